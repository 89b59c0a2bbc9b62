"""The arithmetic of both half-steps, for the clicked point and the clicked centroid."""

from collections.abc import Iterator

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.kmeans import squared_lengths
from engine.models.kmeans.settings import KMeansSettings
from engine.models.kmeans.state import CHOOSE, MOVE, KMeansState
from engine.words import phrase
from playground.models.kmeans import editing
from playground.names import coordinate, on_screen
from playground.tabs.kmeans.centre_table import coordinates
from playground.tabs.kmeans.styles import centroid_name
from playground.tabs.kmeans.working import PointWorkingPanel
from playground.text import factor, number, tr
from playground.widgets.sheet import Step

_LINES = 4  # of arithmetic in a card
_ADDENDS = 3
_LISTED_ACROSS = 6


def _term(data: Dataset, column: int, value: float) -> str:
    return data.shown(column, value) if data.is_date(column) else factor(value)


def _squares(data: Dataset, point: Floats, centroid: Floats, scale: Floats) -> str:
    """The first terms of a squared distance."""
    terms = [
        f"({coordinate(data, at, x)} − {_term(data, at, c)})²"
        + (f"/{number(sigma)}²" if sigma != 1 else "")
        for at, (x, c, sigma) in enumerate(zip(point[:2], centroid, scale, strict=False))
    ]
    return " + ".join(terms + ["…"] * (len(point) > 2))


def point_steps(state: KMeansState, row: int) -> Iterator[Step]:
    point, scale = state.data.x[row], state.space.scale
    squares = squared_lengths(state.centroids - point, scale)
    order = np.argsort(squares, kind="stable").tolist()
    nearest = centroid_name(order[0])
    if state.next_step == CHOOSE:
        chance = number(squares[order[0]] / state.objective if state.objective else None)
        result = tr("Chance of being drawn: D² / ΣD² = {chance}", chance=chance)
    elif state.is_assigned and state.labels[row] != order[0]:
        old = centroid_name(int(state.labels[row]))
        result = tr("Nearest is {new}: it will switch from {old}", new=nearest, old=old)
    elif len(order) > 1 and squares[order[0]] == squares[order[1]]:
        result = tr("A tie goes to the lowest number: {name}", name=nearest)
    else:
        result = tr("Nearest is {name}", name=nearest)
    terms = r"\sum_d (x_d - \mu_{jd})^2" + r" / \sigma_d^2" * state.settings.standardize
    yield Step(
        tr(
            "Assign point {row:,} at {place}",
            row=row + 1,
            place=coordinates(point, data=state.data),
        ),
        r"\|x - \mu_j\|^2 = \textstyle" + terms,
        tuple(
            f"{centroid_name(j)}\t{_squares(state.data, point, state.centroids[j], scale)}"
            f"\t= {number(squares[j])}"
            for j in sorted(order[:_LINES])
        ),
        result,
    )
    if others := [f"{centroid_name(j)}: {number(squares[j])}" for j in sorted(order[_LINES:])]:
        down = max(-(-len(others) // _LISTED_ACROSS), min(len(others), _LINES + 2))
        lines = tuple("\t".join(others[first::down]) for first in range(down))
        yield Step(tr("Farther centroids"), lines=lines)


def mean_step(state: KMeansState, index: int) -> Step:
    name, size = centroid_name(index), int(state.sizes[index])
    title = tr(
        "Move {name} from {place}",
        name=name,
        place=coordinates(state.centroids[index], data=state.data),
    )
    latex = r"\mu_j = \textstyle\sum_{i \in C_j} x_i \,/\, |C_j|"
    if not state.is_assigned:
        return Step(title, latex, (tr("No points have been assigned yet."),))
    if not size:
        return Step(title, latex, (tr("It has no points, so it stays where it is."),))
    members = state.data.x[np.flatnonzero(state.labels == index)[: _ADDENDS + 1]]
    mean, lines = state.means[index], []
    for at, name in enumerate(on_screen(state.data).columns[:_LINES]):
        addends = [_term(state.data, at, each) for each in members[:, at]]
        addends = addends if size <= len(members) else [*addends[:2], "…"]
        share = f"{number(mean[at] * size, 6)} / {size:,}"
        result = state.data.shown(at, mean[at]) if state.data.is_date(at) else share
        lines.append(f"{name[:14]}\t({' + '.join(addends)}) / {size:,}\t= {result}")
    return Step(
        title, latex, tuple(lines), tr("Mean: {place}", place=coordinates(mean, data=state.data))
    )


def objective_step(state: KMeansState) -> Step:
    costs = [number(cost) for cost in state.cluster_costs[: _ADDENDS + 1]]
    costs[_ADDENDS:] = ["…"] * (len(costs) > _ADDENDS)
    return Step(
        tr("Objective: a sum, not a mean"),
        r"J = \textstyle\sum_i \|x_i - \mu_{z_i}\|^2",
        (tr("Cluster by cluster:"), " + ".join(costs)),
        f"= {number(state.objective, 7)}",
    )


class WorkingPanel(PointWorkingPanel[KMeansState, KMeansSettings]):
    hint = phrase("Click a point or a centroid.")

    def steps(self, state: KMeansState) -> list[Step]:
        row, chosen = self.shown_row(state), editing.chosen_centroid(self.session)
        if not len(state.centroids):
            return [Step(tr("There are no centroids yet."))]
        first, *others = point_steps(state, row)
        mean = mean_step(state, int(state.labels[row]) if chosen is None else chosen)
        return [
            first._replace(current=state.next_step != MOVE),
            mean._replace(current=state.next_step == MOVE),
            objective_step(state),
            *others,
        ]
