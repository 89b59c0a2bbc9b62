"""Where a table lies in its text: what stands above it, its header, its rows, and what follows."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, islice, pairwise

from engine.data.reading.cells import decimal_mark, is_gap, is_number, shortened, unit_of
from engine.data.reading.limits import check_shape
from engine.data.reading.records import (
    Dialect,
    Record,
    find_dialect,
    is_comment,
    uncommented,
    usual_width,
)
from engine.data.table import Reading, Role
from engine.words import Message, Problem

_SAMPLE_LINES, _SAMPLE_BYTES, _SAMPLE_CELLS, _FEWEST_ROWS = 300, 2**17, 400, 12
_COLUMNS_JUDGED = 100
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)  # Excel's
_RULE = re.compile(r"[-=+|:_ \t]*[-=_]{3}[-=+|:_ \t]*|```\w*")
_PLAIN_NUMBERS = re.compile(r"(?:-?\d++(?:[.,]\d++)?+(?:\n|$))++")
_TOTAL = re.compile(
    r"((grand )?totals?|sum|summe|gesamt|mean|average|合计|总计|平均值?)[:：]?", re.IGNORECASE
)
_TYPE_OR_UNIT = re.compile(
    r"[(\[<].*[)\]>]|[cdst%]|continuous|discrete|string|text|time|numeric|number|real|float\d*"
    r"|double|int(eger|\d*)|nominal|class|meta|ignore|[mck]?[mg]|ms|°.|years?|units?",
    re.IGNORECASE,
)
_ORANGE_NAME = re.compile(r"([cmi]?)([CDST]?)#(.+)")
_ORANGE_TYPES = {"d": Role.CATEGORY, "discrete": Role.CATEGORY}
_ORANGE_FLAGS = {"c": Role.TARGET, "class": Role.TARGET} | dict.fromkeys(
    ("m", "meta", "i", "ignore", "w", "weight"), Role.ASIDE
)


@dataclass(frozen=True)
class Layout:
    dialect: Dialect
    decimal: str | None  # None if the first rows do not say
    names: list[str] | None  # without a header, None
    roles: list[Role]
    numeric: list[bool]  # for each column, going by the first rows
    first_line: int
    start: int  # the rows are text[start:end]
    end: int
    notes: list[Message]

    @property
    def width(self) -> int:
        return len(self.numeric)


class _Kinds:
    """Which columns hold numbers, and so how much a row looks like data."""

    def __init__(self, rows: list[list[str]], width: int) -> None:
        full = [cells for cells in rows if len(cells) == width]
        lower = full[len(full) // 3 :]
        self.rows = lower[:: max(1, len(lower) // max(_FEWEST_ROWS, _SAMPLE_CELLS // width))]
        self.units: dict[int, str] = {}
        for at, cells in enumerate(zip(*self.rows, strict=True)):
            if (unit := _usual_unit(cells)) is not None:
                self.units[at] = unit
        self.judged = list(self.units.items())[:_COLUMNS_JUDGED]

    def count(self, cells: list[str]) -> tuple[int, int]:
        """How many numbers and how many words a row has where numbers belong."""
        fits = [
            unit_of(cells[at]) == unit
            for at, unit in self.judged
            if at < len(cells) and not is_gap(cells[at])
        ]
        return sum(fits), len(fits) - sum(fits)


def _usual_unit(cells: tuple[str, ...]) -> str | None:
    """As `unit_of`, for the most cells of a column."""
    if _PLAIN_NUMBERS.fullmatch("\n".join(cells)):
        return ""
    units = Counter(unit_of(cell) for cell in cells if not is_gap(cell))
    return max(units, key=lambda unit: (units[unit], unit is not None), default=None)


def find_layout(text: bytes, reading: Reading) -> Layout:
    """`text` is UTF-8, and each of its lines ends in a line feed."""
    lines = _first_lines(text)
    stated = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    table_lines = [
        "\n" if _RULE.fullmatch(line.strip()) or (stated and not at) else line
        for at, line in enumerate(lines)
    ]
    dialect = find_dialect(table_lines, reading.separator or (stated[1] if stated else None))
    width, _ = usual_width(
        record.cells for record in _sample(table_lines, dialect) if not is_comment(record.cells[0])
    )
    records = _sample(table_lines, dialect, width)
    if not width:
        raise Problem("There is no table in this file: it has no rows.")
    check_shape(0, width)
    kinds = _Kinds([record.cells for record in records], width)
    header, below = _header_and_rest(records, kinds, width, reading.header)
    if header is None and reading.header is not False and below:
        header = _commented_header(lines[: below[0].line - 1], dialect, width)
    described = _describing_rows(below, kinds) if header else []
    rows = below[len(described) :]
    if not rows:
        raise Problem("There is a header, but no rows below it.")
    top = (header or rows[0]).line
    notes = [_left_out(at + 1, line) for at, line in enumerate(lines[: top - 1]) if _says(line)]
    notes += [_left_out(record.line, " ".join(record.cells)) for record in described]
    start = sum(len(line.encode()) for line in lines[: rows[0].line - 1])
    end, footers = _end_of_rows(text, start, dialect, kinds, width)
    names, roles = None, [Role.UNSTATED] * width
    if header:
        names, roles = _names_and_roles(_aligned(header, rows, width), described, width)
    judged = rows[: max(_FEWEST_ROWS, _SAMPLE_CELLS // width)]
    numbers = (
        (line, cells[at]) for line, _, cells in judged for at in kinds.units if at < len(cells)
    )
    return Layout(
        dialect,
        reading.decimal or decimal_mark(numbers, dialect.separator),
        names,
        roles,
        [at in kinds.units for at in range(len(roles))],
        rows[0].line,
        start,
        end,
        notes + footers,
    )


def _first_lines(text: bytes) -> list[str]:
    lines: list[str] = []
    size = 0
    for line in islice(BytesIO(text), _SAMPLE_LINES):
        if len(line) > 2**20:
            check_shape(0, max(map(line.count, b",;\t")) + 1)
        lines.append(line.decode())
        size += len(line)
        if size > _SAMPLE_BYTES and len(lines) > _FEWEST_ROWS:
            break
    return lines


def _sample(lines: list[str], dialect: Dialect, width: int = 0) -> list[Record]:
    """The rows that are not blank. It may end inside quotes: the reading of rows judges those."""
    records: list[Record] = []
    done = 0
    while done < len(lines):
        with suppress(Problem):
            for record in dialect.records(lines[done:], done + 1, width):
                done = record.last_line
                if "".join(record.cells).strip():
                    records.append(record)
        if done < len(lines):
            done += 1
            records.append(Record(done, done, lines[done - 1].strip().split(dialect.separator)))
    return records


def _says(line: str) -> bool:
    return any(map(str.isalnum, line))


def _left_out(line: int, text: str) -> Message:
    return Message("Line {line} is left out: “{text}”.", line=line, text=shortened(text))


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _header_and_rest(
    records: list[Record], kinds: _Kinds, width: int, wanted: bool | None
) -> tuple[Record | None, list[Record]]:
    used = sum(any(map(str.strip, cells)) for cells in zip(*kinds.rows, strict=True))

    def is_title(cells: list[str]) -> bool:
        if is_comment(cells[0]) and (cells[0].strip() not in "#%" or len(cells) != width):
            return True
        numbers, words = kinds.count(cells)
        if numbers and not words and len(cells) == width:
            return cells[0].strip().endswith(":")
        if len(cells) < width and cells[0].strip().endswith(":"):
            return True
        return len(_filled(cells)) < min(2, used - (not cells[0].strip() and used == 2))

    def is_data(cells: list[str]) -> bool:
        numbers, words = kinds.count(cells)
        is_full = len(cells) >= width and 2 * len(_filled(cells)) > used
        return is_full and numbers > words and 2 * numbers >= len(kinds.judged)

    places = (at for at, record in enumerate(records) if not is_title(record.cells))
    top = next(places, 0)
    first = next(
        (at for at in chain([top], islice(places, 50)) if is_data(records[at].cells)),
        None,
    )
    if wanted is False:
        return None, records[top:]
    if first is None:
        top = next(
            (at for at, each in enumerate(records) if at >= top and each.cells[width - 1 :]), top
        )
        is_header = wanted or kinds.units or _heads_words(records[top:])
        return (records[top], records[top + 1 :]) if is_header else (None, records[top:])
    above = [
        at
        for at in range(top, first)
        if not is_title(records[at].cells) and kinds.count(records[at].cells)[1]
    ]
    if above:
        at = _likeliest_header(records, above, width)
        if 2 * len(records[at].cells) > width or records[at].last_line + 1 == records[first].line:
            return records[at], records[at + 1 :]
        return None, records[first:]
    if wanted or _is_numbered_header(records[first].cells, kinds):
        return records[first], records[first + 1 :]
    return None, records[top:]


def _likeliest_header(records: list[Record], places: list[int], width: int) -> int:
    """Of the rows of words above the data, the one that names the most columns."""

    def merit(at: int) -> tuple[bool, bool, int, float, int]:
        line, _, cells = records[at]
        names = _filled(cells[1:width] if len(cells) >= width else cells)
        is_prose = len(_filled(cells)) > width or cells[0].strip().endswith(":")
        describes = all(_TYPE_OR_UNIT.fullmatch(cell.strip()) for cell in _filled(cells))
        fit = (len(cells) >= width) + (records[at + 1].line == line + 1) / 2
        return not is_prose, not describes or at == places[0], len(names), fit, -at

    return max(places, key=merit)


def _heads_words(records: list[Record]) -> bool:
    """In a table without numbers, a header is the row whose words do not come again."""
    first, *rest = (record.cells for record in records)
    again = any(cell == cells[at] for cells in rest for at, cell in enumerate(first[: len(cells)]))
    return not again and all(len(cell.split()) < 4 for cell in first)


def _is_numbered_header(cells: list[str], kinds: _Kinds) -> bool:
    """Columns named 0, 1, 2, … as pandas names them, or by a run of years."""

    def counts_up(row: list[str]) -> bool:
        names = [row[at].strip() for at in kinds.units if at < len(row) and row[at].strip()]
        if len(names) < 2 or not all(name.isdecimal() and len(name) < 5 for name in names):
            return False
        steps = {int(after) - int(before) for before, after in pairwise(names)}
        return steps == {1} and (names[0] == "0" or 1900 < int(names[0]) < 2100)

    if not counts_up(cells):
        return False
    whole = all(row[at].strip().lstrip("-").isdecimal() for row in kinds.rows for at in kinds.units)
    plain_to_see = len(kinds.units) > (4 if whole else 2) or not cells[0].strip()
    return plain_to_see and not any(map(counts_up, kinds.rows))


def _commented_header(lines: list[str], dialect: Dialect, width: int) -> Record | None:
    """The names in a comment just above the rows, as NumPy's savetxt writes them."""
    if lines and is_comment(lines[-1]):
        for record in _sample([uncommented(lines[-1])], dialect, width):
            if len(record.cells) == width and not any(map(is_number, record.cells)):
                return Record(len(lines), len(lines), record.cells)
    return None


