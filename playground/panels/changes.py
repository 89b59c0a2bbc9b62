"""Differences between runs, in words."""

from functools import lru_cache
from typing import Any

import numpy as np

from engine.data.dataset import Dataset
from engine.settings import DATA, Effect, Settings, as_text, controls
from engine.workspace.experiment import Experiment
from engine.workspace.timeline import Edit
from playground.text import tr


def _value_text(settings: Settings, key: str, value: Any) -> str:
    control = controls(settings)[key]
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, tuple):
        names = (control.choices.get(item) or as_text(item) for item in value)
        return ",".join(names) or tr("none")
    if value in control.choices or value == control.word:
        return tr(control.choices.get(value, value))
    return as_text(value)


def edit_text(edit: Edit, settings: Settings) -> str:
    changes = [
        f"{tr(controls(settings)[key].label)} → {_value_text(settings, key, value)}"
        for key, value in edit.settings.items()
    ]
    return ", ".join(changes) or (tr("Points edited") if edit.stroke else tr("Edited by hand"))


@lru_cache(maxsize=1)
def _same_points(old: Dataset, new: Dataset) -> bool:
    keys = "x", "labels", "values"
    return old is new or all(np.array_equal(getattr(old, k), getattr(new, k)) for k in keys)


def _data_name(experiment: Experiment, data: Dataset) -> str:
    if data.preset:
        return tr(experiment.stepper.presets[data.preset].label)
    return data.name or tr("your own points")


def _differences(experiment: Experiment) -> list[tuple[str, str, str]]:
    """What differs, with its value in the pinned run and in this one if it has such."""
    if experiment.pinned is None:
        return []
    old, new, known = experiment.pinned.last, experiment.state, controls(experiment.settings)
    names = [_data_name(experiment, run.data) for run in (old, new)]
    is_one_pattern = names[0] == names[1] and old.data.generated and new.data.generated

    def counts(key: str) -> bool:
        control = known[key]
        if control.effect is Effect.DATA:
            return is_one_pattern or key == "seed"  # the seed also splits and starts
        return control.effect is not Effect.VIEW and all(
            run.settings.applies(key, run.data) for run in (old, new)
        )

    keys = [k for k, value in new.settings if value != getattr(old.settings, k) and counts(k)]
    parts = [
        (
            tr(known[key].label),
            _value_text(old.settings, key, getattr(old.settings, key)),
            _value_text(new.settings, key, getattr(new.settings, key)),
        )
        for key in keys
    ]
    remade = is_one_pattern and any(known[key].effect is Effect.DATA for key in keys)
    if names[0] != names[1]:
        parts.insert(0, (tr(DATA), names[0], names[1]))
    elif not (remade or _same_points(old.data, new.data)):
        parts.insert(0, (tr("other points"), "", ""))
    if any(edit.values for edit in experiment.timeline.edits):
        parts.append((tr("edited by hand"), "", ""))
    return parts


def pinned_difference(experiment: Experiment) -> str:
    """From the pinned run to this one, such as "Learning rate 0.03 → 0.1". Empty if none."""
    parts = _differences(experiment)
    return "; ".join(f"{name} {old} → {new}" if old else name for name, old, new in parts)


def run_names(experiment: Experiment) -> tuple[str, str]:
    """For a legend: the pinned run and this one by what differs, such as "Degree 3"."""
    parts = [part for part in _differences(experiment) if part[1]]
    pinned, own = (", ".join(f"{part[0]} {part[side]}" for part in parts) for side in (1, 2))
    names = (each.name for each in experiment.kept if each.timeline is experiment.pinned)
    return pinned or next(names, ""), own
