"""Each column against the target, its gaps, and how much the model leans on it."""

from functools import partial

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSizeF,
    Qt,
)
from PySide6.QtGui import QColor, QHideEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from engine.data.distributions import Distribution, distribution, gap_counts
from engine.data.splitting import Split
from engine.data.telling import giveaways
from engine.maths.basics import Floats
from engine.randomness import fixed_sample
from engine.steppers.stepper import Setup
from engine.steppers.trainer.design import Design
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.importance import Importance, importance
from engine.studies.tables import falls_table
from engine.words import phrase
from playground.names import cell_text, on_screen
from playground.pace import PAGE
from playground.panels.panel import Panel
from playground.panels.scatter import shown_columns
from playground.player import Job
from playground.plots.symbols import Style, class_style
from playground.session import Session
from playground.tabs.trainer.view import untrained_text
from playground.text import literal, number, percent, tr
from playground.theme import SMALL, look, px, tint
from playground.widgets.basics import LiveLabel, button, column, row
from playground.widgets.canvas import CENTRE, LEFT, RIGHT, write
from playground.widgets.csv_button import csv_button
from playground.widgets.readouts import Key, Legend

Index = QModelIndex | QPersistentModelIndex
_ROLE, _ROOT = Qt.ItemDataRole, QModelIndex()
NAME, BARS, FALL = range(3)
_MOST_ROWS = 20_000  # in the bars
_VALIDATION_SHARE = 0.2
_MOST_KEYS = 10


class _Columns(QAbstractTableModel):
    def __init__(self, design: Design, parent: QObject) -> None:
        super().__init__(parent)
        self.design, self.points = design, design.data
        train = design.rows[Split.TRAIN]
        self._rows = train[fixed_sample(len(train), _MOST_ROWS)]
        self._gaps, self._bars = gap_counts(self.points), dict[int, Distribution]()
        self.giveaways = giveaways(self.points, train)
        self.target_range = np.quantile(design.targets[0, self._rows], [0.02, 0.98])
        self.falls: Floats = np.full(self.points.width, np.nan)

    def bars(self, at: int) -> Distribution:
        if at not in self._bars:
            self._bars[at] = distribution(self.points, at, self._rows)
        return self._bars[at]

    def show_falls(self, falls: Floats) -> None:
        if not np.array_equal(falls, self.falls, equal_nan=True):
            self.falls = falls
            self.dataChanged.emit(self.index(0, FALL), self.index(len(falls) - 1, FALL))

    def remark(self, at: int) -> str:
        if at in self.giveaways:
            return tr("Gives the target away")
        kind, gaps = tr(self.points.kind(at).label), int(self._gaps[at])
        return tr("{kind} · gaps: {count:,}", kind=kind, count=gaps) if gaps else kind

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.points.width

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 3

    def headerData(self, section: int, direction: Qt.Orientation, role: int = 0) -> object:
        if role != _ROLE.DisplayRole or direction != Qt.Orientation.Horizontal:
            return None
        fall = tr("Fall in accuracy") if self.points.values is None else tr("Fall in R²")
        return (tr("Column"), tr("Training rows"), fall)[section]

    def data(self, index: Index, role: int = 0) -> object:
        at, is_text = index.row(), role in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole)
        if index.column() == NAME and is_text:
            return f"{on_screen(self.points).columns[at]}\n{self.remark(at)}"
        if index.column() == FALL and is_text and not np.isnan(fall := self.falls[at]):
            is_share = self.points.values is None
            return percent(round(fall, 3) + 0.0) if is_share else number(round(fall, 3) + 0.0, 3)
        return literal(self._details(at)) if role == _ROLE.ToolTipRole else None

    def _details(self, at: int) -> str:
        bars, lines = self.bars(at), [on_screen(self.points).columns[at]]
        for bar, counts in enumerate(() if bars.is_binned else bars.counts.T[:20].tolist()):
            if bars.means is None:
                pairs = zip(on_screen(self.points).classes[:_MOST_KEYS], counts, strict=False)
                found = ", ".join(f"{name} × {count:,}" for name, count in pairs)
            else:
                found = f"{number(bars.means[bar])} × {counts[0]:,}"
            lines.append(f"{self.label(at, bars.values[bar])}: {found}")
        return "\n".join(lines)

    def label(self, at: int, value: float) -> str:
        return cell_text(self.points, at, value)


class _Painter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, at = index.model(), index.row()
        assert isinstance(model, _Columns)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(look().accent_soft))
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), look().grid)
        place = QRectF(option.rect).adjusted(px(6), px(5), -px(6), -px(3))
        painter.save()
        if index.column() == NAME:
            place.setHeight(place.height() / 2)
            write(
                painter, place.translated(0, px(3)), on_screen(model.points).columns[at], bold=True
            )
            colour = look().warning if at in model.giveaways else look().muted
            below = place.translated(0, place.height() - px(3))
            write(painter, below, model.remark(at), LEFT, colour, SMALL)
        elif index.column() == BARS:
            _draw_bars(painter, place, model, at)
        elif text := index.data():
            share = max(model.falls[at], 0) / max(np.nanmax(model.falls), 0.02)
            bar = QRectF(0, 0, (place.width() - px(48)) * share, px(10))
            bar.moveTopLeft(QPointF(place.left() + px(48), place.center().y() - px(5)))
            painter.fillRect(bar, QColor(look().accent))
            write(painter, QRectF(place.topLeft(), QSizeF(px(43), place.height())), text, RIGHT)
        painter.restore()


