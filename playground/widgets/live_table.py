"""A table whose cells may change in every frame, and of which some columns can be edited."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QTableView

from playground.text import literal
from playground.theme import BODY, look, px
from playground.widgets.canvas import LEFT, write

_ROLES = Qt.ItemDataRole
_LEAST_SHARE = 76
_MOST_SHOWN = 400  # characters of a cell; measuring more would only cost time


class Entry(NamedTuple):
    """`editable` is the text to edit, where that is longer than the text shown."""

    text: str
    colour: str | None = None
    editable: str | None = None


RowMaker = Callable[[int], Sequence[Entry]]


def row_height(text_size: int = BODY) -> int:
    return px(3 * text_size - 15)


class _Model(QAbstractTableModel):
    def __init__(self, table: "LiveTable", titles: Sequence[str], editable: Collection[int]):
        super().__init__(table)
        self.table, self.titles, self.editable = table, titles, editable
        self.count = 0
        self.row: RowMaker = lambda _: ()

    def rowCount(self, parent: Any = None) -> int:
        return self.count

    def columnCount(self, parent: Any = None) -> int:
        return len(self.titles)

    def headerData(self, section: int, direction: Qt.Orientation, role: int = 0) -> Any:
        across = direction is Qt.Orientation.Horizontal
        return self.titles[section] if across and role == _ROLES.DisplayRole else None

    def flags(self, index: Any) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in self.editable else flags

    def data(self, index: Any, role: int = 0) -> Any:
        if role not in (_ROLES.DisplayRole, _ROLES.EditRole, _ROLES.ToolTipRole):
            return None
        text, _, editable = self.row(index.row())[index.column()]
        if role == _ROLES.ToolTipRole:
            return literal(text[:_MOST_SHOWN]) if len(text) > 30 else None
        return editable if role == _ROLES.EditRole and editable is not None else text

    def setData(self, index: Any, value: Any, role: int = 0) -> bool:
        self.table.edited.emit(index.row(), index.column(), str(value))
        return True


class _Painter(QStyledItemDelegate):
    """Paints a cell itself: the style would ask Python seven questions about each."""

    def __init__(self, table: QTableView, text_size: int) -> None:
        super().__init__(table)
        self._size = text_size

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        entry = index.model().row(index.row())[index.column()]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(look().accent_soft))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(look().accent))
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
        text = " ".join(entry.text[:_MOST_SHOWN].splitlines())
        write(
            painter,
            option.rect.adjusted(6, 0, -4, 0).toRectF(),
            text,
            LEFT,
            entry.colour,
            self._size,
        )

    def createEditor(self, parent: Any, option: Any, index: Any) -> Any:
        editor: Any = super().createEditor(parent, option, index)
        editor.setProperty("role", "value")
        editor.setMaxLength(1 << 30)
        return editor

    def setModelData(self, editor: Any, model: Any, index: Any) -> None:
        if editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())


class LiveTable(QTableView):
    """Rows are made only when they are seen. `edited` carries the row, the column and the text.

    `widths` are in pixels; a column of width 0 takes a share of the rest.
    """

    edited = Signal(int, int, str)

    def __init__(
        self, name: str, widths: dict[str, int], editable: Collection[int], text_size: int = BODY
    ) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._model = _Model(self, list(widths), editable)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, text_size))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(row_height(text_size))
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        self._sharing = [index for index, width in enumerate(widths.values()) if not width]
        self._taken = sum(map(px, widths.values()))
        for index, width in enumerate(widths.values()):
            header.resizeSection(index, px(width))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where too little is left to share, the table scrolls sideways."""
        for index in self._sharing:
            share = (self.viewport().width() - self._taken) // len(self._sharing)
            self.setColumnWidth(index, max(share, px(_LEAST_SHARE)))
        super().resizeEvent(event)

    def widen_to_titles(self, most: int) -> None:
        header = self.horizontalHeader()
        header.ensurePolished()
        for index in range(header.count()):
            needed = min(header.sectionSizeHint(index), px(most))
            header.resizeSection(index, max(header.sectionSize(index), needed))

    def show_rows(self, count: int, row: RowMaker) -> None:
        model = self._model
        resized = count != model.count
        if resized:
            model.beginResetModel()
        model.count, model.row = count, lru_cache(maxsize=256)(row)
        if resized:
            model.endResetModel()
        self.viewport().update()

    def texts(self, row: int) -> list[str]:
        return [entry.text for entry in self._model.row(row)]

    def selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})  # type: ignore[attr-defined]
