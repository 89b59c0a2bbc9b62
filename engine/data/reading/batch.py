"""One batch of even rows through pandas' parser."""

import csv
import re
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from engine.data.reading.cells import GAPS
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


def likely_types(layout: Layout) -> Types:
    """Going by the first rows. A wrong guess costs time only."""
    rows = [record.cells for record in layout.first_rows if len(record.cells) == layout.width]
    mark, gaps = re.escape(layout.decimal or "."), "|".join(map(re.escape, GAPS))
    plain = re.compile(rf"(?: *+(?:[-+]?+\d++(?:{mark}\d*+)?+(?:[eE][-+]?\d++)?+ *+|{gaps})\n)*+")
    types: Types = {}
    for at, cells in enumerate(zip(*rows or [[""] * layout.width], strict=True)):
        if not layout.numeric[at]:
            words = set(cells)
            is_short = max(len(word.encode()) for word in words) < SHORT.itemsize
            types[at] = SHORT if is_short and 2 * len(words) < len(cells) else object
        elif not plain.fullmatch("\n".join(cells) + "\n"):
            types[at] = SHORT
    return types


def parse_batch(batch: bytes, layout: Layout, types: Types, out: Floats) -> Pieces:
    """The numbers go into `out`, which has a row for each column."""
    cells = _columns(batch, layout, types)
    if not cells or len(cells[0]) != out.shape[1]:
        raise Problem("The quotation marks in this file do not pair up around its cells.")
    for at in [at for at, each in cells.items() if each.dtype.kind in "iuf"]:
        out[at] = cells.pop(at)
    if unexpected := dict.fromkeys(cells.keys() - types.keys(), SHORT):
        cells |= _columns(batch, layout, unexpected, only=True)
    if cut := {at: object for at, each in cells.items() if each.dtype == SHORT and is_cut(each)}:
        cells |= _columns(batch, layout, cut, only=True)
    return {at: _piece(each, out[at], layout.numeric[at]) for at, each in cells.items()}


def _columns(
    batch: bytes, layout: Layout, types: Types, only: bool = False
) -> dict[Any, NDArray[Any]]:
    """All of them, or only those in `types`."""
    separator, quoted = layout.dialect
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
            na_values=list(GAPS),
            keep_default_na=False,
            skipinitialspace=b" " in batch,
            skip_blank_lines=layout.width > 1,
        )
    except pd.errors.ParserError:
        return {}
    return {at: np.asarray(series.values) for at, series in frame.items()}


def _piece(cells: NDArray[Any], digits: Floats, is_numeric: bool) -> Shaped | Words:
    if cells.dtype == object:
        words = np.where(pd.isna(cells), "", cells).tolist()
        return shaped_words(words, digits) if is_numeric else Words(np.arange(len(words)), words)
    if is_numeric:
        return shaped(cells, digits)
    codes, found = distinct(cells)
    return Words(codes, [word.decode() for word in found])
