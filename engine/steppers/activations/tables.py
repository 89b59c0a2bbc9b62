"""What the Activations tab can export as tables."""

from collections.abc import Callable
from typing import Any

from engine.steppers.activations import batch, depth, functions, losses, scores
from engine.steppers.activations.state import ActivationsState
from engine.words import phrase


def _curves(state: ActivationsState) -> dict[str, Any]:
    columns: dict[str, Any] = {}
    for key in functions.shown(state.settings):
        x, reading = functions.curve(state.settings, key)
        columns |= {"x": x, "z": reading.z, key: reading.value, f"{key} slope": reading.input_slope}
    return columns


def _layers(state: ActivationsState) -> dict[str, Any]:
    layers = depth.layers(state)
    return {
        "layer": range(1, layers.depth + 1),
        "signal size": layers.signal,
        "gradient size": layers.gradient,
        "dead share": layers.dead,
        "flat share": layers.flat,
    }


def _softmax(state: ActivationsState) -> dict[str, Any]:
    found = scores.stages(state)
    return {
        "class": scores.class_names(state.settings),
        "score": state.scores,
        "probability": found.probabilities,
        "gradient": found.gradient,
    }


def _batch(state: ActivationsState) -> dict[str, Any]:
    settings, names = state.settings, state.settings.batch_classes
    columns = enumerate(zip(names, zip(*settings.batch, strict=True), strict=True), 1)
    return {
        **{f"p{place} ({name})": shares for place, (name, shares) in columns},
        "true class": [names[truth - 1] for truth in settings.batch_truths],
        "loss": batch.judged(settings).losses,
    }


def _residuals(state: ActivationsState) -> dict[str, Any]:
    given = {"true value": state.settings.targets, "prediction": state.settings.predictions}
    return given | losses.residuals(state.settings)._asdict()


TABLES: dict[str, Callable[[ActivationsState], dict[str, Any]]] = {
    phrase("Curves"): _curves,
    phrase("Layers"): _layers,
    phrase("Softmax"): _softmax,
    phrase("Batch"): _batch,
    phrase("Residuals"): _residuals,
}
