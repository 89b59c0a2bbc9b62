"""Named horizontal bars with their values: weights, losses by group, probabilities."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter

from playground.text import number
from playground.theme import FIGURE, SMALL, TITLE, font, look, pen, px, signed_colour
from playground.widgets.canvas import RIGHT, Canvas, write

_WIDE = 600


class Bar(NamedTuple):
    """By default the colour follows the sign, and the text is the value."""

    name: str
    value: float
    colour: str = ""
    text: str = ""
    bold: bool = False


def round_reach(largest: float) -> float:
    """The next of 1, 2 or 5 times a power of ten: on it, a changing bar is seen to change."""
    if not 1e-307 < largest < 1e307:
        return 1.0
    power = 10.0 ** math.floor(math.log10(largest))
    return next((step * power for step in (1, 2, 5) if step * power >= largest), 10 * power)


class Bars(Canvas[tuple[tuple[Bar, ...], float | None]]):
    """Put it in `scrolling` if there may be many. An exact 0 is drawn as a ring.

    After `make_clickable`, `current` is the bar under the mouse or chosen with the arrow keys.
    """

    clicked = Signal(int)
    pointed = Signal()

    def __init__(self) -> None:
        super().__init__(((), None))
        self.current: int | None = None
        self.holds_scale = False  # then `reach` only grows, so that a value that falls is seen to

    def make_clickable(self) -> None:
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_bars(self, bars: Sequence[Bar], reach: float | None = None) -> None:
        """`reach` is the size of a full bar; by default that of the largest. A longer one is
        drawn with a break."""
        if reach and self.holds_scale:
            reach = max(reach, self.content[1] or 0)
        self.show_content((tuple(bars), reach))
        self.setMinimumHeight(px(16) * len(bars))
        if self.current is not None and self.current >= len(bars):
            self.current = None

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(24) * len(self.bars))

    def roomy_height(self) -> int:
        return px(34) * len(self.bars)

    @property
    def bars(self) -> tuple[Bar, ...]:
        return self.content[0]

    def place(self, index: int) -> QRectF:
        """Few bars in a large card grow with it."""
        most = min(max(px(28), self.width() / 14), px(64))
        pitch = min(most, self.height() / max(len(self.bars), 1))
        return QRectF(0, index * pitch, self.width(), pitch)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event)) is not None:
            self.clicked.emit(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.hasMouseTracking():
            self._point(self._index_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.bars:
            turn = 1 if key == Qt.Key.Key_Down else -1
            self._point(0 if self.current is None else (self.current + turn) % len(self.bars))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current is not None:
            self.clicked.emit(self.current)
        else:
            super().keyPressEvent(event)

    def _index_at(self, event: QMouseEvent) -> int | None:
        index = int(event.position().y() // max(self.place(0).height(), 1))
        return index if 0 <= index < len(self.bars) else None

    def _point(self, index: int | None) -> None:
        if index != self.current:
            self.current = index
            self.setCursor(
                Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor
            )
            self.update()
            self.pointed.emit()

    def draw(self, painter: QPainter) -> None:
        if not self.bars:
            return
        pitch = self.place(0).height()
        size = FIGURE if pitch >= px(52) else TITLE if pitch >= px(32) else SMALL
        visible = QRectF(self.visibleRegion().boundingRect())
        metrics = QFontMetrics(font(size, True))
        shown = [
            (bar, place)
            for index, bar in enumerate(self.bars)
            if (place := self.place(index)).intersects(visible) or visible.isEmpty()
        ]
        if not shown:
            return
        reach = self.content[1] or max(abs(bar.value) for bar in self.bars) or 1.0
        names = min(
            max(metrics.horizontalAdvance(bar.name) for bar, _ in shown), self.width() * 0.4
        )
        texts = max(
            px(58) * size / SMALL, *(metrics.horizontalAdvance(bar.text) for bar, _ in shown)
        )
        left, right = names + 8, self.width() - texts - 8
        zero = (left + right) / 2 if any(bar.value < 0 for bar in self.bars) else left
        if self.current is not None:
            painter.fillRect(self.place(self.current), QColor(look().field))
        painter.setPen(pen(look().border))
        painter.drawLine(QPointF(zero, 0), QPointF(zero, self.place(len(self.bars) - 1).bottom()))
        for bar, place in shown:
            length = max(-1.0, min(1.0, bar.value / reach)) * (right - zero)
            inset = place.height() * 0.2
            if self.width() > px(_WIDE):  # leads the eye from a name to its value
                painter.setPen(pen(look().border))
                middle = round(place.center().y()) + 0.5
                painter.drawLine(QPointF(left, middle), QPointF(right, middle))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(bar.colour or signed_colour(bar.value)))
            if bar.value:  # however small, it must not look like an exact 0
                length = math.copysign(max(abs(length), 1.5), length)
                body = QRectF(zero, place.y() + inset, length, place.height() - 2 * inset)
                painter.drawRoundedRect(body.normalized(), 2, 2)
                if abs(bar.value) > reach * 1.001:
                    cut = QPointF(zero + length * 0.85, place.center().y())
                    painter.setPen(pen(look().card, 3))
                    painter.drawLine(cut + QPointF(2, -2 * inset), cut + QPointF(-2, 2 * inset))
            else:
                painter.setPen(pen(look().muted))
                painter.setBrush(QColor(look().card))
                painter.drawEllipse(QPointF(zero, place.center().y()), px(3), px(3))
            name_place = QRectF(0, place.y(), names, place.height())
            write(painter, name_place, bar.name, RIGHT, look().muted, size, bar.bold)
            write(painter, place, bar.text or number(bar.value), RIGHT, None, size, bar.bold)
