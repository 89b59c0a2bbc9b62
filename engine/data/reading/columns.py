"""An even grid of cells into columns of numbers and of text."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from engine.data.reading.cells import GAPS, decimal_mark, is_gap, number, split_unit
from engine.data.reading.layout import Layout
from engine.data.reading.parsing import Cells, parse_rows
from engine.data.reading.rows import too_wide
from engine.data.table import Column, Reading, Role, distinct_names
from engine.maths.basics import Floats, Ints

_PARSING_SHARE = 0.9
_CELLS_TO_JUDGE = 200


def read_columns(
    text: bytes, layout: Layout, reading: Reading, progress: Callable[[float], None]
) -> tuple[list[Column], Ints, str]:
    """The columns, each row's line, and the decimal mark."""
    parsed, lines = parse_rows(text, layout, lambda share: progress(_PARSING_SHARE * share))
    decimal = layout.decimal or _late_decimal_mark(parsed, lines, layout) or "."
    columns = []
    for at in range(layout.width):
        progress(_PARSING_SHARE + (1 - _PARSING_SHARE) * at / layout.width)
        column = _column(cells := parsed.pop(0), decimal, reading.missing)
        if layout.numeric[at] and not reading.decimal and (column.is_text or column.strays):
            # A workbook can hold real numbers in one column, and "2,5" as text in the next.
            other = _column(cells, "," if decimal == "." else ".", reading.missing)
            column = column if other.is_text or other.strays else other
        columns.append(column)
    return _named(columns, lines, layout), lines, decimal


def _late_decimal_mark(parsed: list[Cells], lines: Ints, layout: Layout) -> str | None:
    """For a file whose first rows hold whole numbers only."""
    cells: list[tuple[int, str]] = []
    for values, numeric in zip(parsed, layout.numeric, strict=True):
        if numeric and values.dtype.kind == "O":
            marked = (row for row, cell in enumerate(values) if "," in str(cell))
            rows = zip(range(_CELLS_TO_JUDGE), marked, strict=False)
            cells += [(int(lines[row]), str(values[row])) for _, row in rows]
    return decimal_mark(cells, layout.dialect.separator)


def _column(cells: Cells, decimal: str, missing: tuple[str, ...]) -> Column:
    if isinstance(cells, np.ndarray) and cells.dtype.kind in "iuf":
        column = Column("", cells.astype(float, copy=False))
    else:
        column = _from_objects(cells, decimal, missing)
    if column.is_text or (cells.dtype.kind in "iu" and not missing):
        return column
    values, strays = column.values, column.strays
    if (endless := np.isinf(values)).any():
        words = {row: str(cells[row]) for row in np.flatnonzero(endless).tolist()}
        if not set(words.values()) <= set(missing):
            strays = dict(sorted({**strays, **words}.items()))
        values = np.where(endless, np.nan, values)
    if missing:
        codes = [number(word, decimal) for word in missing]
        values = np.where(np.isin(values, codes), np.nan, values)
    return Column("", values, strays=strays)


def _from_objects(cells: Cells, decimal: str, missing: tuple[str, ...]) -> Column:
    """It is a column of numbers if most of its cells are. Each spelling is judged once."""
    if isinstance(cells, pd.Categorical):
        codes, found = cells.codes, cells.categories.to_numpy()
    else:
        codes, found = pd.factorize(cells.astype(object, copy=False))
    spellings = [
        cell.strip() if isinstance(cell, str) else str(cell).replace(".", decimal)
        for cell in found.tolist()
    ]
    probes = codes[:: max(1, len(codes) // _CELLS_TO_JUDGE)]
    probed = [spellings[code] for code in probes if code >= 0 and not is_gap(spellings[code])]
    unit = _common_unit(probed)
    if not probed or not np.isnan(_numbers(probed, decimal, unit)).all():
        counts = np.bincount(codes[codes >= 0], minlength=len(found))
        numbers = _numbers(spellings, decimal, unit)
        unread = np.flatnonzero(np.isnan(numbers))
        words = [at for at in unread if not is_gap(spellings[at]) and spellings[at] not in missing]
        if counts.sum() - counts[unread].sum() >= counts[words].sum():
            rows = np.flatnonzero(np.isin(codes, words)).tolist()
            strays = {row: spellings[codes[row]] for row in rows}
            return Column("", np.append(numbers, np.nan)[codes], strays=strays)
    return _text_column(spellings, codes, GAPS.union(missing))


def _text_column(spellings: list[str], codes: Ints, gaps: frozenset[str]) -> Column:
    if not all(map(str.isascii, spellings)):
        spellings = [unicodedata.normalize("NFC", word) for word in spellings]
    levels = dict.fromkeys(spellings)
    for gap in gaps:
        levels.pop(gap, None)
    places = np.arange(len(spellings), dtype=float)
    if len(levels) < len(spellings):
        place_of = {word: at for at, word in enumerate(levels)}
        places[:] = [place_of.get(word, np.nan) for word in spellings]
    return Column("", np.append(places, np.nan).take(codes), tuple(levels))


def _common_unit(cells: list[str]) -> str:
    """The unit, such as "%" or "cm", that nearly every cell carries."""
    units = [split_unit(cell)[1] for cell in cells]
    unit = max(sorted(set(units)), key=units.count, default="")
    return unit if units.count(unit) >= 0.8 * len(units) else ""


def _numbers(cells: list[str], decimal: str, unit: str) -> Floats:
    if unit:
        cells = [digits if own == unit else "" for digits, own in map(split_unit, cells)]
    return np.array([number(cell, decimal) for cell in cells], dtype=float)


def _named(columns: list[Column], lines: Ints, layout: Layout) -> list[Column]:
    """Blank columns go, unless they have a name."""
    given = layout.names or []
    named = [*given, *[""] * (len(columns) - len(given))]
    kept = [at for at, column in enumerate(columns) if named[at] or not column.gaps.all()]
    if layout.names is not None and (beyond := [at for at in kept if at >= len(given)]):
        row = min(int(columns[at].gaps.argmin()) for at in beyond)
        count = max(at for at in beyond if not columns[at].gaps[row]) + 1
        raise too_wide(int(lines[row]), count, len(given))
    names = distinct_names(named[at] or f"Column {place}" for place, at in enumerate(kept, 1))
    roles = [layout.roles[at] for at in kept]
    if roles.count(Role.ASIDE) == len(roles):
        roles = [Role.UNSTATED] * len(roles)
    return [
        replace(columns[at], name=name, role=role)
        for at, name, role in zip(kept, names, roles, strict=True)
    ]
