"""The kinds of column. Each says how a cell is parsed, how a value is shown, what a typical value
is, and which features the column gives. In `x`, a category is a code and a date is a day's number.
"""

import unicodedata
from dataclasses import asdict, dataclass
from functools import cached_property
from math import isnan, nan
from typing import Any, ClassVar

import numpy as np

from engine.data import cells, dates
from engine.maths.basics import Floats
from engine.maths.features import Feature, Indicator, Monomial
from engine.typed_lists import plain_signs
from engine.words import Problem, phrase

UNSEEN = -1.0  # the code of a category that the data does not have
MOST_CATEGORIES = 200
_NO = "no", "false", "n", "f", "否", "0"
_YES = "yes", "true", "y", "t", "是", "1"
TRUTH = dict.fromkeys(_NO, 0) | dict.fromkeys(_YES, 1)


def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip().casefold()


def is_pair(words: set[str]) -> bool:
    """Whether these folded words are a no and its yes."""
    return any(words == {no, yes} for no, yes in zip(_NO, _YES, strict=True))


def typed_value(text: str) -> float:
    """With either decimal mark. NaN if it is no number."""
    text = plain_signs(text)
    point, comma = cells.number(text, "."), cells.number(text, ",")
    if "," in text and abs(point - comma) > 0:
        raise Problem(
            "“{text}” could have decimals or thousands. Type it without the comma.", text=text
        )
    return comma if isnan(point) else point


@dataclass(frozen=True)
class Kind:
    """A number. The other kinds say how they differ from it."""

    key: ClassVar[str] = "number"
    label: ClassVar[str] = phrase("Number")
    typical_name: ClassVar[str] = phrase("the training median")

    @property
    def categories(self) -> tuple[str, ...]:
        return ()

    @property
    def is_whole(self) -> bool:
        """Whether it has all that its kind needs, as one from a file or a script may not."""
        return True

    def parsed(self, cell: str) -> float:
        """NaN if the cell is none of this column's values."""
        return typed_value(cell)

    def shown(self, value: float) -> str:
        return f"{value + 0.0:.15g}"

    def snapped(self, values: Floats) -> Floats:
        """The nearest values that the column can hold."""
        return values

    def typical(self, values: Floats) -> float:
        return float(np.median(values))

    def features(self, column: int, train: Floats, reference: bool) -> list[Feature]:
        """From the training rows' values. With `reference`, a bias stands for a first category."""
        return [Monomial((column,))]


@dataclass(frozen=True)
class Date(Kind):
    key = "date"
    label = phrase("Date")

    pattern: str = dates.ISO
    order: dates.Order = "dmy"

    @property
    def has_order(self) -> bool:
        """Whether the column's own dates say anything about `order`."""
        return (
            self.pattern.startswith(("%d", "%-d", "%m", "%-m")) and "%b" not in self.pattern.lower()
        )

    def parsed(self, cell: str) -> float:
        """Day and month are in the column's order. If it has none, the cell must show its own."""
        found = dates.spelled(cell.strip(), compact=True)
        if self.has_order:
            return dates.days(found, self.order)
        readings = {day for order in ("dmy", "mdy") if not isnan(day := dates.days(found, order))}
        return readings.pop() if len(readings) == 1 else nan

    def shown(self, value: float) -> str:
        return dates.written(value if "%H" in self.pattern else np.rint(value), self.pattern)

    def snapped(self, values: Floats) -> Floats:
        values = np.clip(values, dates.FIRST, dates.LAST)
        return values if "%H" in self.pattern else np.rint(values)

    def typical(self, values: Floats) -> float:
        return float(np.quantile(values, 0.5, method="lower"))  # a day, and not half of one

    def features(self, column: int, train: Floats, reference: bool) -> list[Feature]:
        return [Monomial((column,), origins=((column, float(train.min())),))]


@dataclass(frozen=True)
class Category(Kind):
    key = "category"
    label = phrase("Category")
    typical_name = phrase("the most common in training")

    values: tuple[str, ...] = ()

    @property
    def categories(self) -> tuple[str, ...]:
        return self.values

    @property
    def is_whole(self) -> bool:
        return 0 < len(set(self.values)) == len(self.values) <= MOST_CATEGORIES

    @cached_property
    def _codes(self) -> dict[str | float, int]:
        """By each spelling that is to match: 1.0 for 1, any letter case, and above all its own."""
        codes: dict[str | float, int] = {}
        for spelling in (lambda word: cells.number(word, "."), folded, str):
            codes |= {spelling(word): code for code, word in enumerate(self.values)}
        return codes

    def parsed(self, cell: str) -> float:
        spellings = cell.strip(), folded(cell), cells.number(cell, ".")
        return next(
            (self._codes[key] for key in spellings if key == key and key in self._codes), nan
        )

    def shown(self, value: float) -> str:
        return self.values[round(value)] if 0 <= np.rint(value) < len(self.values) else "?"

    def snapped(self, values: Floats) -> Floats:
        return np.clip(np.rint(values), 0, len(self.values) - 1) + 0.0

    def typical(self, values: Floats) -> float:
        return float(np.bincount(values.astype(np.intp)).argmax())

    def features(self, column: int, train: Floats, reference: bool) -> list[Feature]:
        seen = np.flatnonzero(np.bincount(train.astype(np.intp))).tolist()
        first = reference and len(seen) > 1
        return [Indicator((column,), code, self.values[code]) for code in seen[first:]]


@dataclass(frozen=True)
class YesNo(Category):
    """`values` are its words for no and for yes. It gives one feature, under its own name."""

    key = "yes_no"
    label = phrase("Yes/no")

    @property
    def is_whole(self) -> bool:
        return len(set(self.values)) == len(self.values) == 2

    def parsed(self, cell: str) -> float:
        code = super().parsed(cell)
        return TRUTH.get(folded(cell), nan) if isnan(code) else code

    def features(self, column: int, train: Floats, reference: bool) -> list[Feature]:
        is_plain = folded(self.values[1]) in _YES
        return [Indicator((column,), 1, "" if is_plain else self.values[1])]


NUMBER = Kind()
KINDS: dict[str, type[Kind]] = {each.key: each for each in (Kind, Category, YesNo, Date)}


def kind_record(kind: Kind) -> dict[str, Any]:
    """As saved files, lessons and scripts hold it."""
    return {"kind": kind.key} | asdict(kind)
