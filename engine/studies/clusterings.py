"""Many clusterings on the same data: from other starts, with other k, by other methods."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeVar, cast

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints
from engine.maths.cluster_scores import silhouette
from engine.maths.kmeans import random_start, squared_lengths
from engine.models.kmeans.settings import PLUS_PLUS
from engine.models.kmeans.state import KMeansState
from engine.models.mixture.state import MixtureState
from engine.randomness import Purpose, stream
from engine.steppers import family
from engine.steppers.kmeans.checks import require_points
from engine.steppers.kmeans.clustering import ClusterT, clustering_of, partition_of
from engine.steppers.kmeans.figures import agreement
from engine.steppers.kmeans.settings import MOST_K, ClusterSettings, StartsSettings
from engine.steppers.kmeans.state import ClusterState, space_of
from engine.steppers.stepper import Status
from engine.words import Message, Problem

T = TypeVar("T")
RESTARTS = 8
SILHOUETTE_ROWS = 2_000  # its cost grows with the square of the rows, so more are sampled
_BIC_ROUNDS = 100  # with too many components EM creeps on for long, and gains next to nothing
_FEW_CELLS = 200_000  # data up to this size gets the best of three starts for each k


class Score(NamedTuple):
    k: int
    objective: float
    silhouette: float | None


class Information(NamedTuple):
    k: int
    bic: float
    has_collapsed: bool


class Outcome(NamedTuple):
    """How one family ends, or else why it cannot run. The silhouette leaves noise out."""

    model: str
    end: ClusterState | None
    obstacle: Message | None = None
    clusters: int = 0
    noise_points: int = 0
    silhouette: float | None = None
    adjusted_rand: float | None = None


def _finished(
    data: Dataset, settings: ClusterSettings, report: tuple[float, T], most: float = math.inf
) -> Generator[tuple[float, T], None, ClusterState]:
    """Yields `report` after each step, and returns the last state."""
    state: ClusterState = family.start(data, settings)
    stride = family.length(state) if clustering_of(settings).is_planned else 1
    while state.status is Status.RUNNING and state.step < min(most, family.length(state)):
        yield report
        state = family.advance(state, stride)
    return state


def _run(
    like: ClusterT, report: tuple[float, T], **changes: object
) -> Generator[tuple[float, T], None, ClusterT]:
    end = yield from _finished(like.data, like.settings.changed(**changes), report)
    return cast("ClusterT", end)


def restarts(state: ClusterT, **changes: object) -> Iterator[tuple[float, tuple[ClusterT, ...]]]:
    """The ends of the runs with the restart numbers 1 to 8."""
    ends: tuple[ClusterT, ...] = ()
    for index in range(RESTARTS):
        ends += ((yield from _run(state, (index / RESTARTS, ends), **changes, restart=index + 1)),)
    yield 1.0, ends


def _sample_distances(
    data: Dataset, settings: ClusterSettings, random: np.random.Generator
) -> Generator[tuple[float, tuple[()]], None, tuple[Ints, Floats]]:
    """Some rows, and the distances among them, for the silhouette."""
    rows = random.choice(len(data), min(len(data), SILHOUETTE_ROWS), replace=False)
    sample, distances = data.x[rows], np.zeros((len(rows), len(rows)))
    scale = space_of(data, settings.standardize).scale
    for index, point in enumerate(sample):
        row = np.sqrt(squared_lengths(sample[:index] - point, scale))
        distances[index, :index] = distances[:index, index] = row
        if index % 16 == 0:
            yield 0.0, ()
    return rows, distances


def reach_of(settings: StartsSettings) -> int:
    """Past the present k, in jumps, so that a click on the chart rarely starts the study anew."""
    k, largest = settings.k, settings.largest_k
    return largest if k <= largest else min(MOST_K, (k // 5 + 1) * 5)


def starts_per_k(state: ClusterState) -> int:
    return 3 if state.data.x.size <= _FEW_CELLS else 1


def scores_by_k(state: KMeansState, largest: int) -> Iterator[tuple[float, tuple[Score, ...]]]:
    """The objective and the silhouette for k = 1 … `largest`, from k-means++ starts."""
    x, random = state.data.x, stream(state.settings.seed, Purpose.STUDY)
    rows, distances = yield from _sample_distances(state.data, state.settings, random)
    largest = len(random_start(x, largest, random))
    scores: tuple[Score, ...] = ()
    for k in range(1, largest + 1):
        ends, report = [], ((k - 1) / largest, scores)
        for restart in range(1, starts_per_k(state) + 1):
            ends.append((yield from _run(state, report, k=k, start=PLUS_PLUS, restart=restart)))
        best = min(ends, key=lambda end: end.cluster_costs.sum())
        objective = float(best.cluster_costs.sum())
        scores += (Score(k, objective, silhouette(distances, best.labels[rows])),)
    yield 1.0, scores


def bic_by_k(state: MixtureState, largest: int) -> Iterator[tuple[float, tuple[Information, ...]]]:
    """For k = 1 … `largest`. A collapse wins a likelihood that means nothing, so it comes last."""
    largest = len(random_start(state.data.x, largest, stream(state.settings.seed, Purpose.STUDY)))
    found: tuple[Information, ...] = ()
    for k in range(1, largest + 1):
        ends, report = [], ((k - 1) / largest, found)
        for restart in range(1, starts_per_k(state) + 1):
            settings = state.settings.changed(k=k, means=(), restart=restart)
            end = yield from _finished(state.data, settings, report, 2 * _BIC_ROUNDS)
            ends.append(cast("MixtureState", end))
        best = min(ends, key=lambda end: (len(end.collapsed) > 0, end.bic))
        found += (Information(k, best.bic, len(best.collapsed) > 0),)
    yield 1.0, found


def by_each_family(
    data: Dataset, settings: ClusterSettings
) -> Iterator[tuple[float, tuple[Outcome, ...]]]:
    """Each with its own settings as they now are."""
    require_points(data)
    random = stream(settings.seed, Purpose.STUDY)
    rows, distances = yield from _sample_distances(data, settings, random)
    outcomes: tuple[Outcome, ...] = ()
    for name in settings.families:
        report = len(outcomes) / len(settings.families), outcomes
        yield report
        try:
            end = yield from _finished(data, settings.changed(model=name), report)
        except Problem as problem:
            outcomes += (Outcome(name, None, problem.message),)
            continue
        yield report
        partition = partition_of(end)
        assert partition is not None
        labels, noise = partition.labels[rows], int((partition.labels < 0).sum())
        kept = np.flatnonzero(labels >= 0)
        among = distances[np.ix_(kept, kept)] if noise else distances
        scores = silhouette(among, labels[kept]), agreement(end)
        outcomes += (Outcome(name, end, None, partition.clusters, noise, *scores),)
    yield 1.0, outcomes
