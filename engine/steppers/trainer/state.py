"""What descent works on, and where it has got to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.least_squares import reduced
from engine.maths.losses import Loss
from engine.maths.network import Network, Pass
from engine.maths.penalties import Penalty, penalty
from engine.randomness import Purpose, stream
from engine.steppers.stepper import DERIVED, State
from engine.steppers.trainer.schedule import Schedule, schedule_of
from engine.steppers.trainer.settings import DescentSettings

_MOST_EIGENVALUES = 200


def penalty_of(settings: DescentSettings) -> Penalty:
    return penalty(settings.penalty, settings.penalty_strength, settings.alpha)


class Sizes(NamedTuple):
    """What a safe learning rate depends on. G is the mean of φφᵀ over the rows."""

    steepest: float  # G's largest eigenvalue
    condition: float  # that, over the smallest one that is not 0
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


@dataclass(frozen=True, eq=False)
class Examples:
    """The training rows, as the network sees them."""

    network: Network
    inputs: Any  # (rows, features + 1): an array, or a sparse matrix if `make_pass` reads those
    targets: Floats  # (outputs, rows)
    groups: Ints | None = None
    make_pass: Callable[[Network, Floats, int], Any] = Pass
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
    def group_triangles(self) -> list[Floats]:
        return [reduced(*group) for group in self.by_group()]

    @cached_property
    def sizes(self) -> Sizes:
        values = _eigenvalues(self.inputs)
        steepest = float(values[-1])
        groups = [] if self.groups is None else self.by_group()
        return Sizes(
            steepest,
            steepest / float(values[values > 1e-13 * steepest].min(initial=steepest) or 1),
            max([steepest, *(float(_eigenvalues(inputs)[-1]) for inputs, _ in groups)]),
            float(np.einsum("ij,ij->i", self.inputs, self.inputs).max()),
            float(np.abs(self.targets).mean()),
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class DescentState(State):
    settings: DescentSettings
    examples: Examples = field(metadata=DERIVED)
    loss: Loss = field(metadata=DERIVED)
    weights: Floats  # flat: see engine.maths.network
    memory: Floats  # (2, weights): the optimizer's m and v
    updates: int = 0  # made by the current optimizer
    since_edit: int = 0  # updates: a decaying step starts again from η after each edit
    epoch: int = 0  # completed passes over the training rows
    cursor: int = 0  # rows already used in this epoch
    loss_limit: float  # above it, the run has diverged
    tolerance: float  # a full-batch gradient below it has converged

    @property
    def network(self) -> Network:
        return self.examples.network

    @property
    def strengths(self) -> Penalty:
        return penalty_of(self.settings)

    @property
    def penalty(self) -> float:
        return self.strengths(self.weights * self.examples.is_weight)

    @cached_property
    def schedule(self) -> Schedule:
        return schedule_of(self)

    @property
    def rate(self) -> float:
        """η for the next update."""
        return self.schedule.at(self.since_edit)

    @property
    def batch_size(self) -> int:
        size, rows = self.settings.batch_size, len(self.examples)
        return rows if size == "full" else min(size, rows)

    @property
    def steps_to_epoch_end(self) -> int:
        return -((self.cursor - len(self.examples)) // self.batch_size)

    def rows(self, epoch: int, first: int, count: int) -> Ints:
        """Up to `count` of an epoch's rows, as indices into `examples`."""
        if self.settings.shuffle and self.batch_size < len(self.examples):
            return self.examples.order(self.settings.seed, epoch)[first : first + count]
        return np.arange(first, min(first + count, len(self.examples)))

    @property
    def next_batch(self) -> Ints:
        return self.rows(self.epoch, self.cursor, self.batch_size)
