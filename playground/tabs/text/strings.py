"""The labelled strings, to read and to edit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLineEdit

from engine.data.dataset import Dataset
from engine.data.strings import with_string, without_strings
from engine.steppers.classifier.settings import labels_in
from engine.steppers.stepper import Blocked, Setup
from engine.steppers.text.model import TextState
from engine.steppers.text.predictions import class_name, predict_row
from engine.steppers.text.settings import TextSettings
from engine.words import phrase
from playground.names import on_screen, own_name, worded
from playground.pace import PAGE
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.trainer.splits import SPLIT_NAMES
from playground.text import number, tr
from playground.theme import look, px
from playground.widgets.basics import Dropdown, button, column, holder, row
from playground.widgets.live_table import Entry, LiveTable


class StringsPanel(Panel[TextState, TextSettings]):
    title = phrase("Strings")
    interval = PAGE
    shows_blocked = True

    def __init__(self, session: Session[TextState, TextSettings]) -> None:
        super().__init__(session)
        widths = {
            tr("String"): 0,
            tr("Class"): 130,
            tr("Set"): 90,
            tr("Score"): 90,
            tr("Predicted"): 150,
        }
        self.table = LiveTable(tr("Strings"), widths, editable=[0, 1])
        self.table.edited.connect(self._edited)
        self.table.selectionModel().selectionChanged.connect(self._chosen)
        for key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):  # a Mac's delete key is Backspace
            QShortcut(key, self.table, self._remove).setContext(Qt.ShortcutContext.WidgetShortcut)
        self.setLayout(column(self.table))
        self.box = QLineEdit(placeholderText=tr("A new string"))
        self.box.setAccessibleName(tr("A new string"))
        self.box.setFixedWidth(px(150))
        self.box.returnPressed.connect(self._add)
        self.new_class = Dropdown(tr("Class of the new string"))
        self.new_class.setFixedWidth(px(100))
        self.add = button(tr("Add"), self._add, "plus", tr("Add this string for training."))
        self.remove = button("", self._remove, "delete-outline", tr("Remove the selected strings"))
        self.tools.addWidget(tools := holder(row(self.box, self.new_class, self.add, self.remove)))
        tools.setVisible(shows(session, "tools"))
        self.caption.setText(tr("Click a string to try it. Double-click to edit."))
        self._drawn: object = None

    @staticmethod
    def applies(state: Setup[TextSettings]) -> bool:
        return state.data.labels is not None and len(state.data.texts) == len(state.data)

    def redraw(self, state: TextState | Blocked[TextSettings]) -> None:
        self.remove.setEnabled(self.table.selectionModel().hasSelection())
        if state is not self._drawn:
            self._drawn = state
            self.table.show_rows(len(state.data), partial(_row, state))
            names = {name: name for name in on_screen(state.data).classes}
            self.new_class.show_options(names, self.new_class.currentText())

    def _chosen(self) -> None:
        if len(rows := self.table.selected_rows()) == 1:
            self.session.change(typed=self.session.state.data.texts[rows[0]])
        self.session.player.wake()

    def _edit(self, change: Callable[[Dataset], Dataset]) -> None:
        session = self.session
        session.rework(phrase("Strings"), change)
        self.redraw(session.state)

    def _edited(self, row: int, place: int, typed: str) -> None:
        data = self.session.state.data
        assert data.labels is not None
        text = typed if place == 0 else data.texts[row]
        name = own_name(data, data.classes, typed) if place else data.classes[data.labels[row]]
        self._edit(partial(with_string, row=row, text=text, class_name=name))

    def _add(self) -> None:
        data, text = self.session.state.data, self.box.text()
        count, name = len(data), own_name(data, data.classes, self.new_class.currentText())
        self._edit(partial(with_string, row=count, text=text, class_name=name))
        if len(self.session.state.data) > count:
            self.box.clear()
            self.session.change(typed=text)
            self.table.scrollToBottom()

    def _remove(self) -> None:
        if rows := self.table.selected_rows():
            self._edit(partial(without_strings, rows=rows))


def _row(state: TextState | Blocked[TextSettings], row: int) -> list[Entry]:
    data = state.data
    label = labels_in(data)[row]
    entries = [Entry(data.texts[row]), Entry(worded(data, data.classes[label]))]
    if isinstance(state, Blocked):
        return entries + [Entry("")] * 3
    score, predicted = predict_row(state, row)
    sign, colour = ("✓", look().good) if predicted == label else ("✗", look().bad)
    name = worded(data, class_name(state, predicted))
    return [
        *entries,
        Entry(tr(SPLIT_NAMES[state.design.split[row]]), look().muted),
        Entry(number(score)),
        Entry(name, look().muted) if predicted < 0 else Entry(f"{sign} {name}", colour),
    ]
