"""The editor's page for how little a step shows."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.lessons.draft import StepDraft
from engine.lessons.lesson import Bar, Focus, Mark
from engine.words import phrase
from playground.lessons.teaching.step_page import TickList, form_of
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import column, holder
from playground.widgets.meanings import MEANINGS

_MARKS: dict[Mark, str] = {
    "prediction": phrase("Prediction"),
    "held_out": phrase("Held-out points"),
    "mistakes": phrase("Mistakes"),
    "model": phrase("The model's own marks"),
    "losses": phrase("Loss curves"),
    "gradient": phrase("Gradient"),
}
_BARS: dict[Bar, str] = {
    "transport": phrase("Play and Step"),
    "tools": phrase("Tools"),
    "status": phrase("Status line"),
}


class FocusPage(QWidget):
    """Each edit goes straight into the draft."""

    edited = Signal()

    def __init__(self, draft: StepDraft) -> None:
        super().__init__()
        self._draft, step = draft, draft.step
        only = step.only or Focus()
        self.narrows = QCheckBox(tr("Show only the step's controls, and what is ticked here"))
        self.narrows.setChecked(step.only is not None)
        self.narrows.clicked.connect(self._ticked)
        readouts = {name.removesuffix(" {n}"): tr(name, n="n") for name in MEANINGS}
        self.panels = TickList({title: tr(title) for title in step.panels}, step.panels)
        self.readouts = TickList({name: name for name in only.readouts} | readouts, only.readouts)
        self.marks = TickList({key: tr(name) for key, name in _MARKS.items()}, only.marks)
        self.bars = TickList({key: tr(name) for key, name in _BARS.items()}, only.bars)
        lists = {
            tr("Panels"): self.panels,
            tr("Marks on plots"): self.marks,
            tr("Bars"): self.bars,
            tr("Readouts"): self.readouts,
        }
        for each in lists.values():
            each.itemChanged.connect(self._ticked)
        for each, height in ((self.panels, 32), (self.marks, 56), (self.bars, 32)):
            each.setFixedHeight(px(height))
        form = form_of({**lists})
        form.setRowVisible(self.panels, bool(step.panels))
        self._lists = holder(form)
        self._lists.setEnabled(step.only is not None)
        self.setLayout(column(self.narrows, (self._lists, 1)))

    def _ticked(self) -> None:
        only = {name: getattr(self, name).ticked for name in Focus.model_fields}
        self._lists.setEnabled(narrows := self.narrows.isChecked())
        self._draft.change(only=Focus(**only) if narrows else None, panels=self.panels.ticked)
        self.edited.emit()
