"""The columns that a sensible user would choose."""

import re
from dataclasses import dataclass
from math import isqrt

import numpy as np

from engine.data.dataset import MOST_CLASSES
from engine.data.table import Column, Role, Table
from engine.data.target import Target

MOST_LABELS = 100
_MOST_CODES = 20  # a column of whole numbers with more than these is taken for a measurement
_LABEL_NAME = re.compile(
    r"(class|label|target|cluster)(es|s|[ _.-]?(id|name|label))?|species|variety|category|outcome"
    r"|diagnosis|quality|survived|sentiment|digit|类别|标签|分类|种类",
    re.IGNORECASE,
)
_OUTCOME_NAME = re.compile(
    r"y|target|label|response|outcome|(sale ?)?price|medv|mpg|charges|sales|目标|价格",
    re.IGNORECASE,
)
_ID_NAME = re.compile(
    r"(?i:(.*[ _.-])?id|id[ _.-].*|index|idx|row[ _.]?(names?|number|no)?|no\.?|nr\.?|#"
    r"|serial.*|unnamed: \d+|.*[编序学]号)|.*[a-z](ID|Id)"
)
_YEAR_NAME = re.compile(r"year|date|timestamp|年份?|日期", re.IGNORECASE)


@dataclass(frozen=True)
class Choice:
    """Places in `Table.columns`, from 0."""

    columns: tuple[int, ...]
    target: int | None = None
    group: int | None = None


def picture_side(count: int) -> int:
    """The side of a square picture with this many pixels; 0 if there is none."""
    return isqrt(count) if count >= 64 and isqrt(count) ** 2 == count else 0


def guess(table: Table, need: Target, inputs: tuple[int, ...] = (), **named: int | None) -> Choice:
    """Fills in around the inputs, and the `target` or `group`, that the user has named."""
    free = {
        at: column
        for at, column in enumerate(table.columns)
        if column.role not in (Role.ASIDE, Role.GROUP) and 2 * column.gap_count <= len(table)
    }
    free = {at: column for at, column in free.items() if not _is_id(column)}
    group = next((at for at, each in enumerate(table.columns) if each.role is Role.GROUP), None)
    group = named.get("group", group)
    free = {at: column for at, column in free.items() if at != group}
    if need is Target.TEXT:
        inputs = inputs or _wordiest({at: free[at] for at in free if at != named.get("target")})
    others = {at: column for at, column in free.items() if at not in inputs}
    label = _label(table, free, need is not Target.OPTIONAL)
    outcome = _stated_outcome(table, free)
    if "target" in named:
        target = named["target"]
    elif need is Target.NUMBER:
        numbers = [at for at, column in others.items() if not column.is_text]
        by_name = [at for at in numbers if _OUTCOME_NAME.fullmatch(free[at].name)]
        measured = [at for at in numbers if not _is_bookkeeping(table, at)]
        likely = [outcome, *by_name[::-1], label if _is_named_label(free, label) else None]
        target = next((at for at in (*likely, *measured[::-1], *numbers) if at in numbers), None)
    elif label in others:
        target = label
    elif need is Target.OPTIONAL:
        target = None
    else:
        fitting = [at for at, column in others.items() if _has_classes(column, len(table))]
        target = max(fitting, key=lambda at: (free[at].is_text, at), default=None)
    return Choice(inputs or _inputs(table, free, target, {label, outcome}), target, group)


def _inputs(
    table: Table, free: dict[int, Column], target: int | None, spared: set[int | None]
) -> tuple[int, ...]:
    """The measurements, without labels, codes and counters, as long as others remain."""
    numbers = [at for at, column in free.items() if not column.is_text and at != target]
    features = [at for at in numbers if at not in spared and free[at].role is not Role.CATEGORY]
    measured = [at for at in features if not _is_bookkeeping(table, at)]
    return tuple(measured if len(measured) > 1 else features or numbers)


def _is_id(column: Column) -> bool:
    if column.role is not Role.UNSTATED or _LABEL_NAME.fullmatch(column.name):
        return False
    if len(set(column.strays.values())) > max(10, len(column.values) / 20):
        return True  # codes such as ticket numbers, some of which have letters
    return bool(_ID_NAME.fullmatch(column.name)) and (column.is_text or _is_whole(column))


def _is_whole(column: Column) -> bool:
    return not (column.distinct % 1).any()


def _is_bookkeeping(table: Table, at: int) -> bool:
    """A year, or a first column that counts the rows or holds long serial numbers."""
    column = table.columns[at]
    if column.role is Role.INPUT:
        return False
    if at == 0 and len(table) >= 10 and _is_whole(column):
        if (np.diff(column.values) == 1).all():
            return True
        others = (each.largest for each in table.columns[1:])
        is_serial = len(column.distinct) > 0.9 * len(table) and column.distinct[0] > 5000
        return (
            is_serial and not table.reading.header and max(others, default=0) < column.distinct[0]
        )
    return bool(_YEAR_NAME.fullmatch(column.name))


def _has_classes(column: Column, rows: int, most_codes: int = _MOST_CODES) -> bool:
    count = len(column.distinct)
    if column.is_text:
        return 2 <= count <= min(MOST_LABELS, max(2, 0.7 * rows))
    return 2 <= count <= min(most_codes, max(2, rows / 3)) and _is_whole(column)


def _is_named_label(free: dict[int, Column], at: int | None) -> bool:
    return at is not None and bool(
        free[at].role is Role.TARGET or _LABEL_NAME.fullmatch(free[at].name)
    )


def _label(table: Table, free: dict[int, Column], needed: bool) -> int | None:
    """The column that the file or its name calls the label; else the last or first with classes."""
    rows = len(table)
    for at, column in free.items():
        if column.role is Role.TARGET:
            return at if column.is_text or _has_classes(column, rows, MOST_LABELS) else None
    free = {at: column for at, column in free.items() if column.role is not Role.INPUT}
    for at in reversed(free):
        is_few_words = free[at].is_text and len(free[at].distinct) <= MOST_CLASSES
        if _is_named_label(free, at) and (
            is_few_words or _has_classes(free[at], rows, MOST_LABELS)
        ):
            return at
    places = [at for at, column in free.items() if not column.is_text or _has_classes(column, rows)]
    numbers = sum(not column.is_text for column in free.values())
    codes_can_be_label = needed or (numbers > 2 and not picture_side(numbers))
    first = [at for at in places[:1] if at == 0 or not table.reading.header]
    ends = [
        at
        for at in (*places[-1:], *first)
        if _has_classes(free[at], rows)
        and (free[at].is_text or codes_can_be_label)
        and not _YEAR_NAME.fullmatch(free[at].name)
    ]
    return max(
        ends,
        key=lambda at: (free[at].is_text, len(free[at].distinct) <= MOST_CLASSES),
        default=None,
    )


def _stated_outcome(table: Table, free: dict[int, Column]) -> int | None:
    """A numeric target that the file marks. Files without a header put it at an end, so where
    the rows' names take the last column, it is the first."""
    for at, column in free.items():
        if column.role is Role.TARGET:
            return at
    last = table.columns[-1]
    ends_in_names = last.is_text and not _has_classes(last, len(table))
    return 0 if table.reading.header is False and ends_in_names and len(free) > 4 else None


def _wordiest(free: dict[int, Column]) -> tuple[int, ...]:
    sizes = {at: sum(map(len, each.levels[:1000])) for at, each in free.items() if each.levels}
    return (max(sizes, key=sizes.__getitem__),) if sizes else ()
