"""The headline numbers and the legend, in a column beside the main plot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from playground.plots.symbols import Style, draw_symbol
from playground.theme import FIGURE, SMALL, TITLE, font, look, pen, px
from playground.widgets.canvas import Canvas, write

SIDE_WIDTH = 108


class Readout(NamedTuple):
    name: str
    value: str


class Readouts(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(px(SIDE_WIDTH))

    def show_readouts(self, readouts: Sequence[Readout]) -> None:
        count = len(self.content)
        if self.show_content(tuple(readouts)) and count != len(readouts):
            self.setFixedHeight(self._pitch * len(readouts))

    @property
    def _pitch(self) -> int:
        return px(40 if len(self.content) <= 4 else 32)

    def draw(self, painter: QPainter) -> None:
        for index, (name, value) in enumerate(self.content):
            top, size = (
                index * self._pitch,
                FIGURE if self._pitch > px(32) and len(value) < 10 else TITLE,
            )
            write(
                painter, QRectF(0, top, self.width(), px(14)), name, colour=look().muted, size=SMALL
            )
            place = QRectF(0, top + px(14), self.width(), px(size + 3))
            write(painter, place, value, size=size, bold=True)


class Key(NamedTuple):
    """A legend entry. The style's shape may also be "line" or "dashed"."""

    name: str
    style: Style


class Legend(Canvas):
    """A column, in which short entries share a line if it is crowded. `across` makes it a row."""

    def __init__(self, across: bool = False) -> None:
        super().__init__()
        self._across = across
        if across:
            self.setFixedHeight(px(18))
        else:
            self.setFixedWidth(px(SIDE_WIDTH))

    def show_keys(self, keys: Sequence[Key]) -> None:
        self.show_content(tuple(keys))

    def _places(self) -> Iterator[QRectF]:
        pitch, metrics, left, top = px(16), QFontMetrics(font(SMALL)), 0, 0
        flows = self._across or len(self.content) * pitch > self.height()
        for name, _ in self.content:
            width = metrics.horizontalAdvance(name) + px(28 if self._across else 22)
            if left and not self._across and (not flows or left + width > self.width()):
                left, top = 0, top + pitch
            yield QRectF(left, top, min(width, self.width() - left), pitch)
            left += width

    def draw(self, painter: QPainter) -> None:
        for (name, style), place in zip(self.content, self._places(), strict=True):
            if place.bottom() > self.height() + 3 or place.width() < px(20):
                corner = QRectF(self.width() - px(14), self.height() - px(16), px(14), px(16))
                painter.fillRect(corner, QColor(look().card))
                write(painter, corner, "…", colour=look().muted, size=SMALL)
                break
            centre = QPointF(place.left() + px(7), place.center().y())
            if style.shape in ("line", "dashed"):
                painter.setPen(
                    pen(
                        style.colour, 1.3 if style.shape == "dashed" else 2, style.shape == "dashed"
                    )
                )
                painter.drawLine(centre - QPointF(px(7), 0), centre + QPointF(px(7), 0))
            else:
                draw_symbol(painter, centre, style)
            write(painter, place.adjusted(px(18), 0, 0, 0), name, colour=look().muted, size=SMALL)
