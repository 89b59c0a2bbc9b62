"""The first rows of a table, and what they show of its columns."""

import re
from collections import Counter

from engine.data.reading.cells import is_gap, unit_of
from engine.data.reading.records import (
    Dialect,
    Record,
)

SAMPLE_CELLS, FEWEST_ROWS = 400, 12
_COLUMNS_JUDGED = 100
_PLAIN_NUMBERS = re.compile(r"(?:-?\d++(?:[.,]\d++)?+(?:\n|$))++")


class Kinds:
    """Which columns hold numbers, and so how much a row looks like data."""

    def __init__(self, rows: list[list[str]], width: int) -> None:
        full = [cells for cells in rows if len(cells) == width]
        lower = full[len(full) // 3 :]
        self.rows = lower[:: max(1, len(lower) // max(FEWEST_ROWS, SAMPLE_CELLS // width))]
        self.units: dict[int, str] = {}
        for at, cells in enumerate(zip(*self.rows, strict=True)):
            if (unit := _usual_unit(cells)) is not None:
                self.units[at] = unit
        self.judged = list(self.units.items())[:_COLUMNS_JUDGED]

    def count(self, cells: list[str]) -> tuple[int, int]:
        """How many numbers and how many words a row has where numbers belong."""
        fits = [
            unit_of(cells[at]) == unit
            for at, unit in self.judged
            if at < len(cells) and not is_gap(cells[at])
        ]
        return sum(fits), len(fits) - sum(fits)


def _usual_unit(cells: tuple[str, ...]) -> str | None:
    """As `unit_of`, for the most cells of a column."""
    if _PLAIN_NUMBERS.fullmatch("\n".join(cells)):
        return ""
    units = Counter(unit_of(cell) for cell in cells if not is_gap(cell))
    return max(units, key=lambda unit: (units[unit], unit is not None), default=None)


def sample_records(lines: list[str], dialect: Dialect, width: int = 0) -> list[Record]:
    """The rows that are not blank. Broken quotes pass: the reading of rows judges those."""
    return [record for record, _ in dialect.sampled(lines, width) if "".join(record.cells).strip()]


def filled_cells(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]
