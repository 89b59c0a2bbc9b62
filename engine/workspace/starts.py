"""Where a run's descent set out from."""

from typing import cast

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.descent.weighted import WeightedState
from engine.workspace.timeline import Timeline


def starting_point(timeline: Timeline) -> tuple[int, Floats]:
    """The step and the weights that descent set out from: the last placed by hand, or the first.

    Zero stands in where the run did not begin by descent on these weights.
    """
    state = cast("WeightedState", timeline.state)
    weights, origin = state.weights, timeline.origin
    for edit in reversed(timeline.edits):
        placed = edit.values.get("weights")
        if edit.step <= timeline.step and placed is not None and len(placed) == len(weights):
            return edit.step, placed
    first = np.empty(0)
    if isinstance(origin, WeightedState) and origin.takes_steps:
        first = origin.weights
    return 0, first if len(first) == len(weights) else np.zeros(len(weights))
