"""Why a point is core, border or noise, and what its expansion does."""

import numpy as np

from engine.models.dbscan.model import DbscanState
from engine.models.dbscan.settings import DbscanSettings
from engine.words import phrase
from playground.models.dbscan.stage import circled_row
from playground.tabs.kmeans.centre_table import coordinates
from playground.tabs.kmeans.wording import listed, scaling_lines
from playground.tabs.kmeans.working import PointWorkingPanel
from playground.text import number, tr
from playground.widgets.sheet import Step

FORMULA = r"N(p) = \{ q : \|q - p\| \leq \varepsilon \}"
_DOWN, _ACROSS = 4, 2


def neighbours_step(state: DbscanState, row: int) -> Step:
    distances, plan = state.distances(row), state.plan
    count = int((distances <= plan.reach).sum())
    shown = min(count + 1, _DOWN * _ACROSS, len(distances))
    nearest = np.argpartition(distances, shown - 1)[:shown]
    cells = [
        f"#{each + 1}: {number(distances[each])} {'≤' if distances[each] <= plan.reach else '>'} ε"
        for each in sorted(nearest.tolist(), key=lambda each: (distances[each], each))
    ]
    if count > shown:
        cells[-1] = "…"
    return Step(
        tr(
            "Around point {row:,} at {place}",
            row=row + 1,
            place=coordinates(state.data.x[row], data=state.data),
        ),
        FORMULA,
        tuple("\t".join(cells[first::_DOWN]) for first in range(min(_DOWN, shown)))
        + scaling_lines(state),
        tr(
            "Within ε = {radius}, itself included: {count:,}",
            radius=number(plan.radius),
            count=count,
        ),
    )


def kind_step(state: DbscanState, row: int) -> Step:
    plan, least = state.plan, state.settings.min_points
    count = int((state.distances(row) <= plan.reach).sum())
    title = tr("Core, border or noise?")
    if plan.turns[row]:
        return Step(title, lines=(f"{count:,} ≥ {least:,}",), result=tr("Core point"))
    few = f"{count:,} < {least:,}"
    if plan.labels[row] < 0:
        return Step(title, lines=(few, tr("No core point is within ε.")), result=tr("Noise"))
    core = tr("Core point {row:,} is within ε.", row=plan.order[plan.reached[row] - 1] + 1)
    return Step(title, lines=(few, core), result=tr("Border point"))


def flood_step(state: DbscanState, row: int) -> Step:
    plan, title = state.plan, tr("In the flood")
    turn, reached, cluster = plan.turns[row], plan.reached[row], plan.labels[row] + 1
    if not cluster:
        return Step(title, lines=(tr("No cluster ever reaches it."),))
    if turn == reached:
        joins = tr("It begins a new cluster.")
    else:
        joins = tr(
            "It joins when point {row:,} is expanded, in step {turn:,}.",
            turn=reached,
            row=plan.order[reached - 1] + 1,
        )
    if not turn:
        spreads = tr("It is not expanded, so the cluster stops here.")
    elif len(added := np.flatnonzero(plan.reached == turn)):
        spreads = tr(
            "It is expanded in step {turn:,}, and adds {rows}.", turn=turn, rows=listed(added)
        )
    else:
        spreads = tr("It is expanded in step {turn:,}, and finds nothing new.", turn=turn)
    result = tr("Cluster {number:,}", number=cluster)
    return Step(title, lines=(joins, spreads), result=result, current=row == state.latest)


class WorkingPanel(PointWorkingPanel[DbscanState, DbscanSettings]):
    hint = phrase("Click a point, or follow the one being expanded.")

    def shown_row(self, state: DbscanState) -> int:
        return circled_row(self.session, state)

    def steps(self, state: DbscanState) -> list[Step]:
        row = self.shown_row(state)
        return [step(state, row) for step in (neighbours_step, kind_step, flood_step)]
