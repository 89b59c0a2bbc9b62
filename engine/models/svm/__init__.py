"""The support vector machine."""

from functools import partial

from engine.data.dataset import Dataset
from engine.maths.losses import CLASSIFICATION_LOSSES
from engine.models.svm import failures, model, reports
from engine.models.svm.settings import LEAST_GAMMA, MOST_GAMMA, SvmSettings
from engine.models.svm.state import SvmState, svm_design
from engine.steppers.trainer.learner import Learner, Refits, Remedy, Swept
from engine.words import Message, Problem, phrase

_FACTORS = 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0


def _gammas(train: Dataset, settings: SvmSettings) -> list[float]:
    """Around the automatic one. Large values make a polynomial kernel crawl."""
    if settings.kernel == "linear":
        raise Problem("The linear kernel has no γ. Sweep C, or choose another kernel.")
    usual = svm_design(train, settings).gamma
    factors = (*_FACTORS, 300.0, 1000.0) if settings.kernel == "rbf" else _FACTORS[:-2]
    values = (min(max(usual * each, LEAST_GAMMA), MOST_GAMMA) for each in factors)
    return sorted({float(f"{value:.1g}") for value in values})


FAMILY = Learner[SvmState, SvmSettings](
    label=phrase("SVM"),
    settings=SvmSettings,
    defaults={"speed": 30},
    # Any edit but that of C sums the kernel anew.
    is_slow=lambda settings, rows, width, changed: rows > 1000 and set(changed) != {"c"},
    start=model.start,
    advance=model.advance,
    adopt=model.adopt,
    length=model.length,
    predict=model.predict,
    sketch=partial(model.predict, roughly=True),
    cost_per_row=model.cost_per_row,
    loss=lambda state: CLASSIFICATION_LOSSES["hinge"],
    measure=reports.measure,
    report=reports.report,
    tables={phrase("Support vectors"): reports.support_table},
    sklearn=reports.sklearn,
    notes=failures.notes,
    failure=failures.failure,
    overfitting=failures.overfitting,
    unblocking=(
        Remedy(Message("Use the automatic γ"), {"gamma": "auto"}),
        failures.STANDARDIZE,
        Remedy(Message("Use a linear model"), {"model": "linear"}),
    ),
    sweeps={
        "c": Swept(
            label=phrase("Slack cost C"),
            values=lambda train, settings: _FACTORS,
            is_logarithmic=True,
        ),
        "gamma": Swept(
            label=phrase("Kernel γ"),
            values=_gammas,
            is_logarithmic=True,
            present=lambda state: state.kernel.gamma,
        ),
    },
    refits=Refits(fit=model.fit, draws=5),
)