def _describing_rows(records: list[Record], kinds: _Kinds) -> list[Record]:
    """The rows of types, units or flags that follow a header."""
    found: list[Record] = []
    for record in records[:3]:
        numbers, words = kinds.count(record.cells)
        filled = [cell.strip() for cell in _filled(record.cells) if not is_gap(cell)]
        known = [bool(_TYPE_OR_UNIT.fullmatch(cell)) for cell in filled]
        # One word alone among the numbers may be a slip, which has to be reported.
        is_known = any(known) and (all(known) or words) and (kinds.units or len(max(filled)) > 1)
        is_orange = not kinds.units and filled and set(filled) <= {"d", "s"} and len(filled) > 1
        if numbers or not (words > 1 or is_known or is_orange):
            break
        found.append(record)
    return found


def _aligned(header: Record, rows: list[Record], width: int) -> list[str]:
    """The names, with a blank in front where R has left the row names without one."""
    names = [" ".join(cell.split()) for cell in header.cells]
    firsts = [record.cells[0].strip() for record in rows]
    if len(names) == width - 1 and all(record.cells[-1].strip() for record in rows):
        counted = [str(number) for number in range(len(rows) + 1)]
        are_names = len(set(firsts)) == len(firsts) and not any(map(is_number, firsts))
        if are_names or firsts in (counted[1:], counted[:-1]):
            return ["", *names]
    return names


