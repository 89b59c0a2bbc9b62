"""The numbers of a k-means state."""

from typing import Any

from engine.maths.basics import Ints
from engine.maths.cluster_scores import adjusted_rand, cross_table
from engine.steppers.kmeans.state import KMeansState


def classes_by_cluster(state: KMeansState) -> Ints | None:
    """(k, classes) counts, where there are both clusters and known classes."""
    data = state.data
    if data.labels is None or not state.is_assigned:
        return None
    return cross_table(state.labels, len(state.centroids), data.labels, len(data.classes))


def measure(state: KMeansState) -> dict[str, float]:
    return {} if state.objective is None else {"objective": state.objective}


def report(state: KMeansState) -> dict[str, Any]:
    table = classes_by_cluster(state)
    return {
        "centroids": state.centroids.tolist(),
        "objective": state.objective,
        "sizes": (state.sizes * state.is_assigned).tolist(),
        "k": state.settings.k,
        "iterations": state.iteration,
        "switched": state.switched,
        "empty_clusters": len(state.empty),
        "adjusted_rand": None if table is None else adjusted_rand(table),
        "standardize": state.settings.standardize,
    }
