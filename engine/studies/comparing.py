"""Several models, trained and scored on the same folds."""

import sys
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from time import perf_counter, thread_time
from typing import Any, NamedTuple

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints
from engine.steppers.classifier.predictions import decide
from engine.steppers.stepper import Status
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.folds import Fold, holding_out
from engine.studies.refitting import quickest, sliced_answers
from engine.words import Message, Problem

BASELINE = "baseline"
USUAL_UPDATES, MOST_UPDATES = 5000, 100_000
EPOCHS = 10
_TRAINING_SHARE = 0.8  # of a fold's progress; scoring is the rest
_SLICE_SECONDS = 0.002


class Entrant(NamedTuple):
    """Without `steps`, it trains until it converges, or for its `length_of`."""

    name: str
    settings: TrainerSettings
    steps: int | None = None


@dataclass(frozen=True, eq=False)
class Standing:
    """One model's row. With a `reason` it could not be scored, and has no scores."""

    name: str
    scores: tuple[float, ...] = ()
    seconds: float = 0.0
    reason: Message | None = None
    sketch: Floats | None = None  # the first fold's answers at the places asked for
    halfway: tuple[float, ...] = ()  # the scores at half its length, if descent was cut short
    underway: float = 0.0  # the share done of the fold in training

    @property
    def mean(self) -> float | None:
        return float(np.mean(self.scores)) if self.scores else None

    @property
    def std(self) -> float | None:
        """Over the number of folds, as in NumPy."""
        return float(np.std(self.scores)) if self.scores else None


@dataclass(frozen=True, eq=False)
class Comparison:
    """The `standings` fill in, a model at a time."""

    metric: str  # accuracy or mse
    sizes: tuple[int, ...]  # the rows of each fold
    baseline: Standing
    standings: tuple[Standing, ...]

    @property
    def scored(self) -> list[Standing]:
        return [each for each in self.standings if len(each.scores) == len(self.sizes)]

    def is_finished(self, standing: Standing) -> bool:
        return bool(standing.reason) or len(standing.scores) == len(self.sizes)

    @property
    def working_on(self) -> tuple[int, int] | None:
        """The place of a model, and a fold."""
        for place, each in enumerate(self.standings):
            if not self.is_finished(each):
                return place, len(each.scores)
        return None

    @property
    def best(self) -> Standing | None:
        return max(self.scored, key=self.merit, default=None)

    def merit(self, standing: Standing) -> float:
        return (standing.mean or 0.0) * (1 if self.metric == "accuracy" else -1)

    def is_still_improving(self, standing: Standing) -> bool:
        """Whether it was cut short, and the second half of its training gained over the spread."""
        if len(standing.halfway) < len(self.sizes):
            return False
        gain = self.merit(standing) - self.merit(Standing("", standing.halfway))
        return gain > (standing.std or 0)

    @property
    def close(self) -> list[Standing]:
        """Those whose mean differs from the best by no more than the larger of the two spreads."""
        if (best := self.best) is None:
            return []
        return [
            each
            for each in (*self.scored, self.baseline)
            if each is not best
            and abs(self.merit(best) - self.merit(each)) <= max(best.std or 0, each.std or 0)
        ]

    def report(self) -> dict[str, Any]:
        """As `ml-playground compare` prints it."""
        return {
            "metric": self.metric,
            "folds": len(self.sizes),
            "fold_sizes": list(self.sizes),
            "models": [
                {
                    "model": each.name,
                    "mean": each.mean,
                    "std": each.std,
                    "scores": list(each.scores),
                    "seconds": each.seconds,
                    "still_improving": self.is_still_improving(each),
                    "reason": each.reason and str(each.reason),
                }
                for each in (*self.standings, self.baseline)
            ],
            "best": self.best and self.best.name,
            "within_spread": [each.name for each in self.close],
        }

    def table(self) -> dict[str, list[Any]]:
        rows, padding = self.report()["models"], [None] * len(self.sizes)
        return {
            "model": [row["model"] for row in rows],
            "metric": [self.metric] * len(rows),
            **{
                f"fold {fold + 1}": [(row["scores"] + padding)[fold] for row in rows]
                for fold in range(len(self.sizes))
            },
            **{
                key: [row[key] for row in rows]
                for key in ("mean", "std", "seconds", "still_improving", "reason")
            },
        }


def _is_endless(settings: TrainerSettings) -> bool:
    return bool(settings.family.refits.updates(quickest(settings)))


def length_of(state: TrainerState) -> int:
    """That of a run, but descent that has no end to arrive at gets a length to suit the data."""
    family = state.settings.family
    if not _is_endless(state.settings):
        return family.length(state)
    for_epochs = min(EPOCHS * family.refits.epoch(state), MOST_UPDATES)
    return max(min(family.length(state), USUAL_UPDATES), for_epochs)


