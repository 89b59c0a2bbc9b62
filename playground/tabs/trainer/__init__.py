"""What the tabs that run the trainer share."""

from playground.tabs.trainer.loss import LossPanel
from playground.tabs.trainer.tab import TrainerTab

__all__ = ["LossPanel", "TrainerTab"]