def _draw_bars(painter: QPainter, place: QRectF, model: _Columns, at: int) -> None:
    bars, line = model.bars(at), px(14)
    if not bars.counts.size:
        return
    width, floor = place.width() / bars.counts.shape[1], place.bottom() - line
    heights = bars.counts * (place.height() - line) / bars.counts.sum(axis=0).max()
    thickness = min(width - min(2, width / 4), px(56))
    for label, bar in np.argwhere(heights).tolist():
        left = place.left() + bar * width + (width - thickness) / 2
        top = floor - heights[: label + 1, bar].sum()
        colour = look().class_colour(label) if bars.means is None else tint(look().muted, 0.35)
        painter.fillRect(QRectF(left, top, thickness, heights[label, bar]), QColor(colour))
    if bars.means is not None:
        low, high = model.target_range
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look().accent))
        for bar in np.flatnonzero(~np.isnan(bars.means)).tolist():
            share = np.clip((bars.means[bar] - low) / (high - low or 1), 0, 1)
            y = floor - share * (place.height() - line)
            painter.drawEllipse(QPointF(place.left() + (bar + 0.5) * width, y), px(3), px(3))
    names = [model.label(at, value) for value in bars.values]
    if bars.is_binned or width < px(18 if max(map(len, names)) < 3 else 30):
        half = QRectF(place.left(), floor, place.width() / 2, line)
        write(painter, half, names[0], LEFT, look().muted, SMALL)
        write(painter, half.translated(half.width(), 0), names[-1], RIGHT, look().muted, SMALL)
        return
    for bar, name in enumerate(names):
        under = QRectF(place.left() + bar * width + 1, floor, width - 2, line)
        write(painter, under, name, CENTRE, look().muted, SMALL)


class ColumnsPanel(Panel[TrainerState, TrainerSettings]):
    """The falls are those of the present state, and are measured while it stands still."""

    title = phrase("Columns")
    interval = PAGE

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.table, self.note, self.legend = QTableView(), LiveLabel("note"), Legend(across=True)
        self.table.setAccessibleName(tr("Columns"))
        self.table.setItemDelegate(_Painter(self.table))
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(px(52))
        self.table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.table.clicked.connect(self._put_on_axis)
        self.table.activated.connect(self._put_on_axis)
        self.hold_out = button(
            tr("Use validation rows"),
            partial(session.change, validation_share=_VALIDATION_SHARE),
            tip=tr("Holds out a fifth of the rows to measure on, and starts the run again."),
        )
        self.export = csv_button(self, "importance", self._falls)
        footer = row((self.note, 1), self.hold_out, self.export)
        self.note.setMinimumHeight(px(28))
        self.setLayout(column(self.legend, (self.table, 1), footer, gap=4, margin=(0, 3, 2, 0)))
        self.caption.setText(tr("Click a column to plot it."))
        self.columns: _Columns | None = None
        self._measured: tuple[TrainerState, Job] | None = None

    @staticmethod
    def applies(state: Setup[TrainerSettings]) -> bool:
        data = state.data
        is_table = bool(data.name) or data.row_numbers is not None
        return is_table and data.width > 1 and not data.image_shape

    def redraw(self, state: TrainerState) -> None:
        if self.columns is None or self.columns.design is not state.design:
            self._show_columns(state.design)
        assert self.columns
        found = self._importance(state)
        self.columns.show_falls(found.falls if found else np.full(state.data.width, np.nan))
        self.export.setEnabled(found is not None and not np.isnan(found.falls).any())
        has_validation = Split.VALIDATION in state.design.rows
        self.hold_out.setVisible(not has_validation)
        if self.session.is_moving:
            self.note.setText(tr("Pause to measure how much the model leans on each column."))
        elif untrained := untrained_text(state):
            self.note.setText(untrained)
        elif has_validation:
            self.note.setText(tr("How far the validation score falls when a column is shuffled."))
        else:
            self.note.setText(tr("How far the training score falls when a column is shuffled."))

    def hideEvent(self, event: QHideEvent) -> None:
        if self._measured and self._measured[1].running:
            self._forget()

    def _show_columns(self, design: Design) -> None:
        old, self.columns = self.columns, _Columns(design, self)
        self.table.setModel(self.columns)
        if old:
            old.deleteLater()
        header, data = self.table.horizontalHeader(), design.data
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(BARS, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(NAME, px(140))
        header.resizeSection(FALL, px(116))
        keys = [
            Key(name, class_style(at)._replace(shape="square"))
            for at, name in enumerate(on_screen(data).classes)
        ]
        mean = Key(tr("Mean {name}", name=on_screen(data).target), Style(look().accent))
        self.legend.show_keys(keys[:_MOST_KEYS] if data.values is None else [mean])

    def _importance(self, state: TrainerState) -> Importance | None:
        if self._measured and self._measured[0] is not state:
            self._forget()
        if self._measured is None and not (self.session.is_moving or untrained_text(state)):
            self._measured = state, self.session.player.start(importance(state))
        return self._measured[1].result if self._measured else None

    def _falls(self) -> list[tuple[str, object]]:
        assert self._measured
        return list(falls_table(self._measured[0], self._measured[1].result).items())

    def _forget(self) -> None:
        if self._measured:
            self._measured[1].cancel()
        self._measured = None

    def _put_on_axis(self, index: QModelIndex) -> None:
        """Across, where it pushes the column that was there up."""
        session, place = self.session, index.row() + 1
        across = shown_columns(session.state)[0] + 1
        if session.settings.predicts_numbers:
            session.change(against=place)
        elif place != across:
            session.change(x_axis=place, y_axis=across)
        for card in [card for card, title in session.chosen_panels.items() if title == self.title]:
            session.choose_panel(card, "")
