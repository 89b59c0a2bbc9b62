"""The exact minimum of the mean squared loss, with any penalty.

The normal equations square the condition number, which ruins a polynomial of high degree. So the
rows are reduced to a triangle by QR, and the triangle is solved by SVD with its columns scaled.
"""

import numpy as np

from engine.maths.basics import Floats

_BLOCK_CELLS = 100_000  # stays in the cache
ROUNDING = 1e-14  # of a number's size: spreadsheets save 15 digits


def reduced(inputs: Floats, targets: Floats) -> Floats:
    """R, with at most weights + 1 rows, such that mean((inputs·w − targets)²) = ‖R·(w, −1)‖²."""
    width = inputs.shape[1] + 1
    block, triangle = max(8 * width, _BLOCK_CELLS // width), np.empty((0, width))
    for first in range(0, len(inputs), block):
        rows = np.column_stack([inputs[first : first + block], targets[first : first + block]])
        triangle = np.asarray(np.linalg.qr(np.vstack([triangle, rows]), mode="r"))
    return triangle / np.sqrt(len(inputs))


def whitening(factor: Floats, sizes: Floats | float = 0.0) -> Floats:
    """T (weights, directions) such that factor·T has orthonormal columns. Weights w = T·v reach
    every fit that the columns can tell apart, each by its shortest weights.

    `sizes` says how large each column was when it was rounded, before any centring. A mix of
    columns that cancels to within that rounding, as kelvin − celsius does, is no direction.
    """
    scale = np.maximum(np.linalg.norm(factor, axis=0), sizes)
    scale[scale == 0] = 1
    _, singular, vt = np.linalg.svd(factor / scale, full_matrices=False)
    kept = singular > ROUNDING
    basis = (vt[kept] / scale).T / singular[kept]
    if kept.sum() == len(scale):
        return basis
    # Of many equal fits, descent from zero reaches the shortest: the one in the span of the rows.
    span = np.linalg.qr((vt[kept] * scale).T)[0]
    shortest = span @ (span.T @ basis)
    unharmed = np.linalg.norm(factor @ (shortest - basis)) <= 1e-3
    return shortest if unharmed else basis


def with_ridge(factor: Floats, l2: Floats) -> Floats:
    """Ridge is a further row for each weight, which asks it to be 0."""
    if not l2.any():
        return factor
    return np.vstack([factor, np.sqrt(l2)[:, None] * np.eye(len(l2), factor.shape[1])])


def solve(triangle: Floats, l1: Floats, l2: Floats, sizes: Floats | float = 0.0) -> Floats:
    """The w that minimizes the squared error + Σ l1·|w| + Σ l2·w², with a strength a weight."""
    triangle = with_ridge(triangle, l2)
    a, b = triangle[:, :-1], triangle[:, -1]
    if l1.any():
        return lasso(a.T @ a, a.T @ b, l1 / 2)
    return solve_within(triangle, whitening(a, sizes))


def solve_within(triangle: Floats, basis: Floats) -> Floats:
    """The w of least squared error among those that `basis` spans."""
    return basis @ np.linalg.lstsq(triangle[:, :-1] @ basis, triangle[:, -1])[0]


def lasso(gram: Floats, pull: Floats, threshold: Floats) -> Floats:
    """The w that minimizes ½ wᵀ·gram·w − pull·w + Σ threshold·|w|.

    Once it is known which weights are 0 and what signs the others have, the problem is linear.
    So weights are let in one at a time, the most wanted first, and leave if they reach 0.
    """
    scale = np.sqrt(np.where(gram.diagonal() > 0, gram.diagonal(), 1.0))
    pull, threshold = pull / scale, threshold / scale
    # A trace on the diagonal keeps repeated columns solvable.
    gram = gram / np.outer(scale, scale) + 1e-14 * np.eye(len(pull))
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
    return weights / scale
