"""The folds as a picture, and beside them what each model makes of the first."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPolygonF

from engine.maths.basics import Floats
from engine.studies.comparing import Comparison, Standing
from playground.plots.field import argb_image
from playground.tabs.trainer.studies.sketch import Sketch
from playground.text import literal, tr
from playground.theme import SMALL, font, look, pen, px, ramp, tint
from playground.widgets.canvas import CENTRE, write
from playground.widgets.tiles import Picker

_GAP, _LINE, _SMALLEST, _LARGEST = 4, 14, 28, 170
_DOTS = 60


class Entry(NamedTuple):
    name: str
    standing: Standing
    is_best: bool
    sketch: Sketch


def _look_of(entry: Entry) -> object:
    return entry.name, id(entry.standing.sketch), entry.is_best, entry.sketch


class Sketches(Picker[Entry]):
    """The folds take the first place, which cannot be picked."""

    def __init__(self) -> None:
        super().__init__(clickable=True)
        self.setAccessibleName(tr("The folds, and each model's predictions"))
        self.setMouseTracking(True)
        self._folds, self._rounds_done = 0, 0.0
        self._stale = QRectF()

    def show_comparison(self, result: Comparison, names: Sequence[str], sketch: Sketch) -> None:
        working, best = result.working_on, result.best
        self._folds = self._rounds_done = len(result.sizes)
        if working:
            self._rounds_done = working[1] + result.standings[working[0]].underway
        pairs = zip(names, result.standings, strict=True)
        entries = tuple(Entry(n, each, each is best and not working, sketch) for n, each in pairs)
        if list(map(_look_of, entries)) != list(map(_look_of, self.content)):
            self.show_content(entries)
        elif entries != self.content:  # only the folds have moved on, and the models are dear
            self.content = entries
            self.update(self._frames()[0].toAlignedRect())

    def fit(self, width: int, most: int) -> None:
        """Takes no more height than `most`, and hides where that is too little."""
        side, across, caption = self._grid(width, most)
        self.setFixedHeight(max(-(-len(self._names()) // across) * (side + caption), 0))
        self.setVisible(side >= px(_SMALLEST))

    def places(self) -> list[QRectF]:
        return self._frames()[1:]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        tips = self._names()
        tips[0] = tr("Each line is one round: the dark fold is held out, and the rest train.")
        pairs = zip(tips, self._frames(), strict=True)
        self.setToolTip(
            next((literal(tip) for tip, at in pairs if at.contains(event.position())), "")
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self._stale = QRectF(event.rect())
        super().paintEvent(event)

    def draw(self, painter: QPainter) -> None:
        if not self.content:
            return
        frames = self._frames()
        _draw_folds(painter, frames[0], self._folds, self._rounds_done)
        if QRectF(frames[0].toAlignedRect()) == self._stale:
            return
        for entry, frame in zip(self.content, frames[1:], strict=True):
            _draw_model(painter, frame, entry.standing, entry.sketch)
            painter.setPen(pen(look().accent, 2) if entry.is_best else pen(look().border))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(frame.adjusted(0.5, 1, -0.5, -0.5))
        for name, frame in zip(self._names(), frames, strict=True):
            below = QRectF(frame.x() - 1, frame.bottom() + 1, frame.width() + 2, px(_LINE))
            for line in _lines(name, frame.width()):
                write(painter, below, line, CENTRE, look().muted, SMALL)
                below.translate(0, px(_LINE))

    def _names(self) -> list[str]:
        return [tr("Folds"), *(entry.name for entry in self.content)]

    def _grid(self, width: int, most: int) -> tuple[int, int, int]:
        """A picture's height, how many stand abreast, and a caption's height.

        Captions that are whole count for more than large pictures.
        """
        names, options = self._names(), []
        for lines in (1, 2, 3):
            across = -(-len(names) // lines)
            room = min((width + _GAP) // across - _GAP, px(_LARGEST))
            texts = [_lines(name, room) for name in names]
            caption = px(_LINE) * max(map(len, texts)) + _GAP
            side = min(room, most // lines - caption)
            is_whole = all(_width(line) <= room for text in texts for line in text)
            options.append((is_whole and side >= px(_SMALLEST), side, across, caption))
        return max(options)[1:]

    def _frames(self) -> list[QRectF]:
        side, across, caption = self._grid(self.width(), self.height())
        pitch = min((self.width() + _GAP) / across, px(_LARGEST) + _GAP)
        return [
            QRectF(at % across * pitch, at // across * (side + caption), pitch - _GAP, side)
            for at in range(len(self.content) + 1)
        ]


def _width(text: str) -> int:
    return QFontMetrics(font(SMALL)).horizontalAdvance(text)


def _lines(name: str, room: float) -> list[str]:
    return [name] if _width(name) <= room else name.rsplit(" ", 1)


def _draw_folds(painter: QPainter, tile: QRectF, count: int, rounds_done: float) -> None:
    """A line for each round, which fills in as the model in training goes through it."""
    across, up, gap = tile.width() / count, tile.height() / count, 1.0 if count < 12 else 0.0
    for line in range(count):
        for fold in range(count):
            colour = tint(look().accent, (1.0 if fold == line else 0.25))
            if line + fold / count >= rounds_done:
                colour = tint(look().muted, 0.5 if fold == line else 0.12)
            cell = QRectF(tile.x() + fold * across, tile.y() + line * up, across - gap, up - gap)
            painter.fillRect(cell, colour)


def _shares(values: Floats, ends: Floats | tuple[float, float]) -> Floats:
    return (values - ends[0]) / (ends[1] - ends[0] or 1.0)


def _draw_model(painter: QPainter, tile: QRectF, standing: Standing, sketch: Sketch) -> None:
    painter.fillRect(tile, QColor(look().field))
    if standing.sketch is None:
        return
    data, answers = sketch.data, standing.sketch
    rows = np.arange(0, len(data), -(-len(data) // _DOTS))
    across = _shares(data.x[rows, sketch.columns[0]], sketch.spans[0])
    painter.save()
    painter.setClipRect(tile)
    if sketch.is_curve:
        values = np.asarray(data.values)
        ends = values[rows].mean() + np.array([-1, 1]) * (0.7 * np.ptp(values[rows]) or 1.0)
        up, colours = _shares(values[rows], ends), [look().muted] * len(rows)
        heights = np.clip(np.nan_to_num(_shares(answers[0], ends)), -9, 9)
        painter.setPen(pen(look().accent, 1.5))
        painter.drawPolyline(_polygon(tile, np.linspace(0, 1, len(heights)), heights))
    else:
        shades = np.array([ramp(look().class_colour(at), 2, 0.4)[1] for at in range(len(answers))])
        pixels = shades[answers.argmax(axis=0)].reshape(sketch.grid.rows, -1)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(tile, argb_image(pixels))
        last = sketch.columns[-1]
        up = _shares(data.x[rows, last], sketch.spans[-1]) if data.width > 1 else 0 * across + 0.5
        colours = [look().class_colour(label) for label in np.asarray(data.labels)[rows]]
    if tile.height() >= px(50):
        for at, colour in zip(_polygon(tile, across, up).toList(), colours, strict=True):
            painter.fillRect(QRectF(at.x() - 1.2, at.y() - 1.2, 2.4, 2.4), QColor(colour))
    painter.restore()


def _polygon(tile: QRectF, across: Floats, up: Floats) -> QPolygonF:
    x, y = tile.x() + across * tile.width(), tile.bottom() - up * tile.height()
    return QPolygonF([QPointF(*at) for at in zip(x.tolist(), y.tolist(), strict=True)])
