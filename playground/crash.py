"""An unexpected error pauses the run, keeps the work, and shows a report that can be copied."""

import platform
import sys
import traceback
from importlib.metadata import version
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from playground.text import tr
from playground.widgets.dialogs import ask
from playground.window import Window


class CrashGuard(QObject):
    _caught = Signal(str)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._is_reporting = False
        self._last_report = ""
        # Queued, as the error may come from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if kind is KeyboardInterrupt:
            self._window.close()
            return
        versions = [
            f"{name} {version(name)}" for name in ("numpy", "PySide6-Essentials", "pyqtgraph")
        ]
        report = "".join(traceback.format_exception(error)) + ", ".join(
            [platform.platform(), f"Python {platform.python_version()}", *versions]
        )
        # A view that cannot be drawn fails again in each frame, and is reported once.
        if not self._is_reporting and report != self._last_report:
            self._is_reporting, self._last_report = True, report
            self._caught.emit(report)

    def _show(self, report: str) -> None:
        self._window.desk.pause()
        self._window.document.recovery.write()
        text = tr(
            "Something unexpected went wrong, so the run is paused. Your work is kept: you can "
            "save it, or undo the last change."
        )
        if ask(self._window, text, tr("Copy the report"), tr("Close"), details=report) == 0:
            QApplication.clipboard().setText(report)
        self._is_reporting = False
