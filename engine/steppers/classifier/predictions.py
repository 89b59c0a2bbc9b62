"""Classes as targets for the trainer, and its scores as classes."""

from typing import Any

import numpy as np

from engine.data.dataset import MOST_CLASSES, Dataset
from engine.maths.basics import Floats, Ints
from engine.maths.neighbours import vote
from engine.steppers.trainer.model import TrainerState, weights_report
from engine.words import Problem

UNDECIDED = -1  # a score of exactly 0, or a tie for the top score: shown as "?", and wrong


def labels_in(data: Dataset) -> Ints:
    if data.labels is None:
        raise Problem("A classifier needs a target column that holds the classes.")
    return data.labels


def positive_class(data: Dataset, settings: Any) -> int:
    named = settings.positive_class in data.classes
    return data.classes.index(settings.positive_class) if named else len(data.classes) - 1


def encode(data: Dataset, settings: Any) -> Floats:
    """One row of ±1 for two classes; else a row for each class, one-hot for cross-entropy."""
    labels, classes = labels_in(data), len(data.classes)
    if classes > MOST_CLASSES:
        raise Problem(
            "The target has {count} different values, and a classifier takes at most {most}.",
            count=classes,
            most=MOST_CLASSES,
        )
    if not len(labels) or (labels == labels[0]).all():
        raise Problem("A classifier needs points of at least two classes.")
    one_hot = (labels == np.arange(classes)[:, None]).astype(float)
    if settings.loss == "cross_entropy":
        return one_hot
    return 2 * (one_hot[[positive_class(data, settings)]] if classes == 2 else one_hot) - 1


def decide(state: Any, scores: Floats) -> Ints:
    """The predicted class for each column of scores, or UNDECIDED."""
    if len(scores) == 1:
        positive = positive_class(state.data, state.settings)
        return np.where(scores[0] == 0, UNDECIDED, np.where(scores[0] > 0, positive, 1 - positive))
    leaders = scores == scores.max(axis=0)
    return np.where(leaders.sum(axis=0) == 1, leaders.argmax(axis=0), UNDECIDED)


def measure(state: TrainerState, exact: bool = False) -> dict[str, float]:
    """Loss and accuracy for each split. kNN trains on no loss, so it gives the zero-one loss."""
    measures, labels = {}, labels_in(state.data)
    for split, rows, inputs in state.measured_rows(exact):
        if state.settings.model == "knn":
            predicted = vote(labels[state.nearest_rows(inputs)], len(state.data.classes))[1]
            losses = predicted != labels[rows]
        else:
            scores = state.scores_of(inputs)
            predicted = decide(state, scores)
            losses = state.loss(scores, state.design.targets.take(rows, axis=1))
        measures[f"{split.key}_loss"] = float(losses.sum()) / len(rows)
        measures[f"{split.key}_accuracy"] = float((predicted == labels[rows]).mean())
    return measures


def report(state: TrainerState) -> dict[str, Any]:
    return {
        **dict.fromkeys(("train_loss", "test_loss", "train_accuracy", "test_accuracy")),
        **measure(state, exact=True),
        "classes": list(state.data.classes),
        **weights_report(state),
    }
