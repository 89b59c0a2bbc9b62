"""The Classifier tab."""

from playground.panels.points_table import PointsPanel
from playground.tabs.classifier.hidden_space import HiddenSpacePanel
from playground.tabs.classifier.margins import MarginsPanel
from playground.tabs.classifier.metrics import MetricsPanel
from playground.tabs.classifier.surface import SurfacePanel
from playground.tabs.trainer import (
    GroupsPanel,
    LossPanel,
    NetworkPanel,
    TrainerTab,
    WeightsPanel,
    WorkingPanel,
)
from playground.tabs.trainer.landscape import LandscapePanel, RacePanel
from playground.tabs.trainer.studies import StudiesPanel


class ClassifierTab(TrainerTab):
    model_panels = (
        NetworkPanel,
        WeightsPanel,
        HiddenSpacePanel,
        LandscapePanel,
        MarginsPanel,
        GroupsPanel,
        PointsPanel,
    )
    stage_panels = (SurfacePanel,)
    lower_panels = (LossPanel, WorkingPanel, MetricsPanel, RacePanel, StudiesPanel)
    model_share = 0.46


TAB = ClassifierTab
