"""The Softmax page's table: rows of predicted probabilities, their losses and their accuracy."""

from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Flags, Floats, Ints
from engine.maths.softmax import cross_entropy
from engine.steppers.activations.settings import ActivationsSettings
from engine.words import Problem

TIED = -1
_SUM_TOLERANCE = 0.0101  # lets 0.33, 0.33, 0.33 pass


class Batch(NamedTuple):
    """A row that does not add up to 1 has no loss (NaN), and then neither has the batch."""

    sums: Floats
    valid: Flags
    true_probabilities: Floats
    losses: Floats
    predicted: Ints  # TIED if two classes share the top, which counts as wrong
    right: Flags
    mean_loss: float
    accuracy: float


def check(settings: ActivationsSettings) -> None:
    classes = len(settings.batch_classes)
    if len(set(settings.batch_classes)) < classes:
        raise Problem("Two classes of the batch have the same name.")
    if any(len(row) != classes for row in settings.batch):
        raise Problem(
            "Each row of batch needs {count} probabilities, one for each of batch_classes.",
            count=classes,
        )
    if len(settings.batch_truths) != len(settings.batch) or max(settings.batch_truths) > classes:
        raise Problem(
            "batch_truths needs {rows} numbers from 1 to {count}, one for each row of batch.",
            rows=len(settings.batch),
            count=classes,
        )


def judged(settings: ActivationsSettings) -> Batch:
    rows, truths = np.array(settings.batch), np.array(settings.batch_truths) - 1
    sums, chosen = rows.sum(axis=1), rows[np.arange(len(rows)), truths]
    valid = np.abs(sums - 1) < _SUM_TOLERANCE
    losses = np.where(valid, cross_entropy(chosen), np.nan)
    leaders = rows == rows.max(axis=1, keepdims=True)
    predicted = np.where(leaders.sum(axis=1) == 1, rows.argmax(axis=1), TIED)
    right = predicted == truths
    mean, accuracy = float(losses.mean()), float(right.mean())
    return Batch(sums, valid, chosen, losses, predicted, right, mean, accuracy)


def rescaled(rows: tuple[tuple[float, ...], ...]) -> list[list[float]]:
    """Each row over its sum. A row of zeros becomes even."""
    return [[p / sum(row) if sum(row) else 1 / len(row) for p in row] for row in rows]


def with_classes(settings: ActivationsSettings, names: str) -> dict[str, Any]:
    """The settings for other class names. A new column holds zeros."""
    classes = settings.changed(batch_classes=names).batch_classes
    count = len(classes)
    if max(settings.batch_truths) > count:
        raise Problem(
            "“{name}” is the true class of a row. Change that row before you remove the class.",
            name=settings.batch_classes[max(settings.batch_truths) - 1],
        )
    rows = [(row + (0.0,) * count)[:count] for row in settings.batch]
    values = {"batch": rows, "batch_classes": classes}
    check(settings.changed(**values))
    return values


def report(settings: ActivationsSettings) -> dict[str, Any]:
    """JSON has no ∞, so an infinite loss is None, and `batch_infinite_rows` names its row."""
    batch = judged(settings)
    *losses, mean = (
        float(loss) if np.isfinite(loss) else None for loss in (*batch.losses, batch.mean_loss)
    )
    return {
        "batch_losses": losses,
        "batch_mean_loss": mean,
        "batch_accuracy": batch.accuracy,
        "batch_infinite_rows": (np.flatnonzero(np.isinf(batch.losses)) + 1).tolist(),
        "batch_rows_not_adding_to_1": (np.flatnonzero(~batch.valid) + 1).tolist(),
    }
