"""What the Classifier tab's families share."""

from engine.data.telling import first_view
from engine.steppers import family
from engine.steppers.classifier.findings import report
from engine.steppers.classifier.predictions import measure
from engine.steppers.classifier.presets import PRESETS, suggest
from engine.steppers.classifier.settings import ClassifierSettings
from engine.steppers.classifier.tables import TABLES
from engine.steppers.stepper import Stepper, Target
from engine.steppers.trainer.diagnosis import notes
from engine.steppers.trainer.state import TrainerState

STEPPER = Stepper[TrainerState](
    settings=ClassifierSettings,
    start=family.start,
    advance=family.advance,
    adopt=family.adopt,
    length=family.length,
    measure=measure,
    report=report,
    notes=notes,
    tables=lambda state: TABLES,
    presets=PRESETS,
    target=Target.CLASSES,
    suggest=lambda data: suggest(data) | first_view(data, "x_axis", "y_axis"),
)
