"""What the side panels of a lesson and of a homework share: the text, the question, the way on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QProgressBar, QPushButton, QSizePolicy, QWidget

from engine.lessons.lesson import Text
from playground.lessons.attempt import Attempt
from playground.lessons.pointer import Pointer
from playground.lessons.prose import Prose
from playground.lessons.staging import arrange, narrow, show_locks
from playground.lessons.wording import step_name, worded
from playground.panels.focus import shows
from playground.tabs.tab import Tab
from playground.text import tr
from playground.widgets.basics import Dropdown, Part, button, column, label, row

_MOST_CATCHING_UP = 10_000  # steps


class _Choice(QPushButton):
    """A button whose text wraps."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setProperty("role", "answer")
        self.setLayout(row(label(text, wrap=True), margin=(9, 5, 9, 5)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)


class Guide(QWidget):
    """Built for one step, on the tab that shows the lesson's session.

    A subclass adds to `answer_row`, `body` and `footer`, and writes `give` and `show_state`.
    """

    asked = Signal(object)  # a Term whose link was followed

    def __init__(self, attempt: Attempt, tab: Tab, leave: Callable[[], None]) -> None:
        super().__init__()
        self.attempt, self._tab = attempt, tab
        self._seen: object = None  # the settings
        self.setObjectName("lesson")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        step, goal = attempt.step, attempt.step.goal
        self.leave = button(
            "", leave, "close", tr("Leave the lesson, and go back to your own work")
        )
        title = row((label(worded(attempt.lesson.title), "title", wrap=True), 1), self.leave)
        self.text = self.prose(step.text)
        self.choices = [_Choice(worded(each)) for each in (goal.choices if goal else ())]
        for answer, choice in enumerate(self.choices, 1):
            choice.clicked.connect(partial(self.give, answer))
        self.box = QLineEdit(placeholderText=tr("Your answer"))
        self.box.setAccessibleName(tr("Your answer"))
        self.answer_row = row((self.box, 1))
        self.hint_text = self.prose(step.hint, "muted")
        self.verdict = label(wrap=True)
        self.hint = button(tr("Hint"), self._show_hint, role="choice")
        self.back = button("", self._back, "chevron-left", tr("The step before"))
        asked: list[Part] = [
            self.text,
            *self.choices,
            self.answer_row,
            self.verdict,
            self.hint_text,
        ]
        self.body = column(title, *self._place(), *asked, gap=7, margin=12)
        self.setLayout(self.body)
        self.footer = row(self.back, self.hint, gap=2, margin=(8, 6, 10, 6))
        self.pointer = Pointer(tab)
        tab.show_guide(self, self.footer, step.controls)
        arrange(tab, step)
        narrow(tab, step)
        self.box.setVisible(goal is not None and goal.asks_number)
        self.back.setVisible(attempt.index > 0)
        tab.redrawn.connect(self.refresh)
        tab.form.installEventFilter(self)
        tab.sidebar.verticalScrollBar().valueChanged.connect(tab.session.player.wake)

    def prose(self, text: Text, role: str = "prose") -> Prose:
        made = Prose(worded(text), role)
        made.asked.connect(self.asked)
        return made

    def give(self, answer: float) -> None:
        raise NotImplementedError

    def show_state(self) -> None:
        raise NotImplementedError

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._tab.session.player.wake()  # the pointer has to follow
        return False

    def refresh(self) -> None:
        attempt, step = self.attempt, self.attempt.step
        if attempt.desk.borrowed is not self._tab.session:
            return
        attempt.watch()
        self._catch_up()
        show_locks(self._tab, attempt.rules)
        can_run = shows(self._tab.session, "transport") and not attempt.awaits_answer
        self._tab.transport.setEnabled(can_run)
        self.pointer.point_at("" if attempt.solved and step.goal else step.point_at)
        for answer, choice in enumerate(self.choices, 1):
            choice.setChecked(answer == attempt.answer)
        self.hint_text.setVisible(attempt.hinted and not attempt.solved)
        self.hint.setVisible(bool(step.hint) and not attempt.solved)
        self.show_state()

    def say(self, text: str, role: str = "muted") -> None:
        self.verdict.setText(text)
        if role != self.verdict.property("role"):
            self.verdict.setProperty("role", role)
            self.verdict.style().polish(self.verdict)
        self.verdict.setVisible(bool(text))

    def _catch_up(self) -> None:
        """An edit may start a finished run again, and a step without Play would strand it there."""
        session, goal = self._tab.session, self.attempt.step.goal
        if session.settings is self._seen or session.is_moving or shows(session, "transport"):
            return
        self._seen = session.settings
        was_finished = not self.attempt.rules.start.timeline.can_advance
        if goal and goal.reach and was_finished and session.timeline.can_advance:
            session.player.play(_MOST_CATCHING_UP)

    def _place(self) -> list[Part]:
        """Where the steps may be taken in any order, a list of them."""
        attempt, steps = self.attempt, self.attempt.lesson.steps
        if len(steps) > 1 and attempt.roams:
            self.jump = Dropdown(tr("Go to a step"))
            names = {index: step_name(index, step) for index, step in enumerate(steps)}
            self.jump.show_options(names, attempt.index)
            self.jump.chosen.connect(attempt.jump_to)
            return [self.jump]
        parts: list[Part] = []
        if len(steps) > 1:
            progress = QProgressBar(maximum=len(steps), value=attempt.index + 1, textVisible=False)
            place = tr("Step {step} of {count}", step=attempt.index + 1, count=len(steps))
            parts.append(row((progress, 1), label(place, "note")))
        if attempt.step.heading:
            parts.append(label(worded(attempt.step.heading), "title", wrap=True))
        return parts

    def _show_hint(self) -> None:
        self.attempt.hinted = True
        self.refresh()

    def _back(self) -> None:
        self.attempt.turn(-1)
