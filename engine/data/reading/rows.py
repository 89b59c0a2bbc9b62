"""The rows of a table as an even grid, which is all that pandas is given.

pandas pads a short row and can cut a long one without a word, so each row's width is checked here.
"""

import csv
import re
from collections.abc import Callable, Iterator
from io import BytesIO, RawIOBase, StringIO

import numpy as np

from engine.data.reading.layout import Layout
from engine.data.reading.records import SPACES, Record, is_comment
from engine.maths.basics import Ints
from engine.words import Problem

_BLOCK_BYTES = 2**17
_QUOTED = re.compile(rb'"[^"\n]*"')
_LINE_FEED = ord("\n")


class Grid(RawIOBase):
    """A stream of the rows. Blocks that are already even, as most are, pass untouched."""

    def __init__(self, text: bytes, layout: Layout, progress: Callable[[float], None]) -> None:
        self._text, self._layout, self._progress = text, layout, progress
        separator = layout.dialect.separator.encode()
        self._even_row = separator * (layout.width - 1) + b"\n"
        self._content = bytes(set(range(256)) - set(separator + b'"\n'))
        self._lines: list[Ints] = []
        self._blocks = self._even_blocks()

    @property
    def lines(self) -> Ints:
        """The line of each row read so far."""
        return np.concatenate([np.empty(0, np.intp), *self._lines])

    def read(self, size: int = -1) -> bytes:
        return next(self._blocks, b"")

    def _even_blocks(self) -> Iterator[bytes]:
        text, layout = self._text, self._layout
        start, line = layout.start, layout.first_line
        while start < layout.end:
            self._progress(start / layout.end)
            end = text.find(b"\n", start + _BLOCK_BYTES, layout.end) + 1 or layout.end
            block = text[start:end]
            if count := self._even_rows(block):
                self._lines.append(np.arange(line, line + count))
                line += count
            else:
                block, end, line = self._mended(start, end, line)
            start = end
            if block:
                yield block

    def _even_rows(self, block: bytes) -> int:
        """How many rows it has, if each is one line of the right width; otherwise 0."""
        layout, has_quotes = self._layout, b'"' in block
        has_comment = any(
            mark in block and (block.startswith(mark) or b"\n" + mark in block)
            for mark in (b"#", b"%")
        )
        if has_comment or (has_quotes and not layout.dialect.quoted):
            return 0
        if layout.dialect.separator == SPACES:
            codes = np.frombuffer(b" " + (_QUOTED.sub(b"q", block) if has_quotes else block), "u1")
            starts_cell = (codes[1:] > ord(" ")) & (codes[:-1] <= ord(" "))
            marks = codes[1:][starts_cell | (codes[1:] == _LINE_FEED)]
            widths = np.diff(np.flatnonzero(marks == _LINE_FEED), prepend=-1) - 1
            return len(widths) if (widths == layout.width).all() and 34 not in marks else 0
        skeleton = block.translate(None, self._content)
        if has_quotes:
            skeleton = _QUOTED.sub(b"", skeleton.replace(b'""', b""))
        count = len(skeleton) // len(self._even_row)
        if skeleton != self._even_row * count:
            return 0
        ends = np.flatnonzero(np.frombuffer(block, "u1") == _LINE_FEED)
        has_blank_row = np.diff(ends, prepend=-1).min() == len(self._even_row)
        return 0 if has_blank_row else count

    def _mended(self, start: int, end: int, line: int) -> tuple[bytes, int, int]:
        """The block written anew, and the offset and the line that follow it."""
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
        self._lines.append(np.array(lines, np.intp))
        return grid.getvalue().encode(), source.tell(), record.last_line + 1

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
