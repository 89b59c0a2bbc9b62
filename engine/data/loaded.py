"""A table that has been read, kept so that its columns can be chosen again."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.data.guessing import Choice
from engine.data.table import Reading, Table
from engine.data.target import Target


@dataclass(frozen=True, eq=False)
class Loaded:
    table: Table
    source: Path | bytes | None = None  # a file or pasted text; None if it cannot be read again
    reading: Reading = field(default_factory=Reading)  # what the user overruled
    choices: dict[Target, Choice] = field(default_factory=dict)  # the latest comes last
