"""Real tables in the window: no complete row, dates in clusters, and each study as CSV."""

import csv
import time

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressDialog, QPushButton

from engine.api import load_dataset
from engine.data import converting
from engine.lessons.files import course, read_lesson
from engine.progress import tell
from engine.studies import comparing
from playground.tabs.descent.formulas import FormulaBox
from playground.theme import SMALL, font
from playground.widgets.matrix import Matrix
from tests.passengers import passengers, without_complete_rows


@pytest.mark.parametrize("tab", ["classifier", "kmeans", "pca"])
def test_a_table_without_a_complete_row_is_filled_by_a_click(open_app, tab, tmp_path):
    without_complete_rows().to_csv(path := tmp_path / "a.csv", index=False)
    user = open_app(tab)
    user.window.importer.open_path(path)
    dialog = user.window.importer.dialog
    for place in {4, 5, 6} - set(dialog.picker.choice.columns):
        dialog.picker.toggle(place)
    assert "offered to fill" in dialog.summary.text()
    user.click(dialog.use)
    assert user.status == "Rows skipped for a gap: 300 of 300."
    user.click(user.tab.status.mend)
    user.click(user.tab.transport.step)
    assert (len(user.state.data), user.state.step) == (300, 1)
    user.undo()
    assert not len(user.state.data)


def test_a_wide_regression_opens_on_the_telling_column_and_predicts_a_click(open_app):
    data = load_dataset(passengers(), "number", columns=["age", "alone", "pclass"], target="fare")
    user = open_app("regression", data, solver="exact")
    panel = user.tab.stage_deck.current
    assert panel.axis_titles(user.state) == ("pclass", "fare")
    user.click(panel.plot, (2.5, 90))
    row = user.state.settings.new_row
    (wanted,) = user.session.experiment.predict([list(row)])["predictions"]
    assert float(row[2]) == pytest.approx(2.5, abs=0.02)
    assert panel.new_row.layer.shapes[-1].text == f"→ {wanted:.5g}"


def test_clusters_and_components_show_and_take_dates(open_app):
    data = load_dataset(passengers(), columns=["booked", "fare"])
    user = open_app("kmeans", data, k=2)
    user.session.step(2)
    user.wait()
    panel = user.tab.model_deck.current
    user.click(panel.table, (60, 1.5 * panel.table.pitch))
    user.type_into(panel.position, "1912-02-10, 30")
    assert panel.table.content[0].place == "(1912-02-10, 30)"
    for each in (user, open_app("pca", data)):
        text = each.open_panel("Working").sheet.text()
        assert "1912-02-23" in text and "−21" not in text


@pytest.mark.parametrize(
    ("tab", "model", "title", "study"),
    [
        ("kmeans", "kmeans", "Choose k", "elbow"),
        ("kmeans", "kmeans", "Restarts", "restarts"),
        ("kmeans", "kmeans", "All four", "methods"),
        ("kmeans", "mixture", "Choose k", "bic"),
        ("kmeans", "mixture", "Restarts", "restarts"),
        ("regression", "linear", "Race", "race"),
        ("classifier", "knn", "Columns", "importance"),
    ],
)
def test_a_study_saves_the_figures_that_a_script_gets(open_app, tmp_path, tab, model, title, study):
    values = {"kmeans": {"points": 40, "largest_k": 3}}.get(tab, {})
    user = open_app(tab, "iris" if tab == "classifier" else None, model=model, **values)
    panel = user.open_panel(title)
    user.wait()
    button = panel.export if title == "Columns" else panel.bar.export
    user.answering(lambda: user.click(button), tmp_path / "a.csv")
    names, *rows = csv.reader((tmp_path / "a.csv").open(encoding="utf-8-sig"))
    wanted = user.session.experiment.study(study)
    assert names == list(wanted) and len(rows) == len(wanted[names[0]])
    assert float(rows[1][1]) == pytest.approx(wanted[names[1]][1])


def test_compare_shows_every_row_until_the_lower_card_is_asked_for(open_app, monkeypatch):
    monkeypatch.setattr(comparing, "USUAL_UPDATES", 20)
    user = open_app("classifier", "moons", points=20, folds=2, trees=2)
    panel = user.open_panel("Compare")
    user.wait()
    assert not panel.table.verticalScrollBar().maximum() and panel.tiles.isVisible()
    assert not user.tab.lower_deck.isVisible()
    user.session.choose_panel("lower card", "Metrics")
    user.settle()
    assert user.tab.lower_deck.isVisible() and panel.isVisible()


