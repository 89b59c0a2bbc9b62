"""One round of boosting as a plot: the training points as its tree saw them, and the tree."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from engine.data.kinds import NUMBER
from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints
from engine.randomness import fixed_sample
from engine.steppers.ensembles.settings import EnsembleSettings
from engine.steppers.ensembles.state import EnsembleState
from engine.words import phrase
from playground.names import kind_on_screen, on_screen
from playground.pace import CHART
from playground.panels.panel import Panel
from playground.panels.scatter import lifted
from playground.panels.spread import spread
from playground.plots.field import Field, Grid
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Marker, Shape, Shapes
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.ensembles.chosen import Chooser, pictured_columns, shown_lane, span_of
from playground.text import tr
from playground.theme import look
from playground.widgets.basics import LiveLabel, column, row
from playground.widgets.readouts import Key, Legend

StateT = TypeVar("StateT", bound=EnsembleState)
_MOST_POINTS, _PLACES, _CURVE_PLACES = 1500, 14_000, 600


class RoundPanel(Panel[StateT, EnsembleSettings]):
    """Before the first round it shows the points as that round will see them."""

    title = phrase("Round")
    place = -3
    interval = CHART

    def __init__(self, session: Session[StateT, EnsembleSettings]) -> None:
        super().__init__(session)
        self.plot, self.chooser = self.make_plot(), Chooser(session)
        self.field, self.beneath = self.plot.add(Field()), self.plot.add(Shapes())
        self.points, self.rings = self.plot.add(Points()), self.plot.add(Points())
        self.heading, self.legend = LiveLabel(), Legend(across=True)
        top = row((self.heading, 1), self.chooser.layout)
        self.setLayout(column(top, self.legend, (self.plot, 1), gap=0))
        self.plot.clicked.connect(self._select)
        self._drawn: object = None
        self._xy: tuple[object, Floats] = None, np.empty(0)
        self._inputs: tuple[object, Floats] = None, np.empty(0)
        self.places: Ints = np.empty(0, np.intp)  # among the training rows: those that are drawn

    def draw_round(self, state: StateT, index: int | None) -> Sequence[Key]:
        """Sets the layers and the heading, and gives the legend."""
        raise NotImplementedError

    def redraw(self, state: StateT) -> None:
        index, train = self.chooser.follow(state), state.design.rows[Split.TRAIN]
        subject = state, index, shown_lane(self.session, state), self.plot.view.size().toTuple()
        if self._drawn != subject:
            self._drawn, self.places = subject, fixed_sample(len(train), _MOST_POINTS)
            self.legend.show_keys(self.draw_round(state, index))
            is_sampled = len(self.places) < len(train)
            self.caption.setText(tr("{count:,} of the points", count=_MOST_POINTS) * is_sampled)
        ring = Style(look().text, size=marker_size(len(self.places)) + 13, fill="ring")
        selected = self.points.xy[train[self.places] == self.session.selection.row]
        marks: list[Shape] = [Marker(x, y, ring) for x, y in selected]
        self.plot.shapes.set(marks)

    def placed(self, state: StateT, y_title: str = "") -> Floats:
        """Names the axes, and gives the points' places. With one column, their height is 0."""
        data, columns = state.data, pictured_columns(state)
        both = [*columns, None][:2]
        self.plot.set_titles(
            *(y_title if at is None else on_screen(data).columns[at] for at in both)
        )
        self.plot.y_axis.show_values(both[1] is not None or bool(y_title))
        for axis, at in zip((self.plot.x_axis, self.plot.y_axis), both, strict=True):
            axis.show_kind(NUMBER if at is None else kind_on_screen(data, at))
        if self._xy[0] != (data, columns):
            xy = np.column_stack([data.x[:, columns], np.zeros(len(data))])[:, :2]
            self._xy = (data, columns), spread(xy, data, both, (None, None))
        return self._xy[1][state.design.rows[Split.TRAIN][self.places]]

    def on_plane(self, state: StateT) -> tuple[Floats, Grid]:
        """Frames the pictured columns. Gives the points' places, and a grid over the view."""
        across, up = [*pictured_columns(state), None][:2]
        self.plot.set_ranges(span_of(state.data, across), span_of(state.data, up))
        return self.placed(state), self.strip() if up is None else self.plot.grid(_PLACES)

    def strip(self) -> Grid:
        return Grid(*self.plot.ranges, _CURVE_PLACES, 2)

    def part_on(self, state: StateT, grid: Grid, index: int) -> Floats:
        """What a round adds at each of the grid's places."""
        columns = pictured_columns(state)
        if self._inputs[0] != (subject := (state.design, grid, columns)):
            self._inputs = subject, state.design.inputs(lifted(state.data, columns, grid.points))
        return next(state.parts(self._inputs[1], index, index + 1))

    def _select(self, x: float, y: float) -> None:
        place = self.plot.nearest(self.points.xy, x, y)
        train = self.session.runnable.design.rows[Split.TRAIN]
        self.session.select_row(None if place is None else int(train[self.places[place]]))
