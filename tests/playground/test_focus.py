"""A step draws only the marks that it lists, and what it shows fills the room."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from engine.lessons.files import course
from playground.plots.shapes import Label, Line, Marker, Segments
from tests.playground.test_guidance import begin


def shown(open_app, experiment, *panels, **only):
    user = open_app("pca")
    begin(user, {"experiment": experiment, "panels": list(panels), "only": only})
    user.wait()
    return user


def clustering(data, steps=2, **settings):
    return {"tab": "kmeans", "data": data, "settings": settings, "actions": [{"advance": steps}]}


def keys(panel):
    return [key.name for key in panel.legend.content]


def shapes(panel, kind):
    return [
        each for each in (*panel.beneath.shapes, *panel.plot.shapes.shapes) if type(each) is kind
    ]


@pytest.mark.parametrize("marks", [[], ["prediction"], ["model"]])
@pytest.mark.parametrize(
    ("model", "own_key", "has_prediction"),
    [
        ("kmeans", "Trail", lambda stage: len(stage.cells.xy) > 0),
        ("mixture", None, lambda stage: bool(stage.beneath.shapes)),
        ("dbscan", "To expand", lambda stage: bool(shapes(stage, Line))),
        ("hierarchical", "Latest merge", lambda stage: bool(stage.beneath.shapes)),
    ],
)
def test_a_clustering_draws_only_the_listed_marks(open_app, model, own_key, has_prediction, marks):
    user = shown(open_app, clustering("blobs", model=model, start="random"), marks=marks)
    stage = user.tab.stage_deck.current
    assert has_prediction(stage) == ("prediction" in marks)
    assert (own_key in keys(stage)) == ("model" in marks and own_key is not None)
    if "model" not in marks:
        assert not [each for each in stage.plot.shapes.shapes if type(each) in (Segments, Marker)]


def test_a_lesson_calls_points_on_a_line_by_their_places(open_app):
    user = shown(open_app, clustering("five_points", 4), "Dendrogram", "Data")
    for deck in (user.tab.model_deck, user.tab.stage_deck):
        names = {each.text for each in deck.current.plot.shapes.shapes if type(each) is Label}
        assert {"0", "1", "3", "7", "15"} <= names


def test_the_radius_on_a_line_is_drawn_as_a_circle(open_app):
    user = open_app("kmeans", "eight_points")
    stage = user.tab.stage_deck.current
    for size in ((1280, 720), (1100, 900)):
        user.window.resize(*size)
        user.settle()
        circle = next(each for each in stage.plot.shapes.shapes if type(each) is Line)
        across, up = np.array([np.ptp(circle.x), np.ptp(circle.y)]) / stage.plot.pixel_size
        assert np.ptp(circle.x) == pytest.approx(2, rel=0.01)  # it is a polygon
        assert across == pytest.approx(up, abs=1)


@pytest.mark.parametrize("readouts", [[], ["F₁"]])
def test_the_f_score_waits_until_a_step_names_it(open_app, readouts):
    counts = {"tab": "activations", "data": "counts"}
    user = shown(open_app, counts, "Metrics", marks=["losses"], readouts=readouts)
    headings = user.tab.lower_deck.current.view.table.content[1]
    assert [cell.text for cell in headings] == ["", "Precision", "Recall", *readouts]


@pytest.mark.parametrize("readouts", [[], ["Logistic"]])
def test_another_loss_waits_until_a_step_names_it(open_app, readouts):
    hinge = {"tab": "classifier", "data": "hinge"}
    user = shown(open_app, hinge, "Margins", marks=["losses"], readouts=readouts)
    assert keys(user.tab.model_deck.current) == ["Zero-one", *readouts, "Hinge"]


@pytest.mark.parametrize(
    ("experiment", "panels"),
    [
        ({"tab": "regression", "data": "three_points"}, ("Weights", "Fit")),
        (clustering("four_points"), ("Centroids", "Data")),
    ],
)
def test_a_low_panel_lies_above_the_plot_where_there_is_room(open_app, experiment, panels):
    user = shown(open_app, experiment, *panels)
    model, stage = user.tab.model_deck, user.tab.stage_deck
    assert model.width() == stage.width() and model.geometry().bottom() < stage.y()
    assert model.current.needed_height() <= model.current.height() < stage.height() / 2
    user.click(user.window.tutor.panel.leave)
    assert user.tab.model_deck.y() == user.tab.stage_deck.y()


def test_a_weight_is_typed_into_a_magnified_diagram(open_app):
    user = shown(open_app, {"tab": "backprop", "data": "dead_relu"}, "Network")
    diagram = user.tab.stage_deck.current.diagram
    handle, place = next(each for each in diagram.handles().items() if each[0].kind == "weight")
    assert diagram.scaling.m11() > 1
    user.click(diagram, place.center())
    box = diagram.findChild(QLineEdit)
    assert box.geometry().contains(place.center().toPoint())
    user.type_into(box, "7")
    assert user.state.weights[handle.place] == 7


def test_scores_without_pictures_fill_their_card(open_app):
    user = shown(open_app, {"tab": "classifier", "settings": {"points": 30}}, "Compare")
    table = user.tab.stage_deck.current.table
    assert 0.7 < table.verticalHeader().length() / table.viewport().height() <= 1


def test_a_step_without_play_survives_an_edit_that_starts_the_run_again(open_app):
    user = open_app("pca")
    goal = {"reach": [{"metric": "sizes.0", "equals": 3}]}
    step = {"experiment": clustering("five_points", 4, k=1), "controls": ["k"], "goal": goal}
    panel = begin(user, step | {"only": {}})
    for k in (6, 3):
        assert not panel.next.isEnabled()
        user.set("k", k)
        user.wait()
    assert panel.next.isEnabled() and not user.tab.transport.isVisible()


def test_a_row_that_an_answer_adds_appears_in_the_table(open_app):
    user = open_app("pca")
    user.window.tutor.start(course()["33-gaps-and-scales"])
    user.settle()
    user.type_into(user.window.tutor.panel.box, "3")
    user.wait()
    table = user.tab.model_deck.current.table
    assert [table.isRowHidden(row) for row in range(6)] == [False] * 5 + [True]


def test_no_button_finds_the_value_that_a_goal_asks_for(open_app):
    user = open_app("pca")
    goal = {"reach": [{"metric": "clusters", "equals": 2}]}
    experiment = clustering("moons", model="dbscan", radius=0.2)
    begin(user, {"experiment": experiment, "controls": ["radius"], "goal": goal, "only": {}})
    user.set("radius", 0.25)
    assert not user.tab.form.editor("radius").input.automatic.isVisible()


def test_a_weight_that_shrinks_gets_a_shorter_bar(open_app):
    settings = {"solver": "exact", "penalty": "ridge", "penalty_strength": 0.001}
    user, experiment = open_app("pca"), {"tab": "regression", "data": "iris", "settings": settings}
    step = {"experiment": experiment, "controls": ["penalty_strength"], "panels": ["Weights"]}
    begin(user, step | {"only": {}})
    bars = user.tab.model_deck.current.bars
    before = bars.bars[2].value / bars.content[1]
    user.set("penalty_strength", 100)
    assert 0 < bars.bars[2].value / bars.content[1] < before / 10


def test_a_step_that_was_passed_need_not_be_answered_again(open_app):
    user = open_app("pca")
    panel = begin(user, *[{"goal": {"number": 1}}] * 3, key="trial")
    user.type_into(panel.box, "2/2")
    assert panel.box.text() == "2/2"
    panel.next.setFocus()
    user.press(Qt.Key.Key_Return)
    assert not user.window.tutor.panel.next.isEnabled()
    user.click(user.window.tutor.panel.back)
    user.click(user.window.tutor.panel.next)
    assert user.window.tutor.attempt.index == 1
