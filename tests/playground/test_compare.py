"""Kept runs and the Compare panel, by clicks."""

import csv
import threading
import time

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.api import Dataset
from engine.progress import tell
from engine.studies import comparing
from playground.tabs.trainer.aside import aside


@pytest.fixture(autouse=True)
def short_descent(monkeypatch):
    monkeypatch.setattr(comparing, "USUAL_UPDATES", 60)


def rows_of(panel):
    table = panel.table
    return {table.texts(row)[0]: table.texts(row)[1:] for row in range(table.model().rowCount())}


def click_row(user, panel, name):
    index = panel.table.model().index(list(rows_of(panel)).index(name), 0)
    panel.table.scrollTo(index)
    user.click(panel.table.viewport(), panel.table.visualRect(index).center().toTuple())


def with_two_kept_runs(open_app):
    user = open_app("classifier", "moons", model="knn", k=1, points=80, noise=0.4)
    user.click(user.tab.keep)
    user.set("k", 15)
    user.click(user.tab.keep)
    return user


def test_kept_runs_show_their_figures_and_come_back(open_app):
    user = with_two_kept_runs(open_app)
    first, second = user.open_panel("Runs").entries
    assert "Train accuracy 100.0%" in " ".join(first.figures.text().split())
    assert first.difference.text().endswith("Neighbours k 1 → 15")
    assert second.dashed.isChecked() and not first.dashed.isChecked()
    user.type_into(first.name, "<b>one</b>")
    user.type_into(second.name, "<b>one</b>")
    assert "already a run named" in user.status and second.name.text() == "kNN 2"
    user.click(first.bring_back)
    assert user.state.settings.k == 1 and second.difference.text().endswith("15 → 1")
    user.undo()
    assert user.state.settings.k == 15
    user.undo()
    assert first.name.text() == "kNN 1"


def test_keeping_is_one_undo_item_and_the_list_goes_with_its_last_run(open_app):
    user = open_app("text")
    user.press(Qt.Key.Key_Right)
    user.click(user.tab.keep)
    assert user.state.step == 0 and user.open_panel("Runs").entries[0].name.text() == "Run 1"
    user.undo()
    assert user.state.step == 1 and user.tab.stage_deck.current.title != "Runs"


def test_the_families_fill_in_and_adopting_one_trains_no_fold_again(open_app, tmp_path):
    user = open_app("classifier", "moons", points=40, folds=2)
    panel = user.open_panel("Compare")
    user.wait()
    rows, result = rows_of(panel), panel.result
    assert len(rows) == len(user.state.settings.families) + 1
    wanted = user.session.experiment.compare("knn")["models"][0]
    assert rows["kNN"][0] == f"{wanted['mean']:.1%} ± {wanted['std']:.1%}"
    assert rows["Baseline"][0].startswith("46.7%") and "30 rows" in panel.note.text()
    click_row(user, panel, "Linear")
    user.wait()
    assert (user.state.settings.model, user.state.step) == ("linear", 60)
    user.click(panel.tiles, panel.tiles.places()[list(rows).index("kNN") - 1].center())
    assert user.state.settings.model == "knn" and panel.result is result
    user.set("k", 1)
    user.wait()
    assert [
        old.name
        for old, new in zip(result.standings, panel.result.standings, strict=True)
        if old is not new
    ] == ["knn"]
    user.answering(panel.export.click, tmp_path / "folds.csv")
    saved = list(csv.DictReader((tmp_path / "folds.csv").open(encoding="utf-8-sig")))
    assert float(saved[0]["fold 2"]) == result.standings[0].scores[1]


def test_kept_runs_are_compared_and_adopted_by_keyboard(open_app):
    user = with_two_kept_runs(open_app)
    panel = user.open_panel("Compare")
    user.pick(panel.source, "Kept runs")
    user.pick(panel.folds, "3 folds")
    user.wait()
    assert list(rows_of(panel)) == ["Baseline", "kNN 1", "kNN 2"]
    assert len(rows_of(panel)["kNN 1"]) == 5 and "best" in panel.verdict.text()
    panel.table.setFocus()
    user.press(Qt.Key.Key_Down)
    QTest.keyClick(panel.table, Qt.Key.Key_Return)
    user.settle()
    assert user.state.settings.k == 1 and user.state.settings.compared == "kept"


def test_data_that_no_model_takes_gives_a_sentence(open_app):
    data = Dataset(np.arange(24.0).reshape(12, 2), ("a", "b"), labels=[0] * 12, classes=("x", "y"))
    user = open_app("classifier", data)
    panel = user.open_panel("Compare")
    user.wait()
    assert "two classes" in panel.verdict.text() and not panel.use_best.isEnabled()


def test_a_long_comparison_shows_progress_and_can_be_cancelled(open_app):
    x = np.random.default_rng(0).normal(size=(100_000, 3))
    user = open_app("regression", Dataset(x[:, :2], ("a", "b"), "y", values=x.sum(axis=1)))
    panel = user.open_panel("Compare")
    while not panel.bar.progress.value():
        user.frames()
    assert "fold" in panel.verdict.text()
    user.click(panel.bar.cancel)
    user.wait()
    assert panel.bar.again.isVisible() and panel.result.working_on is not None


def test_a_long_slice_holds_up_no_frame_and_stops_when_it_is_let_go():
    ended = threading.Event()

    def study():
        try:
            while True:
                tell(0.0)
                time.sleep(0.001)
            yield
        finally:
            ended.set()

    slices = aside(study())
    assert [next(slices), next(slices)] == [(0.0, None)] * 2
    slices.close()
    assert ended.wait(5)
