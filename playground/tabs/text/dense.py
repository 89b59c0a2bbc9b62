"""The whole feature vector, zeros and all."""

from math import ceil, sqrt

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from playground.text import tr
from playground.theme import SMALL, look, pen, px, tint
from playground.widgets.canvas import CENTRE, Canvas, write

_LARGEST_CELL, _DIGIT_CELL, _RULED_CELL = 26, 12, 4


class DenseVector(Canvas):
    """A cell a feature, row by row. Its digit is shown where there is room."""

    def show_vector(self, size: int, entries: dict[int, int], lit: int | None) -> None:
        """`entries` are the values that are not 0, by index. `lit` gets a ring."""
        self.show_content((size, entries, lit))
        self.setAccessibleName(tr("Dense vector of {count:,} numbers", count=size))

    def _grid(self) -> tuple[int, float]:
        """Cells in a row, and their side."""
        size, width, height = self.content[0], max(self.width() - 2, 1), max(self.height() - 2, 1)
        side = min(px(_LARGEST_CELL), sqrt(width * height / size))
        across = np.arange(64) + max(1, int(width / side))
        sides = np.minimum(width / across, height / np.ceil(size / across))
        best = int(sides.argmax())
        return int(across[best]), min(float(sides[best]), px(_LARGEST_CELL))

    def draw(self, painter: QPainter) -> None:
        if not self.content:
            return
        (size, entries, lit), (across, side), colours = self.content, self._grid(), look()

        def cell(index: int) -> QRectF:
            down, along = divmod(index, across)
            return QRectF(1 + along * side, 1 + down * side, side, side)

        rows = ceil(size / across)
        for first, last in ((0, size // across * across - 1), (size // across * across, size - 1)):
            if first <= last:
                painter.fillRect(cell(first).united(cell(last)), QColor(colours.field))
        if side >= _RULED_CELL:
            painter.setPen(pen(colours.card))
            for line in range(1, across):
                painter.drawLine(cell(line).topLeft(), cell(line + rows * across).topLeft())
            for line in range(1, rows):
                painter.drawLine(
                    cell(line * across).topLeft(), cell(line * across + across - 1).topRight()
                )
        grow = max((3 - side) / 2, -0.5)  # a fired feature stays visible however long the vector
        for index in entries:
            painter.fillRect(cell(index).adjusted(-grow, -grow, grow, grow), QColor(colours.accent))
        if side >= px(_DIGIT_CELL):
            faint = tint(colours.muted, 0.7)
            for index in range(size):
                value = entries.get(index, 0)
                colour = colours.on_accent if value else faint
                write(painter, cell(index), str(value), CENTRE, colour, SMALL, bool(value))
        if lit is not None:
            painter.setPen(pen(colours.text, 2))
            painter.drawRect(cell(lit).adjusted(-grow, -grow, grow, grow))
