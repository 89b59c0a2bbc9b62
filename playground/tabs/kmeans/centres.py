"""The main plot of a method whose clusters have centres, which can be chosen and dragged."""

from collections.abc import Iterator

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.steppers.kmeans.clustering import ClusterSettingsT, ClusterT
from engine.steppers.stepper import Blocked, State
from playground.plots.plot import Move
from playground.plots.shapes import Marker, Segments, Shape
from playground.plots.symbols import Style
from playground.selection import Slot
from playground.session import Session
from playground.tabs.kmeans.stage import ClustersPanel
from playground.tabs.kmeans.styles import BADGE, Badges
from playground.theme import look, px

CHOSEN = Slot[int | None](None)
_RAISED = 0.25


def chosen_centre(session: Session, count: int) -> int | None:
    index = session.recall(CHOSEN)
    return index if index in range(count) else None


class CentresPanel(ClustersPanel[ClusterT, ClusterSettingsT]):
    def __init__(self, session: Session[ClusterT, ClusterSettingsT]) -> None:
        super().__init__(session)
        self.badges = self.plot.add(Badges())
        self.badges.setZValue(self.plot.shapes.zValue() + 1)
        self.plot.grabbers.insert(0, self._grab)
        self.plot.clicked.connect(self._plot_clicked)
        self._origin: State | None = None
        self._on_centre = False

    def centres(self, state: ClusterT) -> Floats:
        raise NotImplementedError

    def move_centre(self, index: int, place: Floats) -> None:
        raise NotImplementedError

    def erase_centre(self, index: int) -> None:
        """The eraser was pressed on it."""

    def clicked_beside(self, state: ClusterT, place: Floats) -> None:
        self.session.remember(CHOSEN, None)

    def redraw(self, state: ClusterT | Blocked[ClusterSettingsT]) -> None:
        super().redraw(state)
        if isinstance(state, Blocked):
            self.badges.clear()
        else:
            self._follow_start(state)

    def extent(self) -> Floats:
        bounds, state = self.bounds(), self.session.state
        if isinstance(state, Blocked):
            return bounds
        centres = self.plane.project(self.centres(state))
        return Dataset(np.vstack([bounds.T, centres]), ("", "")).bounds

    def lift(self, state: ClusterT) -> Floats:
        """On a number line, centres stand above the points, so as not to hide them."""
        return np.array([0, _RAISED * (state.data.width == 1)])

    def on_number_line(self, state: ClusterT, xy: Floats) -> list[Shape]:
        line = self.number_line(state)
        return line and [*line, Segments(xy, xy * [1, 0], look().muted), *self.point_names()]

    def pointers(self, xy: Floats) -> Iterator[Shape]:
        if (row := self.session.selection.row) is not None:
            yield Segments(np.broadcast_to(self.xy[row], xy.shape), xy, look().accent)
        if (index := chosen_centre(self.session, len(xy))) is not None:
            x, y = xy[index]
            yield Marker(x, y, Style(look().accent, size=BADGE + 16, fill="ring"))

    def _follow_start(self, state: ClusterT) -> None:
        """A new start refits the view if its centres are out of sight, or the scales differ."""
        origin = self.session.timeline.origin
        before, self._origin = self._origin, origin
        if before is origin or self.session.in_gesture or before is None:
            return
        left, right, bottom, top = self.plot.ranges
        xy = self.plane.project(self.centres(state))
        rescaled = before.settings.standardize != state.settings.standardize
        if rescaled or ((xy < [left, bottom]) | (xy > [right, top])).any():
            self.fit_view()

    def _grab(self, x: float, y: float) -> Move | None:
        """A centre comes before the points under it."""
        tool, reach = self.brush.tool, px(BADGE) / 2 + 2
        index = self.plot.nearest(self.badges.xy, x, y, reach)
        self._on_centre = index is not None
        if index is None or tool in ("add", "spray"):
            return None
        if tool == "erase":
            self.erase_centre(index)
            return lambda x, y: None
        self.session.remember(CHOSEN, index)

        def drag(x: float, y: float) -> None:
            state = self.session.state
            if not isinstance(state, Blocked) and index < len(centres := self.centres(state)):
                self.move_centre(index, self._at(centres[index], x, y))

        return drag

    def _at(self, like: Floats, x: float, y: float) -> Floats:
        return self.plane.slid(like[None], self.brush.rounded([[x, y]]))[0]

    def _plot_clicked(self, x: float, y: float) -> None:
        state = self.session.state
        if isinstance(state, Blocked) or self.brush.tool not in ("point", "none"):
            return
        if self._on_centre:
            self.session.select_row(None)
        else:
            self.clicked_beside(state, self._at(state.data.centre, x, y))
