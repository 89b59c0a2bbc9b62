"""One column's card: a table of counts for categories, or each class's curve for a number."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.maths.basics import Floats
from engine.models.bayes import BayesState
from playground.names import cell_text, kind_on_screen, on_screen
from playground.plots.shapes import draw_segments
from playground.plots.symbols import class_style, draw_symbol
from playground.text import number, tr
from playground.theme import SMALL, TITLE, look, pen, px, tint
from playground.widgets.canvas import CENTRE, LEFT, RIGHT, write

LINE = 17
FEW_CLASSES = 5  # with more, shading and second ellipses would hide each other
_BELL = np.linspace(-3.3, 3.3, 31)
_TALLEST = 4  # times the middle peak: a spike is cut off, or it would flatten the other curves


def value_text(state: BayesState, at: int, value: float) -> str:
    return cell_text(state.data, at, value)


def line_of(place: QRectF, index: int, pitch: float = 0) -> QRectF:
    pitch = pitch or px(LINE)
    return QRectF(place.x(), place.y() + index * pitch, place.width(), pitch)


def draw_counts(
    painter: QPainter, place: QRectF, state: BayesState, at: int, value: float | None
) -> None:
    """Each cell has the count and, where there is room, the likelihood that it gives."""
    counts, shares = state.design.counts[at], state.shares_of(at)
    names = kind_on_screen(state.data, at).categories
    pitch = min(place.height() / (len(names) + 1), px(56))
    size = TITLE if pitch > px(32) and place.width() > px(110) * len(counts) else SMALL
    names_width = max(
        place.width() * 0.3, place.width() - px(90 if size == SMALL else 150) * len(counts)
    )
    width = (place.width() - names_width) / len(counts)

    def cell(index: int, label: int) -> QRectF:
        return QRectF(
            place.x() + names_width + label * width, place.y() + index * pitch, width, pitch
        )

    for label, name in enumerate(on_screen(state.data).classes):
        write(painter, cell(0, label), name, CENTRE, look().class_colour(label), size, True)
    for code, name in enumerate(names):
        line, is_own = line_of(place, code + 1, pitch), code == value
        if is_own:
            painter.setPen(pen(look().accent, 1.5))
            painter.setBrush(QColor(look().card))
            painter.drawRoundedRect(line.adjusted(-4, 0, 4, 0), 3, 3)
        line.setWidth(names_width - 3)
        write(painter, line, name, LEFT, look().muted, size, is_own)
        for label, count in enumerate(counts[:, code]):
            body, share = cell(code + 1, label).adjusted(1, 1.5, -1, -1.5), shares[label, code]
            if not counts[:, code].any():
                write(painter, body, "–", CENTRE, look().muted, SMALL)
                continue
            bar = QRectF(body.x(), body.y(), body.width() * share, body.height())
            painter.fillRect(bar, tint(look().class_colour(label), 0.3))
            text = (
                f"{count} → {number(share, 2)}"
                if width > px(40 + 7 * len(str(count)))
                else str(count)
            )
            write(painter, body, text, CENTRE, None if share else look().bad, size, is_own)


def draw_curves(
    painter: QPainter, place: QRectF, state: BayesState, at: int, value: float | None
) -> None:
    labels = np.flatnonzero(state.design.sizes).tolist()
    means = state.design.column_means[labels, at]
    deviations = np.sqrt(state.covariances_of([at])[labels, 0, 0])
    low, high = state.data.bounds[at]
    if low == high or not deviations.any():
        write(painter, place, tr("No spread"), CENTRE, look().muted, SMALL)
        return
    low, high = min(low, (means - 3 * deviations).min()), max(high, (means + 3 * deviations).max())
    chart = place.adjusted(0, 2, 0, -px(LINE - 2))
    if place.width() > px(300) and place.height() >= len(labels) * px(15):
        chart.setRight(chart.right() - px(140))
        for index, (label, mean, deviation) in enumerate(
            zip(labels, means, deviations, strict=True)
        ):
            line = QRectF(chart.right() + px(20), place.y() + index * px(15), px(125), px(15))
            draw_symbol(painter, QPointF(line.x() - px(8), line.center().y()), class_style(label))
            text = f"μ {value_text(state, at, mean)}, σ {number(deviation, 3)}"
            write(painter, line, text, size=SMALL)

    def across(values: float | Floats) -> Floats:
        return chart.x() + (np.clip(values, low, high) - low) / (high - low) * chart.width()

    deviations = np.maximum(deviations, (high - low) * 1e-6)
    unit = max(deviations.min(), float(np.median(deviations)) / _TALLEST)

    def up(steps: Floats, deviation: float) -> Floats:
        heights = np.minimum(np.exp(-(steps**2) / 2) * unit / deviation, 1)
        return chart.bottom() - heights * chart.height()

    for label, mean, deviation in zip(labels, means, deviations, strict=True):
        x, y = across(mean + deviation * _BELL), up(_BELL, deviation)
        y[[0, -1]], colour = chart.bottom(), look().class_colour(label)
        if len(labels) <= FEW_CLASSES:
            painter.setRenderHint(
                QPainter.RenderHint.Antialiasing, False
            )  # the line hides its edge
            painter.fillPath(pg.arrayToQPath(x, y, connect="all"), tint(colour, 0.16))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(colour, 1.8))
        draw_segments(painter, np.column_stack([x[:-1], y[:-1], x[1:], y[1:]]))
    painter.setPen(pen(look().muted))
    painter.drawLine(chart.bottomLeft(), chart.bottomRight())
    axis = QRectF(chart.x(), chart.bottom(), chart.width(), px(LINE - 2))
    for end, side in ((low, LEFT), (high, RIGHT)):
        write(painter, axis, value_text(state, at, end), side, look().muted, SMALL)
    if value is not None:
        at_x = float(across(value))
        painter.setPen(pen(look().accent, 1.5))
        painter.drawLine(QPointF(at_x, chart.top()), QPointF(at_x, chart.bottom()))
        for label, mean, deviation in zip(labels, means, deviations, strict=True):
            height = float(up(np.array((value - mean) / deviation), deviation))
            draw_symbol(painter, QPointF(at_x, height), class_style(label))
