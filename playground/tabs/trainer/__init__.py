"""What the tabs that run the trainer share."""

from playground.tabs.trainer.groups import GroupsPanel
from playground.tabs.trainer.loss import LossPanel
from playground.tabs.trainer.network.panel import NetworkPanel
from playground.tabs.trainer.tab import TrainerTab
from playground.tabs.trainer.weights import WeightsPanel
from playground.tabs.trainer.working.panel import WorkingPanel

__all__ = ["GroupsPanel", "LossPanel", "NetworkPanel", "TrainerTab", "WeightsPanel", "WorkingPanel"]
