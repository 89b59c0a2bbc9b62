"""What the PCA tab exports as tables."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from engine.data.table import as_dated
from engine.maths import pca_fast
from engine.steppers.pca.stages import PcaState
from engine.words import phrase


def _points(state: PcaState) -> dict[str, Any]:
    """The scores on the kept components, and on those of the projection."""
    chosen = sorted({*range(state.kept), *state.shown_components})
    scores = pca_fast.scores(state.pca, state.data.x, chosen)
    return {f"PC{each + 1}": column for each, column in zip(chosen, scores.T, strict=True)}


def _components(state: PcaState) -> dict[str, Any]:
    exact = state.pca
    means = [
        as_dated(state.data, at, mean)[0] for at, mean in enumerate(exact.scaling.mean[:, None])
    ]
    loadings = {f"PC{place}": component for place, component in enumerate(exact.components, 1)}
    return {
        "column": state.data.columns,
        "mean": np.array(means, dtype=object),
        "scale": exact.scaling.scale,
        **loadings,
    }


def _variance(state: PcaState) -> dict[str, Any]:
    exact = state.pca
    return {
        "component": np.arange(len(exact.ratios)) + 1,
        "eigenvalue": exact.eigenvalues,
        "explained_variance_ratio": exact.ratios,
        "cumulative": exact.ratios.cumsum(),
    }


TABLES: dict[str, Callable[[PcaState], dict[str, Sequence[Any]]]] = {
    phrase("Points"): _points,
    phrase("Components"): _components,
    phrase("Variance"): _variance,
}
