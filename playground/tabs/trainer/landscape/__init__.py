"""The loss landscape and the optimizer race, for linear models."""

from playground.tabs.trainer.landscape.panel import LandscapePanel
from playground.tabs.trainer.landscape.race import RacePanel

__all__ = ["LandscapePanel", "RacePanel"]
