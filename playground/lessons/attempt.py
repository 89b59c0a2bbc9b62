"""One pass through a lesson. It outlives the widgets, which a change of language builds anew."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from engine.lessons.lesson import Action, Lesson, Step
from engine.lessons.playing import conditions_held, experiment_at, figures, is_met, perform
from engine.lessons.rules import Rules
from engine.words import Message, phrase
from engine.workspace.experiment import Experiment
from playground.desk import Desk
from playground.lessons import progress
from playground.lessons.watching import Judge, is_quick, judging
from playground.player import Job
from playground.session import REPLAYING, Session

_CHECK_SECONDS = 0.2  # between two looks at the goal while the run plays


class Attempt:
    """`key` names the lesson in the remembered progress; without one, nothing is remembered."""

    keeps_success = True  # a goal that has been reached stays reached
    rules: Rules  # of the step, once it has been entered

    def __init__(self, desk: Desk, lesson: Lesson, key: str = "") -> None:
        self.desk, self.lesson, self.key = desk, lesson, key
        self.index = progress.next_step(key, len(lesson.steps)) if key else 0
        self.solved = self.hinted = self.missed = False
        self.was_shown = False  # solved by “Show answer”, and not by the student
        self.held: list[bool] = []  # for each condition of the goal, once it has been judged
        self.answer: float | None = None
        self._checked: tuple[object, float] = None, -1.0
        self._job: Job | None = None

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

    @property
    def was_passed(self) -> bool:
        """Whether the student has been beyond this step, and so may go on without its goal."""
        return bool(self.key) and not self.is_last and self.index < progress.steps_done(self.key)

    @property
    def roams(self) -> bool:
        """Whether the steps may be taken in any order."""
        return self.lesson.is_lecture

    @property
    def awaits_answer(self) -> bool:
        """Whether the run has to stay as it is, so that it cannot give the answer away."""
        goal = self.step.goal
        return self.step.answer_first and bool(goal and not goal.reach) and self.answer is None

    @property
    def checking(self) -> float | None:
        """The share done, while the goal is being checked on long data."""
        return self._job.progress if self._job and self._job.running else None

    def go_to(self, index: int) -> bool:
        """Goes on with what is on the screen where the step allows that. The user may cancel."""
        step = self.lesson.steps[index]
        if index == self.index + 1 and step.experiment is None and self.solved:
            experiment: Experiment | None = self.session.experiment.fork()
        else:
            experiment = self._replayed(index) if self.desk.may_end_loan() else None
        if experiment is None:
            return False
        if index > self.index and self.solved:
            self.remember()
        self.enter(index, experiment, experiment.fork())
        return True

    def enter(
        self, index: int, run: Experiment, start: Experiment, answer: float | None = None
    ) -> None:
        step = self.lesson.steps[index]
        self.stop_checking()
        self.index, self.answer, self.rules = index, answer, Rules(step, start)
        self.solved, self.hinted, self.missed = step.goal is None, False, False
        self.was_shown, self.held = False, []
        self.take_up(run)
        if step.play:
            self.session.player.play()

    def take_up(self, run: Experiment) -> None:
        """Puts this run of the present step on the screen."""
        self._checked = None, -1.0
        self.desk.borrow(run)
        self.session.forbids = self._forbids

    def jump_to(self, index: int) -> None:
        if index != self.index and index in range(len(self.lesson.steps)):
            self.go_to(index)

    def turn(self, by: int) -> None:
        self.jump_to(self.index + by)

    def remember(self) -> None:
        if self.key:
            progress.record(self.key, self.index, self.was_shown)

    def keep(self) -> Future[None] | None:
        """Begins to write the work to a file, if this kind of attempt has one."""
        return None

    def judge(self) -> Judge:
        goal = self.step.goal
        return lambda run: conditions_held(goal, figures(run)) if goal else []

    def watch(self) -> None:
        goal, session = self.step.goal, self.session
        state, now = session.state, session.player.clock()
        if self._job and not self._job.running:
            job, self._job = self._job, None
            self._tick(job.result or [])
        if goal is None or not goal.reach or state is self._checked[0]:
            return
        is_due = self._job is None and abs(now - self._checked[1]) >= _CHECK_SECONDS
        if session.player.playing and not is_due:
            return
        self.stop_checking()
        if is_quick(session.experiment):
            self._checked = None if session.in_gesture else state, now
            was_open = self.keeps_success and not self.solved
            self._tick(self.judge()(session.experiment))
            if was_open and self.solved and session.player.playing:
                session.player.pause()  # or the figure could drift back, beside its tick
        elif not session.in_gesture:
            self._checked = state, now
            self._job = session.player.start(judging(self.judge(), session.experiment.fork()))

    def stop_checking(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def give(self, answer: float) -> None:
        assert self.step.goal is not None
        self.answer = answer
        self._judge(is_met(self.step.goal, {}, answer))
        self.missed = not self.solved
        if self.solved and self.step.solution:  # the student now sees what they predicted
            self._play_solution()

    def show_solution(self) -> None:
        goal, given = self.step.goal, self.answer
        self.answer = (goal.answer or goal.number) if goal else None
        if not self._play_solution():
            self.answer = given
            return
        self.missed, self.held = False, []
        self.was_shown |= not self.solved
        self._judge(True)

    def _forbids(self, run: Experiment) -> Message | None:
        if self.awaits_answer:
            return Message("Answer first. Then you can try it out.")
        return self.rules.breach(run)

    def _play_solution(self) -> bool:
        """From the step's own start, whatever the student has tried. Undo brings that back."""
        session, solved = self.session, self._replayed(self.index, self.step.solution)
        if solved:
            self.stop_checking()
            session.edit(
                phrase("Show answer"), partial(session.experiment.take_over, solved), False
            )
        return solved is not None

    def _replayed(self, index: int, actions: Sequence[Action] = ()) -> Experiment | None:
        """A step's start and then these actions, or None if the user would not wait."""
        made: list[Experiment] = []

        def replay() -> None:
            made.append(experiment_at(self.lesson, index))
            for action in actions:
                perform(action, made[0])

        self.desk.pause()
        return made[0] if self.desk.wait(replay, REPLAYING) else None

    def _tick(self, held: list[bool]) -> None:
        """The ticks follow a drag, but the goal is judged only where the hand lets go."""
        self.held = held
        if not self.session.in_gesture:
            self._judge(bool(held) and all(held))

    def _judge(self, met: bool) -> None:
        self.solved = met or (self.solved and self.keeps_success)
        if met:
            self.remember()


class Viewing(Attempt):
    """A student's run, beside the text of its step."""

    def __init__(self, desk: Desk, lesson: Lesson, run: Experiment) -> None:
        super().__init__(desk, lesson)
        self._run = run

    @property
    def awaits_answer(self) -> bool:
        return False

    def _replayed(self, index: int, actions: Sequence[Action] = ()) -> Experiment | None:
        return self._run
