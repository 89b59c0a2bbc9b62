"""The headline numbers and the legend, in a column beside the main plot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QToolTip

from playground.pace import FIGURES, Pace
from playground.player import Player
from playground.plots.symbols import Style, draw_symbol
from playground.text import literal
from playground.theme import BODY, FIGURE, SMALL, TITLE, font, look, pen, px
from playground.widgets.canvas import Canvas, write
from playground.widgets.meanings import is_named, meaning

SIDE_WIDTH = 108
_LEAST_PITCH = 24
_MOST_CLAIMED_LINES = 5
_TIGHTEST = 0.8


class Readout(NamedTuple):
    name: str
    value: str


class Readouts(Canvas[tuple[Readout, ...]]):
    """Where the legend needs the room the figures get smaller, and then the last ones go."""

    def __init__(self, player: Player | None = None) -> None:
        super().__init__()
        self._pace = Pace(player, FIGURES) if player else None
        self.only: Sequence[str] | None = None  # the English names of those to show
        self.setFixedWidth(px(SIDE_WIDTH))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)

    def allows(self, name: str) -> bool:
        return self.only is None or any(is_named(name, english) for english in self.only)

    def show_readouts(self, readouts: Sequence[Readout]) -> None:
        if self._pace and not self._pace.is_due():
            return
        readouts = [each for each in readouts if self.allows(each.name)]
        count = len(self.content)
        if self.show_content(tuple(readouts)) and count != len(readouts):
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        count = len(self.content)
        return QSize(self.width(), count * px(40 if count <= 4 else 32))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.width(), len(self.content) * px(_LEAST_PITCH))

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        shown, pitch = self._fitting()
        for name, _ in shown[event.y() // pitch :][:1]:
            QToolTip.showText(event.globalPos(), literal(f"{name}\n{meaning(name)}"), self)
        return True

    def _fitting(self) -> tuple[tuple[Readout, ...], int]:
        """Those that there is room for, and the height of each."""
        shown = self.content[: self.height() // px(_LEAST_PITCH)]
        return shown, max(self.height() // max(len(shown), 1), 1)

    def draw(self, painter: QPainter) -> None:
        shown, pitch = self._fitting()
        line = px(14 if pitch >= px(30) else 12)
        for index, (name, value) in enumerate(shown):
            top = index * pitch
            is_large = pitch >= px(37) and len(value) < 10
            size = FIGURE if is_large else TITLE if pitch >= px(30) else BODY
            write(
                painter, QRectF(0, top, self.width(), line), name, colour=look().muted, size=SMALL
            )
            place = QRectF(0, top + line, self.width(), min(px(size + 3), pitch - line))
            write(painter, place, value, size=size, bold=True)


class Key(NamedTuple):
    """A legend entry. The style's shape may also be "line" or "dashed"."""

    name: str
    style: Style


class Legend(Canvas[tuple[Key, ...]]):
    """A column, in which short entries share a line if it is crowded. `across` makes it a row."""

    def __init__(self, across: bool = False) -> None:
        super().__init__()
        self._across, self._claimed, self._most = across, 0, _MOST_CLAIMED_LINES * px(16)
        if across:
            self.setFixedHeight(px(18))
        else:
            self.setFixedWidth(px(SIDE_WIDTH))

    def show_keys(self, keys: Sequence[Key]) -> None:
        if self.show_content(tuple(keys)) and not self._across:
            needed = max((place.bottom() for place in self._places(flows=True)), default=0)
            # Only ever taller, so that the figures above it hold still.
            if (height := min(round(needed), _MOST_CLAIMED_LINES * px(16))) > self._claimed:
                self._claimed = height
                self.updateGeometry()

    def share(self, height: int) -> None:
        """In a column of this height, the legend gives way to the first four figures."""
        self._most = max(height - px(4 * _LEAST_PITCH), 0)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self._claimed, self._most))

    def _places(self, flows: bool) -> Iterator[QRectF]:
        pitch, metrics, left, top = px(16), QFontMetrics(font(SMALL)), 0, 0
        for name, _ in self.content:
            width = metrics.horizontalAdvance(name) + px(28 if self._across else 22)
            if left and not self._across and (not flows or left + width > self.width()):
                left, top = 0, top + pitch
            lines = len(self._lines(name))
            yield QRectF(left, top, min(width, self.width() - left), pitch * lines)
            left, top = left + width, top + pitch * (lines - 1)

    def _lines(self, name: str) -> list[str]:
        """Two, where an ellipsis would take a closing number, or all that tells names apart."""
        is_long = QFontMetrics(font(SMALL)).horizontalAdvance(name) > self.width() - px(18)
        if self._across or not is_long:
            return [name]
        lines = name.rsplit(" ", 1)
        alike = sum(each.name.startswith(f"{lines[0]} ") for each in self.content)
        return lines if name[-1].isdigit() or alike > 1 else [name]

    def draw(self, painter: QPainter) -> None:
        places = list(self._places(flows=len(self.content) * px(16) > self.height()))
        needed = max((place.bottom() for place in places), default=1)
        squeeze = min(max(self.height() / needed, _TIGHTEST), 1)  # lines close up before any goes
        for (name, style), place in zip(self.content, places, strict=True):
            place.moveTop(place.top() * squeeze - px(8) * (1 - squeeze))
            if place.bottom() > self.height() + 3 or place.width() < px(20):
                corner = QRectF(self.width() - px(14), self.height() - px(16), px(14), px(16))
                painter.fillRect(corner, QColor(look().card))
                write(painter, corner, "…", colour=look().muted, size=SMALL)
                break
            centre = QPointF(place.left() + px(7), place.top() + px(16) / 2)
            if style.shape in ("line", "dashed"):
                painter.setPen(
                    pen(
                        style.colour, 1.3 if style.shape == "dashed" else 2, style.shape == "dashed"
                    )
                )
                painter.drawLine(centre - QPointF(px(7), 0), centre + QPointF(px(7), 0))
            else:
                draw_symbol(painter, centre, style)
            for index, line in enumerate(self._lines(name)):
                start = place.topLeft() + QPointF(px(18), index * px(16))
                room = QRectF(start, QSizeF(place.width() - px(18), px(16)))
                write(painter, room, line, colour=look().muted, size=SMALL)
