"""One moment of fitting a mixture."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from engine.data.dataset import Dataset
from engine.maths import mixture_fast
from engine.maths.basics import Floats, Ints
from engine.maths.mixture import Mixture, bic, least_variance, parameter_count
from engine.models.mixture.settings import MixtureSettings
from engine.randomness import fixed_sample
from engine.steppers.kmeans.state import ClusterState, space_of

EXPECT, MAXIMIZE = "expect", "maximize"
FLOOR = 1e-8  # of a column's variance
_AT_FLOOR = 1.01
_FLOOR_ROWS, _ROUNDING = 2_000, 1e-13


class Shares(NamedTuple):
    responsibilities: Floats  # (k, rows)
    log_densities: Floats
    labels: Ints


def varied_width(data: Dataset) -> int:
    """A constant column leaves nothing to fit, so it must not count against a larger k."""
    return int(np.count_nonzero(np.ptp(data.bounds, axis=1))) or 1


@lru_cache(maxsize=3)
def floors_of(data: Dataset) -> Floats:
    """Each column's least variance. A constant column counts as having the variance 1.

    Where a column's values fill little of its range, as with an outlier or with tight clusters far
    apart, the floor is a share of the stretch that they do fill.
    """
    floors = FLOOR * space_of(data, True).scale ** 2
    for column, values in enumerate(data.x[fixed_sample(len(data), _FLOOR_ROWS)].T):
        if len(gaps := np.diff(np.unique(values))):
            filled, noise = np.median(gaps) * len(gaps), _ROUNDING * np.abs(values).max()
            floors[column] = min(floors[column], max(FLOOR * filled**2, noise**2))
    return floors


@lru_cache(maxsize=3)
def _flat_directions(data: Dataset, is_full: bool) -> int:
    """In how many directions the data itself has no spread, so that no component can."""
    spread = np.ones((1, data.width, data.width)) * np.eye(data.width) if is_full else 1.0
    whole = Mixture(np.ones(1), data.centre[None], floors_of(data)[None] * spread / FLOOR)
    return int(_floored(mixture_fast.one_round(data.x, whole)[1].covariances, data)[0])


def _floored(covariances: Floats, data: Dataset) -> Ints:
    """In how many directions each covariance is as narrow as it may be."""
    roots = np.sqrt(floors_of(data))
    if covariances.ndim == 3:
        variances = np.linalg.eigvalsh(covariances / np.outer(roots, roots))
        return (variances < _AT_FLOOR * least_variance(variances)).sum(axis=1)
    return (covariances / roots**2 < _AT_FLOOR).sum(axis=1)


class _Same:
    """Compares arrays by identity, so that they can be the key of a cache."""

    def __init__(self, mixture: Mixture) -> None:
        self.mixture = mixture

    def __hash__(self) -> int:
        return id(self.mixture.means)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and all(
            ours is theirs for ours, theirs in zip(self.mixture, other.mixture, strict=True)
        )


@lru_cache(maxsize=2)
def _shares(data: Dataset, key: _Same) -> Shares:
    """These are as long as the data, so states do not keep them."""
    responsibilities, log_densities = mixture_fast.expectation(data.x, key.mixture)
    return Shares(responsibilities, log_densities, responsibilities.argmax(axis=0))


@dataclass(frozen=True, eq=False, kw_only=True)
class MixtureState(ClusterState):
    """All in the data's own units. `before` and `ahead` are the fields of a Mixture."""

    settings: MixtureSettings
    weights: Floats
    means: Floats
    covariances: Floats
    log_likelihood: float
    before: tuple[Floats, ...]  # what the last E-step worked from
    ahead: tuple[Floats, ...]  # what the next M-step will give
    next_step: str = EXPECT
    iteration: int = 0  # how many E-steps there have been

    @property
    def mixture(self) -> Mixture:
        return Mixture(self.weights, self.means, self.covariances)

    @property
    def shares(self) -> Shares:
        """Under the mixture as it now is."""
        return _shares(self.data, _Same(self.mixture))

    @property
    def last_shares(self) -> Shares:
        """As the last E-step left them."""
        return _shares(self.data, _Same(Mixture(*self.before)))

    @property
    def parameters(self) -> int:
        return parameter_count(len(self.means), varied_width(self.data), self.settings.covariance)

    @property
    def bic(self) -> float:
        return bic(self.log_likelihood, self.parameters, len(self.data))

    @property
    def deserted(self) -> Ints:
        """The components that hold next to nothing of any point."""
        return np.flatnonzero(self.weights * len(self.data) < 0.01)

    @cached_property
    def collapsed(self) -> Ints:
        """The components that only the floor keeps from a variance of 0 in some direction in
        which the data has a spread."""
        if not (floored := _floored(self.covariances, self.data)).any():
            return np.zeros(0, np.intp)
        return np.flatnonzero(floored > _flat_directions(self.data, self.covariances.ndim == 3))

    def is_on_a_point(self, index: int) -> bool:
        return bool(_floored(self.covariances[index][None], self.data)[0] == self.data.width)

    def anomalies(self) -> Ints:
        """The least likely rows, by the setting's share. Any share marks at least one."""
        if not self.settings.anomalies:
            return np.zeros(0, np.intp)
        count = max(1, round(self.settings.anomalies / 100 * len(self.data)))
        return np.argpartition(self.shares.log_densities, count - 1)[:count]
