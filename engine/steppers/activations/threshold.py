"""The Losses page's classifier: two heaps of scores and a threshold, or four typed counts."""

from functools import lru_cache
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from engine.maths import metrics
from engine.maths.basics import Flags, Floats, Ints
from engine.steppers.activations.settings import SCORE_REACH, ActivationsSettings
from engine.steppers.activations.state import ActivationsState, swept

POPULATION = 1000
POSITIVE = 1
_SWEEP_STOPS = 500


class Heap(NamedTuple):
    """The scores of one class: normal, with deviation 1."""

    size: int
    mean: float

    def scores(self) -> Floats:
        """Evenly spaced quantiles, so that no sampling noise blurs the metrics."""
        quantile = NormalDist(self.mean).inv_cdf
        return np.array([quantile((index + 0.5) / self.size) for index in range(self.size)])

    def density(self, scores: Floats) -> Floats:
        """Examples for each unit of score."""
        return self.size * np.exp(-0.5 * (scores - self.mean) ** 2) / np.sqrt(2 * np.pi)


def heaps(settings: ActivationsSettings) -> tuple[Heap, Heap]:
    """The negatives and the positives."""
    positives, half = round(settings.positive_share * POPULATION), settings.separation / 2
    return Heap(POPULATION - positives, -half), Heap(positives, half)


@lru_cache(maxsize=4)
def population(negatives: Heap, positives: Heap) -> tuple[Flags, Floats]:
    """Whether each example is positive, and its score."""
    scores = np.concatenate([negatives.scores(), positives.scores()])
    return np.arange(POPULATION) >= negatives.size, scores


def threshold(state: ActivationsState) -> float:
    steps = state.moved if state.settings.page == "losses" else 0
    return swept(state.settings.threshold, steps, SCORE_REACH, _SWEEP_STOPS)


def confusion(state: ActivationsState) -> Ints:
    """As `metrics.confusion` gives it, with the negatives first."""
    settings = state.settings
    if settings.source == "counts":
        return np.array([[settings.tn, settings.fp, 0], [settings.fn, settings.tp, 0]])
    positive, scores = population(*heaps(settings))
    return metrics.confusion(positive.astype(int), (scores > threshold(state)).astype(int), 2)


def curves(settings: ActivationsSettings) -> metrics.Curves | None:
    return metrics.curves(*population(*heaps(settings))) if settings.source == "scores" else None


def report(state: ActivationsState) -> dict[str, Any]:
    settings, matrix = state.settings, confusion(state)
    (tn, fp, _), (fn, tp, _) = matrix.tolist()
    found = curves(settings)
    return {
        "threshold": threshold(state) if settings.source == "scores" else None,
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "accuracy": metrics.accuracy(matrix).value,
        **metrics.summary(matrix, POSITIVE, settings.f_beta),
        "auc": found.roc_area if found else None,
    }