def _advanced(state: TrainerState, goal: int, end: int) -> Generator[float, None, TrainerState]:
    """The chunks grow with the clock, which is safe: no result depends on their size."""
    chunk = 1
    while state.status is Status.RUNNING and state.step < goal:
        yield _TRAINING_SHARE * state.step / end
        began = perf_counter()
        state = state.settings.family.advance(state, min(chunk, goal - state.step))
        chunk *= 2 if perf_counter() - began < _SLICE_SECONDS else 1
    return state


def _score(held: Dataset, predicted: Floats | Ints | float) -> float:
    if held.values is None:
        return float(np.mean(predicted == held.labels))
    with np.errstate(all="ignore"):
        return float(np.mean((predicted - held.values) ** 2))


def _baseline_score(fold: Fold) -> float:
    """Of always answering the most common class, or the mean."""
    train = fold.train
    if train.values is not None:
        return _score(fold.held, float(train.values.mean()))
    return _score(fold.held, float(np.bincount(np.asarray(train.labels)).argmax()))


def _scored(state: TrainerState, held: Dataset, start: float) -> Generator[float, None, float]:
    """Its progress runs on from `start`."""
    parts = []
    for part, scores in sliced_answers(state, held.x):
        parts.append(scores[0] if state.settings.predicts_numbers else decide(state, scores))
        yield start + (1 - _TRAINING_SHARE) * part.start / len(held)
    return _score(held, np.concatenate(parts))


def _tested(
    entrant: Entrant, fold: Fold
) -> Generator[float, None, tuple[TrainerState, float, tuple[float, ...]]]:
    """The model, its score, and its score halfway if it was cut short. Yields the share done."""
    state = entrant.settings.family.start(fold.train, entrant.settings)
    end = length_of(state) if entrant.steps is None else entrant.steps
    half = yield from _advanced(state, end // 2, end)
    state = yield from _advanced(half, end, end)
    score = yield from _scored(state, fold.held, _TRAINING_SHARE)
    if state.status is Status.DIVERGED or not np.isfinite(score):
        raise Problem("Training diverged. Lower the learning rate.")
    if state.status is not Status.RUNNING or entrant.steps or not _is_endless(entrant.settings):
        return state, score, ()
    return state, score, ((yield from _scored(half, fold.held, _TRAINING_SHARE)),)


def _entered(
    entrant: Entrant, data: Dataset, folds: Ints, places: Floats | None
) -> Iterator[Standing]:
    """Its row after each slice. The time is the processor's, for training and scoring."""
    standing, seconds = Standing(entrant.name), 0.0
    for fold in range(folds.max() + 1):
        work = _tested(entrant, holding_out(data, folds == fold))
        while True:
            yield standing
            began, modules = thread_time(), len(sys.modules)
            try:
                share = round(next(work), 2)
            except StopIteration as end:
                state, score, halfway = end.value
                break
            finally:
                if len(sys.modules) == modules:  # loading a library is no part of training
                    seconds += thread_time() - began
            if share > standing.underway:
                standing = replace(standing, underway=share)
        if places is not None and not fold:
            parts = []
            for _, found in sliced_answers(state, places):
                parts.append(found)
                yield standing
            standing = replace(standing, sketch=np.hstack(parts))
        standing = replace(
            standing,
            scores=(*standing.scores, score),
            halfway=standing.halfway + halfway,
            seconds=seconds,
            underway=0.0,
        )
    yield standing


def compare(
    data: Dataset,
    folds: Ints,
    entrants: Sequence[Entrant],
    places: Floats | None = None,
    done: Sequence[Standing] = (),
) -> Iterator[tuple[float, Comparison]]:
    """`folds` has each row's, from 0. `places` (points, columns) are where to sketch each model.

    `done` are rows from an earlier comparison on these folds, which are not trained again.
    """
    known = {each.name: each for each in done}
    sizes, is_numeric = np.bincount(folds), entrants[0].settings.predicts_numbers
    entrants[0].settings.targets(data)  # which refuses data that no model could take
    data = replace(data, labels=None) if is_numeric else replace(data, values=None)
    result = Comparison(
        "mse" if is_numeric else "accuracy",
        tuple(sizes.tolist()),
        Standing(BASELINE),
        tuple(known.get(each.name, Standing(each.name)) for each in entrants),
    )
    targets = Dataset(data.x[:, :0], (), labels=data.labels, values=data.values)
    guesses = [_baseline_score(holding_out(targets, folds == fold)) for fold in range(len(sizes))]
    result = replace(result, baseline=Standing(BASELINE, tuple(guesses)))

    def having(place: int, standing: Standing) -> Comparison:
        rows = result.standings
        if rows[place] is standing:
            return result
        return replace(result, standings=(*rows[:place], standing, *rows[place + 1 :]))

    for place, entrant in enumerate(entrants):
        if entrant.name in known:
            continue
        try:
            for standing in _entered(entrant, data, folds, places):
                result = having(place, standing)
                rounds = len(standing.scores) + standing.underway
                yield 0.999 * (place + rounds / len(sizes)) / len(entrants), result
        except Problem as problem:
            result = having(place, Standing(entrant.name, reason=problem.message))
    yield 1.0, result
