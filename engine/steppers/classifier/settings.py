"""The Classifier tab's settings."""

from engine.maths.losses import CLASSIFICATION_LOSSES
from engine.settings import DATA, Effect, inherited, setting
from engine.steppers.trainer.settings import TrainerSettings, labels_of
from engine.words import phrase


class ClassifierSettings(TrainerSettings):
    loss: str = inherited(
        TrainerSettings, "loss", "logistic", choices=labels_of(CLASSIFICATION_LOSSES), more=True
    )
    positive_class: str = setting(
        "",
        phrase("Positive class"),
        phrase("The class that counts as y = +1. By default it is the one that sorts last."),
        Effect.RESTART,
        section=DATA,
        more=True,
        options=lambda data: {name: name for name in reversed(data.classes)},
        when=lambda settings, data: len(data.classes) == 2,
    )
