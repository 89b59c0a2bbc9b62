"""On the main plot: a click on an empty place asks the model about it."""

import math
from typing import Any

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.trainer.state import TrainerState
from engine.words import Message
from playground.panels.scatter import ScatterPanel, lifted
from playground.plots.plot import Move
from playground.plots.shapes import Label, Marker, Shape, Shapes
from playground.plots.symbols import Style
from playground.tabs.trainer.axes import plotted_columns
from playground.tabs.trainer.new_row import NewRow, answer_text, cells_of, chance_text
from playground.theme import look


class NewRowMark:
    """A star with its prediction. It can be dragged, and a click on it takes it away."""

    def __init__(self, panel: ScatterPanel[Any, Any]) -> None:
        self._panel, self._session = panel, panel.session
        self._row = panel.session.shared(NewRow)
        self.layer = panel.plot.add(Shapes())
        self.layer.setZValue(panel.plot.shapes.zValue() + 1)
        self.xy: Floats = np.empty((0, 2))
        panel.plot.grabbers.insert(0, self._grab)
        panel.plot.clicked.connect(self._clicked)
        panel.plot.drag_ended.connect(self._row.drop)

    def redraw(self) -> None:
        had_one, self.xy = len(self.xy), np.empty((0, 2))
        if (shapes := self._shapes()) or had_one:
            self.layer.set(shapes)

    def _state(self) -> TrainerState | None:
        """If places on the plot are rows."""
        state = self._session.state
        return state if isinstance(state, TrainerState) and plotted_columns(state) else None

    def _shapes(self) -> list[Shape]:
        state = self._state() if self._row.typed else None
        if state is None or isinstance(found := self._row.answer(state), Message):
            return []
        place = state.design.filled(found.rows.x)[0, plotted_columns(state)]
        is_numeric = state.settings.predicts_numbers
        x, y, *_ = *place, found.scores[0, 0] if is_numeric else 0.0
        self.xy = np.array([[x, y]])
        is_plain = is_numeric or found.labels[0] < 0
        colour = look().text if is_plain else look().class_colour(found.labels[0])
        text = " · ".join(filter(None, (answer_text(found), chance_text(found))))
        return [Marker(x, y, Style(colour, "star", 16)), Label(x, y, f"→ {text}", bold=True)]

    def _is_on_star(self, x: float, y: float) -> bool:
        is_pointing = self._panel.brush.tool in ("point", "none")
        return is_pointing and self._panel.plot.nearest(self.xy, x, y) is not None

    def _cells_at(self, state: TrainerState, x: float, y: float) -> list[str]:
        """With no more digits than a pixel has. Other columns stay as typed, or as on the plot."""
        data, columns, sizes = state.data, plotted_columns(state), self._panel.plot.pixel_size
        pairs = zip((x, y), sizes.tolist(), strict=True)
        xy = [round(value, -math.floor(math.log10(size))) for value, size in pairs]
        whole = cells_of(data, data.snapped(lifted(data, columns, np.array([xy])))[0])
        cells = list(self._row.typed or whole)
        for column in columns:
            cells[column] = whole[column]
        return cells

    def _clicked(self, x: float, y: float) -> None:
        state, selection = self._state(), self._session.selection
        if self._is_on_star(x, y):
            self._row.set(())
        elif state and selection.row is None and self._panel.brush.tool in ("point", "none"):
            self._row.set(self._cells_at(state, x, y))

    def _grab(self, x: float, y: float) -> Move | None:
        return self._move if self._is_on_star(x, y) else None

    def _move(self, x: float, y: float) -> None:
        if state := self._state():
            self._row.drag(self._cells_at(state, x, y))
