"""Expectation and maximization, a half-step at a time."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.dataset import Dataset
from engine.maths import kmeans, mixture_fast
from engine.maths.basics import Floats
from engine.maths.mixture import Mixture, constrained
from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import (
    EXPECT,
    FLOOR,
    MAXIMIZE,
    MixtureState,
    floors_of,
    varied_width,
)
from engine.randomness import Purpose, fixed_sample, stream
from engine.steppers.kmeans.checks import distinct_points, wrong_width
from engine.steppers.kmeans.state import space_of
from engine.steppers.stepper import Status
from engine.words import Problem

MOST_ITERATIONS = 1_000
TOLERANCE = 1e-7  # of the log-likelihood's gain in a round, for each point
_MOST_COVARIANCE_CELLS = 500_000
_CANDIDATES, _START_ROWS = 20, 2_000


def start(data: Dataset, settings: MixtureSettings) -> MixtureState:
    """Equal weights, and round components about as wide as the clusters around their means."""
    k, is_full = settings.k, settings.covariance == "full"
    if is_full and k * data.width**2 > _MOST_COVARIANCE_CELLS:
        raise Problem(
            "Full covariances in {width} columns hold too many numbers. Choose diagonal ones.",
            width=data.width,
        )
    means, spread = _first_means(data, settings)
    variance = spread if isinstance(settings.variance, str) else settings.variance
    variances = variance * space_of(data, settings.standardize).scale ** 2
    covariances = np.stack([np.diag(variances) if is_full else variances] * k)
    values = _values(data, settings, Mixture(np.full(k, 1 / k), means, covariances))
    return MixtureState(data=data, settings=settings, **values)


def advance(state: MixtureState, steps: int) -> MixtureState:
    for _ in range(steps):
        if state.status is not Status.RUNNING:
            break
        half_step = _expect if state.next_step == EXPECT else _maximize
        state = replace(state, step=state.step + 1, **half_step(state))
    return state


def adopt(state: MixtureState, data: Dataset, settings: MixtureSettings) -> MixtureState:
    """An edit shares the points out afresh, so that what is shown is never stale."""
    distinct_points(data, settings.k, np.random.default_rng(0))
    values = _values(data, settings, state.mixture)
    values |= {"next_step": MAXIMIZE if state.iteration else EXPECT, "status": Status.RUNNING}
    return replace(state, data=data, settings=settings, **values)


def length(state: MixtureState) -> int:
    return 2 * MOST_ITERATIONS


def _expect(state: MixtureState) -> dict[str, Any]:
    """Its sums were made along with the log-likelihood, so it only has to be shown."""
    return {"before": tuple(state.mixture), "next_step": MAXIMIZE, "iteration": state.iteration + 1}


def _maximize(state: MixtureState) -> dict[str, Any]:
    values = _assessed(state.data, state.settings, Mixture(*state.ahead))
    gain = values["log_likelihood"] - state.log_likelihood
    if gain < 0:  # only by rounding, in a nearly flat covariance: the present one is the better
        return {"status": Status.CONVERGED, "ahead": tuple(state.mixture), "next_step": EXPECT}
    if gain < TOLERANCE * len(state.data):
        values |= {"status": Status.CONVERGED, "before": state.ahead}
    return values | {"next_step": EXPECT}


def _values(data: Dataset, settings: MixtureSettings, given: Mixture) -> dict[str, Any]:
    mixture = _allowed(data, settings, given)
    try:
        with np.errstate(over="raise", invalid="raise"):
            return _assessed(data, settings, mixture) | {"before": tuple(mixture)}
    except (FloatingPointError, np.linalg.LinAlgError):
        raise Problem("A mean lies too far from the points to compute with.") from None


def _assessed(data: Dataset, settings: MixtureSettings, mixture: Mixture) -> dict[str, Any]:
    """The mixture, with what one pass over the data tells of it."""
    log_likelihood, ahead = mixture_fast.one_round(data.x, mixture)
    ahead = _allowed(data, settings, ahead)
    return mixture._asdict() | {"log_likelihood": log_likelihood, "ahead": tuple(ahead)}


def _allowed(data: Dataset, settings: MixtureSettings, mixture: Mixture) -> Mixture:
    floors, scale = floors_of(data), space_of(data, settings.standardize).scale
    if settings.covariance == "spherical":
        varied = (floors / scale**2)[np.ptp(data.bounds, axis=1) > 0]
        floors = scale**2 * (varied.mean() if len(varied) else FLOOR)
    covariances = constrained(mixture.covariances, settings.covariance, floors, scale)
    return mixture._replace(covariances=covariances)


def _first_means(data: Dataset, settings: MixtureSettings) -> tuple[Floats, float]:
    """The given means, then those of k-means++; and the variance of the points around them."""
    random = stream(settings.seed, Purpose.WEIGHTS, settings.restart)
    distinct = distinct_points(data, settings.k, random)
    if any(len(mean) != data.width for mean in settings.means):
        raise wrong_width(data)
    x, scale = data.x, space_of(data, settings.standardize).scale
    if len(x) > _START_ROWS:
        x = np.vstack([x[fixed_sample(len(x), _START_ROWS)], distinct])
    means = [np.array(mean) for mean in settings.means[: settings.k]]
    means = means or [x[random.integers(len(x))]]
    costs = kmeans.squared_distances(x, np.array(means), scale).min(axis=0)
    while len(means) < settings.k:
        means.append(x[kmeans.plus_plus(x, costs, random, _CANDIDATES, scale)])
        costs = np.minimum(costs, kmeans.squared_lengths(x - means[-1], scale))
    return np.array(means), float(costs.mean() or (x / scale).var(axis=0).sum()) / varied_width(
        data
    )
