"""One view of a session."""

from typing import Any, ClassVar

from PySide6.QtWidgets import QWidget

from playground.plots.plot import Plot
from playground.session import Session
from playground.widgets.basics import LiveLabel, holder, row


class Panel(QWidget):
    """Built when first shown, and redrawn only while shown.

    `caption` and the widgets added to `tools` stand in the header of the card.
    """

    title: ClassVar[str]  # a `phrase`
    shows_blocked: ClassVar[bool] = False  # whether `redraw` also takes a Blocked state

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.caption = LiveLabel("note")
        self.tools = row(gap=6)
        self.header = holder(row((self.caption, 1), self.tools))

    @staticmethod
    def applies(state: Any) -> bool:
        """Whether to offer the panel. It may read only `state.data` and `state.settings`."""
        return True

    @property
    def figure(self) -> QWidget:
        """What an exported picture of the panel shows."""
        return self

    def redraw(self, state: Any) -> None:
        raise NotImplementedError

    def make_plot(self, x_title: str = "", y_title: str = "", zoomable: bool = False) -> Plot:
        """A plot whose drags make one undo item each, and which redraws when its view moves."""
        plot = Plot(x_title, y_title, zoomable)
        plot.drag_began.connect(self.session.begin_gesture)
        plot.drag_ended.connect(self.session.end_gesture)
        plot.view_changed.connect(self.session.player.wake)
        return plot
