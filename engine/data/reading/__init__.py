"""The one reader of tables: delimited or aligned text, workbooks, ARFF and Orange's .tab."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO, TextIOWrapper
from pathlib import Path

import chardet

from engine.data.reading.arff import from_arff, is_arff
from engine.data.reading.columns import read_columns
from engine.data.reading.layout import find_layout
from engine.data.reading.limits import MOST_BYTES, check_bytes, check_shape
from engine.data.reading.rows import line_count
from engine.data.reading.workbook import from_workbook, is_workbook
from engine.data.table import Reading, SheetProblem, Table
from engine.words import Problem

Progress = Callable[[float], None]
_DETECTED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")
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
        or chardet.detect(raw, max_bytes=MOST_BYTES, include_encodings=_DETECTED)["encoding"]
    )
    text = _as_utf8(raw, encoding, _part(progress, 0, 0.1))
    reading = replace(reading, sheet=None, encoding=encoding)
    return _from_text(text, name, reading, _part(progress, 0.1, 1))


def _from_text(text: bytes, name: str, reading: Reading, progress: Progress) -> Table:
    if is_arff(text):
        text, layout = from_arff(text, _part(progress, 0, 0.6))
        progress = _part(progress, 0.6, 1)
    else:
        layout = find_layout(text, reading)
    check_shape(line_count(text, layout.start, layout.end), layout.width)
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


def _as_utf8(raw: bytes, encoding: str | None, progress: Progress) -> bytes:
    """With a line feed at the end of each line. Piece by piece, so that a window stays alive."""
    if encoding is None:
        raise Problem("This is neither a text file nor a workbook.")
    is_plain = encoding == "ascii" and b"\r" not in raw and b"\0" not in raw
    if is_plain and raw.endswith(b"\n") and raw.isascii():
        return raw
    source, text, piece = BytesIO(raw), BytesIO(), ""
    try:
        stream = TextIOWrapper(source, encoding)
        while following := stream.read(2**18):
            piece = following.replace("\ufeff", "")
            piece = piece.replace("\0", "") if "\0" in piece else piece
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
