"""A file of new rows, with the model's answer for each."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtWidgets import QWidget

from engine.data.choosing import named_column
from engine.data.table import Table
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.words import Problem
from engine.workspace.predicting import Predictions, matched, predicted, predicting
from playground.session import Session
from playground.tabs.trainer.aside import aside
from playground.tabs.trainer.new_row import NewRow, answer_text, cells_of, chance_text
from playground.tabs.trainer.view import untrained_text
from playground.tabs.trainer.working.panel import WorkingPanel
from playground.text import number, percent, tr
from playground.theme import look
from playground.widgets.basics import LiveLabel, button, column, label, row
from playground.widgets.csv_button import save_csv
from playground.widgets.live_table import Entry, LiveTable
from playground.widgets.study_bar import StudyBar

_SHOWN_COLUMNS, _WIDEST_COLUMN = 30, 220
_QUICK_PRODUCTS = 3_000_000  # with fewer, the answers follow a playing run


@lru_cache(maxsize=1)
def _carried_along(table: Table, inputs: tuple[str, ...]) -> dict[int, list[str]]:
    """Columns of numbers that the model does not read, as written: an ID such as 007 is no 7."""
    read = {named_column(table, name) for name in inputs}
    shown = enumerate(table.columns[:_SHOWN_COLUMNS])
    return {at: each.written() for at, each in shown if each.is_number and at not in read}


def _summary(found: Predictions) -> str:
    figures = found.figures
    if "new_accuracy" in figures:
        accuracy = percent(figures["new_accuracy"])
        return tr(
            "Accuracy {value} on {rows:,} new rows", value=accuracy, rows=figures["new_rows_scored"]
        )
    if figures:
        return tr(
            "MSE {mse}, R² {r2} on {rows:,} new rows",
            mse=number(figures["new_mse"]),
            r2=number(figures["new_r2"], 3),
            rows=figures["new_rows_scored"],
        )
    return tr("New rows predicted: {rows:,}", rows=len(found.rows.x))


class ManyRows(QWidget):
    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__()
        self.session = session
        self.found: Predictions | None = None
        self.summary, self.notes = LiveLabel("title"), label(role="note", wrap=True)
        self.bar = StudyBar[Predictions | None](session, self._study)
        self.export = button(tr("Export with predictions…"), self._export, role="primary")
        self.table = LiveTable("", {}, ())
        top = row((self.summary, 1), self.bar, self.export)
        self._body = column(top, self.notes, (self.table, 1), gap=4, margin=(2, 4, 0, 0))
        self.setLayout(self._body)
        self._asked: object = None
        self._shown: object = None
        self._titles: list[str] = []
        self._problem = ""

    def redraw(self, state: TrainerState, table: Table) -> None:
        cost = len(table) * (state.cost_per_row + 100 * state.data.width)
        is_job = cost > _QUICK_PRODUCTS and not self.session.is_moving
        self.bar.setVisible(is_job)
        if is_job:
            found = self.bar.follow(self._subject(state, table))
            self.found, self._problem = found, self.bar.problem
        elif cost > _QUICK_PRODUCTS:
            self.found, self._problem = None, tr("Pause the run to predict so many rows.")
        elif self._asked != (state, table):
            self._predict_at_once(state, table)
        self._asked = None if cost > _QUICK_PRODUCTS else (state, table)
        if self._shown != (shown := (self.found, self._problem, table)):
            self._shown = shown
            self._show(state, table)

    def _subject(self, state: TrainerState, table: Table) -> object:
        """Picking a row to look at changes the settings, but no answer."""
        settings = state.settings.model_copy(update={"new_row": ()})
        return self.session.timeline, self.session.timeline.edits[-1:], state.step, settings, table

    def _predict_at_once(self, state: TrainerState, table: Table) -> None:
        try:
            self.found, self._problem = predicted(state, matched(table, state.design), table), ""
        except Problem as problem:
            self.found, self._problem = None, tr(problem.message)

    def _study(self) -> Iterator[tuple[float, Predictions | None]]:
        state, file = self.session.runnable, self.session.experiment.new_rows

        def slices() -> Iterator[tuple[float, Predictions | None]]:
            assert file is not None
            _carried_along(file.table, state.data.columns)  # slow, so not left to the window
            yield from predicting(state, matched(file.table, state.design), file.table)

        return aside(slices())

    def _show(self, state: TrainerState, table: Table) -> None:
        found = self.found
        self.summary.setText(_summary(found) if found else table.name)
        remarks = [untrained_text(state), *map(tr, found.notes)] if found else [self._problem]
        self.notes.setText(" ".join(filter(None, remarks)))
        self.notes.setVisible(bool(self.notes.text()))
        self.export.setEnabled(found is not None)
        if found is None:
            self.table.show_rows(0, lambda row: ())
            return
        shown, has_chances = table.columns[:_SHOWN_COLUMNS], found.probabilities is not None
        own = [tr("Prediction"), *[tr("Probability")] * has_chances]
        self._have_columns(own, [each.name for each in shown])
        written = _carried_along(table, state.data.columns)

        def entries(at: int) -> list[Entry]:
            labels = found.rows.labels
            is_wrong = labels is not None and 0 <= labels[at] != found.labels[at]
            text = answer_text(found, at)
            answer = Entry(f"{text} ✗", look().bad) if is_wrong else Entry(text, look().accent)
            texts = (written[c][at] if c in written else e.cell(at) for c, e in enumerate(shown))
            cells = (Entry(each, look().muted) for each in texts)
            return [answer, *[Entry(chance_text(found, at))] * has_chances, *cells]

        self.table.show_rows(len(table), entries)

    def _have_columns(self, own: list[str], given: list[str]) -> None:
        if self._titles != (titles := [*(f"{title} " for title in own), *given]):
            self._titles, old = titles, self.table
            self.table = LiveTable(tr("The new rows"), dict.fromkeys(titles, 96), ())
            self.table.widen_to_titles(_WIDEST_COLUMN)
            self.table.clicked.connect(self._pick)
            self.table.activated.connect(self._pick)
            self._body.replaceWidget(old, self.table)
            old.hide()
            old.deleteLater()

    def _pick(self) -> None:
        """It becomes the new row, whose working is shown."""
        found, at = self.found, self.table.currentIndex().row()
        if found is None or found.table is None or at < 0:
            return
        data, x = found.state.data, found.rows.x[at]
        cells = list(cells_of(data, x))
        for place, name in enumerate(data.columns):
            if data.categories(place) and x[place] < 0:  # a word that has no code
                cells[place] = found.table.columns[named_column(found.table, name) or 0].cell(at)
        self.session.shared(NewRow).set(cells)
        self.session.choose_panel("lower card", WorkingPanel.title)

    def _export(self) -> None:
        if self.found:
            save_csv(self, "predictions", self.found.columns)
