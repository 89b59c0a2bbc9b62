"""The one clock: a timer that steps the run, slices studies, and asks for a redraw."""

import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.steppers.stepper import State
from engine.words import Message
from engine.workspace.experiment import Experiment
from engine.workspace.timeline import Timeline
from playground.background import in_background

FRAME_MS = 16
# Stepping gets this many times what the rest of a frame takes, so dear frames come less often
# and training keeps its share. A set speed may take more, since the user asked for that pace.
_WORK_AT_MAX, _WORK_AT_SET_SPEED = 0.75, 3.0
_LEAST_WORK, _MOST_WORK = 0.0076, 0.07  # seconds of stepping in a frame
_MOST_STEPS = 20_000  # in a frame; a step that costs nothing would otherwise count on wildly
_NOT_WORTH_STARTING = 0.001  # seconds; setting a chunk up would take much of that
_MOST_BACKLOG = 0.25  # seconds of a set speed that are made up for
_LATE, _MANY_LATE_FRAMES = 0.024, 8  # seconds from one frame to the next
_LONG_STEP = 0.05  # seconds; a longer one is taken on another thread
MANY_CELLS = 300_000  # with more, a step counts as long until one has been timed


class _Errand(NamedTuple):
    """A long step, taken from `state` on a copy of `timeline`."""

    timeline: Timeline
    state: State
    copy: Timeline
    seconds: Future[float]


def _is_same_run(before: State, after: State) -> bool:
    """Playing along a recorded future may pass an edit."""
    same_input = before.settings is after.settings and before.data is after.data
    return same_input and before.status is after.status


class Job:
    """A study that the player slices. Its generator yields (share done, result so far)."""

    def __init__(self, slices: Iterator[tuple[float, Any]]) -> None:
        self._slices = slices
        self.progress = 0.0
        self.result: Any = None
        self.running = True

    def cancel(self) -> None:
        self.running = False
        self._slices = iter(())  # the generator is closed as it is let go

    def work(self) -> None:
        self.running = False  # stays so if the slice raises
        for self.progress, self.result in self._slices:  # noqa: B020
            self.running = True
            return


