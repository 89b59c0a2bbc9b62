"""A file of new rows that a tab has open. Its bytes are kept, so that a workspace can hold it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.data.table import Reading, Table
from engine.progress import tell

_WITH_HEADER = Reading(header=True)


@dataclass(frozen=True, eq=False)
class RowsFile:
    content: bytes
    table: Table

    @classmethod
    def read(cls, path: Path) -> Self:
        from engine.data.reading import read_table  # pandas is slow to load

        table = read_table(path, _WITH_HEADER, tell)  # first, since it words each failure
        return cls(path.read_bytes(), table)

    @classmethod
    def parsed(cls, content: bytes, name: str) -> Self:
        from engine.data.reading import parse_table

        return cls(content, parse_table(content, name, _WITH_HEADER))
