"""Where an algorithm stands, and a row for each of its centres."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from engine.data.dataset import Dataset
from engine.data.dates import ISO, written
from engine.data.typed import typed_cell, typed_number
from engine.maths.basics import Floats
from engine.settings import as_text
from engine.steppers.kmeans.clustering import ClusterSettingsT, ClusterT
from engine.typed_lists import typed_items
from engine.words import Problem
from playground.names import coordinate, on_screen
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.kmeans.centres import CHOSEN, chosen_centre
from playground.tabs.kmeans.styles import draw_badge
from playground.text import literal, tr
from playground.theme import SMALL, font, look, px, tint
from playground.widgets.basics import column, holder, label, row, scrolling
from playground.widgets.canvas import CENTRE, LEFT, RIGHT, Canvas, write
from playground.widgets.slider import TextBox

_MOST_COORDINATES = 4
_WIDEST = 560  # or the figures would stand far from their centre
_ARROW = 20  # pixels between the cards of the recipe
_WRAP = Qt.TextFlag.TextWordWrap


def coordinates(place: Floats, digits: int = 4, data: Dataset | None = None) -> str:
    first = enumerate(place[:_MOST_COORDINATES].tolist())
    shown = ", ".join(coordinate(data, column, value, digits) for column, value in first)
    if len(place) > _MOST_COORDINATES:
        return f"({shown}, …)"
    return f"({shown})" if len(place) > 1 else shown


def _typeable(data: Dataset, place: Floats) -> str:
    """Each coordinate to a ten-thousandth of its column's range, and dates without a comma."""
    spans = np.ptp(data.bounds, axis=1)
    places = 4 - np.floor(np.log10(np.where(spans > 0, spans, 1e-8))).astype(int)
    return ", ".join(
        written(value, ISO + " %H:%M:%S" * bool(value % 1))
        if data.is_date(at)
        else as_text(round(value, int(places[at])))
        for at, value in enumerate(place.tolist())
    )


def _position(text: str, data: Dataset) -> Floats:
    cells = typed_items(text)
    if len(cells) != data.width:
        raise Problem(
            "A position needs one number for each column ({width}), with commas between.",
            width=data.width,
        )
    return np.array(
        [
            typed_cell(data, at, cell) if data.is_date(at) else typed_number(cell)
            for at, cell in enumerate(cells)
        ]
    )


class Recipe(Canvas):
    """The algorithm in three cards. Its content is the step that comes next, if any."""

    def __init__(self, name: str, cards: Mapping[str, tuple[str, str, str]]) -> None:
        """Each card has a title, a text and the arrow that follows it."""
        super().__init__()
        self.setAccessibleName(name)
        self._cards = cards

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, metrics = self._place(0).adjusted(8, 0, -4, 0).toRect(), QFontMetrics(font(SMALL))
        texts = (metrics.boundingRect(room, _WRAP, text) for _, text, _ in self._cards.values())
        self.setFixedHeight(px(32) + max(text.height() for text in texts))

    def _place(self, index: int) -> QRectF:
        width = (self.width() - 2 * _ARROW) / 3
        return QRectF(index * (width + _ARROW), 2, width, self.height() - 4)

    def draw(self, painter: QPainter) -> None:
        colours = look()
        for index, (key, (title, text, arrow)) in enumerate(self._cards.items()):
            place, is_next = self._place(index), key == self.content
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent_soft if is_next else colours.field))
            painter.drawRoundedRect(place, 7, 7)
            inside = place.adjusted(8, 4, -4, 0)
            heading = QRectF(inside.x(), inside.y(), inside.width(), px(18))
            title = tr("Next: {step}", step=title) if is_next else title
            write(painter, heading, title, colour=colours.accent if is_next else None, bold=True)
            beside = QRectF(place.right(), place.y(), _ARROW, place.height())
            write(painter, beside, arrow, CENTRE, colours.muted)
            painter.setFont(font(SMALL))
            painter.drawText(inside.adjusted(0, px(19), 0, 0), _WRAP, text)


class Entry(NamedTuple):
    colour: str
    place: str
    size: str
    share: float  # of the largest cluster's size
    cost: str
    chosen: bool
    by_column: str  # the position with the columns' names, for a tooltip


def by_column(data: Dataset, place: Floats, most: int = 20) -> str:
    names = enumerate(on_screen(data).columns[:most])
    lines = [f"{name} = {coordinate(data, at, place[at])}" for at, name in names]
    return "\n".join(lines + ["…"] * (data.width > most))


