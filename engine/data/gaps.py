"""Rows that lack an input are skipped, or have their gaps filled from the training rows.

Skipped rows wait in `Dataset.incomplete`, whose notes are those that hold under the other choice.
Filled cells are flagged in `Dataset.gaps`, so `x` stays finite and they can be filled again.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints
from engine.words import Problem

_NAMED = {"labels": "classes", "groups": "group_names"}


def fills(data: Dataset, train: Ints, columns: Iterable[int]) -> Floats:
    """Each column's typical value among the training rows that have one; else 0."""
    typical = []
    for at in columns:
        known = train if data.gaps is None else train[~data.gaps[train, at]]
        typical.append(data.kind(at).typical(data.x[known, at]) if len(known) else 0.0)
    return np.array(typical)


def refilled(data: Dataset, train: Ints) -> Dataset:
    """The same object, if its gaps already hold what these training rows give."""
    if data.gaps is None:
        return data
    columns, typical = np.flatnonzero(data.gaps.any(axis=0)), np.zeros(data.width)
    typical[columns] = fills(data, train, columns.tolist())
    x = np.where(data.gaps, typical, data.x)
    return data if np.array_equal(x, data.x) else replace(data, x=x)


def with_gaps(data: Dataset, fill: bool) -> Dataset:
    """With its incomplete rows, or without. The same object, if it already is so."""
    if fill:
        return _joined(data, data.incomplete) if data.incomplete else data
    return data if data.gaps is None else _parted(data)


def filled_from_all(data: Dataset) -> Dataset:
    """With its incomplete rows, and every row giving to the fills."""
    whole = with_gaps(data, fill=True)
    return refilled(whole, np.arange(len(whole)))


def require_complete_rows(data: Dataset) -> None:
    if not len(data) and data.incomplete and data.incomplete.gaps is not None:
        raise Problem(
            "No row is complete. Fill the gaps (gaps=fill), or leave out columns: “{name}” has "
            "the most gaps.",
            name=data.columns[data.incomplete.gaps.sum(axis=0).argmax()],
        )


def _joined(data: Dataset, rest: Dataset) -> Dataset:
    assert data.row_numbers is not None
    if data.gaps is None:
        data = replace(data, gaps=np.zeros(data.x.shape, bool))
    if data.lots is not None:  # they are to be drawn again, but painted rows keep theirs
        rest = replace(rest, lots=np.zeros(len(rest)))
    if data.groups is not None and rest.groups is None:  # they were painted
        rest = replace(rest, groups=np.zeros(len(rest), np.intp), group_names=data.group_names)
    for key, names in _NAMED.items():
        every = tuple(dict.fromkeys((*getattr(rest, names), *getattr(data, names))))
        data = _renamed(data, key, every)
    arrays = {key: np.concatenate([own, getattr(rest, key)]) for key, own in data.per_row().items()}
    joined = replace(
        data,
        rows_skipped=data.rows_skipped - len(rest),
        notes=rest.notes,
        incomplete=replace(rest.rows(np.arange(0)), notes=data.notes),
        **arrays,  # type: ignore[arg-type]
    )
    numbers = arrays["row_numbers"]
    return joined.rows(np.argsort(np.where(numbers, numbers, np.inf), kind="stable"))


def _parted(data: Dataset) -> Dataset:
    assert data.gaps is not None
    lacking = np.asarray(data.gaps.any(axis=1))
    if data.row_numbers is None:
        data = replace(data, row_numbers=np.arange(len(data)) + 1)
    rest = replace(data.rows(lacking), lots=None, incomplete=None, rows_skipped=0)
    kept = replace(
        data.rows(~lacking),
        gaps=None,
        rows_skipped=data.rows_skipped + len(rest),
        notes=() if data.incomplete is None else data.incomplete.notes,
        incomplete=rest,
    )
    for key, names in _NAMED.items():
        if (own := getattr(kept, key)) is not None:
            gone = set(np.setdiff1d(getattr(rest, key), own).tolist())
            left = (name for at, name in enumerate(getattr(data, names)) if at not in gone)
            kept = _renamed(kept, key, tuple(left))
    return kept


def _renamed(data: Dataset, key: str, names: tuple[str, ...]) -> Dataset:
    """Its labels or groups as indices into other names, which hold all that are in use."""
    if (indices := getattr(data, key)) is None:
        return data
    places = [names.index(name) if name in names else 0 for name in getattr(data, _NAMED[key])]
    return replace(data, **{key: np.array(places, np.intp)[indices], _NAMED[key]: names})
