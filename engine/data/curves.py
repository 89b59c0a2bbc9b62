"""Generated data with a numeric target, and the truth behind it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.data.dataset import Dataset
from engine.maths.basics import Floats

_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class Curve:
    """y = pattern(x) + Gaussian noise, for x (rows, columns) uniform over `span`.

    A `share` of the rows follows `other` instead: outliers, or a minority if `grouped`.
    """

    pattern: Callable[[Floats], Floats]
    span: tuple[float, float]
    columns: tuple[str, ...] = ("x",)
    noise_scale: float = 2.0
    other: Callable[[Floats], Floats] | None = None
    share: float = 0.0
    grouped: bool = False

    def __call__(self, points: int, noise: float, random: Generator) -> Dataset:
        # Separate streams, so that more points add to those that are there.
        places, scatter = random.spawn(2)
        x = self.inputs(points, places)
        # Steps of the golden ratio give close to the exact share at any count.
        is_other = (np.arange(points) * _GOLDEN + 0.5) % 1 < self.share
        values = np.where(is_other, self.other(x), self.pattern(x)) if self.other else self.truth(x)
        values = values + self.noise_scale * noise * scatter.standard_normal(points)
        groups, names = (is_other.astype(np.intp), ("A", "B")) if self.grouped else (None, ())
        return Dataset(x, self.columns, "y", values=values, groups=groups, group_names=names)

    def inputs(self, points: int, random: Generator) -> Floats:
        return random.uniform(*self.span, (points, len(self.columns)))

    def truth(self, x: Floats) -> Floats:
        """The mean of y at each x: no predictor has a lower squared error."""
        return self.pattern(x) + self.share * self._departure(x)

    def noise_variance(self, x: Floats, noise: float) -> Floats:
        """The variance of y about `truth` at each x."""
        mixing = self.share * (1 - self.share) * self._departure(x) ** 2
        return (self.noise_scale * noise) ** 2 + mixing

    def _departure(self, x: Floats) -> Floats:
        return self.other(x) - self.pattern(x) if self.other else np.zeros(len(x))


def _line(x: Floats) -> Floats:
    return 2 + 1.5 * x[:, 0]


def _steps(x: Floats) -> Floats:
    return np.array([1.0, 3.0, 0.0, 2.0])[np.digitize(x[:, 0], [2, 4, 6])]


def _season(x: Floats) -> Floats:
    turn = np.pi * x[:, 0] / 2  # a season lasts 4
    return 1 + 0.4 * x[:, 0] + np.sin(turn) + 0.4 * np.cos(2 * turn)


def _bumps(x: Floats) -> Floats:
    hill, hollow = (np.exp(-((x - centre) ** 2).sum(axis=1) / 2.5) for centre in (1.2, -1.2))
    return 3 * (hill - hollow)


_PLANE = ("x₁", "x₂")
CURVES = {
    "line": Curve(_line, (-1.5, 2.5), noise_scale=6),
    "quadratic": Curve(lambda x: 1 - x[:, 0] + 0.8 * x[:, 0] ** 2, (-2, 3), noise_scale=4),
    "sine": Curve(lambda x: np.sin(x[:, 0]), (-np.pi, np.pi)),
    "steps": Curve(_steps, (0, 8)),
    "season": Curve(_season, (0, 12)),
    "outliers": Curve(_line, (-1.5, 2.5), noise_scale=4, other=lambda x: _line(x) + 9, share=0.12),
    "two_groups": Curve(
        _line, (-1.5, 2.5), noise_scale=3, other=lambda x: 1 - x[:, 0], share=0.15, grouped=True
    ),
    "plane": Curve(lambda x: 1 + 0.8 * x[:, 0] - 0.5 * x[:, 1], (-3, 3), _PLANE, 4),
    "bumps": Curve(_bumps, (-3, 3), _PLANE),
}
