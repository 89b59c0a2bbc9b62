"""The base of the tabs that run the trainer."""

from typing import Any

from playground.tabs.tab import Tab
from playground.text import tr


class TrainerTab(Tab):
    def position(self, state: Any) -> str:
        return tr("Epoch {epoch:,} · step {step:,}", epoch=state.epoch, step=state.step)

    def next_step(self, state: Any) -> str:
        return tr("Update")
