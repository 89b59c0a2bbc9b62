"""Rows that a model has never seen, from a table or typed, in the columns and codes of its data."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.data.cells import GAPS, is_gap, shortened
from engine.data.choosing import check_values, named_column
from engine.data.converting import as_input, is_ambiguous_date, words_of
from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER, UNSEEN, Category, Date, Kind
from engine.data.notes import listed
from engine.data.table import Column, Table
from engine.data.typed import typed_cell
from engine.data.wording import wording, wording_within
from engine.maths.basics import Floats, Ints
from engine.numerals import number
from engine.progress import tell
from engine.words import Message, Problem

_FAR = 0.5  # beyond the training rows, as a share of their range


@dataclass(frozen=True, eq=False)
class NewRows:
    """`x` is for `Design.inputs`: NaN marks a gap, and UNSEEN a category that the data lacks."""

    x: Floats
    notes: tuple[Message, ...] = ()
    labels: Ints | None = None  # if the table has the target: −1 for a gap or an unknown class
    values: Floats | None = None  # likewise, with NaN for a gap


def rows_from_table(table: Table, data: Dataset, train: Ints | None = None) -> NewRows:
    """Matches columns by name, in any order or letter case. Raises Problem.

    A category counts as unseen unless one of the rows `train` has it.
    """
    places = [named_column(table, name) for name in data.columns]
    if lacking := [name for name, at in zip(data.columns, places, strict=True) if at is None]:
        raise Problem(
            "The new rows lack these columns: {names}. They have: {present}.",
            names=listed(lacking),
            present=listed([column.name for column in table.columns]),
        )
    x, strangers = np.empty((len(table), data.width)), {}
    for column, at in enumerate(places):
        tell(column / data.width)
        assert at is not None
        x[:, column], strangers[column] = _values(table, table.columns[at], data.kind(column))
    notes = _notes(data, x, train, strangers)
    at = named_column(table, data.target) if data.target else None
    if at is None or table.columns[at].gaps.all():
        return NewRows(x, notes)
    if data.labels is None:
        return NewRows(x, notes, values=_values(table, table.columns[at], Kind())[0])
    codes, unknown = _values(table, table.columns[at], Category(data.classes))
    if unknown:
        notes += (Message("The model knows no such class: {words}.", words=listed(unknown)),)
    return NewRows(x, notes, labels=np.nan_to_num(codes, nan=UNSEEN).astype(np.intp))


def row_from_cells(
    cells: Sequence[str] | Mapping[str, object], data: Dataset, train: Ints | None = None
) -> NewRows:
    """One row: a cell for each column in turn, or cells by name. An empty one is a gap."""
    if isinstance(cells, Mapping):
        texts = ["" if cell is None else str(cell) for cell in cells.values()]
        table = Table("", tuple(Column(str(name), np.zeros(1)) for name in cells), np.ones(1, int))
        places = [named_column(table, name) for name in data.columns]
        if None in places:
            rows_from_table(table, data)  # which names what is lacking
        cells = [texts[at] for at in places if at is not None]
    if len(cells) != data.width:
        raise Problem(
            "A point here has {count} values ({names}), not {given}.",
            count=data.width,
            names=listed(list(data.columns)),
            given=len(cells),
        )
    x, strangers = np.full((1, data.width), np.nan), {}
    for column, cell in enumerate(map(str.strip, cells)):
        if data.categories(column):
            x[0, column] = data.kind(column).parsed(cell)
            if np.isnan(x[0, column]) and cell not in GAPS:
                x[0, column], strangers[column] = UNSEEN, [shortened(cell)]
        elif not is_gap(cell):
            x[0, column] = typed_cell(data, column, cell)
    return NewRows(x, _notes(data, x, train, strangers))


def _values(table: Table, column: Column, kind: Kind) -> tuple[Floats, list[str]]:
    """And the words that are none of the kind's categories."""
    if column.gaps.all() and not kind.categories:
        return column.values, []
    if kind.categories:
        codes, words = words_of(column)
        parsed = np.array([kind.parsed(word) for word in words])
        is_new = np.isnan(parsed) & [bool(word) for word in words]
        values = np.where(is_new, UNSEEN, parsed)[codes]
        if column.gap_count and any(map(is_gap, kind.categories)):  # such as "none" or a kept NA
            written = column.written()
            for row in np.flatnonzero(column.gaps).tolist():
                values[row] = kind.parsed(written[row])
        return values, [shortened(words[at]) for at in np.flatnonzero(is_new)]
    converted = as_input(column, kind.key)
    if isinstance(kind, Date) and is_ambiguous_date(converted) and kind.has_order:
        converted = as_input(column, "day_first" if kind.order == "dmy" else "month_first")
    check_values(table, converted)
    return converted.values, []


def _notes(
    data: Dataset, x: Floats, train: Ints | None, strangers: Mapping[int, list[str]]
) -> tuple[Message, ...]:
    unseen = unseen_notes(data, x, train, strangers)
    return *_gap_notes(data, x), *unseen, *_far_notes(data, x, train)


def _far_notes(data: Dataset, x: Floats, train: Ints | None) -> Iterator[Message]:
    """Of the one value that lies farthest outside the training rows."""
    farthest, note = _FAR, None
    for column in np.flatnonzero(data.is_measured).tolist():
        seen, given = data.x[slice(None) if train is None else train, column], x[:, column]
        if not len(seen) or not len(given) or (low := seen.min()) == (high := seen.max()):
            continue
        with np.errstate(over="ignore"):
            beyond = np.nan_to_num(np.maximum(low - given, given - high) / (high - low))
        if beyond.max() > farthest:
            farthest, shown = beyond.max(), data.kind(column).shown
            if data.kind(column) == NUMBER:
                shown = partial(number, digits=5)
            note = Message(
                "In “{name}”, {value} lies far outside the training rows ({low} to {high}), so "
                "the prediction may be far off.",
                name=wording(data, data.columns[column]),
                value=shown(given[beyond.argmax()]),
                low=shown(low),
                high=shown(high),
            )
    if note:
        yield note


def _gap_notes(data: Dataset, x: Floats) -> Iterator[Message]:
    counts = zip(data.columns, np.isnan(x).sum(axis=0).tolist(), strict=True)
    if gaps := [f"{name} ({count:,})" for name, count in counts if count]:
        yield Message("Gaps filled from the training rows: {columns}.", columns=listed(gaps))


def unseen_notes(
    data: Dataset, x: Floats, train: Ints | None, strangers: Mapping[int, list[str]] | None = None
) -> Iterator[Message]:
    """`strangers` are the words behind each column's UNSEEN."""
    for column, kind in enumerate(data.kinds):
        if not kind.categories:
            continue
        seen = data.x[slice(None) if train is None else train, column]
        is_unseen = ~np.isin(x[:, column], np.unique(seen)) & ~np.isnan(x[:, column])
        if is_unseen.any():
            known = [kind.shown(code) for code in np.unique(x[is_unseen, column]) if code >= 0]
            strange = (strangers or {}).get(column, [])
            words = listed([f"“{word}”" for word in known + strange])
            yield Message(
                "In “{name}”, no training row has {words}, so the model knows nothing of it. "
                "Number of such rows: {count:,}.",
                name=wording(data, data.columns[column]),
                words=words if strange else wording_within(data, words),
                count=int(is_unseen.sum()),
            )
