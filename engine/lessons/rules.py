"""What a step's locks forbid. The window refuses it, and marking reports it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.data.dataset import Dataset
from engine.lessons.lesson import Step
from engine.settings import Effect, controls
from engine.words import Message
from engine.workspace.experiment import Experiment

_SPLITTING = ("test_share", "validation_share")
_ROUNDING = 1e-9  # generated points differ in their last digits between processors


def is_like(data: Dataset, other: Dataset) -> bool:
    """The same rows, targets and split."""
    if data is other:
        return True
    if (data.texts, data.classes) != (other.texts, other.classes):
        return False
    ours, theirs = data.per_row(), other.per_row()
    return ours.keys() == theirs.keys() and all(
        ours[key].shape == theirs[key].shape
        and np.allclose(ours[key], theirs[key], _ROUNDING, _ROUNDING * _size(ours[key]), True)
        for key in ours
    )


def _size(values: np.ndarray) -> np.ndarray:
    return np.nanmax(np.abs(values), axis=0, initial=0)


def _set_by_hand(run: Experiment) -> Counter[int]:
    """How often weights, centroids or the like were set, by step."""
    return Counter(edit.step for edit in run.timeline.edits if edit.values)


@dataclass(frozen=True)
class Rules:
    """`start` is the step's experiment as the student got it."""

    step: Step
    start: Experiment

    @cached_property
    def _shaping(self) -> list[str]:
        """The settings that make or split the data."""
        known = controls(self.start.settings)
        return [key for key in known if known[key].effect is Effect.DATA or key in _SPLITTING]

    @cached_property
    def fixed(self) -> list[str]:
        """The locked settings. One that the step shows as a control is never among them."""
        settings, lock = self.start.settings, self.step.lock
        shaping = self._shaping if "painting" in lock else ()
        locked = controls(settings) if "settings" in lock else shaping
        return [key for key in locked if key not in self.step.controls]

    def data_for(self, run: Experiment) -> Dataset:
        """The lesson's own data, as the run's settings make and split it."""
        if "painting" not in self.step.lock:
            return run.data
        changes = run.settings.differences(self.start.settings)
        shaping = {key: changes[key] for key in self._shaping if key in changes}
        if not shaping:
            return self.start.data
        shaped = self.start.fork()
        shaped.change(**shaping)
        return shaped.data

    def breach(self, run: Experiment) -> Message | None:
        """View settings stay free, since every panel has some."""
        if not self.step.lock:
            return None
        given, known, values = self.start.settings, controls(run.settings), dict(run.settings)
        chosen = {key: values[key] for key in self.step.controls if key in values}
        following = {*given.implied_by(chosen), *given.given_back_by(chosen)}
        for key in self.fixed:
            is_changed = values[key] != getattr(given, key) and key not in following
            if is_changed and known[key].effect is not Effect.VIEW:
                return Message("{name} is locked in this step.", name=Message(known[key].label))
        if not is_like(self.data_for(run), run.data):
            return Message("The data is locked in this step.")
        if "model" in self.step.lock and _set_by_hand(run) - _set_by_hand(self.start):
            return Message("In this step the model has to learn. It cannot be set by hand.")
        return None
