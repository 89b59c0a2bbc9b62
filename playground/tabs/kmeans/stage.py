"""The points on their plane: the base of each clustering's main plot."""

from collections.abc import Hashable, Sequence

import numpy as np

from engine.data.painting import Stroke
from engine.data.pictures import is_picture
from engine.maths.basics import Floats, Ints
from engine.steppers.kmeans.clustering import ClusterSettingsT, ClusterT
from engine.steppers.kmeans.plane import Plane
from engine.steppers.kmeans.settings import can_show_labels
from engine.steppers.stepper import Blocked
from playground.names import on_screen
from playground.panels.focus import is_focused
from playground.panels.scatter import ScatterPanel
from playground.plots.plot import padded
from playground.plots.points import Indices
from playground.plots.shapes import Label, Shape, horizontal
from playground.plots.symbols import SHAPES, Style
from playground.session import Session
from playground.tabs.kmeans.planes import plane_for, wants_components
from playground.text import number, percent, tr
from playground.theme import look
from playground.widgets.readouts import Key

FEW_POINTS = 10


def some(rows: Ints, most: int) -> Ints:
    return rows[:: 1 + len(rows) // most]


def point_name(session: Session, row: int) -> str:
    """A lesson calls the points on a line by their places, and Working by their rows."""
    data = session.state.data
    return number(data.x[row, 0]) if data.width == 1 and is_focused(session) else f"#{row + 1}"


class ClustersPanel(ScatterPanel[ClusterT, ClusterSettingsT]):
    def __init__(self, session: Session[ClusterT, ClusterSettingsT]) -> None:
        super().__init__(session)
        self.plane: Plane = plane_for(session)
        self._styled: tuple[object, object] = None, None

    def placement(self, state: ClusterT | Blocked[ClusterSettingsT]) -> Hashable:
        self.plane = plane_for(self.session)
        return self.plane

    def positions(self, state: ClusterT | Blocked[ClusterSettingsT]) -> Floats:
        return self.plane.project(state.data.x) if self.plane.shares else super().positions(state)

    def axis_titles(self, state: ClusterT | Blocked[ClusterSettingsT]) -> tuple[str, str]:
        if not self.plane.shares:
            return super().axis_titles(state)
        across, up = (
            tr("Component {number} ({share})", number=index, share=percent(share))
            for index, share in enumerate(self.plane.shares, 1)
        )
        return across, up

    def aspect(self, state: ClusterT | Blocked[ClusterSettingsT]) -> float | None:
        """Distances look as they are measured, unless that would flatten the picture."""
        if isinstance(state, Blocked):
            return super().aspect(state)
        scale = self.axis_scales(state)
        spans = np.ptp(self.extent(), axis=1) / scale
        is_round = state.data.width > 1 and spans.max() <= 6 * spans.min()
        return float(scale[1] / scale[0]) if is_round else None

    def fit_view(self) -> None:
        across, up = self.extent()
        share = 0.06 if len(self.xy) > 20 else 0.2
        self.plot.set_ranges(
            padded(*across, share=share), padded(*up, share=share), self.aspect(self.session.state)
        )

    def paintable_kinds(self, state: ClusterT | Blocked[ClusterSettingsT]) -> Sequence[Key]:
        if not (state.settings.show_labels and can_show_labels(state.settings, state.data)):
            return ()
        return [
            Key(name, Style(look().muted, SHAPES[index % len(SHAPES)]))
            for index, name in enumerate(on_screen(state.data).classes)
        ]

    def stroke(self, xy: Floats, rows: Ints | None, kind: int) -> Stroke:
        data = self.session.state.data
        x = np.tile(data.centre, (len(xy), 1)) if rows is None else data.x[rows]
        return Stroke(self.plane.slid(x, xy), label=kind, moved=rows)

    def redraw(self, state: ClusterT | Blocked[ClusterSettingsT]) -> None:
        self.brush.setVisible(not is_picture(state.data))
        self.plot.y_axis.show_values(state.data.width > 1)
        super().redraw(state)
        if not isinstance(state, Blocked):
            self.caption.setText(self._how_drawn(state))

    def draw_blocked(self, state: Blocked[ClusterSettingsT]) -> None:
        super().draw_blocked(state)
        self._styled = None, None

    def is_new(self, state: ClusterT) -> bool:
        """Whether the points need new styles. In a glide, most frames bring the same state."""
        before, self._styled = self._styled, (state, self.xy)
        return before[0] is not state or before[1] is not self.xy

    def show_points(
        self, state: ClusterT, palette: Sequence[Style], styles: Indices | None, keys: Sequence[Key]
    ) -> None:
        """Known classes, if they are shown, add their keys, and give the circles their shapes."""
        kinds = self.paintable_kinds(state)
        if kinds and (classes := state.data.labels) is not None:
            palette = [
                style._replace(shape=kind.style.shape) if style.shape == "circle" else style
                for style in palette
                for kind in kinds
            ]
            styles = classes if styles is None else classes + styles.astype(np.intp) * len(kinds)
        self.points.set(self.xy, palette, styles)
        self.legend.show_keys([*keys, *kinds])

    def number_line(self, state: ClusterT) -> list[Shape]:
        return [horizontal(0, look().muted)] if state.data.width == 1 else []

    def point_names(self) -> list[Shape]:
        """Beside the points of a worked example."""
        places = self.xy.tolist() if len(self.xy) <= FEW_POINTS else []
        side = (1, 0) if self.session.state.data.width > 1 else (0, -2)
        return [
            Label(x, y, point_name(self.session, row), look().muted, side, boxed=False)
            for row, (x, y) in enumerate(places)
        ]

    def extent(self) -> Floats:
        """What the fitted view must hold."""
        return self.bounds()

    def axis_scales(self, state: ClusterT) -> Floats:
        if self.plane.shares:
            return np.ones(2)
        scales = self.plane.axes @ state.space.scale
        return np.where(scales > 0, scales, 1.0)

    def _how_drawn(self, state: ClusterT) -> str:
        width = state.data.width
        if width <= 2:
            return tr("Distances are standardized") if state.settings.standardize else ""
        if self.plane.shares:
            return tr("Clustered in {count} columns, drawn on 2 components", count=width)
        if wants_components(state):
            return tr("Drawn on 2 columns until the components are ready")
        return tr("Clustered in {count} columns, drawn on 2 of them", count=width)
