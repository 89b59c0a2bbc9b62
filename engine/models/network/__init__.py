"""Fully connected networks."""

from engine.models.network import exporting, failures, model
from engine.models.network.settings import (
    NetworkClassifierSettings,
    NetworkRegressionSettings,
    NetworkSettings,
)
from engine.steppers.descent import loop, studying
from engine.steppers.descent.failures import PLAIN_COLUMNS
from engine.steppers.descent.family import WEIGHTED
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.family import always
from engine.steppers.trainer.learner import Learner, Refits, Swept
from engine.words import phrase

_WIDTH = Swept[WeightedState, NetworkSettings](
    label=phrase("Width"),
    values=always([1, 2, 3, 4, 6, 8, 12, 16, 24, 32]),
    is_logarithmic=True,
    changes=lambda settings, width: {"hidden": (width,) * len(settings.hidden)},
    present=lambda state: max(state.network.sizes[1:-1]),
)
_DROPOUT = Swept[WeightedState, NetworkSettings](
    label=phrase("Dropout"), values=always([0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7])
)

FAMILY = Learner[WeightedState, NetworkSettings](
    label=phrase("Network"),
    settings=NetworkSettings,
    settings_in={"classifier": NetworkClassifierSettings, "regression": NetworkRegressionSettings},
    stand_in=lambda settings: None if settings.hidden else "linear",
    start=model.start,
    advance=loop.advance,
    adopt=model.adopt,
    notes=failures.notes,
    failure=failures.failure,
    unblocking=[PLAIN_COLUMNS],
    sweeps={"width": _WIDTH, **studying.sweeps(studying.descent_limit), "dropout": _DROPOUT},
    refits=Refits(
        fit=model.fit,
        updates=lambda settings: settings.study_updates,
        epoch=studying.epoch,
        check=model.check_size,
    ),
    sklearn=exporting.sklearn,
    **WEIGHTED,
)
