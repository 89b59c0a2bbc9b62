"""Where a table starts in its text, and what its header says. The first lines decide."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import chain, takewhile

from engine.data.cells import decimal_mark, is_gap, is_number, shortened, unit_of
from engine.data.reading.header import Kinds, describes, find_header, with_upper_row
from engine.data.reading.limits import check_shape
from engine.data.reading.orange import orange_header
from engine.data.reading.records import COMMENT, Dialect, Record, Row, find_dialect
from engine.data.table import Declared, Reading, Role
from engine.words import Message, Problem, phrase

NO_ROWS = phrase("There is no table in this file: it has no rows.")
RULE = re.compile(r"[-=+|:_ \t]*[-=_]{3}[-=+|:_ \t]*|```\w*")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)  # Excel's


@dataclass
class Layout:
    dialect: Dialect
    kinds: Kinds
    columns: list[Declared]  # as many as the header has, which may be none
    first_line: int
    decimal: str | None = None  # None if the first rows do not say
    header: list[str] | None = None  # its cells, as they are written
    is_declared: bool = False  # by a format that has no totals, and lets a row end early
    left_out: list[tuple[int, str]] = field(default_factory=list)  # each line and its text
    notes: list[Message] = field(default_factory=list)
    has_subtotals: bool = False  # perhaps; if not, no row need be searched

    def rows(self, text: Iterable[str]) -> Iterator[Row]:
        return self.dialect.rows(text, self.first_line, self.kinds.width)


def find_layout(text: list[str], reading: Reading, quoted: bool = True) -> Layout:
    lines = ["\n" if RULE.fullmatch(line.strip()) else line for line in _first_lines(text)]
    separator = reading.separator
    if lines and (stated := _SEPARATOR_LINE.fullmatch(lines[0])):
        separator, lines[0] = separator or stated[1], "\n"
    dialect, width = find_dialect(lines, separator, quoted)
    if not (records := [record for record, _ in dialect.sampled(lines, width)]) or not width:
        raise Problem(NO_ROWS)
    check_shape(0, width)
    layout = _orange(records, dialect, reading) or _guessed(records, lines, dialect, width, reading)
    rows = [cells for line, _, cells in records if line >= layout.first_line]
    if not rows:
        raise Problem("There is a header, but no rows below it.")
    height = sum(piece.count("\n") for piece in text) - layout.first_line + 1
    check_shape(height, layout.kinds.width)
    words = () if layout.is_declared else ("otal", "汇总", "计")
    layout.has_subtotals = any(word in piece for piece in text for word in words)
    numbers = (cells[at] for cells in rows for at, _ in layout.kinds.judged if at < len(cells))
    layout.decimal = reading.decimal or decimal_mark(numbers)
    if not separator and width > 1 and dialect.separator not in ",\t":
        layout.notes.append(Message("The separator is a guess: “{mark}”.", mark=dialect.separator))
    return layout


def _first_lines(text: list[str]) -> list[str]:
    """Enough to judge by. Where cells hold line breaks, it goes on to the end of a row."""
    lines: list[str] = []
    size = quotes = rows = 0
    for line in chain.from_iterable(map(StringIO, text)):
        if len(line) > 2**20:
            check_shape(0, max(map(line.count, ",;\t")) + 1)
        lines.append(line)
        size, quotes = size + len(line), quotes + line.count('"')
        rows += quotes % 2 == 0
        samples = max(len(lines) / 300, size / 2**17)
        if (samples >= 1 and quotes % 2 == 0 and rows > 12) or (samples >= 10 and lines[12:]):
            break
    return lines


def _orange(records: list[Record], dialect: Dialect, reading: Reading) -> Layout | None:
    top = next((each for each in records if not COMMENT.match(each.cells[0])), records[0])
    below = {line - top.last_line: cells for line, _, cells in records}
    columns, height = orange_header(top.cells, below.get(1, []), below.get(2, []))
    if not columns or reading.header is False:
        return None
    first, width = top.last_line + height, len(columns)
    rows = [(cells + [""] * width)[:width] for line, _, cells in records if line >= first]
    above = [(line, " ".join(cells)) for line, _, cells in records if line < top.line]
    return Layout(dialect, Kinds(rows, width), columns, first, None, top.cells, True, above)


def _guessed(
    records: list[Record], lines: list[str], dialect: Dialect, width: int, reading: Reading
) -> Layout:
    kinds = Kinds([record.cells for record in records], width)
    has_header, at = find_header(records, kinds, reading.header)
    header, rows = (records[at], records[at + 1 :]) if has_header else (None, records[at:])
    if header and at:
        header = with_upper_row(header, records[at - 1])
    elif at and reading.header is not False and records[at - 1].last_line + 1 == rows[0].line:
        bare, marks = COMMENT.subn("", lines[rows[0].line - 2], count=1)  # as NumPy's savetxt
        for (_, _, cells), _ in dialect.sampled([bare], width):
            if marks and len(cells) == width and not any(map(is_number, cells)):
                header = records[at - 1]._replace(cells=cells)
    described = list(takewhile(lambda row: has_header and describes(row.cells, kinds), rows[:3]))
    rows = rows[len(described) :]
    layout = Layout(dialect, kinds, [], rows[0].line if rows else len(lines) + 1)
    above = [each for each in records if each.line < (header or rows[0]).line] + described
    layout.left_out = [(line, "".join(lines[line - 1 : last])) for line, last, _ in above]
    if header:
        names = [" ".join(cell.split()) for cell in header.cells]
        if rows and len(names) == width - 1 and _are_named(rows, lines, dialect):
            names.insert(0, "")
            layout.notes.append(Message("The first column has no name, and is read as row names."))
        while names and not names[-1]:
            names.pop()
        roles = [Role.UNSTATED if at or name else Role.ASIDE for at, name in enumerate(names)]
        layout.header, layout.columns = header.cells, list(map(Declared, names, roles))
    elif reading.header is None:
        layout.notes.append(Message("No header is found: line {line} is a row.", line=rows[0].line))
    if not (header or reading.separator) and dialect.separator == "," and width > 1:
        _check_not_one_column(lines, rows[0].line)
    return layout


def _are_named(rows: list[Record], lines: list[str], dialect: Dialect) -> bool:
    """R writes a name before each row, but none for them. A decimal comma looks much the same."""
    firsts = [cells[0].strip() for _, _, cells in rows]
    if len(set(firsts)) < len(firsts) or not all(cells[-1].strip() for _, _, cells in rows):
        return False
    if lines[rows[0].line - 1].startswith('"') or not all(map(str.isdecimal, firsts)):
        return all(map(str.isdecimal, firsts)) or not any(map(is_number, firsts))
    counts = [int(first[:18]) for first in firsts]
    is_unbroken = counts[0] <= 1 and counts[-1] - counts[0] == len(counts) - 1
    return counts == sorted(counts) and (is_unbroken or dialect.separator != ",")


def _check_not_one_column(lines: list[str], first: int) -> None:
    """One name above "1,5" may be a title above two columns, or the header of one."""
    above = lines[first - 2] if first > 1 else ""
    rows = (line for line in lines[first - 1 :] if not is_gap(line) and not COMMENT.match(line))
    if len(above.split()) == 1 and all(unit_of(line) is not None for line in rows):
        raise Problem(
            "Line {line}: “{cell}” could be one number or two. Choose the separator: a comma for "
            "two, or a semicolon for one.",
            line=first,
            cell=shortened(lines[first - 1]),
        )
