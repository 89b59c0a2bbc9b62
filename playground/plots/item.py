"""The base of the plot items, which all paint in widget pixels."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from engine.maths.basics import Floats

_FAR = 1e6  # pixels; Qt's rasterizer misbehaves with coordinates much beyond


def to_pixels(transform: QTransform, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    return (
        np.clip(x * transform.m11() + transform.dx(), -_FAR, _FAR),
        np.clip(y * transform.m22() + transform.dy(), -_FAR, _FAR),
    )


def pixel_ratio(painter: QPainter) -> float:
    """Device pixels to a widget pixel. The device only knows the screen's, not an export's."""
    return painter.deviceTransform().m11()


class Item(pg.GraphicsObject):
    """Covers the view. `draw` gets the map from data to pixels, and the view in pixels."""

    exporting = False  # set while a picture is exported: draw shapes, not cached pixels

    def draw(self, painter: QPainter, transform: QTransform, area: QRectF) -> None:
        raise NotImplementedError

    def boundingRect(self) -> QRectF:
        view = self.getViewBox()
        return view.boundingRect() if isinstance(view, pg.ViewBox) else QRectF()

    def paint(self, painter: QPainter, *_: object) -> None:
        # The item is a child of the view box itself, so its own coordinates are pixels already.
        view = self.getViewBox()
        area, ((left, right), (bottom, top)) = view.rect(), view.viewRange()
        if area.isEmpty() or left == right or bottom == top:
            return
        across, up = area.width() / (right - left), area.height() / (bottom - top)
        self.draw(painter, QTransform(across, 0, 0, up, -left * across, -top * up), area)
