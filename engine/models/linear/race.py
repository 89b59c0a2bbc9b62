"""Every optimizer from the same starting weights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine.maths.basics import Floats
from engine.maths.optimizers import OPTIMIZERS
from engine.models.linear.landscape import objective_along
from engine.steppers.descent.loop import advance
from engine.steppers.descent.update import Update, next_update
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Status
from engine.words import phrase

RACE_LENGTH = 200
_SCOUTING_STEPS = 30
_LEG_CELLS = 60_000

ENTRANTS: dict[str, dict[str, Any]] = {
    phrase("Batch descent"): {"optimizer": "sgd", "batch_size": "full"},
    phrase("SGD"): {"optimizer": "sgd", "batch_size": 1},
    **{
        optimizer.label: {"optimizer": key, "batch_size": "full"}
        for key, optimizer in OPTIMIZERS.items()
        if key != "sgd"
    },
}


def restarted(state: WeightedState, weights: Floats, **settings: Any) -> WeightedState:
    """A new run from `weights`. On long data it trains on a sample, so that it stays quick."""
    return replace(
        state.retuned(state.design.sampled_examples, **settings),
        status=Status.RUNNING,
        weights=weights,
        memory=np.zeros_like(state.memory),
        step=0,
        updates=0,
        since_edit=0,
        epoch=0,
        cursor=0,
    )


def path_from(state: WeightedState, steps: int) -> Floats:
    """(updates + 1, weights), up to `steps` updates."""
    path = [state.weights]
    advance(state, steps, path)
    return np.array(path)


def scouted(state: WeightedState, weights: Floats) -> Floats:
    """A short, safe path from `weights` without the penalty: it shows where the action will be."""
    rule = {"optimizer": "adam", "learning_rate": 0.1}
    if state.data.values is not None:
        rule = {"optimizer": "sgd", "learning_rate": "auto"}
    plain = {"batch_size": "full", "penalty": "none", "schedule": "auto"}
    return path_from(restarted(state, weights, **rule, **plain), _SCOUTING_STEPS)


@dataclass(frozen=True, eq=False)
class Runner:
    """`path` and `losses` have an entry for the start and one for each update."""

    label: str
    states: tuple[WeightedState, ...]  # at the start and after each leg
    path: Floats
    losses: Floats

    @property
    def status(self) -> Status:
        return self.states[-1].status

    def update_after(self, step: int) -> Update:
        state = next(state for state in reversed(self.states) if state.step <= step)
        return next_update(advance(state, step - state.step) if step > state.step else state)

    def further(self, steps: int) -> "Runner":
        path: list[Floats] = []
        state = advance(self.states[-1], steps, path)
        if not path:
            return replace(self, states=(*self.states, state))
        with np.errstate(all="ignore"):
            losses = np.append(self.losses, objective_along(state, np.array(path)))
        return Runner(self.label, (*self.states, state), np.vstack([self.path, *path]), losses)


def race(state: WeightedState, weights: Floats) -> Iterator[tuple[float, tuple[Runner, ...]]]:
    """A study: all take the learning rate, loss and penalty of `state`. SGD takes one example an
    update, or the batch size if one is set, and the others take them all."""
    runners = []
    for label, settings in ENTRANTS.items():
        if settings["batch_size"] == 1 and state.batch_size < len(state.design.sampled_examples):
            settings = settings | {"batch_size": state.batch_size}
        start = restarted(state, weights, **settings)
        runners.append(
            Runner(label, (start,), weights[None], objective_along(start, weights[None]))
        )
    leg = min(max(_LEG_CELLS // start.examples.targets.size, 2), 20)
    for done in range(0, RACE_LENGTH, leg):
        for index, runner in enumerate(runners):
            runners[index] = runner.further(min(leg, RACE_LENGTH - done))
            yield done / RACE_LENGTH, tuple(runners)
    yield 1.0, tuple(runners)


def race_table(runners: Sequence[Runner]) -> dict[str, list[Any]]:
    """Each one's loss after each update, until it converges or diverges."""
    table: dict[str, list[Any]] = {"update": list(range(RACE_LENGTH + 1))}
    for runner in runners:
        losses = [loss if np.isfinite(loss) else None for loss in runner.losses.tolist()]
        table[runner.label] = losses + [None] * (RACE_LENGTH + 1 - len(losses))
    return table
