"""Unsaved work is copied to a private file, which outlives only a crash."""

import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QSettings, QStandardPaths, QTimer

from engine.workspace.saving import SUFFIX, Workspace, save_workspace
from playground.widgets.waiting import Cancelled, in_background

_LEAST_WAIT_MS = 3000
_WAIT_PER_SAVE_TIME = 20  # large data is copied less often


def _folder() -> Path:
    place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    return Path(place) / "recovery"


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process has gone
    return lock


def abandoned_files() -> Iterator[Path]:
    """Those of windows that are no longer running, the newest first."""
    for path in sorted(_folder().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime):
        lock = _lock_for(path)
        if lock.tryLock(0):
            yield path
            lock.unlock()


def origin_of(path: Path) -> Path | None:
    """The file that a recovered workspace belonged to, if it had one."""
    name = QSettings().value(f"recovery/{path.stem}")
    return Path(str(name)) if name else None


def forget(path: Path) -> None:
    path.unlink(missing_ok=True)
    QSettings().remove(f"recovery/{path.stem}")


class Recovery(QObject):
    def __init__(self, parent: QObject, snapshot: Callable[[], Workspace]) -> None:
        super().__init__(parent)
        self.path = _folder() / f"{uuid.uuid4().hex}{SUFFIX}"
        self.origin: Path | None = None
        self._snapshot = snapshot
        self._lock = _lock_for(self.path)
        self._writing: Future[None] | None = None
        self._wanted = False
        self._seconds = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.write)

    def schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start(
                max(_LEAST_WAIT_MS, round(1000 * self._seconds * _WAIT_PER_SAVE_TIME))
            )

    def write(self) -> None:
        if self._writing and not self._writing.done():
            self.schedule()
            return
        self._wanted = True
        self._note_origin()
        workspace = self._snapshot()
        self._writing = in_background(lambda: self._save(workspace))

    def take_over(self, path: Path) -> None:
        """Makes a recovered file this window's own, so that a second crash loses nothing."""
        self._lock.tryLock(0)
        path.replace(self.path)
        forget(path)
        self._note_origin()

    def clear(self) -> None:
        self._timer.stop()
        self._wanted = False
        if self._writing:
            wait([self._writing])
        forget(self.path)
        self._lock.unlock()

    def _note_origin(self) -> None:
        QSettings().setValue(f"recovery/{self.path.stem}", str(self.origin or ""))

    def _save(self, workspace: Workspace) -> None:
        began = time.perf_counter()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._lock.isLocked() or self._lock.tryLock(0):
            save_workspace(workspace, self.path, self._stop_if_unwanted)
        self._seconds = time.perf_counter() - began

    def _stop_if_unwanted(self, share: float) -> None:
        if not self._wanted:
            raise Cancelled
