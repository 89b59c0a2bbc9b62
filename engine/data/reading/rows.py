"""Each row is checked, and either joins an even grid or is left out with a note."""

import csv
import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import takewhile
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from engine.data.cells import filled, is_number, number, shortened, split_unit
from engine.data.reading.layout import NO_ROWS, RULE, Layout
from engine.data.reading.limits import Progress
from engine.data.reading.records import QUOTED, QuoteProblem, Row
from engine.maths.basics import Floats, Ints
from engine.words import Message, Problem, phrase

Part = tuple[int, slice, NDArray[Any]]  # a column's place, some rows, and their cells
Summary = Callable[[Floats], Any]
_CELL, _ROW = "\x1f", "\x1e"  # no cell holds these, so the grid needs no quoting
_LONGEST_FOOT = 30
_SUBTOTAL = re.compile(r" ([Ss]ubt|[Tt])otal| ?(汇总|小计|合计)")
_SUMMARIES: dict[str, Summary] = {
    r"(grand |sub)?totals?|totale|sum|summe|suma|somme|gesamt|合计|总计": np.nansum,
    r"mean|average|avg|mittelwert|durchschnitt|moyenne|promedio|平均[值分]?": np.nanmean,
    r"median": np.nanmedian,
    r"st(an)?d(ard)?\.? ?dev(iation)?\.?|std|sd|标准差": lambda values: np.nanstd(values, ddof=1),
    r"min(imum)?|max(imum)?|count|最[大小]值": lambda _: np.nan,  # alone, it may be a name
}


