"""What descent works on, and where it has got to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.losses import Loss
from engine.maths.network import Network, Pass
from engine.randomness import Purpose, stream
from engine.steppers.stepper import DERIVED, State
from engine.steppers.trainer.settings import DescentSettings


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


@dataclass(frozen=True, eq=False, kw_only=True)
class DescentState(State):
    settings: DescentSettings
    examples: Examples = field(metadata=DERIVED)
    loss: Loss = field(metadata=DERIVED)
    weights: Floats  # flat: see engine.maths.network
    memory: Floats  # (2, weights): the optimizer's m and v
    updates: int = 0  # made by the current optimizer
    epoch: int = 0  # completed passes over the training rows
    cursor: int = 0  # rows already used in this epoch
    loss_limit: float  # above it, the run has diverged
    tolerance: float  # a full-batch gradient below it has converged

    @property
    def network(self) -> Network:
        return self.examples.network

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
