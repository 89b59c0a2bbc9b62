"""On the main plot: the tree's boxes, the region of a node, and thresholds to drag."""

import math
from functools import lru_cache, partial

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.tree_regions import Regions, regions, strips
from engine.maths.trees import Asks, Question, Tree
from engine.models.tree.gains import gains_at
from engine.models.tree.model import TreeState, scores_of_nodes
from engine.steppers.stepper import SettingsT
from engine.steppers.trees.paths import conditions, path_to
from playground.models.tree.focus import CLICKED, POINTED, in_focus, recalled
from playground.models.tree.thresholds import Thresholds
from playground.panels.scatter import ScatterPanel, shown_columns
from playground.plots.plot import Move
from playground.plots.shapes import Line, Marker, Segments, Shape, box
from playground.plots.symbols import Style
from playground.tabs.trainer.view import Drawn, Overlay, Patches
from playground.text import tr
from playground.theme import look, tint
from playground.widgets.readouts import Key

_REACH, _HANDLE_REACH = 5, 9  # pixels
_CUTS_OF_A_CURVE = 15  # its own steps show the rest


@lru_cache(maxsize=2)
def _regions(tree: Tree, data: Dataset, columns: tuple[int, ...]) -> Regions:
    return regions(tree, columns, data.centre, [len(data.categories(each)) for each in columns])


def _segments(cuts: Floats, opacity: float) -> Segments:
    return Segments(cuts[:, :, 0], cuts[:, :, 1], tint(look().text, opacity))


class TreeOverlay(Overlay[TreeState]):
    steepness = 2.5  # a share leads by 1 at most

    def __init__(self, panel: ScatterPanel[TreeState, SettingsT]) -> None:
        super().__init__(panel)
        self.thresholds = Thresholds(self.session, panel.plot)
        # A point that lies on a line is grabbed before the line, but not before its handle.
        panel.plot.grabbers.insert(0, partial(self._grab, True))
        panel.plot.grabbers.append(partial(self._grab, False))

    def is_jagged(self, state: TreeState) -> bool:
        return True

    def patches(self, state: TreeState) -> Patches:
        found = self._regions(state)
        return Patches(
            found.boxes, scores_of_nodes(state, found.leaves), _segments(found.cuts, 0.5)
        )

    def on_top(self, state: TreeState) -> Drawn:
        if not self._columns(state):
            return Drawn()
        shapes: list[Shape] = []
        keys: list[Key] = []
        if state.settings.predicts_numbers and state.data.width == 1:
            shapes.append(_segments(self._regions(state).cuts[:_CUTS_OF_A_CURVE], 0.2))
        node, pointed = in_focus(self.session, state), recalled(self.session, POINTED, state)
        if pointed is not None:
            shapes += self._spotlight(self._region(state, pointed))
        elif node:
            shapes.append(_outline(self._region(state, node), 0.55))
        if (cut := self._own_cut(state, node)) is not None:
            best = gains_at(state, node).best if state.plan.is_chosen[node] else None
            if best and (other := self._cut(state, node, best.question)) is not None:
                shapes.append(Line(other[0], other[1], look().good, 1.5, dashed=True))
                keys.append(Key(tr("Best split"), Style(look().good, "dashed")))
            is_made = bool(state.tree.branches[node])
            shapes.append(Line(cut[0], cut[1], look().accent, 2, dashed=not is_made))
            x, y = cut.mean(axis=1)
            shapes += [Marker(x, y, Style(look().card, size=16)), Marker(x, y, _handle())]
            keys.insert(0, Key(tr("Drag to split"), _handle()._replace(size=9)))
        return Drawn(shapes, keys)

    def _columns(self, state: TreeState) -> tuple[int, ...]:
        """Those on the axes. A regression on many columns plots none of them."""
        is_hidden = state.settings.predicts_numbers and state.data.width > 2
        return () if is_hidden else tuple(shown_columns(state))

    def _regions(self, state: TreeState) -> Regions:
        return _regions(state.tree, state.data, self._columns(state))

    def _region(self, state: TreeState, node: int) -> Floats:
        """The box in which the node's points lie, as far as it is in view."""
        known, ends = conditions(state.tree, node), np.tile([-np.inf, np.inf], (2, 1))
        for axis, column in enumerate(self._columns(state)):
            if (own := known.get(column)) and own.code is not None:
                ends[axis] = strips(len(state.data.categories(column)))[own.code]
            elif own:
                ends[axis] = own.low, own.high
        view = np.reshape(self.panel.plot.ranges, (2, 2))
        margin = 3 * self.panel.plot.pixel_size[:, None]
        return np.clip(ends, view[:, :1] - margin, view[:, 1:] + margin)

    def _cut(self, state: TreeState, node: int, question: Question) -> Floats | None:
        columns = self._columns(state)
        if question.column not in columns or question.asks is not Asks.AT_MOST:
            return None
        cut = self._region(state, node)
        cut[columns.index(question.column)] = question.threshold
        return cut

    def _own_cut(self, state: TreeState, node: int) -> Floats | None:
        return self._cut(state, node, state.plan.tree.question(node))

    def _spotlight(self, region: Floats) -> list[Shape]:
        ((left, right), (bottom, top)), veil = region, tint(look().card, 0.62)
        return [
            box(-math.inf, left, -math.inf, math.inf, veil),
            box(right, math.inf, -math.inf, math.inf, veil),
            box(left, right, -math.inf, bottom, veil),
            box(left, right, top, math.inf, veil),
            _outline(region, 1),
        ]

    def _grab(self, by_handle: bool, x: float, y: float) -> Move | None:
        state, plot = self.session.state, self.panel.plot
        if not isinstance(state, TreeState) or self.panel.brush.tool != "point":
            return None
        if not self._columns(state):
            return None
        node = in_focus(self.session, state)
        nodes, cuts = [node], self._own_cut(state, node)
        cuts = np.empty((0, 2, 2)) if cuts is None else cuts[None]
        if by_handle:
            cuts = cuts.mean(axis=2, keepdims=True).repeat(2, axis=2)
        else:
            found = self._regions(state)
            nodes = nodes[: len(cuts)] + found.cut_nodes.tolist()
            cuts = np.concatenate([cuts, found.cuts])
        nearest = np.clip([x, y], cuts[:, :, 0], cuts[:, :, 1])
        at = plot.nearest(nearest, x, y, _HANDLE_REACH if by_handle else _REACH)
        if at is None:
            return None
        node = nodes[at]
        column = int(state.plan.tree.column[node])
        self.session.remember(CLICKED, path_to(state.tree, node))
        return self.thresholds.dragging(node, column, self._columns(state).index(column))


def _handle() -> Style:
    return Style(look().accent, "diamond", 12)


def _outline(region: Floats, opacity: float) -> Line:
    x, y = region[0, [0, 1, 1, 0, 0]], region[1, [0, 0, 1, 1, 0]]
    return Line(x, y, tint(look().accent, opacity), 2)
