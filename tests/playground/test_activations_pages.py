"""The Activations tab, by clicks, drags and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytest import approx

from engine.steppers.activations.presets import PRESETS
from playground.plots.shapes import Label
from playground.tabs.activations.stages import NAME


def labels(plot):
    return [shape.text for shape in plot.shapes.shapes if isinstance(shape, Label)]


def cells(table):
    return [table.texts(row) for row in range(table.model().rowCount())]


def go_to(user, page):
    user.click(user.tab.pages.buttons[page])


def choose_example(user, text):
    menu = user.tab.gallery.examples.menu()
    menu.popup(user.tab.pos())
    action = next(action for action in menu.actions() if action.text() == text)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    user.window.activateWindow()
    user.settle()


def type_in_cell(user, table, row, column, text):
    user.click(
        table.viewport(), table.visualRect(table.model().index(row, column)).center().toTuple()
    )
    table.setFocus()
    user.press(Qt.Key.Key_F2)
    QTest.keyClicks(QApplication.focusWidget(), text)
    user.press(Qt.Key.Key_Return)


def test_the_probe_is_dragged_swept_and_rewound(open_app):
    user = open_app("activations")
    user.drag(user.tab.model_deck.current.plot, (1, 0), (0.5, 0), (0, 0))
    assert user.readouts == {"Sum z": "0", "Output a": "0.5", "Slope da/dx": "0.25"}
    user.press(Qt.Key.Key_Space)
    user.frames(10)
    user.press(Qt.Key.Key_Space)
    assert (
        float(user.tab.form.editor("probe").input.box.text()) == float(user.readouts["Sum z"]) > 0
    )
    user.set("probe", 0)  # the setting is 0 already
    assert user.readouts["Sum z"] == "0"
    user.press(Qt.Key.Key_Left)
    assert user.readouts["Sum z"] != "0"
    user.press(Qt.Key.Key_Home)
    user.set("w", 2)
    user.set("b", -1)
    assert "2 × 0 + (−1)" in user.tab.lower_deck.current.sheet.text()


def test_functions_are_overlaid_shaded_and_compared(open_app):
    user = open_app("activations", probe=-1)
    plot = user.tab.model_deck.current.plot
    assert labels(plot).count("saturated") == 2
    user.pick(user.tab.model_deck.current.examine, "ReLU")
    assert "dead" in labels(plot) and "ReLU is dead here" in user.status
    user.set("probe", 0)
    assert "most libraries take 0" in user.status
    user.click(user.tab.chips.chips["leaky_relu"])
    user.set("probe", -2)
    user.set("alpha", 0.25)
    assert (user.readouts["Output a"], user.readouts["Slope da/dx"]) == ("−0.5", "0.25")
    for chip in user.tab.chips.chips.values():
        if chip.isChecked():
            user.click(chip)
    assert [key.name for key in user.tab.stage_deck.current.legend.content] == ["Leaky ReLU"]
    table = user.open_panel("Compare").table
    user.wait()
    assert cells(table)[0][:4] == ["Sigmoid", "0 to 1", "no: mean 0.5", "0.25"]
    assert all(row[-1].endswith(" ns") for row in cells(table))


def test_pages_keep_what_was_set_and_show_only_their_controls(open_app):
    user = open_app("activations")
    user.set("w", 3)
    go_to(user, "softmax")
    assert not user.tab.form.editor("w").isVisible()
    user.set("temperature", 2)
    go_to(user, "depth")
    choose_example(user, "Dead ReLUs")
    assert "Dead units" in user.status
    go_to(user, "losses")
    go_to(user, "functions")
    assert user.readouts["Sum z"] == "3"
    assert (user.state.settings.temperature, user.state.settings.activation) == (2, "relu")


def test_depth_is_stepped_and_mended(open_app):
    user = open_app("activations", "vanishing", layers=6)
    assert "The gradient vanishes" in user.status
    for _ in range(6):
        assert user.tab.transport.step.text() == "Forward"
        user.click(user.tab.transport.step)
    user.click(user.tab.transport.step)
    assert user.tab.transport.position.text() == "Back to layer 6 of 6"
    user.click(user.tab.model_deck.current.plot, (2, 0.5))
    assert "Gradient, layer 2" in user.readouts
    user.click(user.tab.status.mend)
    assert "The gradient gets through" in user.status


def test_one_click_shows_the_classifiers_network(open_app):
    user = open_app("activations", "vanishing")
    classifier = user.session.peer("classifier")
    classifier.change(model="linear")
    user.click(user.tab.copy.button)
    assert "no hidden layers" in user.status
    classifier.change(model="network", hidden="5,4,3")
    user.click(user.tab.copy.button)
    assert user.tab.transport.position.text() == "Back to layer 1 of 3"
    assert not user.tab.form.editor("layers").isVisible()
    user.set("network", "Random weights")
    assert user.tab.form.editor("layers").isVisible()


def test_scores_are_dragged_named_and_descended(open_app):
    user = open_app("activations", "sentiment")
    view, rows = user.tab.model_deck.current.view, user.tab.score_rows
    assert "0.7053845127" in user.tab.lower_deck.current.sheet.text()
    user.set("shift", 5)
    assert user.readouts["Its probability"] == "0.7054"
    user.drag(view, view.handle(1, -1), view.handle(1, 0), view.handle(1, 2))
    assert rows.sliders[1].box.text() == "2"
    user.undo()
    assert rows.sliders[1].box.text() == "-1"
    user.click(view, view.cell(2, NAME).center())
    user.type_into(rows.names[2], "<b>so, so")
    assert (user.readouts["True class"], user.readouts["Loss"]) == ("<b>so, so", "1.349")
    user.click(user.tab.transport.step)
    assert float(user.readouts["Loss"]) < 1.349 and float(rows.sliders[2].box.text()) > 1
    user.click(rows.remove)
    assert user.readouts["True class"] == "negative" and not rows.remove.isEnabled()
    for _ in range(8):
        user.click(rows.add)
    assert len(user.state.scores) == 10 and not rows.add.isEnabled()
    user.type_into(rows.sliders[0].box, "many")
    assert "scores must be" in user.status and rows.sliders[0].box.text() != "many"


def test_the_batch_is_read_and_edited(open_app):
    user = open_app("activations", "sentiment")
    choose_example(user, "Cat, dog, pig: model A")
    panel = user.tab.lower_deck.current

    def summary():
        return [readout.value for readout in panel.readouts.content]

    assert summary() == ["0.6391075641", "2 / 3"]
    choose_example(user, "Cat, dog, pig: model B")
    assert summary() == ["1.3783888522", "2 / 3"]
    user.pick(panel.truth(2), "pig")
    assert summary()[1] == "3 / 3"
    type_in_cell(user, panel.table, 0, 0, "1.3")
    assert "batch must be" in user.status and cells(panel.table)[0][0] == "0.3"
    type_in_cell(user, panel.table, 0, 0, "0.1")
    assert "adds up to 0.8" in user.status and summary()[0] == "–"
    user.click(user.tab.status.mend)
    assert cells(panel.table)[0][:3] == ["0.125", "0.375", "0.5"]
    user.click(panel.remove)
    user.click(panel.add)
    assert [row[2] for row in cells(panel.table)] == ["0.3", "0.7", "0.7"]
    user.type_into(panel.classes, "cat,dog")
    assert "“pig” is the true class" in user.status
    user.type_into(panel.classes, "cat,dog,pig,cow")
    assert panel.truth(0).currentText() == "dog" and cells(panel.table)[0][3] == "0"
    choose_example(user, "Certain and right, certain and wrong")
    assert [row[-1] for row in cells(panel.table)] == ["0", "∞"]
    user.type_into(panel.classes, "A,A")
    assert "same name" in user.status and panel.classes.text() == "A,B"


def test_the_margin_and_the_residuals(open_app):
    user = open_app("activations", "threshold")
    panel = user.open_panel("Margin")
    user.drag(panel.plot, (0.5, 1), (-1, 1))
    assert dict(panel.readouts.content) == {"Zero-one": "1", "Hinge": "2", "Logistic": "1.313"}
    panel = user.open_panel("Residual")
    assert [readout.value for readout in panel.readouts.content] == ["3.75", "5.3125"]
    user.drag(panel.plot, (2, 4), (1, 4))
    assert cells(panel.table)[2] == ["3", "4", "1"]
    type_in_cell(user, panel.table, 0, 0, "11.5")
    assert [readout.value for readout in panel.readouts.content] == ["12.25", "102.062"]


def test_the_threshold_and_the_counts_drive_the_metrics(open_app):
    user = open_app("activations", "threshold")
    user.drag(user.tab.stage_deck.current.plot, (0, 10), (1, 10))
    assert user.session.report()["recall"] == approx(0.5) and user.readouts["Recall"] == "50.0%"
    user.set("positive_share", 0.1)
    view = user.tab.lower_deck.current.view
    assert view.matrix.values[0].tolist() == [50, 50]
    user.set("source", "Typed counts")
    assert [cell.text for cell in view.table.content[2][1:]] == [
        "2/3 = 0.667",
        "2/4 = 0.500",
        "4/7 = 0.571",
    ]
    user.set("tp", 0)
    user.set("fp", 0)
    assert "undefined" in user.status


def test_a_mismatch_from_the_command_line_can_be_mended(open_app):
    user = open_app("activations", "sentiment", true_class=5)
    assert "only 3 scores" in user.status
    user.pick(user.tab.score_rows.truth, "neutral")
    assert user.readouts["True class"] == "neutral"


def visit_every_panel(user):
    user.press(Qt.Key.Key_Right)
    for deck in user.tab.decks:
        for kind in deck.offered(user.state):
            assert user.open_panel(kind.title).isVisible()
    assert user.status


@pytest.mark.parametrize("preset", PRESETS)
def test_every_example_draws_in_every_panel(open_app, preset):
    visit_every_panel(open_app("activations", preset))


@pytest.mark.parametrize(
    "values",
    [
        {"w": 0, "reach": 0.1, "probe": 1e6, "functions": "relu,linear,softplus"},
        {"w": -1000, "b": 1000, "reach": 1e6, "functions": "gelu,linear"},
        {"w": 1e-12, "b": 1e-12, "functions": "linear"},
        {"page": "depth", "weight_scale": 0, "activation": "relu", "layers": 1, "units": 1},
        {"page": "depth", "weight_scale": 100, "activation": "linear", "layers": 30},
        {"page": "depth", "weight_scale": 1e-9, "bias": 1, "activation": "tanh", "layers": 30},
        {"page": "softmax", "scores": "-1e100,1e100", "temperature": 0.001},
        {"page": "softmax", "scores": "0,0", "shift": -699},
        {"page": "losses", "targets": "1e100", "predictions": "-1e100", "positive_share": 0},
        {"page": "losses", "source": "counts", "tp": 0, "fp": 0, "fn": 0, "tn": 0, "margin": 1e6},
    ],
)
def test_extreme_settings_draw_in_every_panel(open_app, values):
    visit_every_panel(open_app("activations", **values))