class CentreTable(Canvas):
    """A click, or the up and down keys, choose a row."""

    chosen = Signal(int)

    def __init__(self, name: str, titles: tuple[str, str, str]) -> None:
        super().__init__()
        self._titles = titles
        self.pitch = px(25)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(name)

    def show_entries(self, entries: list[Entry]) -> None:
        if self.show_content(tuple(entries)):
            self.setMinimumHeight(self.pitch * (len(entries) + 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().y() // self.pitch) - 1
        if 0 <= index < len(self.content):
            self.chosen.emit(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().y() // self.pitch) - 1
        self.setToolTip(
            literal(self.content[index].by_column) if 0 <= index < len(self.content) else ""
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        change = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if change and self.content:
            now = next((i for i, entry in enumerate(self.content) if entry.chosen), min(-change, 0))
            self.chosen.emit((now + change) % len(self.content))
        else:
            super().keyPressEvent(event)

    def draw(self, painter: QPainter) -> None:
        cost_width = px(92) if self.width() > px(320) else 0  # the position matters more

        def cells(top: float) -> tuple[QRectF, QRectF, QRectF]:
            cost = QRectF(
                min(self.width(), px(_WIDEST)) - 6 - cost_width, top, cost_width, self.pitch
            )
            size = QRectF(cost.x() - px(70), top, px(66), self.pitch)
            return QRectF(px(30), top, size.x() - px(34), self.pitch), size, cost

        aligns, visible = (LEFT, LEFT, RIGHT), self.visibleRegion().boundingRect()
        for place, title, align in zip(cells(0), self._titles, aligns, strict=True):
            write(painter, place, title, align, look().muted, SMALL)
        for index, entry in enumerate(self.content):
            line = QRectF(0, self.pitch * (index + 1), self.width(), self.pitch)
            if not visible.isEmpty() and not line.intersects(visible):
                continue
            places = cells(line.y())
            painter.setPen(Qt.PenStyle.NoPen)
            if entry.chosen:
                painter.setBrush(QColor(look().accent_soft))
                painter.drawRoundedRect(line, 6, 6)
            bar = places[1].adjusted(-3, 4, -places[1].width() * (1 - entry.share), -4)
            if entry.share:
                painter.fillRect(bar, tint(entry.colour, 0.28))
            draw_badge(painter, QPointF(px(14), line.center().y()), index, entry.colour, 18)
            texts = entry.place, entry.size, entry.cost
            for place, text, align in zip(places, texts, aligns, strict=True):
                write(painter, place, text if place.width() else "", align)


class CentreTablePanel(Panel[ClusterT, ClusterSettingsT]):
    """A recipe, a table, and a box in which to type the chosen centre's position."""

    def __init__(
        self, session: Session[ClusterT, ClusterSettingsT], recipe: Recipe, table: CentreTable
    ) -> None:
        super().__init__(session)
        self.recipe, self.table = recipe, table
        self.scroller = scrolling(table)
        table.chosen.connect(self._choose)
        self.position = TextBox(tr("Position of the chosen centre"))
        self.position.setPlaceholderText(tr("Choose a row"))
        self.position.setToolTip(tr("Type its coordinates, with commas between them."))
        self.position.typed.connect(self._typed)
        self.edits = row(label(tr("Move to"), "muted"), (self.position, 1), gap=6)
        self._footer = holder(self.edits)
        self.setLayout(column(recipe, (self.scroller, 1), self._footer, gap=4))
        self._footer.setVisible(shows(session, "tools"))
        self._shown: object = None

    def centres(self, state: ClusterT) -> Floats:
        raise NotImplementedError

    def move_centre(self, index: int, place: Floats) -> None:
        raise NotImplementedError

    def fill(self, state: ClusterT, chosen: int | None) -> None:
        """Sets the recipe and the table."""
        raise NotImplementedError

    def needed_height(self) -> float:
        return self.recipe.height() + self.table.minimumHeight() + px(30) * self._footer.isVisible()

    def redraw(self, state: ClusterT) -> None:
        centres = self.centres(state)
        chosen = chosen_centre(self.session, len(centres))
        if self._shown == (state, chosen):
            return
        self._shown = state, chosen
        self.fill(state, chosen)
        self.position.show_text("" if chosen is None else _typeable(state.data, centres[chosen]))
        self.position.setEnabled(chosen is not None)

    def _choose(self, index: int) -> None:
        self.session.remember(CHOSEN, index)
        self.scroller.ensureVisible(0, round(self.table.pitch * (index + 1.5)), 0, self.table.pitch)

    def _typed(self, text: str) -> None:
        self._shown, state = None, self.session.runnable
        try:
            place = _position(text, state.data)
        except Problem as problem:
            self.session.complain(problem.message)
            return
        if (index := chosen_centre(self.session, len(self.centres(state)))) is not None:
            self.move_centre(index, place)
