"""What every stepper promises, checked on each of its presets."""

import json
from importlib.util import find_spec

import numpy as np
import pytest

from engine.settings import Effect, controls
from engine.steppers import TABS, stepper_for
from engine.steppers.stepper import Blocked, State
from engine.workspace.experiment import Experiment

BUILT = [tab for tab in TABS if find_spec(f"engine.steppers.{tab}")]
CASES = [(tab, preset) for tab in BUILT for preset in stepper_for(tab).presets]
every_preset = pytest.mark.parametrize(("tab", "preset"), CASES)


own_values = State.own_values


def frozen_copy(state):
    return {
        key: np.copy(v) if isinstance(v, np.ndarray) else v for key, v in own_values(state).items()
    }


@every_preset
def test_chunking_changes_nothing(tab, preset):
    experiment = Experiment(tab, preset)
    stepper, start = experiment.stepper, experiment.state
    assert not isinstance(start, Blocked), start.reason
    pieces = start
    for steps in (1, 1, 2, 7, 1, 45):
        pieces = stepper.advance(pieces, steps)
    np.testing.assert_equal(own_values(pieces), own_values(stepper.advance(start, 57)))


@every_preset
def test_a_step_leaves_its_arguments_alone(tab, preset):
    experiment = Experiment(tab, preset)
    state = experiment.stepper.advance(experiment.state, 2)
    before, x = frozen_copy(state), state.data.x.copy()
    experiment.stepper.advance(state, 5)
    experiment.stepper.adopt(state, state.data, state.settings)
    np.testing.assert_equal(own_values(state), before)
    np.testing.assert_equal(state.data.x, x)


@every_preset
def test_reset_repeats_the_run(tab, preset):
    experiment = Experiment(tab, preset)
    experiment.advance(12)
    first = own_values(experiment.state)
    experiment.reset()
    experiment.advance(12)
    np.testing.assert_equal(own_values(experiment.state), first)


@every_preset
def test_adopting_keeps_the_step(tab, preset):
    experiment = Experiment(tab, preset)
    experiment.advance(3)
    state = experiment.state
    assert experiment.stepper.adopt(state, state.data, state.settings).step == state.step


@every_preset
def test_figures_are_plain_and_finite(tab, preset):
    experiment = Experiment(tab, preset)
    for steps in (0, 9):
        experiment.advance(steps)
        assert json.loads(json.dumps(experiment.report(), allow_nan=False))["steps"] <= steps
        assert np.isfinite(list(experiment.timeline.measures.values())).all()


@every_preset
def test_a_state_holds_only_what_can_be_saved(tab, preset):
    def is_plain(value):
        if isinstance(value, tuple):
            return all(map(is_plain, value))
        if isinstance(value, np.ndarray):
            return value.dtype.kind in "biuf"
        return value is None or isinstance(value, int | float | str | np.number | np.bool_)

    experiment = Experiment(tab, preset)
    experiment.advance(5)
    assert isinstance(experiment.state, State)
    assert [key for key, value in own_values(experiment.state).items() if not is_plain(value)] == []


@pytest.mark.parametrize("tab", BUILT)
def test_every_setting_is_explained_and_its_default_is_allowed(tab):
    model = stepper_for(tab).settings
    assert model().changed() == model()
    for control in controls(model).values():
        assert control.label and control.help.endswith(".") and control.effect in Effect
