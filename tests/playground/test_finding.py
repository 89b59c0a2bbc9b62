"""The first launch, the search box and the manual."""

from functools import partial
from operator import methodcaller

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from engine.data.dataset import Dataset
from engine.lessons.files import course
from engine.registry import TABS
from engine.workspace.experiment import Experiment
from playground.manual import Manual
from playground.search.going import _has_panel
from playground.search.index import index, search
from playground.search.ways import way_to
from playground.welcome import is_first_launch


def find(user, text, kind, *further):
    def choose(dialog):
        dialog.box.insert(text)
        for _ in range([entry.kind for entry in dialog.found].index(kind)):
            QTest.keyClick(dialog.box, Qt.Key.Key_Down)
        QTest.keyClick(dialog.box, Qt.Key.Key_Return)

    user.answering(lambda: user.press("k", Qt.KeyboardModifier.ControlModifier), choose, *further)


def test_the_first_launch_offers_a_language_and_the_course(open_app):
    user = open_app("classifier")
    assert is_first_launch() and not is_first_launch()
    user.window.greet()
    user.settle()
    assert not user.tab.isVisible()
    user.click(user.window.welcome.languages.buttons["zh_CN"])
    assert user.window.welcome.course.accessibleName() == "开始上课"
    user.click(user.window.welcome.course)
    assert user.window.tutor.panel.isVisible() and user.window.header.isVisible()


def test_the_first_launch_leads_to_exploring_or_to_a_file(open_app, tmp_path):
    user = open_app("classifier")
    user.window.greet()
    user.settle()
    user.press(Qt.Key.Key_Tab)
    user.press(Qt.Key.Key_Return)
    assert user.tab.isVisible() and user.window.tutor.attempt is None
    user.window.greet()
    rows = "".join(f"{i},{i * i % 7},{'ab'[i % 2]}\n" for i in range(30))
    (path := tmp_path / "own.csv").write_text("p,q,kind\n" + rows)
    user.answering(user.window.welcome.data.click, path)
    buttons = user.window.importer.dialog.findChildren(QPushButton)
    user.click(next(each for each in buttons if each.isDefault()))
    assert user.tab.isVisible() and user.state.data.classes == ("a", "b")


@pytest.mark.parametrize("text", ["learning rate", "学习率", " Learning-Rate "])
def test_either_language_finds_the_same(qapp, text):
    found = search(text, "regression")
    setting = next(entry for entry in found if entry.kind == "Setting")
    assert (found[0].kind, setting.key, setting.tab) == ("Term", "learning_rate", "regression")


def test_search_goes_to_a_model_a_dataset_and_a_setting_of_another_model(open_app):
    user = open_app("pca")
    find(user, "随机森林", "Model")
    assert user.state.settings.model == "forest"
    find(user, "spiral", "Dataset")
    assert user.state.data.preset == "spiral"
    find(user, "gamma", "Setting")
    assert user.tab.form.editor("gamma").isVisible() and "has changed: Model" in user.status
    user.undo()
    assert not user.tab.form.editor("gamma").isVisible()


def test_search_brings_data_that_has_the_panel_but_keeps_the_users_own(open_app):
    user = open_app("pca")
    find(user, "3D", "Panel")
    assert "3D" in [deck.current.title for deck in user.tab.decks if deck.current]
    user.session.load(Dataset(np.arange(20.0).reshape(10, 2) ** 2, ("a", "b")))
    find(user, "3D", "Panel")
    assert user.state.data.columns == ("a", "b") and "needs other data" in user.status


def test_search_goes_to_a_lesson_and_from_there_to_a_panel(open_app):
    user, lesson = open_app("pca"), next(iter(course().values()))
    find(user, lesson.title["zh_CN"], "Lesson")
    assert user.window.tutor.attempt.lesson is lesson
    find(user, "studies", "Panel")
    assert user.tab.lower_deck.current.title == "Studies" and user.window.tutor.attempt is None
    find(user, "information gain", "Exercise", "Close")
    find(user, "sigmoid", "Term", "Close")


def test_help_opens_the_page_of_each_tab(open_app):
    user = open_app("pca")
    for key in TABS:
        user.window.desk.current = key
        user.window.menus.actions()[-1].menu().actions()[1].trigger()
        manual = user.window.findChild(Manual)
        assert manual.isVisible() and manual.browser.source().fileName() == f"{key}.md"
        assert manual.browser.toPlainText().startswith(manual.pages.currentText())
    manual.close()


@pytest.mark.parametrize("text", ["SGD", "F1", "R²", "r2", "step size", "神经元"])
def test_a_term_is_found_by_any_of_its_names(qapp, text):
    assert search(text, "classifier")[0].kind == "Term"


@pytest.mark.parametrize("tab", TABS)
def test_each_panel_and_setting_that_is_found_can_be_brought_on_offer(qapp, tab):
    """One that a tab can never offer belongs in the index's `_ABSENT`."""
    run, in_glossary = Experiment(tab), {"gaps"}
    for entry, *_ in index():
        if entry.tab == tab and entry.kind == "Panel":
            assert way_to(run, partial(_has_panel, entry)), entry.key
        elif entry.tab == tab and entry.kind == "Setting" and entry.key not in in_glossary:
            assert way_to(run, methodcaller("offers", entry.key)), entry.key


def test_a_setting_that_no_built_in_data_offers_is_shown_on_an_example(open_app):
    user = open_app("classifier")
    find(user, "gaps", "Setting")
    assert user.tab.form.editor("gaps").isVisible()