def _names_and_roles(
    names: list[str], described: list[Record], width: int
) -> tuple[list[str], list[Role]]:
    """Orange states roles in the rows below the header, or in the names, as in "cD#iris"."""
    while names and not names[-1]:
        names = names[:-1]
    roles = [Role.UNSTATED] * max(width, len(names))
    for record in described:
        words = [cell.strip().lower() for cell in record.cells[:width]]
        is_flags = "" in words or len(words) < width or record is not described[0]
        for at, word in enumerate(words):
            roles[at] = (_ORANGE_FLAGS if is_flags else _ORANGE_TYPES).get(word, roles[at])
    for at, name in enumerate(names):
        if (found := _ORANGE_NAME.fullmatch(name)) and (found[1] or found[2]):
            names[at] = found[3]
            stated = _ORANGE_FLAGS.get(found[1]) or _ORANGE_TYPES.get(found[2].lower())
            roles[at] = stated or Role.UNSTATED
    if names and not names[0]:
        roles[0] = Role.ASIDE
    return names, roles


def _last_lines(text: bytes, start: int) -> Iterator[tuple[int, str]]:
    """Each line but the first, from the end upwards, with its offset."""
    end = len(text)
    while (begin := text.rfind(b"\n", start, end - 1) + 1) > start:
        yield begin, text[begin:end].decode()
        end = begin


def _end_of_rows(
    text: bytes, start: int, dialect: Dialect, kinds: _Kinds, width: int
) -> tuple[int, list[Message]]:
    """Leaves out the totals and remarks at the foot."""
    end, footers = len(text), []
    for begin, line in islice(_last_lines(text, start), 30):
        for _, _, cells in _sample([line], dialect, width):
            filled, (numbers, words) = _filled(cells), kinds.count(cells)
            label = filled[0].strip() if filled else ""
            is_total = _TOTAL.fullmatch(label) and not any(label in row for row in kinds.rows[:-3])
            is_remark = not is_number(label) and (
                (len(cells) < width and 2 * numbers < max(len(kinds.judged), 1))
                or (len(filled) == 1 < width and words)
            )
            if line.count('"') % 2 or not ((is_total and numbers) or is_remark):
                return end, footers
            footers.insert(0, _left_out(text.count(b"\n", 0, begin) + 1, line))
        end = begin
    return end, footers
