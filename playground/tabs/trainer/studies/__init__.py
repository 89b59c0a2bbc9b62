"""The generalization studies, for the lower card of the Classifier and Regression tabs."""

from playground.tabs.trainer.studies.panel import StudiesPanel

__all__ = ["StudiesPanel"]
