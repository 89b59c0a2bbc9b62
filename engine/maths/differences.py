"""Finite differences: a check on a gradient that needs no calculus."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.maths.basics import Flags, Floats

NUDGE = 1e-6
_TOLERANCE = 1e-5


class Differences(NamedTuple):
    slopes: Floats
    rounding: Floats  # how much of each slope may be rounding error

    def agree_with(self, gradient: Floats) -> Flags:
        return np.abs(gradient - self.slopes) <= _TOLERANCE * np.abs(gradient) + self.rounding


def central_differences(function: Callable[[Floats], float], at: Floats) -> Differences:
    """(f(w + h) − f(w − h)) / 2h for each w in turn, with h = NUDGE · max(1, |w|)."""
    nudges = NUDGE * np.maximum(np.abs(at), 1)
    above, below = (
        np.array([function(at + sign * shift) for shift in np.diag(nudges)]) for sign in (1, -1)
    )
    noise = 16 * np.finfo(float).eps * np.maximum(np.abs(above) + np.abs(below), 1)
    return Differences((above - below) / (2 * nudges), noise / nudges)
