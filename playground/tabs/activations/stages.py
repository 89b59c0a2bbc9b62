"""Softmax in stages, a row for each class: score, exponential, probability and gradient."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from engine.maths.basics import Floats
from engine.steppers.activations.scores import Stages, stages
from engine.steppers.activations.settings import ActivationsSettings
from engine.steppers.activations.state import ActivationsState
from playground.panels.focus import shows
from playground.plots.symbols import Style, draw_symbol
from playground.tabs.activations.page import ActivationsSession, put, rounded, shown_classes
from playground.text import number, tr
from playground.theme import SMALL, look, pen, px, tint
from playground.widgets.bars import round_reach
from playground.widgets.canvas import CENTRE, LEFT, RIGHT, Canvas, write

NAME, SCORE, EXPONENTIAL, PROBABILITY, GRADIENT = range(5)
_EDGES = 0, 0.195, 0.475, 0.65, 0.825, 1  # of the columns, as shares of the width of all
_LEAST_REACH = 5.0


class StagesView(Canvas[tuple[ActivationsState, float]]):
    """Drag in a score's cell to set it, and click a name to make it the true class."""

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__()
        self.session = session
        self.setAccessibleName(tr("Softmax in stages"))
        self.setMouseTracking(True)
        self._reach = _LEAST_REACH
        self._held: int | None = None
        self._last = PROBABILITY if shows(session, "prediction") else SCORE  # of the columns shown
        if shows(session, "gradient"):
            self._last = GRADIENT

    def show_state(self, state: ActivationsState) -> None:
        if self._held is None:  # the scale holds still under the hand
            self._reach = round_reach(max(float(np.abs(state.scores).max()), _LEAST_REACH))
        self.show_content((state, self._reach))

    def cell(self, index: int, column: int) -> QRectF:
        """Row −1 is the heading, and the row after the last class holds the sums."""
        rows, top = len(self.content[0].scores) + 1, px(36)
        pitch = min((self.height() - top) / rows, px(110))
        width = self.width() / max(_EDGES[self._last + 1], 0.6)
        left, right = (width * edge for edge in _EDGES[column : column + 2])
        if index < 0:
            return QRectF(left + 4, 2, right - left - 8, top / 2 - 2)
        height = min(pitch - 3, max(px(36), pitch / 2))
        return QRectF(
            left + 4, top + index * pitch + (pitch - height) / 2, right - left - 8, height
        )

    def handle(self, index: int, score: float) -> QPointF:
        cell = self.cell(index, SCORE)
        return cell.center() + QPointF(score / self._reach * (cell.width() / 2 - px(5)), 0)

    def _under(self, position: QPointF) -> tuple[int, int] | None:
        rows = range(len(self.content[0].scores) if self.content else 0)
        cells = ((index, column) for index in rows for column in (NAME, SCORE))
        return next((at for at in cells if self.cell(*at).contains(position)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = self._under(event.position())
        if under is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if under[1] == NAME:
            self.session.change(true_class=under[0] + 1)
        else:
            self._held = under[0]
            self.session.begin_gesture()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        scores, shapes = self.session.runnable.scores.tolist(), Qt.CursorShape
        if self._held is None or self._held >= len(scores):
            under = self._under(event.position())
            cursors = shapes.PointingHandCursor, shapes.SizeHorCursor
            self.setCursor(cursors[under[1]] if under else shapes.ArrowCursor)
            return
        zero, one = (self.handle(self._held, score).x() for score in (0, self._reach))
        share = (event.position().x() - zero) / (one - zero)
        scores[self._held] = rounded(share * self._reach, self._reach)
        put(self.session, scores=scores)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._held = None
            self.session.end_gesture()

    def draw(self, painter: QPainter) -> None:
        if not self.content:
            return
        state = self.content[0]
        found, names = stages(state), shown_classes(state.settings)
        self._draw_heading(painter, state.settings, found)
        for index, name in enumerate(names):
            is_true, colour = bool(found.labels[index]), look().class_colour(index)
            shown = f"✓ {name}" if is_true else name
            write(painter, self.cell(index, NAME), shown, RIGHT, bold=is_true)
            self._draw_score(painter, index, state.scores[index], colour)
            if self._last == GRADIENT:
                error = found.probabilities[index] - found.labels[index]
                bar = 0.5, error / 2, colour
                _gauge(painter, self.cell(index, GRADIENT), number(found.gradient[index]), [bar])
        if self._last == SCORE:
            return
        write(painter, self.cell(len(names), SCORE), tr("Sum"), RIGHT, look().muted, bold=True)
        self._draw_parts(painter, EXPONENTIAL, found.exponentials, round_reach(found.total))
        self._draw_parts(painter, PROBABILITY, found.probabilities, 1)

    def _draw_heading(
        self, painter: QPainter, settings: ActivationsSettings, found: Stages
    ) -> None:
        exponent = "s + c" if settings.shift else "s"
        if settings.temperature != 1:
            exponent = f"({exponent})/T" if settings.shift else "s/T"
        headings = {
            SCORE: (tr("Score"), "s"),
            EXPONENTIAL: (tr("Exponential"), f"exp({exponent}{' − max' * bool(found.taken_off)})"),
            PROBABILITY: (tr("Probability"), tr("exp ÷ sum")),
            GRADIENT: (tr("Gradient"), "p − y" if settings.temperature == 1 else "(p − y)/T"),
        }
        for column in range(SCORE, self._last + 1):
            title, formula = headings[column]
            place = self.cell(-1, column).adjusted(-8, 0, 8, 0)
            write(painter, place, title, CENTRE, size=SMALL, bold=True)
            below = place.translated(0, place.height())
            write(painter, below, formula, CENTRE, look().muted, SMALL)

    def _draw_score(self, painter: QPainter, index: int, score: float, colour: str) -> None:
        cell, handle = self.cell(index, SCORE), self.handle(index, score)
        middle, beside = cell.center().x(), cell.width() / 2 + px(9)
        _fill(painter, cell, QColor(look().field))
        _fill(
            painter, QRectF(middle, cell.y(), handle.x() - middle, cell.height()), tint(colour, 0.4)
        )
        painter.setPen(pen(tint(look().muted, 0.5)))
        painter.drawLine(QPointF(middle, cell.top()), QPointF(middle, cell.bottom()))
        text = number(score, 4 if cell.width() > px(125) else 3)
        if score < 0:
            write(painter, cell.adjusted(beside, 0, 0, 0), text, LEFT)
        else:
            write(painter, cell.adjusted(0, 0, -beside, 0), text, RIGHT)
        draw_symbol(painter, handle, Style(colour, size=15))

    def _draw_parts(self, painter: QPainter, column: int, values: Floats, reach: float) -> None:
        """A bar for each class, and beneath them the same bars end to end."""
        parts, left = [], 0.0
        for index, value in enumerate(values):
            share, colour = value / reach, look().class_colour(index)
            _gauge(painter, self.cell(index, column), number(value), [(0, share, colour)])
            parts.append((left, share, colour))
            left += share
        _gauge(painter, self.cell(len(values), column), number(values.sum()), parts, bold=True)


def _gauge(
    painter: QPainter,
    cell: QRectF,
    text: str,
    bars: list[tuple[float, float, str]],
    bold: bool = False,
) -> None:
    """A number over a strip. A bar has a start and a length, as shares of the strip."""
    thickness = max(cell.height() - px(19), 3)
    strip = QRectF(cell.x(), cell.bottom() - thickness, cell.width(), thickness)
    painter.fillRect(strip, QColor(look().border if thickness < 5 else look().field))
    for start, length, colour in bars:
        bar = QRectF(
            strip.x() + start * strip.width(), strip.y(), length * strip.width(), thickness
        )
        painter.fillRect(bar.normalized(), QColor(colour))
    write(painter, cell.adjusted(0, 0, 0, -thickness), text, CENTRE, bold=bold)


def _fill(painter: QPainter, place: QRectF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(place.normalized(), 3, 3)
