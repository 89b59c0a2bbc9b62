"""The decision tree's part of the settings."""

from typing import Literal

from engine.settings import Effect, inherited, setting
from engine.steppers.trees.settings import GrowthSettings
from engine.words import phrase


class TreeSettings(GrowthSettings):
    pruning: float = setting(
        0.0,
        phrase("Pruning"),
        phrase("Cost-complexity pruning: the cost of a leaf, as a share of the root's impurity."),
        Effect.LIVE,
        limits=(0, 1),
        log=True,
    )


class RegressionTreeSettings(TreeSettings):
    """Numbers are never pure, so a deep tree ends with a leaf for each point."""

    max_depth: int | Literal["none"] = inherited(TreeSettings, "max_depth", 5)
