"""Finite differences: a check on a gradient that needs no calculus."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.maths.basics import Floats

NUDGE = 1e-6
_TOLERANCE = 1e-5
_ROUNDING = 16 * float(np.finfo(float).eps)


class Check(NamedTuple):
    slope: float
    agrees: bool


def check_slope(function: Callable[[Floats], float], at: Floats, index: int, claim: float) -> Check:
    """Compares a claimed ∂f/∂w with (f(w + h) − f(w − h)) / 2h, for h = NUDGE · max(1, |w|)."""
    shift = np.zeros(len(at))
    shift[index] = h = NUDGE * max(1.0, abs(float(at[index])))
    above, below = function(at + shift), function(at - shift)
    slope = (above - below) / (2 * h)
    rounding = _ROUNDING * max(1.0, abs(above) + abs(below)) / h
    return Check(slope, abs(claim - slope) <= _TOLERANCE * abs(claim) + rounding)
