"""The forest, AdaBoost and gradient boosting in the window."""

import re
import runpy

import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.api import Experiment
from engine.data.splitting import Split
from engine.steppers.trainer.predicting import scores_at
from playground.export.pipeline import export_pipeline
from playground.plots.shapes import Label, Line
from playground.tabs.trainer.view import view_of
from playground.tabs.trainer.working.writer import Writer
from playground.text import number, percent

PAIRS = [
    ("classifier", "iris", "forest"),
    ("classifier", "iris", "adaboost"),
    ("classifier", "iris", "boosting"),
    ("classifier", "moons", "boosting"),
    ("regression", "iris", "forest"),
    ("regression", "plane", "boosting"),
]


def step(user, count=1):
    for _ in range(count):
        user.press(Qt.Key.Key_Right)


def finish(user):
    user.session.experiment.advance()
    user.session.player.wake()
    user.settle()


def working(user):
    return user.open_panel("Working").sheet.text()


def stage(user):
    return user.tab.stage_deck.current


def test_a_step_grows_a_tree_and_marks_its_sample(open_app):
    user = open_app("classifier", "moons", model="forest", points=80)
    assert user.readouts["Out-of-bag error"] == "–"
    step(user, 3)
    state, marks = user.state, stage(user).overlay.marks
    bag, tiles = state.bag(2), user.open_panel("Trees").tiles.content
    np.testing.assert_equal(marks.xy, state.data.x[state.design.rows[Split.TRAIN][bag > 0]])
    sizes = np.array([marks.palette[style].size for style in marks.styles])
    assert sizes[bag[bag > 0] == 2].min() > sizes[bag[bag > 0] == 1].max()
    assert [tile.name for tile in tiles.singles] == ["Tree 1", "Tree 2", "Tree 3"]
    assert tiles.whole.name == "Average of 3"
    assert user.readouts["Out-of-bag error"] == percent(user.session.report()["out_of_bag_loss"])
    assert "Out of bag" in [key.name for key in user.open_panel("Loss").legend.content]
    user.set("model", "kNN")
    assert not len(marks.xy)


def test_a_tree_is_chosen_by_click_or_key_and_every_panel_follows(open_app):
    user = open_app("classifier", "moons", model="forest", points=80, trees=12)
    finish(user)
    panel = user.open_panel("Trees")
    assert not len(stage(user).overlay.marks.xy) and "All the trees" in user.status
    user.click(panel.tiles, panel.tiles.places()[1].center())
    assert "In sample 6" in [key.name for key in stage(user).legend.content]
    panel.tiles.setFocus()
    for _ in range(3):
        user.press(Qt.Key.Key_Up)
    assert panel.tiles.content.singles[0].name == "Tree 1" and panel.tiles.content.chosen == 2
    assert "The way down tree 3" in working(user)
    one = user.open_panel("One tree")
    assert one.caption.text() == "Tree 3"
    assert one.diagram.content.tree.count[0] == np.count_nonzero(user.state.bag(2))
    user.click(one.chooser.newest)
    assert one.caption.text() == "Tree 12"


def test_a_clicked_point_shows_each_tree_s_vote_and_the_count(open_app):
    user = open_app("classifier", "moons", model="forest", points=80, noise=0.6, trees=7)
    finish(user)
    shares = scores_at(user.state, user.state.data.x)[1]
    row = int(np.abs(shares - 0.5).argmin())
    votes = round(7 * shares[row])
    user.click(stage(user).plot, user.state.data.x[row])
    user.hover(user.tab.status)
    said = [tile.answer for tile in user.open_panel("Trees").tiles.content.singles]
    assert 0 < votes < 7 and said.count("+1") == votes
    assert f"+1\t{votes} / 7" in working(user)
    (label,) = (each for each in stage(user).plot.shapes.shapes if isinstance(each, Label))
    assert f"+1: {votes}" in label.text


def test_all_columns_are_called_bagging(open_app):
    user = open_app("classifier", "moons", model="forest", points=80)
    assert "1 of the 2 columns" in user.status
    user.set("columns_tried", "All: bagging")
    assert user.status.startswith("Bagging")


