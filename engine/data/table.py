"""A table as it was read, before anyone has chosen columns from it."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

import numpy as np

from engine.data.cells import GAPS
from engine.data.dataset import Dataset
from engine.data.gaps import with_gaps
from engine.data.kinds import NUMBER, Kind
from engine.maths.basics import Flags, Floats, Ints
from engine.words import Message, Problem, phrase


class Role(Enum):
    """What the file itself says of a column."""

    UNSTATED = auto()
    INPUT = auto()
    TARGET = auto()
    GROUP = auto()
    CATEGORY = auto()  # its numbers are codes
    ASIDE = auto()  # row names and the like


@dataclass(frozen=True)
class Declared:
    """What a header says of a column. It beats any guess."""

    name: str
    role: Role = Role.UNSTATED
    is_text: bool = False  # even where its cells look like numbers
    values: tuple[str, ...] = ()  # its categories, in their order
    gaps: frozenset[str] = GAPS  # what marks a gap among words


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers, or for text the index of each cell in `levels`. NaN marks a gap or a stray."""

    name: str
    values: Floats
    levels: tuple[str, ...] | None = None
    strays: Mapping[int, str] = field(default_factory=dict)  # words among numbers, by row
    role: Role = Role.UNSTATED
    declared: Declared = Declared("")
    notes: tuple[
        Message, ...
    ] = ()  # what was guessed in reading it, each still to be given its `name`
    doubt: Message | None = None  # why it cannot be used until the user says how to read it
    source: Callable[[], list[str]] | None = None
    kind: Kind = NUMBER  # of its values, once it is an input: see engine.data.converting

    def written(self) -> list[str]:
        """Each cell as it stands in the file, without padding."""
        return self.source() if self.source else list(map(self.cell, range(len(self.values))))

    @property
    def is_text(self) -> bool:
        return self.levels is not None

    @property
    def is_number(self) -> bool:
        return self.levels is None and self.kind == NUMBER

    @cached_property
    def inputs(self) -> dict[str | None, "Column"]:
        """What `as_input` has made of it so far."""
        return {}

    @cached_property
    def gaps(self) -> Flags:
        gaps = np.isnan(self.values)
        gaps[list(self.strays)] = False
        return gaps

    @cached_property
    def gap_count(self) -> int:
        return int(np.count_nonzero(self.gaps))

    @cached_property
    def distinct(self) -> Floats:
        return np.unique(self.values[~np.isnan(self.values)])

    @cached_property
    def largest(self) -> float:
        return float(np.fmax.reduce(np.abs(self.values), initial=0))

    def cell(self, row: int) -> str:
        """Empty for a gap."""
        value = self.values[row]
        return self.strays.get(row, "") if np.isnan(value) else self.spelled(value)

    def class_key(self, name: str) -> str:
        """ "Yes" and "yes" are one class. "A" and "a" stay two, as do values declared as two."""
        folded = unicodedata.normalize("NFKC", name).casefold()
        alike = [each for each in self.declared.values if each.casefold() == folded]
        return name if alike[1:] or (len(name) <= 2 and folded != "no") else folded

    def spelled(self, value: float) -> str:
        return self.kind.shown(value) if self.levels is None else self.levels[int(value)]


@dataclass(frozen=True)
class Reading:
    """How to read a file. What is None is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None  # one character; a space stands for any run of blanks
    decimal: str | None = None  # "." or ","
    header: bool | None = None
    sheet: str | None = None  # a name, or a position from 1
    missing: tuple[str, ...] = ()  # further words or numbers that mark a gap
    keep: tuple[str, ...] = ()  # words such as NA that are names in a column of text

    def __post_init__(self) -> None:
        mark = self.separator
        if mark and not (len(mark) == 1 and mark.isascii() and mark not in '"\r\n'):
            raise Problem("The separator must be one plain character, not “{given}”.", given=mark)
        if self.decimal not in (None, ".", ","):
            raise Problem("The decimal mark is “.” or “,”, not “{given}”.", given=self.decimal)


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    lines: Ints  # the line of the file on which each row starts
    reading: Reading = field(default_factory=Reading)  # as it turned out
    sheets: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()  # what was guessed or left out
    left_out: int = 0  # titles, comments, units and totals

    def __len__(self) -> int:
        return len(self.lines)


class SheetProblem(Problem):
    """One sheet of a workbook cannot be read. Another might."""

    def __init__(self, cause: Problem, sheet: str | None, sheets: tuple[str, ...]) -> None:
        super().__init__(phrase("Sheet “{sheet}”: {cause}"), sheet=sheet, cause=cause.message)
        self.sheets = sheets


def distinct_names(names: Iterable[str]) -> list[str]:
    """A repeat of "x" becomes "x (2)"."""
    given = list(names)
    taken, seen, result = set(given), Counter[str](), []
    for name in given:
        seen[name] += 1
        chosen = name
        if seen[name] > 1:
            while (chosen := f"{name} ({seen[name]})") in taken:
                seen[name] += 1
            taken.add(chosen)
        result.append(chosen)
    return result


def table_of(data: Dataset) -> Table:
    """A dataset as a table again, so that another tab can choose from it."""
    data = with_gaps(data, fill=True)
    parts: list[tuple[str, Floats | Ints, tuple[str, ...] | None, Role]]
    if data.texts:
        parts = [(next(iter(data.columns), "text"), np.arange(len(data)), data.texts, Role.INPUT)]
    else:
        x = data.given()
        parts = [(name, x[:, at], None, Role.INPUT) for at, name in enumerate(data.columns)]
    if data.labels is not None:
        parts.append((data.target or "class", data.labels, data.classes, Role.TARGET))
    elif data.values is not None:
        parts.append((data.target or "y", data.values, None, Role.TARGET))
    if data.groups is not None:
        parts.append(("group", data.groups, data.group_names, Role.GROUP))
    names, kinds = distinct_names(part[0] for part in parts), dict(enumerate(data.kinds))
    columns = (
        Column(names[at], np.asarray(values, float), levels, role=role, kind=kinds.get(at, NUMBER))
        for at, (_, values, levels, role) in enumerate(parts)
    )
    return Table(data.name, tuple(columns), np.arange(len(data)) + 1)


def as_written(data: Dataset, column: int) -> np.ndarray:
    """A column for export: numbers, or else texts. A gap that was filled is a gap again."""
    values, kind = data.x[:, column], data.kind(column)
    if data.gaps is not None:
        values = np.where(data.gaps[:, column], np.nan, values)
    if kind == NUMBER:
        return values
    distinct, places = np.unique(values, return_inverse=True)
    texts = [None if np.isnan(value) else kind.shown(value) for value in distinct.tolist()]
    return np.array(texts, dtype=object)[places]


def as_dated(data: Dataset, column: int, means: Floats) -> Floats | list[str]:
    """Means of a column, for export. Those of dates are dates, but those of indicators shares."""
    return [data.shown(column, each) for each in means] if data.is_date(column) else means
