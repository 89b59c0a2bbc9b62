"""A table and a choice of its columns make a dataset."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from engine.data.converting import KIND_LABELS, classes_of
from engine.data.dataset import Dataset
from engine.data.guessing import (
    LARGEST,
    MOST_LABELS,
    Choice,
    guess,
    has_few_values,
    picture_side,
    with_kinds,
)
from engine.data.notes import choice_notes, column_notes, listed
from engine.data.table import Column, Table
from engine.data.target import Target
from engine.maths.basics import Flags, Floats, Ints
from engine.words import Problem

Name = str | int  # a column's name, in any letter case, or its position from 1
NO_COLUMN = "none"
_RANGE = re.compile(r"(\d{1,9})\s*-\s*(\d{1,9})")
_MOST_COLOURED_NUMBERS = 20


def choose(
    table: Table,
    need: Target,
    columns: Sequence[Name] = (),
    target: Name | None = None,
    group: Name | None = None,
    kinds: Mapping[Name, str] | None = None,
) -> Choice:
    """What is not named is guessed. "2-5" is a range of columns, and "none" is no column."""
    inputs = tuple(dict.fromkeys(at for name in columns for at in _places(table, name)))
    named: dict[str, Any] = {
        key: None if _is_none(table, name) else find_column(table, name)
        for key, name in (("target", target), ("group", group))
        if name is not None
    }
    stated = {at: _kind(key) for name, key in (kinds or {}).items() for at in _places(table, name)}
    return guess(table, need, inputs, stated, **named)


def _kind(given: str) -> str:
    key = re.sub(r"[-/ ]", "_", str(given).strip().lower())
    if key not in KIND_LABELS:
        raise Problem(
            "There is no kind “{given}”. The kinds are: {kinds}.",
            given=str(given),
            kinds=", ".join(KIND_LABELS),
        )
    return key


def named_column(table: Table, name: str) -> int | None:
    """The one column of this name, be it in another letter case or with other punctuation."""
    for simplified in (str, _folded, _bare):
        key = simplified(name.strip())
        found = [
            at for at, each in enumerate(table.columns) if key and simplified(each.name) == key
        ]
        if len(found) == 1:
            return found[0]
    return None


def find_column(table: Table, name: Name) -> int:
    """A name comes before a position, unless that is given as an int."""
    names, wanted = [column.name for column in table.columns], str(name).strip()
    if isinstance(name, str) and (found := named_column(table, name)) is not None:
        return found
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise Problem(
        "There is no column “{name}”. Give a position from 1 to {count}, or one of: {names}.",
        name=wanted,
        count=len(names),
        names=listed(names),
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, _folded(name))) if any(map(str.isalpha, name)) else ""


def _is_none(table: Table, name: Name) -> bool:
    return str(name).lower() in (NO_COLUMN, "") and all(each.name != name for each in table.columns)


def _places(table: Table, name: Name) -> Sequence[int]:
    ends = _RANGE.fullmatch(str(name).strip())
    if ends and all(column.name != name for column in table.columns):
        first, last = sorted(find_column(table, int(end)) for end in ends.groups())
        return range(first, last + 1)
    return [find_column(table, name)]


def _slips(table: Table, choice: Choice, at: int, need: Target) -> Mapping[int, str]:
    """The words among a column's numbers, by row. Among classes, one that keeps coming, as "3+"
    does beside 0, 1 and 2, is a class and no slip."""
    column = table.columns[at]
    if not column.strays or at in choice.columns:
        return column.strays
    if at == choice.target and is_numeric_target(column, need):
        return column.strays
    counts, often = Counter(column.strays.values()), max(3, len(table) / 50)
    return {row: word for row, word in column.strays.items() if counts[word] < often}


def gaps_by_column(table: Table, choice: Choice, need: Target) -> dict[str, int]:
    """Why rows are skipped: the chosen columns that lack values, and how many."""
    table = with_kinds(table, choice, need)
    counts = {
        table.columns[at].name: table.columns[at].gap_count + len(_slips(table, choice, at, need))
        for at in choice.places
    }
    return {name: count for name, count in counts.items() if count}


def stray_words(table: Table, choice: Choice, need: Target) -> tuple[str, ...]:
    """The words among the numbers or dates of the chosen columns."""
    table = with_kinds(table, choice, need)
    columns = [table.columns[at] for at in choice.places if not table.columns[at].doubt]
    return tuple(dict.fromkeys(word for column in columns for word in column.strays.values()))


def usable_rows(table: Table, choice: Choice, need: Target) -> Flags:
    """The rows with a value in each chosen column: perhaps none, if filling would give some.

    Raises Problem if the choice cannot serve.
    """
    given, table = table, with_kinds(table, choice, need)
    _check_inputs(table, choice, need)
    if choice.target is not None:
        _check_target(table, table.columns[choice.target], need)
    elif need is not Target.OPTIONAL:
        raise Problem("Choose the target: the column that the model is to predict.")
    if choice.group is not None:
        _check_classes(table.columns[choice.group])
    for at in choice.places:
        _check_doubt(table.columns[at])
        if at not in choice.guessed:
            _report_strays(table, table.columns[at], _slips(table, choice, at, need))
    usable = _complete(table, choice, need, choice.places)
    if not usable.any():
        _check_fillable(given, choice, need)
    return usable


def _check_fillable(table: Table, choice: Choice, need: Target) -> None:
    fillable, typed = _fillable_rows(table, choice, need), with_kinds(table, choice, need)
    if not fillable.any():
        gaps = gaps_by_column(table, choice, need)
        raise Problem(
            "No row is complete in the chosen columns. “{name}” has the most gaps.",
            name=max(gaps, key=gaps.__getitem__, default=""),
        )
    for column in (typed.columns[at] for at in choice.columns):
        if np.isnan(column.values[fillable]).all():
            raise Problem(
                "The column “{name}” has no value to fill its gaps from. Leave it out.",
                name=column.name,
            )


def _complete(table: Table, choice: Choice, need: Target, places: Iterable[int]) -> Flags:
    complete = np.ones(len(table), bool)
    for at in places:
        column, slips = table.columns[at], _slips(table, choice, at, need)
        if column.gap_count or slips:
            complete &= ~column.gaps
            complete[list(slips)] = False
    return complete


def check_values(table: Table, column: Column) -> None:
    """Raises Problem unless each cell of a column that `as_input` gave is a value or a gap."""
    _check_numbers(table, column)
    _check_doubt(column)
    _report_strays(table, column, column.strays)


def _check_doubt(column: Column) -> None:
    if column.doubt:
        raise Problem(column.doubt.template, **column.doubt.values)


def _check_inputs(table: Table, choice: Choice, need: Target) -> None:
    inputs = [table.columns[at] for at in choice.columns]
    if need is Target.NO_TABLE:
        raise Problem("This tab does not use a table.")
    if choice.target in choice.columns:
        name = table.columns[choice.target].name
        raise Problem("“{name}” cannot be both an input and the target.", name=name)
    if need is Target.TEXT:
        if len(inputs) != 1 or not inputs[0].is_text:
            raise Problem("Choose one column of text as the input.")
        return
    if not inputs and all(column.is_text for column in table.columns):
        if sum(map(has_few_values, table.columns)) < 2:
            raise Problem("No column holds numbers. Check the separator and the decimal mark.")
        raise Problem("No column holds numbers. Choose the categories that are to be inputs.")
    if not inputs:
        raise Problem("Choose at least one column as an input.")
    for column in inputs:
        _check_numbers(table, column)


def _check_target(table: Table, column: Column, need: Target) -> None:
    if is_numeric_target(column, need):
        is_coded = column.kind.categories  # as in data that comes from another tab
        _check_numbers(table, replace(column, levels=is_coded) if is_coded else column)
    else:
        _check_classes(column)


def is_numeric_target(column: Column, need: Target) -> bool:
    if need is Target.OPTIONAL and not column.is_text and not column.kind.categories:
        return len(column.distinct) > _MOST_COLOURED_NUMBERS
    return need is Target.NUMBER


def _report_strays(table: Table, column: Column, strays: Mapping[int, str]) -> None:
    if not strays:
        return
    row, word = next(iter(strays.items()))
    values = {"line": int(table.lines[row]), "word": word[:40], "name": column.name}
    if column.kind.key == "date":
        raise Problem(
            "Line {line}: “{word}” in the column “{name}” is not a date. "
            "Correct it, or name it as a mark for a missing value.",
            **values,
        )
    if len(strays) == 1:
        raise Problem(
            "Line {line}: “{word}” in the column “{name}” is not a number. "
            "Correct it, or name it as a mark for a missing value.",
            **values,
        )
    raise Problem(
        "Line {line}: “{word}” in the column “{name}” is the first of {count:,} cells that are "
        "not numbers. Correct them, check the decimal mark, or name them as marks for missing "
        "values.",
        count=len(strays),
        **values,
    )


def _check_numbers(table: Table, column: Column) -> None:
    if column.kind.key != "number":
        _check_doubt(column)
    if column.is_text:
        row = int(column.gaps.argmin())
        raise Problem(
            "The column “{name}” holds text, such as “{word}” on line {line}. Numbers are needed.",
            name=column.name,
            word=column.cell(row)[:40],
            line=int(table.lines[row]),
        )
    if column.largest > LARGEST:
        raise Problem(
            "Line {line}: the number in the column “{name}” is beyond ±1e100, which is too large.",
            line=int(table.lines[np.nanargmax(np.abs(column.values))]),
            name=column.name,
        )


def _check_classes(column: Column) -> None:
    if len(column.distinct) > MOST_LABELS:
        raise Problem(
            "The column “{name}” has {count:,} different values. Classes or groups can be at "
            "most {most}.",
            name=column.name,
            count=len(column.distinct),
            most=MOST_LABELS,
        )


def dataset_from(table: Table, choice: Choice, need: Target) -> Dataset:
    usable, typed = usable_rows(table, choice, need), with_kinds(table, choice, need)
    notes = [*table.notes, *column_notes(table, choice, need)]

    def made(kept: Flags, gaps: Mapping[str, int]) -> Dataset:
        data = _dataset(typed, choice, need, np.flatnonzero(kept))
        return replace(data, notes=(*notes, *choice_notes(table, choice, kept, gaps)))

    gaps = gaps_by_column(table, choice, need)
    data = made(usable, gaps)
    fillable = _fillable_rows(table, choice, need)
    if not (fillable & ~usable).any():
        return data
    inputs = {table.columns[at].name for at in choice.columns}
    whole = made(fillable, {name: count for name, count in gaps.items() if name not in inputs})
    rest = whole.rows(~usable[fillable])
    return replace(data, incomplete=replace(rest, x=np.nan_to_num(rest.x), gaps=np.isnan(rest.x)))


def _fillable_rows(table: Table, choice: Choice, need: Target) -> Flags:
    """The rows that can be used once the gaps in the inputs are filled."""
    if need is Target.TEXT:
        return np.zeros(len(table), bool)
    return _complete(table, choice, need, set(choice.places) - set(choice.columns))


def _dataset(table: Table, choice: Choice, need: Target, rows: Ints) -> Dataset:
    inputs = [table.columns[at] for at in choice.columns]
    known: dict[str, Any] = {}
    if need is Target.TEXT:
        x = np.empty((len(rows), 0))
        known["texts"] = tuple(map(inputs[0].spelled, inputs[0].values[rows].tolist()))
    else:
        x = _matrix(inputs, rows if len(rows) < len(table) else slice(None), len(rows))
        if not all(column.is_number for column in inputs):
            known["kinds"] = tuple(column.kind for column in inputs)
        elif _are_pixels(inputs, x):
            known["image_shape"] = (picture_side(len(inputs)),) * 2
    if choice.target is not None:
        target = table.columns[choice.target]
        known["target"] = target.name
        if is_numeric_target(target, need):
            known["values"] = target.values[rows]
        else:
            known["labels"], known["classes"] = classes_of(target, rows)
    if choice.group is not None:
        known["groups"], known["group_names"] = classes_of(table.columns[choice.group], rows)
    return Dataset(
        x,
        tuple(column.name for column in inputs),
        name=table.name,
        row_numbers=rows + 1,
        rows_skipped=len(table) - len(rows),
        rows_left_out=table.left_out,
        **known,
    )


def _matrix(columns: list[Column], rows: Ints | slice, count: int) -> Floats:
    x = np.empty((count, len(columns)))
    for at in range(0, len(columns), 32):  # a few columns at a time stay in the cache
        x[:, at : at + 32] = np.array([each.values[rows] for each in columns[at : at + 32]]).T
    return x


def _are_pixels(columns: list[Column], x: Floats) -> bool:
    """A square count of columns that are numbered alike, and hold grey levels."""
    if not picture_side(len(columns)) or not len(x):
        return False
    stems = {re.sub(r"\d+", "", column.name) for column in columns}
    return len(stems) == 1 and x[:1000].min() >= -1 and x[:1000].max() <= 255
