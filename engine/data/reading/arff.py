"""Weka's ARFF, rewritten line for line as comma-separated text."""

import re
from collections.abc import Callable
from io import BytesIO

from engine.data.reading.cells import shortened
from engine.data.reading.layout import Layout, first_lines
from engine.data.reading.limits import check_shape
from engine.data.reading.records import Dialect
from engine.data.reading.rows import line_count
from engine.data.reading.sample import sample_records
from engine.data.table import Role
from engine.words import Problem

_START = re.compile(rb"(?:\s++|%[^\n]*+)*+@(relation|attribute)\s", re.IGNORECASE)
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|[^,\s{{}}]+")
_REMARK = re.compile(rf"({_QUOTED})|\s%.*")
_SINGLY_QUOTED = re.compile(rb"'(?<![^,\s]')[^'\n]*'(?![^,\s])")
_FILLED = re.compile(rb"\S")
_PIECE = 2**17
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
    if not names or not _FILLED.search(text, source.tell()):
        raise Problem("This ARFF file has no attributes, or no rows after “@data”.")
    check_shape(line_count(text, source.tell(), len(text)), len(names))
    # A sparse row leaves out zeros, and for a nominal attribute its first value.
    unsaid = [_VALUE.findall(kind + " 0")[0] if kind[0] == "{" else "0" for kind in kinds]
    pieces, line_number = [], number + 1
    while piece := source.read(_PIECE) + source.readline():
        progress(source.tell() / len(text))
        pieces.append(_rows(piece, line_number, unsaid))
        line_number += line_count(piece, 0, len(piece))
    body = b"".join(pieces)
    numeric = [kind.lower().startswith(("numeric", "real", "integer")) for kind in kinds]
    roles = [Role.CATEGORY if kind[0] == "{" else Role.UNSTATED for kind in kinds]
    rows = sample_records(first_lines(body), dialect := Dialect(","))
    return body, Layout(dialect, ".", names, roles, numeric, rows, number + 1, 0, len(body), [])


def _not_understood(number: int, line: str) -> Problem:
    return Problem("Line {line} is not valid ARFF: “{text}”.", line=number, text=shortened(line))


def _unquoted(value: str) -> str:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), value[1:-1])
    return value


def _rows(piece: bytes, first: int, unsaid: list[str]) -> bytes:
    """Most differ from comma-separated text by their quotation marks at most."""
    bare, quoted = _SINGLY_QUOTED.subn(b"", piece) if b"'" in piece else (piece, 0)
    is_plain = b"," in bare and b"'" not in bare and not (quoted and b'"' in piece)
    if is_plain and not any(mark in piece for mark in b"{\\%"):
        return piece.replace(b"'", b'"')
    lines = enumerate(BytesIO(piece), first)
    return "".join(_row(line.decode().strip(), at, unsaid) for at, line in lines).encode()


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
