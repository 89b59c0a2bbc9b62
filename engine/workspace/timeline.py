"""A run as an edit log: where it started, and what was changed at which step."""

from bisect import bisect_right
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Self

from engine.data.dataset import Dataset
from engine.data.painting import Stroke, painted
from engine.settings import Effect, Settings
from engine.steppers.stepper import Blocked, State, Status, Stepper
from engine.words import Problem
from engine.workspace.checkpoints import Checkpoints
from engine.workspace.series import Series, next_sample


@dataclass(frozen=True, eq=False)
class Edit:
    """Live settings, a painted stroke, or new values for fields of the state."""

    step: int
    settings: Mapping[str, Any] = field(default_factory=dict)
    stroke: Stroke | None = None
    values: Mapping[str, Any] = field(default_factory=dict)


def _step(edit: Edit) -> int:
    return edit.step


def started(stepper: Stepper[Any], data: Dataset, settings: Settings) -> State:
    try:
        return stepper.start(data, settings)
    except Problem as problem:
        return Blocked(data=data, settings=settings, reason=problem.message)


class Timeline:
    """The state at a step includes the edits stamped with that step.

    `end` is the furthest step reached. View settings stand outside time: a seek keeps them.
    """

    def __init__(self, stepper: Stepper[Any], data: Dataset, settings: Settings) -> None:
        self.stepper = stepper
        self.origin = started(stepper, data, settings)
        self.edits: list[Edit] = []
        self.series = Series()
        self.checkpoints = Checkpoints()
        self.state: Any = self.origin
        self.last: State = self.origin
        self._measured: tuple[State | None, dict[str, float]] = None, {}
        self.series.record(0, self.measures)

    @property
    def step(self) -> int:
        return self.state.step

    @property
    def end(self) -> int:
        return self.last.step

    @property
    def can_advance(self) -> bool:
        return self.step < self.end or self.state.status is Status.RUNNING

    @property
    def measures(self) -> dict[str, float]:
        """The stepper's charted numbers for the current state."""
        if self._measured[0] is not self.state:
            blocked = isinstance(self.state, Blocked)
            self._measured = self.state, {} if blocked else self.stepper.measure(self.state)
        return self._measured[1]

    def advance(self, steps: int = 1) -> None:
        """Goes forward: along the recorded future if there is one, and then into new steps."""
        target = self.step + steps
        if self.step < self.end:
            self.seek(target)
        while self.step < target and self.state.status is Status.RUNNING:
            sample = next_sample(self.step)
            self.state = self.stepper.advance(self.state, min(sample, target) - self.step)
            self.last = self.state
            if self.step == sample or self.state.status is not Status.RUNNING:
                self.series.record(self.step, self.measures)
            self.checkpoints.offer(self.state)

    def seek(self, step: int) -> None:
        """Goes to any step from 0 to `end`, bit for bit as it was."""
        step = min(max(step, 0), self.end)
        known = (self.checkpoints.latest(step), self.state, self.last)
        behind = [state for state in known if state is not None and state.step <= step]
        if behind:
            state = max(reversed(behind), key=lambda state: state.step)
            done = bisect_right(self.edits, state.step, key=_step)
        else:
            state, done = self.origin, 0
        for edit in self.edits[done : bisect_right(self.edits, step, key=_step)]:
            state = self._applied(self._replayed(state, edit.step), edit)
        self.state = self.viewed(self._replayed(state, step), self.state.settings)

    def edit(
        self,
        settings: Mapping[str, Any] | None = None,
        stroke: Stroke | None = None,
        values: Mapping[str, Any] | None = None,
    ) -> None:
        """Changes the run from this step on, and drops the recorded future."""
        edit = Edit(self.step, settings or {}, stroke, values or {})
        state = self._applied(self.state, edit)
        self.state = state
        self.drop_future()
        self.edits.append(edit)

    def drop_future(self) -> None:
        del self.edits[bisect_right(self.edits, self.step, key=_step) :]
        self.last = self.state
        self.checkpoints.drop_from(self.step)
        self.checkpoints.offer(self.state)
        self.series.record(self.step, self.measures)

    def view(self, settings: Settings) -> None:
        """Takes over the view settings of `settings`."""
        self.state = self.viewed(self.state, settings)

    def fork(self) -> Self:
        """An independent timeline with the same past. It shares the states, so it is cheap."""
        twin = copy(self)
        twin.edits, twin.series = self.edits.copy(), self.series.copy()
        twin.checkpoints = self.checkpoints.copy()
        return twin

    def _applied(self, state: State, edit: Edit) -> State:
        data = painted(state.data, edit.stroke) if edit.stroke else state.data
        settings = state.settings.changed(**edit.settings) if edit.settings else state.settings
        if isinstance(state, Blocked):
            return replace(started(self.stepper, data, settings), step=state.step)
        try:
            return self.stepper.adopt(replace(state, **edit.values), data, settings)
        except Problem as problem:
            return Blocked(data=data, settings=settings, step=state.step, reason=problem.message)

    def _replayed(self, state: State, step: int) -> State:
        if state.step < step and state.status is Status.RUNNING:
            return self.stepper.advance(state, step - state.step)
        return state

    @staticmethod
    def viewed(state: State, source: Settings) -> State:
        view = source.having(Effect.VIEW)
        if view == state.settings.having(Effect.VIEW):
            return state
        return replace(state, settings=state.settings.changed(**view))
