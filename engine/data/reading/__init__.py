"""The one reader of tables: delimited or aligned text, workbooks, ARFF and Orange's .tab."""

import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, filterfalse
from pathlib import Path

import chardet

from engine.data.reading.arff import from_arff, is_arff
from engine.data.reading.cells import shortened
from engine.data.reading.columns import read_columns
from engine.data.reading.layout import find_layout
from engine.data.reading.limits import check_bytes
from engine.data.reading.text import as_utf8, not_in
from engine.data.reading.workbook import from_workbook, is_workbook
from engine.data.table import Reading, SheetProblem, Table
from engine.words import Message, Problem

Progress = Callable[[float], None]
_DETECTED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
_WHOLE = sys.maxsize  # with any lower limit, chardet copies the file twice
_AUTOMATIC = Reading()


def _unwatched(share: float) -> None:
    pass


def read_table(
    path: str | Path, reading: Reading = _AUTOMATIC, progress: Progress = _unwatched
) -> Table:
    """Raises Problem. `progress(share done)` is called often, and may raise to cancel."""
    path = Path(path)
    try:
        check_bytes(path.stat().st_size)
        raw = path.read_bytes()
    except OSError as error:
        raise Problem(
            "“{path}” cannot be opened: {reason}.", path=str(path), reason=error.strerror
        ) from None
    return parse_table(raw, path.name, reading, progress)


def parse_table(
    raw: bytes, name: str, reading: Reading = _AUTOMATIC, progress: Progress = _unwatched
) -> Table:
    """As `read_table`, from a file's content. The content decides the format, not the name."""
    check_bytes(len(raw))
    _check(reading)
    if is_workbook(raw):
        text, sheet, sheets = from_workbook(raw, reading.sheet, _part(progress, 0, 0.7))
        reading = replace(reading, sheet=sheet, separator=",", encoding=None)
        try:
            return replace(_from_text(text, name, reading, _part(progress, 0.7, 1)), sheets=sheets)
        except Problem as problem:
            raise SheetProblem(problem, sheet, sheets) from None
    encoding = (
        reading.encoding
        or chardet.detect(raw, max_bytes=_WHOLE, include_encodings=_DETECTED)["encoding"]
    )
    if encoding is None:
        raise Problem("This is neither a text file nor a workbook.")
    settled = replace(reading, sheet=None, encoding=encoding)
    try:
        text = as_utf8(raw, encoding, _part(progress, 0, 0.1))
        table = _from_text(text, name, settled, _part(progress, 0.1, 1))
    except UnicodeError:
        raise not_in(encoding, raw) from None
    return table if reading.encoding else _with_doubt(table, encoding)


def _with_doubt(table: Table, encoding: str) -> Table:
    """The bytes of a few words can be GBK or Windows-1252 alike, and only a person can tell."""
    if encoding.lower().startswith(("ascii", "utf")):
        return table
    names = (column.name for column in table.columns)
    words = (each.levels or each.strays.values() for each in table.columns)
    if not (word := next(filterfalse(str.isascii, chain(names, *words)), None)):
        return table
    doubt = Message(
        "The encoding is a guess: if “{word}” looks garbled, choose another.", word=shortened(word)
    )
    return replace(table, notes=(doubt, *table.notes))


def _from_text(text: bytes, name: str, reading: Reading, progress: Progress) -> Table:
    if is_arff(text):
        text, layout = from_arff(text, _part(progress, 0, 0.6))
        progress = _part(progress, 0.6, 1)
    else:
        layout = find_layout(text, reading)
    columns, lines, decimal = read_columns(text, layout, reading, progress)
    if not columns or not len(lines):
        raise Problem("There is no table in this file: it has no rows.")
    header, separator = layout.names is not None, layout.dialect.separator
    reading = replace(reading, separator=separator, decimal=decimal, header=header)
    return Table(name, tuple(columns), lines, reading, notes=tuple(layout.notes))


def _part(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def _check(reading: Reading) -> None:
    separator = reading.separator
    if separator and not (len(separator) == 1 and separator.isascii() and separator not in '"\r\n'):
        raise Problem("The separator must be one plain character, not “{given}”.", given=separator)
    if reading.decimal not in (None, ".", ","):
        raise Problem("The decimal mark is “.” or “,”, not “{given}”.", given=reading.decimal)
