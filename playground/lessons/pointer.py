"""A frame around the control that a lesson is talking about."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from playground.tabs.tab import Tab
from playground.theme import look, pen

_MARGIN = 7


def named_control(tab: Tab, name: str) -> QWidget | None:
    """A part of the transport, "data", "brush", a panel's title, or a setting's key."""
    transport, stage = tab.transport, tab.stage_deck.current
    fixed = {
        key: getattr(transport, key)
        for key in ("reset", "back", "play", "step", "run", "scrubber", "dice")
    }
    fixed |= {deck.current.title: deck for deck in tab.decks if deck.current}
    found = [fixed.get(name), getattr(stage, "brush", None) if name == "brush" else None]
    found += [
        choice
        for deck in tab.decks
        for kind, choice in deck.switcher.buttons.items()
        if kind.title == name
    ]
    found += tab.findChildren(QWidget, name)
    return next((each for each in found if each is not None and each.isVisible()), None)


class Pointer(QWidget):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._tab, self._name = tab, ""
        self.target: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def point_at(self, name: str) -> None:
        if name != self._name or not (self.target and self.target.isVisible()):
            self._name, self.target = name, named_control(self._tab, name) if name else None
        self.setVisible(self.target is not None)
        if self.target is None:
            return
        place = QRect(self.target.mapTo(self._tab, QPoint()), self.target.size())
        place.adjust(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        if place != self.geometry():
            self.setGeometry(place)
            # Hollow, so that a live plot inside it does not repaint it in every frame.
            self.setMask(
                QRegion(self.rect()).subtracted(QRegion(self.rect().adjusted(6, 6, -6, -6)))
            )
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(look().classes[3], 2.2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8)
