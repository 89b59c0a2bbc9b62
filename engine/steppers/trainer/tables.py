"""The weights as a table, for either training tab."""

from typing import Any

import numpy as np

from engine.steppers.trainer.design import own_units
from engine.steppers.trainer.model import TrainerState


def weights_table(state: TrainerState) -> dict[str, Any]:
    """A linear model's are in the data's own units, and a network's as trained. kNN has none."""
    if state.is_linear:
        rows = np.column_stack(own_units(state.design, state.weights))
        titles = ["weight"] if len(rows) == 1 else [f"weight {name}" for name in state.data.classes]
        return {
            "feature": [*state.design.feature_names, "bias"],
            **dict(zip(titles, rows, strict=True)),
        }
    layers = [] if state.settings.model == "knn" else state.network.layers(state.weights)
    entries = [
        (depth, unit + 1, "bias" if source == layer.shape[1] - 1 else str(source + 1), weight)
        for depth, layer in enumerate(layers, 1)
        for (unit, source), weight in np.ndenumerate(layer)
    ]
    names = "layer", "unit", "input", "weight"
    return {name: [entry[place] for entry in entries] for place, name in enumerate(names)}
