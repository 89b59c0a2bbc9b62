"""An even grid of cells into columns of numbers and of text."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count, islice
from math import nan

import numpy as np

from engine.data.reading.batch import Words
from engine.data.reading.cells import GAPS, decimal_mark, is_gap, number, split_unit, unit_of
from engine.data.reading.layout import Layout
from engine.data.reading.parsing import Cells, parse_rows
from engine.data.reading.rows import too_wide
from engine.data.reading.shapes import CELLS_TO_JUDGE, Spellings, probes, shaped_words
from engine.data.table import Column, Reading, Role, distinct_names
from engine.maths.basics import Floats, Ints

_PARSING_SHARE = 0.9
_WORDS_AT_ONCE = 2**13  # between these, a window gets its turn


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
        if isinstance(cells, Spellings) and not reading.decimal:
            column = _with_other_mark(column, cells, decimal, reading.missing) or column
        columns.append(column)
    return _named(columns, lines, layout), lines, decimal


def _late_decimal_mark(parsed: list[Cells], lines: Ints, layout: Layout) -> str | None:
    """For a file whose first rows hold whole numbers only."""
    cells: list[tuple[int, str]] = []
    for column in parsed:
        if isinstance(column, Spellings):
            rows = np.flatnonzero(column.where(lambda shape: "," in shape))[:CELLS_TO_JUDGE]
            cells += zip(lines[rows].tolist(), column.cells(rows), strict=True)
    return decimal_mark(cells, layout.dialect.separator)


def _column(cells: Cells, decimal: str, missing: tuple[str, ...]) -> Column:
    if isinstance(cells, Words):
        return _from_words(cells, decimal, missing)
    if isinstance(cells, np.ndarray):
        return _number_column(cells, {}, decimal, missing)
    if column := _mostly_numbers(cells, decimal, missing):
        return column
    rows = np.arange(len(cells))
    return _text_column(Words(rows, cells.cells(rows, decimal)), missing)


def _with_other_mark(
    column: Column, cells: Spellings, decimal: str, missing: tuple[str, ...]
) -> Column | None:
    """A workbook can hold real numbers in one column, and "2,5" as text in the next."""
    are_numbers = column.strays and all(unit_of(w) is not None for w in column.strays.values())
    if not (column.is_text or are_numbers):
        return None
    other = _mostly_numbers(cells, "," if decimal == "." else ".", missing)
    return other if other and not other.strays else None


def _from_words(cells: Words, decimal: str, missing: tuple[str, ...]) -> Column:
    """The first rows held words, but those below may hold numbers."""
    codes, words = cells
    probed = probes(codes, words)
    filled = Counter(word for word in probed if word not in missing and not is_gap(word))
    numbers = sum(times for word, times in filled.items() if unit_of(word) is not None)
    if 4 * numbers >= filled.total():
        digits = np.empty(len(codes))
        every = shaped_words([words[code] for code in codes.tolist()], digits)
        if column := _mostly_numbers(Spellings(digits, {0: every}), decimal, missing):
            return column
    return _text_column(cells, missing)


def _mostly_numbers(cells: Spellings, decimal: str, missing: tuple[str, ...]) -> Column | None:
    unit = _common_unit([shape for shape in cells.probes() if not is_gap(shape)])
    values = cells.numbers(partial(_number, decimal=decimal, unit=unit))
    unread = np.isnan(values)
    rows = np.flatnonzero(unread & ~cells.where(is_gap)) if unread.any() else np.arange(0)
    words = zip(rows.tolist(), cells.cells(rows, decimal), strict=True)
    strays = {row: word for row, word in words if word not in missing and not is_gap(word)}
    is_mostly = len(values) - np.count_nonzero(unread) >= len(strays)
    return _number_column(values, strays, decimal, missing) if is_mostly else None


def _number_column(
    values: Floats, strays: dict[int, str], decimal: str, missing: tuple[str, ...]
) -> Column:
    if (endless := np.isinf(values)).any():
        words = {row: str(values[row]) for row in np.flatnonzero(endless).tolist()}
        if not set(words.values()) <= set(missing):
            strays = dict(sorted({**strays, **words}.items()))
        values = np.where(endless, np.nan, values)
    if missing:
        codes = [number(word, decimal) for word in missing]
        values = np.where(np.isin(values, codes), np.nan, values)
    return Column("", values, strays=strays)


def _text_column(cells: Words, missing: tuple[str, ...]) -> Column:
    gaps = GAPS.union(missing)
    first_of = dict.fromkeys(gaps, -1)  # where each spelling first stands, found in one pass
    firsts = np.empty(len(cells.words), np.intp)
    for at in range(0, len(firsts), _WORDS_AT_ONCE):
        words = list(map(str.strip, cells.words[at : at + _WORDS_AT_ONCE]))
        if not all(map(str.isascii, words)):
            words = list(map(partial(unicodedata.normalize, "NFC"), words))
        firsts[at : at + len(words)] = list(map(first_of.setdefault, words, count(at)))
    places = np.append(np.cumsum(firsts == np.arange(len(firsts))) - 1, nan).take(firsts)
    return Column("", places.take(cells.codes), tuple(islice(first_of, len(gaps), None)))


def _common_unit(cells: list[str]) -> str:
    """The unit, such as "%" or "cm", that nearly every cell carries."""
    units = Counter[str]()
    for cell, times in Counter(cells).items():
        units[split_unit(cell)[1]] += times
    return next((unit for unit, times in units.items() if times >= 0.8 * len(cells)), "")


def _number(cell: str, decimal: str, unit: str) -> float:
    digits, own = split_unit(cell) if unit else (cell, "")
    return number(digits, decimal) if own == unit else nan


def _named(columns: list[Column], lines: Ints, layout: Layout) -> list[Column]:
    """Blank columns go, unless they have a name."""
    given = layout.names or []
    named = [*given, *[""] * (len(columns) - len(given))]
    kept = [at for at, column in enumerate(columns) if named[at] or not column.gaps.all()]
    if layout.names is not None and (beyond := [at for at in kept if at >= len(given)]):
        row = min(int(columns[at].gaps.argmin()) for at in beyond)
        filled = max(at for at in beyond if not columns[at].gaps[row]) + 1
        raise too_wide(int(lines[row]), filled, len(given))
    names = distinct_names(named[at] or f"Column {place}" for place, at in enumerate(kept, 1))
    roles = [layout.roles[at] for at in kept]
    if roles.count(Role.ASIDE) == len(roles):
        roles = [Role.UNSTATED] * len(roles)
    return [
        replace(columns[at], name=name, role=role)
        for at, name, role in zip(kept, names, roles, strict=True)
    ]
