"""Focus, honest progress, practice and the glossary, as a student meets them."""

import re
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QSettings, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from engine.data.splitting import Split
from engine.lessons.files import course
from engine.lessons.lesson import Lesson
from engine.practice import UNITS
from playground.lessons.contents import Contents, quiz_after
from playground.lessons.progress import record
from playground.widgets.meanings import meaning
from playground.widgets.sheet import Sheet

MOONS = {"tab": "classifier", "data": "moons"}
FIRST = next(iter(course()))


def begin(user, *steps, key=""):
    steps = [{"text": "Look.", "experiment": MOONS} | step for step in steps]
    user.window.tutor.start(Lesson(title="Trial", steps=steps), key)
    user.settle()
    return user.window.tutor.panel


def drawn(points):
    return int(np.isfinite(points.xy[:, 0]).sum())


@pytest.mark.parametrize("experiment", [MOONS, {"tab": "regression"}])
def test_a_step_can_show_the_training_points_alone(open_app, experiment):
    user = open_app("pca")
    begin(user, {"experiment": experiment, "only": {}, "goal": {"number": 1}})
    tab, plot = user.tab, user.tab.stage_deck.current
    assert [deck for deck in tab.decks if deck.isVisible()] == [tab.stage_deck]
    assert not (tab.transport.isVisible() or tab.status.isVisible() or user.readouts)
    assert not plot.brush.switcher.isVisible()
    assert drawn(plot.points) == len(user.state.design.rows[Split.TRAIN]) < len(user.state.data)
    assert [key.name for key in plot.legend.content] == list(user.state.data.classes or ["Train"])


def test_a_step_shows_what_it_lists_and_what_its_goal_needs(open_app):
    user = open_app("pca")
    reach = [
        {"metric": "steps", "at_least": 1},
        {"metric": "train_accuracy", "at_least": 0.95},
        {"metric": "test_loss", "at_most": 100, "label": "The loss is small"},
    ]
    only = {"marks": ["held_out", "model"], "readouts": ["Test loss"]}
    step = {"panels": ["Data", "Loss"], "only": only, "solution": [{"advance": 2000}]}
    panel = begin(user, step | {"goal": {"reach": reach}})
    plot, lower = user.tab.stage_deck.current, user.tab.lower_deck
    assert list(user.readouts) == ["Test loss"] and drawn(plot.points) == len(user.state.data)
    assert "Next batch" in [key.name for key in plot.legend.content]
    assert [each.text() for each in lower.switcher.buttons.values() if each.isVisible()] == ["Loss"]
    words = [line.text() for line in panel.checklist.lines]
    assert words == ["Steps taken ≥ 1", "Train accuracy ≥ 95%", "The loss is small"]
    assert panel.checklist.held == [False, False, True]
    user.click(user.tab.transport.step)
    assert panel.checklist.held == [True, False, True] and not panel.next.isEnabled()


def test_each_wrong_answer_gets_its_reason_and_no_hint_is_promised(open_app):
    user = open_app("pca")
    goal = {"choices": ["a", "b", "c"], "answer": 2, "reasons": ["Not a.", "", ""]}
    slips = {"number": 0.75, "slips": [{"number": 0.25, "reason": "Those are missed."}]}
    panel = begin(user, {"goal": goal}, {"goal": slips})
    user.click(panel.choices[0])
    assert panel.verdict.text() == "✗ Not a."
    user.click(panel.choices[2])
    assert panel.verdict.text() == "Not quite. Try again."
    user.click(panel.choices[1])
    user.click(panel.next)
    panel = user.window.tutor.panel
    user.type_into(panel.box, "1／4")
    assert panel.verdict.text() == "✗ Those are missed."
    user.type_into(panel.box, "0。75")
    assert panel.next.isEnabled()


def test_a_shown_step_differs_from_a_solved_one_until_it_is_solved(open_app):
    user, steps = open_app("pca"), [{"goal": {"number": 1}}] * len(course()[FIRST].steps)

    def tally():
        return Contents(user.window).items[FIRST].text(1)

    panel = begin(user, *steps, key=FIRST)
    user.click(panel.show_me)
    assert panel.verdict.text().startswith("Shown, not solved")
    user.click(panel.next)
    assert tally() == f"1 shown · 0 / {len(steps)}"
    QSettings().setValue(f"lessons/{FIRST}", len(steps))
    panel = begin(user, *steps, key=FIRST)
    user.type_into(panel.box, "1")
    assert tally() == f"{len(steps)} / {len(steps)}"


def test_released_progress_counts_as_solved_and_stays_so(open_app):
    user = open_app("pca")
    QSettings().setValue(f"lessons/{FIRST}", 2)
    record(FIRST, 0, was_shown=True)
    assert Contents(user.window).items[FIRST].text(1).startswith("2 / ")


def test_a_units_last_lesson_ends_at_its_quiz(open_app):
    user, key = open_app("pca"), next(filter(quiz_after, course()))
    panel = begin(user, {"goal": {"number": 1}}, key=key)
    user.type_into(panel.box, "1")

    def reads_the_summary(practice):
        assert practice.words.startswith("Predictors") and practice.next.text() == "Start the quiz"
        assert "Hinge loss" in practice.findChild(Sheet).text()
        practice.reject()

    def is_at_the_next_lesson(contents):
        assert contents.chosen == list(course())[list(course()).index(key) + 1]
        contents.reject()

    assert list(Contents(user.window).quizzes) == [unit.name for unit in UNITS]
    user.answering(panel.next.click, "Start", reads_the_summary, is_at_the_next_lesson)
    user.menu("Lessons", "Practice…", dialogs=["Close"])


