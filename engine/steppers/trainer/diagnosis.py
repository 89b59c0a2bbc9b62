"""Why a run is going badly, or cannot start, and what mends it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import numpy as np

from engine.data.dataset import Dataset
from engine.data.new_rows import unseen_notes
from engine.data.painting import Stroke
from engine.data.repeats import repeats_note
from engine.data.splitting import Split
from engine.data.telling import giveaways
from engine.data.wording import wording
from engine.maths.basics import Floats, Ints
from engine.settings import Settings
from engine.steppers.stepper import State, Status
from engine.steppers.trainer.learner import Failure, Gap, Remedy
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import Predictor, TrainerState
from engine.words import Message, Problem

StateT = TypeVar("StateT", bound=Predictor)
Measures = Mapping[str, float]
Past = Mapping[str, Floats]

_FEWEST_HELD_OUT = 5
_RECENT_SAMPLES = 8
_ALL_POINTS = Remedy(Message("Train on all points"), {"test_share": 0, "validation_share": 0})


def diagnose(state: TrainerState, measures: Measures, past: Past) -> Failure | None:
    """`measures` are those of the state, and `past` each measure's samples up to it."""
    family = state.settings.family
    return family.failure(state, measures) or overfitting(state, measures, past, family.overfitting)


def notes(state: Predictor) -> list[Message]:
    note = repeats_note(state.data, state.design.rows)
    data, train = state.data, state.design.rows[Split.TRAIN]
    found = [note, giveaway_note(data, train), *unseen_notes(data, data.x, train)]
    return [each for each in found if each]


def giveaway_note(data: Dataset, train: Ints) -> Message | None:
    if not (columns := giveaways(data, train)):
        return None
    return Message(
        "“{name}” alone all but gives “{target}” away. Leave it out if it is known only later.",
        name=wording(data, data.columns[columns[0]]),
        target=wording(data, data.target),
    )


def guessing_loss(state: Predictor) -> float:
    """The loss of a model that has learned nothing, in the units of the measures."""
    loss, targets = state.trained_loss, state.design.targets[:, :2000]
    if state.data.labels is not None:
        return float(loss(0 * targets[:, :1], targets[:, :1])[0]) if loss else 0.5
    spread = targets - targets.mean()
    return float(np.mean(loss(spread, 0 * spread) if loss else spread**2))


def is_far_apart(gap: Gap) -> bool:
    """The sign of overfitting in a model that is fitted at once."""
    return gap.held > 3 * gap.train and gap.held - gap.train > 0.05 * gap.guessing


def has_turned_upward(gap: Gap) -> bool:
    """The sign in one that trains on: the held-out loss stays up, while the training loss falls."""
    best = int(np.where(np.isnan(gap.past_held), np.inf, gap.past_held).argmin())
    return bool(
        gap.past_held[-_RECENT_SAMPLES:].min() > 1.25 * gap.past_held[best]
        and gap.train < gap.past_train[best]
        and gap.held > 2 * gap.train
        and gap.held - gap.train > 0.15 * gap.guessing
    )


def overfitting(
    state: StateT, measures: Measures, past: Past, judge: Callable[[StateT, Gap], Remedy | None]
) -> Failure | None:
    rows = state.design.rows
    split = Split.VALIDATION if Split.VALIDATION in rows else Split.TEST
    if len(rows.get(split, ())) < _FEWEST_HELD_OUT or state.status is Status.NO_OPTIMUM:
        return None
    key = f"{split.key}_loss"
    gap = Gap(
        measures["train_loss"], measures[key], guessing_loss(state), past["train_loss"], past[key]
    )
    if (remedy := judge(state, gap)) is None:
        return None
    if blamed := _filled_gaps(state, split, gap, judge):
        return blamed
    explanation = Message(
        "Overfitting: the loss is {train:.4g} on the training points but {held:.4g} on points "
        "that the model has not seen.",
        train=gap.train,
        held=gap.held,
    )
    return Failure(explanation, remedy.label, lambda: remedy.changes)


def _row_losses(state: Predictor, split: Split) -> tuple[Ints, Floats]:
    """The rows of a split that are measured, and the loss on each."""
    from engine.steppers.classifier.predictions import losses_of  # its package imports this file

    rows, inputs = state.design.samples[split]
    scores = state.scores_of(inputs)
    if state.trained_loss is None and state.settings.part(TrainerSettings).predicts_numbers:
        return rows, (scores[0] - state.design.targets[0, rows]) ** 2
    return rows, losses_of(state, rows, scores)


def _filled_gaps(
    state: StateT, split: Split, gap: Gap, judge: Callable[[StateT, Gap], Remedy | None]
) -> Failure | None:
    """What looks like overfitting, but is not there among the complete rows."""
    data = state.data
    if data.gaps is None:
        return None
    (train, train_losses), (held, losses) = (_row_losses(state, s) for s in (Split.TRAIN, split))
    is_filled, trained = data.gaps[held].any(axis=1), train_losses[~data.gaps[train].any(axis=1)]
    if not is_filled.any() or min(len(trained), (~is_filled).sum()) < _FEWEST_HELD_OUT:
        return None
    with_gap, complete = float(losses[is_filled].mean()), float(losses[~is_filled].mean())
    if with_gap <= 2 * complete or judge(
        state, gap._replace(train=float(trained.mean()), held=complete)
    ):
        return None
    explanation = Message(
        "Filled gaps, above all in “{name}”, raise the held-out loss: it is {with_gap:.4g} on "
        "rows with a gap ({count:,} of {rows:,}), and {complete:.4g} on the others.",
        name=wording(data, data.columns[int((losses @ data.gaps[held]).argmax())]),
        with_gap=with_gap,
        count=int(is_filled.sum()),
        rows=len(held),
        complete=complete,
    )
    return Failure(explanation, Message("Skip the rows"), lambda: {"gaps": "skip"})


def unblocking(
    start: Callable[[Dataset, Settings], State], blocked: State, remedies: Sequence[Remedy]
) -> Remedy | None:
    """The first plain change of settings with which a blocked run does start."""
    for remedy in (_ALL_POINTS, *remedies):
        try:
            start(blocked.data, blocked.settings.changed(**remedy.changes))
        except Problem:
            continue
        return remedy
    return None


def other_class(data: Dataset) -> Stroke | None:
    """If all points are of one class: a point of another, just beside them."""
    if data.labels is None or not len(data) or not data.width or np.ptp(data.labels):
        return None
    low, high = data.bounds.T
    beside = high + np.where(high > low, (high - low) / 4, np.maximum(np.abs(high), 1))
    rounded = [float(f"{value:.4g}") for value in beside]
    return Stroke(np.where(rounded > high, rounded, beside)[None], label=int(data.labels[0] == 0))
