"""Fits that are solved for, not descended to. All are flat weights, as in `state.weights`."""

from typing import Any

import numpy as np

from engine.maths import least_squares
from engine.maths.basics import Floats
from engine.steppers.trainer.state import Examples, penalty_of
from engine.words import Message, Problem, phrase

MOST_EXACT_WEIGHTS = 2000
MOST_SEARCHED_WEIGHTS = 300  # LASSO and the worst group solve many times over

_NOT_LINEAR = phrase("Only a linear model has an exact solution.")
_NOT_SQUARED = phrase("Only the squared loss has an exact solution. This loss needs descent.")
_TOO_MANY = phrase(
    "With these settings the exact solver takes up to {most:,} weights, not {count:,}."
)


def obstacle(examples: Examples, settings: Any) -> Message | None:
    """Why there is no exact solution, if there is none."""
    if settings.model == "knn" or len(examples.network.sizes) > 2:
        return Message(_NOT_LINEAR)
    if settings.loss != "squared":
        return Message(_NOT_SQUARED)
    searches = penalty_of(settings).l1 or examples.is_by_worst_group(settings)
    most = MOST_SEARCHED_WEIGHTS if searches else MOST_EXACT_WEIGHTS
    if examples.network.weight_count > most:
        return Message(_TOO_MANY, most=most, count=examples.network.weight_count)
    return None


def is_obstacle(reason: Message) -> bool:
    """Whether it came from `obstacle`, so that descent would get round it."""
    return reason.template in (_NOT_LINEAR, _NOT_SQUARED, _TOO_MANY)


def exact_weights(examples: Examples, settings: Any) -> Floats:
    """The minimum of the objective and penalty in `settings`, or Problem with the `obstacle`.

    The rows are reduced once for each `examples`, so another λ costs almost nothing.
    """
    if reason := obstacle(examples, settings):
        raise Problem(reason.template, **reason.values)
    l1, l2 = (strength * examples.is_weight for strength in penalty_of(settings))
    if examples.is_by_worst_group(settings):
        weights = least_squares.solve_minimax(examples.group_triangles, l1, l2)
    else:
        weights = least_squares.solve(examples.triangle, l1, l2)
    # Rounding must not leave a trace on a feature that is always 0, such as an absent bias.
    return np.where(examples.inputs.any(axis=0), weights, 0.0)


def robust_weights(examples: Examples, settings: Any) -> Floats:
    """Close to the linear fit with the least mean absolute or Huber loss, without a penalty."""
    delta = settings.huber_delta if settings.loss == "huber" else 0.0
    return least_squares.solve_robust(examples.inputs, examples.targets[0], delta)
