"""A quiet axis."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from engine.data.kinds import NUMBER, Kind
from playground.plots.item import Item, pixel_ratio
from playground.plots.ticks import tick_places, tick_texts
from playground.text import number
from playground.theme import SMALL, font, look, px

_WIDEST_NAME = 104
_OVERHANG = 14  # how far text may reach past the ends of an axis


class Axis(pg.AxisItem):
    """Round ticks and a plain-text title. With `log`, places on the axis are powers of ten."""

    def __init__(self, side: str) -> None:
        super().__init__(side, pen=pg.mkPen(look().border), textPen=pg.mkPen(look().muted))
        self.title = ""
        self.picture: bool | None = None
        self.log = self.whole = False
        self.kind = NUMBER  # of the column that it shows
        self._pixels: tuple[object, QPixmap] | None = None
        self.setStyle(tickFont=font(SMALL), tickLength=3, tickTextOffset=3, maxTickLevel=0)
        self.setStyle(hideOverlappingLabels=_OVERHANG)
        if side == "left":
            self.setWidth(px(48))
        else:
            self.setHeight(px(35))

    def configure(self, title: str, log: bool = False, whole: bool = False) -> None:
        if (title, log, whole) != (self.title, self.log, self.whole):
            self.title, self.log, self.whole = title, log, whole
            self.picture = None
            self.update()

    def show_kind(self, kind: Kind) -> None:
        if kind != self.kind:
            self.kind, self.picture = kind, None
            if self.orientation == "left":
                self.setWidth(px(48))
            self.update()

    def show_values(self, shown: bool) -> None:
        if shown != self.style["showValues"]:
            self.setStyle(showValues=shown)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        rough = (high - low) * px(34 if self.orientation == "left" else 56) / max(size, 1)
        if not 0 < rough < np.inf:
            return []
        if self.kind != NUMBER:
            is_left, is_date = self.orientation == "left", not self.kind.categories
            room = (34 if is_date else 14) if is_left else (110 if is_date else 44)
            places = tick_places(self.kind, low, high, (high - low) * px(room) / max(size, 1))
            return [(places[1] - places[0] if places[1:] else high - low, places)]
        spacings = 10.0 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10])
        spacing = float(spacings[spacings >= rough * 0.9][0])
        if self.whole or (self.log and high - low >= 2):
            spacing = max(spacing, 1.0)
        counts = np.arange(np.ceil(low / spacing), np.floor(high / spacing) + 1)[:50]
        return [(spacing, (counts * spacing).tolist())]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        if self.kind != NUMBER:
            room = min(spacing / (np.ptp(self.range) or 1), 1) * self.size().width() - px(4)
            room = px(_WIDEST_NAME) if self.orientation == "left" else int(room)
            elided = pg.QtGui.QFontMetrics(font(SMALL)).elidedText
            names = tick_texts(self.kind, list(values))
            texts = [elided(name, Qt.TextElideMode.ElideRight, room) for name in names]
        elif self.log:
            texts = [number(10.0 ** min(value, 300), 2) for value in values]
        else:
            largest = max([spacing, *map(abs, values)])
            digits = int(np.log10(largest)) - int(np.floor(np.log10(spacing))) + 2
            texts = [number(value, min(digits, 12)) for value in values]
        if self.orientation == "left" and texts:
            metrics = pg.QtGui.QFontMetrics(font(SMALL))
            needed = max(map(metrics.horizontalAdvance, texts)) + px(24)
            if needed > self.fixedWidth:  # only ever grows, so that the plot does not jitter
                pg.QtCore.QTimer.singleShot(0, self, lambda: self.setWidth(needed))
        return texts

    def boundingRect(self) -> QRectF:
        """Qt asks several times in each frame, and pyqtgraph's own answer is slow."""
        area = self.rect()
        if self.orientation == "left":
            return area.adjusted(0, -_OVERHANG, 0, _OVERHANG)
        return area.adjusted(-_OVERHANG, 0, _OVERHANG, 0)

    def paint(self, painter: QPainter, *rest: Any) -> None:
        """Text is slow to draw, so the axis is kept as pixels until it changes."""
        if Item.exporting:
            self._draw(painter, *rest)
            return
        area, ratio = self.boundingRect().toAlignedRect(), pixel_ratio(painter)
        if self.picture is None or not self._pixels or self._pixels[0] != (area, ratio):
            pixels = QPixmap(area.size() * ratio)
            pixels.setDevicePixelRatio(ratio)
            pixels.fill(Qt.GlobalColor.transparent)
            if pixels.isNull():
                return
            with QPainter(pixels) as cached:
                cached.translate(-area.topLeft())
                self._draw(cached, *rest)
            self._pixels = (area, ratio), pixels
        painter.drawPixmap(area.topLeft(), self._pixels[1])

    def _draw(self, painter: QPainter, *_: Any) -> None:
        painter.setFont(font(SMALL))
        if specs := self.generateDrawSpecs(painter):
            self.drawPicture(painter, *specs)
        self.picture = True  # pyqtgraph sets it to None whenever the axis changes
        width, height, line = self.size().width(), self.size().height(), px(15)
        painter.save()
        if self.orientation == "left":
            painter.rotate(-90)
            place = QRectF(-height, 0, height, line)
            if painter.fontMetrics().horizontalAdvance(self.title) > height:
                place.adjust(-_OVERHANG, 0, _OVERHANG / 2, 0)
        else:
            place = QRectF(0, height - line, width, line)
        painter.setPen(QColor(look().muted))
        title = painter.fontMetrics().elidedText(
            self.title, Qt.TextElideMode.ElideRight, int(place.width())
        )
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, title)
        painter.restore()
