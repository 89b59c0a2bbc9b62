"""Generated data with a numeric target."""

import numpy as np
from numpy.random import Generator

from engine.data.dataset import Dataset


def sine(points: int, noise: float, random: Generator) -> Dataset:
    x = random.uniform(-np.pi, np.pi, (points, 1))
    values = np.sin(x[:, 0]) + 2 * noise * random.standard_normal(points)
    return Dataset(x, ("x",), "y", values=values)
