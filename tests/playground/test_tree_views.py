"""The decision tree in the window."""

import itertools

import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.api import Workspace, open_workspace, save_workspace
from engine.models.tree import model
from playground.models.tree.working import prediction_steps
from playground.plots.shapes import Boxes
from playground.tabs.trainer.working.writer import Writer
from tests.replaying import assert_replays
from tests.tolerances import TWO_PIXELS


def finish(user):
    user.session.step(10_000)
    user.wait()
    return user


def root(user):
    first = user.session.report()["splits"][0]
    return first["column"], first["threshold"]


def bar(bars, name):
    (index,) = [at for at, each in enumerate(bars.bars) if each.name.startswith(name)]
    return bars, bars.place(index).center()


@pytest.fixture
def moons(open_app):
    return open_app("classifier", "moons", model="tree", points=120, noise=0.3)


def test_each_step_adds_a_split_and_a_box(moons):
    diagram, plot = moons.open_panel("Tree").diagram, moons.tab.stage_deck.current
    for splits in range(3):
        (boxes,) = [each for each in plot.beneath.shapes if isinstance(each, Boxes)]
        assert (len(diagram.placed), len(boxes.bounds)) == (2 * splits + 1, splits + 1)
        assert moons.status.startswith("Next, x")
        moons.click(moons.tab.transport.step)


def test_the_weather_is_written_out(open_app):
    user = open_app("classifier", "weather")
    shown = [(each.name, each.text) for each in user.open_panel("Split").columns.bars]
    assert shown == [
        ("outlook", "0.2467"),
        ("humidity", "0.1518"),
        ("windy", "0.04813"),
        ("temperature", "0.02922"),
    ]
    text = user.open_panel("Working").sheet.text()
    for part in ("− 5/14 log₂ 5/14 − 9/14 log₂ 9/14\nH = 0.94029", "− 5/14 × 0.97095\n= 0.24675"):
        assert part in text
    user.set("criterion", "Gini")
    assert "1 − (5/14)² − (9/14)²\nG = 0.45918" in user.open_panel("Working").sheet.text()


def test_a_node_lights_its_points_and_a_point_has_a_rule(open_app):
    user = finish(open_app("classifier", "weather"))
    panel = user.open_panel("Tree")
    user.hover(panel.diagram, panel.diagram.place(2).center())
    assert user.session.selection.lit.tolist() == [2, 6, 11, 12]
    assert panel.rule.text() == "If outlook is overcast, predict yes (4 of 4 training points)."
    user.hover(panel.diagram, (3, 3))
    assert user.session.selection.lit is None
    user.press(Qt.Key.Key_BracketRight)
    assert panel.rule.text().startswith("If outlook is sunny and humidity is high, predict no (3")
    assert "humidity ?\thigh" in user.open_panel("Working").sheet.text()


def test_a_new_point_with_a_gap_or_an_unseen_category_has_its_way_too(open_app):
    state = finish(open_app("classifier", "weather")).state
    way, leaf = prediction_steps(Writer(state, None, point=np.array([-1.0, 0, 0, 0])))
    assert way.lines == ("outlook ?\t?\t→ no branch: it stops here",)
    assert leaf.lines == ("no\t5 / 14\t= 0.35714", "yes\t9 / 14\t= 0.64286")
    way, leaf = prediction_steps(Writer(state, None, point=np.array([0, 0, np.nan, 0])))
    assert (way.lines[1], leaf.result) == ("humidity ?\thigh\t", "Winner: no")


def test_a_column_and_a_category_are_chosen_by_mouse_and_by_keys(open_app):
    user = finish(open_app("classifier", "weather", category_split="binary"))
    panel = user.open_panel("Split")
    user.click(*bar(panel.categories, "sunny"))
    assert panel.verdict.text().startswith("Your split outlook = sunny gains 0.1022, or 45.2% of")
    panel.columns.setFocus()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return):
        user.press(key)
    assert root(user) == ("humidity", None)
    user.click(panel.best)
    assert panel.verdict.text() == "The best split is outlook = overcast, with a gain of 0.226."


