"""How little a lesson's step wants shown. Outside such a step, everything is."""

from typing import TYPE_CHECKING

from playground.selection import Slot
from playground.session import Session

if TYPE_CHECKING:
    from engine.lessons.lesson import Bar, Focus, Mark

FOCUS: "Slot[Focus | None]" = Slot(None)


def is_focused(session: Session) -> bool:
    return session.recall(FOCUS) is not None


def shows_readout(session: Session, english_name: str) -> bool:
    focus = session.recall(FOCUS)
    return focus is None or english_name in focus.readouts


def shows(session: Session, part: "Mark | Bar") -> bool:
    focus = session.recall(FOCUS)
    return focus is None or part in focus.marks or part in focus.bars
