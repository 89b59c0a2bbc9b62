"""Any widget as a sharp PNG or as SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from engine.workspace.atomic import replacing
from playground.plots.item import Item
from playground.theme import look

MOST_SCALE = 4


@contextmanager
def _drawing_shapes() -> Iterator[None]:
    Item.exporting = True
    try:
        yield
    finally:
        Item.exporting = False


def _render(widget: QWidget, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        painter.fillRect(widget.rect(), QColor(look().card))
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)


def picture(widget: QWidget, scale: int = 1) -> QImage:
    """Drawn anew at this scale, not enlarged."""
    image = QImage(widget.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    _render(widget, image)
    image.setDevicePixelRatio(1)
    return image


def export_png(image: QImage, path: Path) -> None:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    with replacing(path) as file:
        file.write(buffer.data().data())


def export_svg(widget: QWidget, path: Path) -> None:
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny cannot clip
    generator.setOutputDevice(buffer)
    generator.setResolution(widget.logicalDpiX())  # or the axes come out mis-scaled
    generator.setSize(widget.size())
    generator.setViewBox(widget.rect())
    generator.setTitle("ML Playground")
    generator.setDescription("")
    with _drawing_shapes():
        _render(widget, generator)
    drawing = bytes(buffer.data().data())
    with replacing(path) as file:
        file.write(drawing.replace(b'font-family="Inter"', b'font-family="Inter, sans-serif"'))
