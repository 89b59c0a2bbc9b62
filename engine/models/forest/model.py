"""A random forest: a step grows one tree on a bootstrap sample, and the trees are averaged."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Self

import numpy as np

from engine.data.dataset import Dataset
from engine.data.splitting import Split
from engine.maths.bagging import bootstrap
from engine.maths.basics import Floats, Ints
from engine.maths.trees_fast import Draw, Samples, cut, grow_many, values_of
from engine.models.forest.settings import ForestSettings, tried_counts
from engine.randomness import Purpose, fixed_sample, stream
from engine.steppers.ensembles import loop
from engine.steppers.ensembles.family import sklearn_growth, sklearn_run
from engine.steppers.ensembles.state import EnsembleDesign, EnsembleState, ensemble_design
from engine.steppers.ensembles.totals import Trees
from engine.steppers.stepper import DERIVED
from engine.steppers.trainer.design import SAMPLE_ROWS
from engine.steppers.trainer.learner import call
from engine.words import Problem

MOST_ROW_TREES = 10_000_000  # a deep tree takes up to 80 bytes for each training row
TIE_BREAK = 1e-9  # far below one vote
_BATCHES, _BATCH_CELLS = (25, 10, 5, 2), 120_000


@dataclass(frozen=True, eq=False)
class ForestDesign(EnsembleDesign):
    """With two caches. `nurseries` has, for the latest settings, each batch's depth limit and
    trees. `walked` has the latest batch's trees, by their id, and what they say of the training
    rows."""

    nurseries: dict[object, dict[int, tuple[int | None, Trees]]] = field(default_factory=dict)
    walked: dict[int, tuple[Floats, Floats]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class ForestState(EnsembleState):
    settings: ForestSettings
    design: ForestDesign = field(metadata=DERIVED)

    @property
    def base(self) -> Floats:
        return np.zeros(len(self.design.targets))

    @property
    def tried(self) -> int:
        """The columns that a split may choose from."""
        return tried_counts(self.data.width)[self.settings.columns_tried]

    @property
    def recipe(self) -> object:
        return super().recipe, self.tried

    def bag(self, tree: int) -> Ints:
        """How often each training row is in this tree's sample."""
        random = stream(self.settings.seed, Purpose.BATCH_ORDER, tree)
        return bootstrap(len(self.design.rows[Split.TRAIN]), random)

    def left_out_by(self, place: int) -> Ints:
        """The trees whose sample lacks the training row in this place."""
        return np.flatnonzero([not self.bag(tree)[place] for tree in range(self.rounds)])

    def with_round(self) -> Self:
        batch, place = divmod(len(self.trees), self._batch_size)
        limit, trees = self._batch(batch)
        depth = None if limit == self.settings.depth_limit else self.settings.depth_limit
        return replace(self, trees=(*self.trees, cut(trees[place], depth)))

    def parts(self, inputs: Floats, first: int = 0, end: int | None = None) -> Iterator[Floats]:
        """A step asks twice about the training rows, and the next steps about the same batch."""
        if end != first + 1 or inputs is not self.design.train_inputs:
            return super().parts(inputs, first, end)
        tree, walked = self.trees[first], self.design.walked
        if (known := walked.get(id(tree))) is None:
            _, batch = self._nursery().get(first // self._batch_size, (0, ()))
            batch = batch if any(each is tree for each in batch) else (tree,)
            found = {
                id(each[0]): each for each in zip(batch, values_of(batch, inputs), strict=True)
            }
            walked.clear()
            walked.update(found)
            known = found[id(tree)]
        return iter(known[1:])

    @property
    def _batch_size(self) -> int:
        cells = len(self.design.rows[Split.TRAIN]) * (self.tried + 4)
        return next((size for size in _BATCHES if size * cells <= _BATCH_CELLS), 1)

    def _nursery(self) -> dict[int, tuple[int | None, Trees]]:
        if (recipe := (self.settings.min_leaf, self.tried)) not in self.design.nurseries:
            self.design.nurseries.clear()
        return self.design.nurseries.setdefault(recipe, {})

    def _batch(self, batch: int) -> tuple[int | None, Trees]:
        """Small trees are grown many at a time. Deeper ones that are at hand will do too."""
        depth, size, kept = self.settings.depth_limit, self._batch_size, self._nursery()
        limit, trees = kept.get(batch, (0, ()))
        if limit is None or (depth is not None and depth <= limit):
            return limit, trees
        bags = np.array([self.bag(batch * size + place) for place in range(size)])
        owners, rows = bags.nonzero()
        targets = self.design.train_targets.take(rows, axis=1)
        samples = Samples(owners, rows, bags[owners, rows].astype(float), targets)
        draw = Draw(self.tried, stream(self.settings.seed, Purpose.WEIGHTS, batch))
        kept[batch] = depth, tuple(grow_many(self.design.table, samples, self.rules, draw)[0])
        return kept[batch]


def _checked(state: ForestState) -> ForestState:
    if (rows := len(state.design.rows[Split.TRAIN])) * state.settings.trees > MOST_ROW_TREES:
        raise Problem(
            "On {rows:,} training rows a forest can have up to {most:,} trees. Gradient boosting, "
            "whose trees are small, suits a table this long.",
            rows=rows,
            most=MOST_ROW_TREES // rows,
        )
    return state


def start(data: Dataset, settings: ForestSettings) -> ForestState:
    design = ForestDesign(**vars(ensemble_design(data, settings)))
    return _checked(ForestState(data=data, settings=settings, design=design))


def adopt(state: ForestState, data: Dataset, settings: ForestSettings) -> ForestState:
    _checked(replace(state, settings=settings))
    return loop.adopt(start, state, data, settings)


def average(state: ForestState, inputs: Floats) -> Floats:
    """(outputs, rows). Before the first tree, the mean of the training targets."""
    if not state.trees:
        return state.design.train_targets.mean(axis=1)[:, None].repeat(len(inputs), axis=1)
    return state.total(inputs) / len(state.trees)


def _trace(state: ForestState) -> Floats:
    """Gives a tied vote to the first of the tied classes."""
    classes = len(state.design.targets)
    return TIE_BREAK * np.linspace(1, 0, classes)[:, None] * (not state.settings.predicts_numbers)


def predict(state: ForestState, inputs: Floats) -> Floats:
    return average(state, inputs) + _trace(state)


def probabilities(state: ForestState, scores: Floats) -> Floats:
    return (scores - _trace(state)).round(13).clip(0, 1)


def out_of_bag(state: ForestState, exact: bool = False) -> tuple[Ints, Floats]:
    """Training rows that some tree left out, and there the average of all such trees."""
    design, train = state.design, state.design.rows[Split.TRAIN]
    is_whole = exact or len(train) <= SAMPLE_ROWS
    rows, inputs = (train, design.train_inputs) if is_whole else design.samples[Split.TRAIN]

    def parts(first: int, end: int) -> Iterator[Floats]:
        places = slice(None) if is_whole else fixed_sample(len(train), SAMPLE_ROWS)
        for tree, values in enumerate(state.parts(inputs, first, end), first):
            is_out = state.bag(tree)[places] == 0
            yield np.vstack([values * is_out, is_out])

    nothing = partial(np.zeros, (len(design.targets) + 1, len(rows)))
    sums = state.stand.totals.of(rows, state.trees, nothing, parts)
    (known,) = sums[-1].nonzero()
    return rows[known], sums[:-1, known] / sums[-1, known]


def loss_on(state: ForestState, rows: Ints, averages: Floats) -> float:
    """The share of mistakes, or the mean squared residual."""
    if state.settings.predicts_numbers or state.data.labels is None:
        return float(np.mean((averages[0] - state.design.targets[0, rows]) ** 2))
    return float(np.mean((averages + _trace(state)).argmax(axis=0) != state.data.labels[rows]))


def measure(state: ForestState, exact: bool = False) -> dict[str, float]:
    rows, found = out_of_bag(state, exact)
    return {"out_of_bag_loss": loss_on(state, rows, found)} if len(rows) else {}


def report(state: ForestState) -> dict[str, Any]:
    return {
        "trees": len(state.trees),
        "columns_tried": state.tried,
        "out_of_bag_loss": measure(state, exact=True).get("out_of_bag_loss"),
    }


def sklearn(state: ForestState) -> str:
    kind = "Regressor" if state.settings.predicts_numbers else "Classifier"
    tried = None if state.tried == state.data.width else state.tried
    shared = sklearn_run(state) | sklearn_growth(state)
    return call(f"ensemble.RandomForest{kind}", max_features=tried, **shared)
