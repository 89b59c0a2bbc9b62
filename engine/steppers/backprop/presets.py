"""Networks and graphs to step through. Their data holds only the names of inputs and classes."""

from typing import Any

import numpy as np

from engine.data.dataset import Dataset
from engine.steppers.presets import Preset, example_preset
from engine.words import phrase


def _names(*columns: str, classes: tuple[str, ...] = ()) -> Dataset:
    return Dataset(np.empty((0, len(columns))), columns, classes=classes)


def _preset(label: str, names: Dataset, **settings: Any) -> Preset:
    return Preset(label, lambda _: names, settings)


def _linear(label: str, loss: str, weights: tuple[float, ...], rate: float) -> Preset:
    return _preset(label, _names(), model="linear", loss=loss, weights=weights, learning_rate=rate)


_SPAM = _names("links", "“free”", "capitals", classes=("not spam", "spam"))
_SQUARE: dict[str, Any] = {"model": "square", "weights": (2, 3), "learning_rate": 0.1}

PRESETS = {
    "spam": _preset(phrase("Spam"), _SPAM, inputs=(2, 1, 0.5)),
    "regression": _preset(
        phrase("Regression"),
        _names("area", "age"),
        inputs=(1.5, 0.5),
        hidden=(3,),
        activation="tanh",
        loss="squared",
        learning_rate=0.05,
    ),
    "square": _preset(phrase("(x₁+x₂)²"), _names(), **_SQUARE),
    "squared": _linear(phrase("Squared"), "squared", (3, 1), 0.05),
    "hinge": _linear(phrase("Hinge"), "hinge", (0.5, -1), 0.1),
    "logistic": _linear(phrase("Logistic"), "logistic", (0.5, -1), 0.1),
    "square_of_sum": example_preset(phrase("(x₁ + x₂)² at (2, 3)"), _names(), **_SQUARE),
    "vanishing": example_preset(
        phrase("A gradient fades through sigmoids"),
        _names(),
        inputs=(1,),
        hidden=(1, 1, 1),
        loss="squared",
    ),
    "dead_relu": example_preset(
        phrase("A dead ReLU passes nothing back"),
        _names(),
        hidden=(2,),
        activation="relu",
        loss="squared",
        weights=(0.5, 0.5, 0, -1, -0.5, 0, 2, 1, 0),
        learning_rate=0.01,
    ),
}
