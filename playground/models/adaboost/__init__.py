"""How AdaBoost is shown."""

from engine.models.adaboost.model import AdaBoostState
from playground.models.adaboost.overlay import AdaBoostOverlay
from playground.models.adaboost.panels import AdaBoostGalleryPanel, AdaBoostTreePanel, WeightsPanel
from playground.models.adaboost.working import AdaBoostWorkingPanel, prediction_steps
from playground.session import Session
from playground.tabs.ensembles.view import EnsembleLossPanel, growing, regrows, round_position
from playground.tabs.tab import CardPanels
from playground.tabs.trainer.view import TrainerView
from playground.text import tr
from playground.widgets.status import Notice


def _progress(session: Session, state: AdaBoostState) -> Notice:
    if state.errors and not state.errors[-1]:
        text = tr("Tree {number} makes no mistakes, so it decides alone.", number=state.rounds)
        return Notice(text, "good")
    sentence = tr("Each round fits a small tree, and gives its mistakes more weight for the next.")
    return growing(state, sentence)


VIEW = TrainerView[AdaBoostState](
    panels=CardPanels(
        model=[WeightsPanel, AdaBoostGalleryPanel, AdaBoostTreePanel],
        lower=[EnsembleLossPanel, AdaBoostWorkingPanel],
    ),
    overlay=AdaBoostOverlay,
    position=round_position,
    next_step=lambda state: tr("Boost"),
    progress=_progress,
    remakes=regrows,
    prediction_steps=prediction_steps,
)
