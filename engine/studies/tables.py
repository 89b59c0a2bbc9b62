"""The result of each study as columns of figures, for scripts and for CSV."""

from collections.abc import Callable, Iterator
from typing import Any

from engine.steppers.descent.weighted import WeightedState
from engine.steppers.trainer.state import TrainerState
from engine.studies.approximation import Yardstick, best_in_class
from engine.studies.bias_variance import Decomposition, decompose
from engine.studies.importance import Importance, importance
from engine.studies.penalty_paths import Paths, penalty_paths
from engine.studies.sweeps import Sweep, learning_curve, sweep

Table = dict[str, list[Any]]


def _errors(state: TrainerState, result: Sweep) -> Table:
    def known(error: float) -> float | None:
        return error if error == error else None

    return {
        result.key: [each.value for each in result.errors],
        "train_error": [known(each.train) for each in result.errors],
        "validation_error": [known(each.validation) for each in result.errors],
    }


def _decomposition(state: TrainerState, result: Decomposition) -> Table:
    names = "fits", "failed", "rows", "bias_squared", "variance", "noise", "total", "measured"
    return {name: [getattr(result, name)] for name in names}


def _gaps(state: WeightedState, result: Yardstick) -> Table:
    gaps, names = result.gaps(state), ("target", "best", "learned", "approximation", "estimation")
    return {name: [float(getattr(gaps, name))] for name in names}


def _paths(state: TrainerState, result: Paths) -> Table:
    weights = dict(zip(result.names, result.weights.T.tolist(), strict=True))
    return {"penalty_strength": result.strengths[: len(result.weights)].tolist()} | weights


def falls_table(state: TrainerState, result: Importance) -> Table:
    return {"column": list(state.data.columns), "fall": result.falls.tolist()}


_Study = Callable[[TrainerState], Iterator[tuple[float, Any]]]
STUDY_TABLES: dict[str, tuple[_Study, Callable[[Any, Any], Table]]] = {
    "sweep": (sweep, _errors),
    "data": (learning_curve, _errors),
    "bias_variance": (decompose, _decomposition),
    "approximation": (best_in_class, _gaps),
    "paths": (penalty_paths, _paths),
    "importance": (importance, falls_table),
}
