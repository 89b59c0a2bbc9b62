"""The table as it was read, with the choice of columns marked on it."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from engine.data.choosing import is_numeric_target
from engine.data.converting import KIND_LABELS, seeming_kind
from engine.data.guessing import Choice, why_unused, with_kinds
from engine.data.table import Table
from engine.data.target import Target
from engine.maths.basics import Flags
from playground.text import literal, tr
from playground.theme import BODY, font, look, px, tint

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_ROWS_SHOWN = 100_000  # Qt lays out every row's header, which takes long for millions
_COLUMNS_FITTED = 60
_LONGEST_CELL = 200


class _Cells(QAbstractTableModel):
    def __init__(self, table: Table, need: Target, parent: QTableView) -> None:
        super().__init__(parent)
        self.table, self.need, self.choice = table, need, Choice(())
        self.typed = table  # with the inputs as they are to be used
        self._glances: dict[int, tuple[str, str | None]] = {}
        self.uses: dict[int, tuple[str, str]] = {}  # a chosen column's use, and its colour
        self.usable: Flags | None = None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return min(len(self.table), _ROWS_SHOWN)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns)

    def glance(self, at: int) -> tuple[str, str | None]:
        """The kind that a column seems, and what speaks against using it."""
        if at not in self._glances:
            column = self.table.columns[at]
            self._glances[at] = seeming_kind(column), why_unused(self.table, at, self.need)
        return self._glances[at]

    def has_kind(self, at: int) -> bool:
        """Whether it can be chosen. That of a target or a group follows from its use."""
        is_other = at in self.choice.places and at not in self.choice.columns
        return self.need is not Target.TEXT and not is_other

    def heading(self, at: int) -> list[str]:
        key, against = self.glance(at)
        unused = tr("not used: {why}", why=tr(against)) if against else tr("not used")
        lines = [self.table.columns[at].name, self.uses[at][0] if at in self.uses else unused]
        if self.need is Target.TEXT:
            return lines
        if self.has_kind(at):
            return [*lines, tr(KIND_LABELS[self.choice.kinds.get(at, key)]) + " ▾"]
        is_number = at == self.choice.target and is_numeric_target(
            self.table.columns[at], self.need
        )
        return [*lines, tr(KIND_LABELS["number" if is_number else "category"])]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, at = index.row(), index.column()
        read, column = self.table.columns[at], self.typed.columns[at]
        is_used = at in self.uses and (self.usable is None or self.usable[row])
        if role == Role.DisplayRole:
            return read.cell(row)[:_LONGEST_CELL] or "–"
        if role == Role.TextAlignmentRole:
            return _side(read.is_text)
        if role == Role.ForegroundRole:
            return QColor(look().bad if row in column.strays else _ink(is_used))
        if role == Role.BackgroundRole and at in self.uses:
            if row in column.strays or column.gaps[row]:
                return tint(look().bad if row in column.strays else look().warning, 0.2)
            return tint(self.uses[at][1], 0.08) if is_used else None
        return None

    def headerData(self, at: int, side: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if side is Qt.Orientation.Vertical:
            return str(self.table.lines[at]) if role == Role.DisplayRole else None
        column = self.table.columns[at]
        if role == Role.DisplayRole:
            return "\n".join(self.heading(at))
        if role == Role.ForegroundRole:
            return QColor(self.uses[at][1] if at in self.uses else look().muted)
        if role == Role.TextAlignmentRole:
            return _side(column.is_text)
        return literal(column.name) if role == Role.ToolTipRole else None


def _ink(is_used: object) -> str:
    return look().text if is_used else look().muted


def _side(is_text: bool) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if is_text else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter


class Preview(QTableView):
    """The numbers down its side are the lines of the file."""

    name_clicked = Signal(int)
    kind_clicked = Signal(int, QPoint)  # and where on the screen a menu should open

    def __init__(self, need: Target) -> None:
        super().__init__()
        self._need, self._is_on_kind = need, False
        self.horizontalHeader().viewport().installEventFilter(self)
        self.horizontalHeader().sectionClicked.connect(self._header_clicked)
        self.setAccessibleName(tr("The table as read"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet(
            "QTableView::corner { border: none; } QTableView::item { padding: 0 5px; }"
        )
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(px(22))
        self.verticalHeader().setDefaultAlignment(_side(False))
        self.horizontalHeader().setDefaultSectionSize(px(84))
        self.horizontalHeader().setStyleSheet(
            "QHeaderView::section { color: none; padding: 2px 8px; }"
        )
        self._cells: _Cells | None = None

    def show_table(self, table: Table) -> None:
        old, self._cells = self._cells, _Cells(table, self._need, self)
        self.setModel(self._cells)
        if old:
            old.deleteLater()
        advance = QFontMetrics(font(BODY)).horizontalAdvance
        for at, column in enumerate(table.columns[:_COLUMNS_FITTED]):
            cells = (column.cell(row)[:_LONGEST_CELL] for row in range(min(len(table), 20)))
            widest = max(map(advance, (*self._cells.heading(at), *cells)))
            self.setColumnWidth(at, min(widest + px(24), px(420 if column.is_text else 200)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is self.horizontalHeader().viewport():
            self._is_on_kind = event.position().y() > 0.66 * self.horizontalHeader().height()
        return super().eventFilter(watched, event)

    def _header_clicked(self, at: int) -> None:
        if self._is_on_kind and self._cells and self._cells.has_kind(at):
            header = self.horizontalHeader()
            corner = QPoint(header.sectionViewportPosition(at), header.height())
            self.kind_clicked.emit(at, header.viewport().mapToGlobal(corner))
        else:
            self.name_clicked.emit(at)

    def show_choice(self, choice: Choice, usable: Flags | None) -> None:
        assert self._cells
        uses: dict[Any, tuple[str, str]] = {choice.group: (tr("group"), look().warning)}
        uses |= dict.fromkeys(choice.columns, (tr("input"), look().accent))
        uses[choice.target] = tr("target"), look().good
        self._cells.uses, self._cells.usable = uses, usable
        self._cells.choice = choice
        self._cells.typed = with_kinds(self._cells.table, choice, self._need)
        for at in choice.kinds:
            self.setColumnWidth(
                at, max(self.columnWidth(at), self.horizontalHeader().sectionSizeHint(at))
            )
        self.viewport().update()
        self.horizontalHeader().viewport().update()