@dataclass
class Grid:
    """Every cell as it is written. `lines` has the line on which each row starts."""

    text: bytes
    lines: Ints
    width: int

    def parts(self, places: list[int], progress: Progress, **options: Any) -> Iterator[Part]:
        """These columns as pandas converts them, some rows at a time."""
        frames = pd.read_csv(
            BytesIO(self.text),
            sep=_CELL,
            lineterminator=_ROW,
            quoting=csv.QUOTE_NONE,
            names=range(self.width),
            usecols=places,
            nrows=len(self.lines),
            chunksize=min(2**16, 2**21 // self.width),
            low_memory=False,
            skip_blank_lines=False,
            keep_default_na=False,
            **options,
        )
        for frame in frames if places else ():
            rows = slice(frame.index[0], frame.index[-1] + 1)
            progress(rows.stop / len(self.lines))
            for at, (_, series) in zip(places, frame.items(), strict=True):
                yield at, rows, series.to_numpy()

    def written(self, at: int) -> list[str]:
        parts = self.parts([at], lambda _: None, dtype=object, na_filter=False)
        return [cell.replace(QUOTED, "").strip() for _, _, cells in parts for cell in cells]


def read_rows(rows: Iterable[Row], layout: Layout) -> Grid:
    """Adds to the layout's notes, and to the lines that it leaves out."""
    kinds, width, header = layout.kinds, layout.kinds.width, layout.header
    text, lines = BytesIO(), array("q")
    short: dict[int, int] = {}  # the number of cells, by line; only the foot may have such rows
    above, summed = list[str](), 0  # the last row, and where in `text` its group starts at most
    for line, last, cells in rows:
        if last > line:
            _check_quoting(line, last, cells, layout)
        if not (start := (row := _CELL.join(cells)).lstrip()):
            continue
        if layout.has_subtotals and (at := _subtotal_place(cells, above)) is not None:
            text.seek(summed)
            earlier, summed, above = text.read(), text.tell(), []
            if _adds_up_its_group(cells, at, earlier, layout):
                layout.left_out.append((line, layout.dialect.separator.join(cells)))
                continue
        if len(cells) != width or start[0] in "#%/" or cells == header:
            if len(cells) == 1 and RULE.fullmatch(row.strip()):
                continue
            is_comment = kinds.is_comment(cells) and not (layout.is_declared and cells[width - 1 :])
            if is_comment or (cells == header and not kinds.count(cells)[0]):
                layout.left_out.append((line, layout.dialect.separator.join(cells)))
                continue
            if len(cells := _fitted(line, cells, layout)) < width:
                short[line] = len(cells)
            row = _CELL.join(cells) + _CELL * (width - len(cells))
        text.write((row + _ROW).encode())
        lines.append(line)
        above = cells
    if not lines:
        raise Problem(NO_ROWS)
    grid = Grid(text.getvalue(), np.array(lines), width)
    foot = [] if layout.is_declared else _foot(grid, layout, short)
    grid.lines, layout.left_out = grid.lines[: len(lines) - len(foot)], layout.left_out + foot
    if short and (line := min(short)) <= grid.lines[-1]:
        cause = phrase("Line {line} is too short: it has {count} of the table's {width} cells.")
        raise Problem(cause, line=line, count=short[line], width=width)
    return grid


def _subtotal_place(cells: list[str], above: list[str]) -> int | None:
    """As a spreadsheet writes one: "Mint Total" just below the last "Mint"."""
    for at, (cell, group) in enumerate(zip(cells, above, strict=False)):
        if group and cell.startswith(group) and _SUBTOTAL.fullmatch(cell, len(group)):
            return at
    return None


def _adds_up_its_group(cells: list[str], at: int, earlier: bytes, layout: Layout) -> bool:
    rows = [row.split(_CELL) for row in earlier.decode().split(_ROW)[-2::-1]]
    group = [*takewhile(lambda row: row[at] == rows[0][at], rows), cells + [""] * len(rows[0])]
    return _sums_up(lambda place: [row[place] for row in group], layout, 1, np.nansum)


def _check_quoting(line: int, last: int, cells: list[str], layout: Layout) -> None:
    """Two stray quotation marks make one cell of all the rows between them."""
    separator, kinds = layout.dialect.separator, layout.kinds
    if separator in "".join(cells) and (kinds.units or kinds.classes or separator == "\t"):
        lines = filled(separator.join(cells).split("\n"))
        if 2 * sum(kinds.fits(each.split(separator)) for each in lines) > max(2, len(lines)):
            cause = phrase(
                "Line {line} has a quotation mark that makes one cell of the rows up to line "
                "{last}. Remove it, or put its whole cell in quotation marks and double it."
            )
            raise QuoteProblem(cause, line=line, last=last)


def _fitted(line: int, cells: list[str], layout: Layout) -> list[str]:
    """The cells of a row, which is still short if that cannot be mended."""
    width, named = layout.kinds.width, len(layout.columns)
    if len(cells) < width:  # Orange allows it; or most other rows end in a separator
        is_whole = layout.is_declared or (0 < named <= len(cells) and cells[-1].strip())
        return cells + [""] * (width - len(cells)) if is_whole else cells
    if not filled(cells[width:]):
        return cells[:width]
    if layout.dialect.separator == "\t" and len(filled(cells)) == width:
        return filled(cells)  # tabs doubled to line the columns up
    raise too_wide(line, len(cells), width, layout)


def too_wide(line: int, count: int, width: int, layout: Layout) -> Problem:
    cause = phrase("Line {line} has {count} cells, but the other rows have {width}.")
    if layout.header is not None:
        cause = phrase(
            "Rows are wider than the header: line {line} has {count} cells for {width} names. "
            "A decimal comma, or a separator in unquoted text, may have split a cell."
        )
    return Problem(cause, line=line, count=count, width=width)


def _foot(grid: Grid, layout: Layout, short: dict[int, int]) -> list[tuple[int, str]]:
    """The remarks and statistics below the table. A label that repeats is data."""
    kinds, sure = layout.kinds, 0
    found: list[tuple[int, str]] = []
    tail = grid.text[-(2**20) :].decode(errors="ignore").split(_ROW)[1:-1]
    for line, row in zip(grid.lines[::-1][:_LONGEST_FOOT].tolist(), tail[::-1], strict=False):
        cells = row.split(_CELL)
        label, (numbers, words) = filled(cells)[0], kinds.count(cells)
        at = [cell.strip() for cell in cells].index(label)
        is_label = not is_number(label) and label not in kinds.classes.get(at, ())
        is_bare = line in short or words > 1 or (words and len(filled(cells)) == 1 < grid.width)
        is_remark = is_label and is_bare and (not numbers or label.endswith(":"))
        summary = _summary_named(label) if numbers else None
        if not is_remark and (not summary or grid.written(at).count(label) > 1):
            break
        found.append((line, " ".join(cells)))
        # Among classes "Total" may be one too, and among names "Mean": there the figures decide.
        is_total = summary is np.nansum and at not in kinds.classes
        is_plain = is_remark or is_total or line in short or at in kinds.units
        if (
            is_plain
            or found[sure + 1 :]
            or (summary and _sums_up(grid.written, layout, len(found), summary))
        ):
            sure = len(found)
    for line, text in found[sure:]:
        cause = phrase("Line {line} may be a summary, but is read as a row: “{text}”.")
        layout.notes.append(Message(cause, line=line, text=shortened(text)))
    return found[:sure][::-1]


def _summary_named(label: str) -> Summary | None:
    bare = re.sub(r"( \(.*\))?[:：]?$", "", label[:99].lower())
    return next((_SUMMARIES[name] for name in _SUMMARIES if re.fullmatch(name, bare)), None)


def _sums_up(
    written: Callable[[int], list[str]], layout: Layout, back: int, summary: Summary
) -> bool:
    """Whether a row near the end holds this statistic of those above, to its own precision."""
    agree, least = [], 1 if summary is np.nansum else 2
    for at, _ in layout.kinds.judged[:5]:
        cells = [split_unit(cell)[0] for cell in written(at)]
        values = np.array([number(cell, layout.decimal or ".") for cell in cells])
        if np.isfinite(values[-back]) and np.isfinite(values[:-back]).sum() >= least:
            decimals = len(cells[-back].partition(layout.decimal or ".")[2])
            with np.errstate(all="ignore"):
                error = abs(summary(values[:-back]) - values[-back])
            agree.append(error <= 0.51 * 10.0**-decimals + 1e-9 * abs(values[-back]))
    return 2 * sum(agree) > len(agree)
