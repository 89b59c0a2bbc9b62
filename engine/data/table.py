"""A table as it was read, before anyone has chosen columns from it."""

from dataclasses import dataclass

from engine.maths.basics import Floats


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers, or for text the index of each cell in `levels`. NaN marks a gap."""

    name: str
    values: Floats
    levels: tuple[str, ...] | None = None


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
