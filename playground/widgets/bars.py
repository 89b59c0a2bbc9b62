"""Named horizontal bars with their values: weights, losses by group, probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter

from playground.text import number
from playground.theme import SMALL, font, look, pen, px, signed_colour
from playground.widgets.canvas import RIGHT, Canvas, write


class Bar(NamedTuple):
    """By default the colour follows the sign, and the text is the value."""

    name: str
    value: float
    colour: str = ""
    text: str = ""
    bold: bool = False


class Bars(Canvas):
    """Put it in `scrolling` if there may be many."""

    clicked = Signal(int)

    def show_bars(self, bars: Sequence[Bar], reach: float | None = None) -> None:
        """`reach` is the size of a full bar; by default that of the largest."""
        self.show_content((tuple(bars), reach))
        self.setMinimumHeight(px(16) * len(bars))

    @property
    def bars(self) -> tuple[Bar, ...]:
        return self.content[0] if self.content else ()

    def place(self, index: int) -> QRectF:
        pitch = min(px(28), self.height() / max(len(self.bars), 1))
        return QRectF(0, index * pitch, self.width(), pitch)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().y() // self.place(0).height())
        if index < len(self.bars):
            self.clicked.emit(index)

    def draw(self, painter: QPainter) -> None:
        if not self.bars:
            return
        visible, metrics = (
            QRectF(self.visibleRegion().boundingRect()),
            QFontMetrics(font(SMALL, True)),
        )
        shown = [
            (bar, place)
            for index, bar in enumerate(self.bars)
            if (place := self.place(index)).intersects(visible) or visible.isEmpty()
        ]
        reach = self.content[1] or max(abs(bar.value) for bar in self.bars) or 1.0
        names = min(
            max(metrics.horizontalAdvance(bar.name) for bar, _ in shown), self.width() * 0.4
        )
        texts = max(px(58), *(metrics.horizontalAdvance(bar.text) for bar, _ in shown))
        left, right = names + 8, self.width() - texts - 8
        zero = (left + right) / 2 if any(bar.value < 0 for bar in self.bars) else left
        for bar, place in shown:
            length = max(-1.0, min(1.0, bar.value / reach)) * (right - zero)
            inset = place.height() * 0.2
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(bar.colour or signed_colour(bar.value)))
            body = QRectF(zero, place.y() + inset, length, place.height() - 2 * inset)
            painter.drawRoundedRect(body.normalized(), 2, 2)
            name_place = QRectF(0, place.y(), names, place.height())
            write(painter, name_place, bar.name, RIGHT, look().muted, SMALL, bar.bold)
            write(painter, place, bar.text or number(bar.value), RIGHT, None, SMALL, bar.bold)
        painter.setPen(pen(look().border))
        painter.drawLine(QPointF(zero, 0), QPointF(zero, self.place(len(self.bars) - 1).bottom()))
