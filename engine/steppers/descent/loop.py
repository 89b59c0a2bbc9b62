"""The training loop: one weight update a step."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.losses import Loss, group_means
from engine.maths.optimizers import OPTIMIZERS
from engine.maths.penalties import proximal_gradient, shrink
from engine.steppers.descent.dropping import drops, weight_factors
from engine.steppers.descent.examples import AnyPass, Examples
from engine.steppers.descent.schedule import schedule_of
from engine.steppers.descent.settings import DescentSettings
from engine.steppers.descent.state import DescentState
from engine.steppers.stepper import Status, like_present

DIVERGENCE_FACTOR = 1e12
RELATIVE_TOLERANCE = 1e-11
_GATHERED_ROWS = 2048
_PROBE_ROWS = 1000
_MOST_KEPT_ORDER = 5000  # each stored state holds a copy

EDITABLE = dict.fromkeys(("weights", "memory", "updates"), like_present)

StateT = TypeVar("StateT", bound=DescentState)
Batch = tuple[Any, Floats, Ints | None]


def starting_values(
    examples: Examples, settings: DescentSettings, loss: Loss, starting_weights: Floats
) -> dict[str, Any]:
    """A DescentState's fields. Its limits are relative to the start, so the data's units cancel."""
    stride = -(-len(examples) // _PROBE_ROWS)
    inputs, targets = examples.inputs[::stride], examples.targets[:, ::stride]
    scores = examples.make_pass(examples.network, starting_weights, targets.shape[1]).forward(
        inputs
    )
    slope = np.abs(loss.slope(scores, targets)).mean() or 1.0
    if (size := np.abs(targets).max()) and targets.min() != targets.max():
        # Targets far from 0 make the first slope large, and say nothing of the detail to fit.
        slope *= min(max(np.ptp(targets) / size, 1e-3), 1.0)
    sizes = abs(inputs).sum(axis=0) / targets.shape[1]
    return {
        "examples": examples,
        "loss": loss,
        "weights": starting_weights,
        "memory": np.zeros((2, len(starting_weights))),
        "rates": tuple(schedule_of(examples, settings, loss)) if settings.descends else (0.0,) * 4,
        "loss_limit": DIVERGENCE_FACTOR * max(1.0, float(loss(scores, targets).mean())),
        "tolerance": RELATIVE_TOLERANCE * float(slope * sizes[sizes > 0].min(initial=1.0)),
    }


def resumed(state: StateT, fresh: StateT) -> StateT:
    """`fresh`, a new start after a live edit, with the progress of `state` where that fits."""
    if fresh.network.sizes != state.network.sizes:
        return replace(fresh, step=state.step)
    fresh = replace(fresh, step=state.step, weights=state.weights, epoch=state.epoch)
    rows = len(fresh.examples)
    if state.cursor < rows and fresh.batch_size < rows:
        fresh = replace(fresh, cursor=state.cursor)
    if state.settings.optimizer == fresh.settings.optimizer:
        fresh = replace(fresh, memory=state.memory, updates=state.updates)
    return fresh


def _batches(state: DescentState, weights: Floats, needed: int) -> Iterator[tuple[Batch, int, int]]:
    """Each coming batch, with the epoch and the cursor at which it stands.

    `weights` is the vector that is being trained, from which the worst group is found.
    """
    examples, size, total = state.examples, state.batch_size, len(state.examples)
    epoch, cursor = state.epoch, state.cursor
    groups = examples.groups if examples.is_by_worst_group(state.settings) else None
    while size == total:
        yield (examples.inputs, examples.targets, groups), epoch, 0
        epoch += 1
    while groups is not None:
        rows = state.worst_group_batch(weights, epoch, cursor)
        yield (examples.inputs[rows], examples.targets.take(rows, axis=1), None), epoch, cursor
        epoch, cursor = (epoch + 1, 0) if cursor + size >= total else (epoch, cursor + size)
    while True:
        # Gathering many batches at once is far cheaper than gathering each.
        rows = state.rows(epoch, cursor, size * max(1, min(needed, _GATHERED_ROWS // size)))
        inputs, targets = examples.inputs[rows], examples.targets.take(rows, axis=1)
        for first in range(0, len(rows), size):
            last = first + size
            yield (inputs[first:last], targets[:, first:last], None), epoch, cursor + first
        cursor += len(rows)
        if cursor >= total:
            epoch, cursor = epoch + 1, 0


def _backpropagate(run: AnyPass, loss: Loss, batch: Batch) -> Floats:
    """The gradient of the batch's mean loss, or of its worst group's, after `run.forward`."""
    inputs, targets, groups = batch
    slopes = run.score_slopes
    loss.write_slope(run.scores, targets, slopes, loss.delta)
    if groups is None:
        slopes /= float(run.examples)
    else:
        in_worst = groups == group_means(loss(run.scores, targets), groups).argmax()
        slopes *= in_worst / in_worst.sum()
    return run.backward(inputs)


def batch_gradient(state: DescentState) -> Floats:
    """The loss gradient that the next update uses, before the penalty."""
    batch, _, _ = next(_batches(state, state.weights, 1))
    factors = weight_factors(state) if drops(state) else 1.0
    run = state.examples.make_pass(state.network, state.weights * factors, batch[1].shape[1])
    run.forward(batch[0])
    return _backpropagate(run, state.loss, batch) * factors


def _resting(state: DescentState, scores: Floats, step: int) -> Status:
    """With no gradient left, a network that has learned nothing is stuck, and not converged."""
    targets = state.examples.targets
    if len(state.network.sizes) == 2 or not np.ptp(targets):
        return Status.CONVERGED
    is_constant = np.ptp(scores, axis=1).max() <= 1e-6 * np.ptp(targets)
    is_idle = not step or (is_constant and not any(state.strengths))
    return (
        Status.STUCK if is_idle and state.loss(scores, targets).mean() > 1e-9 else Status.CONVERGED
    )


def _kept_order(state: DescentState, epoch: int) -> tuple[int, Ints] | tuple[()]:
    """A saved state goes on through its epoch as it did, whatever another NumPy would draw."""
    if not state.is_shuffled or len(state.examples) > _MOST_KEPT_ORDER:
        return ()
    if state.order and state.order[0] == epoch:
        return state.order
    return epoch, state.rows(epoch, 0, len(state.examples)).astype(np.int16)


def advance(state: StateT, steps: int, path: list[Floats] | None = None) -> StateT:
    """Each update is checked on the batch after it, so no state that has diverged is returned.

    `path` collects the weights after each update.
    """
    if state.status is not Status.RUNNING:
        return state
    examples, loss, settings = state.examples, state.loss, state.settings
    weights, memory = state.weights.copy(), state.memory.copy()
    m, v = memory
    rule, schedule = OPTIMIZERS[settings.optimizer].rule, state.schedule
    rate, decaying = schedule.rate, schedule.decays
    l1, l2 = state.strengths
    lasso = l1 * examples.is_weight if l1 else 0.0
    ridge = 2 * l2 * examples.is_weight if l2 else 0.0
    dropping = drops(state)
    thinned = weights.copy() if dropping else weights
    can_converge = state.batch_size == len(examples) and not dropping
    # No loss can pass its limit while Σs² stays below this, and that sum is cheaper to take.
    suspect = max(0.0, state.loss_limit**0.5 / 2 - examples.largest_target) ** 2 / 100
    runs: dict[int, AnyPass] = {}
    status = Status.RUNNING

    with np.errstate(all="ignore"):
        for done, (batch, epoch, cursor) in enumerate(_batches(state, weights, steps + 1)):  # noqa: B007
            inputs, targets, _ = batch
            size = targets.shape[1]
            if size not in runs:
                runs[size] = examples.make_pass(examples.network, thinned, size)
            run = runs[size]
            if dropping:
                np.multiply(weights, factors := weight_factors(state, done), thinned)
            scores = run.forward(inputs)
            flat = scores.ravel()
            if (
                not flat.dot(flat) < suspect
                and not loss(scores, targets).mean() <= state.loss_limit
            ):
                if path and done:
                    path.pop()
                last_sound = advance(state, done - 1) if done > 1 else state
                return replace(last_sound, status=Status.DIVERGED)
            if done == steps and not can_converge:
                break
            gradient = _backpropagate(run, loss, batch)
            if dropping:
                gradient *= factors
            if l2:
                gradient += ridge * weights
            if can_converge:
                remaining = proximal_gradient(gradient, weights, lasso) if l1 else gradient
                if remaining.dot(remaining) <= state.tolerance**2:
                    status = _resting(state, scores, state.step + done)
                if done == steps or status is not Status.RUNNING:
                    break
            if decaying:
                rate = schedule.at(state.since_edit + done)
            effective_step = rule(gradient, m, v, state.updates + done + 1, rate)
            weights -= gradient
            if l1:
                weights[:] = shrink(weights, lasso * effective_step)
            if path is not None:
                path.append(weights.copy())

    return replace(
        state,
        step=state.step + done,
        status=status,
        weights=weights,
        memory=memory,
        updates=state.updates + done,
        since_edit=state.since_edit + done,
        epoch=epoch,
        cursor=cursor,
        order=_kept_order(state, epoch),
    )
