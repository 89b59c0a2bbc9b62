"""Goals are met by the gesture that they teach, and not by a shortcut."""

import pytest
from PySide6.QtCore import Qt

from engine.lessons.files import course


def at_step(open_app, key, number):
    user = open_app("classifier")
    tutor = user.window.tutor
    tutor.start(course()[key])
    for _ in range(number - 1):
        user.settle()
        user.click(tutor.panel.show_me)
        user.click(tutor.panel.next)
    user.settle()
    return user, tutor.panel.next


def test_the_wrong_point_cannot_be_dragged_to_the_right_side(open_app):
    user, onward = at_step(open_app, "03-score-and-margin", 3)
    user.drag(user.tab.stage_deck.current.plot, (-2, 0), (-1, 1), (-1, 2))
    assert user.state.data.x[1].tolist() == [-2, 0] and not onward.isEnabled()
    user.set("start_weights", "-1,1")
    assert onward.isEnabled()


def test_the_rate_has_to_be_found_without_the_landscape(open_app):
    user, onward = at_step(open_app, "09-learning-rate", 3)
    assert not user.tab.model_deck.isVisible()
    user.set("learning_rate", "0.1")
    for _ in range(8):
        user.click(user.tab.transport.step)
    assert onward.isEnabled()


def test_a_line_is_fitted_by_typing_its_weights(open_app):
    user, onward = at_step(open_app, "04a-linear-regression", 1)
    panel = user.tab.model_deck.current
    for place, text in enumerate(("0.6", "1")):
        assert not onward.isEnabled()
        user.click(panel.bars, panel.bars.place(place).center())
        user.type_into(panel.box, text)
    assert onward.isEnabled()


def test_z_is_dragged_onto_an_eigenvector(open_app):
    user, onward = at_step(open_app, "29d-stretching", 2)
    plot = user.tab.stage_deck.current.plot
    user.drag(plot, (1, 0), (1, -0.5), (1, -1))
    assert not onward.isEnabled()
    user.drag(plot, (1, 0), (1, 0.5), (1, 1.03))
    assert onward.isEnabled()


def test_the_star_cannot_be_clicked_in_place_of_training(open_app):
    user, onward = at_step(open_app, "08-gradient-descent", 4)
    before = user.state
    user.click(user.tab.model_deck.current.plot, (0.57, 1))
    assert user.state is before and "cannot be set by hand" in user.status
    for _ in range(12):
        user.click(user.tab.transport.step)
    assert onward.isEnabled()


def test_another_optimizer_cannot_do_the_work_of_the_one_that_is_taught(open_app):
    user, onward = at_step(open_app, "11-adaptive-optimizers", 3)
    user.set("optimizer", "Adam")
    user.session.experiment.advance(600)
    user.set("optimizer", "RMSProp")
    assert user.window.tutor.panel.checklist.held == [True, True, False]
    assert not onward.isEnabled()


def test_a_prediction_cannot_be_tried_out_before_it_is_made(open_app):
    user, _ = at_step(open_app, "05a-logistic-regression", 1)
    plot, panel = user.tab.model_deck.current.plot, user.window.tutor.panel
    user.drag(plot, (0, 0.5), (1, 0.5))
    assert user.state.settings.probe == 0 and "Answer first" in user.status
    user.type_into(panel.box, "0.5")
    user.drag(plot, (0, 0.5), (1, 0.5))
    assert user.state.settings.probe == pytest.approx(1, abs=0.05)


def test_keys_do_not_run_a_step_that_shows_no_transport(open_app):
    user, _ = at_step(open_app, "08-gradient-descent", 3)
    user.tab.setFocus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Space):
        user.press(key)
    assert user.state.step == 0 and not user.session.player.playing


def test_a_figure_that_no_readout_has_stands_beside_its_condition(open_app):
    user, onward = at_step(open_app, "24-vanishing-gradients", 4)
    (value,) = user.window.tutor.panel.checklist.values
    user.set("bias", "-0.3")
    assert value.text().startswith("now 0.3") and not onward.isEnabled()
