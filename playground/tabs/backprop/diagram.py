"""Draws a Picture, and lets its numbers be clicked and dragged."""

from functools import reduce
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QTransform,
)

from engine.steppers.backprop.calculation import Move
from playground.plots.item import Item, pixel_ratio
from playground.tabs.backprop.picture import UNKNOWN, Box, Cell, Handle, Picture, Port, fitting
from playground.theme import SMALL, font, look, pen, px, signed_colour, tint
from playground.widgets.canvas import CENTRE, LEFT, RIGHT, Canvas, write

_LINE, _PAD = 16, 3
_BOX, _WIDE_BOX = 76, 112
_WEIGHT, _GRADIENT = 62, 60
_GAP, _PLAIN_GAP, _LABELLED_GAP = 52, 18, 58
_DRAG_START = 4
_SCALES = 1.5, 1.25  # at which a small picture is drawn, if it then still has room to spare
_SPARE = 1.05


def gradient_colour() -> str:
    return look().good


def _is_backward(box: Box) -> bool:
    return box.move in (Move.BACKWARD, Move.LOSS_SLOPE)


def _move_colour(box: Box) -> str:
    return gradient_colour() if _is_backward(box) else look().accent


class Diagram(Canvas[Picture]):
    """It asks for the room that every number needs, so put it in a scroll area.

    `dragged` carries the handle and how far it has been pulled up, in pixels.
    """

    clicked = Signal(object)
    drag_began = Signal(object)
    dragged = Signal(object, float)
    drag_ended = Signal()

    def __init__(self) -> None:
        super().__init__(Picture(()))
        self.places: list[QRectF] = []  # before `scaling`
        self.scaling = QTransform()
        self._reaches: list[QRectF] = []
        self._pixels: dict[int, tuple[Box, float, QPixmap]] = {}
        self._shape: object = None
        self._held: tuple[Handle, QPointF] | None = None
        self._dragging = False
        self.setMouseTracking(True)

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self.content.boxes

    @property
    def _front(self) -> int:
        """The room before a neuron, for its weights and their gradients."""
        return px(_WEIGHT + (_GRADIENT if self.content.has_gradients else _PAD))

    def show_picture(self, picture: Picture) -> None:
        self.show_content(picture)
        shape = [(*box[:2], len(box.cells), len(box.ports), box.wide) for box in picture.boxes]
        if shape != self._shape:
            self._shape = shape
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def handles(self) -> dict[Handle, QRectF]:
        found = {}
        for box, place in zip(self.boxes, self.places, strict=True):
            for index, port in enumerate(box.ports):
                found[port.handle] = self._port_place(box, place, index)
            for index, cell in enumerate(box.cells):
                if cell.handle:
                    found[cell.handle] = self._value_place(self._cell_place(box, place, index))
        return {handle: self.scaling.mapRect(place) for handle, place in found.items()}

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self._handle_at(event.position())
        self._held = (handle, event.globalPosition()) if handle else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            over = self._handle_at(event.position())
            shapes = Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if over else shapes.ArrowCursor)
            return
        handle, start = self._held
        pulled = start.y() - event.globalPosition().y()
        if not self._dragging and abs(pulled) >= _DRAG_START:
            self._dragging = True
            self.drag_began.emit(handle)
        if self._dragging:
            self.dragged.emit(handle, pulled)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, dragging = self._held, self._dragging
        self._held, self._dragging = None, False
        if dragging:
            self.drag_ended.emit()
        elif held:
            self.clicked.emit(held[0])

    def _handle_at(self, point: QPointF) -> Handle | None:
        return next((key for key, place in self.handles().items() if place.contains(point)), None)

    def _arrange(self) -> None:
        if not self.boxes:
            return
        count = 1 + max(box.column for box in self.boxes)
        columns = [[box for box in self.boxes if box.column == index] for index in range(count)]
        top = px(_LINE + 2) * bool(self.content.headings)
        widths = [px(_WIDE_BOX if boxes[0].wide else _BOX) for boxes in columns]
        fronts = [self._front * bool(boxes[0].ports) for boxes in columns]
        plain = _PLAIN_GAP if self.content.headings else _LABELLED_GAP
        gaps = [0] + [px(_GAP if front else plain) for front in fronts[1:]]
        width = sum(widths + fronts + gaps) + 4
        height = top + round(max(map(_column_height, columns)))
        self.setMinimumSize(width, height)
        fitting_scale = min(self.width() / width, self.height() / height) / _SPARE
        scale = next((each for each in _SCALES if each <= fitting_scale), 1)
        self.scaling = QTransform.fromScale(scale, scale)
        # Spare room goes to the wires, up to a point; the rest is margin.
        spare = max(0, self.width() / scale - width)
        stretch = min(spare / sum(gaps), 3.5)
        right, lefts = 2 + (spare - stretch * sum(gaps)) / 2, []
        for gap, front, each in zip(gaps, fronts, widths, strict=True):
            lefts.append(round(right + gap * (1 + stretch) + front))
            right = lefts[-1] + each
        room = max(self.height() / scale, height) - top
        self.places = [
            QRectF(
                lefts[box.column],
                round(top + box.level * room - _box_height(box) / 2),
                widths[box.column],
                _box_height(box),
            )
            for box in self.boxes
        ]
        self._reaches, self._pixels = list(map(self._reach, self.boxes, self.places)), {}

    def _reach(self, box: Box, place: QRectF) -> QRectF:
        """What a box covers, with its weights."""
        ports = (self._port_place(box, place, index) for index in range(len(box.ports)))
        return reduce(QRectF.united, ports, place).adjusted(-2, -2, 2, 2)

    def _port_place(self, box: Box, place: QRectF, index: int) -> QRectF:
        """Where the weight stands. Its gradient follows on the right."""
        top = round(place.center().y() - len(box.ports) * px(_LINE) / 2) + index * px(_LINE)
        return QRectF(place.left() - self._front, top, px(_WEIGHT), px(_LINE) - 1)

    def _rule_place(self, box: Box, place: QRectF, index: int) -> QRectF:
        """The weight's place, widened to the left while the chain rule stands there."""
        slot = self._port_place(box, place, index)
        if box.ports[index].rule:
            width_of = QFontMetrics(font(SMALL)).horizontalAdvance
            widest = max(width_of(port.rule) for port in box.ports) + 6
            slot.setLeft(slot.right() - max(widest, slot.width()))
        return slot

    @staticmethod
    def _cell_place(box: Box, place: QRectF, index: int) -> QRectF:
        top = place.top() + _PAD + (index + bool(box.title)) * px(_LINE)
        return QRectF(place.left() + 5, top, place.width() - 10, px(_LINE))

    @staticmethod
    def _value_place(line: QRectF) -> QRectF:
        return line.adjusted(px(17), 0, 2, -1)

    def draw(self, painter: QPainter) -> None:
        pairs = list(zip(self.boxes, self.places, strict=True))
        visible = self.scaling.inverted()[0].mapRect(QRectF(self.visibleRegion().boundingRect()))
        painter.setTransform(self.scaling, combine=True)
        for box, place in pairs:
            self._draw_wires(painter, box, place)
        for index, (box, place) in enumerate(pairs):
            if Item.exporting:
                self._draw_box(painter, box, place)
            elif visible.isEmpty() or visible.intersects(self._reaches[index]):
                pixels = self._box_pixels(index, pixel_ratio(painter))
                painter.drawPixmap(self._reaches[index].topLeft(), pixels)
        for box, place in pairs:
            self._draw_rules(painter, box, place)
        self._draw_headings(painter)

    def _box_pixels(self, index: int, ratio: float) -> QPixmap:
        """A step changes a box or two, and writing all numbers again would take most of a frame."""
        box, reach = self.boxes[index], self._reaches[index]
        if index not in self._pixels or self._pixels[index][:2] != (box, ratio):
            pixels = QPixmap((reach.size() * ratio).toSize())
            pixels.setDevicePixelRatio(ratio)
            pixels.fill(Qt.GlobalColor.transparent)
            with QPainter(pixels) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-reach.topLeft())
                self._draw_box(painter, box, self.places[index])
            self._pixels[index] = box, ratio, pixels
        return self._pixels[index][2]

    def _draw_headings(self, painter: QPainter) -> None:
        columns = {box.column: (box, at) for box, at in zip(self.boxes, self.places, strict=True)}
        for index, heading in enumerate(self.content.headings):
            box, place = columns[index]
            slot = QRectF(place.left(), 0, place.width(), px(_LINE))
            write(painter, slot, heading, CENTRE, look().muted, SMALL, True)
            if box.ports:
                slot = QRectF(place.left() - self._front, 0, px(_WEIGHT), px(_LINE))
                write(painter, slot, "w", CENTRE, look().muted, SMALL)
                if self.content.has_gradients:
                    slot = QRectF(slot.right(), 0, px(_GRADIENT), px(_LINE))
                    write(painter, slot, "∂L/∂w", CENTRE, gradient_colour(), SMALL)

    def _start_of(self, source: int) -> QPointF:
        return QPointF(self.places[source].right(), self.places[source].center().y())

    def _draw_wires(self, painter: QPainter, box: Box, place: QRectF) -> None:
        for wire in box.wires:
            painter.setPen(pen(_move_colour(box), 2) if box.move else pen(tint(look().muted, 0.6)))
            if self.boxes[wire.source].column == box.column:
                painter.drawLine(self.places[wire.source].center(), place.center())
            else:
                end = QPointF(place.left(), place.center().y())
                painter.drawLine(self._start_of(wire.source), end)
        for index, port in enumerate(box.ports):
            if port.source is None:
                continue
            source = self.boxes[port.source]
            if box.move in (Move.FORWARD, Move.BACKWARD):
                painter.setPen(pen(_move_colour(box), 2))
            elif source.move is Move.BACKWARD:  # its δ has just come back along this wire
                painter.setPen(pen(gradient_colour(), 2, dashed=True))
            else:
                strength = 0.35 + 0.6 * min(abs(port.weight), 1)
                painter.setPen(pen(tint(signed_colour(port.weight), strength)))
            slot = self._rule_place(box, place, index)
            painter.drawLine(self._start_of(port.source), QPointF(slot.left(), slot.center().y()))

    def _draw_box(self, painter: QPainter, box: Box, place: QRectF) -> None:
        colours = look()
        painter.setPen(pen(_move_colour(box), 2) if box.move else pen(colours.border))
        for fill in (colours.card, tint(_move_colour(box), 0.1)) if box.move else (colours.field,):
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        if box.title:
            slot = self._cell_place(box, place, -1).adjusted(-3, 0, 3, 0)
            write(painter, slot, box.title, CENTRE, None, SMALL, True)
        for index, cell in enumerate(box.cells):
            self._draw_cell(painter, cell, self._cell_place(box, place, index))
        for index, port in enumerate(box.ports):
            self._draw_port(painter, port, self._port_place(box, place, index))

    def _draw_cell(self, painter: QPainter, cell: Cell, line: QRectF) -> None:
        colours = look()
        if cell.handle:
            painter.setPen(pen(tint(colours.accent, 0.45)))
            painter.setBrush(QColor(colours.card))
            painter.drawRoundedRect(self._value_place(line).translated(0.5, 0.5), 3, 3)
        colour = gradient_colour() if cell.is_gradient else colours.text
        write(painter, line, cell.text, RIGHT, _unless_unknown(cell.text, colour), SMALL)
        line = line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(cell.text), 0)
        write(painter, line, cell.name, LEFT, colour if cell.is_gradient else colours.muted, SMALL)

    def _draw_port(self, painter: QPainter, port: Port, slot: QRectF) -> None:
        strength = 0.1 + 0.22 * min(abs(port.weight), 1)
        painter.fillRect(slot, tint(signed_colour(port.weight), strength))
        inner = slot.adjusted(3, 0, -3, 0)
        write(painter, inner, fitting(port.weight), RIGHT, None, SMALL)
        if port.source is None:
            write(painter, inner, "b", LEFT, look().muted, SMALL)
        if self.content.has_gradients:
            slot = QRectF(slot.right(), slot.top(), px(_GRADIENT), slot.height())
            colour = _unless_unknown(port.gradient, gradient_colour())
            write(painter, slot, port.gradient, CENTRE, colour, SMALL, bool(port.rule))

    def _draw_rules(self, painter: QPainter, box: Box, place: QRectF) -> None:
        """The chain rule on each edge. These labels lie over everything else."""
        for index, port in enumerate(box.ports):
            if port.rule:
                _draw_tag(painter, self._rule_place(box, place, index), (port.rule,), True)
        for wire in box.wires:
            if wire.factors:
                width_of = QFontMetrics(font(SMALL)).horizontalAdvance
                slot = QRectF(0, 0, max(map(width_of, wire.factors)) + 6, px(28))
                end = QPointF(place.left(), place.center().y())
                slot.moveCenter((self._start_of(wire.source) + end) / 2)
                _draw_tag(painter, slot, wire.factors, _is_backward(box))


def _draw_tag(painter: QPainter, slot: QRectF, lines: tuple[str, ...], current: bool) -> None:
    painter.setPen(pen(gradient_colour() if current else look().border))
    painter.setBrush(QColor(look().card))
    painter.drawRoundedRect(slot, 3, 3)
    line = QRectF(slot.x(), slot.y() + 1, slot.width(), (slot.height() - 2) / len(lines))
    for text in lines:
        write(painter, line, text, CENTRE, gradient_colour(), SMALL)
        line.translate(0, line.height())


def _unless_unknown(text: str, colour: str) -> QColor:
    return tint(look().muted, 0.6) if text == UNKNOWN else QColor(colour)


def _box_height(box: Box) -> int:
    return (len(box.cells) + bool(box.title)) * px(_LINE) + 2 * _PAD


def _column_height(boxes: list[Box]) -> float:
    """The least height at which a column's boxes neither touch nor leave the picture."""
    size = max(max(_box_height(box), len(box.ports) * px(_LINE)) for box in boxes) + px(6)
    levels = sorted(box.level for box in boxes)
    return size / min(2 * levels[0], 2 - 2 * levels[-1], *(b - a for a, b in pairwise(levels)))
