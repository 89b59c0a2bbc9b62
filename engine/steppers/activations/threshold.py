"""The Losses page's classifier: two heaps of scores and a threshold, or four typed counts."""

from functools import lru_cache
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Flags, Floats
from engine.steppers.activations.settings import SCORE_REACH, ActivationsSettings
from engine.steppers.activations.state import ActivationsState, swept

POPULATION = 1000
_SWEEP_STOPS = 500
_SIDES: Any = "left", "right"  # a tie counts half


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


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def report(state: ActivationsState) -> dict[str, Any]:
    settings, cut, auc = state.settings, None, None
    tp, fp, fn, tn = settings.tp, settings.fp, settings.fn, settings.tn
    if settings.source == "scores":
        cut, (positive, scores) = threshold(state), population(*heaps(settings))
        tn, fp, fn, tp = np.bincount(2 * positive + (scores > cut), minlength=4).tolist()
        beaten = (np.searchsorted(scores[~positive], scores[positive], side) for side in _SIDES)
        auc = _share(sum(int(each.sum()) for each in beaten), 2 * (tp + fn) * (tn + fp))
    return {
        "threshold": cut,
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "accuracy": _share(tp + tn, tp + fp + fn + tn),
        "precision": _share(tp, tp + fp),
        "recall": _share(tp, tp + fn),
        "f_score": _share(2 * tp, 2 * tp + fp + fn),
        "auc": auc,
    }
