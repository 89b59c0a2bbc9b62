"""One pass through a lesson. It outlives the widgets, which a change of language builds anew."""

from PySide6.QtCore import QSettings

from engine.lessons.lesson import Action, Lesson, Step
from engine.lessons.playing import experiment_at, figures, is_met, perform
from engine.words import phrase
from engine.workspace.experiment import Experiment
from playground.desk import Desk
from playground.session import Session

_CHECK_SECONDS = 0.2  # between two looks at the goal while the run plays


def steps_done(key: str) -> int:
    stored = str(QSettings().value(f"lessons/{key}", 0))
    return int(stored) if stored.isdecimal() else 0


class Sitting:
    """`key` names the lesson in the remembered progress; without one, nothing is remembered."""

    def __init__(self, desk: Desk, lesson: Lesson, key: str = "") -> None:
        self.desk, self.lesson, self.key = desk, lesson, key
        done = steps_done(key) if key else 0
        self.index = done if done < len(lesson.steps) else 0
        self.solved = self.hinted = self.missed = False
        self.answer: float | None = None
        self._checked: tuple[object, float] = None, -1.0

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def session(self) -> Session:
        assert self.desk.borrowed is not None
        return self.desk.borrowed

    @property
    def is_last(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    def go_to(self, index: int) -> None:
        """Goes on with what is on the screen where the step allows that."""
        step = self.lesson.steps[index]
        goes_on = index == self.index + 1 and step.experiment is None and self.solved
        experiment = (
            self.session.experiment.fork() if goes_on else experiment_at(self.lesson, index)
        )
        if index > self.index and self.solved:
            self.remember()
        self.index, self.answer = index, None
        self.solved, self.hinted, self.missed = step.goal is None, False, False
        self.desk.borrow(experiment)

    def remember(self) -> None:
        if self.key:
            QSettings().setValue(f"lessons/{self.key}", max(steps_done(self.key), self.index + 1))

    def watch(self) -> None:
        """A goal that has been reached stays reached."""
        goal, session = self.step.goal, self.session
        state, now = session.state, session.player.clock()
        if self.solved or goal is None or not goal.reach or state is self._checked[0]:
            return
        if not session.player.playing or abs(now - self._checked[1]) >= _CHECK_SECONDS:
            self._checked = state, now
            self._judge(is_met(goal, figures(session.experiment)))

    def give(self, answer: float) -> None:
        assert self.step.goal is not None
        self.answer = answer
        self._judge(is_met(self.step.goal, {}, answer))
        self.missed = not self.solved
        if self.solved and self.step.solution:  # the student now sees what they predicted
            self._play_solution()

    def show_solution(self) -> None:
        self._play_solution()
        if goal := self.step.goal:
            self.answer, self.missed = goal.answer or goal.number, False
        self._judge(True)

    def _play_solution(self) -> None:
        """From the step's own start, whatever the student has tried. Undo brings that back."""
        experiment, start = self.session.experiment, experiment_at(self.lesson, self.index)
        self.session.player.pause()
        self.session.edit(
            phrase("Show me"), lambda: _solve(experiment, start, self.step.solution), live=False
        )

    def _judge(self, met: bool) -> None:
        self.solved |= met
        if met:
            self.remember()


def _solve(experiment: Experiment, start: Experiment, solution: list[Action]) -> None:
    experiment.take_over(start)
    for action in solution:
        perform(action, experiment)
