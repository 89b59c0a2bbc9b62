"""What the panels are about: the newest round or a chosen one, and the columns to picture."""

from functools import partial

from engine.data.dataset import Dataset
from engine.maths.trees import LEAF
from engine.maths.trees_fast import COLUMN
from engine.steppers.ensembles.state import EnsembleState
from playground.names import on_screen
from playground.panels.scatter import shown_columns
from playground.plots.plot import padded
from playground.selection import Slot
from playground.session import Session
from playground.text import tr
from playground.widgets.basics import Dropdown, button, row

CHOSEN = Slot[int | None](None)
LANE = Slot(0)  # the class, where a round has a tree for each


def shown_round(session: Session[EnsembleState], state: EnsembleState) -> int | None:
    """None before the first."""
    if not state.rounds:
        return None
    chosen = session.recall(CHOSEN)
    return chosen if chosen is not None and chosen < state.rounds else state.rounds - 1


def shown_lane(session: Session[EnsembleState], state: EnsembleState) -> int:
    return min(session.recall(LANE), state.lanes - 1)


def pictured_columns(state: EnsembleState) -> list[int]:
    """Those of the main plot. Where that shows none, the first two that the first tree asks."""
    if not state.settings.predicts_numbers or state.data.width <= 2 or not state.trees:
        return shown_columns(state)
    asked = [int(column) for column in state.trees[0][COLUMN, :64] if column != LEAF]
    return list(dict.fromkeys([*asked, 0, 1]))[:2]


def span_of(data: Dataset, column: int | None) -> tuple[float, float]:
    """Of an axis. Each category has a band of the same width."""
    if column is None:
        return -1, 1
    low, high = data.bounds[column]
    return (low - 0.5, high + 0.5) if data.categories(column) else padded(low, high, share=0.08)


def choose_round(session: Session[EnsembleState], index: int) -> None:
    """To choose the newest is to follow the run again."""
    session.remember(CHOSEN, max(index, 0) if index < session.runnable.rounds - 1 else None)


class Chooser:
    """A panel's tools for going from round to round, and from class to class."""

    def __init__(self, session: Session[EnsembleState]) -> None:
        self._session = session
        self.earlier = button("", partial(self.move, -1), "chevron-left", tr("Earlier tree"))
        self.later = button("", partial(self.move, 1), "chevron-right", tr("Later tree"))
        self.newest = button(
            "", partial(session.remember, CHOSEN, None), "page-last", tr("Follow the newest tree")
        )
        self.lane = Dropdown(tr("Class"))
        self.lane.setToolTip(tr("Each round grows a tree for each class."))
        self.lane.chosen.connect(partial(session.remember, LANE))
        self.layout = row(self.lane, self.earlier, self.later, self.newest, gap=0)

    def move(self, by: int) -> None:
        choose_round(self._session, (shown_round(self._session, self._session.runnable) or 0) + by)

    def follow(self, state: EnsembleState) -> int | None:
        """Gives the shown round."""
        index = shown_round(self._session, state)
        self.earlier.setEnabled(bool(index))
        for each in (self.later, self.newest):
            each.setEnabled(index is not None and index < state.rounds - 1)
        self.lane.setVisible(state.lanes > 1)
        if state.lanes > 1:
            names = dict(enumerate(on_screen(state.data).classes))
            self.lane.show_options(names, shown_lane(self._session, state))
        return index
