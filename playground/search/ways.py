"""The least that has to change for a panel or a setting to be on offer."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.data.dataset import Dataset
from engine.settings import Settings, controls
from engine.steppers.stepper import Blocked, State
from engine.words import Message, Problem
from engine.workspace.experiment import Experiment

Changes = dict[str, str | int]


class Way(NamedTuple):
    changes: Changes
    preset: str = ""  # to load first


def _supposing(data: Dataset, settings: Settings) -> State:
    """Stands in for a run, which need not be started to be asked what it offers."""
    return Blocked(data=data, settings=settings, reason=Message("Not now"))


def _single_changes(state: State, only_model: bool = False) -> Iterator[Changes]:
    """Each other choice, each flipped switch and each amount that is off, the model's first."""
    known, settings = controls(state.settings), state.settings
    for key in sorted(known, key=lambda key: key != "model"):
        value = getattr(settings, key)
        if (key != "model" and only_model) or not settings.applies(key, state.data):
            continue
        if isinstance(value, bool):
            yield {key: not value}
        elif isinstance(value, str):
            for choice in known[key].choices:
                yield {key: choice}
        if value in (0, "full") and not isinstance(value, bool):
            yield {key: 1}


def _ways(run: Experiment) -> Iterator[tuple[Way, State]]:
    """Each with the state to which its changes apply. The user's own data is never replaced."""
    state = run.state
    yield from ((Way(changes), state) for changes in ({}, *_single_changes(state)))
    for model in _single_changes(state, only_model=True):
        with suppress(Problem):
            other = _supposing(state.data, state.settings.changed(**model))
            yield from ((Way(model | more), state) for more in _single_changes(other))
    for key, preset in run.stepper.presets.items() if state.data.preset else ():
        settings = run.suggested(key)
        other = _supposing(replace(preset.make(settings), preset=key), settings)
        yield from ((Way(each, key), other) for each in ({}, *_single_changes(other)))


def way_to(run: Experiment, is_offered: Callable[[State], bool]) -> Way | None:
    for way, state in _ways(run):
        with suppress(Problem):
            if is_offered(_supposing(state.data, state.settings.changed(**way.changes))):
                return way
    return None
