"""The row that the user asks the model about. Predict, Working and the main plot share it."""

from collections.abc import Sequence

import numpy as np

from engine.data.dataset import Dataset
from engine.data.new_rows import row_from_cells
from engine.data.splitting import Split
from engine.maths.basics import Floats
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.words import Message, Problem, phrase
from engine.workspace.predicting import Predictions, predicted
from playground.names import worded
from playground.session import Session
from playground.text import number, percent

PREDICT = phrase("Predict")


def cells_of(data: Dataset, x: Floats) -> tuple[str, ...]:
    return tuple("" if np.isnan(value) else data.shown(at, value) for at, value in enumerate(x))


def answer_text(found: Predictions, row: int = 0) -> str:
    answer = found.answers[row]
    return worded(found.state.data, answer) if isinstance(answer, str) else number(answer, 5)


def chance_text(found: Predictions, row: int = 0) -> str:
    """The probability of the predicted class, if the model has one."""
    if found.probabilities is None or found.labels[row] < 0:
        return ""
    return percent(float(found.probabilities[found.labels[row], row]))


class NewRow:
    """Its cells are the view setting `new_row`. In a drag they wait here, which redraws less."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dragged: tuple[str, ...] = ()
        self._answer: tuple[object, Predictions | Message | None] = None, None

    @property
    def typed(self) -> tuple[str, ...]:
        """Empty if there is none for this data."""
        cells = self._dragged or self._session.settings.part(TrainerSettings).new_row
        return cells if len(cells) == self._session.state.data.width else ()

    @property
    def is_asked(self) -> bool:
        return bool(self.typed) or self._session.chosen_panels.get("stage card") == PREDICT

    def cells(self, state: TrainerState) -> tuple[str, ...]:
        """A typical training row, until the user types another."""
        return self.typed or cells_of(state.data, state.design.fills)

    def answer(self, state: TrainerState) -> Predictions | Message:
        """Or why there is none."""
        subject = state, (cells := self.cells(state))
        if self._answer[0] != subject:
            try:
                rows = row_from_cells(cells, state.data, state.design.rows[Split.TRAIN])
                self._answer = subject, predicted(state, rows)
            except Problem as problem:
                self._answer = subject, problem.message
        assert self._answer[1] is not None
        return self._answer[1]

    def drag(self, cells: Sequence[str]) -> None:
        self._dragged = tuple(cells)
        self._session.select_row(None)

    def drop(self) -> None:
        if self._dragged:
            self.set(self._dragged)

    def set(self, cells: Sequence[str]) -> None:
        self._dragged = ()
        self._session.select_row(None)
        self._session.change(new_row=tuple(cells))
