import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.lessons.draft import typed_answer
from engine.lessons.files import course
from playground.widgets.meanings import is_named
from playground.widgets.metrics_view import MetricsView
from playground.widgets.readouts import Readouts


def test_the_first_lesson_by_clicks_alone_and_the_users_work_survives(open_app):
    user = open_app("classifier", "xor")
    user.click(user.tab.transport.step)
    own, tutor = user.state, user.window.tutor
    user.click(tutor.offer_button)
    assert not tutor.offer_button.isVisible() and user.state.data.preset == "moons"
    assert not user.tab.gallery.isVisible() and not tutor.panel.next.isEnabled()
    user.click(tutor.panel.choices[0])
    assert tutor.panel.verdict.text().startswith("✗ Each point has a colour")
    user.click(tutor.panel.hint)
    assert tutor.panel.hint_text.isVisible()
    user.click(tutor.panel.choices[1])
    assert tutor.panel.explanation.isVisible()
    user.click(tutor.panel.next)

    assert tutor.panel.pointer.isVisible() and tutor.panel.pointer.target is user.tab.transport.play
    user.click(user.tab.transport.play)
    for _ in range(60):
        user.frames(15 * (not tutor.panel.next.isEnabled()))
    assert "Goal reached" in tutor.panel.verdict.text()
    user.frames(60)
    assert not user.session.player.playing and user.session.report()["train_accuracy"] >= 0.95
    user.click(tutor.panel.next)
    user.click(tutor.panel.choices[2])

    def sees_the_tick(contents):
        first, second = list(contents.items.values())[:2]
        assert first.text(1) == "3 / 3" and contents.tree.currentItem() is second
        contents.reject()

    user.answering(
        lambda: QTest.mouseClick(tutor.panel.next, Qt.MouseButton.LeftButton), sees_the_tick
    )
    assert user.state is own and user.tab.gallery.isVisible()


def test_progress_is_remembered_and_survives_a_change_of_language(open_app):
    user = open_app("pca")
    tutor = user.window.tutor
    user.menu("Lessons", "All lessons…", dialogs=["Start"])
    user.click(tutor.panel.show_me)
    user.click(tutor.panel.leave)
    user.menu("Lessons", "All lessons…", dialogs=["Start"])
    assert "Press Play" in tutor.panel.text.text()
    user.click(tutor.panel.show_me)
    state = user.state
    user.menu("View", "简体中文")
    assert "按下播放" in tutor.panel.text.text() and tutor.panel.next.isEnabled()
    assert user.state is state and user.tab.transport.step.text() != "Update"


def test_the_glossary_is_searched_in_either_language_and_links_into_the_app(open_app):
    user = open_app("classifier")

    def look_up(glossary):
        glossary.search.setText("学习率")
        assert glossary.name.text() == "Learning rate · 学习率"
        glossary.see.click()

    user.menu("Lessons", "Glossary…", dialogs=[look_up])
    assert user.tab.form.editor("learning_rate").isVisible()
    assert "η" in user.window.tutor.panel.text.text()


@pytest.mark.parametrize("key", course())
def test_each_step_shows_what_it_names(open_app, key):
    user, lesson = open_app("classifier"), course()[key]
    tutor = user.window.tutor
    tutor.start(lesson)
    for step in lesson.steps:
        user.settle()
        shown = {deck.current.title for deck in user.tab.decks if deck.current and deck.isVisible()}
        assert set(step.panels) <= shown
        assert bool(step.point_at) == tutor.panel.pointer.isVisible(), step.point_at
        if step.goal:
            assert not tutor.panel.next.isEnabled()
            user.click(tutor.panel.show_me)
        figures = [name for each in user.tab.findChildren(Readouts) for name, _ in each.content]
        if "Margins" in step.panels:  # there a loss's name stands for its curve
            keys = (key.name for key in user.tab.model_deck.current.legend.content)
            figures += [name for name in keys if name in ("Hinge", "Logistic")]
        tables = (each.table for each in user.tab.findChildren(MetricsView))
        figures += [c.text for table in tables for c in table.cells().values() if c.text == "F₁"]
        assert "F₁" not in step.text["en"] or "F₁" in figures
        for name in step.only.readouts if step.only else ():
            assert any(is_named(figure, name) for figure in figures), name
        if step is not lesson.steps[-1]:
            user.click(tutor.panel.next)


@pytest.mark.parametrize(
    ("text", "value"),
    [("0,25", 0.25), (" 1/4", 0.25), ("25%", 0.25), ("−2", -2), ("1e-3", 0.001)],
)
def test_a_number_may_be_typed_as_people_write_it(text, value):
    assert typed_answer(text) == value
