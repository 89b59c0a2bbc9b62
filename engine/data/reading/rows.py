"""The rows of a table as an even grid, which is all that pandas is given.

pandas pads a short row and can cut a long one without a word, so each row's width is checked here.
"""

import csv
from collections.abc import Iterator
from io import BytesIO, StringIO

import numpy as np

from engine.data.reading.bits import between, count_by_line, packed
from engine.data.reading.layout import Layout
from engine.data.reading.records import SPACES, Record, is_comment
from engine.maths.basics import Ints
from engine.words import Problem

_BLOCK_BYTES = 2**18
_LINE_FEED = ord("\n")


def line_count(text: bytes, start: int, end: int) -> int:
    codes = np.frombuffer(text, "u1")[start:end]
    pieces = (codes[at : at + _BLOCK_BYTES] for at in range(0, len(codes), _BLOCK_BYTES))
    return sum(int(np.count_nonzero(piece == _LINE_FEED)) for piece in pieces)


class Grid:
    """The rows, in blocks. Those that are already even, as most are, pass untouched."""

    def __init__(self, text: bytes, layout: Layout) -> None:
        self._text, self._layout = text, layout

    def blocks(self) -> Iterator[tuple[bytes, Ints]]:
        """Whole rows, and the line of each."""
        text, layout = self._text, self._layout
        start, line = layout.start, layout.first_line
        while start < layout.end:
            end = text.find(b"\n", start + _BLOCK_BYTES, layout.end) + 1 or layout.end
            block = text[start:end]
            codes = np.frombuffer(block, "u1")
            ends = np.flatnonzero(codes == _LINE_FEED)
            sizes = np.diff(ends, prepend=-1)
            filled = sizes > 1
            has_blank_cells_only = layout.width > 1 and (sizes == layout.width).any()
            if has_blank_cells_only or not self._is_even(block, ends[filled]):
                block, lines, end, line = self._mended(start, end, line)
            else:
                if layout.width == 1:  # in wider tables, pandas skips the empty lines
                    block = np.delete(codes, ends[~filled]).tobytes()
                lines = line + np.flatnonzero(filled)
                line += len(ends)
            start = end
            yield block, lines

    def _is_even(self, block: bytes, ends: Ints) -> bool:
        """Whether each of the lines with these ends is one row of the right width."""
        layout, has_quotes = self._layout, b'"' in block
        has_comment = any(
            mark in block and (block.startswith(mark) or b"\n" + mark in block)
            for mark in (b"#", b"%")
        )
        if has_comment or (has_quotes and not layout.dialect.quoted):
            return False
        codes = np.frombuffer(block, "u1")
        if layout.dialect.separator == SPACES:
            blank = codes <= ord(" ")
            marks, wanted = packed(blank[1:] > blank[:-1]), layout.width  # the ends of cells
        else:
            marks, wanted = packed(codes == ord(layout.dialect.separator)), layout.width - 1
        if has_quotes:
            quotes = packed(codes == ord('"'))
            if (count_by_line(quotes, ends) & 1).any():
                return False
            marks &= ~between(quotes)
        return bool((count_by_line(marks, ends) == wanted).all())

    def _mended(self, start: int, end: int, line: int) -> tuple[bytes, Ints, int, int]:
        """The block written anew, its lines, and the offset and the line that follow it."""
        layout, source, grid, lines = self._layout, BytesIO(self._text), StringIO(), []
        source.seek(start)
        writer = csv.writer(
            grid, delimiter=layout.dialect.separator, quoting=csv.QUOTE_ALL, lineterminator="\n"
        )
        for record in layout.dialect.records(map(bytes.decode, source), line, layout.width):
            if cells := self._fitted(record):
                writer.writerow(cells)
                lines.append(record.line)
            if source.tell() >= end:
                break
        block = grid.getvalue().encode()
        return block, np.array(lines, np.intp), source.tell(), record.last_line + 1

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
