"""The names within a built-in dataset, in the user's language.

They are for the eye alone: settings, formulas, reports and exports keep the data's own.
"""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER, Category, Kind
from engine.data.wording import as_message, is_built_in, is_worded
from engine.steppers.trainer.design import Design
from playground.language import language
from playground.text import number, tr


class Names(NamedTuple):
    columns: tuple[str, ...]
    target: str
    classes: tuple[str, ...]
    group_names: tuple[str, ...]


@lru_cache(4096)
def _translated(text: str, _language: str) -> str:
    """Kept, since a frame may ask for each of the digits' 64 columns many times."""
    return tr(as_message(text))


def worded(data: Dataset, name: str) -> str:
    return _translated(name, language()) if is_built_in(data, name) else name


def worded_within(data: Dataset, text: str) -> str:
    return _translated(text, language()) if is_worded(data) else text


def own_name(data: Dataset, names: tuple[str, ...], typed: str) -> str:
    """One of `names` that is typed as it is shown is that one."""
    return next((name for name in names if worded(data, name) == typed.strip()), typed)


def on_screen(data: Dataset) -> Names:
    if not is_worded(data):
        return Names(data.columns, data.target, data.classes, data.group_names)
    columns, classes, groups = (
        tuple(worded(data, name) for name in names)
        for names in (data.columns, data.classes, data.group_names)
    )
    return Names(columns, worded(data, data.target), classes, groups)


def kind_on_screen(data: Dataset, column: int) -> Kind:
    kind = data.kind(column)
    if isinstance(kind, Category) and is_worded(data):
        return replace(kind, values=tuple(worded(data, name) for name in kind.values))
    return kind


def cell_text(data: Dataset, column: int, value: float, digits: int = 4) -> str:
    """A number to these digits, and a category or a date as it is written."""
    if data.kind(column) == NUMBER:
        return number(value, digits)
    return worded(data, data.shown(column, value))


def feature_names(design: Design) -> tuple[str, ...]:
    if not is_worded(design.data):
        return design.feature_names
    return tuple(worded_within(design.data, name) for name in design.feature_names)


def coordinate(data: Dataset | None, column: int, value: float, digits: int = 4) -> str:
    """Of a point or a mean. A mean of dates is a date, but one of indicators is a share."""
    return data.shown(column, value) if data and data.is_date(column) else number(value, digits)


def is_indicator(feature_name: str) -> bool:
    """As in sex = female. A typed feature has its own brackets around that."""
    return " = " in re.sub(r"\[.*?\]", "", feature_name)
