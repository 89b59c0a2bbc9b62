"""The Losses page: the trainer's losses, as functions of one margin or one residual."""

from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Floats
from engine.maths.losses import LOSSES, zero_one
from engine.steppers.activations.settings import ActivationsSettings
from engine.words import Problem


class Residuals(NamedTuple):
    residuals: Floats
    absolute: Floats
    squared: Floats


def check(settings: ActivationsSettings) -> None:
    if len(settings.targets) != len(settings.predictions):
        raise Problem(
            "There are {targets} targets but {predictions} predictions. Each target needs one.",
            targets=len(settings.targets),
            predictions=len(settings.predictions),
        )


def margin_losses(margins: Floats) -> dict[str, Floats]:
    """With the label +1, the score is the margin."""
    smooth = {key: LOSSES[key](margins[None], np.ones(1)) for key in ("hinge", "logistic")}
    return {"zero_one": zero_one(margins), **smooth}


def residual_losses(residuals: Floats) -> dict[str, Floats]:
    """With the target 0, the prediction is the residual."""
    return {key: LOSSES[key](residuals[None], np.zeros(1)) for key in ("absolute", "squared")}


def residuals(settings: ActivationsSettings) -> Residuals:
    differences = np.subtract(settings.predictions, settings.targets)
    return Residuals(differences, **residual_losses(differences))


def report(settings: ActivationsSettings) -> dict[str, Any]:
    found, at_margin = residuals(settings), margin_losses(np.array([settings.margin]))
    return {
        "margin": settings.margin,
        **{f"{key}_loss": float(loss[0]) for key, loss in at_margin.items()},
        "residuals": found.residuals.tolist(),
        "l1_loss": float(found.absolute.sum()),
        "l2_loss": float(found.squared.sum()),
    }
