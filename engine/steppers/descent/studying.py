"""What studies need of a model with weights: what to sweep, and how to refit it in slices."""

from collections.abc import Callable, Sequence
from functools import partial
from math import comb
from typing import Any

from engine.data.dataset import Dataset
from engine.progress import Work
from engine.steppers.descent.loop import advance
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.family import always
from engine.steppers.stepper import Status
from engine.steppers.trainer.learner import Changes, Swept
from engine.words import Problem, phrase

MOST_FEATURES = 300
_MOST_SWEPT_FEATURES = 150
_SLICE_PRODUCTS = 3_000_000
_LAYER_PRODUCTS = 15_000  # what the calls for one layer cost, however small it is

FeatureLimit = Callable[[Dataset, Any], int]


def descent_limit(data: Dataset, settings: WeightedSettings) -> int:
    return max(MOST_FEATURES, data.width)


def check_size(limit: FeatureLimit, state: WeightedState, settings: WeightedSettings) -> None:
    count, most = len(state.design.features), limit(state.data, settings)
    if count > most:
        raise Problem(
            "With these settings a study takes up to {most:,} features, not {count:,}.",
            most=most,
            count=count,
        )


def epoch(state: WeightedState) -> int:
    return -(-len(state.examples) // state.batch_size)


def trained(state: WeightedState, updates: int) -> Work[WeightedState]:
    cost = state.batch_size * (len(state.weights) + 30 * sum(state.network.sizes[1:]))
    chunk = max(1, _SLICE_PRODUCTS // (cost + _LAYER_PRODUCTS * len(state.network.sizes)))
    end = state.step + updates
    while state.status is Status.RUNNING and state.step < end:
        yield
        state = advance(state, min(chunk, end - state.step))
    return state


def _half_decades(first: int, last: int) -> list[float]:
    values = [float(f"{digit}e{power}") for power in range(first, last) for digit in (1, 3)]
    return [*values, 10.0**last]


def _affordable(
    key: str, values: range, limit: FeatureLimit, train: Dataset, settings: WeightedSettings
) -> Sequence[int]:
    width = train.width

    def features(value: int) -> int:
        sizes = {"degree": settings.degree, "bins": settings.bins, key: value}
        powers = comb(width + sizes["degree"], width) - 1
        named = len(set(settings.features) - {"x1", "x2"})
        return powers + named + sizes["bins"] ** min(width, 2) + 2 * settings.harmonics

    most = min(_MOST_SWEPT_FEATURES + width, limit(train, settings))
    kept = [value for value in values if features(value) <= most]
    if len(kept) < 2:
        raise Problem(
            "This sweep would pass its limit of {most:,} features at once. "
            "Sweep something else, or use fewer columns or features.",
            most=most,
        )
    return kept


def _with_degree(settings: WeightedSettings, degree: float) -> Changes:
    """Under descent the features are standardized, or high powers make every step too large."""
    descends = settings.family.refits.updates(settings)
    return {"degree": degree, **({"standardize": True} if descends else {})}


def _with_strength(settings: WeightedSettings, strength: float) -> Changes:
    kind = {"penalty": "ridge"} if settings.penalty == "none" else {}
    return {"penalty_strength": strength, **kind}


def sweeps(limit: FeatureLimit) -> dict[str, Swept[WeightedState, Any]]:
    return {
        "degree": Swept(
            label=phrase("Degree"),
            values=partial(_affordable, "degree", range(1, 16), limit),
            changes=_with_degree,
        ),
        "bins": Swept(
            label=phrase("Bins"), values=partial(_affordable, "bins", range(1, 21), limit)
        ),
        "penalty_strength": Swept(
            label=phrase("Strength λ"),
            values=always(_half_decades(-6, 2)),
            is_logarithmic=True,
            larger_is_simpler=True,
            changes=_with_strength,
            present=lambda state: sum(state.strengths) and state.settings.penalty_strength,
        ),
        "learning_rate": Swept(
            label=phrase("Learning rate"),
            values=always(_half_decades(-4, 1)),
            is_logarithmic=True,
            changes=lambda settings, rate: {"learning_rate": rate, "solver": "descent"},
            present=lambda state: state.schedule.rate if state.descends else 0,
        ),
    }
