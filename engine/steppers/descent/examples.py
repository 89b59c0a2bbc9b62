"""The training rows, as a model with weights sees them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.least_squares import reduced, whitening
from engine.maths.network import Network
from engine.maths.network_fast import Pass
from engine.maths.sparse import SparsePass
from engine.randomness import Purpose, stream
from engine.steppers.descent.settings import DescentSettings

_MOST_EIGENVALUES = 200


class Sizes(NamedTuple):
    """What a safe learning rate depends on. G is the mean of φφᵀ over the rows."""

    steepest: float  # G's largest eigenvalue
    condition: float  # that, over the smallest one that is not 0
    flattest: float  # G's smallest eigenvalue; 0 where that is unknown
    steepest_group: float
    longest_row: float  # the largest ‖φ‖²
    target: float  # the mean of |y|


def _eigenvalues(inputs: Floats) -> Floats:
    """Of G, the largest last. Wide inputs get only that one, by power iteration."""
    rows, width = inputs.shape
    if width <= _MOST_EIGENVALUES:
        return np.linalg.eigvalsh(inputs.T @ inputs / rows)
    direction = inputs[np.einsum("ij,ij->i", inputs, inputs).argmax()]
    for _ in range(12):
        direction = inputs @ (direction / (np.linalg.norm(direction) or 1)) @ inputs / rows
    return np.array([np.linalg.norm(direction)])


AnyPass = Pass | SparsePass


@dataclass(frozen=True, eq=False)
class Examples:
    """The training rows, as the network sees them."""

    network: Network
    inputs: Any  # (rows, features + 1): an array, or a sparse matrix if `make_pass` reads those
    targets: Floats  # (outputs, rows)
    groups: Ints | None = None
    make_pass: Callable[[Network, Floats, int], AnyPass] = Pass
    offsets: Floats | float = 0.0  # what centring took off each input: its rounding stays behind
    _orders: dict[tuple[int, int], Ints] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return self.targets.shape[1]

    def order(self, seed: int, epoch: int) -> Ints:
        """The order of the rows in an epoch. The last one is kept: long data asks for it often."""
        if (seed, epoch) not in self._orders:
            self._orders.clear()
            self._orders[seed, epoch] = stream(seed, Purpose.BATCH_ORDER, epoch).permutation(
                len(self)
            )
        return self._orders[seed, epoch]

    @cached_property
    def is_weight(self) -> Floats:
        """1 for each weight and 0 for each bias."""
        return (~self.network.is_bias).astype(float)

    @cached_property
    def largest_target(self) -> float:
        return float(np.abs(self.targets).max())

    def is_by_worst_group(self, settings: DescentSettings) -> bool:
        """Whether training lowers the worst group's loss. Without groups it lowers the mean."""
        return settings.objective == "worst_group" and self.groups is not None

    def scores(self, weights: Floats) -> Floats:
        if isinstance(self.inputs, np.ndarray):
            return self.network.scores(weights, self.inputs)
        return self.make_pass(self.network, weights, len(self)).forward(self.inputs)

    def by_group(self) -> list[tuple[Floats, Floats]]:
        """The inputs and first targets of each group that has rows."""
        if self.groups is None:
            return [(self.inputs, self.targets[0])]
        members = (self.groups == group for group in np.flatnonzero(np.bincount(self.groups)))
        return [(self.inputs[rows], self.targets[0][rows]) for rows in members]

    @cached_property
    def triangle(self) -> Floats:
        """The rows `reduced` for least squares."""
        return reduced(self.inputs, self.targets[0])

    @cached_property
    def whitening(self) -> Floats:
        return whitening(self.triangle[:, :-1], self.offsets)

    @cached_property
    def group_triangles(self) -> list[Floats]:
        return [reduced(*group) for group in self.by_group()]

    @cached_property
    def sizes(self) -> Sizes:
        values = _eigenvalues(self.inputs)
        steepest, unused = float(values[-1]), np.count_nonzero(~self.inputs.any(axis=0))
        groups = [] if self.groups is None else self.by_group()
        return Sizes(
            steepest,
            steepest / float(values[values > 1e-13 * steepest].min(initial=steepest) or 1),
            float(values[unused]) if unused < len(values) == self.inputs.shape[1] else 0.0,
            max([steepest, *(float(_eigenvalues(inputs)[-1]) for inputs, _ in groups)]),
            float(np.einsum("ij,ij->i", self.inputs, self.inputs).max()),
            float(np.abs(self.targets).mean()),
        )
