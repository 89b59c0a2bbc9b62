"""A network's units one by one: their values at any points, their names and their health.

A unit is (layer, index). Layer 0 holds the features as the model sees them, and the last layer
the scores.
"""

from typing import NamedTuple

import numpy as np

from engine.data.wording import wording, wording_within
from engine.maths.activations import ACTIVATIONS
from engine.maths.basics import Flags, Floats
from engine.maths.features import expand
from engine.maths.network_fast import Pass
from engine.maths.softmax import softmax
from engine.steppers.descent.weighted import WeightedState, sketched
from engine.words import Message

Unit = tuple[int, int]

FLAT_SLOPE = 0.02  # of the activation's steepest slope
SATURATED_SHARE = 0.95  # of the points
_BOUNDED = ACTIVATIONS["sigmoid"], ACTIVATIONS["tanh"]
_PROBED_ROWS, _CONFIRMING_ROWS = 320, 2000


def is_unit(state: WeightedState, unit: Unit | None) -> bool:
    """False for no mark, and for one left over from another model."""
    sizes = state.network.sizes
    return bool(unit and unit[0] < len(sizes) and unit[1] < sizes[unit[0]])


def layer_values(state: WeightedState, inputs: Floats, rough: bool = False) -> list[Floats]:
    """(units, points) for each layer, for the `design.inputs` of points. `rough` suits pictures."""
    run = Pass(sketched(state.network) if rough else state.network, state.weights, len(inputs))
    scores = run.forward(inputs)
    return [inputs[:, :-1].T, *run.outputs, scores]


def shades(state: WeightedState, layer: int, values: Floats) -> Floats:
    """`layer_values` of one layer, brought into −1 … 1 for the signed colour scale.

    Sigmoid and tanh keep their values. An unbounded unit is divided by its largest size.
    """
    is_last = layer == len(state.network.sizes) - 1
    if is_last and state.data.labels is not None:
        is_softmax = state.settings.loss == "cross_entropy"
        return 2 * softmax(values) - 1 if is_softmax else np.tanh(values / 2)
    if layer == 0:
        reach = np.abs(_probe(state, _PROBED_ROWS)[:, :-1]).max(axis=0)
        return np.clip(values / np.where(reach > 0, reach, 1.0)[:, None], -1, 1)
    if not is_last and state.network.activation in _BOUNDED:
        return values
    return relative(values - state.examples.targets.mean() if is_last else values)


def relative(values: Floats) -> Floats:
    """Each row as a share of its largest size."""
    return values / np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-300)


def unit_shades(state: WeightedState, unit: Unit, inputs: Floats) -> Floats:
    """One unit's colours from −1 to 1, as the diagram has them."""
    return shades(state, unit[0], layer_values(state, inputs, rough=True)[unit[0]])[unit[1]]


def point_shades(state: WeightedState, row: int) -> list[Floats]:
    """Each layer's colours for one point. The features are unscaled, so a picture is itself."""
    x = state.data.x[[row]]
    _, *hidden, scores = layer_values(state, state.design.inputs(x))
    is_bounded = state.network.activation in _BOUNDED
    return [
        relative(expand(state.design.features, x)[0]),
        *(a[:, 0] if is_bounded else relative(a[:, 0]) for a in hidden),
        shades(state, len(hidden) + 1, scores)[:, 0],
    ]


def unit_title(state: WeightedState, unit: Unit) -> Message:
    layer, index = unit
    sizes = state.network.sizes
    if layer == 0:
        name = wording_within(state.data, state.design.feature_names[index])
        if state.settings.standardize:
            return Message("Feature {name}, standardized", name=name)
        return Message("Feature {name}", name=name)
    if layer < len(sizes) - 1:
        return Message("Layer {layer}, unit {unit}", layer=layer, unit=index + 1)
    if sizes[-1] > 1:
        return Message("Score of {name}", name=wording(state.data, state.data.classes[index]))
    return Message("Score") if state.data.labels is not None else Message("Prediction")


class Health(NamedTuple):
    """A flag for each unit of each hidden layer.

    A dead ReLU is off at every training point. A saturated sigmoid or tanh is flat at nearly all.
    Long data is judged on evenly spaced rows.
    """

    dead: list[Flags]
    saturated: list[Flags]


def health(state: WeightedState) -> Health:
    network, inputs = state.network, state.examples.inputs
    none = [np.zeros(size, dtype=bool) for size in network.sizes[1:-1]]
    kind, relu = network.activation, ACTIVATIONS["relu"]
    if not none or kind not in (*_BOUNDED, relu):
        return Health(none, none)
    sums = _sums(state, _probe(state, _PROBED_ROWS))
    if kind is relu:
        dead = [z.max(axis=1) < 0 for z in sums]
        if len(inputs) > _PROBED_ROWS and any(flags.any() for flags in dead):
            # A unit may fire for a few points only, so look wider before calling it dead.
            wider = _sums(state, _probe(state, _CONFIRMING_ROWS))
            dead = [flags & (z.max(axis=1) < 0) for flags, z in zip(dead, wider, strict=True)]
        return Health(dead, none)
    flat = FLAT_SLOPE * network.activation.slope(0.0)
    shares = ((network.activation.slope(z) < flat).mean(axis=1) for z in sums)
    return Health(none, [share >= SATURATED_SHARE for share in shares])


def _probe(state: WeightedState, most: int) -> Floats:
    inputs = state.examples.inputs
    return inputs[:: -(-len(inputs) // most)]


def _sums(state: WeightedState, inputs: Floats) -> list[Floats]:
    run = Pass(state.network, state.weights, len(inputs))
    run.forward(inputs)
    return run.sums
