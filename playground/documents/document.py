"""Which file the workspace belongs to, and whether it holds all the work."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from engine.workspace.experiment import Experiment
from engine.workspace.saving import SUFFIX, Workspace, open_workspace, save_workspace
from playground.desk import Desk
from playground.documents.recovery import Recovery, abandoned_files, forget, origin_of
from playground.text import tr
from playground.widgets.dialogs import ask, path_to_open, path_to_save, reporting
from playground.widgets.waiting import wait_for

_MOST_RECENT = 8


def recent_files() -> list[str]:
    stored: Any = QSettings().value("recent", [], list)
    return [str(name) for name in stored or []]


class Document(QObject):
    """Saving, opening, the modified mark, and the prompt before work is discarded."""

    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._window, self._desk = window, desk
        self.path: Path | None = None
        self.recovery = Recovery(self, desk.snapshot)
        self._saved_states: dict[str, object] = {}
        self._recovered = False
        desk.changed.connect(self._changed)
        self.show_title()

    @property
    def is_modified(self) -> bool:
        """Any edit counts. Merely playing counts once there is a file, whose position it leaves."""
        sessions = self._desk.sessions
        moved = any(sessions[tab].state is not state for tab, state in self._saved_states.items())
        edited = any(not session.undo_stack.isClean() for session in sessions.values())
        return self._recovered or edited or moved

    def add_actions(self, menu: QMenu) -> None:
        keys = QKeySequence.StandardKey
        menu.addAction(tr("New workspace"), keys.New, self.new)
        menu.addAction(tr("Open workspace…"), keys.Open, self.open)
        self.recent = menu.addMenu(tr("Open recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        menu.addAction(tr("Save"), keys.Save, self.save)
        menu.addAction(tr("Save as…"), QKeySequence("Ctrl+Shift+S"), self.save_as)

    def may_discard(self) -> bool:
        if not self.is_modified:
            return True
        question = tr("This workspace has changes that are not saved.")
        answer = ask(self._window, question, tr("Save"), tr("Discard"), tr("Cancel"))
        return self.save() if answer == 0 else answer == 1

    def new(self) -> None:
        if self.may_discard():
            tab = self._desk.current
            self._desk.replace(Workspace({tab: Experiment(tab)}, tab))
            self.belongs_to(None)

    def open(self) -> None:
        with reporting(self._window):
            self.open_path(path_to_open(self._window, tr("Open workspace"), f"*{SUFFIX}"))

    def open_path(self, path: Path) -> None:
        """The file is read first, so that a bad one leaves the open work as it was."""
        with reporting(self._window):
            workspace = self._read(path)
            saving_over_it = self.is_modified and self.path == path.resolve()
            if self.may_discard():
                self._desk.replace(self._read(path) if saving_over_it else workspace)
                self.belongs_to(path)

    def save(self) -> bool:
        return self.save_as(self.path)

    def save_as(self, path: Path | None = None) -> bool:
        self._desk.pause()
        with reporting(self._window):
            name = self.path.name if self.path else f"workspace{SUFFIX}"
            path = path or path_to_save(self._window, tr("Save workspace"), name)
            wait_for(
                self._window, tr("Saving…"), partial(save_workspace, self._desk.snapshot(), path)
            )
            self.belongs_to(path)
            return True
        return False

    def belongs_to(self, path: Path | None) -> None:
        """The workspace now is what this file holds."""
        self.path, self._recovered = path and path.resolve(), False
        sessions = self._desk.sessions
        self._saved_states = {tab: each.state for tab, each in sessions.items()} if path else {}
        for session in sessions.values():
            session.undo_stack.setClean()
        if self.path:
            names = dict.fromkeys([str(self.path), *recent_files()])
            QSettings().setValue("recent", list(names)[:_MOST_RECENT])
        self.recovery.clear()
        self.recovery.origin = self.path
        self.show_title()

    def offer_recovery(self) -> None:
        for path in abandoned_files():
            origin, kept = origin_of(path), datetime.fromtimestamp(path.stat().st_mtime)
            question = tr(
                "ML Playground did not close properly. The unsaved work on “{name}” was kept at "
                "{time}.",
                name=origin.name if origin else tr("Untitled"),
                time=f"{kept:%Y-%m-%d %H:%M}",
            )
            answer = ask(self._window, question, tr("Recover"), tr("Discard"), tr("Later"))
            if answer == 1:
                forget(path)
                continue
            if answer == 0:
                with reporting(self._window):
                    self._desk.replace(self._read(path))
                    self.belongs_to(origin)
                    self.recovery.take_over(path)
                    self._recovered = True
                    self.show_title()
            return

    def show_title(self) -> None:
        name = self.path.name.replace("[*]", "[*][*]") if self.path else tr("Untitled")
        self._window.setWindowTitle(f"{name}[*] – ML Playground")
        self._window.setWindowModified(self.is_modified)

    def _read(self, path: Path) -> Workspace:
        return wait_for(self._window, tr("Opening…"), partial(open_workspace, path))

    def _changed(self) -> None:
        modified = self.is_modified
        if modified != self._window.isWindowModified():
            self._window.setWindowModified(modified)
        if modified and self._desk.has_news():
            self.recovery.schedule()

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in recent_files():
            self.recent.addAction(name.replace("&", "&&"), partial(self.open_path, Path(name)))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No recent files")).setEnabled(False)
