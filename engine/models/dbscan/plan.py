"""The whole flood for some data and settings, and the radius that suits the data."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints
from engine.maths.dbscan_fast import Surroundings, flood
from engine.progress import tell
from engine.randomness import fixed_sample
from engine.steppers.kmeans.state import scaled, space_of
from engine.words import Problem

MOST_PAIRS = 25_000_000
CHARTED_ROWS = 2_000
_MOST_WIDE_ROWS, _NARROW = 30_000, 12
_CROWDED_SHARE = 0.9
_FACTORS, _USUAL_FACTOR = np.linspace(0.8, 2.2, 15), 1.6
_MOST_SEARCHED_ROWS = 1_500
_LEAST_SHARE = 0.03  # of the points, for a cluster to count
_EPSILON = np.finfo(float).eps


@dataclass(frozen=True, eq=False)
class Plan:
    radius: float
    reach: float  # the radius, and as much more as rounding may have added to a distance
    order: Ints
    reached: Ints
    labels: Ints
    turns: Ints  # when each point is expanded, from 1; 0 if it is no core point
    joined: Ints  # how many points are in clusters after each number of expansions

    @cached_property
    def specks(self) -> int:
        """How many clusters are too small to count."""
        return int(self.labels.max()) + 1 - _large_clusters(self.labels)


@lru_cache(maxsize=2)
def _surroundings(data: Dataset, standardize: bool) -> Surroundings:
    if data.width > _NARROW and len(data) > _MOST_WIDE_ROWS:
        raise Problem(
            "In more than {width} columns, DBSCAN takes {most:,} rows at most, and there are "
            "{count:,}.",
            width=_NARROW,
            most=_MOST_WIDE_ROWS,
            count=len(data),
        )
    return Surroundings(scaled(data, standardize))


@lru_cache(maxsize=4)
def sorted_reaches(data: Dataset, standardize: bool, min_points: int) -> Floats:
    """The radius from which each point is a core point, in rising order; of a sample if long."""
    rows = fixed_sample(len(data), CHARTED_ROWS)
    return np.sort(_surroundings(data, standardize).reaches(min(min_points, len(data)), rows))


@lru_cache(maxsize=4)
def plan_for(data: Dataset, standardize: bool, radius: float | str, min_points: int) -> Plan:
    near = _surroundings(data, standardize)
    if isinstance(radius, str):
        radius = _suitable_radius(near, sorted_reaches(data, standardize, min_points), min_points)
    size = np.linalg.norm(np.abs(data.bounds).max(axis=1) / space_of(data, standardize).scale)
    reach = float(radius + 4 * _EPSILON * (radius + size))
    if _pair_count(near, reach) > MOST_PAIRS:
        if _pair_count(near, 0) > MOST_PAIRS:
            raise Problem(
                "So many rows are identical that they alone make more than {most:,} pairs of "
                "neighbours. Use fewer rows.",
                most=MOST_PAIRS,
            )
        raise Problem(
            "The radius {radius:.3g} makes more than {most:,} pairs of neighbours. Lower it, or "
            "use fewer points.",
            radius=radius,
            most=MOST_PAIRS,
        )
    tell(0.1)
    pairs = near.pairs(reach)
    tell(0.4)
    order, reached, labels, _ = flood(len(data), pairs, min_points)
    turns = np.zeros(len(data), np.intp)
    turns[order] = np.arange(len(order)) + 1
    joined = np.cumsum(np.bincount(reached, minlength=len(order) + 1))
    return Plan(radius, reach, order, reached, labels, turns, joined)


def _pair_count(near: Surroundings, radius: float) -> float:
    """An estimate, where there could be too many."""
    rows = len(near.x)
    if rows**2 / 2 <= MOST_PAIRS:
        return 0
    return float(rows * (near.counts(radius, fixed_sample(rows, 200)).mean() - 1) / 2)


def _suitable_radius(near: Surroundings, reaches: Floats, min_points: int) -> float:
    """A little past the knee of the sorted distances, where the clusters hold steadiest."""
    if min_points == 1:  # every point is a core point at any radius, so there is no knee
        reaches = near.reaches(min(4, len(near.x)), fixed_sample(len(near.x), CHARTED_ROWS))
    knee = float(np.quantile(reaches, _CROWDED_SHARE) or reaches.max())
    # The factors are for a plane. In more columns, a ball grows as much with less.
    power = 2 / max(2, int(np.count_nonzero(np.ptp(near.x, axis=0))))
    radius = _USUAL_FACTOR**power * knee
    if len(near.x) <= _MOST_SEARCHED_ROWS and near.x.shape[1] <= _NARROW:
        radius = _steadiest(near, _FACTORS**power * knee, min_points) or radius
    for _ in range(20):
        if not radius or _pair_count(near, radius) <= 0.8 * MOST_PAIRS:
            break
        radius *= 0.85
    return float(f"{radius:.3g}")


def _steadiest(near: Surroundings, radii: Floats, min_points: int) -> float | None:
    """The middle of the longest run of radii that give the same number of clusters, if several."""
    pairs = near.pairs(radii[-1])
    lengths = np.linalg.norm(near.x[pairs[0]] - near.x[pairs[1]], axis=1)
    counts = [
        _large_clusters(flood(len(near.x), pairs[:, lengths <= r], min_points).labels)
        for r in radii
    ]
    runs = [list(run) for count, run in groupby(range(len(radii)), counts.__getitem__) if count > 1]
    return float(radii[max(reversed(runs), key=len)].mean()) if runs else None


def _large_clusters(labels: Ints) -> int:
    return int((np.bincount(labels + 1)[1:] >= _LEAST_SHARE * len(labels)).sum())
