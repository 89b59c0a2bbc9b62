"""Where a table lies in its text: what stands above it, its header, its rows, and what follows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import islice

from engine.data.reading.cells import decimal_mark, is_gap, is_number, shortened, unit_of
from engine.data.reading.header import (
    aligned_names,
    commented_header,
    describing_rows,
    header_and_rest,
    names_and_roles,
    with_merged_cells,
)
from engine.data.reading.limits import check_shape
from engine.data.reading.records import (
    SPACES,
    Dialect,
    Record,
    aligned_width,
    find_dialect,
    is_comment,
    usual_width,
)
from engine.data.reading.sample import (
    FEWEST_ROWS,
    SAMPLE_CELLS,
    Kinds,
    filled_cells,
    sample_records,
)
from engine.data.table import Reading, Role
from engine.words import Message, Problem

_SAMPLE_LINES, _SAMPLE_BYTES = 300, 2**17
_MOST_SAMPLES = 10  # a stray quotation mark may never be closed
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)  # Excel's
_RULE = re.compile(r"[-=+|:_ \t]*[-=_]{3}[-=+|:_ \t]*|```\w*")
_TOTAL = re.compile(
    r"((grand |sub)?totals?|totale|sum|summe|suma|somme|gesamt|mean|average|avg|mittelwert"
    r"|durchschnitt|moyenne|promedio|median|st(an)?d(ard)?\.? ?dev(iation)?\.?"
    r"|合计|总计|平均[值分]?|标准差)( \(.*\))?[:：]?",
    re.IGNORECASE,
)
# Alone, one of these may be someone's name.
_STATISTIC = re.compile(r"(min(imum)?|max(imum)?|count|std|sd|最[大小]值)[:：]?", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    dialect: Dialect
    decimal: str | None  # None if the first rows do not say
    names: list[str] | None  # without a header, None
    roles: list[Role]
    numeric: list[bool]  # for each column, going by the first rows
    first_rows: list[Record]
    first_line: int
    start: int  # the rows are text[start:end]
    end: int
    notes: list[Message]

    @property
    def width(self) -> int:
        return len(self.numeric)


def find_layout(text: bytes, reading: Reading) -> Layout:
    """`text` is UTF-8, and each of its lines ends in a line feed."""
    lines = first_lines(text)
    stated = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    table_lines = [
        "\n" if _RULE.fullmatch(line.strip()) or (stated and not at) else line
        for at, line in enumerate(lines)
    ]
    dialect = find_dialect(table_lines, reading.separator or (stated[1] if stated else None))
    records = sample_records(table_lines, dialect)
    width, share = usual_width(each.cells for each in records if not is_comment(each.cells[0]))
    if dialect.separator == SPACES:
        aligned, agreeing = aligned_width(table_lines) if share < 1 else (0, 0)
        width = aligned if aligned > 1 and agreeing > share else width
        records = sample_records(table_lines, dialect, width)
    if not width:
        raise Problem("There is no table in this file: it has no rows.")
    check_shape(0, width)
    kinds = Kinds([record.cells for record in records], width)
    header, below = header_and_rest(records, kinds, width, reading.header)
    if header is None and reading.header is not False and below:
        header = commented_header(lines[: below[0].line - 1], dialect, width)
    described = describing_rows(below, kinds) if header else []
    rows = below[len(described) :]
    if not rows:
        raise Problem("There is a header, but no rows below it.")
    if not (header or reading.separator) and dialect.separator == "," and width > 1:
        _check_not_one_column(lines, rows[0].line)
    header = header and with_merged_cells(header, records)
    top = (header or rows[0]).line
    notes = [_left_out(at + 1, line) for at, line in enumerate(lines[: top - 1]) if _says(line)]
    notes += [_left_out(record.line, " ".join(record.cells)) for record in described]
    start = sum(len(line.encode()) for line in lines[: rows[0].line - 1])
    end, footers = _end_of_rows(text, start, dialect, kinds, width)
    names, roles = None, [Role.UNSTATED] * width
    if header:
        names, roles = names_and_roles(aligned_names(header, rows, width), described, width)
    judged = rows[: max(FEWEST_ROWS, SAMPLE_CELLS // width)]
    numbers = (
        (line, cells[at]) for line, _, cells in judged for at in kinds.units if at < len(cells)
    )
    return Layout(
        dialect,
        reading.decimal or decimal_mark(numbers, dialect.separator),
        names,
        roles,
        [at in kinds.units for at in range(len(roles))],
        rows,
        rows[0].line,
        start,
        end,
        notes + footers,
    )


def _check_not_one_column(lines: list[str], first: int) -> None:
    """One name above "1,5" may be a title above two columns, or the header of one."""
    above = lines[first - 2] if first > 1 else ""
    filled = (line for line in lines[first - 1 :] if not is_gap(line) and not is_comment(line))
    if len(above.split()) == 1 and all(unit_of(line) is not None for line in filled):
        raise Problem(
            "Line {line}: “{cell}” could be one number or two. Choose the separator: a comma for "
            "two, or a semicolon for one.",
            line=first,
            cell=shortened(lines[first - 1]),
        )


def first_lines(text: bytes) -> list[str]:
    """Enough to judge by. Where cells hold line breaks, it goes on to the end of a row."""
    lines: list[str] = []
    size = quotes = rows = 0
    for line in BytesIO(text):
        if len(line) > 2**20:
            check_shape(0, max(map(line.count, b",;\t")) + 1)
        lines.append(line.decode())
        size, quotes = size + len(line), quotes + (line.count(b'"') if b'"' in line else 0)
        rows += (ends_row := quotes % 2 == 0)
        samples = max(len(lines) / _SAMPLE_LINES, size / _SAMPLE_BYTES)
        if (samples >= 1 and ends_row and rows > FEWEST_ROWS) or (
            samples >= _MOST_SAMPLES and len(lines) > FEWEST_ROWS
        ):
            break
    return lines


def _says(line: str) -> bool:
    return any(map(str.isalnum, line))


def _left_out(line: int, text: str) -> Message:
    return Message(
        "Line {line} is left out: “{text}”.", line=line, text=shortened(text.rstrip(",;\n"))
    )


def _last_lines(text: bytes, start: int) -> Iterator[tuple[int, str]]:
    """Each line but the first, from the end upwards, with its offset."""
    end = len(text)
    while (begin := text.rfind(b"\n", start, end - 1) + 1) > start:
        yield begin, text[begin:end].decode()
        end = begin


def _end_of_rows(
    text: bytes, start: int, dialect: Dialect, kinds: Kinds, width: int
) -> tuple[int, list[Message]]:
    """Leaves out the totals and remarks at the foot."""
    end, footers, doubtful = len(text), list[Message](), list[Message]()
    for begin, line in islice(_last_lines(text, start), 30):
        for _, _, cells in sample_records([line], dialect, width):
            filled, (numbers, words) = filled_cells(cells), kinds.count(cells)
            label = filled[0].strip() if filled else ""
            is_summary = numbers and not any(label in row for row in kinds.rows[:-3])
            is_total = is_summary and _TOTAL.fullmatch(label)
            is_statistic = is_summary and _STATISTIC.fullmatch(label)
            is_remark = not is_number(label) and (
                (len(cells) < width and 2 * numbers < max(len(kinds.judged), 1))
                or (len(filled) == 1 < width and words)
            )
            if line.count('"') % 2 or not (is_total or is_statistic or is_remark):
                return end, footers
            doubtful.insert(0, _left_out(text.count(b"\n", 0, begin) + 1, line))
            if is_total or is_remark or len(doubtful) > 1:
                footers, doubtful = doubtful + footers, []
        if not doubtful:
            end = begin
    return end, footers
