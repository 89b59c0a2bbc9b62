"""What a k-means run exports. Clusters are numbered from 1, as on screen."""

from collections.abc import Callable
from typing import Any

import numpy as np

from engine.data.table import as_dated
from engine.models.kmeans.state import KMeansState
from engine.words import phrase


def _points(state: KMeansState) -> dict[str, Any]:
    if not state.is_assigned:
        return dict.fromkeys(("cluster", "squared_distance"), np.full(len(state.data), np.nan))
    return {"cluster": state.labels.astype(np.intp) + 1, "squared_distance": state.costs()}


def _centroids(state: KMeansState) -> dict[str, Any]:
    places = {
        f"centroid_{name}": as_dated(state.data, at, state.centroids[:, at])
        for at, name in enumerate(state.data.columns)
    }
    return {
        "cluster": np.arange(len(state.centroids)) + 1,
        "size": state.sizes * state.is_assigned,
        "sum_of_squares": state.cluster_costs,
        **places,
    }


TABLES: dict[str, Callable[[KMeansState], dict[str, Any]]] = {
    phrase("Points"): _points,
    phrase("Centroids"): _centroids,
}
