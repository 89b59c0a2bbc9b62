"""A lab on a real table, by clicks."""

import numpy as np
import pytest

from engine.api import Dataset, Experiment, load_dataset
from engine.data.table import Reading
from engine.data.target import Target
from engine.workspace.rows_file import RowsFile
from playground.importing.dialog import ImportDialog
from playground.panels.changes import pinned_difference
from playground.tabs.descent.formulas import FormulaBox
from playground.widgets.form import SettingsForm
from tests.loans import INPUTS, loans


def risks(**options):
    return load_dataset(loans(**options), "classes", columns=INPUTS, target="risk")


def test_unlike_losses_are_named_and_not_drawn_together(open_app):
    user = open_app("classifier", risks(), model="forest", trees=3)
    user.session.step(3)
    user.wait()
    user.click(user.tab.keep)
    runs, chart = user.open_panel("Runs"), user.open_panel("Loss")
    assert "Zero-one" not in runs.entries[0].figures.text() and chart.dashed()
    user.set("model", "Linear")
    chart = user.open_panel("Loss")
    assert "(Zero-one)" in user.open_panel("Runs").entries[0].figures.text()
    assert "Logistic" in chart.caption.text() and "Zero-one" in chart.caption.text()
    assert chart.dashed() is None


def test_a_difference_names_only_what_both_runs_have(qapp):
    run = Experiment("classifier", model="forest")
    run.keep()
    run.change(model="linear")
    assert pinned_difference(run) == "Model Random forest → Linear"
    run.change(model="boosting")
    assert pinned_difference(run).endswith("Gradient boosting; Depth limit none → 3")


def test_show_all_writes_a_sum_that_can_be_checked_by_hand(open_app):
    x = np.random.default_rng(0).integers(0, 3, (60, 14)).astype(float)
    data = Dataset(x, tuple("abcdefghijklmn"), values=x @ np.arange(1.0, 15))
    user = open_app("regression", data, solver="exact", standardize=False, formulas=["a*b"])
    panel = user.open_panel("Working")
    user.settle()
    assert "φ₁₅ = a*b" in panel.sheet.text() and "… and 4 more" in panel.sheet.text()
    user.click(panel.all)
    user.settle()
    assert " more" not in panel.sheet.text() and "φ₁₄ = n" in panel.sheet.text()
    step = next(each for each in panel.sheet.content if each.result.startswith("s = "))
    terms = [float(line.split("\t")[2][2:].replace("−", "-")) for line in step.lines]
    assert sum(terms) == pytest.approx(float(step.result[4:]), rel=1e-4)
    assert len(terms) < 16 and "terms times 0" in panel.sheet.text()


def test_the_columns_are_numbered_while_a_formula_is_typed(open_app):
    box = open_app("classifier", risks(), model="linear").tab.findChild(FormulaBox)
    assert not box.names.isVisible()
    box.box.setText("x")
    assert box.names.isVisible() and "x2 = age" in box.names.text().replace("\xa0", " ")


def test_the_preview_asks_about_the_column_that_was_switched_on(open_app):
    user = open_app("regression")
    dialog = ImportDialog(user.window, Target.NUMBER)
    rows = (f"{n * n % 7},0{n % 9 + 1}/0{n % 4 + 1}/2024,{n / 3}\n" for n in range(12))
    dialog.read(("a,Listed,y\n" + "".join(rows)).encode(), Reading())
    dialog.show()
    assert 1 not in dialog.picker.choice.columns
    inputs = dialog.picker.inputs
    place = inputs.visualItemRect(inputs.item(1))
    user.click(inputs.viewport(), (place.left() + 12, place.center().y()))
    assert inputs.currentRow() == 1 and dialog.picker.kind.currentText() == "Date"
    assert dialog.complaint.text().endswith("have the day or the month first?")
    user.click(dialog.orders["day_first"])
    assert dialog.picker.kind.currentText() == "Date, day first" and dialog.use.isEnabled()
    dialog.reject()


def test_a_file_of_new_rows_is_shown_and_worked_as_written(open_app, tmp_path):
    (path := tmp_path / "new.csv").write_text("id,income,age,job,owner\n007,900,30,pilot,no\n")
    user = open_app("classifier", risks(), model="linear")
    user.session.experiment.new_rows = RowsFile.read(path)
    many = user.open_panel("Predict").many
    assert many.table.model().index(0, 2).data() == "007"
    assert "Number of such rows: 1." in many.notes.text()
    user.session.change(new_row=("900", "30", "pilot", "no"))
    for model in user.state.settings.families:
        user.session.change(model=model)
        sheet = user.open_panel("Working").sheet
        user.settle()
        assert "= ?" not in sheet.text(), model


def test_an_untrained_model_gets_no_importances(open_app):
    user = open_app("classifier", risks(), model="network")
    panel = user.open_panel("Columns")
    user.wait()
    assert "not trained yet" in panel.note.text() and np.isnan(panel.columns.falls).all()


def test_a_changed_data_setting_stays_in_sight(open_app):
    user = open_app("classifier", risks(gaps=True), model="linear")
    for values in ({"gaps": "fill"}, {"model": "knn"}):
        user.session.change(**values)
        user.settle()
    rebuilt = SettingsForm(user.session, {})  # as after a change of language or theme
    rebuilt.refresh()
    assert all(not form.editor("gaps").isHidden() for form in (user.tab.form, rebuilt))


def test_filled_gaps_show_in_a_run_that_opens_with_them(open_app):
    assert open_app("classifier", risks(gaps=True), gaps="fill").tab.form.editor("gaps").isVisible()
