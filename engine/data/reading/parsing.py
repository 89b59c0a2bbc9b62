"""The rows in batches, each parsed on a thread while the next is being checked."""

import os
import warnings
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np

from engine.data.reading.batch import BatchParser, Pieces, Words
from engine.data.reading.layout import Layout
from engine.data.reading.limits import check_shape
from engine.data.reading.rows import Block, Grid, line_count
from engine.data.reading.shapes import Spellings
from engine.maths.basics import Floats, Ints
from engine.words import Problem

Cells = Floats | Spellings | Words
_BATCH_BYTES = 2**22
_BATCH_BYTES_PER_COLUMN = 2**13  # each batch has a cost for each column
_WORKERS = min(4, os.cpu_count() or 1)


def parse_rows(
    text: bytes, layout: Layout, progress: Callable[[float], None]
) -> tuple[list[Cells], Ints]:
    """The cells of each column, and the line of each row."""
    check_shape(most_rows := line_count(text, layout.start, layout.end), layout.width)
    numbers, lines = np.empty((layout.width, most_rows)), np.empty(most_rows, np.intp)
    parser, row, done = BatchParser(layout), 0, 0
    batches: dict[int, Future[Pieces]] = {}  # by first row
    waiting: deque[Future[Pieces]] = deque()
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(_WORKERS) as pool:
        for blocks in _batches(text, layout):
            batch, start = b"".join(block for block, _ in blocks), row
            for _, own in blocks:
                lines[row : row + len(own)] = own
                row += len(own)
            batches[start] = pool.submit(parser.parse, batch, numbers[:, start:row])
            waiting.append(batches[start])
            if len(waiting) > _WORKERS + 1:
                waiting.popleft().result()
            progress(min(1, (done := done + len(batch)) / len(text)))
    if not row:
        raise Problem("There is no table in this file: it has no rows.")
    by_column: defaultdict[int, dict[int, Any]] = defaultdict(dict)
    for start, parsed in batches.items():
        for at, piece in parsed.result().items():
            by_column[at][start] = piece
    return [_joined(own, by_column[at]) for at, own in enumerate(numbers[:, :row])], lines[:row]


def _batches(text: bytes, layout: Layout) -> Iterator[list[Block]]:
    """Of like size, and as many for each worker."""
    total, least = layout.end - layout.start, _BATCH_BYTES_PER_COLUMN * layout.width
    rounds = total // (_WORKERS * _BATCH_BYTES) + 1
    share = max(total // (_WORKERS * rounds), least)
    blocks, size = [], 0
    for block, lines in Grid(text, layout).blocks():
        if len(lines):
            blocks.append((block, lines))
            size += len(block)
            if size + len(block) // 2 > share:
                yield blocks
                blocks, size = [], size - share
    if blocks:
        yield blocks


def _joined(numbers: Floats, pieces: dict[int, Any]) -> Cells:
    if not pieces:
        return numbers
    if not isinstance(pieces.get(0), Words):
        return Spellings(numbers, pieces)
    codes, words = np.empty(len(numbers), np.intp), list[str]()
    for start, piece in pieces.items():
        np.add(piece.codes, len(words), out=codes[start : start + len(piece.codes)])
        words += piece.words
    return Words(codes, words)
