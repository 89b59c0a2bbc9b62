"""Classes as targets for the trainer, and its scores as classes."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.dataset import MOST_CLASSES, Dataset
from engine.maths.basics import Floats, Ints
from engine.maths.metrics import UNDECIDED
from engine.maths.neighbours import vote
from engine.steppers.trainer import model
from engine.steppers.trainer.model import TrainerState
from engine.words import Problem

_TIE_BREAK = 1e-6  # far below one vote of kNN


def labels_in(data: Dataset) -> Ints:
    if data.labels is None:
        raise Problem("A classifier needs a target column that holds the classes.")
    return data.labels


def _class_named(data: Dataset, name: str) -> int:
    return data.classes.index(name) if name in data.classes else len(data.classes) - 1


def positive_class(data: Dataset, settings: Any) -> int:
    """With more than two classes, the one that the threshold and the curves are about."""
    is_binary = len(data.classes) == 2
    return _class_named(
        data, settings.positive_class if is_binary else getattr(settings, "watched_class", "")
    )


def encode(data: Dataset, settings: Any) -> Floats:
    """One row of ±1 for two classes; else a row for each class, one-hot for cross-entropy."""
    labels, classes = labels_in(data), len(data.classes)
    if classes > MOST_CLASSES:
        raise Problem(
            "The target has {count} different values, and a classifier takes at most {most}. "
            "To predict a number, use Regression.",
            count=classes,
            most=MOST_CLASSES,
        )
    if not len(labels) or (labels == labels[0]).all():
        raise Problem("A classifier needs points of at least two classes.")
    if settings.positive_class not in ("", *data.classes):
        raise Problem(
            "There is no class “{name}”. The classes are: {names}.",
            name=settings.positive_class,
            names=", ".join(data.classes),
        )
    if classes == 2 and settings.loss != "cross_entropy":
        return np.where(labels == positive_class(data, settings), 1.0, -1.0)[None]
    one_hot = (labels == np.arange(classes)[:, None]).astype(float)
    return one_hot if settings.loss == "cross_entropy" else 2 * one_hot - 1


def start(data: Dataset, settings: Any) -> TrainerState:
    state = model.start(data, settings, encode)
    given = np.array(settings.start_weights)
    if not len(given) or not state.is_linear or len(data.classes) > 2:
        return state
    features = len(state.design.features)
    if not features <= len(given) <= features + settings.bias:
        raise Problem(
            "There are {given} starting weights for {count} features. Change them under More.",
            given=len(given),
            count=features,
        )
    weights = np.zeros_like(state.weights)
    layer = state.network.layers(weights)[0]
    layer[positive_class(data, settings) if len(layer) > 1 else 0, : len(given)] = given
    return replace(state, weights=weights)


def scores_of(state: TrainerState, inputs: Floats) -> Floats:
    """(outputs, points). kNN's are the shares of the vote, with a trace more for the winner."""
    if state.settings.model != "knn":
        return state.scores_of(inputs)
    shares, winners = vote(
        labels_in(state.data)[state.nearest_rows(inputs)], len(state.data.classes)
    )
    shares[winners, np.arange(len(winners))] += _TIE_BREAK
    return shares


def class_scores(state: Any, scores: Floats, threshold: float = 0.0) -> Floats:
    """(classes, points): the largest wins. The threshold is a handicap for the positive class."""
    positive = positive_class(state.data, state.settings)
    if len(scores) == 1:
        scores = np.where(np.arange(2)[:, None] == positive, scores, 0.0)
    elif threshold:
        scores = scores.copy()
    if threshold:
        scores[positive] -= threshold
    return scores


def lead(scores: Floats, label: int) -> Floats:
    """By how much a class's score is above the best of the others."""
    return scores[label] - np.delete(scores, label, axis=0).max(axis=0)


def decide(state: Any, scores: Floats, threshold: float = 0.0) -> Ints:
    """The predicted class for each column of scores, or UNDECIDED."""
    scores = class_scores(state, scores, threshold)
    leaders = scores == scores.max(axis=0)
    winners = np.arange(len(scores)) @ leaders
    return np.where(leaders.sum(axis=0) == 1, winners, UNDECIDED)


def losses_of(state: TrainerState, rows: Ints, scores: Floats) -> Floats:
    """kNN trains on no loss, so it gives the zero-one loss."""
    if state.settings.model == "knn":
        return (decide(state, scores) != labels_in(state.data)[rows]).astype(float)
    return state.loss(scores, state.design.targets.take(rows, axis=1))


def measure(state: TrainerState, exact: bool = False) -> dict[str, float]:
    """Loss and accuracy for each split, with no threshold."""
    measures, labels = {}, labels_in(state.data)
    for split, rows, inputs in state.measured_rows(exact):
        scores = scores_of(state, inputs)
        measures[f"{split.key}_loss"] = float(losses_of(state, rows, scores).sum()) / len(rows)
        right = int(np.count_nonzero(decide(state, scores) == labels[rows]))
        measures[f"{split.key}_accuracy"] = right / len(rows)
    return measures
