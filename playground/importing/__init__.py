"""Tables coming into the window: opened, dropped, pasted, or taken from another tab."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from engine.data import pictures
from engine.data.dataset import Dataset
from engine.data.loaded import Loaded
from engine.data.table import Reading, table_of
from engine.data.target import Target
from engine.words import Problem
from engine.workspace.experiment import FEW_ROWS
from playground.importing.dialog import ImportDialog
from playground.session import Session
from playground.text import tr
from playground.widgets.dialogs import path_to_open, reporting
from playground.widgets.gallery import Gallery
from playground.widgets.waiting import wait_for

_PATTERNS = "*.csv *.tsv *.txt *.data *.dat *.tab *.arff *.xlsx *.xlsm *.xlsb *.xls *.ods"
_PACKED = " *.gz *.bz2 *.xz *.zip"
_TABLE_TAB, _PICTURE_TAB = "classifier", "kmeans"
_TABLES_KEPT = 5


class Importer(QObject):
    """`handlers` open the files that are not data, by their suffix in lower case."""

    tab_needed = Signal(str)  # the tab that shows cannot use what has come in, and this one can

    def __init__(self, window: QWidget, session: Callable[[], Session]) -> None:
        super().__init__(window)
        self.handlers: dict[str, Callable[[Path], None]] = {}
        self.dialog: ImportDialog | None = None
        self._window, self._session = window, session
        self._kept: list[Loaded] = []
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def add_actions(self, menu: QMenu) -> None:
        """Adds its entries to the File menu."""
        menu.addAction(tr("Open data…"), QKeySequence("Ctrl+Shift+O"), self.browse)
        menu.addAction(tr("Paste a table"), QKeySequence.StandardKey.Paste, self.paste)

    def serve(self, gallery: Gallery) -> None:
        """Answers a tab's "Your data…" button."""
        gallery.own_menu.aboutToShow.connect(partial(self._fill, gallery.own_menu))

    def keep(self, loaded: Loaded | None) -> None:
        """Offers a table in every tab from now on."""
        if loaded:
            others = [each for each in self._kept if each.table.name != loaded.table.name]
            self._kept = [loaded, *others][:_TABLES_KEPT]

    def browse(self) -> None:
        with reporting(self._window):
            patterns = _PATTERNS + _PACKED
            if self._session().experiment.tab == _PICTURE_TAB:
                patterns += "".join(f" *{suffix}" for suffix in pictures.SUFFIXES)
            kinds = tr("Data") + f" ({patterns});;" + tr("All files") + " (*)"
            self.open_path(path_to_open(self._window, tr("Open data"), kinds))

    def open_path(self, path: Path) -> None:
        suffix = path.suffix.lower()
        with reporting(self._window):
            if suffix in self.handlers:
                self.handlers[suffix](path)
            elif suffix in pictures.SUFFIXES:
                self._open_picture(path)
            else:
                self._read(path, Reading())

    def files_dropped(self, paths: Sequence[Path]) -> None:
        with reporting(self._window):
            if len(paths) > 1:
                raise Problem("Open one file at a time.")
            self.open_path(paths[0])

    def paste(self) -> None:
        self._take(*_content(QApplication.clipboard().mimeData()))

    def choose_columns(self, loaded: Loaded) -> None:
        dialog = self._new_dialog()
        dialog.show_loaded(loaded)
        self._show(dialog)

    def eventFilter(self, watched: QObject, event: Any) -> bool:
        if event.type() not in (QEvent.Type.DragEnter, QEvent.Type.Drop):
            return False
        paths, text = _content(event.mimeData())
        if not paths and "\n" not in text.strip():
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete it from its source
        event.accept()
        if event.type() == QEvent.Type.Drop:  # the other program waits until this returns
            QTimer.singleShot(0, self, partial(self._take, paths, text))
        return True

    def _take(self, paths: list[Path], text: str) -> None:
        with reporting(self._window):
            if paths:
                self.files_dropped(paths)
            elif text.strip():
                self._read(text.encode(errors="replace"), Reading(encoding="utf-8"))
            else:
                raise Problem("There is no table to paste. Copy some cells in a spreadsheet first.")

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        for loaded in self._tables():
            text = tr("Choose columns of {name}…", name=loaded.table.name.replace("&", "&&"))
            menu.addAction(text, partial(self.choose_columns, loaded))
        menu.addSeparator()
        menu.addAction(tr("Open a file…"), self.browse)
        menu.addAction(tr("Paste a table"), self.paste)

    def _tables(self) -> list[Loaded]:
        """Those that were read, and the data that came into any tab with a saved workspace."""
        known = {loaded.table.name for loaded in self._kept}
        in_tabs = (session.state.data for session in self._window.findChildren(Session))
        saved = {data.name: data for data in in_tabs if data.name and len(data) and not data.preset}
        return self._kept + [Loaded(table_of(saved[name])) for name in saved if name not in known]

    def _open_picture(self, path: Path) -> None:
        data = wait_for(
            self._window, tr("Reading the picture…"), lambda _: pictures.read_picture(path)
        )
        self.tab_needed.emit(_PICTURE_TAB)
        self._session().load(data)

    def _read(self, source: Path | bytes, reading: Reading) -> None:
        dialog = self._new_dialog()
        try:
            dialog.read(source, reading)
        except Exception:
            dialog.deleteLater()
            raise
        self._show(dialog)

    def _new_dialog(self) -> ImportDialog:
        if self._session().experiment.stepper.target is Target.NO_TABLE:
            self.tab_needed.emit(_TABLE_TAB)
        self._session().player.pause()
        return ImportDialog(self._window, self._session().experiment.stepper.target)

    def _show(self, dialog: ImportDialog) -> None:
        self.dialog = dialog
        dialog.chosen.connect(self._chosen)
        dialog.finished.connect(self._closed)
        dialog.open()

    def _closed(self) -> None:
        self.dialog = None

    def _chosen(self, loaded: Loaded, data: Dataset) -> None:
        self.keep(loaded)
        session = self._session()
        rows = max(len(data), len(data.incomplete or ()))
        is_typed = isinstance(loaded.source, bytes) and rows < FEW_ROWS  # a pasted homework
        session.open_table(data, **(session.experiment.for_hand_calculation() if is_typed else {}))


def _content(mime: QMimeData | None) -> tuple[list[Path], str]:
    """The files and the text in a drop or on the clipboard."""
    if mime is None:
        return [], ""
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()], mime.text()