def test_a_dragged_threshold_survives_everything(moons, tmp_path):
    user, plot = moons, moons.tab.stage_deck.current.plot
    for _ in range(2):
        user.press(Qt.Key.Key_Right)
    user.open_panel("Tree")
    diagram = user.tab.model_deck.current.diagram
    user.click(diagram, diagram.place(0).center())
    (name, best), middle = root(user), np.mean(plot.ranges[:2])
    assert name == "x₂"
    user.drag(plot, (middle, best), (middle, best + 0.5), (middle, 1.5))
    own = root(user)
    assert own == ("x₂", pytest.approx(1.5, abs=TWO_PIXELS))
    assert "Your split x₂ ≤ 1." in user.open_panel("Split").verdict.text()
    user.undo()
    assert root(user) == (name, best)
    user.session.undo_stack.redo()
    finish(user)
    user.session.seek(1)
    assert root(user) == (name, best)
    user.press(Qt.Key.Key_End)
    assert root(user) == own
    run = user.session.experiment
    save_workspace(Workspace({"classifier": run}, "classifier"), tmp_path / "tree.mlplay")
    reopened = open_workspace(tmp_path / "tree.mlplay").experiment
    reopened.seek(3)
    reopened.advance()
    assert reopened.report() == run.report()
    assert_replays(reopened, tmp_path)


def test_a_threshold_is_dragged_along_its_gains_or_typed(open_app):
    user = open_app("regression", "sine", model="tree")
    panel = user.open_panel("Split")
    user.drag(panel.plot, (0, 0.1), (-1, 0.1))
    user.click(user.tab.transport.step)
    assert root(user)[1] == pytest.approx(-1, abs=TWO_PIXELS)
    user.type_into(panel.threshold, "-2,5")
    assert panel.verdict.text().startswith("Your split x ≤ −2.5 gains")
    for text in ("99", "many"):
        user.type_into(panel.threshold, text)
        assert user.status.startswith("The threshold must be at least")
        assert panel.threshold.text() == "−2.5"


def test_on_long_data_a_drag_waits_for_its_end(open_app, monkeypatch):
    monkeypatch.setattr(model, "_SLOW_CELLS", 0)
    monkeypatch.setattr("playground.session._MANY_CELLS", 0)
    user = open_app("regression", "sine", model="tree")
    user.drag(user.open_panel("Split").plot, (0, 0.1), (-0.5, 0.1), (-1, 0.1))
    (edit,) = user.session.timeline.edits
    assert edit.values["chosen"] == (((), "x", pytest.approx(-1, abs=TWO_PIXELS)),)


def test_a_large_tree_stays_legible_and_every_leaf_can_be_reached(open_app):
    user = finish(open_app("classifier", "spiral", model="tree", max_depth="none", label_noise=0.3))
    diagram, tree = user.open_panel("Tree").diagram, user.state.tree
    assert len(tree) > 100
    diagram.setFocus()
    path = tree.path(len(tree) - 1)
    for node in path[1:]:
        user.press(Qt.Key.Key_Down)
        if tree.answer[node]:
            user.press(Qt.Key.Key_Right)
        assert diagram.content.focus == node and node in diagram.placed
        frames = [diagram.place(each) for each in diagram.placed]
        assert all(diagram.rect().contains(f.toRect()) and f.width() >= 20 for f in frames)
        assert not any(a.intersects(b) for a, b in itertools.combinations(frames, 2))


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"pruning": 0.9}, "Pruning has cut"),
        ({"min_leaf": 200}, "No split of the 300"),
        ({"max_depth": "none", "label_noise": 0.2}, "Overfitting"),
    ],
)
def test_a_failure_has_a_remedy_that_helps(open_app, values, words):
    user = finish(open_app("classifier", "moons", model="tree", speed="max", **values))
    before = user.session.report()["test_accuracy"]
    assert user.status.startswith(words)
    user.click(user.tab.status.mend)
    user.wait()
    assert user.session.report()["test_accuracy"] > before


def test_a_small_tree_with_long_names_is_shown_whole(open_app):
    user = finish(open_app("classifier", "iris", model="tree"))
    assert len(user.open_panel("Tree").diagram.placed) == len(user.state.tree) == 15
