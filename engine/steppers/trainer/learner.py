"""The record of a family that predicts a target."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.losses import Loss
from engine.progress import Work
from engine.steppers.family import Family, always
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.words import Message

StateT = TypeVar("StateT", bound=TrainerState)
SettingsT = TypeVar("SettingsT", bound=TrainerSettings)
Changes = Mapping[str, Any]


def call(name: str, /, **arguments: object) -> str:
    """The source of a call with plain values, for `Learner.sklearn`."""

    def source(value: object) -> str:
        if not isinstance(value, float):
            return repr(value)
        return f"{value:.12g}" if value < float("inf") else 'float("inf")'

    return f"{name}({', '.join(f'{key}={source(value)}' for key, value in arguments.items())})"


class Remedy(NamedTuple):
    """A button's words, and the settings that it changes."""

    label: Message
    changes: Changes


@dataclass(frozen=True)
class Failure:
    """`changes()` finds the settings that mend it, with which the run is to start again."""

    explanation: Message
    remedy: Message
    changes: Callable[[], Changes]


class Gap(NamedTuple):
    """The loss on the training and the held-out rows, now and at each sample since the last edit.

    `guessing` is the loss of a model that has learned nothing.
    """

    train: float
    held: float
    guessing: float
    past_train: Floats
    past_held: Floats


@dataclass(frozen=True, kw_only=True)
class Swept(Generic[StateT, SettingsT]):
    """A hyperparameter that is worth sweeping.

    values(train, settings): those to try, rising. It may raise Problem.
    changes(settings, value): what gives the model a value. Left out, the key is simply set.
    present(state): the run's value, or 0 if it has none. Left out, that of the key.
    """

    label: str
    values: Callable[[Dataset, SettingsT], Sequence[float]]
    is_logarithmic: bool = False
    larger_is_simpler: bool = False
    changes: Callable[[SettingsT, float], Changes] | None = None
    present: Callable[[StateT], float] | None = None


@dataclass(frozen=True, kw_only=True)
class Refits(Generic[StateT, SettingsT]):
    """How studies fit the family many times over.

    fit(data, settings): in slices. Left out, the run is stepped to its end.
    quickest(settings): changes that reach the same model sooner, such as an exact solver.
    updates(settings): how long each fit trains, where that is `study_updates`.
    epoch(state): the updates in one pass over its training rows.
    check(state, settings): raises Problem if so many fits would take too long.
    fewest_rows(state): below which a fit is degenerate.
    draws: of each amount of data, for a learning curve.
    """

    fit: Callable[[Dataset, SettingsT], Work[StateT]] | None = None
    quickest: Callable[[SettingsT], Changes] = always({})
    updates: Callable[[SettingsT], int | None] = always(None)
    epoch: Callable[[StateT], int] = always(1)
    check: Callable[[StateT, SettingsT], None] = always(None)
    fewest_rows: Callable[[StateT], int] = always(0)
    draws: int = 15


@dataclass(frozen=True, kw_only=True)
class Learner(Family[StateT, SettingsT]):
    """predict(state, inputs): (outputs, rows) for the `design.inputs` of points. One row of numbers
        in the data's own units; or a row of scores for each class, of which the largest wins; or
        for two classes one row, which is above 0 for the positive class.
    sketch(state, inputs): the same for pictures, if there is a quicker way to six digits or so.
    cost_per_row(state): of `predict`, in multiplications. It sizes every slice and every picture.
    loss(state): see `trained_loss`. With none, classes are judged by the zero-one loss, and
        numbers by the squared.
    probabilities(state, scores): (classes, rows), if the model has them.
    exported(scores): without whatever only serves to break ties.
    by_worst_group(settings): whether it lowers the worst group's loss, and not the mean.
    failure(state, measures): why the run is going badly, if it is.
    overfitting(state, gap): the remedy, if it overfits.
    unblocking: changes to try when it cannot start.
    sklearn(state): the source of the matching scikit-learn estimator, with each class after its
        module: "neighbors.KNeighborsClassifier(n_neighbors=5)". The export imports the modules,
        and puts the encoding and scaling in front. Lines before the last go above the pipeline.
        It may raise Problem if nothing matches.
    sklearn_takes_codes: whether that estimator wants a category as a number, not as indicators.
    """

    predict: Callable[[StateT, Floats], Floats]
    cost_per_row: Callable[[StateT], int]
    sketch: Callable[[StateT, Floats], Floats] | None = None
    loss: Callable[[StateT], Loss | None] = always(None)
    probabilities: Callable[[StateT, Floats], Floats | None] = always(None)
    exported: Callable[[Floats], Floats] = lambda scores: scores
    by_worst_group: Callable[[SettingsT], bool] = always(False)
    sweeps: Mapping[str, Swept[StateT, SettingsT]] = field(default_factory=dict)
    refits: Refits[StateT, SettingsT] = field(default_factory=Refits)
    failure: Callable[[StateT, Mapping[str, float]], Failure | None] = always(None)
    overfitting: Callable[[StateT, Gap], Remedy | None] = always(None)
    unblocking: Sequence[Remedy] = ()
    sklearn: Callable[[StateT], str | None] = always(None)
    sklearn_takes_codes: bool = False