def test_li_hang_s_first_round_is_written_out_and_its_mistakes_grow(open_app):
    user = open_app("classifier", "three_stumps")
    step(user)
    text = working(user)
    for line in ("3 × 0.1", "ε = 0.3", "½ ln(0.7 / 0.3)", "α = 0.42365", "= 0.91652"):
        assert line in text
    assert "Point 7\twrong\t0.1 × 1.5275 / Z\t= 0.16667" in text
    assert "Point 1\tright\t0.1 × 0.65465 / Z\t= 0.071429" in text
    assert (user.readouts["Last error ε"], user.readouts["Last say α"]) == ("0.3", "0.4236")
    assert stage(user).overlay.marks.xy[:, 0].tolist() == [6, 7, 8]
    panel = user.open_panel("Round")
    assert panel.rings.xy[:, 0].tolist() == [6, 7, 8]
    step(user)
    sizes = [panel.points.palette[style].size for style in panel.points.styles]
    assert sizes[6] > sizes[0] and "ε = 0.2143" in panel.heading.text()
    user.press(Qt.Key.Key_Home)
    assert "weighs the same" in panel.heading.text() and not len(stage(user).overlay.marks.xy)


def test_li_hang_s_residuals_are_shown_with_the_stump_that_fits_them(open_app):
    user = open_app("regression", "six_stumps")
    step(user, 2)
    panel, left = user.open_panel("Round"), [-0.68, -0.54, -0.33, 0.16, 0.56, 0.81, -0.01, -0.21]
    np.testing.assert_allclose(panel.points.xy[:8, 1], left, atol=0.005)
    curve = [each for each in panel.beneath.shapes if isinstance(each, Line)][-1]
    np.testing.assert_allclose(np.unique(curve.y), [-0.5133, 0.22], atol=5e-5)
    text = working(user)
    for line in ("5.56 − 6.2367", "−1.54 / 3", "6.2367 + 1 × (−0.51333)", "The mean\t7.307"):
        assert line in text


def test_a_slider_regrows_the_trees_at_once_and_undo_brings_them_back(open_app):
    user = open_app("regression", "sine", model="boosting", trees=10)
    finish(user)
    before = user.readouts["Train loss"]
    user.set("learning_rate", 0.5)
    assert float(user.readouts["Train loss"]) < float(before) / 2
    user.undo()
    assert user.readouts["Train loss"] == before


def test_the_remedy_for_stumps_on_xor_learns_it(open_app):
    user = open_app("classifier", "four_corners", model="adaboost")
    step(user)
    assert "better than chance" in user.status
    user.click(user.tab.status.mend)
    user.wait()
    assert user.readouts["Train accuracy"] == "100.0%" and "no mistakes" in user.status


@pytest.mark.parametrize(("tab", "data", "model"), PAIRS)
def test_the_way_to_a_new_point_ends_in_the_model_s_answer(open_app, tab, data, model):
    user = open_app(tab, data, model=model, trees=8)
    finish(user)
    state = user.state
    point = state.data.centre + 0.1
    steps = view_of(state.settings).prediction_steps(Writer(state, None, point=point))
    scores = scores_at(state, point[None])[:, 0]
    answer = number(scores[0], 5)
    if tab == "classifier":
        answer = state.data.classes[scores.argmax() if len(scores) > 1 else int(scores[0] > 0)]
    assert list(steps)[-1].result.endswith(answer)
    user.session.select_row(int(state.design.rows[Split.TRAIN][3]))
    for title in ("Trees", "One tree", "Working"):
        assert not user.open_panel(title).grab().isNull()


def test_growing_many_trees_again_can_be_cancelled(open_app):
    user = open_app("regression", "sine", model="boosting", trees=10)
    finish(user)
    before, user.session.wait = user.state, lambda work, title: False
    user.set("max_depth", 2)
    assert user.state is before


@pytest.mark.parametrize("model", ["forest", "adaboost", "boosting"])
def test_the_script_for_scikit_learn_runs_and_scores_alike(model, tmp_path, capsys):
    run = Experiment("classifier", "moons", model=model, trees=15)
    run.advance()
    export_pipeline(run, tmp_path / "twin.py")
    runpy.run_path(str(tmp_path / "twin.py"))
    (theirs,) = re.findall(r"test.*?(\d\.\d+)", capsys.readouterr().out, re.IGNORECASE)
    tolerance = 0.03 if model == "forest" else 1e-4  # its samples are other ones
    assert float(theirs) == pytest.approx(run.report()["test_accuracy"], abs=tolerance)


def test_the_main_plot_keeps_its_detail_during_play(open_app):
    user = open_app("classifier", "moons", model="forest", points=80)
    size = stage(user).field.image.size()
    user.click(user.tab.transport.play)
    user.frames(12)
    assert user.session.player.playing and user.state.rounds > 1
    assert stage(user).field.image.size() == size
