"""The rows of a table as an even grid, which is all that pandas is given."""

import csv
from collections.abc import Iterator
from io import BytesIO, StringIO

import numpy as np

from engine.data.reading.layout import Layout
from engine.data.reading.records import Record, is_comment
from engine.data.reading.survey import survey
from engine.maths.basics import Flags, Ints
from engine.words import Problem

Block = tuple[bytes | memoryview, Ints]  # whole rows, and the line of each
_BLOCK_BYTES = 2**19
_ROWS_PER_RUN = 16  # where odd rows come closer than this, it is quicker to write all anew


def line_count(text: bytes, start: int, end: int) -> int:
    codes = np.frombuffer(text, "u1")[start:end]
    pieces = (codes[at : at + _BLOCK_BYTES] for at in range(0, len(codes), _BLOCK_BYTES))
    return sum(int(np.count_nonzero(piece == ord("\n"))) for piece in pieces)


def _runs(odd: Flags) -> list[list[int]]:
    """The first row of each run of odd rows, and the row after it."""
    if not odd.any():
        return []
    runs = np.flatnonzero(np.diff(odd, prepend=False, append=False)).reshape(-1, 2)
    return runs.tolist() if len(runs) * _ROWS_PER_RUN < len(odd) else [[0, len(odd)]]


class Grid:
    """The rows, in blocks. Those that are already even, as most are, pass untouched."""

    def __init__(self, text: bytes, layout: Layout) -> None:
        self._text, self._layout = text, layout
        self._start, self._line = layout.start, layout.first_line

    def blocks(self) -> Iterator[Block]:
        text, layout = self._text, self._layout
        while self._start < layout.end:
            end = text.find(b"\n", self._start + _BLOCK_BYTES, layout.end) + 1 or layout.end
            starts, lines, filled, odd = survey(text, self._start, end, layout)
            starts, lines = starts + self._start, lines + self._line
            for first, last in [*_runs(odd), [len(odd)] * 2]:
                if self._start < starts[first]:
                    rows = slice(starts.searchsorted(self._start), first)
                    yield memoryview(text)[self._start : starts[first]], lines[rows][filled[rows]]
                    self._start, self._line = int(starts[first]), int(lines[first])
                if self._start < starts[last]:
                    yield self._mended(int(starts[last]))

    def _mended(self, end: int) -> Block:
        """The rows up to this offset, written anew. The last may run on past it."""
        layout, source, grid, lines = self._layout, BytesIO(self._text), StringIO(), []
        dialect = layout.dialect
        source.seek(self._start)
        writer = csv.writer(
            grid, delimiter=dialect.separator, quoting=csv.QUOTE_ALL, lineterminator="\n"
        )
        for record in dialect.records(map(bytes.decode, source), self._line, layout.width):
            if cells := self._fitted(record):
                if dialect.quoted:
                    writer.writerow(cells)
                else:
                    grid.write(dialect.separator.join(cells) + "\n")
                lines.append(record.line)
            if source.tell() >= end:
                break
        self._start, self._line = source.tell(), record.last_line + 1
        return grid.getvalue().encode(), np.array(lines, np.intp)

    def _fitted(self, record: Record) -> list[str] | None:
        """The row's cells, or None if it is blank or a comment."""
        layout, cells, width = self._layout, record.cells, self._layout.width
        if not "".join(cells).strip():
            return None
        if is_comment(cells[0]) and (layout.numeric[0] or len(cells) != width):
            return None
        if len(cells) == width:
            return cells
        if len(cells) > width and not "".join(cells[width:]).strip():
            return cells[:width]
        if layout.names and len(layout.names) <= len(cells) < width and cells[-1].strip():
            return cells + [""] * (width - len(cells))  # most other rows end in a separator
        filled = [cell for cell in cells if cell.strip()]
        if layout.dialect.separator == "\t" and len(filled) == width:
            return filled  # tabs doubled to line the columns up
        if len(cells) > width:
            raise too_wide(record.line, len(cells), width, layout.names is not None)
        raise Problem(
            "Line {line} is too short: it has {count} of the table's {width} cells.",
            line=record.line,
            count=len(cells),
            width=width,
        )


def too_wide(line: int, count: int, width: int, has_header: bool = True) -> Problem:
    if has_header:
        return Problem(
            "Rows are wider than the header: line {line} has {count} cells for {width} names. "
            "A decimal comma, or a separator in unquoted text, may have split a cell.",
            line=line,
            count=count,
            width=width,
        )
    return Problem(
        "Line {line} has {count} cells, but the other rows have {width}.",
        line=line,
        count=count,
        width=width,
    )
