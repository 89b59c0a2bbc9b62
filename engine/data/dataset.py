"""The rows that a tab works on."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from engine.data.kinds import NUMBER, Date, Kind
from engine.maths.basics import Flags, Floats, Ints
from engine.maths.scaling import constant_columns, differ_by_rounding
from engine.words import Message

MOST_CLASSES = 10
_PER_ROW = ("x", "labels", "values", "groups", "lots", "row_numbers", "source_rows", "gaps")
NO_SOURCE = -1


@dataclass(frozen=True, eq=False)
class Projection:
    """What a dataset's columns are the PCA scores of: see engine.data.projecting."""

    x: Floats
    components: tuple[int, ...]
    standardize: bool
    fitted_on: Ints  # rows of `x`
    unscaled: tuple[int, ...] = ()  # the indicators among its columns
    gaps: Flags | None = None  # like `x`: the cells that were filled


@dataclass(frozen=True, eq=False)
class Dataset:
    """Finite float64 inputs `x` (rows, columns), and what else is known of each row.

    Nothing changes these arrays: an edit makes a new Dataset.
    """

    x: Floats
    columns: tuple[str, ...]
    target: str = ""
    labels: Ints | None = None  # a class for each row, as an index into `classes`
    classes: tuple[str, ...] = ()  # in sorted order, so the last is the default positive class
    values: Floats | None = None  # a numeric target
    groups: Ints | None = None
    group_names: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()  # a string for each row, in the Text tab
    lots: Floats | None = None  # decides each row's split: see engine.data.splitting
    row_numbers: Ints | None = None  # where each row stood in its table, from 1; 0 if painted
    name: str = ""  # a file's name
    preset: str = ""  # the preset that it came from, if any
    generated: bool = False  # still as generated, so `points` and `noise` apply
    rows_skipped: int = 0  # for a gap in a chosen column
    rows_left_out: int = 0  # titles, comments and totals, which are no part of the table
    notes: tuple[Message, ...] = ()  # all that was guessed or left out in reading its file
    image_shape: tuple[int, ...] = field(default=())  # set if a row is a picture
    projection: Projection | None = None
    source_rows: Ints | None = None  # rows of `projection.x`; NO_SOURCE if placed by hand
    kinds: tuple[Kind, ...] = ()  # one for each column, or none if all are numbers
    gaps: Flags | None = None  # like `x`: the cells that were filled, see engine.data.gaps
    incomplete: "Dataset | None" = None  # the skipped rows that filling would bring back

    def __len__(self) -> int:
        return len(self.x)

    @property
    def width(self) -> int:
        return self.x.shape[1]

    def kind(self, column: int) -> Kind:
        return self.kinds[column] if self.kinds else NUMBER

    def categories(self, column: int) -> tuple[str, ...]:
        """The names of the codes that `x` holds in this column; empty for a number or a date."""
        return self.kind(column).categories

    def is_date(self, column: int) -> bool:
        return isinstance(self.kind(column), Date)

    @property
    def is_measured(self) -> Flags:
        """The columns that standardizing applies to: all but the categories."""
        if not self.kinds:
            return np.ones(self.width, bool)
        return np.array([not kind.categories for kind in self.kinds])

    def shown(self, column: int, value: float) -> str:
        """A value of this column, as its table writes it."""
        return self.kind(column).shown(float(value))

    def snapped(self, x: Floats) -> Floats:
        """Points with the nearest values that each column can hold."""
        if not self.kinds:
            return x
        return np.column_stack([kind.snapped(x[:, at]) for at, kind in enumerate(self.kinds)])

    def fits_its_kinds(self) -> bool:
        return not self.kinds or (
            len(self.kinds) == self.width
            and all(kind.is_whole for kind in self.kinds)
            and np.array_equal(self.snapped(self.x), self.x)
        )

    def given(self, rows: Ints | slice = slice(None)) -> Floats:
        """Rows of `x` with NaN at their gaps, for a design that is to fill them in its own way."""
        return (
            self.x[rows] if self.gaps is None else np.where(self.gaps[rows], np.nan, self.x[rows])
        )

    @property
    def cells(self) -> int:
        """How many numbers it holds as inputs."""
        others = (each.x.size for each in (self.projection, self.incomplete) if each is not None)
        return self.x.size + sum(others)

    @cached_property
    def bounds(self) -> Floats:
        """(columns, 2): each column's least and greatest value; ±5 where there are no rows."""
        if not len(self):
            return np.tile([-5.0, 5.0], (self.width, 1))
        x = np.asfortranarray(self.x) if self.width < 8 else self.x  # faster for long, narrow data
        return np.column_stack([x.min(axis=0), x.max(axis=0)])

    @cached_property
    def centre(self) -> Floats:
        """Each column's mean, or its most common category."""
        centre = np.ones(len(self)) @ self.x / max(len(self), 1)
        for column, kind in enumerate(self.kinds):
            if kind.categories and len(self):
                centre[column] = kind.typical(self.x[:, column])
        return centre

    def without_rounding_noise(self) -> Self:
        """A column that is constant but for its last digits gets one value, for every model."""
        if not len(self) or not constant_columns(self.x[:: 1 + len(self) // 100]).any():
            return self  # a few rows show that, and spare long data a pass at each stroke
        low, high = self.bounds.T
        noisy = differ_by_rounding(low, high) & (low != high)
        if not noisy.any():
            return self
        return replace(self, x=np.where(noisy, np.quantile(self.x, 0.5, 0, method="lower"), self.x))

    def rows(self, chosen: Ints | Flags) -> Self:
        arrays = {key: array[chosen] for key, array in self.per_row().items()}
        texts = tuple(np.array(self.texts, dtype=object)[chosen]) if self.texts else ()
        return replace(self, texts=texts, **arrays)  # type: ignore[arg-type]

    def per_row(self) -> dict[str, Floats]:
        return {key: array for key in _PER_ROW if (array := getattr(self, key)) is not None}
