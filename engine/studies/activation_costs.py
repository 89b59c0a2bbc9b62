"""What each activation function costs on this computer."""

from collections.abc import Iterator
from time import perf_counter

import numpy as np

from engine.maths.activations import ACTIVATIONS
from engine.randomness import Purpose, stream

VALUES = 10_000
_ROUNDS = 40


def activation_costs() -> Iterator[tuple[float, dict[str, float]]]:
    """Nanoseconds for one value and its slope, as the trainer computes them: the best of a few."""
    z = stream(0, Purpose.STUDY).normal(0, 2, VALUES)
    a, slopes = np.empty((2, VALUES))
    best = dict.fromkeys(ACTIVATIONS, np.inf)
    for done in range(1, _ROUNDS + 1):
        for key, activation in ACTIVATIONS.items():
            began = perf_counter()
            activation.write(z, a, activation.parameter)
            activation.write_slope(z, a, slopes, activation.parameter)
            best[key] = min(best[key], (perf_counter() - began) * 1e9 / VALUES)
        yield done / _ROUNDS, dict(best)
