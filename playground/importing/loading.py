"""Reading a table on a thread, behind a progress dialog."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.data.choosing import usable_rows
from engine.data.guessing import guess
from engine.data.loaded import Loaded
from engine.data.table import Reading
from engine.data.target import Target
from engine.words import Problem
from playground.text import tr
from playground.widgets.waiting import wait_for


def source_name(source: Path | bytes) -> str:
    return source.name if isinstance(source, Path) else tr("Pasted table")


def load(parent: QWidget, source: Path | bytes, reading: Reading, need: Target) -> Loaded:
    """Raises Problem or Cancelled."""
    name = source_name(source)

    def work(progress: Callable[[float], None]) -> Loaded:
        from engine.data.reading import parse_table, read_table  # pandas is slow to load

        if isinstance(source, Path):
            table = read_table(source, reading, progress)
        else:
            table = parse_table(source, name, reading, progress)
        with suppress(Problem):  # the columns keep what this finds out, so the dialog opens at once
            usable_rows(table, guess(table, need), need)
        return Loaded(table, source, reading)

    return wait_for(parent, tr("Reading the table…"), work)
