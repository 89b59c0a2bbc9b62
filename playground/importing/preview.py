"""The table as it was read, with the choice of columns marked on it."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from engine.data.guessing import Choice
from engine.data.table import Table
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
    def __init__(self, table: Table, parent: QTableView) -> None:
        super().__init__(parent)
        self.table = table
        self.uses: dict[int, tuple[str, str]] = {}  # a chosen column's use, and its colour
        self.usable: Flags | None = None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return min(len(self.table), _ROWS_SHOWN)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, at = index.row(), index.column()
        column = self.table.columns[at]
        is_used = at in self.uses and (self.usable is None or self.usable[row])
        if role == Role.DisplayRole:
            return column.cell(row)[:_LONGEST_CELL] or "–"
        if role == Role.TextAlignmentRole:
            return _side(column.is_text)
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
        use, colour = self.uses.get(at) or (tr("not used"), look().muted)
        if role == Role.DisplayRole:
            return f"{column.name}\n{use}"
        if role == Role.ForegroundRole:
            return QColor(colour)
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

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The table as read"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet("QTableView::corner { border: none; }")
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(px(22))
        self.verticalHeader().setDefaultAlignment(_side(False))
        self.horizontalHeader().setDefaultSectionSize(px(84))
        self.horizontalHeader().setStyleSheet("QHeaderView::section { color: none; }")
        self._cells: _Cells | None = None

    def show_table(self, table: Table) -> None:
        old, self._cells = self._cells, _Cells(table, self)
        self.setModel(self._cells)
        if old:
            old.deleteLater()
        advance = QFontMetrics(font(BODY)).horizontalAdvance
        for at, column in enumerate(table.columns[:_COLUMNS_FITTED]):
            cells = (column.cell(row)[:_LONGEST_CELL] for row in range(min(len(table), 20)))
            widest = max(map(advance, (column.name, tr("not used"), *cells)))
            self.setColumnWidth(at, min(widest + px(18), px(420 if column.is_text else 200)))

    def show_choice(self, choice: Choice, usable: Flags | None) -> None:
        assert self._cells
        uses: dict[Any, tuple[str, str]] = {choice.group: (tr("group"), look().warning)}
        uses |= dict.fromkeys(choice.columns, (tr("input"), look().accent))
        uses[choice.target] = tr("target"), look().good
        self._cells.uses, self._cells.usable = uses, usable
        self.viewport().update()
        self.horizontalHeader().viewport().update()
