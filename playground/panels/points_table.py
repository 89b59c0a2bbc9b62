"""The points as a table, to type or paste a few for a calculation by hand."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView

from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER
from engine.data.painting import Stroke, painted
from engine.data.typed import (
    emptied,
    has_target,
    pasted_rows,
    typed_cell,
    typed_number,
    with_cell,
    with_rows,
)
from engine.steppers.stepper import State, Target
from engine.words import Problem, phrase
from playground.names import cell_text, on_screen, own_name
from playground.pace import PAGE
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.text import number, tr
from playground.theme import look, px
from playground.widgets.basics import LiveLabel, button, column, holder, row
from playground.widgets.canvas import LEFT

_ROLE = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_STRETCHED_COLUMNS = 8


class _Rows(QAbstractTableModel):
    """The data's rows, and beneath them a draft that becomes a point once it is filled in."""

    cell_typed = Signal(int, int, str)
    row_typed = Signal(list)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.points = Dataset(np.empty((0, 0)), ())
        self.titles: list[str] = []
        self.draft: dict[int, str] = {}

    def show_data(self, data: Dataset) -> None:
        titles = [*on_screen(data).columns, *[on_screen(data).target or "y"] * has_target(data)]
        if (titles, len(data)) == (self.titles, len(self.points)):
            self.points = data
            self.dataChanged.emit(self.index(0, 0), self.index(len(data), len(titles) - 1))
            return
        self.beginResetModel()
        self.points, self.titles, self.draft = data, titles, {}
        self.endResetModel()

    def rowCount(self, parent: Any = _NO_PARENT) -> int:
        return len(self.points) + 1

    def columnCount(self, parent: Any = _NO_PARENT) -> int:
        return len(self.titles)

    def flags(self, index: Any) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, direction: Qt.Orientation, role: int = 0) -> Any:
        if role != _ROLE.DisplayRole:
            return None
        if direction == Qt.Orientation.Horizontal:
            return self.titles[section]
        return str(section + 1) if section < len(self.points) else "+"

    def data(self, index: Any, role: int = 0) -> Any:
        row, place, points = index.row(), index.column(), self.points
        is_blank = row == len(points) and place not in self.draft
        if role == _ROLE.ForegroundRole and is_blank:
            return QColor(look().muted)
        is_filled = points.gaps is not None and points.gaps[row : row + 1, place : place + 1].any()
        if role == _ROLE.ForegroundRole and is_filled:
            return QColor(look().muted)
        if role not in (_ROLE.DisplayRole, _ROLE.EditRole):
            return None
        if row == len(points):
            return self.draft.get(place, tr("type here") if role == _ROLE.DisplayRole else "")
        if place == points.width and points.labels is not None:
            return on_screen(points).classes[points.labels[row]]
        values: Any = points.x[:, place] if place < points.width else points.values
        if is_filled and role == _ROLE.EditRole:
            return ""
        text = number(values[row], 6 if role == _ROLE.DisplayRole else 12)
        if place < points.width and points.kind(place) != NUMBER:
            text = cell_text(points, place, values[row])
        return tr("gap → {value}", value=text) if is_filled else text

    def setData(self, index: Any, value: Any, role: int = 0) -> bool:
        if value == self.data(index, _ROLE.EditRole):
            return False
        points, place = self.points, index.column()
        names = points.categories(place) if place < points.width else points.classes
        value = own_name(points, names, value)
        if index.row() < len(self.points):
            self.cell_typed.emit(index.row(), index.column(), value)
            return True
        self.draft[index.column()] = value
        self.draft = {place: text for place, text in self.draft.items() if text.strip()}
        self.row_typed.emit([self.draft.get(place, "") for place in range(len(self.titles))])
        return True


class _Table(QTableView):
    """Enter goes on to the next cell, so that a row can be typed in one go."""

    paste_pressed, delete_pressed = Signal(), Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste_pressed.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):  # the latter on a Mac
            self.delete_pressed.emit()
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: Any, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints, current = QAbstractItemDelegate.EndEditHint, self.currentIndex()
        is_last = current.column() + 1 == self.model().columnCount()
        goes_on = hint in (hints.SubmitModelCache, hints.EditNextItem)
        super().closeEditor(editor, hints.NoHint if goes_on else hint)
        if goes_on and not is_last:
            self.setCurrentIndex(current.siblingAtColumn(current.column() + 1))


