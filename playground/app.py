"""Starting Qt."""

import os
from typing import Any

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from engine.workspace.experiment import Experiment
from playground.theme import LOOKS, apply_look
from playground.window import NAME, Window

WINDOW_SIZE = 1440, 900


def application(offscreen: bool = False) -> QApplication:
    if offscreen:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app: Any = QApplication.instance() or QApplication([NAME])
    app.setOrganizationName("ml-playground")
    app.setApplicationName("ml-playground")
    app.setStyle("Fusion")
    system = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    saved = str(QSettings().value("theme"))
    apply_look(app, saved if saved in LOOKS else system)
    return app


def open_window(experiment: Experiment | None, play: bool = False) -> Window:
    window = Window(experiment)
    window.resize(*WINDOW_SIZE)
    window.resize(window.size().boundedTo(window.screen().availableSize()))
    window.show()
    if play:
        window.session.player.play()
    return window
