"""The trainer, set to predict a number."""

from functools import partial

from engine.steppers.regression.predictions import encode, measure, report
from engine.steppers.regression.presets import PRESETS
from engine.steppers.regression.settings import RegressionSettings
from engine.steppers.stepper import Stepper, Target
from engine.steppers.trainer import descent, model

STEPPER = Stepper[model.TrainerState](
    settings=RegressionSettings,
    start=partial(model.start, encode=encode),
    advance=descent.advance,
    adopt=partial(model.adopt, encode=encode),
    measure=measure,
    report=report,
    presets=PRESETS,
    length=model.length,
    target=Target.NUMBER,
)
