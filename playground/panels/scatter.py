"""The data, large: the base of each tab's main plot."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from PySide6.QtGui import QResizeEvent

from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER
from engine.data.painting import Stroke
from engine.maths.basics import Floats, Ints
from engine.steppers.stepper import Blocked, SettingsT, Setup, StateT
from engine.words import phrase
from playground.names import kind_on_screen, on_screen
from playground.panels.brush import Brush
from playground.panels.panel import Panel
from playground.panels.spread import crowded_levels, spread
from playground.plots.field import Field
from playground.plots.plot import padded
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Marker, Shape, Shapes
from playground.plots.symbols import Style
from playground.session import Session
from playground.text import tr
from playground.theme import look, px
from playground.widgets.basics import button, column, row
from playground.widgets.readouts import Key, Legend, Readouts


def shown_columns(state: Setup) -> list[int]:
    """The one or two columns on the axes, by the `x_axis` and `y_axis` settings if any."""
    width = state.data.width
    if width <= 2:
        return list(range(width))
    wanted = getattr(state.settings, "x_axis", 1), getattr(state.settings, "y_axis", 2)
    across, up = (min(place, width) - 1 for place in wanted)
    return [across, up if up != across else (across + 1) % width]


def lifted(data: Dataset, columns: Sequence[int], xy: Floats, rows: Ints | None = None) -> Floats:
    """Whole rows for places on the plot. Other columns are those of `rows`, or else the mean."""
    x = np.tile(data.centre, (len(xy), 1)) if rows is None else data.x[rows]
    x[:, columns] = xy[:, : len(columns)]
    for at in filter(data.categories, columns):
        x[:, at] = data.kind(at).snapped(x[:, at])
    return x


class ScatterPanel(Panel[StateT, SettingsT]):
    """From the bottom: `field`, `beneath`, `points`, `lit`, and `plot.shapes`.

    A subclass writes `draw_model`, and overrides the other hooks where the defaults do not suit.
    A click on a point selects its row.
    """

    title = phrase("Data")
    shows_blocked = True

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.plot = self.make_plot(zoomable=True)
        self.field = self.plot.add(Field())
        self.beneath = self.plot.add(Shapes())
        self.points = self.plot.add(Points())
        self.lit = self.plot.add(Points())
        self.readouts, self.legend = Readouts(session.player), Legend()
        self.brush = Brush(session, self.plot, self.points, self.stroke)
        self.fit = button(
            "",
            self.fit_view,
            "fit-to-screen-outline",
            tr("Fit the view to the data. Scroll to zoom."),
        )
        self.tools.addLayout(row(self.brush, self.fit, gap=1))
        side = column(self.readouts, (self.legend, 1), gap=6, margin=(0, 6, 0, 0))
        self.setLayout(row((self.plot, 1), side, gap=0))
        self.plot.clicked.connect(self._clicked)
        self.xy: Floats = np.empty((0, 2))
        self._placed: object = None
        self._crowded: object = None
        self._levels: Sequence[Floats | None] = None, None
        self._framed: tuple[object, Dataset | None] = None, None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.legend.share(self.height() - px(12))

    def draw_model(self, state: StateT) -> Iterable[Shape]:
        """Sets the field, the points' styles, the legend and the readouts, and gives the shapes
        to draw on top. The points stand at `self.xy`."""
        raise NotImplementedError

    def draw_blocked(self, state: Blocked[SettingsT]) -> None:
        """The points alone."""
        self.points.set(self.xy, [Style(look().muted, size=marker_size(len(self.xy)))])
        self.legend.show_keys([])

    def placement(self, state: StateT | Blocked[SettingsT]) -> Hashable:
        """What `positions` depends on beside the data. The view is fitted anew when it changes."""
        return tuple(shown_columns(state))

    def positions(self, state: StateT | Blocked[SettingsT]) -> Floats:
        xy = state.data.x[:, shown_columns(state)] if state.data.width > 2 else state.data.x
        return xy if xy.shape[1] == 2 else np.column_stack([xy, np.zeros(len(xy))])

    def axis_titles(self, state: StateT | Blocked[SettingsT]) -> tuple[str, str]:
        names = [on_screen(state.data).columns[index] for index in shown_columns(state)]
        return names[0], "".join(names[1:])

    def aspect(self, state: StateT | Blocked[SettingsT]) -> float | None:
        """True to shape, unless the columns are standardized or far apart in scale."""
        if state.data.kinds or (state.settings.standardize and not state.data.generated):
            return None
        spans = np.ptp(self.bounds(), axis=1)
        return 1.0 if spans.max() <= 5 * spans.min() else None

    def paintable_kinds(self, state: StateT | Blocked[SettingsT]) -> Sequence[Key]:
        return ()

    def stroke(self, xy: Floats, rows: Ints | None, kind: int) -> Stroke:
        state = self.session.state
        return Stroke(lifted(state.data, shown_columns(state), xy, rows), label=kind, moved=rows)

    def redraw(self, state: StateT | Blocked[SettingsT]) -> None:
        placement = self.placement(state)
        if self._placed != (state.data, placement):
            self._placed = state.data, placement
            self._place(state)
            self._frame(state, placement)
        titles = zip(self.axis_titles(state), self._levels, strict=True)
        self.plot.set_titles(
            *(name if few is None else tr("{name}, spread out", name=name) for name, few in titles)
        )
        self.brush.show_kinds(self.paintable_kinds(state))
        if isinstance(state, Blocked):
            self.field.clear()
            self.beneath.set([])
            self.readouts.show_readouts([])
            self.caption.setText("")
            self.draw_blocked(state)
            shapes = []
        else:
            shapes = list(self.draw_model(state))
        size, selection = marker_size(len(self.xy)), self.session.selection
        if selection.row is not None:
            x, y = self.xy[selection.row]
            shapes.append(Marker(x, y, Style(look().text, size=size + 13, fill="ring")))
        self.plot.shapes.set(shapes)
        if selection.lit is not None:
            self.lit.set(self.xy[selection.lit], [Style(look().accent, size=size + 8, fill="ring")])
        else:
            self.lit.clear()

    def _place(self, state: StateT | Blocked[SettingsT]) -> None:
        """An axis that bears a column's name has that column's ticks."""
        data, names = state.data, on_screen(state.data).columns
        columns = [names.index(each) if each in names else None for each in self.axis_titles(state)]
        for axis, at in zip((self.plot.x_axis, self.plot.y_axis), columns, strict=True):
            axis.show_kind(NUMBER if at is None else kind_on_screen(data, at))
        if self._crowded != (subject := (self.session.timeline.origin.data, columns)):
            self._crowded, self._levels = subject, crowded_levels(*subject)
        self.xy = spread(self.positions(state), data, columns, self._levels)

    def fit_view(self) -> None:
        across, up = self.bounds()
        share = 0.06 if len(self.xy) > 20 else 0.25
        self.plot.set_ranges(
            padded(*across, share=share), padded(*up, share=share), self.aspect(self.session.state)
        )

    def bounds(self) -> Floats:
        return Dataset(self.xy, ("", "")).bounds

    def _frame(self, state: StateT | Blocked[SettingsT], placement: Hashable) -> None:
        """New data fits the view, and painting leaves it alone."""
        origin = self.session.timeline.origin.data
        subject = placement, origin.preset, origin.name, origin.columns, origin.target
        if subject != self._framed[0]:
            self.fit_view()
        elif origin is not self._framed[1] or not self.session.in_gesture:
            left, right, bottom, top = self.plot.ranges
            (low_x, high_x), (low_y, high_y) = self.bounds()
            if low_x < left or high_x > right or low_y < bottom or high_y > top:
                self.fit_view()
        self._framed = subject, origin

    def _clicked(self, x: float, y: float) -> None:
        if self.brush.tool in ("point", "none"):
            self.session.select_row(self.plot.nearest(self.points.xy, x, y))
