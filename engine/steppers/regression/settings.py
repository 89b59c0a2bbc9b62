"""The Regression tab's settings."""

from typing import Literal

from engine.maths.losses import REGRESSION_LOSSES
from engine.settings import TRAINING, Effect, inherited, setting
from engine.steppers.trainer.settings import TrainerSettings, has_weights, labels_of
from engine.words import phrase


class RegressionSettings(TrainerSettings):
    points: int = inherited(TrainerSettings, "points", 60)
    speed: float | Literal["max"] = inherited(TrainerSettings, "speed", 30.0)
    model: str = inherited(TrainerSettings, "model", "linear")
    degree: int = inherited(TrainerSettings, "degree", 1, more=False)
    loss: str = inherited(TrainerSettings, "loss", "squared", choices=labels_of(REGRESSION_LOSSES))
    batch_size: int | Literal["full"] = inherited(TrainerSettings, "batch_size", "full", more=True)
    huber_delta: float = setting(
        1.0,
        phrase("Huber δ"),
        phrase("The size of residual at which the Huber loss turns from squared to straight."),
        Effect.LIVE,
        section=TRAINING,
        limits=(1e-12, 1e12),
        slider=(0.01, 100),
        log=True,
        when=lambda settings, data: has_weights(settings, data) and settings.loss == "huber",
    )
