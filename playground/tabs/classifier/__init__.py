"""The Classifier tab."""

from playground.tabs.classifier.surface import SurfacePanel
from playground.tabs.trainer import LossPanel, TrainerTab


class ClassifierTab(TrainerTab):
    stage_panels = (SurfacePanel,)
    lower_panels = (LossPanel,)


TAB = ClassifierTab
