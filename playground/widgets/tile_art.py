"""Pictures for gallery tiles whose data has no points to draw."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QToolButton


@contextmanager
def painting_on(tile: QToolButton) -> Iterator[QPainter]:
    """A painter on the tile's empty frame, about 90 × 62, with the origin at its centre."""
    frame = tile.icon()
    pixmap = frame.pixmap(frame.availableSizes()[0], 1.0)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(pixmap.rect().center())
        yield painter
    tile.setIcon(QIcon(pixmap))
