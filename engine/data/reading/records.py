"""Lines into cells, and which character separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from engine.data.reading.cells import unit_of
from engine.words import Problem

SPACES = " "
# How likely each is before any number is seen. Text often holds commas and spaces, seldom tabs.
_LIKELIHOOD = {"\t": 0.5, ";": 0.4, ",": 0.3, "|": 0.25, SPACES: 0.1}
_BLANKS = " \t\n"
_SPACED_CELL = re.compile(r'"((?:[^"]|"")*)"(?![^ \t\n])|([^ \t\n]+)')
_WIDE_GAP = re.compile(r" *\t[ \t]*| {2,}")
_CLOSE_NUMBERS = re.compile(r"\d [-+]?\.?\d")
_COMMENT = re.compile(r"\s*(#(?![A-Z/0]+[!?]|N/A)|%|//)")  # but not a spreadsheet's #DIV/0!
_LOOSE_QUOTE = re.compile(r'(?:^|\t)"(?!(?:[^"]|"")*+" *(?:\t|$))')
_GUARD = re.compile(r'(^|,)"\t(?=\s*[=+\-@][^"\t]*")')  # the tab that keeps "=1+1" from running
_ROWS_TO_JUDGE, _CELLS_TO_JUDGE = 60, 100

csv.field_size_limit(2**30)


class Record(NamedTuple):
    line: int
    last_line: int  # a quoted cell can hold line breaks
    cells: list[str]


class Dialect(NamedTuple):
    separator: str
    quoted: bool = True  # if not, a quotation mark is a character like any other

    def records(self, lines: Iterable[str], first: int = 1, width: int = 0) -> Iterator[Record]:
        """`width`, where it is known, lets space-aligned cells hold single spaces."""
        if self.separator == SPACES:
            for number, line in enumerate(lines, first):
                yield Record(number, number, _spaced_cells(line, width))
            return
        padding = re.compile(rf'" +(?={re.escape(self.separator)}|$)')
        reader = csv.reader(
            (padding.sub('"', line) if '" ' in line and self.quoted else line for line in lines),
            delimiter=self.separator,
            quoting=csv.QUOTE_MINIMAL if self.quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        start = first
        try:
            for cells in reader:
                yield Record(start, first + reader.line_num - 1, cells)
                start = first + reader.line_num
        except csv.Error:
            raise Problem(
                "Line {line} has a quotation mark that is not closed at the end of its cell.",
                line=start,
            ) from None

    def sampled(self, lines: list[str], width: int = 0) -> Iterator[tuple[Record, bool]]:
        """Each record, and whether it is whole. A line with broken quotes is simply split."""
        done = 0
        while done < len(lines):
            with suppress(Problem):
                for record in self.records(lines[done:], done + 1, width):
                    done = record.last_line
                    yield record, True
            if done < len(lines):
                done += 1
                yield Record(done, done, lines[done - 1].strip().split(self.separator)), False


def _spaced_cells(line: str, width: int) -> list[str]:
    cells = [inner.replace('""', '"') or bare for inner, bare in _SPACED_CELL.findall(line)]
    if width and len(cells) > width and len(wide := _WIDE_GAP.split(line.strip(_BLANKS))) == width:
        return wide
    return cells


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def uncommented(text: str) -> str:
    return _COMMENT.sub("", text, count=1)


def usual_width(rows: Iterable[list[str]]) -> tuple[int, float]:
    """The commonest number of cells, and the share of rows with it. Low rows count for more,
    as titles stand at the top."""
    widths = Counter[int]()
    for place, cells in enumerate(cells for cells in rows if cells):
        widths[len(cells)] += 10 + min(place, 10)
    width, count = max(widths.items(), key=lambda item: item[1], default=(0, 0))
    return width, count / max(widths.total(), 1)


def aligned_width(lines: list[str]) -> tuple[int, float]:
    """As `usual_width`, where only two or more spaces part the cells."""
    filled = [line.strip(_BLANKS) for line in lines if line.strip() and not is_comment(line)]
    if any(map(_CLOSE_NUMBERS.search, filled)):
        return 0, 0
    return usual_width(map(_WIDE_GAP.split, filled))


def find_dialect(lines: list[str], separator: str | None) -> Dialect:
    """The separator that gives rows of even width, and the most digits in proper numbers."""
    lines = [line for line in lines if line.strip() and not is_comment(line)] or lines
    lines = [_GUARD.sub(r'\1"', line) if '"\t' in line else line for line in lines]
    text = "".join(lines).replace("\t", "\t ")
    absent = [each for each in _LIKELIHOOD if each not in text]
    tried = [each for each in _LIKELIHOOD if each not in absent[1:]]  # those all give one column
    candidates = (_dialect(each, lines) for each in separator or tried)
    return max(candidates, key=lambda dialect: _fit(dialect, lines))


def _dialect(separator: str, lines: list[str]) -> Dialect:
    """Tab-separated sentences often come unquoted, with quotation marks that never close."""
    if separator != "\t":
        return Dialect(separator)
    loose = any(_LOOSE_QUOTE.search(line) for line in lines if '"' in line)
    return Dialect(separator, not (loose and len({line.count("\t") for line in lines}) == 1))


def _fit(dialect: Dialect, lines: list[str]) -> float:
    first = list(islice(dialect.sampled(lines), _ROWS_TO_JUDGE))
    rows = [record.cells for record, is_whole in first if is_whole]
    width, evenness = usual_width(rows)
    cells = list(islice((cell for cells in rows[::-1] for cell in cells), _CELLS_TO_JUDGE))
    digits = [sum(map(str.isdigit, cell)) for cell in cells]
    counted = zip(digits, cells, strict=True)
    in_numbers = sum(count for count, cell in counted if count and unit_of(cell) is not None)
    score = _LIKELIHOOD.get(dialect.separator, 0) + in_numbers / (sum(digits) + len(cells) / 4 + 1)
    share = len(rows) / max(len(first), 1)
    return score * evenness * share * (1 if width > 1 else 0.1 + 0.2 * bool(in_numbers))
