"""How studies refit a linear model: exactly under the squared loss, and else by descent."""

from dataclasses import replace
from functools import partial

from engine.data.dataset import Dataset
from engine.models.linear.exact import exact_weights
from engine.models.linear.settings import LinearClassifierSettings, LinearSettings
from engine.models.linear.solving import unsolved
from engine.progress import Work
from engine.steppers.descent import studying
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Status
from engine.steppers.trainer.learner import Changes, Refits, Swept

MOST_LASSO_FEATURES, MOST_MINIMAX_FEATURES = 50, 20  # each of these solves many times over


def is_solvable(settings: WeightedSettings) -> bool:
    """Whether refits use the exact solver, whichever solver the run itself uses."""
    return settings.loss == "squared"


def _feature_limit(data: Dataset, settings: LinearSettings) -> int:
    if not is_solvable(settings):
        return studying.descent_limit(data, settings)
    if data.groups is not None and settings.objective == "worst_group":
        return MOST_MINIMAX_FEATURES
    return MOST_LASSO_FEATURES if settings.strengths.l1 else studying.MOST_FEATURES


check_size = partial(studying.check_size, _feature_limit)


def descending(data: Dataset, settings: WeightedSettings) -> WeightedState:
    return unsolved(data, settings.part(LinearSettings).model_copy(update={"solver": "descent"}))


def _is_solved(settings: LinearSettings) -> bool:
    return is_solvable(settings) and settings.solver == "exact"


def _fit(data: Dataset, settings: LinearSettings) -> Work[WeightedState]:
    check_size(state := descending(data, settings), settings)
    if not _is_solved(settings):
        return (yield from studying.trained(state, settings.study_updates))
    yield
    return replace(state, weights=exact_weights(state.examples, settings), status=Status.CONVERGED)


def _fewest_rows(state: WeightedState) -> int:
    """A minimax over fewer rows is degenerate."""
    is_minimax = is_solvable(state.settings) and state.examples.is_by_worst_group(state.settings)
    return 2 * (len(state.design.features) + 1) if is_minimax else 0


def _from_zero(key: str) -> Swept[WeightedState, LinearSettings]:
    """Starting weights that were typed fit no other number of features."""
    swept = studying.sweeps(_feature_limit)[key]

    def changes(settings: LinearSettings, value: float) -> Changes:
        own = swept.changes(settings, value) if swept.changes else {key: value}
        is_typed = isinstance(settings, LinearClassifierSettings) and settings.start_weights
        return {**own, "start_weights": ()} if is_typed else own

    return replace(swept, changes=changes)


SWEEPS = studying.sweeps(_feature_limit) | {key: _from_zero(key) for key in ("degree", "bins")}
REFITS = Refits[WeightedState, LinearSettings](
    fit=_fit,
    quickest=lambda settings: {"solver": "exact"} if is_solvable(settings) else {},
    updates=lambda settings: None if _is_solved(settings) else settings.study_updates,
    epoch=studying.epoch,
    check=check_size,
    fewest_rows=_fewest_rows,
)
