"""What is reported of a tree, and what is wrong with it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.splitting import Split
from engine.maths.basics import Floats
from engine.maths.trees import LEAF, Asks
from engine.models.tree.model import TreeState
from engine.steppers.stepper import Status
from engine.steppers.trainer.diagnosis import is_far_apart
from engine.steppers.trainer.learner import Failure, Gap, Remedy
from engine.words import Message

_USUAL_PRUNING = 0.01  # as in R's rpart


def _splits(state: TreeState) -> list[dict[str, Any]]:
    tree, data = state.tree, state.data
    nodes = np.flatnonzero(tree.column != LEAF)
    parts = tree.column, tree.asks, tree.threshold, tree.gain, tree.depth, tree.count
    return [
        {
            "column": data.columns[column],
            "threshold": threshold if asks == Asks.AT_MOST else None,
            "category": data.shown(column, threshold) if asks == Asks.EQUALS else None,
            "gain": gain,
            "depth": depth,
            "rows": count,
        }
        for column, asks, threshold, gain, depth, count in zip(
            *(part[nodes].tolist() for part in parts), strict=True
        )
    ]


def report(state: TreeState) -> dict[str, Any]:
    tree = state.tree
    return {"splits": _splits(state), "leaves": int(tree.leaves[0]), "depth": len(tree.levels) - 1}


def node_table(state: TreeState) -> dict[str, Any]:
    """A row for each node, numbered from 1."""
    tree, data = state.tree, state.data
    splits = dict(zip(np.flatnonzero(tree.column != LEAF).tolist(), _splits(state), strict=True))

    def answer(node: int) -> str:
        column, asks, _ = tree.question(tree.parent[node])
        code = tree.answer[node]
        return data.shown(column, code) if asks is Asks.WHICH else ("yes", "no")[code]

    def of_splits(key: str) -> list[Any]:
        found = (splits[node][key] if node in splits else None for node in range(len(tree)))
        return ["" if each is None else each for each in found]

    predictions: Any = tree.value[:, 0]
    if not state.settings.predicts_numbers:
        predictions = [data.classes[label] for label in tree.value.argmax(axis=1)]
    return {
        "node": np.arange(len(tree)) + 1,
        "parent": ["", *(tree.parent[1:] + 1).tolist()],
        "answer": ["", *map(answer, range(1, len(tree)))],
        "rows": tree.count,
        "impurity": tree.impurity,
        "prediction": predictions,
        **{key: of_splits(key) for key in ("column", "threshold", "category", "gain")},
    }


def sklearn(state: TreeState) -> str:
    settings, rules, tree = state.settings, state.rules, state.plan.tree
    given: dict[str, object] = {"max_depth": rules.max_depth, "min_samples_leaf": rules.min_leaf}
    if not settings.predicts_numbers:
        given["criterion"] = settings.criterion
    if settings.pruning:
        given["ccp_alpha"] = settings.pruning * float(tree.impurity[0])
    kind = "Regressor" if settings.predicts_numbers else "Classifier"
    named = ", ".join(f"{key}={value!r}" for key, value in given.items())
    return f"tree.DecisionTree{kind}({named}, random_state=0)"


def failure(state: TreeState, measures: Mapping[str, float]) -> Failure | None:
    """A tree that never splits."""
    plan, settings = state.plan, state.settings
    if len(plan.splits):
        return None
    if plan.is_pruned[0]:
        return Failure(
            Message("Pruning has cut the whole tree back to its root."),
            Message("Stop pruning"),
            lambda: {"pruning": 0},
        )
    if settings.min_leaf > 1 and plan.tree.impurity[0]:
        explanation = Message(
            "No split of the {rows:,} training points leaves {size:,} in each leaf.",
            rows=len(state.design.rows[Split.TRAIN]),
            size=settings.min_leaf,
        )
        return Failure(explanation, Message("Allow smaller leaves"), lambda: {"min_leaf": 1})
    return None


def overfitting(state: TreeState, gap: Gap) -> Remedy | None:
    """A tree is always better on its own rows. It overfits only if a smaller one does better:
    by a tenth, or by a hundredth if it is no better than its root alone."""
    if state.status is not Status.CONVERGED or not is_far_apart(gap):
        return None
    split = Split.VALIDATION if Split.VALIDATION in state.design.rows else Split.TEST
    rows, inputs = state.design.samples[split]
    targets = state.design.targets[:, rows]

    def loss(scores: Floats) -> float:
        if state.settings.predicts_numbers:
            return float(np.mean((scores - targets) ** 2))
        return float(np.mean(scores.argmax(axis=0) != targets.argmax(axis=0)))

    is_useless = gap.held >= loss(state.plan.tree.value[:1].T)
    least = max(_USUAL_PRUNING, 2 * state.settings.pruning)
    tried = [min(times * least, 1) for times in ((1, 2, 4) if is_useless else (1,))]
    pruned = (replace(state, settings=state.settings.changed(pruning=each)) for each in tried)
    lowest, pruning = min(
        zip((loss(each.scores_of(inputs)) for each in pruned), tried, strict=True)
    )
    is_better = lowest < (0.99 if is_useless else 0.9) * gap.held
    return Remedy(Message("Prune the tree"), {"pruning": pruning}) if is_better else None
