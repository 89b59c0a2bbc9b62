"""Saving what a panel shows as CSV."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QToolButton, QWidget

from engine.workspace.spreadsheet import Columns, write_table
from playground.text import tr
from playground.widgets.basics import button
from playground.widgets.dialogs import path_to_save, reporting
from playground.widgets.waiting import wait_for


def save_csv(panel: QWidget, name: str, columns: Callable[[], Columns]) -> None:
    """`columns` is called on another thread."""
    with reporting(window := panel.window()):
        path = path_to_save(window, tr("Export"), f"{name}.csv")
        wait_for(window, tr("Saving…"), lambda _: write_table(columns(), path))


def csv_button(panel: QWidget, name: str, columns: Callable[[], Columns]) -> QToolButton:
    saving = partial(save_csv, panel, name, columns)
    return button("", lambda: saving(), "table-arrow-right", tr("Export these figures as CSV…"))
