"""A lesson's side panel, which says at once whether an answer is right."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShortcut

from engine.lessons.draft import typed_answer
from engine.lessons.playing import is_too_rounded, reason_against
from engine.settings import as_text
from engine.words import Problem
from playground.lessons.attempt import Attempt
from playground.lessons.conditions import Checklist
from playground.lessons.guide import Guide
from playground.lessons.wording import worded
from playground.tabs.tab import Tab
from playground.text import tr
from playground.widgets.basics import button

_LAYOUT_MS = 50  # until the side panel has grown for a reply


class LessonPanel(Guide):
    def __init__(
        self, attempt: Attempt, tab: Tab, finish: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(attempt, tab, leave)
        self._finish = finish
        self._shown: object = None
        self.box.returnPressed.connect(self._check)
        self.check = button(tr("Check"), self._check)
        self.explanation = self.prose(attempt.step.explanation)
        goal = attempt.step.goal
        self.checklist = Checklist(goal.reach if goal else (), tab.session)
        self.show_me = button(tr("Show answer"), self._show_solution, role="choice")
        self.next = button(
            tr("Finish") if attempt.is_last else tr("Next"), self._next, role="primary"
        )
        enter = QShortcut(Qt.Key.Key_Return, self.next, self.next.click)
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.answer_row.addWidget(self.check)
        if self.checklist.lines:
            self.body.insertWidget(self.body.indexOf(self.verdict), self.checklist)
        self.body.addWidget(self.explanation)
        self.footer.addWidget(self.show_me)
        self.footer.addStretch(1)
        self.footer.addWidget(self.next)
        self.check.setVisible(not self.box.isHidden())
        if attempt.awaits_answer and not self.box.isHidden():
            QTimer.singleShot(0, self.box, self.box.setFocus)  # after the new tab has taken it

    def show_state(self) -> None:
        attempt, step = self.attempt, self.attempt.step
        held = attempt.held or [attempt.solved] * len(self.checklist.lines)
        self.checklist.show_held(held)
        self.checklist.show_values()
        is_left = attempt.solved and not all(held)
        checking = None if attempt.solved else attempt.checking
        shown = attempt.solved, attempt.missed, attempt.answer, checking, attempt.hinted, is_left
        if shown == self._shown:
            return
        self._shown = shown
        if attempt.answer is not None and (attempt.was_shown or not self.box.text()):
            self.box.setText(as_text(attempt.answer))
        if attempt.was_shown:
            self.say(tr("Shown, not solved. Come back later to try it yourself."), "warning")
        elif is_left:
            self.say(tr("You reached the goal earlier, so you may go on."))
        elif step.goal and attempt.solved:
            self.say(tr("✓ Goal reached.") if step.goal.reach else tr("✓ That is right."), "good")
        elif checking is not None:
            self.say(tr("Checking the goal… {share:.0%}", share=checking))
        else:
            self.say(self._objection() if attempt.missed else "", "warning")
        self.explanation.setVisible(attempt.solved and bool(step.explanation))
        is_played = step.goal is not None and not step.goal.reach  # by the right answer
        self.show_me.setVisible(not attempt.solved or (bool(step.solution) and not is_played))
        self.next.setEnabled(attempt.solved or attempt.was_passed)
        is_dragging = attempt.session.in_gesture  # scrolling would move the slider under the hand
        if step.goal and (attempt.solved or attempt.missed) and not is_dragging:
            QTimer.singleShot(_LAYOUT_MS, self, self._bring_reply_into_view)

    def give(self, answer: float) -> None:
        if not self.attempt.solved:
            self.attempt.give(answer)
        self._shown = None
        self.refresh()

    def _bring_reply_into_view(self) -> None:
        for each in (self.explanation, self.verdict):
            if each.isVisible():
                self._tab.sidebar.ensureWidgetVisible(each, 0, 8)

    def _objection(self) -> str:
        step, answer = self.attempt.step, self.attempt.answer
        assert step.goal is not None and answer is not None
        if reason := worded(reason_against(step.goal, answer)):
            return f"✗ {reason}"
        if is_too_rounded(step.goal, answer):
            return tr("Close. Work it out to more decimals.")
        if step.hint and not self.attempt.hinted:
            return tr("Not quite. Try again, or take the hint.")
        return tr("Not quite. Try again.")

    def _check(self) -> None:
        try:
            self.give(typed_answer(self.box.text()))
        except Problem as problem:
            self.say(tr(problem.message), "warning")

    def _show_solution(self) -> None:
        self.attempt.show_solution()
        self.refresh()

    def _next(self) -> None:
        if self.attempt.is_last:
            self.attempt.remember()
            self._finish()
        else:
            self.attempt.turn(1)
