"""The editor's page for a step's goal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLineEdit, QPlainTextEdit, QWidget

from engine.lessons.draft import Kind, StepDraft
from engine.lessons.lesson import in_language
from engine.lessons.names import figure_name, offered_figures
from engine.lessons.playing import figure
from playground.language import language
from playground.lessons.teaching.step_page import form_of
from playground.lessons.wording import said
from playground.text import number, tr
from playground.theme import px
from playground.widgets.basics import Dropdown, button, column, holder, label, row
from playground.widgets.dialogs import reporting
from playground.widgets.waiting import wait_for

_RISING = "test_accuracy", "train_accuracy", "test_r2", "train_r2"  # nobody asks for a higher loss


class GoalPage(QWidget):
    """Each edit goes straight into the draft."""

    edited = Signal()

    def __init__(self, draft: StepDraft, record: Callable[[], None]) -> None:
        super().__init__()
        self._draft, step, goal = draft, draft.step, draft.goal
        kinds: dict[Kind, str] = {
            "none": tr("None: a step to look at"),
            "at_least": tr("Bring a figure up to a value"),
            "at_most": tr("Bring a figure down to a value"),
            "number": tr("Type a number"),
            "choices": tr("Choose an answer"),
        }
        if goal.kind == "written":
            kinds["written"] = tr("The conditions written in the file")
        self.kind, self.figure = Dropdown(tr("Goal")), Dropdown(tr("Figure"))
        self.kind.show_options(kinds, goal.kind)
        self.kind.chosen.connect(self._kind_chosen)
        self.figure.chosen.connect(partial(self._goal_edited, "figure"))
        self.value, self.tolerance = QLineEdit(goal.value), QLineEdit(goal.tolerance)
        self.tolerance.setToolTip(tr("How far an answer may be off: a number, or a share as 1%."))
        self.value.textEdited.connect(partial(self._goal_edited, "value"))
        self.tolerance.textEdited.connect(partial(self._goal_edited, "tolerance"))
        self.choices = QPlainTextEdit(goal.choices, tabChangesFocus=True)
        self.choices.setPlaceholderText(
            tr("One choice a line, with * before the right one. After a wrong one, // and why.")
        )
        self.choices.setToolTip(self.choices.placeholderText())
        self.slips = QPlainTextEdit(goal.slips, tabChangesFocus=True)
        self.slips.setPlaceholderText(tr("One a line, as in: 0.25 // That is the share it misses."))
        for name, box in (("choices", self.choices), ("slips", self.slips)):
            box.setFixedHeight(px(76))
            box.textChanged.connect(partial(self._lines_edited, name, box))
        self.answer_first = QCheckBox(tr("Hold the run still until it is answered"))
        self.answer_first.setChecked(step.answer_first)
        self.answer_first.toggled.connect(partial(self._step_edited, "answer_first"))
        self.worth = QDoubleSpinBox(decimals=2, maximum=1_000_000)
        self.worth.setValue(step.worth)
        self.worth.valueChanged.connect(partial(self._step_edited, "worth"))
        self.hint, self.explanation = (
            QLineEdit(in_language(text, language())) for text in (step.hint, step.explanation)
        )
        self.hint.textEdited.connect(partial(self._step_edited, "hint"))
        self.explanation.textEdited.connect(partial(self._step_edited, "explanation"))
        self.record, self.note = button(tr("Record the solution"), record), label("", "note", True)
        self._solution = holder(row(self.record, (self.note, 1)))
        self._form = form_of(
            {
                tr("Goal"): self.kind,
                tr("Solution"): self._solution,
                tr("Figure"): self.figure,
                tr("Value"): self.value,
                tr("Tolerance"): self.tolerance,
                tr("Choices"): self.choices,
                tr("Common mistakes"): self.slips,
                tr("Answer first"): self.answer_first,
                tr("Points to earn"): self.worth,
                tr("Hint"): self.hint,
                tr("Explanation"): self.explanation,
            }
        )
        self.setLayout(column(self._form, None))
        self._list_figures()
        self._show_fields()

    def _list_figures(self) -> None:
        draft, goal = self._draft, self._draft.goal
        if not (goal.reaches or goal.kind == "number"):
            return
        with reporting(self):
            report = wait_for(self, tr("Working out the figures…"), lambda _: draft.report())
            names = {} if goal.reaches else {"": tr("None: I type the answer")}
            for path in (*offered_figures(report), *filter(None, [goal.figure])):
                value = figure(report, path)
                shown = f"  ({number(value)})" if isinstance(value, int | float) else ""
                names[path] = said(figure_name(path, report)) + shown
            if goal.figure not in names:
                rising = [each for each in _RISING if each in names and goal.kind == "at_least"]
                draft.goal = replace(goal, figure=next(iter(rising or names), ""))
            self.figure.show_options(names, draft.goal.figure)

    def _show_fields(self) -> None:
        goal = self._draft.goal
        asks_number, has_goal = goal.kind == "number", goal.kind != "none"
        for field, shown in (
            (self.figure, goal.reaches or asks_number),
            (self.value, goal.reaches or (asks_number and not goal.figure)),
            (self.tolerance, asks_number),
            (self.slips, asks_number),
            (self.choices, goal.kind == "choices"),
            (self.answer_first, asks_number or goal.kind == "choices"),
            *(
                (each, has_goal)
                for each in (self._solution, self.worth, self.hint, self.explanation)
            ),
        ):
            self._form.setRowVisible(field, shown)
        if self._draft.step.solution:
            self.note.setText(tr("Recorded. The figures below are those at its end."))
        elif goal.reaches:
            self.note.setText(tr("Solve the step in the main window, and then press this."))
        else:
            self.note.setText(tr("Optional: what happens next, such as one more update."))

    def _kind_chosen(self, kind: Kind) -> None:
        self._draft.goal = replace(self._draft.goal, kind=kind)
        self._list_figures()
        self._show_fields()
        self.edited.emit()

    def _goal_edited(self, name: str, text: str) -> None:
        self._draft.goal = replace(self._draft.goal, **{name: text})  # type: ignore[arg-type]
        self._show_fields()
        self.edited.emit()

    def _lines_edited(self, name: str, box: QPlainTextEdit) -> None:
        self._goal_edited(name, box.toPlainText())

    def _step_edited(self, name: str, value: object) -> None:
        self._draft.change(**{name: value})
        self.edited.emit()
