"""How a run of trees is worded, and its chart."""

from typing import ClassVar

from engine.steppers.ensembles.settings import EnsembleSettings
from engine.steppers.ensembles.state import EnsembleState
from engine.steppers.stepper import Status
from engine.words import phrase
from engine.workspace.timeline import Edit
from playground.tabs.trainer.loss import LossPanel
from playground.text import tr
from playground.widgets.status import Notice


def growing(state: EnsembleState, sentence: str) -> Notice:
    if state.status is not Status.CONVERGED:
        return Notice(sentence)
    return Notice(tr("All the trees are grown. Raise “Trees” to go on."), "good")


def round_position(state: EnsembleState) -> str:
    return tr("Round {count:,} of {all:,}", count=state.rounds, all=state.settings.trees)


def regrows(last: EnsembleState, edit: Edit) -> bool:
    """Every edit does, but for asking for more trees."""
    return edit.settings.keys() != {"trees"} or edit.settings["trees"] < edit.step


class EnsembleLossPanel(LossPanel[EnsembleState, EnsembleSettings]):
    step_title = phrase("Trees")
    curves: ClassVar = {
        "train_loss": phrase("Train"),
        "test_loss": phrase("Test"),
        "validation_loss": phrase("Validation"),
        "out_of_bag_loss": phrase("Out of bag"),
        "worst_group_loss": phrase("Worst group"),
    }

    def remarks(self, state: EnsembleState) -> list[str]:
        loss = state.trained_loss
        if state.settings.predicts_numbers:
            name = tr("Mean squared error")
        else:
            name = tr("{name} loss", name=tr(loss.label)) if loss else tr("The share of mistakes")
        return [name, *super().remarks(state)]
