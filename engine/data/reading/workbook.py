"""A sheet of a workbook, rewritten row for line as comma-separated text."""

import csv
import re
import zipfile
from collections.abc import Callable, Iterable
from io import BytesIO, StringIO

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from engine.data.reading.limits import check_bytes, check_shape
from engine.words import Problem

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_EXTENT = re.compile(rb'<dimension ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"')
_ROOM_ABOVE = 100  # rows for a title and a header, which do not count against the limits


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _OLD_EXCEL))


def from_workbook(
    raw: bytes, wanted: str | None, progress: Callable[[float], None]
) -> tuple[bytes, str, tuple[str, ...]]:
    """The text, its sheet's name, and the names of all sheets."""
    try:
        if raw.startswith(_ZIP):
            _check_size(zipfile.ZipFile(BytesIO(raw)))
        book = CalamineWorkbook.from_filelike(BytesIO(raw))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        names = tuple(each.name for each in sheets)
        shown = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        sheet = _likeliest(book, [_named(wanted, names)] if wanted else shown)
    except (Problem, KeyboardInterrupt):
        raise
    except BaseException:  # the library's panics are no Exceptions
        raise Problem(
            "This is not a workbook that can be read. It may be damaged or have a password."
        ) from None
    check_shape(sheet.height - _ROOM_ABOVE, sheet.width)
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    rows: Iterable[Iterable[object]] = sheet.iter_rows(preserve_errors=True) if sheet.height else ()
    for at, cells in enumerate(rows):
        progress(at / (sheet.total_height + 1))
        writer.writerow(map(_spelled, cells))
    return text.getvalue().encode(), sheet.name, names


def _check_size(archive: zipfile.ZipFile) -> None:
    """A sheet is unpacked into a full rectangle, so one far cell could use up the memory."""
    check_bytes(sum(entry.file_size for entry in archive.infolist()), unpacked=True)
    for entry in archive.infolist():
        with archive.open(entry) as part:
            if found := _EXTENT.search(part.read(2048)):
                rows = int(found[4]) - int(found[2]) - _ROOM_ABOVE
                check_shape(rows, _column_number(found[3]) - _column_number(found[1]) + 1)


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
    return " ".join(cell.splitlines()).replace("\0", "") if isinstance(cell, str) else cell
