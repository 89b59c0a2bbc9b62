"""Asking the model about new rows, by clicks."""

import re
import runpy

import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.api import Dataset, Workspace, load_dataset, open_workspace, save_workspace
from engine.registry import stepper_for
from playground.export.script import export_script
from playground.text import percent
from tests.loans import INPUTS, loans

TABS = {"classifier": ("classes", "risk"), "regression": ("number", "limit")}


def opened(open_app, tab="classifier", **values):
    need, target = TABS[tab]
    data = load_dataset(loans(), need, columns=INPUTS, target=target)
    user = open_app(tab, data, **{"model": "linear"} | values)
    user.session.experiment.advance(10)
    return user, user.open_panel("Predict")


def working(user):
    user.settle()
    return user.tab.lower_deck.current.sheet.text()


def test_a_typed_row_gets_its_answer_and_working_and_leaves_the_run_alone(open_app, tmp_path):
    user, panel = opened(open_app)
    run, (income, _, job, owner) = user.session.experiment, panel.one.fields
    before = run.report()
    user.type_into(income.box, "900,5")
    user.pick(job.choice, "clerk")
    user.pick(owner.choice, "no")
    age = float(np.median(run.data.x[run.state.design.rows[0], 1]))
    wanted = run.predict([[900.5, age, "clerk", "no"]])
    assert panel.one.answer.text() == wanted["predictions"][0] == "bad"
    assert [bar.value for bar in panel.one.bars.bars] == pytest.approx(wanted["probabilities"][0])
    assert f"bad · {percent(wanted['probabilities'][0][0])}" in working(user)
    track = income.track
    user.drag(track, (10, 5), (track.width() // 2, 5), (track.width() - 1, 5))
    assert panel.one.answer.text() == "good" and run.settings.new_row[0] == income.box.text()
    user.type_into(income.box, "NA")
    assert "Gaps filled" in panel.one.notes.text() and "training median" in working(user)
    user.type_into(income.box, "lots")
    assert panel.one.answer.text() == "–" and "“lots”" in panel.one.notes.text()
    assert run.report() == before and not user.session.undo_stack.count()
    save_workspace(Workspace({"classifier": run}, "classifier"), tmp_path / "a.mlplay")
    assert open_workspace(tmp_path / "a.mlplay").experiment.settings.new_row[0] == "lots"
    export_script(run, tmp_path / "run.py")
    assert runpy.run_path(str(tmp_path / "run.py"))["run"].settings.new_row == run.settings.new_row


@pytest.mark.parametrize("tab", TABS)
def test_every_family_writes_the_working_of_a_new_row(open_app, tab):
    user, panel = opened(open_app, tab)
    user.session.change(new_row=("", "40", "pilot", "yes"))
    for model in stepper_for(tab).settings.families:
        user.session.change(model=model)
        user.session.experiment.advance(3)
        user.click(panel.one.working)
        text = working(user)
        assert not re.search(r"\bnan\b", text) and text.count("income: gap →") == 1, model
        assert text.splitlines()[-1].startswith(panel.one.answer.text()), model
        assert "“pilot”" in panel.one.notes.text()


def test_a_click_on_an_empty_place_asks_about_it(open_app):
    data = Dataset([[0, 0], [1, 0], [9, 9], [10, 10]], ("a", "b"), labels=list("xxyy"))
    user = open_app("classifier", data, model="knn", k=3)
    panel, rows = user.tab.stage_deck.current, user.state.data
    user.click(panel.plot, (2, 4))
    assert panel.new_row.layer.shapes[-1].text == "→ x · 66.7%"
    user.drag(panel.plot, (2, 4), (5, 5), (8, 6))
    assert panel.new_row.layer.shapes[-1].text == "→ y · 66.7%" and user.state.data is rows
    assert "Winner: y" in user.open_panel("Working").sheet.text()
    user.click(panel.plot, (8, 6))
    assert not panel.new_row.layer.shapes and not user.state.settings.new_row


def test_a_file_is_scored_follows_a_rewind_and_names_what_it_lacks(open_app, tmp_path):
    user, panel = opened(open_app, "regression", solver="descent")
    loans(9, 1).to_csv(tmp_path / "new.csv", index=False)
    loans(9, 1).drop(columns="age").to_csv(tmp_path / "short.csv", index=False)
    user.answering(panel.open.click, tmp_path / "new.csv")
    wanted = user.session.experiment.predict(tmp_path / "new.csv")
    assert f"MSE {wanted['new_mse']:.4g}," in panel.many.summary.text()
    user.click(panel.many.table.viewport(), (20, 30))
    assert working(user).endswith(panel.many.table.texts(1)[0])
    user.tab.setFocus()
    user.press(Qt.Key.Key_Home)
    assert panel.many.table.texts(1)[0] == "0" and "not trained yet" in panel.many.notes.text()
    user.answering(panel.open.click, tmp_path / "short.csv")
    assert "lack these columns: age" in panel.many.notes.text()
    assert not panel.many.export.isEnabled()
    user.click(panel.close_file)
    assert panel.one.isVisible()


def test_predicting_100_000_rows_shows_progress_and_can_be_cancelled(open_app, tmp_path):
    user, panel = opened(open_app, model="knn")
    loans(100_000, 1)[INPUTS].to_csv(tmp_path / "new.csv", index=False)
    user.answering(panel.open.click, tmp_path / "new.csv")
    assert panel.many.bar.progress.isVisible()
    user.click(panel.many.bar.cancel)
    assert panel.many.found is None and not panel.many.export.isEnabled()
    user.click(panel.many.bar.again)
    user.wait()
    assert panel.many.summary.text() == "New rows predicted: 100,000"


def test_an_open_file_of_new_rows_survives_undo_and_saving(open_app, tmp_path):
    user, panel = opened(open_app)
    loans(9, 1).to_csv(tmp_path / "new.csv", index=False, sep=";", decimal=",")
    user.answering(panel.open.click, tmp_path / "new.csv")
    shown = panel.many.summary.text(), panel.many.table.texts(8)
    assert user.window.document.own.is_modified
    user.click(panel.close_file)
    user.undo()
    save_workspace(user.window.desk.snapshot(), tmp_path / "a.mlplay")
    (tmp_path / "new.csv").unlink()
    user = open_app("pca")
    user.window.importer.open_path(tmp_path / "a.mlplay")
    user.settle()
    many = user.tab.stage_deck.current.many
    assert many.isVisible() and (many.summary.text(), many.table.texts(8)) == shown


def test_a_long_value_is_not_cut_off(open_app):
    user, panel = opened(open_app)
    box = panel.one.fields[0].box
    user.type_into(box, "1234567.8901")
    assert box.width() > box.fontMetrics().horizontalAdvance(box.text()) + 10
