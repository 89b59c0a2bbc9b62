"""Weka's ARFF, rewritten line for line as comma-separated text."""

import re
from collections.abc import Callable
from io import BytesIO

from engine.data.reading.cells import shortened
from engine.data.reading.layout import Layout
from engine.data.reading.limits import check_shape
from engine.data.reading.records import Dialect
from engine.data.table import Role
from engine.words import Problem

_START = re.compile(rb"(?:\s++|%[^\n]*+)*+@(relation|attribute)\s", re.IGNORECASE)
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|[^,\s{{}}]+")
_REMARK = re.compile(rf"({_QUOTED})|\s%.*")
_ESCAPES = {"n": " ", "r": " ", "t": " "}


def is_arff(text: bytes) -> bool:
    return bool(_START.match(text))


def from_arff(text: bytes, progress: Callable[[float], None]) -> tuple[bytes, Layout]:
    """The rows alone, and their layout."""
    source, names, kinds = BytesIO(text), [], []
    for number, raw in enumerate(source, 1):
        line = raw.decode().strip()
        if line.lower().startswith("@data"):
            break
        if found := _ATTRIBUTE.match(line):
            names.append(_unquoted(found[1]))
            kinds.append(found[2])
        elif line and not line.lower().startswith(("%", "@relation")):
            raise _not_understood(number, line)
    if not names or not (body := source.read()).strip():
        raise Problem("This ARFF file has no attributes, or no rows after “@data”.")
    check_shape(body.count(b"\n"), len(names))
    if any(mark in body for mark in (b"'", b"{", b"\\", b"%")) or b"," not in body:
        # A sparse row leaves out zeros, and for a nominal attribute its first value.
        unsaid = [_VALUE.findall(kind + " 0")[0] if kind[0] == "{" else "0" for kind in kinds]
        rows, lines = [], BytesIO(body)
        for at, raw in enumerate(lines, number + 1):
            progress(lines.tell() / len(body))
            rows.append(_row(raw.decode().strip(), at, unsaid))
        body = "".join(rows).encode()
    numeric = [kind.lower().startswith(("numeric", "real", "integer")) for kind in kinds]
    roles = [Role.CATEGORY if kind[0] == "{" else Role.UNSTATED for kind in kinds]
    return body, Layout(Dialect(","), ".", names, roles, numeric, number + 1, 0, len(body), [])


def _not_understood(number: int, line: str) -> Problem:
    return Problem("Line {line} is not valid ARFF: “{text}”.", line=number, text=shortened(line))


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), value[1:-1])
    return value


def _row(line: str, number: int, unsaid: list[str]) -> str:
    line = _REMARK.sub(r"\1", line) if "%" in line else line
    values = [] if line.startswith("%") else _VALUE.findall(line)
    if line.startswith("{"):
        pairs, values = values, list(unsaid)
        try:
            for place, value in zip(pairs[::2], pairs[1::2], strict=True):
                values[int(place)] = value
        except (ValueError, IndexError):
            raise _not_understood(number, line) from None
    return ",".join('"' + _unquoted(value).replace('"', '""') + '"' for value in values) + "\n"
