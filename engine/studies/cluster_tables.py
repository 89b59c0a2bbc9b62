"""The result of each study of clusterings as columns of figures, for scripts and for CSV."""

from collections.abc import Sequence
from typing import Any

from engine.registry import stepper_for
from engine.steppers.kmeans.state import ClusterState
from engine.studies.clusterings import Information, Outcome, Score

Table = dict[str, list[Any]]


def by_k_table(found: Sequence[Score | Information]) -> Table:
    return {name: [getattr(each, name) for each in found] for name in found[0]._fields}


def restarts_table(ends: Sequence[ClusterState]) -> Table:
    measures = list(map(stepper_for("kmeans").measure, ends))
    table: Table = {"restart": list(range(1, len(ends) + 1)), "steps": [end.step for end in ends]}
    return table | {name: [each[name] for each in measures] for name in measures[0]}


def methods_table(outcomes: Sequence[Outcome]) -> Table:
    table: Table = {"model": [each.model for each in outcomes]}
    for name in ("clusters", "noise_points", "silhouette", "adjusted_rand"):
        table[name] = [getattr(each, name) if each.end else None for each in outcomes]
    return table | {"reason": [each.obstacle and str(each.obstacle) for each in outcomes]}
