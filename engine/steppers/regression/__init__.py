"""What the Regression tab's families share."""

from engine.data.telling import first_view
from engine.steppers import family
from engine.steppers.regression.predictions import measure, report
from engine.steppers.regression.presets import PRESETS
from engine.steppers.regression.settings import RegressionSettings
from engine.steppers.regression.tables import TABLES
from engine.steppers.stepper import Stepper, Target
from engine.steppers.trainer.diagnosis import notes
from engine.steppers.trainer.state import TrainerState

STEPPER = Stepper[TrainerState](
    settings=RegressionSettings,
    start=family.start,
    advance=family.advance,
    adopt=family.adopt,
    length=family.length,
    measure=measure,
    report=report,
    notes=notes,
    tables=lambda state: TABLES,
    presets=PRESETS,
    target=Target.NUMBER,
    suggest=lambda data: {"solver": "auto"} | first_view(data, "against"),
)
