"""One view of a session."""

from math import inf
from typing import Any, ClassVar, Generic

from PySide6.QtWidgets import QWidget

from engine.steppers.stepper import SettingsT, Setup, StateT
from playground.pace import Pace
from playground.panels.focus import is_focused
from playground.plots.plot import Plot
from playground.session import Session
from playground.widgets.basics import LiveLabel, holder, row


class Panel(QWidget, Generic[StateT, SettingsT]):
    """Built when first shown, and redrawn only while shown.

    `caption` and the widgets added to `tools` stand in the header of the card.
    A subclass names its state and settings, as in `Panel[PcaState, PcaSettings]`. They may be
    those of one model, if `Tab.panels` lists it only while that model is chosen.
    """

    title: ClassVar[str]  # a `phrase`
    place: ClassVar[int] = 0  # among a card's panels, where a tab and a model both give some
    shows_blocked: ClassVar[bool] = False  # whether `redraw` also takes a Blocked state
    room: ClassVar[float] = (
        0  # the share of the height that it wants, once chosen in the lower card
    )
    is_tall: ClassVar[bool] = False  # once chosen in the stage, it takes the lower card's room
    interval: ClassVar[int] = 1  # frames from one redraw to the next in play: see playground.pace

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__()
        self.session = session
        self.pace = Pace(session.player, self.interval)
        self.caption = LiveLabel("note")
        self.tools = row(gap=6)
        self.header = holder(row((self.caption, 1), self.tools))

    @staticmethod
    def applies(state: Setup[SettingsT]) -> bool:
        """Whether to offer the panel. The state may be blocked."""
        return True

    def needed_height(self) -> float:
        """It takes no more of its `room` than this. In a lesson, a low one lies above the plot."""
        return inf

    @property
    def figure(self) -> QWidget:
        """What an exported picture of the panel shows."""
        return self

    def redraw(self, state: StateT) -> None:
        raise NotImplementedError

    def invite(self, action: str, note: str = "") -> None:
        """Sets the caption. A lesson's step says itself what to do, and may forbid this action."""
        self.caption.setText(note if is_focused(self.session) else f"{action} {note}".strip())

    def make_plot(self, x_title: str = "", y_title: str = "", zoomable: bool = False) -> Plot:
        """A plot whose drags make one undo item each, and which redraws when its view moves."""
        plot = Plot(x_title, y_title, zoomable)
        plot.drag_began.connect(self.session.begin_gesture)
        plot.drag_ended.connect(self.session.end_gesture)
        plot.view_changed.connect(self.session.player.wake)
        return plot


# A card holds panels of many states, and `Tab.panels` answers for which fit the present one.
PanelKind = type[Panel[Any, Any]]
