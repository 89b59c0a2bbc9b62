"""The trainer, set to tell classes apart."""

from functools import partial

from engine.steppers.classifier.findings import report
from engine.steppers.classifier.predictions import encode, measure, start
from engine.steppers.classifier.presets import PRESETS, suggest
from engine.steppers.classifier.settings import ClassifierSettings
from engine.steppers.stepper import Stepper, Target
from engine.steppers.trainer import descent, model

STEPPER = Stepper[model.TrainerState](
    settings=ClassifierSettings,
    start=start,
    advance=descent.advance,
    adopt=partial(model.adopt, encode=encode),
    measure=measure,
    report=report,
    presets=PRESETS,
    length=model.length,
    target=Target.CLASSES,
    suggest=suggest,
)
