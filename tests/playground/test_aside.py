"""A drag of a slow model's slider or brush: the window follows the hand, and the run catches up."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.api import Experiment, Workspace, open_workspace, save_workspace
from engine.progress import tell
from engine.words import Message
from engine.workspace.timeline import Timeline
from tests.replaying import assert_replays
from tests.user import LEFT


class Hand:
    """Holds a slider of the sidebar."""

    def __init__(self, user, key):
        self.user, self.slider = user, user.tab.form.reveal(key).input
        user.settle()

    def move(self, *shares):
        track = self.slider.track
        for share in shares:
            at = QPoint(round(share * track.width()), track.height() // 2)
            if track.isSliderDown():
                QTest.mouseMove(track, at)
            else:
                QTest.mousePress(track, LEFT, pos=at)
            self.user.frames()
        return self.slider.box.text()

    def release(self):
        QTest.mouseRelease(self.slider.track, LEFT)
        self.user.settle()


@pytest.fixture
def gate(monkeypatch):
    """While it is shut, an edit on another thread does not end."""
    gate, edit = threading.Event(), Timeline.edit

    def gated(*given, **values):
        while threading.current_thread() is not threading.main_thread() and not gate.wait(0.002):
            tell(0.5)
        edit(*given, **values)

    monkeypatch.setattr(Timeline, "edit", gated)
    yield gate
    gate.set()


def grown(open_app, model="forest"):
    user = open_app("classifier", "moons", model=model, points=80, trees=6)
    user.session.step(6)
    user.wait()
    return user


def catch_up(user, qtbot):
    qtbot.waitUntil(lambda: user.frames() or user.session.aside.newest is None, timeout=20_000)
    user.settle()


@pytest.mark.parametrize("model", ["forest", "adaboost", "boosting"])
def test_the_picture_follows_a_drag_and_ends_as_a_replay_does(open_app, qtbot, tmp_path, model):
    user = grown(open_app, model)
    before, field, hand = user.state, user.tab.stage_deck.current.field, Hand(user, "max_depth")
    images = []
    for share in (0.25, 0.02, 0.25):
        shown = hand.move(share)
        catch_up(user, qtbot)
        assert str(user.state.settings.max_depth) == shown
        images.append(field.image.copy())
    assert images[0] == images[2] != images[1]
    shown = hand.move(0.3, 0.2, 0.1)
    hand.release()
    direct = Experiment("classifier", "moons", model=model, points=80, trees=6, max_depth=shown)
    direct.advance()
    np.testing.assert_equal(user.state.trees, direct.state.trees)
    assert_replays(user.session.experiment, tmp_path)
    user.undo()
    assert user.state is before


@pytest.mark.parametrize("is_released_early", [False, True])
def test_the_newest_value_wins_and_the_wait_is_said(open_app, qtbot, gate, is_released_early):
    user = grown(open_app)
    before, hand = user.state, Hand(user, "max_depth")
    first, last = hand.move(0.1), hand.move(0.2, 0.3, 0.4)
    qtbot.waitUntil(lambda: user.frames() or "Not caught up" in user.status)
    assert user.state is before and hand.slider.box.text() == last
    if is_released_early:
        threading.Timer(0.05, gate.set).start()
    else:
        gate.set()
        catch_up(user, qtbot)
    hand.release()
    depths = [str(edit.settings["max_depth"]) for edit in user.session.timeline.edits]
    assert depths[-1] == last and set(depths) <= {first, last}
    assert "Not caught up" not in user.status


def test_a_held_key_is_a_drag(open_app, gate):
    user = grown(open_app)
    before, track = user.state, Hand(user, "max_depth").slider.track
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * 4:
        repeat = QKeyEvent(kind, Qt.Key.Key_Left, Qt.KeyboardModifier.NoModifier, autorep=True)
        QApplication.sendEvent(track, repeat)
    assert user.state is before
    gate.set()
    QTest.keyRelease(track, Qt.Key.Key_Left)
    assert user.state.settings.max_depth == 13 and not user.session.in_gesture


def test_a_drag_is_saved_and_opens_with_its_history(open_app, tmp_path):
    user = grown(open_app, "boosting")
    hand = Hand(user, "trees")
    hand.move(0.1, 0.6)
    hand.release()
    user.session.step(3)
    user.wait()
    run = user.session.experiment
    save_workspace(Workspace({run.tab: run}, run.tab), tmp_path / "run.mlplay")
    opened = open_workspace(tmp_path / "run.mlplay").experiment
    assert opened.report() == run.report() and run.state.rounds > 6
    for each in (opened, run):
        each.seek(7)
    assert opened.report() == run.report()


def test_a_rewind_during_an_errand_is_not_undone_by_it(open_app, qtbot, gate):
    user = grown(open_app)
    hand = Hand(user, "max_depth")
    shown = hand.move(0.1)
    user.session.seek(3)
    gate.set()
    catch_up(user, qtbot)
    hand.release()
    assert (user.state.rounds, str(user.state.settings.max_depth)) == (3, shown)


def test_play_goes_on_through_a_drag(open_app):
    user = open_app("classifier", "moons", model="boosting", points=80, trees=8, speed=30)
    user.click(user.tab.transport.play)
    hand = Hand(user, "max_depth")
    shown = hand.move(0.3, 0.2, 0.1)
    hand.release()
    user.wait()
    assert (user.state.rounds, str(user.state.settings.max_depth)) == (8, shown)


@pytest.mark.parametrize("obstacle", ["lock", "cancel"])
def test_a_drag_that_is_refused_or_cancelled_changes_nothing(open_app, gate, obstacle):
    user = grown(open_app)
    before, hand = user.state, Hand(user, "max_depth")
    if obstacle == "lock":
        user.session.forbids = lambda run: Message("Settings")
        gate.set()
    else:
        user.session.wait = lambda work, title: False
    hand.move(0.1, 0.2)
    hand.release()
    assert user.state is before and hand.slider.box.text() == "none"


@pytest.mark.parametrize("tool", ["add", "erase", "point"])
def test_a_brush_on_a_forest_paints_what_it_paints_on_a_quick_model(open_app, tool):
    painted = []
    for user in (open_app("classifier", "moons", model="knn", points=80), grown(open_app)):
        panel, points = user.tab.stage_deck.current, user.state.data.x
        user.click(panel.brush.switcher.buttons[tool])
        user.drag(panel.plot, *map(tuple, points[:4]))
        painted.append(user.state.data.x)
    assert not np.array_equal(painted[0], points)
    if tool == "erase":  # the two plots differ in size, and so does the eraser's reach
        assert not np.isin(points[:4, 0], painted[1][:, 0]).any()
        assert abs(len(painted[0]) - len(painted[1])) <= 4
    else:
        np.testing.assert_allclose(*painted, atol=0.05)


def test_a_side_panel_follows_a_drag_at_its_own_pace_and_catches_up(open_app):
    user = open_app("classifier", "blobs", model="naive_bayes")
    cards, hand, drawn = user.open_panel("Likelihoods").cards, Hand(user, "variance_floor"), set()
    for share in np.linspace(0.1, 0.8, 12):
        hand.move(share)
        drawn.add(cards.content.state)
    assert 3 <= len(drawn) <= 6
    user.settle()
    assert cards.content.state is user.state
    hand.release()
