"""Which row names the columns, and what the rows below it say of them."""

import re
from collections import Counter
from itertools import chain, islice, pairwise

from engine.data.reading.cells import is_gap, is_number
from engine.data.reading.records import (
    Dialect,
    Record,
    is_comment,
    uncommented,
)
from engine.data.reading.sample import (
    Kinds,
    filled_cells,
    sample_records,
)
from engine.data.table import Role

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


def header_and_rest(
    records: list[Record], kinds: Kinds, width: int, wanted: bool | None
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
        return len(filled_cells(cells)) < min(2, used - (not cells[0].strip() and used == 2))

    def is_data(cells: list[str]) -> bool:
        numbers, words = kinds.count(cells)
        is_full = len(cells) >= width and 2 * len(filled_cells(cells)) > used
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
    if first > top and _heads_an_index(records[top:], kinds, used):
        return records[top], records[top + 1 :]
    if wanted or _is_numbered_header(records[first].cells, kinds):
        return records[first], records[first + 1 :]
    return None, records[top:]


def _likeliest_header(records: list[Record], places: list[int], width: int) -> int:
    """Of the rows of words above the data, the one that names the most columns."""

    def merit(at: int) -> tuple[bool, bool, int, float, int]:
        line, _, cells = records[at]
        names = filled_cells(cells[1:width] if len(cells) >= width else cells)
        is_prose = len(filled_cells(cells)) > width or cells[0].strip().endswith(":")
        describes = all(_TYPE_OR_UNIT.fullmatch(cell.strip()) for cell in filled_cells(cells))
        fit = (len(cells) >= width) + (records[at + 1].line == line + 1) / 2
        return not is_prose, not describes or at == places[0], len(names), fit, -at

    return max(places, key=merit)


def _heads_words(records: list[Record]) -> bool:
    """In a table without numbers, a header is the row whose words do not come again."""
    first, *rest = (record.cells for record in records)
    again = any(
        cell and cell == other for cells in rest for cell, other in zip(first, cells, strict=False)
    )
    return not again and all(len(cell.split()) < 4 for cell in first)


def _heads_an_index(records: list[Record], kinds: Kinds, used: int) -> bool:
    """Where the only numbers are those of the rows, pandas and R leave their column unnamed."""
    is_index = [all(row[at].strip().isdecimal() for row in kinds.rows) for at in kinds.units]
    is_named = len(filled_cells(records[0].cells)) == used - 1
    return is_index == [True] and is_named and _heads_words(records)


def _is_numbered_header(cells: list[str], kinds: Kinds) -> bool:
    """Columns named 0, 1, 2, … as pandas names them, or by a run of years."""

    def counts_up(row: list[str]) -> bool:
        names = [row[at].strip() for at in kinds.units if at < len(row) and row[at].strip()]
        if len(names) < 2 or not all(name.isdecimal() and len(name) < 5 for name in names):
            return False
        steps = {int(after) - int(before) for before, after in pairwise(names)}
        are_years = int(names[0]) > 1900 and int(names[-1]) < 2100 and min(steps) > 0
        return are_years or (steps == {1} and names[0] == "0")

    if not counts_up(cells):
        return False
    whole = all(row[at].strip().lstrip("-").isdecimal() for row in kinds.rows for at in kinds.units)
    plain_to_see = len(kinds.units) > (4 if whole else 2) or not cells[0].strip()
    return plain_to_see and not any(counts_up(row) for row in kinds.rows if row is not cells)


def with_merged_cells(header: Record, records: list[Record]) -> Record:
    """A header of two rows: the upper one fills its blanks, and tells its repeats apart."""
    above = next((each for each in records if each.last_line + 1 == header.line), None)
    if not above or len(above.cells) != len(header.cells) or is_comment(above.cells[0]):
        return header
    upper, lower = ([cell.strip() for cell in each.cells] for each in (above, header))
    if not any(upper[2:]) or len(filled_cells(upper)) < 2:
        return header
    counts, names, span = Counter(lower), [], ""
    for name, own in zip(lower, upper, strict=True):
        span = own or span
        names.append(f"{span} {name}".strip() if name and counts[name] > 1 else name or own)
    return header if names == lower else Record(above.line, header.last_line, names)


def commented_header(lines: list[str], dialect: Dialect, width: int) -> Record | None:
    """The names in a comment just above the rows, as NumPy's savetxt writes them."""
    if lines and is_comment(lines[-1]):
        for record in sample_records([uncommented(lines[-1])], dialect, width):
            if len(record.cells) == width and not any(map(is_number, record.cells)):
                return Record(len(lines), len(lines), record.cells)
    return None


def describing_rows(records: list[Record], kinds: Kinds) -> list[Record]:
    """The rows of types, units or flags that follow a header."""
    found: list[Record] = []
    for record in records[:3]:
        numbers, words = kinds.count(record.cells)
        filled = [cell.strip() for cell in filled_cells(record.cells) if not is_gap(cell)]
        known = [bool(_TYPE_OR_UNIT.fullmatch(cell)) for cell in filled]
        # One word alone among the numbers may be a slip, which has to be reported.
        is_known = any(known) and (all(known) or words) and (kinds.units or len(max(filled)) > 1)
        is_orange = not kinds.units and filled and set(filled) <= {"d", "s"} and len(filled) > 1
        if numbers or not (words > 1 or is_known or is_orange):
            break
        found.append(record)
    return found


def aligned_names(header: Record, rows: list[Record], width: int) -> list[str]:
    """The names, with a blank in front where R has left the row names without one."""
    names = [" ".join(cell.split()) for cell in header.cells]
    firsts = [record.cells[0].strip() for record in rows]
    if len(names) == width - 1 and all(record.cells[-1].strip() for record in rows):
        counted = [str(number) for number in range(len(rows) + 1)]
        are_names = len(set(firsts)) == len(firsts) and not any(map(is_number, firsts))
        if are_names or firsts in (counted[1:], counted[:-1]):
            return ["", *names]
    return names


def names_and_roles(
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
