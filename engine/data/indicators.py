"""For k-means and PCA, whose centroids and axes lie among the columns themselves."""

from dataclasses import replace

import numpy as np

from engine.data.dataset import Dataset
from engine.data.gaps import filled_from_all, with_gaps
from engine.data.kinds import Category, YesNo
from engine.data.table import distinct_names
from engine.words import Problem

MOST_CELLS = 60_000_000


def with_indicators(data: Dataset) -> Dataset:
    """Each category becomes a yes/no column of its own.

    No row is held out here, so the gaps get their fills once, while a category is still one column.
    """
    if data.incomplete is None and data.gaps is None:
        return _expanded(data)
    return with_gaps(_expanded(filled_from_all(data)), fill=False)


def _expanded(data: Dataset) -> Dataset:
    if not any(type(kind) is Category for kind in data.kinds):
        return data
    check_size(len(data), sum(len(kind.categories) or 1 for kind in data.kinds))
    parts = []
    for at, (name, kind) in enumerate(zip(data.columns, data.kinds, strict=True)):
        if type(kind) is not Category:
            parts.append((name, kind, at, data.x[:, at]))
            continue
        for feature in kind.features(at, data.x[:, at], reference=False):
            parts.append((feature.name(data.columns), YesNo(("0", "1")), at, feature(data.x)))
    names, kinds, sources, columns = zip(*parts, strict=True)
    return replace(
        data,
        x=np.column_stack(columns),
        columns=tuple(distinct_names(names)),
        kinds=kinds,
        gaps=None if data.gaps is None else data.gaps[:, list(sources)],
    )


def check_size(rows: int, features: int) -> None:
    if rows * features > MOST_CELLS:
        raise Problem(
            "The categories make {count:,} features for {rows:,} rows, and the limit is {cells:,} "
            "numbers in all. Leave out the columns with the most categories.",
            count=features,
            rows=rows,
            cells=MOST_CELLS,
        )
