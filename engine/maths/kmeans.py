"""k-means: assign each point to its nearest centroid, move each centroid to the mean of its
points, and repeat. Neither half-step can raise the objective, so the run always ends.

`x` is (rows, columns) and `centroids` is (k, columns), both in the data's own units. To cluster
standardized columns, pass their standard deviations as `scale`: the means cancel in a difference.
"""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.maths.basics import Floats, Ints

Labels = NDArray[np.integer]
Scale = Floats | float
_JUDGES = 2_000  # points enough to tell a good candidate from a poor one


def squared_lengths(differences: Floats, scale: Scale = 1.0) -> Floats:
    """‖d‖² for each row. Subtracting before squaring keeps large offsets harmless."""
    scaled = differences / scale
    return np.einsum("ij,ij->i", scaled, scaled)


def squared_distances(x: Floats, centroids: Floats, scale: Scale = 1.0) -> Floats:
    """(k, rows): ‖xᵢ − μⱼ‖²."""
    return np.stack([squared_lengths(x - centroid, scale) for centroid in centroids])


def assign(x: Floats, centroids: Floats, scale: Scale = 1.0) -> Ints:
    """zᵢ = argminⱼ ‖xᵢ − μⱼ‖². A tie goes to the lowest index."""
    return squared_distances(x, centroids, scale).argmin(axis=0)


def move(x: Floats, labels: Labels, centroids: Floats) -> Floats:
    """μⱼ = the mean of the points with zᵢ = j. A centroid without points stays where it is."""
    moved = centroids.copy()
    for cluster in np.unique(labels):
        moved[cluster] = x[labels == cluster].mean(axis=0)
    return moved


def costs(x: Floats, labels: Labels, centroids: Floats, scale: Scale = 1.0) -> Floats:
    """‖xᵢ − μ_zᵢ‖² for each point. The objective is their sum, not their mean."""
    return squared_lengths(x - centroids[labels], scale)


def random_start(x: Floats, k: int, random: Generator) -> Floats:
    """k different points, drawn at random; fewer only if there are no more."""
    few = x[random.choice(len(x), min(len(x), 4 * k), replace=False)]
    chosen = _first_distinct(few, k)
    return chosen if len(chosen) == k else _first_distinct(np.concatenate([chosen, x]), k)


def _first_distinct(x: Floats, most: int) -> Floats:
    found: list[Floats] = []
    while len(x) and len(found) < most:
        found.append(x[0])
        x = x[(x != x[0]).any(axis=1)]
    return np.array(found)


def plus_plus(
    x: Floats, weights: Floats, random: Generator, candidates: int = 1, scale: Scale = 1.0
) -> int:
    """k-means++: the row of the next centre, drawn with probability D² / ΣD².

    `weights` are the D², each point's squared distance to the nearest centre so far. Of several
    candidates, the one that lowers ΣD² most is kept (the greedy form, as in scikit-learn).
    """
    running = np.cumsum(weights if weights.any() else np.ones(len(x)))

    def draw(count: int) -> Ints:
        return np.searchsorted(running, random.random(count) * running[-1], side="right")

    drawn = draw(candidates)
    if candidates == 1 or not weights.any():
        return int(drawn[0])
    # On long data the gain is estimated, from points that are themselves drawn by D².
    judges = np.arange(len(x)) if len(x) <= _JUDGES else draw(_JUDGES)
    gains = np.maximum(weights[judges] - squared_distances(x[judges], x[drawn], scale), 0)
    if len(x) > _JUDGES:
        gains /= weights[judges]
    return int(drawn[gains.sum(axis=1).argmax()])
