"""What the Regression tab exports as tables."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from engine.data.splitting import Split
from engine.steppers.regression.predictions import ERRORS, errors, loss_of, predict_at
from engine.steppers.trainer.design import own_units
from engine.steppers.trainer.model import TrainerState
from engine.words import phrase


def _points(state: TrainerState) -> dict[str, Any]:
    predicted, actual = predict_at(state, state.data.x), state.design.targets[0]
    return {
        "split": np.array([split.key for split in Split])[state.design.split],
        "prediction": predicted,
        "residual": predicted - actual,
        "loss": loss_of(state.settings)(predicted[None], actual[None]),
    }


def _weights(state: TrainerState) -> dict[str, Any]:
    """A linear model's are in the data's own units, and a network's as trained. kNN has none."""
    if state.is_linear:
        slopes, bias = own_units(state.design, state.weights)
        return {"feature": [*state.design.feature_names, "bias"], "weight": np.append(slopes, bias)}
    layers = [] if state.settings.model == "knn" else state.network.layers(state.weights)
    rows = [
        (depth, unit + 1, "bias" if source == layer.shape[1] - 1 else str(source + 1), weight)
        for depth, layer in enumerate(layers, 1)
        for (unit, source), weight in np.ndenumerate(layer)
    ]
    names = "layer", "unit", "input", "weight"
    return {name: [row[place] for row in rows] for place, name in enumerate(names)}


def _errors(state: TrainerState) -> dict[str, Any]:
    figures, splits = errors(state), [split.key for split in state.design.rows]
    return {"split": splits} | {n: [figures[f"{split}_{n}"] for split in splits] for n in ERRORS}


TABLES: dict[str, Callable[[Any], dict[str, Sequence[Any]]]] = {
    phrase("Points"): _points,
    phrase("Weights"): _weights,
    phrase("Errors"): _errors,
}
