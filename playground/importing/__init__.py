"""Tables coming into the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from playground.session import Session
from playground.widgets.gallery import Gallery


class Importer(QObject):
    def __init__(self, window: QWidget, session: Callable[[], Session]) -> None:
        super().__init__(window)

    def add_actions(self, menu: QMenu) -> None:
        """Adds its entries to the File menu."""

    def serve(self, gallery: Gallery) -> None:
        """Answers a tab's "Your data…" button."""
