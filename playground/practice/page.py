"""One exercise: its question, a box for each answer, and then its working."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from engine.practice import KINDS, exercise
from engine.practice.exercise import Answer
from engine.words import Message, Problem
from playground.practice.mistakes import Task, record
from playground.text import number, tr
from playground.theme import px
from playground.widgets.basics import column, label, row
from playground.widgets.sheet import Sheet, Step


def _say(remark: QLabel, text: str, role: str) -> None:
    remark.setText(text)
    remark.setProperty("role", role)
    remark.style().polish(remark)


class ExercisePage(QWidget):
    """It counts as missed from the first wrong answer, or once the working is asked for.

    `retry_of` is the mistake that it stands in for, with other numbers.
    """

    judged = Signal()

    def __init__(self, task: Task, place: str = "", retry_of: Task | None = None) -> None:
        super().__init__()
        self.task, self.exercise = task, exercise(*task)
        self._filed_as = retry_of or task
        self.is_missed = self.is_over = False
        self.question = label(tr(self.exercise.question), "prose", wrap=True)
        self.boxes: list[QLineEdit] = []
        self.remarks: list[QLabel] = []
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        for line, answer in enumerate(self.exercise.answers):
            name = tr(answer.name) if isinstance(answer.name, Message) else answer.name
            self.boxes.append(box := QLineEdit())
            self.remarks.append(label(wrap=True))
            box.setAccessibleName(name)
            box.setFixedWidth(px(110))
            box.textEdited.connect(self.remarks[-1].clear)
            for place_in_line, widget in enumerate((label(name), box, self.remarks[-1])):
                grid.addWidget(widget, line, place_in_line)
        self.check, self.reveal = QPushButton(tr("Check")), QPushButton(tr("Show the working"))
        self.check.clicked.connect(self._check)
        self.reveal.clicked.connect(self._give_up)
        self.reveal.setAutoDefault(False)
        self.hint = label(tr("Three decimals, or a fraction such as 4/7."), "note")
        self.sheet = Sheet()
        self.sheet.setAccessibleName(tr("Working"))
        place = tr("With new numbers · {place}", place=place) if retry_of else place
        title = row(label(tr(KINDS[task.kind].title), "title"), None, label(place, "muted"))
        buttons = row(self.check, self.reveal, self.hint, None)
        self.setLayout(column(title, self.question, grid, buttons, self.sheet, None, gap=10))

    def _judge(self, answer: Answer, box: QLineEdit, remark: QLabel) -> bool | None:
        """None for what is no number."""
        try:
            is_right, words = answer.judge(box.text())
        except Problem as problem:
            _say(remark, tr(problem.message), "warning")
            return None
        _say(remark, f"{'✓' if is_right else '✗'} {tr(words)}", "good" if is_right else "error")
        return is_right

    def _check(self) -> None:
        verdicts = list(map(self._judge, self.exercise.answers, self.boxes, self.remarks))
        if all(verdicts):
            self._end()
            return
        open_box = next(
            box for box, is_right in zip(self.boxes, verdicts, strict=True) if not is_right
        )
        open_box.setFocus()
        open_box.selectAll()
        if False in verdicts:
            self.is_missed = True
            record(self._filed_as, is_missed=True)
            self.judged.emit()

    def _give_up(self) -> None:
        self.is_missed = True
        for answer, box, remark in zip(
            self.exercise.answers, self.boxes, self.remarks, strict=True
        ):
            text = tr("The answer is {value}.", value=number(round(answer.value, 3), 7))
            is_right = self._judge(answer, box, remark)
            if is_right is None:
                _say(remark, text, "muted")
            elif not is_right:
                _say(remark, f"✗ {text}", "error")
        self._end()

    def _end(self) -> None:
        self.is_over = True
        record(self._filed_as, self.is_missed)
        for box in self.boxes:
            box.setReadOnly(True)
        for widget in (self.check, self.reveal, self.hint):
            widget.hide()
        steps = self.exercise.working
        self.sheet.show_steps(
            [Step(tr(title), latex, tuple(lines)) for title, latex, lines in steps]
        )
        self.judged.emit()
