"""Losses, each with its derivative with respect to the scores.

Scores s and targets y are (outputs, examples). A loss gives one value for each example; the
training loss is their mean. Margin losses take y = ±1 and m = s·y; with several outputs they add
up one class-against-the-rest problem for each. Cross-entropy takes one-hot y. The regression
losses take the residual r = s − y.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.maths.activations import softplus
from engine.maths.basics import Floats, Ints, phrase
from engine.maths.softmax import log_softmax, softmax


def zero_one(margin: Floats) -> Floats:
    """1[m ≤ 0]: a score of exactly 0 predicts nothing, and counts as wrong."""
    return (margin <= 0).astype(float)


def group_means(losses: Floats, groups: Ints, count: int = 0) -> Floats:
    """The mean loss of each group; −∞ for a group with no rows here."""
    sizes = np.bincount(groups, minlength=count)
    means = np.full(len(sizes), -np.inf)
    return np.divide(np.bincount(groups, losses, count), sizes, out=means, where=sizes > 0)


def _hinge(s: Floats, y: Floats, delta: float) -> Floats:
    return np.maximum(1 - s * y, 0)


def _hinge_slope(s: Floats, y: Floats, out: Floats, delta: float) -> None:
    # −y inside the margin, and 0 from m = 1 on. Margins within rounding of 1 count as 1, so that
    # five steps of 0.2 end where they do on paper.
    np.multiply(s * y < 1 - 1e-12, -y, out)


def _logistic(s: Floats, y: Floats, delta: float) -> Floats:
    return softplus(-s * y)


def _logistic_slope(s: Floats, y: Floats, out: Floats, delta: float) -> None:
    # −y σ(−m) = (tanh(s/2) − y) / 2, which cannot overflow
    np.multiply(s, 0.5, out)
    np.tanh(out, out)
    out -= y
    out *= 0.5


def _cross_entropy(s: Floats, y: Floats, delta: float) -> Floats:
    return 0.0 - y * log_softmax(s)


def _cross_entropy_slope(s: Floats, y: Floats, out: Floats, delta: float) -> None:
    np.subtract(softmax(s), y, out)


def _squared(s: Floats, y: Floats, delta: float) -> Floats:
    return (s - y) ** 2


def _squared_slope(s: Floats, y: Floats, out: Floats, delta: float) -> None:
    # 2r: the course has no ½ in front of r²
    np.subtract(s, y, out)
    out *= 2.0


def _absolute(s: Floats, y: Floats, delta: float) -> Floats:
    return np.abs(s - y)


def _absolute_slope(s: Floats, y: Floats, out: Floats, delta: float) -> None:
    np.sign(s - y, out)


def _huber(s: Floats, y: Floats, delta: float) -> Floats:
    # r² up to |r| = δ, then its tangent. Twice the usual form, to agree with the squared loss.
    size = np.abs(s - y)
    inner = np.minimum(size, delta)
    return inner * (2 * size - inner)


def _huber_slope(s: Floats, y: Floats, out: Floats, delta: float) -> None:
    np.multiply(np.clip(s - y, -delta, delta), 2.0, out)


@dataclass(frozen=True)
class Loss:
    label: str
    latex: str
    slope_latex: str
    terms: Callable[[Floats, Floats, float], Floats]
    write_slope: Callable[[Floats, Floats, Floats, float], None]
    delta: float = 1.0  # only Huber's loss reads it

    def __call__(self, scores: Floats, targets: Floats) -> Floats:
        return self.terms(scores, targets, self.delta).sum(axis=0)

    def slope(self, scores: Floats, targets: Floats) -> Floats:
        out = np.empty(scores.shape)
        self.write_slope(scores, targets, out, self.delta)
        return out


CLASSIFICATION_LOSSES = {
    "logistic": Loss(
        phrase("Logistic"), r"\ln(1+e^{-m})", r"-y\,\sigma(-m)", _logistic, _logistic_slope
    ),
    "hinge": Loss(phrase("Hinge"), r"\max(1-m,0)", r"-y\,\mathbf{1}[m<1]", _hinge, _hinge_slope),
    "cross_entropy": Loss(
        phrase("Cross-entropy"), r"-\ln p_y", r"p-y", _cross_entropy, _cross_entropy_slope
    ),
}
REGRESSION_LOSSES = {
    "squared": Loss(phrase("Squared"), r"r^2", r"2r", _squared, _squared_slope),
    "absolute": Loss(phrase("Absolute"), r"|r|", r"\mathrm{sign}(r)", _absolute, _absolute_slope),
    "huber": Loss(
        phrase("Huber"),
        r"\min(|r|,\delta)\,(2|r|-\min(|r|,\delta))",
        r"2\,\mathrm{clip}(r,-\delta,\delta)",
        _huber,
        _huber_slope,
    ),
}
LossName = Literal["logistic", "hinge", "cross_entropy", "squared", "absolute", "huber"]
LOSSES = CLASSIFICATION_LOSSES | REGRESSION_LOSSES
