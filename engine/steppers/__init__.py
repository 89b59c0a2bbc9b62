"""A stepper for each tab: its settings, its state and its step."""

from importlib import import_module
from typing import Any

from engine.steppers.stepper import Stepper
from engine.words import phrase

TABS = {
    "activations": phrase("Activations"),
    "classifier": phrase("Classifier"),
    "regression": phrase("Regression"),
    "kmeans": phrase("k-means"),
    "pca": phrase("PCA"),
    "backprop": phrase("Backprop"),
    "text": phrase("Text"),
}


def stepper_for(tab: str) -> Stepper[Any]:
    """Imported on first use, so that the window opens without the tabs it does not show."""
    return import_module(f"engine.steppers.{tab}").STEPPER
