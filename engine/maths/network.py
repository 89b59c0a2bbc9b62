"""A fully connected network. With no hidden layer it is a linear model.

All weights live in one flat vector. Layer l is a view of it, a matrix (units, inputs + 1) whose
last column holds the biases. Signals are (units, examples), with one more row for the constant
that the biases multiply: 1, or 0 in a model without biases.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from engine.maths.activations import Activation
from engine.maths.basics import Flags, Floats, phrase

STARTS = {
    "xavier": phrase("Xavier"),
    "he": phrase("He"),
    "small": phrase("Small random"),
    "zero": phrase("Zero"),
}


def start_deviation(start: str, inputs: int, units: int) -> float:
    """The standard deviation of a layer's normally distributed starting weights."""
    variances = {"xavier": 2 / (inputs + units), "he": 2 / max(inputs, 1), "small": 1e-4, "zero": 0}
    return variances[start] ** 0.5


@dataclass(frozen=True)
class Network:
    sizes: tuple[int, ...]  # inputs, each hidden layer, outputs
    activation: Activation
    bias: bool = True

    @cached_property
    def weight_count(self) -> int:
        return sum(units * (inputs + 1) for inputs, units in pairwise(self.sizes))

    @cached_property
    def is_bias(self) -> Flags:
        flags = np.zeros(self.weight_count)
        for layer in self.layers(flags):
            layer[:, -1] = 1
        return flags == 1

    def layers(self, weights: Floats) -> list[Floats]:
        """Views of a flat vector of weights, or of their gradients."""
        views, first = [], 0
        for inputs, units in pairwise(self.sizes):
            last = first + units * (inputs + 1)
            views.append(weights[first:last].reshape(units, inputs + 1))
            first = last
        return views

    def starting_weights(self, start: str, random: np.random.Generator) -> Floats:
        """Biases start at 0."""
        weights = np.zeros(self.weight_count)
        for layer in self.layers(weights):
            units, inputs = layer[:, :-1].shape
            layer[:, :-1] = random.normal(0, start_deviation(start, inputs, units), (units, inputs))
        return weights

    def with_constant(self, phi: Floats) -> Floats:
        """(rows, features) with a last column for the biases to multiply."""
        inputs = np.empty((len(phi), phi.shape[1] + 1))
        inputs[:, :-1] = phi
        inputs[:, -1] = self.bias
        return inputs

    def scores(self, weights: Floats, inputs: Floats) -> Floats:
        """(outputs, rows) for `with_constant` inputs, in blocks that stay in the cache."""
        block = max(256, 60_000 // sum(self.sizes))
        scores = np.empty((self.sizes[-1], len(inputs)))
        run = Pass(self, weights, min(block, len(inputs)))
        for first in range(0, len(inputs), block):
            rows = inputs[first : first + block]
            if len(rows) != run.examples:
                run = Pass(self, weights, len(rows))
            scores[:, first : first + block] = run.forward(rows)
        return scores


class Pass:
    """Forward and backward propagation for a fixed number of examples, on reused buffers.

    It reads `weights` in place, so it follows a vector that is being trained. Afterwards, for each
    hidden layer, `sums` holds z = Wa + b, `outputs` holds a = f(z), and `deltas` holds ∂loss/∂z.
    """

    def __init__(self, network: Network, weights: Floats, examples: int) -> None:
        self.examples = examples
        self.activation = network.activation
        self.gradient = np.empty_like(weights)
        self.scores = np.empty((network.sizes[-1], examples))
        self.score_slopes = np.empty_like(self.scores)

        # Hidden layers are stacked in one array, so that one call finds every slope f′(z).
        hidden = network.sizes[1:-1]
        stack = np.empty((4, sum(hidden) + len(hidden), examples))
        self._z, self._a, self._slopes, back = stack
        layers, gradients = network.layers(weights), network.layers(self.gradient)
        self._last, self._first_gradient = layers[-1], gradients[0]
        self.sums: list[Floats] = []
        self.outputs: list[Floats] = []
        self.deltas: list[Floats] = []
        self._forward, self._backward = [], []
        first = 0
        for index, size in enumerate(hidden):
            units, padded = slice(first, first + size), slice(first, first + size + 1)
            self._z[first + size], self._a[first + size] = 0.0, network.bias
            z, a, signal, delta = self._z[units], self._a[units], self._a[padded], back[units]
            self.sums.append(z)
            self.outputs.append(a)
            self.deltas.append(delta)
            self._forward.append((layers[index].dot, z, a, signal))
            above = gradients[index + 1], layers[index + 1].T.dot
            self._backward.append((signal.T, *above, back[padded], delta, self._slopes[units]))
            first += size + 1
        self._backward.reverse()

    def forward(self, inputs: Floats) -> Floats:
        """The scores (outputs, examples) for inputs (examples, features + 1)."""
        activate, parameter = self.activation.write, self.activation.parameter
        signal = inputs.T
        for weigh, z, a, next_signal in self._forward:
            weigh(signal, z)  # z = W·signal
            activate(z, a, parameter)
            signal = next_signal
        return self._last.dot(signal, self.scores)

    def backward(self, inputs: Floats) -> Floats:
        """The flat gradient, from the ∂loss/∂scores that the caller put in `score_slopes`."""
        delta = self.score_slopes
        if self._backward:
            self.activation.write_slope(self._z, self._a, self._slopes, self.activation.parameter)
        for signal, gradient, send_back, arrived, below, slopes in self._backward:
            delta.dot(signal, gradient)  # ∂loss/∂W = δ·aᵀ
            send_back(delta, arrived)  # ∂loss/∂a = Wᵀ·δ
            below *= slopes  # δ = ∂loss/∂a ⊙ f′(z)
            delta = below
        delta.dot(inputs, self._first_gradient)
        return self.gradient
