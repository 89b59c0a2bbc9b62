"""How a random forest is shown."""

from engine.models.forest.model import ForestState
from playground.models.forest.overlay import ForestOverlay
from playground.models.forest.panels import ForestGalleryPanel, ForestTreePanel
from playground.models.forest.working import ForestWorkingPanel, prediction_steps
from playground.session import Session
from playground.tabs.ensembles.view import EnsembleLossPanel, growing, regrows
from playground.tabs.tab import CardPanels
from playground.tabs.trainer.view import TrainerView
from playground.text import tr
from playground.widgets.status import Notice


def _progress(session: Session, state: ForestState) -> Notice:
    if state.tried == state.data.width:
        sentence = tr("Bagging: each tree grows on its own sample of the training points.")
    else:
        sentence = tr(
            "Each tree grows on its own sample of the training points, and each split tries "
            "{tried:,} of the {width:,} columns.",
            tried=state.tried,
            width=state.data.width,
        )
    return growing(state, sentence)


VIEW = TrainerView[ForestState](
    panels=CardPanels(
        model=[ForestGalleryPanel, ForestTreePanel], lower=[EnsembleLossPanel, ForestWorkingPanel]
    ),
    overlay=ForestOverlay,
    position=lambda state: tr(
        "Tree {count:,} of {all:,}", count=state.rounds, all=state.settings.trees
    ),
    next_step=lambda state: tr("Grow a tree"),
    progress=_progress,
    remakes=regrows,
    prediction_steps=prediction_steps,
)
