"""The loss of each split against the updates."""

from typing import Any, ClassVar

from engine.words import phrase
from playground.panels.history import HistoryPanel


class LossPanel(HistoryPanel):
    step_title = phrase("Update")
    curves: ClassVar = {
        "train_loss": phrase("Train"),
        "test_loss": phrase("Test"),
        "validation_loss": phrase("Validation"),
    }

    @staticmethod
    def applies(state: Any) -> bool:
        return state.settings.descends
