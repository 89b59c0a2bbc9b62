"""The arithmetic of a merge, and for a few points the table that it is chosen from."""

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.kmeans import squared_distances, squared_lengths
from engine.maths.linkage import separations
from engine.models.hierarchical.model import HierarchicalState
from engine.models.hierarchical.settings import HierarchicalSettings
from engine.steppers.kmeans.state import scaled
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.panels.panel import Panel
from playground.panels.working import SheetPanel
from playground.session import Session
from playground.tabs.kmeans.centre_table import coordinates
from playground.tabs.kmeans.stage import FEW_POINTS
from playground.tabs.kmeans.wording import listed, scaling_lines
from playground.text import number, tr
from playground.widgets.basics import column
from playground.widgets.matrix import Matrix
from playground.widgets.sheet import Step

_LISTED = 6
FORMULAS = {
    "single": r"d(A, B) = \min \|a - b\|",
    "complete": r"d(A, B) = \max \|a - b\|",
    "average": r"d(A, B) = \textstyle\sum \|a - b\| \,/\, (|A| \, |B|)",
    "ward": r"d(A, B) = \sqrt{2 |A| |B| / (|A| + |B|)} \; \|\bar{a} - \bar{b}\|",
}


def _arithmetic(state: HierarchicalState, a: Floats, b: Floats) -> list[str]:
    linkage, scale = state.settings.linkage, state.space.scale
    if linkage == "ward":
        means = a.mean(axis=0), b.mean(axis=0)
        apart = np.sqrt(squared_lengths((means[0] - means[1])[None], scale))[0]
        return [
            tr(
                "Means: {a} and {b}",
                a=coordinates(means[0], data=state.data),
                b=coordinates(means[1], data=state.data),
            ),
            f"√(2 × {len(a):,} × {len(b):,} / {len(a) + len(b):,}) × {number(apart)}",
        ]
    first = np.sqrt(squared_distances(a[:_LISTED], b[:_LISTED], scale)).ravel()[:_LISTED]
    terms = [number(each) for each in first.tolist()] + ["…"] * (len(a) * len(b) > _LISTED)
    if linkage == "average":
        return [f"({' + '.join(terms)}) / {len(a) * len(b):,}"]
    return [f"{'min' if linkage == 'single' else 'max'}({', '.join(terms)})"]


def merge_step(state: HierarchicalState, merge: int) -> Step:
    a, b = (state.tree.rows(node) for node in state.tree.children[merge])
    is_next = merge == state.merges
    title = phrase("Next: merge {number:,}") if is_next else phrase("Latest: merge {number:,}")
    members = f"A = {{{listed(a)}}},  B = {{{listed(b)}}}"
    return Step(
        tr(title, number=merge + 1),
        FORMULAS[state.settings.linkage],
        (members, *scaling_lines(state), *_arithmetic(state, state.data.x[a], state.data.x[b])),
        tr("= {height}, the least of any pair", height=number(state.tree.merge_heights[merge], 7)),
        current=is_next,
    )


class WorkingPanel(SheetPanel[HierarchicalState, HierarchicalSettings]):
    def steps(self, state: HierarchicalState) -> list[Step]:
        merges = range(max(state.merges - 1, 0), min(state.merges + 1, len(state.data) - 1))
        steps = [merge_step(state, merge) for merge in merges]
        return steps or [Step(tr("One point has nothing to merge with."))]


def _name(rows: Ints) -> str:
    return "#" + ",".join(str(row + 1) for row in rows.tolist())


class DistancesPanel(Panel[HierarchicalState, HierarchicalSettings]):
    title = phrase("Distances")

    def __init__(self, session: Session[HierarchicalState, HierarchicalSettings]) -> None:
        super().__init__(session)
        self.matrix = Matrix()
        self.setLayout(column(self.matrix))
        self._shown: object = None

    @staticmethod
    def applies(state: Setup[HierarchicalSettings]) -> bool:
        return len(state.data) <= FEW_POINTS

    def redraw(self, state: HierarchicalState) -> None:
        if state is self._shown:
            return
        self._shown, tree, left = state, state.tree, len(state.data) - state.merges
        labels, x = tree.labels(left), scaled(state.data, state.settings.standardize)
        order = list(dict.fromkeys(labels.tolist()))
        groups = [np.flatnonzero(labels == each) for each in order]
        table = separations([x[rows] for rows in groups], state.settings.linkage)
        np.fill_diagonal(table, 0)
        shades, names = np.zeros_like(table), [_name(rows) for rows in groups]
        if left > 1:
            a, b = (order.index(labels[tree.rows(node)[0]]) for node in tree.children[state.merges])
            shades[a, b] = shades[b, a] = -1
            text = tr(
                "The least distance is marked: {a} and {b} merge next.", a=names[a], b=names[b]
            )
        else:
            text = tr("One cluster is left.")
        self.matrix.show_matrix(table, names, names, shades)
        self.caption.setText(text)
