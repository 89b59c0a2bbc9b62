"""pandas' parser, run on batches of rows while the next batch is being checked."""

import os
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import union_categoricals

from engine.data.reading.cells import GAPS
from engine.data.reading.layout import Layout
from engine.data.reading.records import SPACES
from engine.data.reading.rows import Grid
from engine.maths.basics import Ints
from engine.words import Problem

Cells = NDArray[Any] | pd.Categorical  # numbers; or strings, where pandas met something else
_BATCH_BYTES = 2**21
_BATCH_BYTES_PER_COLUMN = 2**13  # each batch has a cost for each column
_WORKERS = min(4, os.cpu_count() or 1)
_WORD_BYTES = 16  # shorter cells are likely to repeat, so each spelling is kept once


def parse_rows(
    text: bytes, layout: Layout, progress: Callable[[float], None]
) -> tuple[list[Cells], Ints]:
    """The cells of each column, and the line of each row."""
    waiting: deque[Future[list[Cells]]] = deque()
    parts, lines, done, kind = [], [], 0, ""
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(_WORKERS) as pool:
        for batch, numbers in _batches(text, layout):
            size = sum(map(len, batch))
            is_wordy = size > _WORD_BYTES * layout.width * len(numbers)
            kind = kind or ("object" if is_wordy else "category")
            waiting.append(pool.submit(_parsed, batch, len(numbers), layout, kind))
            lines.append(numbers)
            if len(waiting) > _WORKERS:
                parts.append(waiting.popleft().result())
            progress(min(1, (done := done + size) / len(text)))
        parts += [future.result() for future in waiting]
    if not parts:
        raise Problem("There is no table in this file: it has no rows.")
    return [_joined(pieces) for pieces in zip(*parts, strict=True)], np.concatenate(lines)


def _batches(text: bytes, layout: Layout) -> Iterator[tuple[list[bytes], Ints]]:
    blocks, lines, size = [], [], 0
    enough = max(min(_BATCH_BYTES, len(text) // _WORKERS), _BATCH_BYTES_PER_COLUMN * layout.width)
    for block, numbers in Grid(text, layout).blocks():
        if not len(numbers):
            continue
        blocks.append(block)
        lines.append(numbers)
        size += len(block)
        if size > enough:
            yield blocks, np.concatenate(lines)
            blocks, lines, size = [], [], 0
    if size:
        yield blocks, np.concatenate(lines)


def _parsed(blocks: list[bytes], rows: int, layout: Layout, text_kind: str) -> list[Cells]:
    batch, separator = b"".join(blocks), layout.dialect.separator
    try:
        frame = pd.read_csv(
            BytesIO(batch),
            engine="c",
            sep=r"\s+" if separator == SPACES else separator,
            names=range(layout.width),
            index_col=False,
            low_memory=False,
            dtype={at: text_kind for at, numeric in enumerate(layout.numeric) if not numeric},
            decimal=layout.decimal or ".",
            na_values=list(GAPS),
            keep_default_na=False,
            skipinitialspace=b" " in batch,
            skip_blank_lines=layout.width > 1,
        )
    except pd.errors.ParserError:
        frame = pd.DataFrame()
    if len(frame) != rows:
        raise Problem("The quotation marks in this file do not pair up around its cells.")
    return [series.values for _, series in frame.items()]  # type: ignore[misc]


def _joined(pieces: tuple[Any, ...]) -> Cells:
    if isinstance(pieces[0], pd.Categorical):
        alike = (piece.rename_categories(piece.categories.astype(object)) for piece in pieces)
        return union_categoricals(list(alike)) if len(pieces) > 1 else pieces[0]
    arrays = [np.asarray(piece) for piece in pieces]
    if any(array.dtype.kind not in "iuf" for array in arrays):
        return np.concatenate([array.astype(object, copy=False) for array in arrays])
    return np.concatenate(arrays, dtype=float) if len(arrays) > 1 else arrays[0]
