"""How hierarchical clustering is shown."""

from typing import ClassVar

from engine.models.hierarchical.model import HierarchicalState
from engine.models.hierarchical.settings import HierarchicalSettings
from engine.steppers.stepper import Status
from engine.words import phrase
from playground.models.hierarchical.dendrogram import DendrogramPanel
from playground.models.hierarchical.stage import HierarchicalStage
from playground.models.hierarchical.working import FORMULAS, DistancesPanel, WorkingPanel
from playground.panels.history import HistoryPanel
from playground.session import Session
from playground.tabs.kmeans.misfit import misses_shapes, offer_to_compare
from playground.tabs.model_tab import ModelView
from playground.tabs.tab import CardPanels
from playground.text import number, tr
from playground.widgets.status import Notice


class HeightsPanel(HistoryPanel[HierarchicalState, HierarchicalSettings]):
    title = phrase("Heights")
    value_title = phrase("Merge height")
    curves: ClassVar[dict[str, str]] = {"height": phrase("Distance between the merged clusters")}


def _position(state: HierarchicalState) -> str:
    return tr("Merge {count:,} of {all:,}", count=state.merges, all=len(state.data) - 1)


def _next_step(state: HierarchicalState) -> str:
    return tr("Finished") if state.status is Status.CONVERGED else tr("Merge the nearest")


def _notice(session: Session, state: HierarchicalState) -> Notice:
    k, height = state.settings.k, number(state.height)
    if state.status is Status.CONVERGED and misses_shapes(session, k):
        reason = tr("Finished, but with this linkage the cut misses the shapes that you see.")
        return offer_to_compare(session, reason)
    if state.status is Status.CONVERGED:
        return Notice(tr("Finished: the tree is whole, and it is cut at k = {k}.", k=k), "good")
    if not state.merges:
        return Notice(
            tr("Each point starts as a cluster, and each step merges the nearest two. Press Play.")
        )
    if len(state.data) - state.merges < k:
        text = tr(
            "The merge at height {height} is above the cut, so the points keep their clusters.",
            height=height,
        )
        return Notice(text)
    return Notice(tr("The two nearest clusters merged, at height {height}.", height=height))


VIEW = ModelView[HierarchicalState](
    panels=CardPanels(
        model=[DendrogramPanel],
        stage=[HierarchicalStage],
        lower=[DistancesPanel, WorkingPanel, HeightsPanel],
    ),
    opening_formulas=[FORMULAS["ward"]],
    position=_position,
    next_step=_next_step,
    progress=_notice,
)
