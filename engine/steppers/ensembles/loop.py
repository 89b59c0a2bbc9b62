"""A step is one round. The functions here serve as the members of a family's record."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.trees import LEAF
from engine.maths.trees_fast import unpacked
from engine.progress import tell
from engine.steppers.ensembles.settings import EnsembleSettings
from engine.steppers.ensembles.state import EnsembleState
from engine.steppers.stepper import Status

StateT = TypeVar("StateT", bound=EnsembleState)
SettingsT = TypeVar("SettingsT", bound=EnsembleSettings)
_COST_OF_A_TREE = 40


def _ended(state: StateT) -> StateT:
    is_full = state.status is Status.RUNNING and state.rounds >= state.settings.trees
    return replace(state, status=Status.CONVERGED) if is_full else state


def advance(state: StateT, steps: int) -> StateT:
    end = state.step + steps
    while state.step < end and state.status is Status.RUNNING:
        grown = state.with_round()
        state = _ended(replace(grown, step=state.step + grown.rounds - state.rounds))
    return state


def adopt(
    start: Callable[[Dataset, SettingsT], StateT], state: StateT, data: Dataset, settings: SettingsT
) -> StateT:
    """As many rounds as there have been steps, as far as the settings and the data allow."""
    rounds = min(state.step, settings.trees)
    if data is not state.data:
        new = replace(start(data, settings), step=state.step)
    else:
        new = _recalled(state, settings, rounds)
    while new.rounds < rounds and new.status is Status.RUNNING:
        tell(new.rounds / rounds)
        new = new.with_round()
    if data is state.data:
        # The views will ask about the same places, and the window should not wait for that.
        for inputs in state.stand.totals.inputs:
            new.total(inputs)
    return _ended(new)


def _recalled(state: StateT, settings: EnsembleSettings, rounds: int) -> StateT:
    """With as many of these rounds as have already been grown under the new settings."""
    if len(state.trees) >= len(state.stand.longest.get("trees", ())):
        state.stand.longest = state.own_values()
    new = replace(state, settings=settings)
    state.design.make_room(state.recipe, new.recipe)
    if new.recipe != state.recipe or new.rounds < rounds:
        new = replace(new.first(0), **new.stand.longest)
    return replace(new, step=state.step, status=Status.RUNNING).first(rounds)


def length(state: EnsembleState) -> int:
    return state.step + max(state.settings.trees - state.rounds, 0)


def cost_per_row(state: EnsembleState) -> int:
    """That of the finished model, so that a picture keeps its places while trees are added."""
    return _COST_OF_A_TREE * state.settings.trees * state.lanes


def trees_table(state: EnsembleState) -> dict[str, Any]:
    """A row for each node of each tree. Yes leads to the node `yes`, and no to the next."""
    trees, data = [unpacked(each) for each in state.trees], state.data
    sizes = np.array([len(tree) for tree in trees], np.intp)

    def joined(arrays: list[Any]) -> Any:
        return np.concatenate(arrays) if arrays else np.zeros(0, np.intp)

    column, threshold = joined([t.column for t in trees]), joined([t.threshold for t in trees])
    is_leaf, asks = column == LEAF, joined([tree.asks for tree in trees]) > 0
    shown = np.where(is_leaf, "", threshold.astype(object))
    shown[asks] = [data.shown(*each) for each in zip(column[asks], threshold[asks], strict=True)]
    values: Floats = joined([tree.value for tree in trees]).T if trees else np.zeros((1, 0))
    names = ["value"] if len(values) == 1 else [f"value {name}" for name in data.classes]
    index = np.arange(len(trees)).repeat(sizes)
    lane = {"class": np.array(data.classes, object)[index % state.lanes]} if state.lanes > 1 else {}
    return {
        "tree": index // state.lanes + 1,
        **lane,
        "node": joined([np.arange(size) + 1 for size in sizes]),
        "column": np.array([*data.columns, ""], object)[column],
        "test": np.where(is_leaf, "", np.where(asks, "is", "at most")),
        "threshold": shown,
        "yes": np.where(is_leaf, "", (joined([tree.child for tree in trees]) + 1).astype(object)),
        "points": joined([tree.count for tree in trees]),
        **dict(zip(names, values, strict=True)),
    }
