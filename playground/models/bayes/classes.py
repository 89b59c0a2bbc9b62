"""What is learned of each class: its prior, and for each column a curve or a table of counts."""

from math import isqrt
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent

from engine.models.bayes import BayesState
from engine.steppers.stepper import SettingsT
from engine.words import phrase
from playground.models.bayes.cards import LINE, draw_counts, draw_curves, line_of, value_text
from playground.names import on_screen
from playground.pace import CHART
from playground.panels.panel import Panel
from playground.plots.symbols import class_style, draw_symbol
from playground.session import Session
from playground.text import number, tr
from playground.theme import GAP, look, px
from playground.widgets.basics import column, scrolling
from playground.widgets.canvas import Canvas, write

_LEAST_WIDTH, _LEAST_CURVES, _KEY_WIDTH, _CELL_WIDTH = 190, 104, 135, 34

StateT = TypeVar("StateT", bound=BayesState)


class Shown(NamedTuple):
    state: BayesState
    row: int | None


class Likelihoods(Canvas[Shown | tuple[()]]):
    """A card for each column, below the priors. Put it in `scrolling`."""

    def __init__(self) -> None:
        super().__init__()
        self.places: list[QRectF] = []
        self._arranged: object = None

    def show_state(self, state: BayesState, row: int | None) -> None:
        if self.show_content(Shown(state, row)):
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _keys_across(self, state: BayesState) -> int:
        return max(1, min(len(state.data.classes), self.width() // px(_KEY_WIDTH)))

    def _arrange(self) -> None:
        if not self.content:
            return
        state = self.content.state
        data, line = state.data, px(LINE)
        if self._arranged == (subject := (data.kinds, data.width, data.classes, self.size())):
            return
        self._arranged = subject
        widest = max(_LEAST_WIDTH, 60 + _CELL_WIDTH * len(data.classes) * bool(state.design.counts))
        across = 1 if data.width <= 2 else max(1, min(self.width() // px(widest), data.width))
        needs = [
            line * (count + 2) + 4 if (count := len(data.categories(at))) else px(_LEAST_CURVES)
            for at in range(data.width)
        ]
        # Where there is height to spare, fewer and larger cards stand in a row.
        roomy_rows = max(self.height() // (2 * max(needs, default=1)), 1)
        rows = max(-(-data.width // across), min(roomy_rows, isqrt(data.width)), 1)
        across = max(-(-data.width // rows), 1)
        heights = [max(needs[first : first + across]) for first in range(0, len(needs), across)]
        top = float(line * (1 - (-len(data.classes) // self._keys_across(state))) + GAP)
        least = round(top + sum(heights) + GAP * (len(heights) - 1))
        spare = max(self.height() - least, 0) / len(heights)
        width, self.places = (self.width() - GAP * (across - 1)) / across, []
        for height in heights:
            self.places += [
                QRectF(at * (width + GAP), top, width, height + spare) for at in range(across)
            ]
            top += height + spare + GAP
        del self.places[data.width :]
        self.setMinimumHeight(least)

    def draw(self, painter: QPainter) -> None:
        if not self.content:
            return
        (state, row), visible = self.content, QRectF(self.visibleRegion().boundingRect())
        self._draw_priors(painter, state)
        for at, place in enumerate(self.places):
            if visible.isEmpty() or place.intersects(visible):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look().field))
                painter.drawRoundedRect(place, 7, 7)
                inside = place.adjusted(8, 2, -8, -2)
                value = None if row is None else float(state.design.data.x[row, at])
                title = on_screen(state.data).columns[at]
                title += "" if value is None else f" = {value_text(state, at, value)}"
                write(painter, line_of(inside, 0), title, bold=True)
                draw = draw_counts if at in state.design.counts else draw_curves
                draw(painter, inside.adjusted(0, px(LINE), 0, 0), state, at, value)

    def _draw_priors(self, painter: QPainter, state: BayesState) -> None:
        line, design, across = px(LINE), state.design, self._keys_across(state)
        title = tr("Priors")
        write(painter, QRectF(0, 0, self.width(), line), title, bold=True)
        left = painter.fontMetrics().horizontalAdvance(title) + float(GAP)
        whole, pitch = self.width() - left, self.width() / across
        for label, (name, prior) in enumerate(
            zip(on_screen(state.data).classes, design.priors, strict=True)
        ):
            bar = QRectF(left, line * 0.25, max(prior * whole - 1.5, 0), line * 0.5)
            painter.fillRect(bar, QColor(look().class_colour(label)))
            left += prior * whole
            key = QRectF(label % across * pitch, line * (1 + label // across), pitch - 4, line)
            draw_symbol(painter, QPointF(key.x() + px(6), key.center().y()), class_style(label))
            figure = f"{design.sizes[label]}/{len(design.labels)}"
            figure += f" = {number(prior, 3)}" * (pitch > px(170))
            name_width = min(
                painter.fontMetrics().horizontalAdvance(name) + 8,
                key.width() - px(16) - painter.fontMetrics().horizontalAdvance(figure),
            )
            key.adjust(px(16), 0, 0, 0)
            write(
                painter, QRectF(key.x(), key.y(), name_width - 4, line), name, colour=look().muted
            )
            write(painter, key.adjusted(name_width, 0, 4, 0), figure)


class ClassesPanel(Panel[StateT, SettingsT]):
    title = phrase("Likelihoods")
    interval = CHART

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.cards = Likelihoods()
        self.cards.setAccessibleName(tr(self.title))
        area = scrolling(self.cards)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(area, margin=(0, 3, 0, 0)))

    def redraw(self, state: StateT) -> None:
        self.cards.show_state(state, self.session.selection.row)
        self.caption.setText(
            tr("Count → P(category | class)")
            if state.design.counts
            else tr("Density in each class")
        )
