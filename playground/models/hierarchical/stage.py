"""The merges on the points: a link for each, with the latest marked."""

from collections.abc import Iterable, Iterator

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.dendrogram import Dendrogram
from engine.models.hierarchical.model import HierarchicalState
from engine.models.hierarchical.settings import HierarchicalSettings
from playground.models.hierarchical.shades import coloured, shade_count, shades_of
from playground.panels.focus import shows
from playground.plots.points import marker_size
from playground.plots.shapes import Marker, Segments, Shape
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.kmeans.stage import ClustersPanel, some
from playground.tabs.kmeans.styles import cluster_colours, unclustered
from playground.text import number, tr
from playground.theme import look
from playground.widgets.readouts import Key, Readout

_MOST_LINKED = 1_000  # among more points, links would not be seen
_MOST_TRIED = 300  # points of each cluster, in the search for a link's ends


def _link(tree: Dendrogram, merge: int, xy: Floats) -> tuple[int, int]:
    """The two rows at which the merged clusters come nearest, as they are drawn."""
    left, right = (some(tree.rows(node), _MOST_TRIED) for node in tree.children[merge])
    if len(left) == 1:
        return left[0], right[0]
    squares = ((xy[left, None] - xy[right]) ** 2).sum(axis=2)
    a, b = divmod(int(squares.argmin()), len(right))
    return left[a], right[b]


class HierarchicalStage(ClustersPanel[HierarchicalState, HierarchicalSettings]):
    def __init__(self, session: Session[HierarchicalState, HierarchicalSettings]) -> None:
        super().__init__(session)
        self._links: list[tuple[int, int]] = []
        self._linked: tuple[object, object] = None, None
        self._on_top: list[Shape] = []

    def draw_model(self, state: HierarchicalState) -> Iterable[Shape]:
        if self.is_new(state):
            labels = state.labels()
            shades = shades_of(state, labels)
            self._show_points(state, labels, shades)
            self.beneath.set([*self.number_line(state), *self._links_below_cut(state, shades)])
            self._on_top = [*self._latest(state), *self.point_names()]
        self.readouts.show_readouts(
            [
                Readout(tr("Clusters"), f"{state.clusters:,}"),
                Readout(tr("Merge height"), number(state.height)),
            ]
        )
        return self._on_top

    def _show_points(self, state: HierarchicalState, labels: Ints, shades: Ints) -> None:
        size, count = marker_size(len(self.xy)), shade_count(state)
        palette = [Style(each, size=size) for each in (*cluster_colours(count), unclustered())]
        keys = [Key(tr("Latest merge"), Style(look().text, "line"))] * shows(self.session, "model")
        if state.clusters > state.settings.k:
            shades = np.where(np.bincount(labels)[labels] > 1, shades, count)
            keys.append(Key(tr("Still alone"), palette[-1]._replace(size=8)))
        self.show_points(state, palette, shades, keys)

    def _links_below_cut(self, state: HierarchicalState, shades: Ints) -> Iterator[Shape]:
        count = len(self.xy) - state.clusters
        if not count or len(self.xy) > _MOST_LINKED or not shows(self.session, "prediction"):
            return
        if self._linked[0] is not state.tree or self._linked[1] is not self.xy:
            self._linked, self._links = (state.tree, self.xy), []
        xy = self.xy / self.axis_scales(state)
        self._links += [_link(state.tree, merge, xy) for merge in range(len(self._links), count)]
        starts, ends = np.transpose(self._links[:count])
        yield from coloured(self.xy[starts], self.xy[ends], shades[starts], 1 + (count < 50))

    def _latest(self, state: HierarchicalState) -> Iterator[Shape]:
        if (count := state.merges) and shows(self.session, "model"):
            ends = self.xy[list(_link(state.tree, count - 1, self.xy / self.axis_scales(state)))]
            ring = Style(look().text, size=marker_size(len(self.xy)) + 8, fill="ring")
            yield Segments(ends[:1], ends[1:], look().text, 2.5)
            yield from (Marker(x, y, ring) for x, y in ends.tolist())
