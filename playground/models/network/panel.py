"""The diagram with its buttons, its key, and the editing of weights."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QToolButton

from engine.models.network.settings import NetworkSettings
from engine.steppers.descent.dropping import drops
from engine.steppers.descent.editing import BIAS, with_weight
from engine.steppers.descent.loop import batch_gradient
from engine.steppers.descent.units import Health, Unit, health, unit_title
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.parts import MOST_LAYERS, MOST_UNITS
from engine.words import phrase
from playground.models.network.diagram import HEADER, Diagram, draw_ailment, draw_dropped
from playground.models.network.edges import MOST_EDGES
from playground.models.network.layout import Weight
from playground.pace import BESIDE
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.descent.selection import FOLLOWED_UNIT, UNIT
from playground.tabs.descent.weight_box import WeightBox
from playground.tabs.trainer.throttled import Throttled
from playground.text import number, tr
from playground.theme import SMALL, font, look, pen, px
from playground.widgets.basics import button, column, label, row
from playground.widgets.canvas import Canvas, write

_BUTTON = 17


def _small_button(icon_name: str, tip: str, action: Callable[[], object]) -> QToolButton:
    made = button("", action, icon_name, tip)
    made.setProperty("role", "")
    made.setStyleSheet("QToolButton { padding: 0; }")
    made.setFixedSize(px(_BUTTON), px(_BUTTON))
    made.setIconSize(QSize(px(13), px(13)))
    return made


class _Key(Canvas):
    """Entries of (kind, text), from the right. Those that do not fit are left out."""

    def draw(self, painter: QPainter) -> None:
        right, middle, colours = float(self.width()), self.height() / 2, look()
        for kind, text in self.content:
            painter.setFont(font(SMALL))
            left = right - painter.fontMetrics().horizontalAdvance(text) - px(17)
            if left < 0:
                return
            centre, mark = QPointF(left + px(6), middle), QRectF(0, 0, px(10), px(10))
            mark.moveCenter(centre)
            if kind == "bias":
                painter.setPen(pen(colours.muted))
                painter.setBrush(QColor(colours.card))
                painter.drawEllipse(centre, px(3.5), px(3.5))
            elif kind == "dropped":
                draw_dropped(painter, mark.adjusted(1, 1, -1, -1))
            elif kind in ("dead", "saturated"):
                grow = px(4) if kind == "dead" else px(-1)
                draw_ailment(painter, mark.adjusted(-grow, -grow, grow, grow), kind == "dead")
            else:
                painter.setPen(pen(getattr(colours, kind), 3))
                painter.drawLine(centre - QPointF(px(6), 0), centre + QPointF(px(6), 0))
            place = QRectF(left + px(16), 0, right - left, self.height())
            write(painter, place, text, colour=colours.muted, size=SMALL)
            right = left - px(8)


class NetworkPanel(Panel[WeightedState, NetworkSettings]):
    """Pointing at a unit sets the mark "unit" to (layer, index), and a click "followed unit"."""

    title = phrase("Network")
    interval = BESIDE

    def __init__(self, session: Session[WeightedState, NetworkSettings]) -> None:
        super().__init__(session)
        self.diagram, self.key = Diagram(session.runnable), _Key()
        self.box = WeightBox(session, self.diagram)
        self.fewer_layers = _small_button("minus", tr("Remove the last layer"), self._remove_layer)
        self.more_layers = _small_button("plus", tr("Add a hidden layer"), self._add_layer)
        self.unit_buttons: list[tuple[QToolButton, QToolButton]] = []
        self._kept: Unit | None = None
        self._health = Throttled(session, health)
        self._gradient = Throttled(session, batch_gradient)
        footer = row(label(tr("Layers"), "note"), self.fewer_layers, self.more_layers, gap=3)
        self.setLayout(column((self.diagram, 1), row(footer, (self.key, 1)), gap=2))
        self.diagram.pointed.connect(self._pointed)
        self.diagram.activated.connect(self._edit)
        self.diagram.arranged.connect(self._arranged)

    def redraw(self, state: WeightedState) -> None:
        ailments, sizes = self._health(), state.network.sizes
        # A slice through two pixels says nothing, so pictures are followed one at a time.
        shown_row = (self.session.selection.row or 0) if state.data.image_shape else None
        self.diagram.show_state(state, ailments, shown_row, self.session.is_moving)
        self.diagram.show_note(self._note(state, ailments))
        dead, saturated = (sum(int(flags.sum()) for flags in layers) for layers in ailments)
        entries = [
            ("dead", tr("{count} dead", count=dead), dead),
            ("saturated", tr("{count} saturated", count=saturated), saturated),
            ("dropped", tr("left out of the next update"), drops(state)),
            ("positive", tr("above 0"), True),
            ("negative", tr("below 0"), True),
            ("bias", tr("bias"), state.network.bias),
        ]
        self.key.show_content([(kind, text) for kind, text, shown in entries if shown])
        if shown_row is not None:
            self.caption.setText(tr("For point {number:,}.", number=shown_row + 1))
        elif any(before * after > MOST_EDGES for before, after in pairwise(sizes)):
            self.caption.setText(tr("Strongest edges only."))
        elif state.data.width > 2:
            self.caption.setText(tr("Slices on two columns."))
        else:
            self.caption.setText(tr("Point at a unit or a weight."))

    def _note(self, state: WeightedState, ailments: Health) -> str:
        if weight := self.diagram.weight:
            layer, unit, source = weight
            value, gradient = (
                number(state.network.layers(flat)[layer - 1][unit, source], 5)
                for flat in (state.weights, self._gradient())
            )
            name = tr(unit_title(state, (layer, unit)))
            if source == BIAS:
                lines = [name, tr("Bias {value}", value=value)]
            else:
                origin = tr(unit_title(state, (layer - 1, source)))
                lines = [origin, f"→ {name}", tr("Weight {value}", value=value)]
            lines.append(tr("Gradient {value} on the next batch", value=gradient))
            return "\n".join([*lines, tr("Click to type a new value.")])
        if pointed := self.diagram.unit:
            return "\n".join([tr(unit_title(state, pointed)), *_ailment(ailments, pointed)])
        return ""

    def _pointed(self) -> None:
        self.session.remember(UNIT, self.diagram.unit or self.diagram.kept)
        if self.diagram.kept != self._kept:
            self._kept = self.diagram.kept
            if self._kept and self._kept[0]:
                self.session.remember(FOLLOWED_UNIT, self._kept)
        self.session.player.wake()

    def _edit(self, weight: Weight) -> None:
        layer, unit, source = weight
        state = self.session.runnable
        self.box.ask(
            self.diagram.places.place(weight),
            state.network.layers(state.weights)[layer - 1][unit, source],
            partial(with_weight, layer=layer, unit=unit, source=source),
        )

    def _arranged(self) -> None:
        hidden = self.diagram.places.columns[1:-1]
        width = max(10, min(px(_BUTTON), int(self.diagram.places.room / 2) - 3))
        for layer in range(len(self.unit_buttons), len(hidden)):
            tips = (
                tr("Remove a unit from layer {layer}", layer=layer + 1),
                tr("Add a unit to layer {layer}", layer=layer + 1),
            )
            fewer, more = (
                _small_button(name, tip, partial(self._resize_layer, layer, change))
                for name, tip, change in zip(("minus", "plus"), tips, (-1, 1), strict=True)
            )
            self.unit_buttons.append((fewer, more))
        for layer, pair in enumerate(self.unit_buttons):
            for side, each in enumerate(pair):
                if each.parent() is None:
                    each.setParent(self.diagram)
                each.setVisible(layer < len(hidden))
                if layer < len(hidden):
                    middle = round(hidden[layer].left + hidden[layer].width / 2)
                    each.setFixedWidth(width)
                    each.move(middle + (side - 1) * (width + 1), px(HEADER - _BUTTON - 3))
                    each.setEnabled(hidden[layer].count != (1, MOST_UNITS)[side])
        self.fewer_layers.setEnabled(bool(hidden))
        self.more_layers.setEnabled(len(hidden) < MOST_LAYERS)
        self.session.remember(UNIT, None)

    def _resize_layer(self, layer: int, change: int) -> None:
        hidden = list(self.session.settings.hidden)
        hidden[layer] += change
        self.session.change(hidden=hidden)

    def _add_layer(self) -> None:
        hidden = self.session.settings.hidden
        self.session.change(hidden=(*hidden, hidden[-1] if hidden else 4))

    def _remove_layer(self) -> None:
        self.session.change(hidden=self.session.settings.hidden[:-1])


def _ailment(ailments: Health, unit: Unit) -> list[str]:
    layer, index = unit
    if 0 < layer <= len(ailments.dead):
        if ailments.dead[layer - 1][index]:
            return [tr("Dead: it is 0 at every training point.")]
        if ailments.saturated[layer - 1][index]:
            return [tr("Saturated: it is flat at nearly every training point.")]
    return []
