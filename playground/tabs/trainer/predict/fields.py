"""A control for each column of the new row."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER
from engine.words import Problem
from playground.names import on_screen, worded
from playground.text import tr
from playground.widgets.basics import Dropdown, LiveLabel, row
from playground.widgets.slider import TextBox, Track, stops

_SAMPLED_ROWS = 500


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
        self.track, self.box = Track(name), TextBox(name, 62 if self.kind == NUMBER else 88)
        self.track.setMaximum(len(self._values) - 1)
        self.track.setPageStep(max(1, len(self._values) // 10))
        self.box.setPlaceholderText(tr("(a gap)"))
        self.track.valueChanged.connect(self._moved)
        self.track.sliderReleased.connect(self.dropped)
        self.box.typed.connect(self._typed)
        self.setLayout(row((self.name, 2), (row((self.track, 1), self.box, gap=4), 3), gap=6))

    def show_cell(self, cell: str) -> None:
        self.box.show_text(cell)
        try:
            value = self.kind.parsed(cell)
        except Problem:  # the answer says why
            return
        if not self.track.isSliderDown() and np.isfinite(value):
            with QSignalBlocker(self.track):
                self.track.setValue(round(np.interp(value, self._values, range(len(self._values)))))

    def _moved(self, index: int) -> None:
        signal = self.dragged if self.track.isSliderDown() else self.chosen
        signal.emit(self.column, self.kind.shown(self._values[index]))

    def _typed(self, text: str) -> None:
        self.chosen.emit(self.column, text.strip())


def field_for(data: Dataset, column: int) -> Field:
    return (CategoryField if data.categories(column) else NumberField)(data, column)
