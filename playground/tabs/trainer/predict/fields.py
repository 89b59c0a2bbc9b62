"""A control for each column of the new row."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from engine.data.dataset import Dataset
from engine.words import Problem
from playground.names import on_screen, worded
from playground.text import tr
from playground.theme import BODY, font, px
from playground.widgets.basics import Dropdown, LiveLabel, row
from playground.widgets.slider import TextBox, Track, stops

_SAMPLED_ROWS = 500
_NARROWEST_BOX, _WIDEST_BOX, _PADDING = 62, 150, 18


class Field(QWidget):
    """`chosen` and `dragged` carry the column and its new cell. An empty cell is a gap."""

    chosen = Signal(int, str)
    dragged = Signal(int, str)
    dropped = Signal()

    def __init__(self, data: Dataset, column: int) -> None:
        super().__init__()
        self.column, self.kind = column, data.kind(column)
        self.name = LiveLabel("muted")
        self.name.setText(on_screen(data).columns[column])

    def show_cell(self, cell: str) -> None:
        raise NotImplementedError


class CategoryField(Field):
    def __init__(self, data: Dataset, column: int) -> None:
        super().__init__(data, column)
        self._names = {name: worded(data, name) for name in self.kind.categories}
        self.choice = Dropdown(on_screen(data).columns[column])
        self.choice.chosen.connect(self._choose)
        self.setLayout(row((self.name, 2), (self.choice, 3), gap=6))

    def show_cell(self, cell: str) -> None:
        options = self._names | {cell: self._names.get(cell, cell)} | {"": tr("(a gap)")}
        self.choice.show_options(options, cell)

    def _choose(self, cell: str) -> None:
        self.chosen.emit(self.column, cell)


class NumberField(Field):
    """The slider spans the data. The box takes any value."""

    def __init__(self, data: Dataset, column: int) -> None:
        super().__init__(data, column)
        name, (low, high) = on_screen(data).columns[column], data.bounds[column].tolist()
        is_whole = not (data.x[:_SAMPLED_ROWS, column] % 1).any()
        self._values: Sequence[float] = stops(low, high, False, is_whole) if low < high else [low]
        self.track, self.box = Track(name), TextBox(name, _NARROWEST_BOX)
        self._make_room(*map(self.kind.shown, (low, high)))
        self.track.setMaximum(len(self._values) - 1)
        self.track.setPageStep(max(1, len(self._values) // 10))
        self.box.setPlaceholderText(tr("(a gap)"))
        self.track.valueChanged.connect(self._moved)
        self.track.sliderReleased.connect(self.dropped)
        self.box.typed.connect(self._typed)
        self.setLayout(row((self.name, 2), (row((self.track, 1), self.box, gap=4), 3), gap=6))

    def show_cell(self, cell: str) -> None:
        self._make_room(cell)
        self.box.show_text(cell)
        try:
            value = self.kind.parsed(cell)
        except Problem:  # the answer says why
            return
        if not self.track.isSliderDown() and np.isfinite(value):
            with QSignalBlocker(self.track):
                self.track.setValue(round(np.interp(value, self._values, range(len(self._values)))))

    def _make_room(self, *texts: str) -> None:
        """The box never shrinks again, so that the slider holds still."""
        needed = max(map(QFontMetrics(font(BODY)).horizontalAdvance, texts)) + px(_PADDING)
        if needed > self.box.width() and not self.track.isSliderDown():
            self.box.setFixedWidth(min(needed, px(_WIDEST_BOX)))

    def _moved(self, index: int) -> None:
        signal = self.dragged if self.track.isSliderDown() else self.chosen
        signal.emit(self.column, self.kind.shown(self._values[index]))

    def _typed(self, text: str) -> None:
        self.chosen.emit(self.column, text.strip())


def field_for(data: Dataset, column: int) -> Field:
    return (CategoryField if data.categories(column) else NumberField)(data, column)
