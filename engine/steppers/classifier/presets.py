"""The Classifier's datasets, each with settings that learn it."""

from typing import Any

from engine.data import generators
from engine.data.dataset import Dataset
from engine.steppers.presets import bundled_preset, generated_preset
from engine.words import phrase

_MANY_CLASSES: dict[str, Any] = {"loss": "cross_entropy", "hidden": (8,)}

PRESETS = {
    "circle": generated_preset(phrase("Circle"), generators.circle),
    "xor": generated_preset(phrase("XOR"), generators.xor, hidden=(8, 4)),
    "moons": generated_preset(phrase("Moons"), generators.moons, hidden=(8, 4)),
    "spiral": generated_preset(
        phrase("Spiral"), generators.spiral, hidden=(16, 16), optimizer="adam", learning_rate=0.01
    ),
    "blobs": generated_preset(phrase("Blobs"), generators.blobs, **_MANY_CLASSES),
    **{key: bundled_preset(key, **_MANY_CLASSES) for key in ("iris", "penguins", "wine", "digits")},
}


def suggest(data: Dataset) -> dict[str, Any]:
    return _MANY_CLASSES if len(data.classes) > 2 else {"hidden": (8, 4)}
