"""How good a classifier's answers are. A metric that would be 0/0 is undefined: None."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from engine.maths.basics import Flags, Floats, Ints

UNDECIDED = -1  # a score of exactly 0, or a tie for the top score: shown as "?", and wrong


class Ratio(NamedTuple):
    above: float
    below: float

    @property
    def value(self) -> float | None:
        return self.above / self.below if self.below else None


def confusion(labels: Ints, predicted: Ints, classes: int) -> Ints:
    """Counts by (true class, predicted class). One more column, the last, counts the UNDECIDED."""
    cells = labels * (classes + 1) + predicted % (classes + 1)
    return np.bincount(cells, minlength=classes * (classes + 1)).reshape(classes, classes + 1)


def accuracy(matrix: Ints) -> Ratio:
    return Ratio(int(matrix.trace()), int(matrix.sum()))


def precision(matrix: Ints, label: int) -> Ratio:
    """TP / (TP + FP): of the points called this class, the share that are."""
    return Ratio(int(matrix[label, label]), int(matrix[:, label].sum()))


def recall(matrix: Ints, label: int) -> Ratio:
    """TP / (TP + FN): of the points of this class, the share that were found."""
    return Ratio(int(matrix[label, label]), int(matrix[label].sum()))


def f_score(matrix: Ints, label: int, beta: float = 1.0) -> Ratio:
    """(1 + β²)·TP / ((1 + β²)·TP + β²·FN + FP). A β above 1 weighs recall more."""
    (hits, called), (_, present) = precision(matrix, label), recall(matrix, label)
    return Ratio((1 + beta**2) * hits, beta**2 * present + called)


def macro_average(ratios: Iterable[Ratio]) -> float | None:
    """The plain mean over the classes for which the metric is defined."""
    values = [ratio.value for ratio in ratios if ratio.value is not None]
    return sum(values) / len(values) if values else None


def summary(matrix: Ints, positive: int, beta: float = 1.0) -> dict[str, float | None]:
    labels = range(len(matrix))
    return {
        "precision": precision(matrix, positive).value,
        "recall": recall(matrix, positive).value,
        "f_score": f_score(matrix, positive, beta).value,
        "macro_precision": macro_average(precision(matrix, label) for label in labels),
        "macro_recall": macro_average(recall(matrix, label) for label in labels),
        "macro_f_score": macro_average(f_score(matrix, label, beta) for label in labels),
    }


class Curves(NamedTuple):
    """One entry for each threshold, from above the highest score down."""

    false_positive_rate: Floats
    recall: Floats
    precision: Floats

    @property
    def roc_area(self) -> float:
        """The chance that a positive outscores a negative; a tie counts half."""
        return float(np.trapezoid(self.recall, self.false_positive_rate))

    @property
    def average_precision(self) -> float:
        """The area under the precision-recall steps."""
        return float(np.diff(self.recall) @ self.precision[1:])


def curves(is_positive: Flags, scores: Floats) -> Curves | None:
    """None without both positives and negatives. Equal scores pass the threshold together."""
    if is_positive.all() or not is_positive.any():
        return None
    order = np.argsort(-scores)
    called = np.flatnonzero(np.diff(scores[order], append=-np.inf)) + 1
    hits = np.cumsum(is_positive[order])[called - 1]
    misses = called - hits
    return Curves(
        np.append(0, misses / misses[-1]),
        np.append(0, hits / hits[-1]),
        np.append(hits[0] / called[0], hits / called),
    )
