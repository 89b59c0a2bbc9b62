"""A sheet of a workbook, rewritten row for line as comma-separated text."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from engine.data.reading.files import decoded
from engine.data.reading.limits import PIECE, Progress, check_shape
from engine.words import Message, Problem

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_EXTENT = re.compile(rb'<dimension ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>/]*><[^/]')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ROOM_ABOVE = 100  # rows for a title and a header, which do not count against the limits


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _OLD_EXCEL))


def from_workbook(
    raw: bytes, wanted: str | None, progress: Progress
) -> tuple[list[str], str, tuple[str, ...], list[Message]]:
    """The text, its sheet's name, the names of all sheets, and what was guessed."""
    try:
        if raw.startswith(_ZIP):
            _check_size(ZipFile(BytesIO(raw)))
        book = CalamineWorkbook.from_filelike(BytesIO(raw))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        names = tuple(each.name for each in sheets)
        shown = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        sheet = _likeliest(book, [_named(wanted, names)] if wanted else shown)
        spans = list(_merged_spans(raw, sheet))
    except (Problem, KeyboardInterrupt):
        raise
    except BaseException:  # the library's panics are no Exceptions
        raise Problem(
            "This is not a workbook that can be read. It may be damaged or have a password."
        ) from None
    check_shape(sheet.height - _ROOM_ABOVE, sheet.width)
    notes, merged, left = [], defaultdict[int, list[int]](list), (sheet.start or (0, 0))[1]
    if names[1:] and not wanted:
        notes.append(Message("Of several sheets, “{sheet}” is read.", sheet=sheet.name))
    for top, bottom, at in spans:
        for row in range(top + 1, min(bottom, sheet.total_height) + 1):
            merged[row] += [at - left] * (0 <= at - left < sheet.width)
    if merged:
        notes.append(Message("A cell that is merged over several rows counts for each of them."))
    text, above = StringIO(), list[object]()
    writer = csv.writer(text, lineterminator="\n")
    rows: Iterable[Iterable[object]] = sheet.iter_rows(preserve_errors=True) if sheet.height else ()
    for row, values in enumerate(rows):
        progress(row / (sheet.total_height + 1))
        cells = list(map(_spelled, values))
        for at in merged.get(row, ()):
            cells[at] = above[at]
        writer.writerow(above := cells)
    return decoded(text.getvalue().encode(), "utf-8", lambda _: None), sheet.name, names, notes


def _merged_spans(raw: bytes, sheet: CalamineSheet) -> Iterator[tuple[int, int, int]]:
    """The first and last row, and the column, of each merged cell."""
    try:
        yield from ((top, bottom, at) for (top, at), (bottom, _) in sheet.merged_cell_ranges)
    except MergedCellsNotSupported:  # in .ods, whose cells say how many rows they span
        yield from _open_document_spans(ZipFile(BytesIO(raw)).read("content.xml"), sheet.name)


def _open_document_spans(content: bytes, sheet: str) -> Iterator[tuple[int, int, int]]:
    row, name = 0, None
    parts = iterparse(BytesIO(content), ("start", "end")) if b"rows-spanned" in content else ()
    for event, element in parts:
        if element.tag == f"{_TABLE}table":
            row, name = 0, element.get(f"{_TABLE}name")
        elif element.tag == f"{_TABLE}table-row" and event == "end":
            at = 0
            for cell in element if name == sheet else ():
                if height := int(cell.get(f"{_TABLE}number-rows-spanned", 0)):
                    yield row, row + height - 1, at
                at += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            row += int(element.get(f"{_TABLE}number-rows-repeated", 1))
            element.clear()


def _check_size(archive: ZipFile) -> None:
    """A sheet is unpacked into a full rectangle, so one far cell could use up the memory."""
    for entry in archive.infolist():
        with archive.open(entry) as part:
            if found := _EXTENT.search(piece := part.read(PIECE)):
                first, top, rows, columns = _column_number(found[1]), int(found[2]), 0, 0
                is_large = int(found[4]) * _column_number(found[3]) > 10**6
                while is_large and piece:  # its stated extent counts formatted, empty cells too
                    if cells := _FILLED_CELL.findall(piece):
                        rows = int(cells[-1][1]) - top - _ROOM_ABOVE
                        columns = max(columns, *map(_column_number, dict(cells)))
                        check_shape(rows, columns - first + 1)
                    piece = (more := part.read(PIECE)) and piece[-200:] + more


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**power for power, letter in enumerate(letters[::-1]))


def _named(wanted: str, names: tuple[str, ...]) -> str:
    known = {str(place): name for place, name in enumerate(names, 1)}
    known |= {name.strip().casefold(): name for name in names}
    if name := known.get(wanted.strip().casefold()):
        return name
    raise Problem(
        "There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=", ".join(names)
    )


def _likeliest(book: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    """The first sheet that looks like a table, not like a cover or notes; else the largest."""
    seen = []
    for name in names:
        try:
            seen.append(sheet := book.get_sheet_by_name(name, load_merged_cells=True))
        except MergedCellsNotSupported:  # in .ods
            seen.append(sheet := book.get_sheet_by_name(name, load_merged_cells=False))
        rows = sheet.to_python(nrows=_ROOM_ABOVE)
        if sum(isinstance(cell, int | float) for cells in rows for cell in cells) >= 6:
            return sheet
    return max(seen, key=lambda sheet: sheet.height * sheet.width)


def _spelled(cell: object) -> object:
    if isinstance(cell, float):
        text = repr(cell).removesuffix(".0")
        return text + "0" if text[-4:-3] == "." else text  # 1.234 could pass for a thousand
    if isinstance(cell, CellError):
        return cell.value
    return " ".join(cell.splitlines()) if isinstance(cell, str) else cell
