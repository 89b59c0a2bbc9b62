"""The panel with the network or the computation graph."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.settings import as_text
from engine.steppers.backprop.rounds import BackpropState
from engine.steppers.backprop.settings import BackpropSettings
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.tabs.backprop.diagram import Diagram
from playground.tabs.backprop.editing import BackpropSession, set_value, value_of
from playground.tabs.backprop.picture import Handle, Picture, graph_picture, network_picture
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import column, scrolling

_PER_PIXEL = 0.01


class DiagramPanel(Panel[BackpropState, BackpropSettings]):
    def __init__(self, session: BackpropSession) -> None:
        super().__init__(session)
        self.diagram = Diagram()
        self.diagram.setAccessibleName(tr(self.title))
        self.area = scrolling(self.diagram)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.area.setCornerWidget(QWidget())
        self.setLayout(column(self.area))
        self.box = QLineEdit(self.diagram)
        self.box.setAccessibleName(tr("New value"))
        self.box.setProperty("role", "value")
        self.box.hide()
        self.box.editingFinished.connect(self._typed)
        escape = QShortcut(Qt.Key.Key_Escape, self.box, self._close_box)
        escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._editing: Handle | None = None
        self._drag_start = 0.0
        self._drawn: BackpropState | None = None
        self.diagram.clicked.connect(self._clicked)
        self.diagram.drag_began.connect(self._drag_began)
        self.diagram.dragged.connect(self._dragged)
        self.diagram.drag_ended.connect(session.end_gesture)

    def picture(self, state: BackpropState) -> Picture:
        raise NotImplementedError

    def redraw(self, state: BackpropState) -> None:
        if state is self._drawn:
            return
        stepped = self._drawn is not None and self._drawn.step != state.step
        self._drawn = state
        self.diagram.show_picture(self.picture(state))
        if self._editing and (stepped or self._editing not in self.diagram.handles()):
            self._close_box()
        if stepped and is_followed(self.session):
            for box, place in zip(self.diagram.boxes, self.diagram.places, strict=True):
                if box.move:
                    centre = self.diagram.scaling.map(place.center()).toPoint()
                    self.area.ensureVisible(centre.x(), centre.y(), px(240), px(64))

    def _clicked(self, handle: Handle) -> None:
        settings = self.session.settings
        if handle.kind == "class":
            self.session.change(true_class=settings.true_class % settings.class_count + 1)
            return
        self.session.player.pause()
        self.redraw(self.session.runnable)
        self._editing = handle
        self.box.setText(as_text(value_of(self.session.runnable, handle)))
        self.box.setGeometry(self.diagram.handles()[handle].adjusted(-6, -3, 18, 3).toRect())
        self.box.show()
        self.box.setFocus()
        self.box.selectAll()

    def _typed(self) -> None:
        handle, changed = self._editing, self.box.isModified()
        self._close_box()
        if handle and changed:
            set_value(self.session, handle, self.box.text().replace("−", "-"))

    def _close_box(self) -> None:
        self._editing = None
        if self.box.hasFocus():
            self.setFocus()  # so that the arrow keys reach the tab again
        self.box.hide()

    def _drag_began(self, handle: Handle) -> None:
        self.session.begin_gesture()
        self._drag_start = value_of(self.session.runnable, handle)

    def _dragged(self, handle: Handle, pixels: float) -> None:
        if handle.kind != "class":
            set_value(self.session, handle, round(self._drag_start + pixels * _PER_PIXEL, 2))


def is_followed(session: BackpropSession) -> bool:
    """Whether steps come slowly enough for a view to scroll to each."""
    speed = session.settings.speed
    return not session.player.playing or (speed != "max" and speed <= 10)


class NetworkPanel(DiagramPanel):
    title = phrase("Network")

    @staticmethod
    def applies(state: Setup[BackpropSettings]) -> bool:
        return state.settings.model == "network"

    def picture(self, state: BackpropState) -> Picture:
        if not shows(self.session, "gradient"):
            return network_picture(state).without_gradients()
        self.caption.setText(
            tr(
                "Gradients are green, and δ is ∂L/∂z. "
                "Click a weight, an input or y to type it, or drag it up or down."
            )
        )
        return network_picture(state)


class GraphPanel(DiagramPanel):
    title = phrase("Computation graph")

    @staticmethod
    def applies(state: Setup[BackpropSettings]) -> bool:
        return state.settings.model != "network"

    def picture(self, state: BackpropState) -> Picture:
        self.caption.setText(
            tr(
                "Gradients are green; an edge shows the gradient from above × the local slope. "
                "Click or drag a framed number."
            )
        )
        return graph_picture(state)
