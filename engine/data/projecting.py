"""Data that is a PCA projection of other columns. Its axes are fitted on training rows only."""

from dataclasses import replace

import numpy as np

from engine.data.dataset import NO_SOURCE, Dataset, Projection
from engine.maths import pca_fast
from engine.maths.basics import Flags, Floats, Ints


def _filled_from(projection: Projection, rows: Ints) -> Floats:
    if projection.gaps is None:
        return projection.x
    known = (
        each[~gaps]
        for each, gaps in zip(projection.x[rows].T, projection.gaps[rows].T, strict=True)
    )
    medians = [np.median(values) if len(values) else 0.0 for values in known]
    return np.where(projection.gaps, medians, projection.x)


def refitted(data: Dataset, trains: Flags) -> Dataset:
    """With axes from the rows that train. Points that were placed by hand stay where they are."""
    projection, sources = data.projection, data.source_rows
    if projection is None or sources is None:
        return data
    follows = sources != NO_SOURCE
    wanted = sources[follows & trains]
    if not len(wanted) or np.array_equal(wanted, sources[np.isin(sources, projection.fitted_on)]):
        return data
    is_measured = ~np.isin(np.arange(projection.x.shape[1]), projection.unscaled)
    columns = _filled_from(projection, wanted)
    fit = pca_fast.pca(columns[wanted], projection.standardize & is_measured)
    scores = np.zeros((len(projection.x), data.width))  # few rows may have too few components
    found = [place for place, each in enumerate(projection.components) if each < len(fit.ratios)]
    scores[:, found] = pca_fast.scores(
        fit, columns, [projection.components[place] for place in found]
    )
    # An axis has no sign of its own, so it takes the one that keeps the picture from flipping.
    x, scores = data.x.copy(), scores[sources[follows]]
    agreement = (scores * x[follows])[trains[follows]].sum(axis=0)
    x[follows] = np.where(agreement < 0, -scores, scores)
    return replace(data, x=x, projection=replace(projection, fitted_on=wanted))
