"""The steps of engine.maths.svm, without the whole matrix of K and with few passes over a row."""

from functools import lru_cache
from math import inf

import numpy as np

from engine.maths.basics import Floats
from engine.maths.kernels import Kernel
from engine.maths.svm import FLAT, Pair

_CACHE_BYTES = 40_000_000
_BLOCK = 1 << 15  # values of K at a time, which stay in the processor's cache
_FAR = -60.0  # below this exponent K is as good as 0, and exp turns slow
_ROUGH = 3e4  # a weight times an exponent, of which float32 loses a part in 10⁷
_AT_BOUND = 1e-12  # a step this near to all the room takes all of it


class Gram:
    """K between some points and any others. For the RBF, the points must be centred.

    The kernel's argument is one matrix product of widened points:
    −γ‖x − x′‖² = (x, ‖x‖², 1)·(2γx′, −γ, −γ‖x′‖²), and γ x·x′ + 1 = (x, ‖x‖², 1)·(γx′, 0, 1).
    """

    def __init__(self, kernel: Kernel, points: Floats) -> None:
        self.kernel = kernel
        self._left = _widened(points)
        gamma, norms = kernel.gamma, self._left[:, -2]
        scale, of_norm, constant = {
            "linear": (1.0, 0.0, 0 * norms),
            "polynomial": (gamma, 0.0, 0 * norms + 1),
            "rbf": (2 * gamma, -gamma, -gamma * norms),
        }[kernel.name]
        right = np.vstack([scale * points.T, np.full(len(points), of_norm), constant])
        self._right = right
        self.diagonal = _finished(kernel, np.einsum("ij,ji->i", self._left, right))
        # The caches must not hold `self`, or their memory would linger.
        left, half = self._left, self.diagonal / 2
        rows = max(2, _CACHE_BYTES // (8 * len(points) + 200))

        @lru_cache(rows)
        def row(index: int) -> Floats:
            return _finished(kernel, left[index] @ right)

        @lru_cache(rows // 4)
        def nearness(index: int, count: int) -> Floats:
            """√(2 / curvature) towards each of the first points."""
            bends = half[:count] - row(index)[:count]
            bends += half[index]
            np.sqrt(np.maximum(bends, FLAT / 2, out=bends), out=bends)
            return np.divide(1, bends, out=bends)

        self.row, self.nearness = row, nearness

    def sums(self, weights: Floats, x: Floats, roughly: bool = False) -> Floats:
        """(outputs, rows of x): Σ weight × K. `weights` are (outputs, the first points).

        `roughly` is for pictures: float32, where the sums then stay within about 0.01.
        """
        used = np.flatnonzero(weights.any(axis=0))
        right, weights, left = self._right[:, used], weights[:, used], _widened(x)
        if self.kernel.name == "linear":
            return (weights @ right.T) @ left.T
        kind: type = np.float64
        if roughly and self.kernel.name == "rbf" and len(used):
            exponent = 1 + self.kernel.gamma * left[:, -2].max(initial=0) - right[-1].min()
            if exponent * np.abs(weights).max() < _ROUGH and np.abs(left).max() < 1e15:
                kind = np.float32
        right, weights, left = (each.astype(kind, copy=False) for each in (right, weights, left))
        sums, size = np.empty((len(x), len(weights))), max(8, _BLOCK // max(len(used), 1))
        for first in range(0, len(x), size):
            block = slice(first, first + size)
            sums[block] = _finished(self.kernel, left[block] @ right) @ weights.T
        return sums.T


def _widened(x: Floats) -> Floats:
    return np.column_stack([x, np.einsum("ij,ij->i", x, x), np.ones(len(x))])


def _finished(kernel: Kernel, products: Floats) -> Floats:
    """In place."""
    if kernel.name == "rbf":
        return np.exp(np.maximum(products, _FAR, out=products), out=products)
    if kernel.name == "polynomial":
        base = products.copy()
        for _ in range(kernel.degree - 1):  # far faster than a power
            products *= base
    return products


class Solver:
    """Changes `alphas` and `residuals` in place.

    The training points come first in `gram` and `residuals`. Any others have their residuals kept
    up to date too, which makes their scores free.
    """

    def __init__(self, gram: Gram, alphas: Floats, residuals: Floats, y: Floats, c: float) -> None:
        self._gram, self._alphas, self._residuals, self._y, self._c = gram, alphas, residuals, y, c
        self._trained = residuals[: len(y)]
        # Added to the residuals, these hide the points that cannot move that way.
        is_positive, is_empty, is_full = y > 0, alphas <= 0, alphas >= c
        self._up = np.where((is_positive & is_full) | (~is_positive & is_empty), -np.inf, 0.0)
        self._down = np.where((is_positive & is_empty) | (~is_positive & is_full), np.inf, 0.0)
        self._slopes, self._change = np.empty(len(y)), np.empty(len(residuals))

    def pair(self, tolerance: float) -> Pair | None:
        work, trained, gram = self._slopes, self._trained, self._gram
        i = int(np.add(trained, self._up, work).argmax())
        least = work.item(i)
        np.subtract(least, np.add(trained, self._down, work), work)
        work *= gram.nearness(i, len(work))  # the root of the gain, which is quicker to find
        j = int(work.argmax())
        slope = least - trained.item(j)
        if not (work.item(j) > 0 and slope >= tolerance) and self.is_optimal(tolerance):
            return None
        diagonal = gram.diagonal
        curvature = max(diagonal.item(j) - 2 * gram.row(i).item(j) + diagonal.item(i), FLAT)
        step = min(slope / curvature, self._room(i, 1), self._room(j, -1))
        return Pair(i, j, slope, curvature, step)

    def run(self, pairs: int, tolerance: float) -> int:
        """Returns how many pairs there were to optimize."""
        row, change = self._gram.row, self._change
        for done in range(pairs):
            if (pair := self.pair(tolerance)) is None:
                return done
            i, j, _, _, step = pair
            self._move(i, 1, step)
            self._move(j, -1, step)
            np.subtract(row(i), row(j), change)
            change *= step
            self._residuals -= change
        return pairs

    def is_optimal(self, tolerance: float) -> bool:
        """Whether the bounds on b cross by less than the tolerance."""
        least, most = (self._trained + self._up).max(), (self._trained + self._down).min()
        return not least - most >= tolerance

    def _room(self, index: int, way: int) -> float:
        alpha = self._alphas.item(index)
        return self._c - alpha if self._y.item(index) == way else alpha

    def _move(self, index: int, way: int, step: float) -> None:
        alpha, c, y = self._alphas.item(index), self._c, self._y.item(index)
        if y == way:
            alpha = c if step >= (c - alpha) * (1 - _AT_BOUND) else alpha + step
        else:
            alpha = 0.0 if step >= alpha * (1 - _AT_BOUND) else alpha - step
        self._alphas[index] = alpha
        self._up[index] = 0.0 if (alpha < c if y > 0 else alpha > 0) else -inf
        self._down[index] = 0.0 if (alpha > 0 if y > 0 else alpha < c) else inf
