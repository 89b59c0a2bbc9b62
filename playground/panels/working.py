"""The base of the panels that write a calculation out."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QResizeEvent

from engine.steppers.stepper import SettingsT, StateT
from engine.words import phrase
from playground.pace import PAGE
from playground.panels.panel import Panel
from playground.session import Session
from playground.text import tr
from playground.widgets.basics import column, scrolling
from playground.widgets.sheet import Sheet, Step


class SheetHolder(Panel[StateT, SettingsT]):
    """What the run does now or next stays in sight, however long the sheet is."""

    title = phrase("Working")

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.sheet = Sheet()
        self.sheet.setAccessibleName(tr("Working"))
        self.area = scrolling(self.sheet)
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self.area, margin=(0, 3, 0, 0)))
        self._tallest = 0

    def needed_height(self) -> float:
        """It only grows while it is open, so that the plot holds still from point to point."""
        self._tallest = max(self._tallest, self.sheet.minimumHeight())
        return self._tallest

    def hideEvent(self, event: QHideEvent) -> None:
        self._tallest = 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.lead_with_current(self.area.height())
        self.session.player.wake()


class SheetPanel(SheetHolder[StateT, SettingsT]):
    interval = PAGE

    def steps(self, state: StateT) -> Sequence[Step]:
        raise NotImplementedError

    def redraw(self, state: StateT) -> None:
        self.sheet.show_steps(self.steps(state))
