"""The dialog that shows a table as read, and turns it into a tab's data."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from engine.data.choosing import dataset_from, gaps_by_column, stray_words, usable_rows
from engine.data.converting import is_ambiguous_date
from engine.data.dataset import Dataset
from engine.data.guessing import Choice, with_kinds
from engine.data.loaded import Loaded
from engine.data.notes import column_notes
from engine.data.table import Reading, SheetProblem, Table
from engine.data.target import Target
from engine.words import Message, Problem, phrase
from playground.importing.loading import load, source_name
from playground.importing.options import ReadingOptions
from playground.importing.picker import Picker
from playground.importing.preview import Preview
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import LiveLabel, button, column, holder, label, row, scrolling
from playground.widgets.dialogs import reporting
from playground.widgets.waiting import Cancelled, wait_for

_LISTED = 3  # of the columns with gaps
_MANY_ROWS = 5000
_NOTE_LINES = 5
_MOST_WORDS_TO_MEND = 5


class ImportDialog(QDialog):
    chosen = Signal(Loaded, Dataset)

    def __init__(self, parent: QWidget, need: Target) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your data"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.loaded: Loaded | None = None
        self._need, self._judged = need, Choice(())
        self._source: Path | bytes | None = None
        self._reading = Reading()
        self._sheets: tuple[str, ...] = ()
        self.heading, self.shape = LiveLabel("title"), label(role="muted")
        self.options, self.picker, self.preview = ReadingOptions(), Picker(need), Preview(need)
        self.failure = label(role="error", wrap=True)
        self.failure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.failure.setContentsMargins(px(120), 0, px(120), 0)
        self.summary, self.notes = label(wrap=True), label(role="note", wrap=True)
        self.complaint = label(role="error", wrap=True)
        self.mend = button(
            tr("Treat as missing"), self._mend, tip=tr("Skips the rows that hold these words.")
        )
        self.orders = {
            key: button(text, partial(self._settle_order, key))
            for key, text in (("day_first", tr("Day first")), ("month_first", tr("Month first")))
        }
        self.use, cancel = QPushButton(tr("Use this data")), QPushButton(tr("Cancel"))
        cancel.setAutoDefault(False)
        self._body = holder(row(self.picker, (self.preview, 1), gap=12))
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._notes_area = scrolling(self.notes)
        words = column(self.summary, self.complaint, gap=2)
        self.setLayout(
            column(
                row((self.heading, 1), self.shape),
                self.options,
                (self._body, 1),
                (self.failure, 1),
                self._notes_area,
                row((words, 1), self.mend, *self.orders.values(), cancel, self.use),
                gap=12,
                margin=16,
            )
        )
        self.use.setDefault(True)
        self.resize(min(px(960), parent.width() - 40), min(px(590), parent.height() - 40))
        self.use.clicked.connect(self._use)
        cancel.clicked.connect(self.reject)
        self.options.changed.connect(self._read_again)
        self.picker.changed.connect(self._judge)
        self.preview.name_clicked.connect(self.picker.toggle)
        self.preview.kind_clicked.connect(self.picker.offer_kinds)

    def read(self, source: Path | bytes, reading: Reading) -> None:
        """Shows the table, or why it cannot be read. Raises Cancelled."""
        parent = self if self.isVisible() else self.parentWidget() or self
        try:
            loaded = load(parent, source, reading, self._need)
        except Problem as problem:
            self.loaded, self._source, self._reading = None, source, reading
            self._sheets = problem.sheets if isinstance(problem, SheetProblem) else ()
            self._show_failure(source_name(source), problem)
            return
        if self.loaded and _outline(self.loaded.table) == _outline(loaded.table):
            loaded.choices[self._need] = self.picker.choice
        self.show_loaded(loaded)

    def show_loaded(self, loaded: Loaded) -> None:
        self.loaded, self._source, self._reading = loaded, loaded.source, loaded.reading
        table = loaded.table
        self._sheets = table.sheets
        self._show_frame(table.name)
        self.shape.setText(
            tr("Rows: {rows:,} · Columns: {columns:,}", rows=len(table), columns=len(table.columns))
        )
        self._judged = Choice(())
        self.preview.show_table(table)
        self.picker.show_table(table, loaded.choice_for(self._need))
        if self.use.isEnabled() and not self.isVisible():
            self.use.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Return in a text box reads the file again, and must not also close the dialog."""
        if event.key() == Qt.Key.Key_Escape or not isinstance(self.focusWidget(), QLineEdit):
            super().keyPressEvent(event)

    def _show_frame(self, name: str) -> None:
        self.heading.setText(name)
        self.options.setVisible(self._source is not None)
        self._show_options()
        self._body.setVisible(bool(self.loaded))
        self.failure.setVisible(not self.loaded)

    def _show_options(self) -> None:
        table, is_pasted = self.loaded.table if self.loaded else None, type(self._source) is bytes
        self.options.show_reading(self._reading, table, self._sheets, is_pasted)

    def _show_failure(self, name: str, problem: Problem) -> None:
        self._show_frame(name)
        self.failure.setText(tr(problem.message))
        for each in (self.shape, self.summary, self.complaint):
            each.clear()
        self._show_notes([])
        for remedy in (self.mend, *self.orders.values()):
            remedy.hide()
        self.use.setEnabled(False)

    def _read_again(self, reading: Reading) -> None:
        assert self._source is not None
        try:
            self.read(self._source, reading)
        except Cancelled:
            self._show_options()

    def _judge(self) -> None:
        assert self.loaded
        table, choice, usable = self.loaded.table, self.picker.choice, None
        if len(table) > _MANY_ROWS and not self._has_converted(table, choice):
            return
        self._judged = choice
        try:
            usable = usable_rows(table, choice, self._need)
        except Problem as problem:
            self.complaint.setText(tr(problem.message))
        else:
            self.summary.setText(_rows_used(table, choice, self._need, int(usable.sum())))
        fits = usable is not None
        self.summary.setVisible(fits)
        self.complaint.setVisible(not fits)
        self.use.setEnabled(fits)
        can_mend = not fits and self._source is not None
        self.mend.setVisible(
            can_mend and 0 < len(stray_words(table, choice, self._need)) <= _MOST_WORDS_TO_MEND
        )
        self._ask_for_order()
        self.preview.show_choice(choice, usable)
        self._show_notes([*column_notes(table, choice, self._need), *table.notes])

    def _has_converted(self, table: Table, choice: Choice) -> bool:
        """A long column of dates takes a while. Cancelling that takes the choice back."""
        try:
            wait_for(
                self, tr("Reading the table…"), lambda _: with_kinds(table, choice, self._need)
            )
        except Cancelled:
            self.picker.show_table(table, self._judged)
            return False
        return True

    def _undecided(self) -> tuple[int, Message] | None:
        """The first input whose dates could have the day or the month first, and that doubt."""
        assert self.loaded
        typed = with_kinds(self.loaded.table, self.picker.choice, self._need).columns
        doubts = ((at, c.doubt) for at, c in enumerate(typed) if c.doubt and is_ambiguous_date(c))
        return next(doubts, None)

    def _ask_for_order(self) -> None:
        """In place of the engine's message, which names the words that a script would give."""
        undecided = self._undecided()
        for each in self.orders.values():
            each.setVisible(undecided is not None)
        if undecided:
            at, doubt = undecided
            self.picker.mark(at)
            question = phrase("In “{name}”, does “{cell}” have the day or the month first?")
            self.complaint.setText(tr(question, **doubt.values))

    def _settle_order(self, key: str) -> None:
        if undecided := self._undecided():
            self.picker.set_kind(undecided[0], key)

    def _show_notes(self, notes: list[Message]) -> None:
        """All of them: beyond a few lines, they scroll."""
        self.notes.setText("\n".join(map(tr, notes)))
        self._notes_area.setVisible(bool(notes))
        most = _NOTE_LINES * self.notes.fontMetrics().lineSpacing()
        height = self.notes.heightForWidth(self.width() - px(60))
        self._notes_area.setFixedHeight(min(max(height, 0), most))

    def _mend(self) -> None:
        assert self.loaded
        words = stray_words(self.loaded.table, self.picker.choice, self._need)
        self._read_again(replace(self._reading, missing=(*self._reading.missing, *words)))

    def _use(self) -> None:
        assert self.loaded
        table, choice, need = self.loaded.table, self.picker.choice, self._need
        with reporting(self):
            data = wait_for(
                self, tr("Reading the table…"), lambda _: dataset_from(table, choice, need)
            )
            self.loaded.remember(need, choice)
            self.accept()
            self.chosen.emit(self.loaded, data)


def _outline(table: Table) -> list[tuple[str, bool]]:
    return [(column.name, column.is_text) for column in table.columns]


def _rows_used(table: Table, choice: Choice, need: Target, used: int) -> str:
    if used == len(table):
        return tr("Every row is used: {count:,}.", count=used)
    gaps = sorted(gaps_by_column(table, choice, need).items(), key=lambda item: -item[1])
    listed = [f"{name} ({count:,})" for name, count in gaps[:_LISTED]] + ["…"] * (
        len(gaps) > _LISTED
    )
    if not used:
        return tr(
            "No row is complete, so you will be offered to fill the gaps: {columns}",
            columns=", ".join(listed),
        )
    return tr(
        "Rows used: {used:,} of {count:,}. Skipped: {skipped:,}, with values missing: {columns}",
        used=used,
        count=len(table),
        skipped=len(table) - used,
        columns=", ".join(listed),
    )
