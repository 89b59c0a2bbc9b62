"""How much columns tell about the target, judged from the rows alone and with no model."""

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints
from engine.randomness import fixed_sample

_BINS = 8
_MOST_ROWS, _MOST_CELLS = 2000, 400_000
_CANDIDATES = 30
_GIVEAWAY = 0.98
_FEWEST_ROWS = 30


def _cells(data: Dataset, column: int, rows: Ints, bins: int = _BINS) -> Ints:
    """Categories as they are, and numbers in bins of equally many rows."""
    values, bins = data.x[rows, column], min(bins, max(2, len(rows) // 10))
    if data.categories(column):
        return values.astype(np.intp)
    edges = np.sort(values)[len(values) * np.arange(1, bins) // bins]
    return np.searchsorted(edges, values) + np.searchsorted(edges, values, "right")


def _targets(data: Dataset, rows: Ints) -> Floats:
    """(outputs, rows), centred."""
    if data.labels is not None:
        targets = (data.labels[rows] == np.unique(data.labels[rows])[:, None]).astype(float)
    else:
        targets = np.asarray(data.values)[None, rows]
    return targets - targets.mean(axis=1, keepdims=True)


def _explained(cells: Ints, targets: Floats) -> float:
    """The share of the variance that the cells' means explain, less what chance would explain."""
    counts, total = np.bincount(cells), float((targets**2).sum())
    rows, used = len(cells), counts > 0
    if not total or used.sum() == rows:
        return 0.0
    between = sum((np.bincount(cells, each)[used] ** 2 / counts[used]).sum() for each in targets)
    return float(1 - (1 - between / total) * (rows - 1) / (rows - used.sum()))


def most_telling(data: Dataset) -> tuple[int, int]:
    """The column that tells most, and the one that adds most to it."""
    rows = np.arange(len(data))[fixed_sample(len(data), min(_MOST_ROWS, _MOST_CELLS // data.width))]
    targets = _targets(data, rows)
    alone = [_explained(_cells(data, at, rows), targets) for at in range(data.width)]
    first, *others = np.argsort(-np.round(alone, 9), kind="stable")[:_CANDIDATES].tolist()
    across = _cells(data, first, rows, _BINS // 2)

    def together(at: int) -> float:
        up = _cells(data, at, rows, _BINS // 2)
        return round(_explained(across * (up.max() + 1) + up, targets), 9)

    return first, max(others, key=together)


def first_view(data: Dataset, *axes: str) -> dict[str, int]:
    """The columns to open on, from 1, for the one or two settings named."""
    has_target = data.labels is not None or data.values is not None
    if data.width <= 2 or len(data) < 10 or not has_target:
        return {}
    return {axis: at + 1 for axis, at in zip(axes, most_telling(data), strict=False)}


def giveaways(data: Dataset, rows: Ints) -> list[int]:
    """The columns that alone all but settle the target in these rows, where there are others."""
    if data.width < 2 or len(rows) < _FEWEST_ROWS or not data.name:
        return []
    rows = rows[fixed_sample(len(rows), min(_MOST_ROWS, max(100, _MOST_CELLS // data.width)))]
    targets = _targets(data, rows)
    return [at for at in range(data.width) if _settled(data, at, rows, targets) >= _GIVEAWAY]


def _settled(data: Dataset, column: int, rows: Ints, targets: Floats) -> float:
    """For a number: how much of the target its neighbour along that column foretells."""
    if data.categories(column):
        return _explained(_cells(data, column, rows), targets)
    values, total = data.x[rows, column], float((targets**2).sum())
    distinct, cells = np.unique(values, return_inverse=True)
    if 2 * len(distinct) < len(rows) or not total:  # tied rows have no order but that of the file
        return _explained(cells, targets)
    steps = np.diff(targets[:, np.argsort(values, kind="stable")])
    return float(1 - (steps**2).sum() / (2 * total))
