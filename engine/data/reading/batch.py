"""One batch of even rows through pandas' parser."""

import csv
import re
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from engine.data.reading.cells import GAPS, is_gap
from engine.data.reading.layout import Layout
from engine.data.reading.records import SPACES
from engine.data.reading.shapes import SHORT, Shaped, distinct, is_cut, shaped, shaped_words
from engine.maths.basics import Floats, Ints
from engine.words import Problem


class Words(NamedTuple):
    """Row r holds words[codes[r]]. A word may be listed more than once."""

    codes: Ints
    words: list[str]


Pieces = dict[int, Shaped | Words]  # a batch's columns, but for those that are plain numbers
Types = dict[int, Any]  # how to ask pandas for them: SHORT spares it an object for each cell


class BatchParser:
    """Asks pandas for each column as the first rows suggest. A wrong guess costs time only."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._types, gaps = layout, Types(), set[str]()
        rows = [record.cells for record in layout.first_rows if len(record.cells) == layout.width]
        mark = re.escape(layout.decimal or ".")
        not_plain = re.compile(
            rf"\n(?! *+[-+]?+\d++(?:{mark}\d*+)?+(?:[eE][-+]?\d++)?+ *+$)(.*)", re.M
        )
        for at, cells in enumerate(zip(*rows or [[""] * layout.width], strict=True)):
            if not layout.numeric[at]:
                words = set(cells)
                is_short = max(len(word.encode()) for word in words) < SHORT.itemsize
                self._types[at] = SHORT if is_short and 2 * len(words) < len(cells) else object
            elif all(map(is_gap, others := not_plain.findall("\n" + "\n".join(cells)))):
                gaps.update(others)
            else:
                self._types[at] = SHORT
        self._gaps = list(GAPS | gaps)

    def parse(self, batch: bytes, out: Floats) -> Pieces:
        """The numbers go into `out`, which has a row for each column."""
        cells = self._columns(batch, self._types)
        if not cells or len(cells[0]) != out.shape[1]:
            raise Problem("The quotation marks in this file do not pair up around its cells.")
        for at in [at for at, each in cells.items() if each.dtype.kind in "iuf"]:
            out[at] = cells.pop(at)
        if unexpected := dict.fromkeys(cells.keys() - self._types.keys(), SHORT):
            cells |= self._columns(batch, unexpected, only=True)
        cut = [at for at, each in cells.items() if each.dtype == SHORT and is_cut(each)]
        if cut:
            cells |= self._columns(batch, dict.fromkeys(cut, object), only=True)
        return {at: _piece(each, out[at], self._layout.numeric[at]) for at, each in cells.items()}

    def _columns(self, batch: bytes, types: Types, only: bool = False) -> dict[Any, NDArray[Any]]:
        """All of them, or only those in `types`. These come as written, with their gap marks."""
        layout = self._layout
        separator, quoted = layout.dialect
        gaps: Any = self._gaps
        if object in types.values():  # pandas looks for no gaps in SHORT cells
            gaps = dict.fromkeys(range(layout.width) - types.keys(), gaps)
        try:
            frame = pd.read_csv(
                BytesIO(batch),
                engine="c",
                sep=r"\s+" if separator == SPACES else separator,
                quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
                names=range(layout.width),
                usecols=list(types) if only else None,
                index_col=False,
                low_memory=False,
                dtype=types or None,
                decimal=layout.decimal or ".",
                na_values=gaps,
                keep_default_na=False,
                skipinitialspace=b" " in batch,
                skip_blank_lines=layout.width > 1,
            )
        except pd.errors.ParserError:
            return {}
        return {at: np.asarray(series.values) for at, series in frame.items()}


def _piece(cells: NDArray[Any], digits: Floats, is_numeric: bool) -> Shaped | Words:
    if cells.dtype == object:
        words = cells.tolist()
        return shaped_words(words, digits) if is_numeric else Words(np.arange(len(words)), words)
    if is_numeric:
        return shaped(cells, digits)
    codes, found = distinct(cells)
    return Words(codes, [word.decode() for word in found])
