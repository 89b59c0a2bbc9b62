"""The exact linear fit where the objective has kinks: the absolute loss, and the worst group.

Newton's method needs curvature, so every kink is rounded off over a width τ. The rounded problem is
solved, τ shrinks tenfold, and the last answer starts the next round: an interior-point method.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.maths.basics import Floats
from engine.maths.least_squares import solve_within, whitening, with_ridge

# A loss of residuals r, rounded over τ: its values, slopes and curvatures.
Rounded = Callable[[Floats, float], tuple[Floats, Floats, Floats]]
EXACT = 1e-13  # the last τ, as a share of the objective
_MOST_ROUNDS, _MOST_STEPS, _MOST_HALVINGS = 40, 60, 50


def squared(r: Floats, tau: float) -> tuple[Floats, Floats, Floats]:
    return r * r, 2 * r, np.full(len(r), 2.0)


def absolute(r: Floats, tau: float) -> tuple[Floats, Floats, Floats]:
    """|r| is the least t with t ≥ r and t ≥ −r. A barrier −τ ln(t² − r²) keeps t off both."""
    root = np.hypot(r, tau)
    t = tau + root
    return t - tau * np.log(t / tau), r / t, tau / (t * root)


def huber(delta: float) -> Rounded:
    """A δ far below the residuals is as good as a kink, so it is widened as one."""

    def rounded(r: Floats, tau: float) -> tuple[Floats, Floats, Floats]:
        width, size = max(delta, tau / delta), np.abs(r)
        inner, share = np.minimum(size, width), delta / width
        # The straight parts get a trace of curvature, so that a Newton step stays finite.
        curvatures = np.where(size <= width, 2 * share, tau / np.maximum(size, width) ** 2)
        return share * inner * (2 * size - inner), 2 * share * np.copysign(inner, r), curvatures

    return rounded


class Group(NamedTuple):
    """Its loss is the sum over its rows, divided by `divisor`."""

    inputs: Floats
    targets: Floats
    divisor: int


def _worst(losses: Floats, tau: float) -> tuple[float, Floats]:
    """The least of t − τ Σ ln(t − loss), which nears the largest loss, and each group's share."""
    gaps, lift = (losses.max() - losses) / tau, 1.0
    for _ in range(_MOST_STEPS):  # Newton's method, for the t at which the shares add up to 1
        shares = 1 / (lift + gaps)
        if (excess := shares.sum() - 1) < 1e-14:
            break
        lift += excess / (shares @ shares)
    return float(losses.max() + tau * (lift + np.log(shares).sum())), shares


class _Objective(NamedTuple):
    """Of v, where the weights are `start` + `basis`·v. The groups hold inputs·basis."""

    groups: Sequence[Group]
    loss: Rounded
    start: Floats
    basis: Floats
    l1: Floats
    l2: Floats

    def _parts(self, v: Floats, tau: float) -> list[tuple[Floats, Floats, Floats]]:
        return [self.loss(each.inputs @ v - each.targets, tau) for each in self.groups]

    def _losses(self, parts: list[tuple[Floats, Floats, Floats]]) -> Floats:
        return np.array([p[0].sum() / g.divisor for p, g in zip(parts, self.groups, strict=True)])

    def value(self, v: Floats, tau: float) -> float:
        w = self.start + self.basis @ v
        lasso = absolute((self.l1 * w)[self.l1 > 0], tau)[0].sum()
        return _worst(self._losses(self._parts(v, tau)), tau)[0] + lasso + self.l2 @ w**2

    def slopes(self, v: Floats, tau: float) -> tuple[Floats, Floats]:
        """The gradient and the Hessian."""
        w, parts = self.start + self.basis @ v, self._parts(v, tau)
        _, shares = _worst(self._losses(parts), tau)
        _, slopes, curvatures = absolute(self.l1 * w, tau)
        hessian = self.basis.T * (self.l1**2 * curvatures + 2 * self.l2) @ self.basis
        gradients = np.empty((len(parts), len(v)))
        for index, (inputs, _, count) in enumerate(self.groups):
            gradients[index] = parts[index][1] @ inputs / count
            hessian += inputs.T * (parts[index][2] * shares[index] / count) @ inputs
        # Where groups tie, a move that favours one of them soon makes another the worst.
        apart = shares[:, None] * (gradients - shares**2 @ gradients / (shares @ shares))
        gradient = shares @ gradients + (self.l1 * slopes + 2 * self.l2 * w) @ self.basis
        return gradient, hessian + apart.T @ apart / tau


def _settled(objective: _Objective, v: Floats, tau: float, enough: float) -> Floats:
    """Newton's method, each step halved until it leads down, until less than `enough` is left."""
    value = objective.value(v, tau)
    for _ in range(_MOST_STEPS):
        gradient, hessian = objective.slopes(v, tau)
        scale = np.sqrt(np.where(hessian.diagonal() > 0, hessian.diagonal(), 1.0))
        level = hessian / np.outer(scale, scale) + 1e-15 * len(v) * np.eye(len(v))
        step = np.linalg.solve(level, gradient / scale) / scale
        fall, rounding = gradient @ step, 1e-15 * abs(value)
        for share in 0.5 ** np.arange(_MOST_HALVINGS):
            lower = objective.value(v - share * step, tau)
            if lower <= value - share * fall / 10 + rounding:
                v, value = v - share * step, lower
                break
        if not share * fall > rounding or fall <= enough:
            break
    return v


def solve(
    groups: Sequence[Group],
    loss: Rounded,
    l1: Floats,
    l2: Floats,
    sizes: Floats | float = 0.0,
    precision: float = EXACT,
) -> Floats:
    """The w that minimizes the largest of the groups' losses + Σ l1·|w| + Σ l2·w²."""

    def largest(residuals: Iterable[Floats]) -> float:
        pairs = zip(residuals, groups, strict=True)
        return float(max(loss(r, 1e-150)[0].sum() / group.divisor for r, group in pairs))

    rows = np.vstack([np.column_stack(each[:2]) / np.sqrt(each.divisor) for each in groups])
    triangle = with_ridge(np.asarray(np.linalg.qr(rows, mode="r")), l2)
    basis = whitening(triangle[:, :-1], sizes)
    start = solve_within(triangle, basis)
    if l1.any():  # its kinks lie along the weights' own axes
        norms = np.linalg.norm(triangle[:, :-1], axis=0)
        basis = np.eye(len(norms))[:, norms > 0] / norms[norms > 0]
        # A strong penalty magnifies the rounding in a weight that had to be brought back to 0.
        bare = solve_within(triangle, basis[:, l1[norms > 0] == 0])
        if l1 @ np.abs(start) > largest(y - x @ bare for x, y, _ in groups):
            start = bare
    # From least squares on, only its residuals matter, so targets far from 0 lose no digits.
    near = [Group(x @ basis, y - x @ start, count) for x, y, count in groups]
    objective, v = _Objective(near, loss, start, basis, l1, l2), np.zeros(basis.shape[1])
    tau = objective.value(v, 1e-150)
    noise = largest(1e-15 * each.targets for each in groups) + 1e-140
    if not len(v) or tau <= 10 * noise:
        return start
    for _ in range(_MOST_ROUNDS):
        tau /= 10
        v = _settled(objective, v, tau, enough=tau / 1000)
        if tau <= max(precision * objective.value(v, tau), noise):
            break
    weights = start + basis @ v
    return np.where((l1 > 0) & (l1 * np.abs(weights) < 1000 * tau), 0.0, weights)