class Player(QObject):
    """Frames are dropped, never queued. With nothing to do, the timer stops.

    `clock` gives the time that the run and its glides follow, and `stopwatch` times the work.
    """

    frame = Signal()
    leapt = Signal(object)  # why some steps were passed over; None once they are shown again

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(parent)
        self.clock: Callable[[], float] = self._now
        self.stopwatch: Callable[[], float] = time.perf_counter
        self.playing = False
        self.is_held = False  # a copy of the run is being edited, so a step would be lost
        self.is_strained = False  # frames have come late since Play, so views should drop detail
        self._late_frames = 0
        self.frames = 0  # so far
        self.routine_step: int | None = None  # during a frame that brings only further steps
        self._experiment = experiment
        self._jobs: list[Job] = []
        self._resting = self._dirty = self._ran_out = False
        self._target: int | None = None
        self._owed = self._last_tick = self._animate_until = self._skipped = 0.0
        self._worked_until = self._between = 0.0  # when work last ended; the usual wait for more
        self._chunk = 1
        self._step_seconds: float | None = None
        self._errand: _Errand | None = None
        self._excuse: Message | None = None
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def is_idle(self) -> bool:
        return self._resting or not (self.playing or self._dirty or self._jobs)

    @property
    def has_long_steps(self) -> bool:
        if self._step_seconds is None:
            return self._experiment.data.cells > MANY_CELLS
        return self._step_seconds > _LONG_STEP

    def play(self, steps: int | None = None) -> None:
        """At the set speed, or `steps` steps as fast as possible."""
        self._target = None if steps is None else self._experiment.timeline.step + steps
        self.playing, self._owed, self._last_tick, self._chunk = True, 1.0, self.clock(), 1
        self._excuse, self.is_strained, self._late_frames = None, False, 0
        self.wake()

    def pause(self) -> None:
        self.playing = self._ran_out = False
        self._dirty = True  # also from within a frame, which has drawn the run as playing
        self.wake()

    def edited(self, live: bool) -> None:
        """A run that stopped by itself goes on after a live edit."""
        self._chunk = 1  # a step may now cost far more
        if not self.has_long_steps:
            self._step_seconds = None
        if live and self._ran_out and self._experiment.timeline.can_advance:
            self.play()
        self._ran_out &= live
        self.wake()

    def start(self, slices: Iterator[tuple[float, Any]]) -> Job:
        """Each slice should take a few milliseconds at most."""
        self._jobs.append(job := Job(slices))
        self.wake()
        return job

    def animate(self, seconds: float) -> None:
        """Keeps frames coming for a while, for a view that glides."""
        self._animate_until = max(self._animate_until, self.clock() + seconds)
        self.wake()

    def settle(self) -> None:
        """Draws the present state as it looks once every glide has ended."""
        self.frame.emit()
        self._skipped += max(0.0, self._animate_until - self.clock())
        self.frame.emit()

    def rest(self, resting: bool) -> None:
        """A hidden tab does nothing, and goes on where it was when it is shown again."""
        self._resting, self._last_tick = resting, self.clock()
        self.wake()

    def wake(self) -> None:
        """Asks for a frame: at once if idle, else with the next tick."""
        self._dirty |= self.routine_step is None  # as when a chart's axis grows: more will come
        if not self._timer.isActive():
            self._worked_until = self.stopwatch()
            self._timer.start(0)

    def tick(self) -> None:
        if self.is_idle:
            self._timer.stop()
            return
        if self._timer.interval() != FRAME_MS:
            self._timer.start(FRAME_MS)
        self.frames += 1
        now = self.clock()
        elapsed, self._last_tick = now - self._last_tick, now
        is_asked_for, self._dirty = self._dirty or bool(self._jobs), now < self._animate_until
        self._late_frames = max(0, self._late_frames + (1 if elapsed > _LATE else -1))
        self.is_strained |= self._late_frames >= _MANY_LATE_FRAMES
        began = self.stopwatch()
        self._between += (min(began - self._worked_until, 0.1) - self._between) / 4
        before = self._experiment.state
        try:
            if self.playing and not self.is_held:
                self._step(elapsed, began)
            self._work(began + self._budget(_WORK_AT_MAX))
            self._worked_until = self.stopwatch()
            if not is_asked_for and self.playing and _is_same_run(before, self._experiment.state):
                self.routine_step = self._experiment.timeline.step
            if self.routine_step is None or not (self._errand or self.is_held):
                self.frame.emit()
        except Exception:
            self.playing = self._dirty = False  # or it would be raised again on every tick
            raise
        finally:
            self.routine_step = None

    def _now(self) -> float:
        return time.perf_counter() + self._skipped

    def _budget(self, share: float) -> float:
        return min(max(share * self._between, _LEAST_WORK), _MOST_WORK)

    def _step(self, elapsed: float, began: float) -> None:
        before, speed = self._experiment.timeline.step, self._experiment.settings.speed
        share = _WORK_AT_MAX
        if self._target is not None:
            due = self._target - before
        elif speed == "max":
            due = _MOST_STEPS
        else:
            self._owed = min(self._owed + speed * elapsed, speed * _MOST_BACKLOG + 1)
            due, share = int(self._owed), _WORK_AT_SET_SPEED
        self._step_to(before + due, began + self._budget(share) / (2 if self._jobs else 1))
        timeline = self._experiment.timeline
        self._owed = max(0.0, self._owed - (timeline.step - before))
        if self._target is not None and timeline.step >= self._target:
            self.playing = False
        elif not timeline.can_advance:
            self.playing, self._ran_out = False, self._target is None

    def _step_to(self, goal: int, deadline: float) -> None:
        """As far as there is time for, in chunks whose size follows what a step costs."""
        while (timeline := self._experiment.timeline).step < goal and timeline.can_advance:
            began = self.stopwatch()
            affordable = round((deadline - began) / (self._step_seconds or math.inf))
            chunk = max(1, min(self._chunk, affordable))
            steps = min(goal - timeline.step, chunk)
            if timeline.needs_proof(timeline.step + steps):
                timeline.prove(timeline.step + steps, chunk)
                steps = chunk
            elif self._errand or (self.has_long_steps and not timeline.gap(timeline.step + 1)):
                self._step_aside(deadline)
                return
            else:
                self._advance(steps)
            now = self.stopwatch()
            self._step_seconds = each = max(now - began, 1e-6) / steps
            self._chunk = max(self._chunk, 4 * steps)  # so one lucky timing cannot run away
            if now + max(each / 2, _NOT_WORTH_STARTING) > deadline:
                return

    def _step_aside(self, deadline: float) -> None:
        """Starts a step on another thread, or looks for its end. An edit meanwhile voids it."""
        timeline = self._experiment.timeline
        if self._errand is None:
            copy = timeline.fork()
            self._errand = _Errand(
                timeline, timeline.state, copy, in_background(partial(self._timed_step, copy))
            )
        errand = self._errand
        if wait([errand.seconds], min(deadline - self.stopwatch(), _LEAST_WORK)).done:
            self._errand = None
            if errand.timeline is timeline and errand.state is timeline.state:
                self._step_seconds = errand.seconds.result()
                self._experiment.timeline = errand.copy

    def _timed_step(self, timeline: Timeline) -> float:
        began = self.stopwatch()
        timeline.advance()
        return self.stopwatch() - began

    def _advance(self, steps: int) -> None:
        timeline = self._experiment.timeline
        gap = timeline.gap(timeline.step + steps)
        timeline.advance(gap.last.step - timeline.step if gap else steps)
        if (excuse := gap.excuse if gap else None) != self._excuse:
            self._excuse = excuse
            self.leapt.emit(excuse)

    def _work(self, deadline: float) -> None:
        while jobs := [job for job in self._jobs if job.running]:
            for job in jobs:
                job.work()
            if self.stopwatch() > deadline:
                break
        self._jobs = [job for job in self._jobs if job.running]
