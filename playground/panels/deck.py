"""A card that shows one of several panels."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedWidget, QWidget

from engine.steppers.stepper import Blocked, State
from playground.panels.focus import FOCUS
from playground.panels.panel import Panel, PanelKind
from playground.session import Session
from playground.text import tr
from playground.theme import px
from playground.widgets.bars import Bars
from playground.widgets.basics import Switcher, button, column, label, row, text_switcher
from playground.widgets.readouts import Readouts

_LEAST_WIDTH = 200
_MARGINS = 26  # at the ends of the top line, and between its parts


class Deck(QWidget):
    """The chosen panel is kept in `session.chosen_panels`, under the deck's name."""

    def __init__(self, session: Session, name: str, kinds: Sequence[PanelKind]) -> None:
        super().__init__()
        self.session, self.name, self.kinds = session, name, tuple(kinds)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.panels: dict[PanelKind, Panel] = {}
        self.current: Panel | None = None
        self.only: Collection[str] | None = None  # the titles that a lesson allows
        self._switchers: dict[tuple[PanelKind, ...], Switcher[PanelKind]] = {}
        self.switcher = self._switcher()
        self.enlarge = button(icon_name="arrow-expand", tip=tr("Enlarge this card"), checkable=True)
        self._waiting = label(tr("Nothing to show yet: see the message below."), "muted", wrap=True)
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._headers, self._bodies = QStackedWidget(), QStackedWidget()
        self._headers.setFixedHeight(px(26))
        self._headers.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._bodies.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._bodies.addWidget(self._waiting)
        self._headers.addWidget(QWidget())
        self.setMinimumSize(px(_LEAST_WIDTH), px(130))
        self._top = row(self.switcher, (self._headers, 1), self.enlarge, gap=6)
        self._lines = column(self._top, (self._bodies, 1), gap=2, margin=(8, 5, 6, 7))
        self.setLayout(self._lines)

    def hold(self, kinds: Sequence[PanelKind]) -> None:
        """Offers these from now on. Panels that were built are kept, for when they come back."""
        if tuple(kinds) == self.kinds:
            return
        self.kinds, self.current = tuple(kinds), None
        old, self.switcher = self.switcher, self._switcher()
        self._top.replaceWidget(old, self.switcher)
        old.hide()
        self.switcher.show()

    def offered(self, state: State) -> list[PanelKind]:
        allowed = (kind for kind in self.kinds if self.only is None or kind.title in self.only)
        return [kind for kind in allowed if kind.applies(state)]

    def choose(self, kind: PanelKind) -> None:
        self.session.choose_panel(self.name, kind.title)

    def redraw(self, state: State) -> None:
        offered = self.offered(state)
        for kind, choice in self.switcher.buttons.items():
            choice.setVisible(kind in offered)
        wanted = self.session.chosen_panels.get(self.name)
        kind = next((kind for kind in offered if kind.title == wanted), offered[0])
        self.switcher.select(kind)
        top_line = self.switcher.sizeHint().width() + self.enlarge.sizeHint().width() + _MARGINS
        self.setMinimumWidth(max(px(_LEAST_WIDTH), top_line))
        if isinstance(state, Blocked) and not kind.shows_blocked:
            self.current = None
            self._headers.setCurrentIndex(0)
            self._bodies.setCurrentIndex(0)
            return
        if kind not in self.panels:
            self.panels[kind] = panel = kind(self.session)
            self._headers.addWidget(panel.header)
            self._bodies.addWidget(panel)
            if focus := self.session.recall(FOCUS):
                for readouts in panel.findChildren(Readouts):
                    readouts.only = focus.readouts
                for bars in panel.findChildren(Bars):
                    bars.holds_scale = True
        is_new, panel = self.current is not self.panels[kind], self.panels[kind]
        self.current = panel
        self._headers.setCurrentWidget(panel.header)
        self._bodies.setCurrentWidget(panel)
        self.follow(state)
        # Once below they stay there, or the panel would jump as a progress bar comes and goes.
        if is_new or self._top.indexOf(self._headers) >= 0:
            self._place_tools(panel)

    def follow(self, state: State) -> None:
        """Redraws just the panel, as often as it asks."""
        is_under_hand = self.underMouse() and bool(QApplication.mouseButtons())
        is_dragged_elsewhere = self.session.in_gesture and not is_under_hand
        if self.current and self.current.pace.is_due_for(state, is_dragged_elsewhere):
            self.current.redraw(state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.current:
            self._place_tools(self.current)

    def _switcher(self) -> Switcher[PanelKind]:
        if self.kinds not in self._switchers:
            switcher = text_switcher({kind: tr(kind.title) for kind in self.kinds or [_Nothing]})
            switcher.chosen.connect(self.choose)
            self._switchers[self.kinds] = switcher
        return self._switchers[self.kinds]

    def _place_tools(self, panel: Panel) -> None:
        """Beside the names of the panels, or on a line of their own where they do not fit."""
        parts = self.switcher, panel.header, self.enlarge
        fits = sum(each.minimumSizeHint().width() for each in parts) + _MARGINS <= self.width()
        if fits != (self._top.indexOf(self._headers) >= 0):
            (self._lines if fits else self._top).removeWidget(self._headers)
            (self._top if fits else self._lines).insertWidget(1, self._headers, int(fits))
            self._top.setAlignment(self.switcher, Qt.AlignmentFlag.AlignLeft)


class _Nothing(Panel):
    title = ""