def test_a_term_is_looked_up_by_its_link_and_the_lesson_comes_back_as_it_was(open_app):
    user = open_app("pca")
    panel = begin(user, {"text": "Learning rate <b>matters</b>.", "goal": {"number": 1}})
    user.click(user.tab.transport.step)
    state = user.state

    def follow_link():
        QTest.mouseClick(panel.text, Qt.MouseButton.LeftButton, pos=QPoint(20, 9))
        for _ in range(3):
            QApplication.processEvents()

    def see(glossary):
        assert glossary.name.text().startswith("Learning rate")
        glossary.see.click()

    user.answering(follow_link, "Back to the lesson")
    assert user.window.tutor.panel is panel
    user.answering(follow_link, see)
    assert user.tab.form.editor("learning_rate").isVisible() and user.state is not state
    user.click(user.window.tutor.panel.next)
    assert user.state is state and "<b>matters" in user.window.tutor.panel.text.text()


def test_a_reply_below_a_long_text_is_scrolled_into_view(open_app):
    user = open_app("pca")
    goal = {"number": 1, "slips": [{"number": 2, "reason": "No.\n" * 5}]}
    panel = begin(user, {"text": "Read on.\n" * 40, "goal": goal})
    user.type_into(panel.box, "2")
    QTest.qWait(120)
    assert panel.verdict.visibleRegion().boundingRect() == panel.verdict.rect()


def test_a_list_takes_brackets_and_a_refusal_stands_beside_its_box(open_app):
    user = open_app("activations", "sentiment")
    box = user.tab.form.reveal("scores").input
    user.type_into(box, "［1，－2、3。5］")
    assert user.state.settings.scores == (1, -2, 3.5) and not user.tab.refusal.isVisible()
    user.type_into(box, "1, two")
    refusal = user.tab.refusal
    assert refusal.isVisible() and refusal.text() == user.status
    assert 0 <= refusal.y() - box.mapTo(user.tab, box.rect().bottomLeft()).y() < 6
    user.type_into(box, "(1, 2)")
    assert not refusal.isVisible()


def test_a_setting_that_was_changed_comes_out_from_behind_more(open_app):
    user = open_app("classifier", "moons")
    editor = user.tab.form.editor("standardize")
    assert not editor.isVisible()
    user.session.change(standardize=not user.state.settings.standardize)
    user.settle()
    assert editor.isVisible()
    user.click(user.tab.gallery.tiles["xor"])
    assert not editor.isVisible()


def test_a_readout_tells_what_it_means(open_app):
    readouts = open_app("classifier").tab.stage_deck.current.readouts
    place = QPoint(5, readouts.height() * 3 // 10)
    QApplication.sendEvent(readouts, QHelpEvent(QEvent.Type.ToolTip, place, place))
    assert "Test loss\nThe mean loss on points that the model has never seen." in QToolTip.text()
    QToolTip.hideText()


def test_every_readout_in_the_source_has_a_meaning(qapp):
    sources = (Path(__file__).parents[2] / "playground").rglob("*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    names = {name.replace("{n}", "3") for name in re.findall(r'Readout\(\s*tr\("(.*?)"', text)}
    assert len(names) > 30 and not [name for name in names if not meaning(name)]


def test_the_panel_in_use_gets_room_and_gives_it_back(open_app):
    user = open_app("regression", "three_points")
    user.open_panel("Loss")
    usual = user.tab.lower_deck.height()
    user.open_panel("Race")
    assert user.tab.lower_deck.height() > 1.3 * usual
    user.open_panel("Loss")
    assert abs(user.tab.lower_deck.height() - usual) <= 2


def test_the_confusion_matrix_names_its_cells_in_the_order_of_the_table(open_app):
    user = open_app("classifier", "moons")
    view = user.open_panel("Metrics").view
    assert view.matrix.tags == (("TP", "FN"), ("FP", "TN"))
    first = view.table.content[2]
    assert first[0].text == user.state.data.classes[1]
    (tp, fn), (fp, _) = view.matrix.values.astype(int)
    assert first[1].text.startswith(f"{tp}/{tp + fp} ") and first[2].text.startswith(
        f"{tp}/{tp + fn} "
    )


def test_a_run_that_its_goal_stops_offers_play_again(open_app):
    user = open_app("pca")
    begin(user, {"goal": {"reach": [{"metric": "steps", "at_least": 40}]}})
    play = user.tab.transport.play
    at_rest = play.grab().toImage()
    user.press(Qt.Key.Key_Space)
    assert play.grab().toImage() != at_rest
    user.wait()
    assert user.state.step >= 40 and play.grab().toImage() == at_rest


def test_a_question_takes_the_keys_and_asks_for_more_decimals(open_app):
    user = open_app("pca")
    panel = begin(user, {"goal": {"number": 0.731, "tolerance": 0.006}, "answer_first": True})
    for key in (Qt.Key.Key_0, Qt.Key.Key_Period, Qt.Key.Key_7, Qt.Key.Key_Return):
        user.press(key)
    assert panel.verdict.text() == "Close. Work it out to more decimals."


def test_a_step_without_a_goal_can_still_show_its_solution(open_app):
    user = open_app("pca")
    panel = begin(user, {"solution": [{"advance": 5}]})
    user.click(panel.show_me)
    assert user.state.step == 5
