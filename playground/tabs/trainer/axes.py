"""Which inputs the main plot draws."""

from engine.steppers.regression.settings import RegressionSettings
from engine.steppers.stepper import Setup
from engine.steppers.trainer.settings import TrainerSettings
from playground.panels.scatter import shown_columns


def plotted_columns(state: Setup[TrainerSettings]) -> list[int]:
    """A wide regression draws one against the target, or none: predicted against actual."""
    width = state.data.width
    if width <= 2 or not state.settings.predicts_numbers:
        return shown_columns(state)
    wanted = state.settings.part(RegressionSettings).against
    return [wanted - 1] if 0 < wanted <= width else []
