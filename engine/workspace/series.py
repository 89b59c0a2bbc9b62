"""The charted numbers of a run, sampled by step number and never by the clock."""

from bisect import bisect_left
from typing import Self

import numpy as np

from engine.maths.basics import Floats

_SAMPLE_BITS = 7


def next_sample(step: int) -> int:
    """Every step up to 128, then 64 samples each time the count doubles.

    So early detail is kept, and a billion steps leave 1,600 samples.
    """
    stride = 1 << max(0, step.bit_length() - _SAMPLE_BITS)
    return (step // stride + 1) * stride


class Series:
    def __init__(self) -> None:
        self.steps: list[int] = []
        self.values: dict[str, list[float]] = {}

    def __getitem__(self, name: str) -> Floats:
        """One value for each of `steps`; NaN where it was not measured."""
        return np.array(self.values.get(name, [np.nan] * len(self.steps)))

    def record(self, step: int, measures: dict[str, float]) -> None:
        """Adds a sample, in place of any from this step on."""
        kept = bisect_left(self.steps, step)
        self.steps[kept:] = [step]
        for name in measures.keys() - self.values.keys():
            self.values[name] = [np.nan] * kept
        for name, values in self.values.items():
            values[kept:] = [measures.get(name, np.nan)]

    def copy(self) -> Self:
        twin = type(self)()
        twin.steps = self.steps.copy()
        twin.values = {name: values.copy() for name, values in self.values.items()}
        return twin
