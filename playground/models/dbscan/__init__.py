"""How DBSCAN is shown."""

from functools import partial
from typing import ClassVar

from engine.models.dbscan.model import DbscanState, notes
from engine.models.dbscan.settings import DbscanSettings
from engine.steppers.stepper import Status
from engine.words import phrase
from playground.models.dbscan.radius import RadiusPanel
from playground.models.dbscan.stage import DbscanStage
from playground.models.dbscan.working import FORMULA, WorkingPanel
from playground.panels.history import HistoryPanel
from playground.session import Session
from playground.tabs.model_tab import ModelView
from playground.tabs.tab import CardPanels
from playground.text import tr
from playground.widgets.status import Notice


class FloodPanel(HistoryPanel[DbscanState, DbscanSettings]):
    title = phrase("Flood")
    value_title = phrase("Points")
    curves: ClassVar[dict[str, str]] = {
        "in_clusters": phrase("In a cluster"),
        "expanded": phrase("Expanded"),
    }


def _position(state: DbscanState) -> str:
    return tr("Expanded {count:,} of {all:,}", count=state.expanded, all=len(state.plan.order))


def _next_step(state: DbscanState) -> str:
    if state.status is Status.CONVERGED:
        return tr("Finished")
    is_first = state.plan.reached[state.plan.order[state.expanded]] > state.expanded
    return tr("Begin a cluster") if is_first else tr("Expand a point")


def _notice(session: Session[DbscanState, DbscanSettings], state: DbscanState) -> Notice:
    if trouble := notes(state):
        if state.settings.radius == "auto":
            return Notice(tr(trouble[0]), "warning")
        mend = partial(session.change, radius="auto")
        return Notice(tr(trouble[0]), "warning", tr("Choose it from the data"), mend)
    if state.status is Status.CONVERGED and 2 * state.plan.specks > state.clusters:
        text = tr(
            "Finished, but {specks:,} of the {clusters:,} clusters each hold under 3% of the "
            "points. Try a larger radius.",
            specks=state.plan.specks,
            clusters=state.clusters,
        )
        return Notice(text, "warning")
    if state.status is Status.CONVERGED:
        text = tr(
            "Finished: every core point has been expanded. Clusters: {clusters:,}. Noise points: "
            "{noise:,}.",
            clusters=state.clusters,
            noise=state.noise_points,
        )
        return Notice(text, "good")
    if state.latest is None:
        return Notice(
            tr(
                "A core point has at least {count:,} points in its circle. Clusters spread from "
                "one core point to the next. Press Play.",
                count=state.settings.min_points,
            )
        )
    text = tr(
        "Point {row:,} was expanded: the free points in its circle join cluster {cluster:,}.",
        row=state.latest + 1,
        cluster=state.clusters,
    )
    return Notice(text)


VIEW = ModelView[DbscanState](
    panels=CardPanels(model=[RadiusPanel], stage=[DbscanStage], lower=[WorkingPanel, FloodPanel]),
    opening_formulas=[FORMULA],
    position=_position,
    next_step=_next_step,
    progress=_notice,
)
