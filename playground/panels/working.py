"""The base of the panels that write a calculation out."""

from collections.abc import Sequence
from typing import Any

from engine.words import phrase
from playground.panels.panel import Panel
from playground.session import Session
from playground.widgets.basics import column, scrolling
from playground.widgets.sheet import Sheet, Step


class SheetPanel(Panel):
    title = phrase("Working")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sheet = Sheet()
        self.setLayout(column(scrolling(self.sheet)))

    def steps(self, state: Any) -> Sequence[Step]:
        raise NotImplementedError

    def redraw(self, state: Any) -> None:
        self.sheet.show_steps(self.steps(state))
