"""A linear model's training loss as a function of one or two of its weights."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from engine.data.wording import wording, wording_within
from engine.maths.basics import Floats, Ints
from engine.maths.optimizers import MOMENTUM
from engine.maths.penalties import proximal_gradient
from engine.models.linear.settings import LinearSettings
from engine.steppers.descent.examples import Examples
from engine.steppers.descent.loop import batch_gradient
from engine.steppers.descent.weighted import WeightedState
from engine.words import Message

_SLICE_CELLS = 120_000  # losses computed in one slice
_LEAST_ROWS = 50
_MOST_REDUCED_WEIGHTS = 100


def free_weights(state: WeightedState) -> Ints:
    """The places in `state.weights` that training moves."""
    return np.flatnonzero(state.network.bias | ~state.network.is_bias)


def chosen_weights(state: WeightedState) -> tuple[int, ...]:
    """The weights on the axes: as set, or else the first two. A model with one weight has one."""
    free, settings = free_weights(state).tolist(), state.settings.part(LinearSettings)
    wanted = (place - 1 for place in (settings.landscape_across, settings.landscape_up))
    across, up = (place if place in free else None for place in wanted)
    if across is None or len(free) == 1:
        across = next((place for place in free if place != up), free[0])
    if up is None or up == across:
        up = next((place for place in free if place != across), None)
    return (across,) if up is None else (across, up)


def weight_name(state: WeightedState, place: int) -> Message:
    data, names = state.data, state.design.feature_names
    output, feature = divmod(place, len(names) + 1)
    name = Message("bias b")
    if feature < len(names):
        name = Message("w of {name}", name=wording_within(data, names[feature]))
    if state.network.sizes[-1] == 1:
        return name
    return Message("{weight}, for {label}", weight=name, label=wording(data, data.classes[output]))


def _members(state: WeightedState, examples: Examples, rows: Ints) -> Floats:
    """(groups, rows), 1 where a row counts toward a group. The mean objective has one group."""
    if state.settings.objective != "worst_group" or examples.groups is None:
        return np.ones((1, len(rows)))
    return (examples.groups[rows] == np.arange(len(state.data.group_names))[:, None]) * 1.0


@lru_cache(maxsize=2)
def _shuffled(count: int) -> Ints:
    return np.random.default_rng(0).permutation(count)


def surface(
    state: WeightedState, examples: Examples, chosen: tuple[int, ...], places: Floats
) -> Iterator[tuple[float, Floats]]:
    """The mean loss (groups, places) with the chosen weights at `places` (places, chosen) and the
    others as they are. The objective is the largest over the groups.

    It yields the share of the rows that are in so far, and the estimate from those.
    """
    rest = state.weights.copy()
    rest[list(chosen)] = 0
    if state.settings.loss == "squared" and len(rest) <= _MOST_REDUCED_WEIGHTS:
        by_group = examples.is_by_worst_group(state.settings)
        means = []
        for triangle in examples.group_triangles if by_group else [examples.triangle]:
            fixed = triangle[:, :-1] @ rest - triangle[:, -1]
            means.append(((places @ triangle[:, chosen].T + fixed) ** 2).sum(axis=1))
        yield 1.0, np.array(means)
        return
    (layer,), order = state.network.layers(rest), _shuffled(len(examples))
    block = max(_LEAST_ROWS // len(layer), _SLICE_CELLS // (len(places) * len(layer)))
    sums, counts = np.zeros((1, 1)), np.zeros(1)
    for first in range(0, len(order), block):
        rows = order[first : first + block]
        inputs, members = examples.inputs[rows], _members(state, examples, rows)
        scores = np.repeat((layer @ inputs.T)[:, None], len(places), axis=1)
        for place, values in zip(chosen, places.T, strict=True):
            output, feature = divmod(place, layer.shape[1])
            scores[output] += values[:, None] * inputs[:, feature]
        sums = sums + members @ state.loss(scores, examples.targets[:, None, rows]).T
        counts = counts + members.sum(axis=1)
        yield min(1.0, (first + block) / len(order)), sums[counts > 0] / counts[counts > 0, None]


def objective_along(state: WeightedState, path: Floats) -> Floats:
    """The training loss, or the worst group's, for each row of weights in `path`."""
    examples = state.examples
    layers = path.reshape(len(path), state.network.sizes[-1], -1).transpose(1, 0, 2)
    members = _members(state, examples, np.arange(len(examples)))
    members = members[members.any(axis=1)]
    sums = state.loss(layers @ examples.inputs.T, examples.targets[:, None]) @ members.T
    return (sums / members.sum(axis=1)).max(axis=1)


def full_gradient(state: WeightedState, examples: Examples) -> Floats:
    """Of the loss over all of `examples`, with the penalty, so that it is 0 at the optimum."""
    gradient = batch_gradient(state.retuned(examples, batch_size="full", learning_rate=1.0))
    l1, l2 = (strength * examples.is_weight for strength in state.strengths)
    return proximal_gradient(gradient + 2 * l2 * state.weights, state.weights, l1)


def diverging_rate(state: WeightedState) -> float | None:
    """The η above which batch descent on the mean squared loss diverges: 2 over the largest
    curvature, and 1 + β times that with momentum. The other losses and rules have no such edge."""
    settings, examples = state.settings, state.examples
    reach = {"sgd": 2.0, "momentum": 2 * (1 + MOMENTUM)}.get(settings.optimizer)
    by_group = examples.is_by_worst_group(settings)
    if not (reach and state.is_linear and settings.loss == "squared") or by_group:
        return None
    steepest, ridge = examples.sizes.steepest, state.strengths.l2
    if ridge and len(state.weights) <= _MOST_REDUCED_WEIGHTS:
        triangle = examples.triangle[:, :-1]
        steepest = np.linalg.eigvalsh(triangle.T @ triangle + np.diag(ridge * examples.is_weight))[
            -1
        ]
    else:
        steepest += ridge
    return reach / (2 * float(steepest)) if steepest else None
