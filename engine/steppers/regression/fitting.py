"""The trainer's start, step and repair, with the exact solver and convergence at kinks."""

from dataclasses import replace
from typing import Any

from engine.data.dataset import Dataset
from engine.steppers.regression.exact import exact_weights
from engine.steppers.regression.predictions import encode
from engine.steppers.regression.settling import SPENT, is_at_kink_optimum
from engine.steppers.stepper import Status
from engine.steppers.trainer import descent, model
from engine.steppers.trainer.model import TrainerState

_CHECK_EVERY = 500  # updates since the last edit


def _solved(state: TrainerState) -> TrainerState:
    settings: Any = state.settings
    if not settings.is_exact:
        return state
    return replace(state, weights=exact_weights(state.examples, settings))


def start(data: Dataset, settings: Any) -> TrainerState:
    return _solved(model.start(data, settings, encode))


def adopt(state: TrainerState, data: Dataset, settings: Any) -> TrainerState:
    return _solved(model.adopt(state, data, settings, encode))


def advance(state: TrainerState, steps: int) -> TrainerState:
    schedule, end = state.schedule, state.step + steps
    if schedule.at(state.since_edit + steps) > SPENT * schedule.rate or not state.is_linear:
        return descent.advance(state, steps)
    while state.step < end and state.status is Status.RUNNING:
        until_check = _CHECK_EVERY - state.since_edit % _CHECK_EVERY
        state = descent.advance(state, min(until_check, end - state.step))
        is_due = state.since_edit % _CHECK_EVERY == 0 and state.rate <= SPENT * schedule.rate
        if is_due and state.batch_size == len(state.examples) and is_at_kink_optimum(state):
            return replace(state, status=Status.CONVERGED)
    return state
