"""What the window says and keeps where a family's ways could mislead."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.api import Dataset, load_dataset
from engine.models.tree import model as tree_model
from playground.plots.shapes import Line


def finish(user):
    user.session.experiment.advance()
    user.session.after_edit(False)
    user.settle()


def slider(user, key):
    return user.tab.form.reveal(key).input


def test_a_regrown_model_is_charted_apart_and_offers_a_new_start(open_app):
    user = open_app("regression", "sine", model="boosting", trees=4, test_share=0)
    finish(user)
    user.set("trees", 6)
    finish(user)
    assert "anew" not in user.status
    user.set("learning_rate", 0.07)
    lines = [s for s in user.open_panel("Loss").plot.shapes.shapes if isinstance(s, Line)]
    assert [list(line.x) for line in lines if line.width == 2] == [[0, 1, 2, 3, 4, 5], [6]]
    assert "Changing “Learning rate” made the model anew" in user.status
    user.tab.transport.step_back()
    user.settle()
    assert "before you changed “Learning rate”" in user.status
    user.tab.status.notice.mend()
    assert (user.state.settings.learning_rate, user.session.timeline.end) == (0.07, 0)


def test_auto_is_no_end_of_a_slider_but_has_a_button(open_app):
    user = open_app("classifier", "blobs", model="svm", points=20)
    gamma = slider(user, "gamma")
    assert not gamma.automatic.isVisible()
    gamma.track.setFocus()
    user.press(Qt.Key.Key_End)
    user.press(Qt.Key.Key_Right)
    assert user.state.settings.gamma == 100
    user.click(gamma.automatic)
    assert user.state.settings.gamma == "auto" and not gamma.automatic.isVisible()
    gamma.box.setText("自动：0。5")
    gamma.box.setModified(True)
    gamma.box.editingFinished.emit()
    assert user.state.settings.gamma == 0.5


def test_the_chosen_family_stays_for_a_table_that_it_can_take(open_app, monkeypatch):
    x = np.random.default_rng(0).normal(size=(40, 2))
    table = Dataset(x, ("a", "b"), labels=(x[:, 0] > 0).astype(int), classes=("no", "yes"))
    user = open_app("classifier", "moons", model="tree", points=20)
    for _ in range(2):
        user.session.open_table(table)
        assert (user.state.settings.model, len(user.state.data)) == ("tree", 40)
    monkeypatch.setattr(tree_model, "MOST_CELLS", 10)
    user.session.open_table(table)
    user.settle()
    assert user.state.settings.model == "network"
    assert user.status.startswith("The model was changed. A tree takes at most")


def test_the_pruning_slider_goes_from_the_whole_tree_to_its_root(open_app):
    user = open_app("classifier", "weather")
    slider(user, "pruning").track.setFocus()
    for key, splits in ((Qt.Key.Key_End, 0), (Qt.Key.Key_Home, 3)):
        user.press(key)
        assert len(user.state.plan.splits) == splits
    assert user.state.settings.pruning == 0


def test_a_tree_below_the_baseline_is_offered_pruning(open_app, real_files):
    data = load_dataset(real_files / "credit-g.arff", "classes")
    user = open_app("classifier", data, model="tree", max_depth="none")
    finish(user)
    assert user.status.startswith("Overfitting")
    user.tab.status.notice.mend()
    finish(user)
    assert user.session.report()["test_accuracy"] >= 0.7  # no pruning does better on this split


def test_the_best_step_gives_its_validation_loss(open_app):
    user = open_app("classifier", "moons", model="tree", noise=0.6, validation_share=0.25)
    finish(user)
    user.click(user.open_panel("Loss").best)
    least = user.session.timeline.series["validation_loss"].min()
    assert f"least validation loss: {least:.4g}" in user.status
    assert user.readouts["Validation accuracy"] == f"{1 - least:.1%}"


def test_a_forests_vote_adds_up_from_its_leaves(open_app):
    user = open_app("classifier", "moons", model="forest", trees=3, max_depth=1)
    finish(user)
    panel = user.open_panel("Working")
    user.frames(12)
    steps = {s.title: [line.split("\t") for line in s.lines] for s in panel.sheet.content}
    said = np.array([cells[1:] for cells in steps["What the trees say"][1:]], float)
    leaf = [cells[1].split(" / ") for cells in steps["Its leaf's draws: its vote"]]
    totals = [float(cells[1].split(" / ")[0]) for cells in steps["Their vote"][:2]]
    # Five digits are shown.
    assert said[-1] == pytest.approx([int(a) / int(b) for a, b in leaf], abs=1e-4)
    assert said.sum(axis=0) == pytest.approx(totals, abs=1e-3)
    assert panel.sheet.minimumHeight() <= panel.height() < panel.sheet.minimumHeight() + 40


def test_a_threshold_takes_a_chinese_point_and_its_stated_limit(open_app):
    user = open_app("classifier", "moons", model="tree")
    panel = user.open_panel("Split")
    user.type_into(panel.threshold, "99")
    low = user.status.split()[6]
    assert len(low) <= 8
    for text, value in (("0。5", 0.5), (low, float(low.replace("−", "-")))):
        panel.threshold.typed.emit(text)
        assert user.state.plan.tree.threshold[0] == value


@pytest.mark.parametrize("data", ["three_stumps", "largest_margin"])
def test_a_model_with_no_part_yet_is_not_wrong(open_app, data):
    user = open_app("classifier", data)
    assert user.readouts["Train accuracy"] == "–"
    assert not len(user.tab.stage_deck.current.mistakes.xy)
    panel = user.open_panel("Working")
    user.frames(12)
    assert "= 0 = 0" not in panel.sheet.text()
