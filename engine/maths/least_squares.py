"""The exact minimum of the mean squared loss, with any penalty.

The normal equations square the condition number, which ruins a polynomial of high degree. So the
rows are reduced to a triangle by QR, and the triangle is solved by SVD with its columns scaled.
"""

from collections.abc import Sequence

import numpy as np

from engine.maths.basics import Floats

_BLOCK_CELLS = 100_000  # stays in the cache
_NEGLIGIBLE = 2e-15  # of the largest singular value


def reduced(inputs: Floats, targets: Floats) -> Floats:
    """R, with at most weights + 1 rows, such that mean((inputs·w − targets)²) = ‖R·(w, −1)‖²."""
    width = inputs.shape[1] + 1
    block, triangle = max(8 * width, _BLOCK_CELLS // width), np.empty((0, width))
    for first in range(0, len(inputs), block):
        rows = np.column_stack([inputs[first : first + block], targets[first : first + block]])
        triangle = np.asarray(np.linalg.qr(np.vstack([triangle, rows]), mode="r"))
    return triangle / np.sqrt(len(inputs))


def mean_squared_error(triangle: Floats, weights: Floats) -> float:
    residuals = triangle[:, :-1] @ weights - triangle[:, -1]
    return float(residuals @ residuals)


def solve(triangle: Floats, l1: Floats, l2: Floats) -> Floats:
    """The w that minimizes the squared error + Σ l1·|w| + Σ l2·w², with a strength a weight."""
    if l2.any():  # ridge is a further row for each weight, which asks it to be 0
        triangle = np.vstack([triangle, np.column_stack([np.diag(np.sqrt(l2)), 0 * l2])])
    scale = np.linalg.norm(triangle[:, :-1], axis=0)
    scale[scale == 0] = 1
    a, b = triangle[:, :-1] / scale, triangle[:, -1]
    if l1.any():
        return _lasso(a.T @ a, a.T @ b, l1 / scale / 2) / scale
    u, singular, vt = np.linalg.svd(a, full_matrices=False)
    kept = singular > _NEGLIGIBLE * singular[0]
    weights = vt[kept].T @ (u[:, kept].T @ b / singular[kept]) / scale
    if kept.sum() == len(weights):
        return weights
    # Of many equal fits, descent from zero reaches the shortest: the one in the span of the rows.
    span = np.linalg.qr((vt[kept] * scale).T)[0]
    shortest = span @ (span.T @ weights)
    unharmed = np.linalg.norm(a @ ((shortest - weights) * scale)) <= 1e-9 * np.linalg.norm(b)
    return shortest if unharmed else weights


def _lasso(gram: Floats, pull: Floats, threshold: Floats) -> Floats:
    """Once it is known which weights are 0 and what signs the others have, the problem is linear.

    So weights are let in one at a time, the most wanted first, and leave if they reach 0.
    """
    gram = gram + 1e-14 * np.eye(len(pull))  # repeated columns stay solvable
    weights, signs, active = np.zeros(len(pull)), np.zeros(len(pull)), threshold == 0
    for _ in range(50 * len(pull)):
        goal = np.zeros(len(pull))
        goal[active] = np.linalg.solve(gram[active][:, active], (pull - threshold * signs)[active])
        crossing = np.flatnonzero(goal * signs < 0)
        if len(crossing):
            shares = weights[crossing] / (weights - goal)[crossing]
            weights += shares.min() * (goal - weights)
            leaving = crossing[shares.argmin()]
            weights[leaving], signs[leaving], active[leaving] = 0, 0, False
            continue
        weights, unmet = goal, pull - gram @ goal
        excess = np.where(active, 0, np.abs(unmet) - threshold)
        if excess.max() <= 1e-13 * np.abs(pull).max():
            break
        entering = excess.argmax()
        signs[entering], active[entering] = np.sign(unmet[entering]), True
    return weights


def solve_minimax(triangles: Sequence[Floats], l1: Floats, l2: Floats) -> Floats:
    """Like `solve`, for the largest of the groups' errors.

    The answer is also the best fit to some mix of the groups. Share moves from the group that
    fares best to the one that fares worst, until all that have a share fare alike.
    """

    def fit(shares: Floats) -> tuple[Floats, Floats]:
        # No share is quite 0, so that every group has a say where the others leave a choice.
        mixed = [np.sqrt(q + 1e-13) * each for q, each in zip(shares, triangles, strict=True)]
        weights = solve(np.vstack(mixed), l1, l2)
        return weights, np.array([mean_squared_error(each, weights) for each in triangles])

    shares = np.full(len(triangles), 1 / len(triangles))
    weights, errors = fit(shares)
    for _ in range(40 * len(triangles)):
        worst, best = errors.argmax(), np.where(shares > 0, errors, np.inf).argmin()
        gap, tolerance = errors[worst] - errors[best], 1e-11 * errors[worst]
        if gap <= tolerance:
            break
        shift = np.zeros(len(shares))
        shift[[worst, best]] = shares[best], -shares[best]
        # Regula falsi on the gap between the two, halving the end that stays (Illinois).
        kept, last, amount = (0.0, gap), None, 1.0
        for _ in range(60):
            weights, errors = fit(shares + amount * shift)
            left = errors[worst] - errors[best]
            if abs(left) <= max(tolerance, 1e-3 * gap * (len(shares) > 2)):
                break
            if last is None and left > 0:
                break
            if last is not None:
                kept = last if left * last[1] < 0 else (kept[0], kept[1] / 2)
            last = amount, left
            amount -= left * (amount - kept[0]) / (left - kept[1])
        if amount * shares[best] < 1e-15:
            break
        shares = np.maximum(shares + amount * shift, 0)
    return weights


def solve_robust(inputs: Floats, targets: Floats, delta: float) -> Floats:
    """Close to the minimum of the Huber loss, or with δ = 0 of the absolute loss: good for a
    picture, but not exact. Least squares is repeated with less weight on the larger residuals."""
    scale = np.linalg.norm(inputs, axis=0)
    scale[scale == 0] = 1
    u, singular, vt = np.linalg.svd(inputs / scale, full_matrices=False)
    kept = singular > 1e3 * _NEGLIGIBLE * singular[0]
    basis = u[:, kept]
    amounts = basis.T @ targets
    sizes = np.abs(basis @ amounts - targets)
    rounding = np.finfo(float).eps * np.abs(targets).max()  # a smaller residual is only noise
    least = max(delta, 1e-7 * sizes.mean(), rounding)
    for _ in range(60 if sizes.any() else 0):
        weighted = basis.T / np.maximum(sizes, least)
        amounts = np.linalg.solve(weighted @ basis, weighted @ targets)
        before, sizes = sizes, np.abs(basis @ amounts - targets)
        if np.abs(sizes - before).max() <= 1e-5 * sizes.mean():
            break
    return vt[kept].T @ (amounts / singular[kept]) / scale
