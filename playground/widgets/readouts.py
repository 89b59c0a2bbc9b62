"""The headline numbers and the legend, in a column beside the main plot."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from playground.plots.symbols import Style, draw_symbol
from playground.theme import FIGURE, SMALL, TITLE, look, pen, px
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
    """Fills further columns when the entries do not fit in one; `across` lays them in a row."""

    def __init__(self, across: bool = False) -> None:
        super().__init__()
        self._across = across
        if across:
            self.setFixedHeight(px(18))
        else:
            self.setFixedWidth(px(SIDE_WIDTH))

    def show_keys(self, keys: Sequence[Key]) -> None:
        self.show_content(tuple(keys))

    def draw(self, painter: QPainter) -> None:
        pitch, left = px(16), 0.0
        fitting = max(1, self.height() // pitch)
        columns = min(3, -(-len(self.content) // fitting))
        for index, (name, style) in enumerate(self.content):
            if self._across:
                wanted = painter.fontMetrics().horizontalAdvance(name) + px(26)
                place = QRectF(left, 0, min(wanted, self.width() - left), self.height())
                left += wanted
            else:
                across, down = divmod(index, fitting)
                width = self.width() / columns
                place = QRectF(across * width, down * pitch, width, pitch)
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
