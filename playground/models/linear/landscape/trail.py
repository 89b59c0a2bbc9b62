"""Where the weights have been."""

from typing import cast

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.descent.weighted import WeightedState
from engine.workspace.series import next_sample
from engine.workspace.starts import starting_point
from engine.workspace.timeline import Edit, Timeline

_REPLAYED_STEPS = 512
_SEEKS_A_FRAME = 20
_MOST_REPLAYED_CELLS = 100_000


class Trail:
    """Remembers the states that were drawn, and replays the early steps that went by unseen."""

    def __init__(self) -> None:
        self._weights: dict[int, Floats] = {}
        self._origin: object = None
        self._edits: list[Edit] = []
        self._replay: Timeline | None = None
        self.is_whole = True

    def follow(self, timeline: Timeline) -> Floats:
        """(points, weights), from the starting point to the present step."""
        state = cast("WeightedState", timeline.state)
        first, start = starting_point(timeline)
        self._forget_changed(timeline)
        last = max(self._weights, default=0)
        if state.step < _REPLAYED_STEPS or state.step >= next_sample(last):
            self._weights[state.step] = state.weights
        missing = []
        if state.examples.inputs.size <= _MOST_REPLAYED_CELLS:
            early = min(state.step, first + _REPLAYED_STEPS)
            missing = [
                s for s in timeline.series.steps if first < s < early and s not in self._weights
            ]
        for step in missing[:_SEEKS_A_FRAME]:
            if self._replay is None or self._replay.end < step:
                self._replay = timeline.fork()
            gap = self._replay.gap(step)
            self._replay.seek(gap.first.step if gap else step)
            self._weights[step] = getattr(self._replay.state, "weights", start)
        self.is_whole = len(missing) <= _SEEKS_A_FRAME
        between = [
            weights
            for step, weights in sorted(self._weights.items())
            if first < step < state.step and len(weights) == len(start)
        ]
        return np.array([start, *between, state.weights])

    def _forget_changed(self, timeline: Timeline) -> None:
        if timeline.origin is not self._origin:
            self._weights = {}
        elif timeline.edits != self._edits:
            since = min(edit.step for edit in set(timeline.edits) ^ set(self._edits))
            self._weights = {step: kept for step, kept in self._weights.items() if step < since}
        else:
            return
        self._origin, self._edits, self._replay = timeline.origin, timeline.edits.copy(), None
