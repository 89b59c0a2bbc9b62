"""A decision tree: a step is one split, level by level and from left to right."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.data.dataset import Dataset
from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints
from engine.maths.trees import Rules, Tree, leaves_of
from engine.models.tree.choices import Choice, Choices
from engine.models.tree.growing import Plan, grown, planned, so_far
from engine.models.tree.settings import TreeSettings
from engine.progress import Work
from engine.steppers.stepper import DERIVED, Status
from engine.steppers.trainer.design import Design, design_for
from engine.steppers.trainer.state import TrainerState
from engine.steppers.trees.paths import Path, rows_at
from engine.words import Problem

MOST_CELLS = 10_000_000  # training rows × columns
_SLOW_CELLS = 5000
_MULTIWAY_COST = 10  # those trees are grown one node at a time
_KEPT = 4


@dataclass(frozen=True, eq=False)
class TreeDesign(Design):
    """It keeps its latest trees, so that pruning or a lower depth limit needs no new one."""

    _grown: dict[tuple[Rules, Choices], tuple[Tree, list[Path]]] = field(default_factory=dict)
    _plans: dict[tuple[Rules, Choices, float], Plan] = field(default_factory=dict)

    def plan(self, rules: Rules, chosen: Choices, pruning: float) -> Plan:
        if (plan := self._plans.get(key := (rules, chosen, pruning))) is None:
            self._plans[key] = plan = planned(*self._whole(rules, chosen), rules.max_depth, pruning)
        for cache in (self._grown, self._plans):
            for old in list(cache)[:-_KEPT]:
                cache.pop(old, None)  # type: ignore[arg-type]
        return plan

    def _whole(self, rules: Rules, chosen: Choices) -> tuple[Tree, list[Path]]:
        for (known, choices), found in list(self._grown.items()):
            is_alike = (replace(known, max_depth=rules.max_depth), choices) == (rules, chosen)
            if is_alike and (known.max_depth or np.inf) >= (rules.max_depth or np.inf):
                return found
        x, targets = self.train_inputs, self.targets[:, self.rows[Split.TRAIN]]
        found = grown(self.data, x, targets, rules, [Choice(*each) for each in chosen])
        self._grown[rules, chosen] = found
        return found


@dataclass(frozen=True, eq=False, kw_only=True)
class TreeState(TrainerState):
    """The tree follows from the data, the settings and `chosen`, and is as far as `step` says.

    Once a run `is_grown`, it shows the whole tree after any edit.
    """

    settings: TreeSettings
    design: TreeDesign = field(metadata=DERIVED)
    chosen: Choices = ()
    is_grown: bool = False

    @cached_property
    def rules(self) -> Rules:
        return self.settings.rules(self.data)

    @cached_property
    def plan(self) -> Plan:
        return self.design.plan(self.rules, self.chosen, self.settings.pruning)

    @property
    def splits_left(self) -> int:
        return 0 if self.is_grown else max(len(self.plan.splits) - self.step, 0)

    @property
    def tree(self) -> Tree:
        return so_far(self.plan, len(self.plan.splits) - self.splits_left)

    @property
    def next_node(self) -> int | None:
        return int(self.plan.splits[self.step]) if self.splits_left else None

    def rows_at(self, node: int) -> Ints:
        """The training rows that reach it."""
        return rows_at(self.plan.tree, node, self.design.data.x, self.design.rows[Split.TRAIN])


def _settled(state: TreeState) -> TreeState:
    return replace(state, status=Status.RUNNING if state.splits_left else Status.CONVERGED)


def _cells(design: Design) -> int:
    return len(design.rows[Split.TRAIN]) * design.data.width


def is_slow(settings: TreeSettings, rows: int, width: int, changed: Collection[str]) -> bool:
    cost = _MULTIWAY_COST if settings.category_split == "multiway" else 1
    return rows * width * cost > _SLOW_CELLS


def _design(data: Dataset, settings: TreeSettings, known: TreeDesign | None = None) -> TreeDesign:
    design = known or TreeDesign(**vars(design_for(data, settings, scaled=False, coded=True)))
    if _cells(design) > MOST_CELLS:
        raise Problem(
            "A tree takes at most {most:,} training numbers (rows × columns), and this data has "
            "{cells:,}. Use fewer rows or columns, or the linear model.",
            most=MOST_CELLS,
            cells=_cells(design),
        )
    if settings.rules(data).multiway and _cells(design) * _MULTIWAY_COST > MOST_CELLS:
        raise Problem(
            "With a branch for each category, a tree takes at most {most:,} training numbers "
            "(rows × columns). Set one category against the rest.",
            most=MOST_CELLS // _MULTIWAY_COST,
        )
    return design


def start(data: Dataset, settings: TreeSettings) -> TreeState:
    return _settled(TreeState(data=data, settings=settings, design=_design(data, settings)))


def advance(state: TreeState, steps: int) -> TreeState:
    taken = min(steps, state.splits_left)
    is_grown = state.is_grown or 0 < taken == state.splits_left
    return _settled(replace(state, step=state.step + taken, is_grown=is_grown))


def adopt(state: TreeState, data: Dataset, settings: TreeSettings) -> TreeState:
    design = _design(data, settings, state.design if data is state.data else None)
    return _settled(replace(state, data=data, settings=settings, design=design))


def length(state: TreeState) -> int:
    return state.step + state.splits_left


def fit(data: Dataset, settings: TreeSettings) -> Work[TreeState]:
    yield
    state = start(data, settings)
    return advance(state, length(state))


def predict(state: TreeState, inputs: Floats) -> Floats:
    return scores_of_nodes(state, leaves_of(state.tree, inputs))


def scores_of_nodes(state: TreeState, nodes: Ints) -> Floats:
    """Each node's mean, or its shares of the classes. Of tied classes, the first wins."""
    scores = state.tree.value.T.take(nodes, axis=1)
    if not state.settings.predicts_numbers:
        is_top = scores == scores.max(axis=0)
        tied = np.flatnonzero(is_top.sum(axis=0) > 1)
        first = is_top[:, tied].argmax(axis=0), tied
        scores[first] = np.nextafter(scores[first], 1)
    return scores


def cost_per_row(state: TreeState) -> int:
    return 40 * len(state.plan.tree.levels)