class PointsPanel(Panel):
    """An edit here starts the run again. Choosing a row selects it."""

    title = phrase("Points")
    interval = PAGE
    place = 9
    shows_blocked = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.rows, self.table = _Rows(self), _Table()
        self.table.setModel(self.rows)
        self.table.setAccessibleName(tr("Points"))
        self.table.setTabKeyNavigation(False)
        self.table.setCornerButtonEnabled(False)
        self.table.horizontalHeader().setDefaultAlignment(LEFT)
        self.table.verticalHeader().setMinimumSectionSize(px(20))
        self.table.verticalHeader().setDefaultSectionSize(px(22))
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.add = button("", self._go_to_draft, "plus", tr("Type a new point"))
        self.paste = button(
            "", self._paste, "content-paste", tr("Paste rows from a spreadsheet, or (1,1), (2,3)")
        )
        self.remove = button("", self._remove, "delete-outline", tr("Delete the chosen rows"))
        self.clear = button(
            tr("Start empty"),
            self._clear,
            tip=tr("Remove all points, and switch off standardizing and the test set."),
        )
        hint = LiveLabel("note")
        hint.setText(tr("An edit starts the run again."))
        self._footer = holder(row(self.add, self.paste, self.remove, (hint, 1), self.clear, gap=4))
        self.setLayout(column((self.table, 1), self._footer, gap=4, margin=(0, 3, 2, 0)))
        self._selected: int | None = None
        self.rows.cell_typed.connect(self._cell_typed)
        self.rows.row_typed.connect(self._row_typed)
        self.table.paste_pressed.connect(self._paste)
        self.table.delete_pressed.connect(self._remove)
        self.table.selectionModel().currentChanged.connect(self._current_changed)

    def redraw(self, state: State) -> None:
        if state.data is not self.rows.points:
            earlier_draft = self.rows.rowCount() - 1
            self.rows.show_data(state.data)
            modes, is_narrow = QHeaderView.ResizeMode, state.data.width < _STRETCHED_COLUMNS
            header = self.table.horizontalHeader()
            header.setSectionResizeMode(modes.Stretch if is_narrow else modes.Interactive)
            names = (
                *on_screen(state.data).columns[:_STRETCHED_COLUMNS],
                on_screen(state.data).target,
            )
            widest = max(map(header.fontMetrics().horizontalAdvance, names))
            header.setMinimumSectionSize(min(widest + px(16), px(140)))
            if not shows(self.session, "tools"):
                self._footer.hide()
                self.table.showRow(earlier_draft)
                self.table.hideRow(len(state.data))
        selected = self.session.selection.row
        if selected != self._selected:
            self._selected = selected
            if selected is not None:
                self.table.selectRow(selected)
        self.remove.setEnabled(0 <= self.table.currentIndex().row() < len(state.data))

    def _current_changed(self, current: QModelIndex) -> None:
        self._selected = current.row() if 0 <= current.row() < len(self.rows.points) else None
        self.session.select_row(self._selected)

    def _replace(self, change: Callable[[Dataset], Dataset], **values: Any) -> None:
        self.session.rework(phrase("Points"), change, **values)

    def _cell_typed(self, row: int, place: int, text: str) -> None:
        self._replace(lambda data: with_cell(data, row, place, text))

    def _row_typed(self, cells: list[str]) -> None:
        points = self.rows.points
        try:
            for place, cell in enumerate(cells):
                if cell and place < points.width:
                    typed_cell(points, place, cell)
                elif cell and points.values is not None:
                    typed_number(cell)
        except Problem as problem:
            self.session.complain(problem.message)
            return
        self.session.complain(None)
        if all(cells):
            self._replace(lambda data: with_rows(data, [cells]))
            QTimer.singleShot(0, self, self._go_to_draft)  # once the cell's editor has closed

    def _go_to_draft(self) -> None:
        self.redraw(self.session.state)
        self.table.setCurrentIndex(self.rows.index(len(self.rows.points), 0))
        self.table.scrollToBottom()
        self.table.setFocus()

    def _paste(self) -> None:
        self._replace(lambda data: with_rows(data, pasted_rows(QGuiApplication.clipboard().text())))

    def _remove(self) -> None:
        chosen = np.zeros(self.rows.rowCount(), dtype=bool)
        for span in self.table.selectionModel().selection().toList():
            chosen[span.top() : span.bottom() + 1] = True
        if chosen[:-1].any():
            self._replace(lambda data: painted(data, Stroke(erased=np.flatnonzero(chosen[:-1]))))

    def _clear(self) -> None:
        needs_target = self.session.experiment.stepper.target in (Target.CLASSES, Target.NUMBER)
        values = self.session.experiment.for_hand_calculation()
        self._replace(lambda data: emptied(data, needs_target), **values)
        self._go_to_draft()
