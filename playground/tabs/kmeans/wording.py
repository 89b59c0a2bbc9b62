"""Words that several methods use."""

import numpy as np

from engine.maths.basics import Ints
from engine.steppers.kmeans.state import ClusterState
from playground.tabs.kmeans.centre_table import coordinates
from playground.text import tr


def by_iteration(iteration: int, step: int) -> str:
    if not iteration:
        return tr("Start · step {step:,}", step=step)
    return tr("Iteration {count:,} · step {step:,}", count=iteration, step=step)


def listed(rows: Ints, most: int = 4) -> str:
    """Points by their numbers."""
    names = [f"#{row + 1}" for row in np.sort(rows)[:most].tolist()]
    return ", ".join(names + ["…"] * (len(rows) > most))


def scaling_lines(state: ClusterState) -> tuple[str, ...]:
    """What a hand calculation must divide by, if anything."""
    if not state.settings.standardize:
        return ()
    return (tr("Each column is divided by its σ: {sigmas}", sigmas=coordinates(state.space.scale)),)
