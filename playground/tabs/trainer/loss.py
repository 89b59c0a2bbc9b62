"""The loss of each split against the steps."""

from typing import ClassVar, TypeVar

import numpy as np

from engine.data.splitting import Split
from engine.steppers.stepper import SettingsT
from engine.steppers.trainer.state import Predictor
from engine.words import Message, phrase
from engine.workspace.timeline import Timeline
from playground.panels.history import HistoryPanel
from playground.session import Session
from playground.tabs.trainer.view import last_remake
from playground.text import tr
from playground.widgets.basics import button

StateT = TypeVar("StateT", bound=Predictor)


class LossPanel(HistoryPanel[StateT, SettingsT]):
    curves: ClassVar = {
        "train_loss": phrase("Train"),
        "test_loss": phrase("Test"),
        "validation_loss": phrase("Validation"),
        "worst_group_loss": phrase("Worst group"),
    }

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        tip = tr("Go back to the charted step with the least validation loss: early stopping.")
        self.best = button(tr("Best step"), self._go_to_best, "flag-checkered", tip)
        self.tools.insertWidget(0, self.best)

    def remarks(self, state: StateT) -> list[str]:
        if not state.design.is_sampled:
            return []
        most = max(len(rows) for rows, _ in state.design.samples.values())
        return [tr("Measured on a sample of up to {rows:,} points a split", rows=most)]

    def dashed(self) -> Timeline | None:
        return None if self._other_loss() else super().dashed()

    def _other_loss(self) -> Message | None:
        """That of the pinned run, if it is not this one's."""
        pinned = self.session.experiment.pinned
        if pinned is None or not isinstance(other := pinned.last, Predictor):
            return None
        return None if other.loss_name == self.session.runnable.loss_name else other.loss_name

    def first_own_step(self) -> int:
        edit = last_remake(self.session.timeline)
        return edit.step if edit else 0

    def redraw(self, state: StateT) -> None:
        super().redraw(state)
        remarks = self.remarks(state)
        if other := self._other_loss():
            text = phrase("Loss: {own}. The kept run has another ({other}), so it is not drawn")
            remarks = [tr(text, own=state.loss_name, other=other), *remarks]
        self.caption.setText(" · ".join(remarks))
        self.best.setVisible(Split.VALIDATION in state.design.rows)
        self.best.setEnabled(self.session.timeline.end > 0)

    def _go_to_best(self) -> None:
        if (step := best_step(self.session.timeline)) is not None:
            self.session.seek(step)


def best_step(timeline: Timeline) -> int | None:
    """The charted step with the least validation loss."""
    losses = timeline.series["validation_loss"]
    return None if np.isnan(losses).all() else timeline.series.steps[int(np.nanargmin(losses))]
