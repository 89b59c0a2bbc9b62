"""The Regression tab's datasets, each with settings that fit it."""

import numpy as np

from engine.data import curves
from engine.data.dataset import Dataset
from engine.steppers.presets import example_preset, generated_preset
from engine.words import phrase

PRESETS = {
    "sine": generated_preset(phrase("Sine"), curves.sine, degree=3, standardize=True),
    "three_points": example_preset(
        phrase("Three points"),
        Dataset(np.array([[1.0], [2], [4]]), ("x",), "y", values=np.array([1.0, 3, 3])),
        learning_rate=0.1,
        test_share=0,
        speed=2,
    ),
}
