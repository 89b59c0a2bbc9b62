"""Where the rows of a block of text end, and which of them pandas can be given as they are.

pandas pads a short row and can cut a long one without a word, so each row's width is checked here.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.data.reading.bits import Bits, after, between, count_by_line, marked_at, packed
from engine.data.reading.layout import Layout
from engine.data.reading.records import SPACES
from engine.maths.basics import Flags, Ints

_LINE_FEED, _SPACE = ord("\n"), ord(" ")
_MOST_PADDING = 40  # a quoted cell behind more spaces than these is left to the slow reader


class Survey(NamedTuple):
    """`starts` and `lines` count from the block's own start, and end with what follows its rows."""

    starts: Ints
    lines: Ints
    filled: Flags
    odd: Flags  # it may be a comment, or its cells are blank, too few, too many or badly quoted


def survey(text: bytes, start: int, end: int, layout: Layout) -> Survey:
    """Of text[start:end], which is whole lines. A row that runs on past them is not included."""
    codes, separator = np.frombuffer(text, "u1")[start:end], layout.dialect.separator
    is_end = codes == _LINE_FEED
    ends = np.flatnonzero(is_end)
    lines, odd = np.arange(len(ends) + 1), np.zeros(len(ends), bool)
    if separator == SPACES:
        blank = codes <= _SPACE
        marks, wanted = packed(np.append(blank[1:] > blank[:-1], False)), layout.width  # cell ends
    else:
        marks, wanted = packed(codes == ord(separator)), layout.width - 1
    if layout.dialect.quoted and text.find(b'"', start, end) >= 0:
        borders = packed(blank) if separator == SPACES else marks | packed(is_end)
        quotes = _Quotes(codes, borders)
        runs_on = marked_at(quotes.inside, ends)
        can_run_on = separator != SPACES and not runs_on.all()
        if quotes.open_cells() and (not runs_on.any() or (can_run_on and quotes.close_cells())):
            marks &= ~quotes.inside
            ends, lines, odd = ends[~runs_on], lines[np.append(True, ~runs_on)], odd[~runs_on]
        else:
            odd = count_by_line(quotes.might_open_cells(), ends) > 0
    starts = np.concatenate(([0], ends + 1))
    sizes = starts[1:] - starts[:-1]
    odd |= count_by_line(marks, ends) != wanted
    firsts, seconds = codes.take(starts[:-1]), codes.take(starts[:-1] + 1, mode="clip")
    odd |= (firsts == ord("#")) | (firsts == ord("%"))
    filled = sizes > 1
    if (filled & _may_be_blank(firsts, separator) & _may_be_blank(seconds, separator)).any():
        odd |= count_by_line(packed(~_may_be_blank(codes, separator)), ends) == 0
    # In tables of several columns, pandas skips the empty lines.
    return Survey(starts, lines, filled, odd & filled if layout.width > 1 else odd | ~filled)


def _may_be_blank(codes: NDArray[np.uint8], separator: str) -> Flags:
    return (codes <= ord('"')) | (codes == ord(separator))  # blanks come before it in ASCII


class _Quotes:
    """Quotation marks taken in pairs, and whether a CSV parser would take them so."""

    def __init__(self, codes: NDArray[np.uint8], borders: Bits) -> None:
        self._quotes, self._borders = packed(codes == ord('"')), borders
        self._spaces, self.inside = packed(codes == _SPACE), between(self._quotes)
        self._starts = after(borders)
        self._starts[0] |= 1
        front = self._starts
        for _ in range(_MOST_PADDING):
            if not (front := after(front & self._spaces) & ~self._starts).any():
                break
            self._starts |= front

    def open_cells(self) -> bool:
        """Whether the first of each pair starts a cell, or doubles the mark before it."""
        return not (self._quotes & self.inside & ~(self._starts | after(self._quotes))).any()

    def close_cells(self) -> bool:
        return not (after(self._quotes & ~self.inside) & ~(self._borders | self._quotes)).any()

    def might_open_cells(self) -> Bits:
        """The others, as in 5" disk, are characters like any other."""
        return self._quotes & (self._starts | after(self._spaces & after(self._spaces)))
