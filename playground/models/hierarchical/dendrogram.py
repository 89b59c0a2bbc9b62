"""The tree of merges, which grows as they are made, and the cut through it."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.dendrogram import Dendrogram
from engine.models.hierarchical.model import HierarchicalState
from engine.models.hierarchical.settings import HierarchicalSettings
from engine.steppers.kmeans.settings import MOST_K
from engine.words import phrase
from playground.models.hierarchical.shades import coloured, shades_of
from playground.pace import CHART
from playground.panels.panel import Panel
from playground.plots.shapes import Label, Marker, Segments, Shape, horizontal
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.kmeans.stage import FEW_POINTS, point_name
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.basics import column, label

_PLACES = 200  # across the tree; a merge narrower than one of them is drawn as just a line


@lru_cache(maxsize=2)
def _worth_drawing(tree: Dendrogram) -> Ints:
    """The merges that a cut can reach, and of the others the highest at each place."""
    count = len(tree.children)
    places = tree.firsts[tree.children[:, 1]] * _PLACES // len(tree.leaves)
    highest = count - 1 - np.unique(places[::-1], return_index=True)[1]
    return np.union1d(highest, np.arange(max(count - MOST_K, 0), count))


def _brackets(tree: Dendrogram, merges: Ints) -> tuple[Floats, Floats]:
    """The starts and the ends of all the left legs, then the right legs, then the bars."""
    rows, (left, right) = len(tree.leaves), tree.children[merges].T
    tops = tree.heights[rows + merges]
    feet = [np.where(tree.sizes[n] * _PLACES < rows, 0, tree.heights[n]) for n in (left, right)]
    a, b = tree.places[left], tree.places[right]
    starts = np.column_stack([np.concatenate([a, b, a]), np.concatenate([*feet, tops])])
    return starts, np.column_stack([np.concatenate([a, b, b]), np.tile(tops, 3)])


class DendrogramPanel(Panel[HierarchicalState, HierarchicalSettings]):
    title = phrase("Dendrogram")
    interval = CHART

    def __init__(self, session: Session[HierarchicalState, HierarchicalSettings]) -> None:
        super().__init__(session)
        self.plot = self.make_plot("", tr("Merge height"))
        self.plot.x_axis.hide()
        self.plot.grabbers.append(lambda x, y: self._drag)
        self.plot.clicked.connect(self._cut_at)
        self.plot.drag_ended.connect(self._let_go)
        hint = label(tr("Drag the cut up or down, or set k."), "note", wrap=True)
        self.setLayout(column((self.plot, 1), hint, gap=2))
        self._held: float | None = None  # the height of the mouse, which the cut follows
        self._shown: object = None

    def redraw(self, state: HierarchicalState) -> None:
        if self._shown == (state, self._held):
            return
        self._shown, tree, rows = (state, self._held), state.tree, len(state.data)
        top, is_few = tree.heights[-1] or 1, rows <= FEW_POINTS
        margin = 0.5 + rows / 60
        self.plot.set_ranges(
            (-margin, rows - 1 + margin), ((-0.1 if is_few else -0.02) * top, 1.15 * top)
        )
        cut = state.cut if self._held is None else self._held
        text = tr("Cut at {height}: k = {k}", height=number(cut, 3), k=state.settings.k)
        shapes = [*self._branches(state), horizontal(cut, look().accent, 2, dashed=True)]
        shapes.append(Label(np.inf, cut, text, look().accent, (-1, 1)))
        if state.merges:
            latest, ring = rows + state.merges - 1, Style(look().text, size=12, fill="ring")
            shapes.append(Marker(tree.places[latest], tree.heights[latest], ring))
        if is_few:
            shapes += [
                Label(place, 0, point_name(self.session, row), look().muted, (0, -1), boxed=False)
                for place, row in enumerate(tree.leaves.tolist())
            ]
        self.plot.shapes.set(shapes)

    def _branches(self, state: HierarchicalState) -> Iterator[Shape]:
        """In colour below the cut, plain above it, and faint where still to come."""
        tree, rows = state.tree, len(state.data)
        drawn = _worth_drawing(tree)
        joined, width = rows - state.clusters, 2 if rows <= 50 else 1
        yield Segments(*_brackets(tree, drawn[drawn >= state.merges]), tint(look().muted, 0.38))
        above = drawn[(drawn >= joined) & (drawn < state.merges)]
        yield Segments(*_brackets(tree, above), look().text, width)
        below = drawn[drawn < joined]
        shades = shades_of(state, state.labels()[tree.leaves[tree.firsts[rows + below]]])
        yield from coloured(*_brackets(tree, below), np.tile(shades, 3), width)

    def _drag(self, x: float, y: float) -> None:
        self._held = min(max(y, 0), self.plot.ranges[3])
        self._cut_at(x, y)

    def _cut_at(self, x: float, y: float) -> None:
        above = int((self.session.runnable.tree.merge_heights > max(y, 0)).sum())
        self.session.change(k=min(above + 1, MOST_K))

    def _let_go(self) -> None:
        self._held = None
