"""The Softmax page's editable batch."""

from functools import partial

from engine.settings import as_text
from engine.steppers.activations import batch
from engine.steppers.activations.settings import MOST_ROWS
from engine.steppers.activations.state import ActivationsState
from engine.words import Problem, phrase
from playground.panels.focus import shows
from playground.tabs.activations.page import (
    ActivationsSession,
    PagePanel,
    editable,
    in_full,
    in_words,
    without_selected,
)
from playground.text import number, tr
from playground.theme import look, px
from playground.widgets.basics import Dropdown, button, column, label, row
from playground.widgets.live_table import Entry, LiveTable
from playground.widgets.readouts import Readout, Readouts
from playground.widgets.slider import TextBox


class BatchPanel(PagePanel):
    title, page = phrase("Batch"), "softmax"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self._names = in_words(session.settings.batch_classes)
        self.table, self.readouts = self._new_table(), Readouts()
        self.classes = TextBox(tr("Classes of the batch"))
        self.classes.setToolTip(tr("A name for each column of the batch, with commas between."))
        self.classes.setFixedWidth(px(150))
        self.classes.typed.connect(self._renamed)
        self.add = button("", self._add, "table-row-plus-after", tr("Add a row"))
        self.remove = button("", self._remove, "table-row-remove", tr("Remove the selected rows"))
        for tool in (label(tr("Classes"), "muted"), self.classes, self.add, self.remove):
            self.tools.addWidget(tool)
            tool.setVisible(shows(session, "tools"))
        if shows(session, "tools"):
            self.caption.setText(tr("Double-click a probability to change it."))
        self._body = row((self.table, 1), column(self.readouts, None))
        self.setLayout(self._body)
        self._shown: object = None

    def redraw(self, state: ActivationsState) -> None:
        settings, names = state.settings, in_words(state.settings.batch_classes)
        self.classes.show_text(as_text(names))
        if self._shown == (shown := (names, settings.batch, settings.batch_truths)):
            return
        self._shown = shown
        if names != self._names:
            self._names, old = names, self.table
            self.table = self._new_table()
            self._body.replaceWidget(old, self.table)
            old.hide()
            old.deleteLater()
        judged = batch.judged(settings)
        rows = [
            [*map(editable, shares), Entry(""), *_outcome(judged, index, names)]
            for index, shares in enumerate(settings.batch)
        ]
        self.table.show_rows(len(rows), rows.__getitem__)
        for index, truth in enumerate(settings.batch_truths):
            self.truth(index).show_options(dict(enumerate(names, 1)), truth)
        self.add.setEnabled(len(rows) < MOST_ROWS)
        self.remove.setEnabled(len(rows) > 1)
        self.readouts.show_readouts(
            [
                Readout(tr("Mean loss"), in_full(judged.mean_loss)),
                Readout(tr("Accuracy"), f"{judged.right.sum()} / {len(rows)}"),
            ]
        )

    def truth(self, index: int) -> Dropdown:
        """The dropdown of a row, built on first use."""
        cell = self.table.model().index(index, len(self._names))
        if not isinstance(choice := self.table.indexWidget(cell), Dropdown):
            choice = Dropdown(tr("True class of row {row}", row=index + 1))
            choice.chosen.connect(partial(self._truth_chosen, index))
            self.table.setIndexWidget(cell, choice)
        return choice

    def _new_table(self) -> LiveTable:
        widths = {f"p({name})": 0 for name in self._names}
        widths |= {tr("True class"): 104, tr("Predicted"): 96, tr("Loss −log p"): 116}
        table = LiveTable(tr("Batch"), widths, editable=range(len(self._names)))
        table.verticalHeader().setDefaultSectionSize(px(25))
        table.edited.connect(self._typed)
        return table

    def _typed(self, index: int, place: int, text: str) -> None:
        rows: list[list[float | str]] = [list(shares) for shares in self.session.settings.batch]
        rows[index][place] = text
        self.session.change(batch=rows)

    def _truth_chosen(self, index: int, truth: int) -> None:
        truths = list(self.session.settings.batch_truths)
        truths[index] = truth
        self.session.change(batch_truths=truths)

    def _renamed(self, names: str) -> None:
        try:
            self.session.change(**batch.with_classes(self.session.settings, names))
        except Problem as problem:
            self.session.complain(problem.message)

    def _add(self) -> None:
        rows, truths = self.session.settings.batch, self.session.settings.batch_truths
        self.session.change(batch=[*rows, rows[-1]], batch_truths=[*truths, truths[-1]])

    def _remove(self) -> None:
        self.session.change(
            **without_selected(self.table, self.session.settings, "batch", "batch_truths")
        )


def _outcome(judged: batch.Batch, index: int, names: tuple[str, ...]) -> list[Entry]:
    predicted, right = judged.predicted[index], judged.right[index]
    name = tr("tie") if predicted == batch.TIED else names[predicted]
    verdict = Entry(f"{'✓' if right else '✗'} {name}", look().good if right else look().bad)
    if judged.valid[index]:
        return [verdict, Entry(in_full(judged.losses[index]))]
    complaint = tr("adds up to {total}", total=number(judged.sums[index]))
    return [verdict, Entry(complaint, look().warning)]
