"""k nearest neighbours: there is nothing to train, since the training rows are the model."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.data.dataset import Dataset
from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints
from engine.maths.neighbours import vote
from engine.maths.neighbours_fast import Neighbours, precedence
from engine.models.knn.settings import KnnSettings
from engine.steppers.stepper import DERIVED, Status
from engine.steppers.trainer.design import Design, design_for
from engine.steppers.trainer.learner import Gap, Remedy
from engine.steppers.trainer.state import TrainerState
from engine.words import Message

_TIE_BREAK = 1e-6  # far below one vote
_FEW_COLUMNS, _TREE_COST = 4, 1300
_QUICK_ROWS, _DISTANCE_COST = 1000, 12


@dataclass(frozen=True, eq=False)
class SearchedDesign(Design):
    @cached_property
    def neighbours(self) -> Neighbours:
        data, train = self.data, self.rows[Split.TRAIN]
        targets = self.targets[0] if data.labels is None else data.labels
        return Neighbours(self.train_inputs, precedence(data.x[train], targets[train]))


@dataclass(frozen=True, eq=False, kw_only=True)
class KnnState(TrainerState):
    settings: KnnSettings
    design: SearchedDesign = field(metadata=DERIVED)

    def nearest_rows(self, inputs: Floats, more: int = 0) -> Ints:
        """(points, k + more): the data's rows that are nearest, among the training rows."""
        train = self.design.rows[Split.TRAIN]
        k = min(self.settings.k + more, len(train))
        return train[self.design.neighbours.nearest(inputs, k)]


def start(data: Dataset, settings: KnnSettings) -> KnnState:
    design = SearchedDesign(**vars(design_for(data, settings)))
    return KnnState(data=data, settings=settings, design=design, status=Status.CONVERGED)


def is_slow(settings: KnnSettings, rows: int, width: int, changed: Collection[str]) -> bool:
    """In many columns, the first figures compare nearly every two rows."""
    return width > _FEW_COLUMNS and rows > _QUICK_ROWS and set(changed) != {"k"}


def adopt(state: KnnState, data: Dataset, settings: KnnSettings) -> KnnState:
    """Another k keeps the searches that have been made."""
    return replace(state, settings=settings) if data is state.data else start(data, settings)


def predict(state: KnnState, inputs: Floats) -> Floats:
    """The neighbours' mean; or the shares of their vote, with a trace more for the winner."""
    rows, labels = state.nearest_rows(inputs), state.data.labels
    if state.settings.predicts_numbers or labels is None:
        return state.design.targets[0][rows].mean(axis=1)[None]
    shares, winners = vote(labels[rows], len(state.data.classes))
    shares[winners, np.arange(len(winners))] += _TIE_BREAK
    return shares


def probabilities(state: KnnState, scores: Floats) -> Floats:
    k = min(state.settings.k, len(state.design.rows[Split.TRAIN]))
    return np.rint(scores * k) / k


def cost_per_row(state: KnnState) -> int:
    """With many columns, a point is compared with nearly every training row."""
    is_narrow = state.data.width <= _FEW_COLUMNS
    return _TREE_COST + (0 if is_narrow else _DISTANCE_COST * len(state.design.rows[Split.TRAIN]))


def overfitting(state: KnnState, gap: Gap) -> Remedy | None:
    if state.settings.k > 2 or gap.held - gap.train <= 0.15 * gap.guessing:
        return None
    k = min(max(3, round(len(state.design.rows[Split.TRAIN]) ** 0.5)), 25) | 1
    return Remedy(Message("Ask {k} neighbours", k=k), {"k": k})


def sklearn(state: KnnState) -> str:
    kind = "Regressor" if state.settings.predicts_numbers else "Classifier"
    k = min(state.settings.k, len(state.design.rows[Split.TRAIN]))
    return f"neighbors.KNeighbors{kind}(n_neighbors={k})"


def neighbours(state: KnnState, x: Floats, more: int = 0) -> tuple[Ints, Floats, Floats]:
    """A point's nearest training rows, their features as the model sees them, and how far."""
    own = state.design.inputs(x[None])
    rows = state.nearest_rows(own, more)[0]
    features = state.design.inputs_of(rows)
    return rows, features, np.linalg.norm(features - own, axis=1)
