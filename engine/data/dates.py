"""Dates in people's spellings, as days since 1 January 1970, and back."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from math import nan
from typing import Literal, NamedTuple

Order = Literal["dmy", "mdy"]  # of day and month, where the year does not come first
ISO = "%Y-%m-%d"
_EPOCH = date(1970, 1, 1).toordinal()
FIRST, LAST = 1 - _EPOCH, date.max.toordinal() - _EPOCH
_DAY = 86_400
_NAMES = "January February March April May June July August September October November December"
_MONTHS = _NAMES.split()
_MONTH_OF = {
    name[:size].lower(): at for at, name in enumerate(_MONTHS, 1) for size in (3, 4, len(name))
}
_FIELD = r"(\d{1,4}|[A-Za-z]{3,9})"
_WRITTEN = re.compile(
    rf"{_FIELD}( ?年 ?|[-/., ]{{1,2}}){_FIELD}(?:( ?月 ?|[-/., ]{{1,2}})(\d{{1,4}}))?"
    r"( ?[日号月]|\.?)(?:([ T]|, |(?<=[日号]))(\d\d?)[:：时点](\d\d?(?=分)|\d\d)分?"
    r"(?:(?:[:：]|(?<=分))(\d\d)秒?(?:\.\d+)?)? ?([AaPp][Mm])? ?(?:Z|UTC|[-+]\d\d:?\d\d)?)?",
    re.ASCII,
)
_COMPACT = re.compile(r"(\d{4})()(\d\d)()(\d\d)()()()()()()", re.ASCII)
_CODE = re.compile(r"%-?[A-Za-z]")


class Spelled(NamedTuple):
    """A cell that has the form of a date, taken apart."""

    fields: tuple[str, ...]  # three, or a month and a year
    marks: tuple[str, ...]  # what follows each
    clock: str  # the pattern of its time of day
    seconds: int


def spelled(cell: str, compact: bool = False) -> Spelled | None:
    """With `compact`, 20240131 is a date too. A time zone is passed over."""
    found = _WRITTEN.fullmatch(cell) or (compact and _COMPACT.fullmatch(cell))
    if not found:
        return None
    a, after_a, b, after_b, c, end, before, hour, minute, second, half = found.groups("")
    hours = int(hour or 0) % 12 + 12 * (half[0] in "Pp") if half else int(hour or 0)
    if hours > 24 or int(minute or 0) > 59 or int(second or 0) > 60:
        return None
    clock = (before + "%H:%M" if hour else "") + (":%S" if second else "")
    seconds = 3600 * hours + 60 * int(minute or 0) + int(second or 0)
    if c:
        return Spelled((a, b, c), (after_a, after_b, end), clock, seconds)
    return Spelled((a, b), (after_a, end), clock, seconds)


def _roles(cell: Spelled, order: Order) -> str:
    """Such as "ymd". Empty if these fields make no date."""
    first, second, *third = cell.fields
    if len(first) == 4 and first.isdigit():
        return "ymd" if third else "" if cell.marks[0] in ".," else "ym"
    if not third:
        return "my" if len(second) == 4 and cell.marks[0] not in ".," else ""
    return "mdy" if first.isalpha() else "dmy" if second.isalpha() else order


def days(cell: Spelled | None, order: Order) -> float:
    """NaN if there is no such day. A year of two digits lies between 1969 and 2068."""
    return nan if cell is None else _day(cell[:2], order) + cell.seconds / _DAY


@lru_cache(maxsize=4096)  # times of day make many cells of few days
def _day(parts: tuple[tuple[str, ...], tuple[str, ...]], order: Order) -> float:
    if not (roles := _roles(cell := Spelled(*parts, "", 0), order)):
        return nan
    field = dict(zip(roles, cell.fields, strict=True))
    try:
        year, month = int(field["y"]), _MONTH_OF.get(field["m"].lower()) or int(field["m"])
        year += (1900 if year > 68 else 2000) * (len(field["y"]) == 2)
        day = date(year, month, int(field.get("d", 1))).toordinal() - _EPOCH
    except ValueError:
        return nan
    return day if len(field["y"]) in (2, 4) else nan


def pattern_of(cells: Sequence[Spelled], order: Order) -> str:
    """How to write dates as these are written, in the codes of `strftime`."""
    model = max(cells, key=lambda cell: len(cell.fields))
    roles, pattern = _roles(model, order), ""
    alike = [
        cell
        for cell in {each.fields: each for each in cells}.values()
        if _roles(cell, order) == roles
    ]
    for at, (role, mark) in enumerate(zip(roles, model.marks, strict=True)):
        sizes = {len(cell.fields[at]) for cell in alike}
        if role == "y":
            pattern += "%Y" if 4 in sizes else "%y"
        elif model.fields[at].isalpha():
            pattern += "%B" if max(sizes) > 4 else "%b"
        else:
            pattern += ("%-" if 1 in sizes else "%") + role
        pattern += mark
    is_timed = any(cell.seconds for cell in cells)
    return pattern + (max((cell.clock for cell in cells), key=len) if is_timed else "")


def written(value: float, pattern: str) -> str:
    """`strftime` itself depends on the system and its language."""
    seconds = round(min(max(value, FIRST), LAST) * _DAY)
    at = datetime(1970, 1, 1) + timedelta(seconds=seconds)
    month = _MONTHS[at.month - 1]
    texts = {"%Y": f"{at.year:04}", "%-m": str(at.month), "%-d": str(at.day)}
    texts |= {"%B": month, "%b": month[:3]}
    padded = at.year % 100, at.month, at.day, at.hour, at.minute, at.second
    texts |= {f"%{code}": f"{each:02}" for code, each in zip("ymdHMS", padded, strict=True)}
    return _CODE.sub(lambda code: texts.get(code[0], ""), pattern)
