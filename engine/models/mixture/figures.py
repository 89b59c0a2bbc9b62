"""The numbers and tables of a mixture. Components are numbered from 1, as on screen."""

from typing import Any

import numpy as np

from engine.data.table import as_dated
from engine.models.mixture.state import MixtureState
from engine.steppers.kmeans.clustering import Partition
from engine.steppers.stepper import Tables
from engine.words import Message, phrase


def partition(state: MixtureState) -> Partition | None:
    """Each point goes to the component that is most responsible for it."""
    return Partition(state.shares.labels, len(state.means)) if state.iteration else None


def report(state: MixtureState) -> dict[str, Any]:
    k = len(state.means)
    return {
        "log_likelihood": state.log_likelihood,
        "bic": state.bic,
        "sizes": (np.bincount(state.shares.labels, minlength=k) * bool(state.iteration)).tolist(),
        "weights": state.weights.tolist(),
        "means": state.means.tolist(),
        "covariances": state.covariances.tolist(),
        "k": k,
        "iterations": state.iteration,
        "collapsed": len(state.collapsed),
    }


def notes(state: MixtureState) -> list[Message]:
    """What has gone wrong with a component, the worst first."""
    found = [
        Message(
            "Gaussian {number} has next to no share in any point: the others explain them better.",
            number=int(index) + 1,
        )
        for index in state.deserted[:1]
    ]
    for index in state.collapsed.tolist():
        if state.is_on_a_point(index):
            gaps = np.abs(state.data.x - state.means[index]) / state.space.scale
            collapse = Message(
                "Gaussian {number} has collapsed on point {row:,}. Its variance would be 0 and "
                "the likelihood infinite; only a floor stops that.",
                number=index + 1,
                row=int(gaps.sum(axis=1).argmin()) + 1,
            )
            return [*found, collapse]
    return found + [
        Message(
            "Gaussian {number} is flat: its points have no spread in some direction. Only a "
            "floor keeps the likelihood finite.",
            number=int(index) + 1,
        )
        for index in state.collapsed[:1]
    ]


def _points(state: MixtureState) -> dict[str, Any]:
    responsibilities, log_densities, labels = state.shares
    columns = {"cluster": labels + 1, "log_density": log_densities}
    if state.settings.anomalies:
        columns["anomaly"] = np.bincount(state.anomalies(), minlength=len(labels))
    return columns | {f"responsibility_{j}": each for j, each in enumerate(responsibilities, 1)}


def _components(state: MixtureState) -> dict[str, Any]:
    names, is_full = state.data.columns, state.covariances.ndim == 3
    variances = state.covariances.diagonal(axis1=1, axis2=2) if is_full else state.covariances
    columns: dict[str, Any] = {"cluster": np.arange(len(state.means)) + 1, "weight": state.weights}
    columns |= {
        f"mean_{name}": as_dated(state.data, a, state.means[:, a]) for a, name in enumerate(names)
    }
    columns |= {f"variance_{name}": variances[:, a] for a, name in enumerate(names)}
    for a, b in zip(*np.triu_indices(len(names) * is_full, 1), strict=True):
        columns[f"covariance_{names[a]}_{names[b]}"] = state.covariances[:, a, b]
    return columns


TABLES: Tables[MixtureState] = {phrase("Points"): _points, phrase("Gaussians"): _components}
