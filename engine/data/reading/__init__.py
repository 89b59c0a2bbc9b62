"""The one reader of tables: delimited or aligned text, workbooks, ARFF and Orange's .tab."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO, TextIOWrapper
from pathlib import Path

import chardet

from engine.data.reading.arff import from_arff, is_arff
from engine.data.reading.columns import read_columns
from engine.data.reading.layout import find_layout
from engine.data.reading.limits import check_bytes, check_shape
from engine.data.reading.workbook import from_workbook, is_workbook
from engine.data.table import Reading, Table
from engine.words import Problem

Progress = Callable[[float], None]
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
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
    sheets: tuple[str, ...] = ()
    if is_workbook(raw):
        ready = 0.7
        text, sheet, sheets = from_workbook(raw, reading.sheet, _part(progress, 0, ready))
        reading = replace(reading, sheet=sheet, separator=",", encoding=None)
    else:
        ready = 0.1
        encoding = reading.encoding or chardet.detect(raw, include_encodings=_DETECTED)["encoding"]
        text = _as_utf8(raw, encoding, _part(progress, 0, ready))
        reading = replace(reading, sheet=None, encoding=encoding)
    if is_arff(text):
        text, layout = from_arff(text, _part(progress, ready, ready := 0.6))
    else:
        layout = find_layout(text, reading)
    check_shape(text.count(b"\n", layout.start, layout.end), layout.width)
    columns, lines, decimal = read_columns(text, layout, reading.missing, _part(progress, ready, 1))
    if not columns or not len(lines):
        raise Problem("There is no table in this file: it has no rows.")
    reading = replace(
        reading,
        separator=None if sheets else layout.dialect.separator,
        decimal=decimal,
        header=layout.names is not None,
    )
    return Table(name, tuple(columns), lines, reading, sheets, tuple(layout.notes))


def _part(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def _check(reading: Reading) -> None:
    separator = reading.separator
    if separator and not (len(separator) == 1 and separator.isascii() and separator not in '"\r\n'):
        raise Problem("The separator must be one plain character, not “{given}”.", given=separator)
    if reading.decimal not in (None, ".", ","):
        raise Problem("The decimal mark is “.” or “,”, not “{given}”.", given=reading.decimal)


def _as_utf8(raw: bytes, encoding: str | None, progress: Progress) -> bytes:
    """With a line feed at the end of each line. Piece by piece, so that a window stays alive."""
    not_a_table = Problem("This is neither a text file nor a workbook.")
    if encoding is None:
        raise not_a_table
    source, text, piece = BytesIO(raw), BytesIO(), ""
    try:
        stream = TextIOWrapper(source, encoding)
        while following := stream.read(2**18):
            piece = following.replace("\ufeff", "").replace("\0", "")
            text.write(piece.encode())
            progress(source.tell() / len(raw))
    except LookupError:
        raise Problem("There is no encoding named “{name}”.", name=encoding) from None
    except UnicodeError:
        raise Problem(
            "Line {line} is not {encoding} text. Choose the file's encoding.",
            line=raw.decode(encoding, "replace").partition("\ufffd")[0].count("\n") + 1,
            encoding=encoding,
        ) from None
    text.write(b"" if piece.endswith("\n") else b"\n")
    return text.getvalue()
