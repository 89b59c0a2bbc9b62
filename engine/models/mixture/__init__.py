"""A Gaussian mixture, fitted by EM."""

from engine.models.mixture import figures, steps
from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import MixtureState
from engine.steppers.kmeans.clustering import Clustering
from engine.steppers.stepper import like_present
from engine.words import phrase

FAMILY = Clustering[MixtureState, MixtureSettings](
    label=phrase("Mixture"),
    settings=MixtureSettings,
    defaults={"speed": 6},
    is_slow=lambda settings, rows, width, changed: rows * width**2 > 20_000_000,
    start=steps.start,
    advance=steps.advance,
    adopt=steps.adopt,
    length=steps.length,
    measure=lambda state: {"log_likelihood": state.log_likelihood},
    report=figures.report,
    notes=figures.notes,
    partition=figures.partition,
    tables=figures.TABLES,
    editable={"means": like_present},
)
