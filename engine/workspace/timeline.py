"""A run as an edit log: where it started, and what was changed at which step."""

from bisect import bisect_right
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Self

from engine.data.dataset import Dataset
from engine.data.gaps import require_complete_rows
from engine.data.painting import Stroke, painted
from engine.progress import tell
from engine.settings import Effect, Settings
from engine.steppers.parts import with_fills
from engine.steppers.stepper import Blocked, State, Status, Stepper
from engine.words import Problem
from engine.workspace.checkpoints import Checkpoints
from engine.workspace.series import Series, next_sample
from engine.workspace.stretches import Stretch, is_same_state


@dataclass(frozen=True, eq=False)
class Edit:
    """Live settings, a painted stroke, or new values for fields of the state."""

    step: int
    settings: Mapping[str, Any] = field(default_factory=dict)
    stroke: Stroke | None = None
    values: Mapping[str, Any] = field(default_factory=dict)


def _step(moment: Edit | State) -> int:
    return moment.step


def started(stepper: Stepper[State], data: Dataset, settings: Settings) -> State:
    try:
        require_complete_rows(data)
        return stepper.start(data, settings)
    except Problem as problem:
        return Blocked(data=data, settings=settings, reason=problem.message)


class Timeline:
    """The state at a step includes the edits stamped with that step.

    `end` is the furthest step reached. View settings stand outside time: a seek keeps them.
    `stored` are the states that a file gave. No step that contradicts them is ever shown.
    """

    def __init__(self, stepper: Stepper[State], data: Dataset, settings: Settings) -> None:
        self.stepper = stepper
        self.origin = started(stepper, data, settings)
        self.edits: list[Edit] = []
        self.series = Series()
        self.checkpoints = Checkpoints()
        self.stored: list[State] = []
        self._stretches: dict[int, Stretch] = {}  # by their first step; forks share them
        self.state = self.origin
        self.last = self.origin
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
            tell(1 - (target - self.step) / steps)
            sample = next_sample(self.step)
            self.state = self.stepper.advance(self.state, min(sample, target) - self.step)
            self.last = self.state
            if self.step == sample or self.state.status is not Status.RUNNING:
                self.series.record(self.step, self.measures)
            self.checkpoints.offer(self.state)

    def seek(self, step: int) -> None:
        """Goes to a step from 0 to `end`, as it was. Raises Problem if that lies in a `gap`."""
        step = min(max(step, 0), self.end)
        if gap := self.gap(step):
            raise Problem(gap.excuse.template, **gap.excuse.values)
        known = (self._stored_before(step), self.checkpoints.latest(step), self.state, self.last)
        behind = [state for state in known if state is not None and state.step <= step]
        state = max(reversed(behind), key=_step) if behind else self._at_step_0()
        self.state = self.viewed(self._followed(state, step), self.state.settings)

    def resume(self, stored: list[State]) -> None:
        """Takes a file's states as the truth about this run. Of two at one step, the later."""
        by_step = {state.step: state for state in stored}
        if 0 not in by_step:
            by_step[0] = self._at_step_0()
        self.stored = sorted(by_step.values(), key=_step)
        self._stretches = {a.step: Stretch(a, b, a) for a, b in pairwise(self.stored)}

    def gap(self, step: int) -> Stretch | None:
        """The stretch around this step, if its replay misses the stored state at its end."""
        stretch = self._stretch_around(step)
        while stretch and stretch.arrives is None:
            done, length = (s.step - stretch.first.step for s in (stretch.reached, stretch.last))
            tell(done / length)
            self.prove(step, min(done + 1, length // 20 + 1))
        return stretch if stretch and not stretch.arrives else None

    def needs_proof(self, step: int) -> bool:
        """Whether `gap`, and so a seek, would first have to replay a stretch."""
        stretch = self._stretch_around(step)
        return stretch is not None and stretch.arrives is None

    def prove(self, step: int, steps: int) -> None:
        """Takes some steps of that replay, for a caller who cannot wait for all of it."""
        stretch = self._stretch_around(step)
        if stretch is None or stretch.arrives is not None:
            return
        target = min(stretch.reached.step + steps, stretch.last.step)
        try:
            stretch.reached = reached = self._followed(stretch.reached, target)
        except Exception:  # whatever a stepper makes of a file's edits
            stretch.arrives = False
            return
        if reached.step < target or target == stretch.last.step:
            stretch.arrives = is_same_state(reached, stretch.last)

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
        if self.stored and self.stored[-1].step >= self.step:
            self._cut_stored()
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

    def _cut_stored(self) -> None:
        """The present state becomes the last. An unproved stretch must now lead to that."""
        self.stored = [*(state for state in self.stored if state.step < self.step), self.state]
        kept = {key: each for key, each in self._stretches.items() if key < self.step}
        if kept and (stretch := kept[max(kept)]).arrives is None:
            kept[max(kept)] = Stretch(stretch.first, self.state, stretch.first)
        self._stretches = kept

    def _stored_before(self, step: int) -> State | None:
        count = bisect_right(self.stored, step, key=_step)
        return self.stored[count - 1] if count else None

    def _stretch_around(self, step: int) -> Stretch | None:
        first = self._stored_before(step)
        return self._stretches.get(first.step) if first and first.step < step else None

    def _at_step_0(self) -> State:
        state = self.origin
        for edit in self.edits[: bisect_right(self.edits, 0, key=_step)]:
            state = self._applied(state, edit)
        return state

    def _followed(self, state: State, step: int) -> State:
        """From a state that includes its own step's edits, along the log to a later step."""
        done, due = (bisect_right(self.edits, each, key=_step) for each in (state.step, step))
        for edit in self.edits[done:due]:
            state = self._applied(self._replayed(state, edit.step), edit)
        return self._replayed(state, step)

    def _applied(self, state: State, edit: Edit) -> State:
        data = painted(state.data, edit.stroke) if edit.stroke else state.data
        settings = state.settings.changed(**edit.settings) if edit.settings else state.settings
        data = with_fills(data, settings) if edit.stroke else data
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
