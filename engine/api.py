"""What scripts and notebooks may rely on. docs/engine.md describes it."""

from engine.data.dataset import Dataset
from engine.data.loading import load_dataset
from engine.data.painting import Stroke
from engine.words import Problem
from engine.workspace.experiment import Experiment
from engine.workspace.saving import Workspace, open_workspace, save_workspace

__all__ = [
    "Dataset",
    "Experiment",
    "Problem",
    "Stroke",
    "Workspace",
    "load_dataset",
    "open_workspace",
    "save_workspace",
]
