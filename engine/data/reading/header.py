"""What the first rows show of the columns, and so which row names them."""

import re
from collections import Counter
from itertools import chain, islice, pairwise

from engine.data.cells import filled, is_gap, unit_of
from engine.data.reading.records import COMMENT, Record

_TYPE_OR_UNIT = re.compile(
    r"[(\[<].*[)\]>]|[cdst%]|continuous|discrete|string|text|time|numeric|number|real|float\d*"
    r"|double|int(eger|\d*)|nominal|class|meta|ignore|[mck]?[mg]|ms|°.|years?|units?",
    re.IGNORECASE,
)


class Kinds:
    """Which columns hold numbers or classes, and so how much a row looks like data."""

    def __init__(self, rows: list[list[str]], width: int) -> None:
        full = [cells for cells in rows if len(cells) == width]
        lower = full[len(full) // 3 :]
        self.width, self.rows = width, lower[:: max(1, len(lower) // max(12, 400 // width))]
        self.units: dict[int, str] = {}  # of each column of numbers
        for at, cells in enumerate(zip(*self.rows, strict=True)):
            units = Counter(unit_of(cell) for cell in cells if not is_gap(cell))
            usual = max(units, key=lambda unit: (units[unit], unit is not None), default=None)
            if usual is not None:
                self.units[at] = usual
        self.judged = list(self.units.items())[:100]
        self.classes: dict[int, set[str]] = {}  # the words that repeat, where most do
        for at in set(range(width)) - set(self.units):
            if 2 * len(seen := Counter(row[at].strip() for row in full)) <= len(full):
                self.classes[at] = {word for word in seen if seen[word] > 1}

    def count(self, cells: list[str]) -> tuple[int, int]:
        """How many numbers and how many words a row has where numbers belong."""
        there = [(cells[at], unit) for at, unit in self.judged if at < len(cells)]
        fits = [unit_of(cell) == unit for cell, unit in there if not is_gap(cell)]
        return sum(fits), len(fits) - sum(fits)

    def fits(self, cells: list[str]) -> bool:
        """Whether it has the table's shape, with numbers and known classes in their places."""
        known = (cells[at].strip() in words for at, words in self.classes.items())
        return len(cells) == self.width and not self.count(cells)[1] and all(known)

    def is_comment(self, cells: list[str]) -> bool:
        """A line that starts with # and has the table's shape is none."""
        if not COMMENT.match(cells[0]):
            return False
        if 0 in self.units or len(cells) != self.width or len(filled(cells)) < min(2, self.width):
            return True
        numbers, words = self.count(cells)
        return words > numbers


def find_header(records: list[Record], kinds: Kinds, wanted: bool | None) -> tuple[bool, int]:
    """Whether there is a header, and its place in `records`, or else the first row's."""
    width = kinds.width
    used = sum(any(map(str.strip, cells)) for cells in zip(*kinds.rows, strict=True))

    def is_title(cells: list[str]) -> bool:
        first, (numbers, words) = cells[0].strip(), kinds.count(cells)
        if COMMENT.match(first) and (first not in "#%" or len(cells) != width):
            has_shape = numbers or (kinds.fits(cells) and (kinds.classes or width == 1))
            return kinds.is_comment(cells) or not has_shape
        if numbers and not words and len(cells) == width:
            return first.endswith(":")
        is_sparse = len(filled(cells)) < min(2, used - (not first and used == 2))
        return is_sparse or (len(cells) < width and first.endswith(":"))

    def is_data(cells: list[str]) -> bool:
        numbers, words = kinds.count(cells)
        is_full = len(cells) >= width and 2 * len(filled(cells)) > used
        return is_full and numbers > words and 2 * numbers >= len(kinds.judged)

    def merit(at: int) -> tuple[bool, bool, int, float, int]:
        """Of the rows of words above the data, the header names the most columns."""
        line, _, cells = records[at]
        names = filled(cells[1:width] if len(cells) >= width else cells)
        is_prose = len(filled(cells)) > width or cells[0].strip().endswith(":")
        describes = at != above[0] and all(map(_TYPE_OR_UNIT.fullmatch, filled(cells)))
        fit = (len(cells) >= width) + (records[at + 1].line == line + 1) / 2
        return not is_prose, not describes, len(names), fit, -at

    places = list(islice((at for at, each in enumerate(records) if not is_title(each.cells)), 50))
    top = places[0] if places else 0
    if wanted is False:
        return False, top
    first = next((at for at in places if is_data(records[at].cells)), None)
    if first is None:
        top = next((at for at in places if len(records[at].cells) >= width), top)
        return bool(
            wanted or kinds.count(records[top].cells)[1] or _heads_words(records[top:])
        ), top
    if above := [at for at in places if at < first and kinds.count(records[at].cells)[1]]:
        _, last, cells = records[at := max(above, key=merit)]
        is_header = 2 * len(cells) > width or last + 1 == records[first].line
        return is_header, at if is_header else first
    # Where the only numbers are those of the rows, pandas and R leave their column unnamed.
    is_index = [all(row[at].strip().isdecimal() for row in kinds.rows) for at in kinds.units]
    if first > top and is_index == [True] and len(filled(records[top].cells)) == used - 1:
        return _heads_words(records[top:]), top
    if wanted or _is_numbered(records[first].cells, kinds):
        return True, first
    return False, top


def _heads_words(records: list[Record]) -> bool:
    """In a table without numbers, a header is the row whose words do not come again."""
    first, *rest = (record.cells for record in records)
    pairs = chain.from_iterable(zip(first, cells, strict=False) for cells in rest if cells != first)
    again = rest[:1] == [first] or any(cell and cell == other for cell, other in pairs)
    return not again and all(len(cell.split()) < 4 for cell in first)


def _is_numbered(cells: list[str], kinds: Kinds) -> bool:
    """Columns named 0, 1, 2, … as pandas names them, or by a run of years."""

    def counts_up(row: list[str]) -> bool:
        names = filled([row[at] for at in kinds.units])
        if len(names) < 2 or not all(name.isdecimal() and len(name) < 5 for name in names):
            return False
        steps = {int(after) - int(before) for before, after in pairwise(names)}
        are_years = int(names[0]) > 1900 and int(names[-1]) < 2100 and min(steps) > 0
        return are_years or (steps == {1} and names[0] == "0")

    whole = all(row[at].strip().lstrip("-").isdecimal() for row in kinds.rows for at in kinds.units)
    is_plain = len(kinds.units) > (4 if whole else 2) or not cells[0].strip()
    others = (row for row in kinds.rows if row is not cells)
    return is_plain and counts_up(cells) and not any(map(counts_up, others))


def with_upper_row(header: Record, above: Record) -> Record:
    """A header with merged cells: the upper row fills its blanks, and tells its repeats apart."""
    upper, lower = ([cell.strip() for cell in each.cells] for each in (above, header))
    is_next = above.last_line + 1 == header.line and len(upper) == len(lower)
    if not is_next or COMMENT.match(upper[0]) or not any(upper[2:]) or len(filled(upper)) < 2:
        return header
    counts, names, span = Counter(lower), [], ""
    # A cell that is merged downward shows that both rows are the header.
    is_merged = any(own and own == name for own, name in zip(upper, lower, strict=True))
    for name, own in zip(lower, upper, strict=True):
        span = "" if own and own == name else own or span
        is_part = name and (is_merged or counts[name] > 1)
        names.append(f"{span} {name}".strip() if is_part else name or own)
    return header if names == lower else Record(above.line, header.last_line, names)


def describes(cells: list[str], kinds: Kinds) -> bool:
    """Whether a row just below the header gives types or units."""
    numbers, words = kinds.count(cells)
    known = [bool(_TYPE_OR_UNIT.fullmatch(cell)) for cell in filled(cells) if not is_gap(cell)]
    # One word alone among the numbers may be a slip. Without numbers, "c" or "s" may be a class.
    is_known = any(known) and (all(known) or words) and (kinds.units or len(max(cells)) > 3)
    return not numbers and bool(words > 1 or is_known)
