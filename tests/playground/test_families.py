"""What every registered family gets, with no test of its own."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.api import Experiment, Workspace, open_workspace, save_workspace
from engine.registry import MODELS, stepper_for
from engine.settings import controls
from engine.steppers.trainer.predicting import scores_at
from playground.cli import main

ROOT = Path(__file__).parents[2]
PAIRS = [(tab, model) for model, tabs in MODELS.items() for tab in tabs]
every_family = pytest.mark.parametrize(("tab", "model"), PAIRS)


@every_family
def test_a_family_is_chosen_stepped_shown_saved_and_undone(open_app, tmp_path, tab, model):
    user = open_app(tab, points=80)
    before = user.state.settings
    user.set("model", user.state.settings.families[model].label)
    assert user.state.settings.model == model
    for _ in range(2):
        user.press(Qt.Key.Key_Right)
    for deck in user.tab.decks:
        offered = deck.offered(user.state)
        assert len(offered) <= 5
        for kind in offered:
            assert type(user.open_panel(kind.title)) is kind
    shown = [key for key, editor in user.tab.form.editors.items() if editor.isVisible()]
    assert all(model in before.owners.get(key, [model]) for key in shown)
    save_workspace(Workspace({tab: user.session.experiment}, tab), tmp_path / "run.mlplay")
    assert open_workspace(tmp_path / "run.mlplay").experiment.report() == user.session.report()
    user.undo()
    assert user.state.settings == before


@every_family
def test_working_has_something_to_say_before_the_first_step(open_app, tab, model):
    user = open_app(tab, points=80, model=model)
    panel = user.open_panel("Working")
    user.wait(100)
    assert panel.sheet.content


@every_family
def test_the_command_line_runs_a_family_and_lists_its_keys_under_it(capsys, tab, model):
    assert main(["run", tab, "--set", f"model={model}", "--steps", "2"]) == 0
    assert json.loads(capsys.readouterr().out)["steps"] <= 2
    main(["settings", tab])
    common, *groups = re.split(r"\nmodel=", capsys.readouterr().out)
    own = "".join(group for group in groups if model in group.partition("\n")[0].split(", "))
    settings = stepper_for(tab).settings
    for key in controls(settings):
        assert (f"\n{key}: " in own) == (model in settings.owners.get(key, ()))
        assert (f"\n{key}: " in "\n" + common) == (key not in settings.owners)


@pytest.mark.parametrize("model", [model for tab, model in PAIRS if tab == "classifier"])
@pytest.mark.parametrize("data", ["moons", "iris"])
def test_probabilities_add_up_and_favour_the_prediction(model, data):
    run = Experiment("classifier", data, model=model, test_share=0)
    run.advance(30)
    found = run.settings.family.probabilities(run.state, scores_at(run.state, run.data.x))
    if found is None:
        return
    np.testing.assert_allclose(found.sum(axis=0), 1)
    is_top = found[run.data.labels, np.arange(len(run.data))] >= found.max(axis=0)
    is_alone = (found == found.max(axis=0)).sum(axis=0) == 1
    assert (is_top & is_alone).mean() <= run.report()["train_accuracy"] <= is_top.mean()


def test_shared_code_names_no_model():
    names = "|".join(MODELS)
    comparison = re.compile(rf'\b(model|family_name)"?[\])]* (==|!=|in|not in) \(?"({names})"')
    for path in (*ROOT.glob("engine/**/*.py"), *ROOT.glob("playground/**/*.py")):
        # Old files are told apart by name, and Backprop's `model` is a setting of its own.
        if path.name != "migrations.py" and "backprop" not in path.parts:
            assert not comparison.search(path.read_text(encoding="utf-8")), path
