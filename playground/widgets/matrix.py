"""A matrix as a heat map, with its numbers wherever they fit."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from engine.maths.basics import Floats
from playground.plots.field import argb_image, signed_pixels
from playground.text import literal, number
from playground.theme import BODY, FIGURE, SMALL, font, look, pen, px
from playground.widgets.canvas import CENTRE, LEFT, RIGHT, Canvas, write

_MOST_DRAWN = 600  # cells along a side; a larger matrix is drawn from every few
_NAMES_SHARE = 0.35  # of the width, at most


def _widest(names: Sequence[str]) -> int:
    return max(map(QFontMetrics(font(SMALL)).horizontalAdvance, names), default=0)


class Matrix(Canvas[tuple[()]]):
    """`hovered` carries (row, column), or None."""

    hovered = Signal(object)

    def __init__(self, row_title: str = "", column_title: str = "") -> None:
        super().__init__()
        self.values = self._shades = np.zeros((0, 0))
        self._titles = row_title, column_title
        self._names: tuple[Sequence[str], Sequence[str]] = (), ()
        self._text: Callable[[float], str] = number
        self.tags: Sequence[Sequence[str]] = ()  # a short name for each of the first cells
        self._cell: tuple[int, int] | None = None
        self.setMouseTracking(True)

    def show_matrix(
        self,
        values: Floats,
        row_names: Sequence[str],
        column_names: Sequence[str],
        shades: Floats | None = None,
        text: Callable[[float], str] = number,
    ) -> None:
        """`shades` run from −1 to 1; by default they are the values over the largest."""
        same = values is self.values or (values.size < 1000 and np.array_equal(values, self.values))
        if same and self._names == (row_names, column_names):
            return
        self.values, self._names, self._text = values, (row_names, column_names), text
        stride = -(-max(*values.shape, 1) // _MOST_DRAWN)
        drawn = (values if shades is None else shades)[::stride, ::stride]
        self._shades = drawn / (np.abs(drawn).max(initial=0) or 1) if shades is None else drawn
        self.update()

    def width_for_names(self) -> int:
        """With which no name is cut short."""
        rows, columns = (_widest(names) + 6 for names in self._names)
        beside = rows + px(15) * bool(self._titles[0])
        return max(beside + columns * len(self._names[1]), round(rows / _NAMES_SHARE)) + 1

    def cell_place(self, row: int, column: int) -> QRectF:
        rows, columns = self.values.shape
        line = px(15)
        top = line * (1 + bool(self._titles[1]))
        height = min((self.height() - top) / rows, px(180 if self.tags else 64))
        names = _widest(self._names[0]) if height >= px(10) else 0
        left = min(names + 6, self.width() * _NAMES_SHARE) + line * bool(self._titles[0])
        titles = _widest(self._names[1]) + 6
        wanted = max(height * 2.2, max(px(46), titles) * (height >= px(10)))
        width = min((self.width() - left) / columns, wanted)
        left += (self.width() - left - width * columns) / 2
        return QRectF(left + column * width, top + row * height, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.values.size:
            return
        first = self.cell_place(0, 0)
        offset = event.position() - first.topLeft()
        row, column = int(offset.y() // first.height()), int(offset.x() // first.width())
        inside = 0 <= row < self.values.shape[0] and 0 <= column < self.values.shape[1]
        self._hover((row, column) if inside else None)
        if inside:
            names = f"{self._names[0][row]}, {self._names[1][column]}"
            tip = f"{names}: {self._text(self.values[row, column])}"
            QToolTip.showText(event.globalPosition().toPoint(), literal(tip), self)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, cell: tuple[int, int] | None) -> None:
        if cell != self._cell:
            self._cell = cell
            self.hovered.emit(cell)
            self.update()

    def draw(self, painter: QPainter) -> None:
        if not self.values.size:
            return
        (rows, columns), first, line, muted = (
            self.values.shape,
            self.cell_place(0, 0),
            px(15),
            look().muted,
        )
        body = first.united(self.cell_place(rows - 1, columns - 1))
        painter.drawImage(body, argb_image(signed_pixels(self._shades, 0.62)))
        painter.setPen(pen(look().border))
        painter.drawRect(body)
        write(
            painter, QRectF(body.x(), 0, body.width(), line), self._titles[1], CENTRE, muted, SMALL
        )
        names = 0.0
        if first.height() >= px(10):
            names = min(_widest(self._names[0]), self.width() * _NAMES_SHARE - 6)
            has_room = first.width() >= px(8)  # for even one sign
            # Where the columns' names would shrink to a letter, both sides go by number.
            is_numbered = (
                first.width() < px(34) and names > px(34) and self._names[0] == self._names[1]
            )
            for row, name in enumerate(self._names[0]):
                place = QRectF(
                    body.x() - names - 5, body.y() + row * first.height(), names, first.height()
                )
                write(
                    painter,
                    place,
                    f"{row + 1} {name}" if is_numbered else name,
                    LEFT if is_numbered else RIGHT,
                    muted,
                    SMALL,
                )
            for column, name in enumerate(self._names[1] if has_room else ()):
                place = QRectF(
                    body.x() + column * first.width(), body.y() - line, first.width() - 2, line
                )
                write(
                    painter, place, str(column + 1) if is_numbered else name, CENTRE, muted, SMALL
                )
            if has_room:
                self._write_numbers(painter, first)
        if self._cell is not None:
            painter.setPen(pen(look().accent, 2))
            painter.drawRect(self.cell_place(*self._cell))
        painter.translate(QPointF(body.x() - names - 6 - line, body.bottom()))
        painter.rotate(-90)
        write(painter, QRectF(0, 0, body.height(), line), self._titles[0], CENTRE, muted, SMALL)

    def _write_numbers(self, painter: QPainter, first: QRectF) -> None:
        texts = {cell: self._text(value) for cell, value in np.ndenumerate(self.values)}
        if max(map(painter.fontMetrics().horizontalAdvance, texts.values())) <= first.width():
            for (row, column), text in texts.items():
                place = first.translated(column * first.width(), row * first.height())
                if self.tags and column < len(self.tags[row]):
                    _write_tagged(painter, place, self.tags[row][column], text)
                else:
                    write(painter, place, text, CENTRE, size=SMALL)


def _write_tagged(painter: QPainter, place: QRectF, tag: str, text: str) -> None:
    if place.height() < px(34):
        write(painter, place, f"{tag} {text}", CENTRE, size=SMALL)
        return
    size = FIGURE if place.height() > px(70) and len(text) < 6 else BODY
    write(painter, place.translated(0, -px(size) * 0.62), tag, CENTRE, size=SMALL)
    write(painter, place.translated(0, px(7)), text, CENTRE, size=size, bold=True)
