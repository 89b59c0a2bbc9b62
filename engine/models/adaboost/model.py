"""AdaBoost: a step fits one small tree to the weighted rows, and weighs the rows anew."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from engine.data.dataset import Dataset
from engine.data.splitting import Split
from engine.maths import adaboost
from engine.maths.basics import Flags, Floats, Ints
from engine.maths.softmax import softmax
from engine.maths.trees_fast import VALUE, Samples, grow_many
from engine.models.adaboost.settings import AdaBoostSettings
from engine.steppers.classifier.predictions import class_scores, positive_class
from engine.steppers.classifier.settings import labels_in
from engine.steppers.ensembles.family import sklearn_growth, sklearn_run
from engine.steppers.ensembles.state import EnsembleState, ensemble_design
from engine.steppers.stepper import Status
from engine.steppers.trainer.learner import call
from engine.steppers.trainer.state import BY_HAND_ROWS

_LEAST_WEIGHT = 1e-30  # a row that has been right for long must not drop out by underflow


@dataclass(frozen=True, eq=False, kw_only=True)
class AdaBoostState(EnsembleState):
    """A node's value is its vote times α: ±α for two classes, or else α at its class.

    `errors` has each round's ε.
    """

    errors: tuple[float, ...] = ()

    @property
    def base(self) -> Floats:
        classes = len(self.data.classes)
        return np.zeros(1 if classes == 2 else classes)

    @property
    def alphas(self) -> list[float]:
        return [self.alpha(index) for index in range(self.rounds)]

    def alpha(self, index: int) -> float:
        return float(np.abs(self.trees[index][VALUE:, 0]).max())

    @cached_property
    def labels(self) -> Ints:
        """Of the training rows."""
        return labels_in(self.data)[self.design.rows[Split.TRAIN]]

    @cached_property
    def weights(self) -> Floats:
        """Of the training rows, for the next round."""
        scores = class_scores(self, self.total(self.design.train_inputs))
        own = scores[self.labels, np.arange(len(self.labels))]
        return adaboost.weights_from(2 * own - scores.sum(axis=0))

    def votes(self, part: Floats) -> Ints:
        """The class that a round chooses for each row, from what it adds."""
        return class_scores(self, part).argmax(axis=0)

    def mistakes(self, index: int) -> Flags:
        """The training rows that a round gets wrong."""
        (part,) = self.parts(self.design.train_inputs, index, index + 1)
        return self.votes(part) != self.labels

    def first(self, rounds: int) -> Self:
        errors = self.errors[:rounds]
        status = Status.CONVERGED if 0 in errors else Status.RUNNING
        return replace(self, trees=self.trees[:rounds], errors=errors, status=status)

    def with_round(self) -> Self:
        design, rows, classes = self.design, np.arange(len(self.labels)), len(self.data.classes)
        weights = np.maximum(self.weights, _LEAST_WEIGHT)
        samples = Samples(np.zeros_like(rows), rows, weights, design.train_targets)
        (tree,), leaves = grow_many(design.table, samples, self.rules)
        votes = (tree[VALUE:] >= tree[VALUE:].max(axis=0) - 1e-12).argmax(axis=0)
        error = adaboost.weighted_error(weights, votes[leaves] != self.labels)
        if not adaboost.beats_chance(error, classes):
            return replace(self, status=Status.STUCK)
        # A tree with no mistakes has an infinite say. Outvoting all the others does the same.
        alpha = adaboost.say(error, classes) if error else 1 + sum(self.alphas)
        if classes == 2:
            values = np.where(votes == positive_class(self), alpha, -alpha)[None]
        else:
            values = alpha * (votes == np.arange(classes)[:, None])
        grown = replace(
            self,
            trees=(*self.trees, np.vstack([tree[:VALUE], values])),
            errors=(*self.errors, error),
            status=Status.RUNNING if error else Status.CONVERGED,
        )
        grown.total(design.train_inputs, values.take(leaves, axis=1))
        return grown


def start(data: Dataset, settings: AdaBoostSettings) -> AdaBoostState:
    return AdaBoostState(data=data, settings=settings, design=ensemble_design(data, settings))


def predict(state: AdaBoostState, inputs: Floats) -> Floats:
    return state.total(inputs).copy()


def probabilities(state: AdaBoostState, scores: Floats) -> Floats:
    """The exponential loss is least where F is half the log-odds."""
    return softmax(2 * class_scores(state, scores))


def report(state: AdaBoostState) -> dict[str, Any]:
    figures = {"trees": state.rounds, "alphas": state.alphas, "errors": list(state.errors)}
    by_hand = {"point_weights": state.weights.tolist()} if len(state.data) <= BY_HAND_ROWS else {}
    return figures | by_hand


def rounds_table(state: AdaBoostState) -> dict[str, Any]:
    rounds = np.arange(state.rounds) + 1
    return {"round": rounds, "error": np.array(state.errors), "alpha": np.array(state.alphas)}


def sklearn(state: AdaBoostState) -> str:
    weak = call("tree.DecisionTreeClassifier", **sklearn_growth(state))
    return call("ensemble.AdaBoostClassifier", **sklearn_run(state)).replace("(", f"({weak}, ", 1)
