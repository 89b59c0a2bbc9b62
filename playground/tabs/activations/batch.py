"""The Softmax page's editable batch."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QHeaderView

from engine.settings import as_text
from engine.steppers.activations import batch
from engine.steppers.activations.settings import MOST_ROWS
from engine.words import Problem, phrase
from playground.session import Session
from playground.tabs.activations.page import PagePanel, in_full
from playground.tabs.activations.table import Cell, Table
from playground.text import number, tr
from playground.theme import look, px
from playground.widgets.basics import Dropdown, button, column, label, row
from playground.widgets.readouts import Readout, Readouts
from playground.widgets.slider import TextBox


class BatchPanel(PagePanel):
    title, page = phrase("Batch"), "softmax"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table, self.readouts = Table(tr("Batch")), Readouts()
        self.table.typed.connect(self._typed)
        self.table.horizontalHeader().setMinimumSectionSize(px(44))
        self.classes = TextBox(tr("Classes of the batch"))
        self.classes.setToolTip(tr("A name for each column of the batch, with commas between."))
        self.classes.setFixedWidth(px(150))
        self.classes.typed.connect(self._renamed)
        self.add = button("", self._add, "table-row-plus-after", tr("Add a row"))
        self.remove = button("", self._remove, "table-row-remove", tr("Remove the selected row"))
        for tool in (label(tr("Classes"), "muted"), self.classes, self.add, self.remove):
            self.tools.addWidget(tool)
        self.caption.setText(tr("Double-click a probability to change it."))
        self.setLayout(row((self.table, 1), column(self.readouts, None)))
        self._shown: object = None

    def redraw(self, state: Any) -> None:
        if self._shown is state.settings:
            return
        self._shown = settings = state.settings
        names, judged = settings.batch_classes, batch.judged(settings)
        rows = [
            [*(Cell(f"{p:.10g}", editable=True) for p in shares), *_outcome(judged, index, names)]
            for index, shares in enumerate(settings.batch)
        ]
        header = [f"p({name})" for name in names]
        own = [tr("True class"), tr("Predicted"), tr("Loss −log p")]
        self.table.show_cells([*header, *own], rows)
        self._show_truths(settings)
        for place in range(len(names) + len(own)):
            fixed, modes = place >= len(names), QHeaderView.ResizeMode
            mode = modes.Fixed if fixed else modes.Stretch
            self.table.horizontalHeader().setSectionResizeMode(place, mode)
            if fixed:
                self.table.setColumnWidth(place, px(112))
        self.classes.show_text(as_text(names))
        self.add.setEnabled(len(rows) < MOST_ROWS)
        self.remove.setEnabled(len(rows) > 1)
        self.readouts.show_readouts(
            [
                Readout(tr("Mean loss"), in_full(judged.mean_loss)),
                Readout(tr("Accuracy"), f"{judged.right.sum()} / {len(rows)}"),
            ]
        )

    def truth(self, index: int) -> Any:
        """The dropdown of a row."""
        return self.table.cellWidget(index, len(self.session.settings.batch_classes))

    def _show_truths(self, settings: Any) -> None:
        names = settings.batch_classes
        for index, truth in enumerate(settings.batch_truths):
            if self.truth(index) is None:
                for place in range(self.table.columnCount()):
                    self.table.removeCellWidget(index, place)
                choice = Dropdown(tr("True class of row {row}", row=index + 1))
                choice.chosen.connect(partial(self._truth_chosen, index))
                self.table.setCellWidget(index, len(names), choice)
            self.truth(index).show_options(dict(enumerate(names, 1)), truth)

    def _change(self, **values: Any) -> None:
        self._shown = None  # so that a refused text is put back
        self.session.change(**values)

    def _typed(self, index: int, place: int, text: str) -> None:
        rows = [list(shares) for shares in self.session.settings.batch]
        rows[index][place] = text
        self._change(batch=rows)

    def _truth_chosen(self, index: int, truth: int) -> None:
        truths = list(self.session.settings.batch_truths)
        truths[index] = truth
        self._change(batch_truths=truths)

    def _renamed(self, names: str) -> None:
        self._shown = None
        try:
            self.session.change(**batch.with_classes(self.session.settings, names))
        except Problem as problem:
            self.session.complain(problem.message)

    def _add(self) -> None:
        rows, truths = self.session.settings.batch, self.session.settings.batch_truths
        self._change(batch=[*rows, rows[-1]], batch_truths=[*truths, truths[-1]])

    def _remove(self) -> None:
        self._change(**self.table.without_chosen(self.session.settings, "batch", "batch_truths"))


def _outcome(judged: batch.Batch, index: int, names: tuple[str, ...]) -> list[Cell]:
    predicted, right = judged.predicted[index], judged.right[index]
    name = tr("tie") if predicted == batch.TIED else names[predicted]
    verdict = Cell(f"{'✓' if right else '✗'} {name}", colour=look().good if right else look().bad)
    if judged.valid[index]:
        return [Cell(""), verdict, Cell(in_full(judged.losses[index]))]
    complaint = tr("adds up to {total}", total=number(judged.sums[index]))
    return [Cell(""), verdict, Cell(complaint, colour=look().warning)]
