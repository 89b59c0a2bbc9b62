"""What PCA reports. It is exact at every step."""

from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.dataset import Dataset, Projection
from engine.steppers.pca.hand_line import hand_figures
from engine.steppers.pca.stages import PcaState
from engine.steppers.pca.stretching import stretching

_SWAMPING = 30  # times another column's σ


def measure(state: PcaState) -> dict[str, float]:
    return {"variance_found": state.pca.share_kept(state.found)}


def swamping_column(state: PcaState) -> tuple[str, float] | None:
    """A column whose large numbers alone make PC1, with its share of the variance."""
    exact = state.pca
    deviations = np.sort(exact.deviations[~exact.constant])
    if state.settings.standardize or len(deviations) < 2:
        return None
    stands_out = deviations[-1] > _SWAMPING * deviations[len(deviations) // 2 - 1]
    if not stands_out or np.abs(exact.components[0]).max() <= 0.99:
        return None
    share = float(deviations[-1] ** 2 / (deviations**2).sum())
    return state.data.columns[exact.deviations.argmax()], share


def report(state: PcaState) -> dict[str, Any]:
    exact, columns = state.pca, state.data.columns
    figures = {
        "eigenvalues": exact.eigenvalues.tolist(),
        "explained_variance_ratio": exact.ratios.tolist(),
        "components": exact.components.tolist(),
        "standardize": state.settings.standardize,
        "mean": exact.scaling.mean.tolist(),
        "standard_deviations": exact.deviations.tolist(),
        "constant_columns": [
            name for name, flag in zip(columns, exact.constant, strict=True) if flag
        ],
        "stage": state.stage.name.lower(),
        "components_found": state.found,
        "total_variance": float(exact.eigenvalues.sum()),
        "kept": state.kept,
        "kept_variance_ratio": exact.share_kept(state.kept),
        "reconstruction_error": exact.error(state.kept),
    }
    if len(columns) <= 10:
        figures["covariance"] = exact.covariance_of(slice(None)).tolist()
    if (iterate := state.iterate) and len(columns) <= 10:
        figures |= {
            "z": iterate.z.tolist(),
            "Az": iterate.product.tolist(),
            "rayleigh": iterate.value,
        }
    if len(columns) == 2:
        variance, error = hand_figures(state)
        figures |= {"line_variance": variance, "line_error": error}
        typed = stretching(state.settings)
        figures["stretch"] = {
            "Az": typed.product.tolist(),
            "turn": typed.turn,
            "factor": typed.factor,
            "eigenvalues": typed.eigenvalues.tolist(),
        }
    return figures


def projected_data(state: PcaState) -> Dataset:
    """The scores on the two shown components, as data for another tab.

    It keeps the columns that it came from, so that a tab with test rows can fit the axes without.
    """
    data, names = state.data, tuple(f"PC{each + 1}" for each in state.shown_components)
    name = f"{data.name or data.preset} (PCA)".strip()
    rows = np.arange(len(data))
    return replace(
        data,
        x=state.shown_scores(),
        columns=names,
        name=name,
        preset="",
        generated=False,
        image_shape=(),
        kinds=(),
        gaps=None,
        incomplete=None,
        projection=Projection(
            data.x,
            tuple(state.shown_components),
            state.settings.standardize,
            rows,
            tuple(np.flatnonzero(~data.is_measured).tolist()),
            data.gaps,
        ),
        source_rows=rows,
    )
