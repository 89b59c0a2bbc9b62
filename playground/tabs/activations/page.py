"""What the four pages have in common."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from engine.words import phrase
from playground.panels.panel import Panel
from playground.session import Session
from playground.text import number
from playground.widgets.basics import column, scrolling
from playground.widgets.sheet import Sheet, Step
from playground.widgets.status import Notice


class Wording(NamedTuple):
    """A page's words for the transport and the status bar."""

    position: Callable[[Any], str]
    next_step: Callable[[Any], str]
    notice: Callable[[Session], Notice]


class PagePanel(Panel):
    page: ClassVar[str]

    @classmethod
    def applies(cls, state: Any) -> bool:
        return state.settings.page == cls.page


class WorkingPanel(PagePanel):
    title = phrase("Working")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sheet = Sheet()
        self.setLayout(column(scrolling(self.sheet)))

    def steps(self, state: Any) -> Sequence[Step]:
        raise NotImplementedError

    def redraw(self, state: Any) -> None:
        self.sheet.show_steps(self.steps(state))


def put(session: Session, **values: Any) -> None:
    """Sets a value that Play moves: the probe, the scores or the threshold."""
    session.change(**values)
    put_back(session)


def put_back(session: Session) -> None:
    """Setting such a value to what it was changes no setting, but must still take it there."""
    if not session.complaint and getattr(session.state, "moved", 0):
        session.set_state(phrase("Moving back"), moved=0)


def in_full(value: float) -> str:
    """To ten decimal places, as the course's worked examples are given."""
    return number(round(value, 10), 13) if 1e-4 <= abs(value) < 1000 else number(value, 7)


def rounded(value: float, reach: float) -> float:
    """A dragged value, kept within ±reach and fit for a calculator."""
    places = 1 - int(f"{reach:e}".partition("e")[2])
    return round(min(max(value, -reach), reach), places) + 0.0


def round_reach(size: float, least: float = 0.0) -> float:
    """The first of 1, 2, 5, 10, 20 … that holds a size, so that a scale moves in jumps."""
    size = max(size, least, 1e-300)
    power = 10.0 ** int(f"{size:e}".partition("e")[2])
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= size)


def round_range(low: float, high: float) -> tuple[float, float]:
    """A little wider, to round ends, so that an axis moves in jumps while a slider is dragged."""
    margin = round_reach(0.06 * (high - low or abs(high) or 1))
    return (round(low / margin) - 1) * margin, (round(high / margin) + 1) * margin
