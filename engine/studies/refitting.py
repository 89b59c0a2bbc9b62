"""What the generalization studies share: rows to fit and to judge on, and fitting in slices."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import numpy as np

from engine.data.dataset import Dataset
from engine.data.splitting import Split, with_lots
from engine.maths.basics import Floats, Ints
from engine.maths.losses import group_means
from engine.progress import Work
from engine.randomness import fixed_sample
from engine.steppers.classifier import predictions as classes
from engine.steppers.regression import predictions as numbers
from engine.steppers.stepper import Status
from engine.steppers.trainer.predicting import sliced_scores
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.folds import Fold, dealt, holding_out, outside_test
from engine.words import Problem

MOST_ROWS = 5000  # of a split: longer data is sampled, so that no slice takes long
HELD_OUT_SHARE = 0.25
_MOST_CELLS = 600_000

T = TypeVar("T")


def reporting(work: Work[T], share: float, so_far: Any) -> Generator[tuple[float, Any], None, T]:
    """Does the work within a study, which goes on showing `so_far`."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value
        yield share, so_far


@lru_cache(maxsize=4)  # panels ask in every frame
def quickest(settings: TrainerSettings) -> TrainerSettings:
    """Those under which a study refits the same model."""
    changes = settings.family.refits.quickest(settings)
    return settings.changed(**changes) if changes else settings


def is_by_group(data: Dataset, settings: TrainerSettings) -> bool:
    return data.groups is not None and settings.family.by_worst_group(settings)


def check_size(state: TrainerState) -> None:
    state.settings.family.refits.check(state, state.settings)


def row_limit(data: Dataset) -> int:
    return min(MOST_ROWS, max(200, _MOST_CELLS // data.width))


def shuffled(data: Dataset, seed: int) -> Ints:
    """The rows in a random order, of which any first part has the same mix of classes."""
    lots: Any = with_lots(replace(data, lots=None), seed).lots
    return np.argsort(lots)


def rows_of(state: TrainerState, split: Split) -> Dataset:
    rows = state.design.rows[split]
    return state.data.rows(rows[fixed_sample(len(rows), row_limit(state.data))])


class Parts(NamedTuple):
    """The test rows are in neither part."""

    train: Dataset
    validation: Dataset
    is_held_out: bool  # the run has no validation rows, so these come from its training rows
    is_sampled: bool
    folds: tuple[Fold, ...] = ()  # if these take the place of the two parts, which are the first


def parts_of(state: TrainerState) -> Parts:
    rows, train = state.design.rows, rows_of(state, Split.TRAIN)
    is_sampled = len(train) < len(rows[Split.TRAIN])
    if Split.VALIDATION in rows:
        validation = rows_of(state, Split.VALIDATION)
        return Parts(
            train, validation, False, is_sampled or len(validation) < len(rows[Split.VALIDATION])
        )
    if len(train) < 4:
        raise Problem("This study needs at least 4 training points, to hold some of them out.")
    order, held = shuffled(train, state.settings.seed), round(HELD_OUT_SHARE * len(train))
    fold = holding_out(train, np.isin(np.arange(len(train)), order[:held]))
    return Parts(*fold, True, is_sampled)


def folded_parts(state: TrainerState) -> Parts:
    """The folds of Compare, unless the data is so long that it is sampled."""
    settings, rows = state.settings, outside_test(state.data, state.settings)
    data = state.data.rows(rows[fixed_sample(len(rows), row_limit(state.data))])
    marks = dealt(data, settings.folds, settings.seed)
    folds = tuple(holding_out(data, marks == fold) for fold in range(settings.folds))
    return Parts(*folds[0], True, len(data) < len(rows), folds)


def fitted(data: Dataset, settings: TrainerSettings) -> Work[TrainerState]:
    """With every row a training row."""
    data, family = replace(data, lots=None), settings.family
    yield
    if family.refits.fit:
        return (yield from family.refits.fit(data, settings))
    state = family.start(data, settings)
    while state.status is Status.RUNNING and state.step < family.length(state):
        yield
        state = family.advance(state, 1)
    return state


def _as_answers(state: TrainerState, scores: Floats) -> Floats:
    return scores if state.settings.predicts_numbers else classes.class_scores(state, scores)


def answers_to(state: TrainerState, inputs: Floats) -> Floats:
    """(1, points) predicted numbers, or (classes, points) scores of which the largest wins."""
    return _as_answers(state, state.scores_of(inputs))


def sliced_answers(state: TrainerState, x: Floats) -> Iterator[tuple[slice, Floats]]:
    """`answers_to` some of the points, which are in the data's own units."""
    slices, part = sliced_scores(state, x, slices=4), slice(0, -1)
    while part.stop < len(x):
        with np.errstate(all="ignore"):
            part, scores = next(slices)
            found = _as_answers(state, scores)
        yield part, found


def answers(state: TrainerState, x: Floats) -> Work[Floats]:
    parts = []
    for _, found in sliced_answers(state, x):
        parts.append(found)
        yield
    return np.hstack(parts)


def error_on(state: TrainerState, data: Dataset) -> Work[float]:
    """A regression's mean loss or a classifier's share of mistakes; the worst group's, if
    that is the objective."""
    found = yield from answers(state, data.x)
    with np.errstate(all="ignore"):
        if state.settings.predicts_numbers:
            errors = numbers.loss_of(state)(found, np.asarray(data.values)[None])
        else:
            errors = (classes.decide(state, found) != data.labels).astype(float)
        if is_by_group(data, state.settings):
            return float(group_means(errors, np.asarray(data.groups)).max())
        return float(errors.mean())


class Errors(NamedTuple):
    """At one value of what is varied. Both are NaN where training diverged."""

    value: float
    train: float
    validation: float


def errors_of(
    value: float, train: Dataset, validation: Dataset, settings: TrainerSettings
) -> Work[Errors]:
    state = yield from fitted(train, settings)
    found = (yield from error_on(state, train)), (yield from error_on(state, validation))
    if state.status is Status.DIVERGED or not np.isfinite(found).all():
        return Errors(value, np.nan, np.nan)
    return Errors(value, *found)
