"""The Softmax page: from scores to probabilities and a loss, and descent on the scores."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Floats
from engine.maths.softmax import log_softmax, softmax
from engine.steppers.activations.settings import ActivationsSettings
from engine.steppers.activations.state import ActivationsState
from engine.steppers.stepper import Status
from engine.words import Problem

TOLERANCE = 0.005  # descent stops once every probability is this close to its label
_LARGEST_EXPONENT = 700.0  # e^710 overflows


class Stages(NamedTuple):
    exponents: Floats  # (s + c) / T, less `taken_off`
    taken_off: float  # 0, unless the exponentials would overflow or all round to 0
    exponentials: Floats
    total: float
    probabilities: Floats
    labels: Floats  # y: 1 for the true class, and else 0
    loss: float
    gradient: Floats  # ∂loss/∂s = (p − y) / T


def check(settings: ActivationsSettings) -> None:
    if settings.true_class > len(settings.scores):
        raise Problem(
            "The true class is number {place}, but there are only {count} scores.",
            place=settings.true_class,
            count=len(settings.scores),
        )


def class_names(settings: ActivationsSettings) -> tuple[str, ...]:
    names = dict(enumerate(settings.classes))
    return tuple(names.get(index) or f"#{index + 1}" for index in range(len(settings.scores)))


def _tempered(scores: Floats, settings: ActivationsSettings) -> Floats:
    """The shift cancels, so it is left out, and cannot even change the rounding."""
    return (scores - scores.max()) / settings.temperature


def _labels(settings: ActivationsSettings) -> Floats:
    return np.eye(len(settings.scores))[settings.true_class - 1]


def stages(state: ActivationsState) -> Stages:
    settings, labels = state.settings, _labels(state.settings)
    tempered = _tempered(state.scores, settings)
    exponents, taken_off = (state.scores + settings.shift) / settings.temperature, 0.0
    if abs(exponents.max()) > _LARGEST_EXPONENT:
        exponents, taken_off = tempered, float(exponents.max())
    exponentials, probabilities = np.exp(exponents), softmax(tempered)
    return Stages(
        exponents,
        taken_off,
        exponentials,
        float(exponentials.sum()),
        probabilities,
        labels,
        0.0 - float(log_softmax(tempered)[settings.true_class - 1]),
        (probabilities - labels) / settings.temperature,
    )


def descend(state: ActivationsState, steps: int) -> ActivationsState:
    settings, scores, labels = state.settings, state.scores, _labels(state.settings)
    error, taken, status = softmax(_tempered(scores, settings)) - labels, 0, Status.RUNNING
    while taken < steps and status is Status.RUNNING:
        scores = scores - settings.learning_rate * error / settings.temperature
        error, taken = softmax(_tempered(scores, settings)) - labels, taken + 1
        if np.abs(error).max() < TOLERANCE:
            status = Status.CONVERGED
    return replace(
        state, scores=scores, step=state.step + taken, moved=state.moved + taken, status=status
    )


def report(state: ActivationsState) -> dict[str, Any]:
    found = stages(state)
    return {
        "classes": list(class_names(state.settings)),
        "scores": state.scores.tolist(),
        "probabilities": found.probabilities.tolist(),
        "true_probability": float(found.probabilities @ found.labels),
        "cross_entropy": found.loss,
        "gradient": found.gradient.tolist(),
    }
