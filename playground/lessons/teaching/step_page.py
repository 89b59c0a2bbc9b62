"""The editor's page for what a step says, shows and locks."""

from collections.abc import Collection, Mapping
from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from engine.lessons.draft import StepDraft
from engine.lessons.lesson import Lock, in_language
from engine.settings import Effect, controls
from engine.steppers.stepper import State
from playground.language import language
from playground.text import tr
from playground.widgets.basics import label, row

_KEY = Qt.ItemDataRole.UserRole


class TickList(QListWidget):
    def __init__(self, names: Mapping[str, str], ticked: Collection[str]) -> None:
        super().__init__()
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        for key, name in names.items():
            item = QListWidgetItem(name, self)
            item.setData(_KEY, key)
            item.setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)

    @property
    def ticked(self) -> list[str]:
        items = map(self.item, range(self.count()))
        return [item.data(_KEY) for item in items if item.checkState() == Qt.CheckState.Checked]


def form_of(fields: dict[str, QWidget]) -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    for name, field in fields.items():
        field.setAccessibleName(name)
        form.addRow(label(name), field)
    return form


def _offered_controls(state: State, chosen: list[str]) -> dict[str, str]:
    offered = {"data": tr("Datasets")}
    for key, control in controls(state.settings).items():
        applies = state.settings.applies(key, state.data)
        if key in chosen or (applies and (control.section or control.effect is Effect.RESTART)):
            offered[key] = tr(control.label)
    return offered


class StepPage(QWidget):
    """Each edit goes straight into the draft. An edited text loses its other language."""

    edited = Signal()

    def __init__(self, draft: StepDraft, state: State) -> None:
        super().__init__()
        self._draft, step = draft, draft.step
        self.heading = QLineEdit(in_language(step.heading, language()))
        self.heading.textEdited.connect(self._heading_edited)
        self.text = QPlainTextEdit(in_language(step.text, language()), tabChangesFocus=True)
        self.text.textChanged.connect(self._text_edited)
        self.controls = TickList(_offered_controls(state, step.controls), step.controls)
        self.controls.itemChanged.connect(self._ticked)
        names = (
            tr("Lock the other settings"),
            tr("Lock painting and the data"),
            tr("Forbid setting the model by hand"),
        )
        self.locks = dict(zip(get_args(Lock), map(QCheckBox, names), strict=True))
        self.play = QCheckBox(tr("Play when the step opens"))
        self.play.setChecked(step.play)
        for lock, box in self.locks.items():
            box.setChecked(lock in step.lock)
        for box in (*self.locks.values(), self.play):
            box.clicked.connect(self._ticked)
        form = form_of(
            {
                tr("Heading"): self.heading,
                tr("Text"): self.text,
                tr("Controls to show"): self.controls,
            }
        )
        form.addRow("", row(self.locks["settings"], self.locks["painting"], None, gap=16))
        form.addRow("", row(self.locks["model"], self.play, None, gap=16))
        self.setLayout(form)

    def _heading_edited(self, text: str) -> None:
        self._draft.change(heading=text)
        self.edited.emit()

    def _text_edited(self) -> None:
        self._draft.change(text=self.text.toPlainText(), quotes={})
        self.edited.emit()

    def _ticked(self) -> None:
        self._draft.change(
            controls=self.controls.ticked,
            lock=[lock for lock, box in self.locks.items() if box.isChecked()],
            play=self.play.isChecked(),
        )
        self.edited.emit()
