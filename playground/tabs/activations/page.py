"""What the four pages have in common."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import Qt

from engine.settings import as_text
from engine.steppers.activations.scores import class_names
from engine.steppers.activations.settings import ANIMALS, SENTIMENTS, ActivationsSettings, Page
from engine.steppers.activations.state import ActivationsState
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.panels.panel import Panel
from playground.panels.working import SheetPanel
from playground.plots.plot import Move
from playground.session import Session
from playground.text import number, tr
from playground.theme import look
from playground.widgets.bars import round_reach
from playground.widgets.live_table import Entry, LiveTable
from playground.widgets.status import Notice

ActivationsSession = Session[ActivationsState, ActivationsSettings]


class Wording(NamedTuple):
    """A page's words for the transport and the status bar."""

    position: Callable[[ActivationsState], str]
    next_step: Callable[[ActivationsState], str]
    notice: Callable[[ActivationsSession], Notice]


class PagePanel(Panel[ActivationsState, ActivationsSettings]):
    page: ClassVar[Page]

    @classmethod
    def applies(cls, state: Setup[ActivationsSettings]) -> bool:
        return state.settings.page == cls.page


class ProbePanel(PagePanel):
    """A plot in which a press or a drag anywhere moves one value along the x axis."""

    def __init__(self, session: ActivationsSession, x_title: str, y_title: str) -> None:
        super().__init__(session)
        self.plot = self.make_plot(x_title, y_title)
        self.plot.setCursor(Qt.CursorShape.SizeHorCursor)
        self.plot.grabbers.append(self._grab)

    def move_to(self, x: float, y: float) -> None:
        raise NotImplementedError

    def _grab(self, x: float, y: float) -> Move:
        self.move_to(x, y)
        return self.move_to


class WorkingPanel(PagePanel, SheetPanel[ActivationsState, ActivationsSettings]):
    """A page's calculation."""


def put(session: ActivationsSession, **values: Any) -> None:
    """Sets a value that Play moves: the probe, the scores or the threshold."""
    session.change(**values)
    put_back(session)


def put_back(session: ActivationsSession) -> None:
    """Setting such a value to what it was changes no setting, but must still take it there."""
    if (
        not session.complaint
        and isinstance(session.state, ActivationsState)
        and session.state.moved
    ):
        session.set_state(phrase("Moving back"), moved=0)


def in_words(names: tuple[str, ...]) -> tuple[str, ...]:
    """An example's classes are translated. Once the user has renamed one, all are their own."""
    return tuple(map(tr, names)) if names in (SENTIMENTS, ANIMALS) else names


def shown_classes(settings: ActivationsSettings) -> tuple[str, ...]:
    return class_names(settings.model_copy(update={"classes": in_words(settings.classes)}))


def editable(value: float) -> Entry:
    return Entry(number(value, 6), look().accent, as_text(value))


def without_selected(table: LiveTable, settings: ActivationsSettings, *keys: str) -> dict[str, Any]:
    """Settings that hold an item for each row, less the selected rows or else the last."""
    lists = {key: getattr(settings, key) for key in keys}
    count = len(lists[keys[0]])
    gone = table.selected_rows() or [count - 1]
    kept = [index for index in range(count) if index not in gone] or [0]
    return {key: [items[index] for index in kept] for key, items in lists.items()}


def in_full(value: float) -> str:
    """To ten decimal places, as the course's worked examples are given."""
    return number(round(value, 10), 13) if 1e-4 <= abs(value) < 1000 else number(value, 7)


def rounded(value: float, reach: float) -> float:
    """A dragged value, kept within ±reach and fit for a calculator."""
    places = 1 - int(f"{reach:e}".partition("e")[2])
    return round(min(max(value, -reach), reach), places) + 0.0


def round_range(low: float, high: float) -> tuple[float, float]:
    """A little wider, to round ends, so that an axis moves in jumps while a slider is dragged."""
    margin = round_reach(0.06 * (high - low or abs(high) or 1))
    return (round(low / margin) - 1) * margin, (round(high / margin) + 1) * margin
