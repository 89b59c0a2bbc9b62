"""A small table whose cells may be typed in."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from playground.theme import BODY, font, look, px


class Cell(NamedTuple):
    text: str
    editable: bool = False
    colour: str = ""
    bold: bool = False


class Table(QTableWidget):
    """`typed` carries the row, the column and the text, which is still to be validated."""

    typed = Signal(int, int, str)

    def __init__(self, name: str, row_height: int = 24) -> None:
        super().__init__()
        self._shown: object = None
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setFixedHeight(px(21))
        rows = self.verticalHeader()
        rows.setMinimumSectionSize(px(row_height))
        rows.setDefaultSectionSize(px(row_height))
        rows.hide()
        self.itemChanged.connect(self._changed)

    def show_cells(self, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
        if self._shown == (header, rows):
            return
        self._shown = header, rows
        with QSignalBlocker(self):
            self.setRowCount(len(rows))
            self.setColumnCount(len(header))
            self.setHorizontalHeaderLabels(header)
            for down, cells in enumerate(rows):
                for across, cell in enumerate(cells):
                    self._show_cell(down, across, cell)

    def texts(self) -> list[list[str]]:
        cells = range(self.columnCount())
        return [[self._item(down, at).text() for at in cells] for down in range(self.rowCount())]

    def without_chosen(self, settings: object, *keys: str) -> dict[str, Any]:
        """Settings that hold an item for each row, less the selected row or else the last."""
        gone = self.currentRow() if self.currentRow() >= 0 else self.rowCount() - 1
        lists = {key: getattr(settings, key) for key in keys}
        return {key: items[:gone] + items[gone + 1 :] for key, items in lists.items()}

    def _item(self, down: int, across: int) -> QTableWidgetItem:
        if (item := self.item(down, across)) is None:
            self.setItem(down, across, item := QTableWidgetItem())
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        return item

    def _show_cell(self, down: int, across: int, cell: Cell) -> None:
        item, flags = self._item(down, across), Qt.ItemFlag
        if item.data(Qt.ItemDataRole.UserRole) == repr(cell) and item.text() == cell.text:
            return
        item.setData(Qt.ItemDataRole.UserRole, repr(cell))
        item.setText(cell.text)
        item.setFont(font(BODY, cell.bold))
        item.setForeground(QColor(cell.colour or (look().accent if cell.editable else look().text)))
        plain = flags.ItemIsEnabled | flags.ItemIsSelectable
        item.setFlags(plain | flags.ItemIsEditable if cell.editable else plain)

    def _changed(self, item: QTableWidgetItem) -> None:
        self._shown = None  # so that a refused text is put back
        self.typed.emit(item.row(), item.column(), item.text().replace("−", "-"))
