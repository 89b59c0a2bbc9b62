"""Numbers as targets for the trainer, and how far its predictions miss them."""

from dataclasses import replace
from typing import Any

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.steppers.trainer.model import TrainerState, weights_report
from engine.words import Problem


def encode(data: Dataset, settings: Any) -> Floats:
    if data.values is None:
        raise Problem("Regression needs a target column that holds numbers.")
    return data.values[None]


def predict(state: TrainerState, inputs: Floats) -> Floats:
    """f(x) in the data's own units, for the `design.inputs` of points."""
    if state.settings.model == "knn":
        return state.design.targets[0][state.nearest_rows(inputs)].mean(axis=1)
    return state.scores_of(inputs)[0]


def measure(state: TrainerState, exact: bool = False) -> dict[str, float]:
    settings: Any = state.settings
    loss = replace(state.loss, delta=settings.huber_delta)
    return {
        f"{split.key}_loss": float(
            loss(predict(state, inputs)[None], state.design.targets[:, rows]).mean()
        )
        for split, rows, inputs in state.measured_rows(exact)
    }


def report(state: TrainerState) -> dict[str, Any]:
    return {"train_loss": None, "test_loss": None, **measure(state, True), **weights_report(state)}
