"""The PCA tab's datasets."""

from typing import Any

import numpy as np

from engine.data import clouds, generators
from engine.data.dataset import Dataset
from engine.steppers.presets import bundled_preset, example_preset, generated_preset
from engine.words import phrase

PRESETS = {
    "cloud": generated_preset(phrase("Cloud"), clouds.cloud, hand=True),
    "pancake": generated_preset(phrase("3D"), clouds.pancake, keep=2, points=300),
    "unequal_units": generated_preset(phrase("Scales"), clouds.unequal_units),
    "ring": generated_preset(phrase("Ring"), clouds.ring),
    "iris": bundled_preset("iris", keep=2, biplot=True),
    "penguins": bundled_preset("penguins", keep=2, biplot=True),
    "digits": bundled_preset("digits", keep=10, x_axis=43, y_axis=22, speed=4),
    "wine": bundled_preset("wine", keep=2),
    "clusters": generated_preset(phrase("3D blobs"), clouds.three_clusters, keep=2, points=300),
    "blobs": generated_preset(phrase("Blobs"), generators.blobs),
    "moons": generated_preset(phrase("Moons"), generators.moons),
    "spiral": generated_preset(phrase("Spiral"), generators.spiral),
    "circle": generated_preset(phrase("Circle"), generators.circle),
    "xor": generated_preset(phrase("XOR"), generators.xor),
    "four_points": example_preset(
        phrase("Four points"),
        Dataset(np.array([[0.0, 0], [1, 2], [2, 1], [3, 3]]), generators.PLANE),
        speed=1,
    ),
    "constant_column": example_preset(
        phrase("A constant column"),
        Dataset(np.array([[1, 0.1, 2], [2, 0.1, 4], [3, 0.1, 6]]), (*generators.PLANE, "x₃")),
        standardize=True,
    ),
}


def suggest(data: Dataset) -> dict[str, Any]:
    is_picture = bool(data.image_shape)
    return {"keep": 10 if is_picture else 1 + (data.width > 2), "biplot": 2 < data.width <= 8}