def test_the_confusion_matrix_has_room_for_its_names(open_app):
    user = open_app("classifier", "iris")
    user.open_panel("Metrics")
    user.settle()
    (matrix,) = user.tab.lower_deck.current.findChildren(Matrix)
    assert matrix.cell_place(0, 0).width() > QFontMetrics(font(SMALL)).horizontalAdvance(
        "versicolor"
    )


def test_the_lesson_on_cross_validation_shows_what_it_says(open_app, monkeypatch):
    monkeypatch.setattr(comparing, "USUAL_UPDATES", 100)
    user = open_app("classifier")
    (key,) = (key for key, each in course().items() if "Compare" in each.steps[0].panels)
    user.window.tutor.start_course(key)
    user.window.tutor.attempt.go_to(2)
    user.wait()
    panel = user.tab.stage_deck.current
    assert len(panel.result.scored) == len(user.state.settings.families)
    assert panel.result.close and not panel.table.verticalScrollBar().maximum()
    assert not panel.use_best.isVisible() and not panel.tiles.isVisible()


def test_a_digit_adopts_a_compared_model(open_app, monkeypatch):
    monkeypatch.setattr(comparing, "USUAL_UPDATES", 100)
    user = open_app("classifier", "iris", model="knn")
    panel = user.open_panel("Compare")
    user.wait()
    panel.tiles.setFocus()
    user.press(Qt.Key.Key_1)
    assert user.state.settings.model == "linear"


def test_a_locked_lesson_step_lets_the_student_predict(open_app, tmp_path):
    (path := tmp_path / "a.toml").write_text(
        'format = 2\ntitle = "Ask"\n[[steps]]\ntext = "Ask it."\n'
        'panels = ["Predict"]\nlock = ["settings", "painting"]\n'
        'experiment = { tab = "classifier", data = "iris", settings = { model = "knn", '
        'new_row = ["5", "3.4", "1.5", "0.2"] } }\n'
    )
    user = open_app("pca")
    user.window.tutor.start(read_lesson(path))
    user.settle()
    panel = user.tab.stage_deck.current
    assert panel.one.answer.text() == "setosa"
    for field, cell in zip(panel.one.fields, ("7", "3", "6", "2.3"), strict=True):
        user.type_into(field.box, cell)
    assert panel.one.answer.text() == "virginica" and not user.session.complaint
    (rows := tmp_path / "new.csv").write_text(",".join(user.state.data.columns) + "\n5,3,1,0.2\n")
    user.answering(panel.open.click, rows)
    assert panel.many.table.texts(0)[0] == "setosa"


def test_cancelling_a_long_column_of_timestamps_takes_the_choice_back(
    open_app, tmp_path, monkeypatch
):
    def stalling(share):
        while True:
            tell(0.5)
            time.sleep(0.005)

    def cancel():
        if waiting := dialog.findChild(QProgressDialog):
            QTest.mouseClick(waiting.findChild(QPushButton), Qt.MouseButton.LeftButton)

    passengers(5001)[["fare", "pclass", "booked", "survived"]].to_csv(
        path := tmp_path / "a.csv", index=False
    )
    user = open_app("classifier")
    user.window.importer.open_path(path)
    dialog = user.window.importer.dialog
    monkeypatch.setattr(converting, "tell", stalling)
    (timer := QTimer(interval=20, timeout=cancel)).start()
    dialog.picker.toggle(2)
    timer.stop()
    assert dialog.picker.choice.columns == (0, 1) and dialog.use.isEnabled()
    monkeypatch.undo()
    dialog.picker.toggle(2)
    user.click(dialog.use)
    assert user.state.data.columns == ("fare", "pclass", "booked")


def test_a_formula_with_a_category_gets_its_thumbnail_and_its_name(open_app):
    data = load_dataset(passengers(), "classes", columns=["fare", "sex"], target="survived")
    user = open_app("classifier", data, model="linear")
    box = user.tab.findChild(FormulaBox)
    user.type_into(box.box, "[sex = female]*fare")
    assert not box.tiles[0].icon().isNull()
    assert "= [sex = female]*fare" in user.open_panel("Working").sheet.text()
