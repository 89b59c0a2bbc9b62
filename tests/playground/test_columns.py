"""Categories, dates, gaps and typed features in the window."""

import csv
import runpy

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.api import Experiment, load_dataset
from engine.data.kinds import Category, Date
from engine.lessons.files import read_lesson, write_lesson
from engine.lessons.lesson import Lesson, Step
from engine.lessons.playing import prepared
from engine.lessons.recording import as_setup
from playground.export.script import export_script
from playground.export.tables import export_table
from playground.plots.ticks import tick_places, tick_texts
from playground.tabs.descent.formulas import FormulaBox
from playground.tabs.trainer.working.writer import Writer, feature_steps
from tests.passengers import passengers
from tests.playground.test_importing import drop, heads


@pytest.fixture(scope="module")
def people():
    columns = ["pclass", "sex", "age", "fare", "port", "alone", "booked"]
    return load_dataset(passengers(), "classes", columns=columns)


def ticks(axis):
    length = axis.size().height() if axis.orientation == "left" else axis.size().width()
    ((spacing, places),) = axis.tickValues(*axis.range, length)
    return axis.tickStrings(places, 1, spacing)


def click_row(user, table, row):
    user.click(table.viewport(), table.visualRect(table.model().index(row, 1)).center().toPointF())


def test_a_kind_is_changed_in_the_preview_and_gaps_are_filled_from_the_status_line(
    open_app, tmp_path
):
    passengers().to_csv(tmp_path / "ship.csv", index=False)
    user = open_app("classifier")
    dialog = drop(user, tmp_path / "ship.csv")
    assert heads(dialog)[2:5] == [
        "pclass\ninput\nNumber ▾", "name\nnot used: names or codes\nCategory ▾",
        "sex\ninput\nCategory ▾",
    ]  # fmt: skip
    header, menu = dialog.preview.horizontalHeader(), dialog.picker.kind_menu
    user.click(header.viewport(), (header.sectionViewportPosition(2) + 30, header.height() - 6))
    user.click(menu, menu.actionGeometry(menu.actions()[1]).center().toPointF())
    assert heads(dialog)[2] == "pclass\ninput\nCategory ▾"
    user.click(dialog.use)
    plot = user.tab.stage_deck.current.plot
    assert (ticks(plot.x_axis), ticks(plot.y_axis)) == (["female", "male"], ["1", "2", "3"])
    skipped = user.state.data.rows_skipped
    assert user.status == f"Rows skipped for a gap: {skipped} of 300."
    user.click(user.tab.status.mend)
    xy = user.tab.stage_deck.current.points.xy
    assert len(np.unique(xy, axis=0)) == 300
    assert np.array_equal(np.rint(xy), user.state.data.x[:, [1, 0]])
    user.undo()
    assert user.state.data.rows_skipped == skipped


def test_the_dialog_asks_whether_the_day_or_the_month_is_first(open_app, tmp_path):
    (tmp_path / "days.csv").write_text("day,sales\n01/02/2024,1\n02/02/2024,3\n03/02/2024,5\n")
    user = open_app("regression")
    dialog = drop(user, tmp_path / "days.csv")
    assert "have the day or the month first?" in dialog.complaint.text()
    assert not dialog.use.isEnabled()
    user.click(dialog.orders["day_first"])
    user.click(dialog.use)
    assert np.diff(user.state.data.x[:, 0]).tolist() == [1, 1]
    assert "02/02/2024" in ticks(user.tab.stage_deck.current.plot.x_axis)


def test_ticks_fall_on_round_dates_and_thin_out():
    assert tick_texts(Date(), tick_places(Date(), 19000, 20200, 300)) == [
        "2023-01-01", "2024-01-01", "2025-01-01"
    ]  # fmt: skip
    assert tick_places(Category(tuple("abcdefg")), -3, 30, 2.5) == [0, 3, 6]


def test_working_shows_a_row_becoming_numbers(people):
    state = Experiment("classifier", people, gaps="fill", model="network", test_share=0).state
    point = np.array([1, 0, np.nan, 9, -1, 1, people.x[:, 6].min() + 40])
    first = passengers().booked.min()
    assert next(feature_steps(Writer(state, None, point=point))).lines == (
        "sex = female → (1, 0)",
        f"age: gap → {passengers().age.median():g}, the training median",
        "port = ? → (0, 0, 0), unseen in training",
        "alone = True → 1",
        f"booked = {people.shown(6, point[6])} → 40 days since {first}",
    )


def test_the_points_table_and_painting_keep_to_the_kinds(open_app, people):
    user = open_app("classifier", people, gaps="fill")
    rows, row = user.open_panel("Points").rows, int(user.state.data.gaps[:, 2].argmax())
    given = passengers().iloc[row]
    assert [rows.index(row, at).data() for at in (1, 6)] == [given.sex, given.booked]
    assert rows.index(row, 2).data().startswith("gap → ")
    panel = user.tab.stage_deck.current
    user.click(panel.brush.switcher.buttons["add"])
    user.click(panel.plot, (0.45, 1.5))
    assert (len(user.state.data), user.state.data.x[-1, 1]) == (301, 0)


def test_the_columns_panel_measures_and_puts_a_column_on_an_axis(open_app, people):
    user = open_app("classifier", people)
    panel = user.open_panel("Columns")
    user.click(panel.hold_out)
    user.session.step(20)
    user.wait()
    assert (
        panel.columns.index(2, 0).data() == f"age\nNumber · gaps: {passengers().age.isna().sum()}"
    )
    falls = [
        float(panel.columns.index(at, 2).data().rstrip("%").replace("−", "-")) for at in range(7)
    ]
    assert np.argmax(falls) == 1 and "validation" in panel.note.text()
    click_row(user, panel.table, 2)
    plot = user.tab.stage_deck.current.plot
    assert (plot.x_axis.title, plot.y_axis.title) == ("age", "sex")


def test_in_regression_a_column_is_plotted_against_the_target(open_app):
    frame = passengers().assign(cents=lambda rows: 100 * rows.fare)
    data = load_dataset(frame, "number", columns=["port", "age", "cents"], target="fare")
    user = open_app("regression", data, solver="exact")
    panel = user.open_panel("Columns")
    assert panel.columns.index(2, 0).data() == "cents\nGives the target away"
    click_row(user, panel.table, 0)
    fit = user.tab.stage_deck.current
    assert (ticks(fit.plot.x_axis), fit.plot.y_axis.title) == (["C", "Q", "S"], "fare")
    assert fit.predictions.xy == pytest.approx(
        fit.points.xy[np.concatenate(list(user.state.design.rows.values()))]
    )


def test_k_means_shows_a_centroid_of_dates_as_a_date(open_app):
    user = open_app("kmeans", load_dataset(passengers(), columns=["alone", "booked"]))
    assert ticks(user.tab.stage_deck.current.plot.x_axis) == ["False", "True"]
    assert ", 1912-0" in str(user.open_panel("Centroids").table.content)


def test_a_typed_feature_joins_the_thumbnails_and_a_mistake_stays_in_the_box(open_app):
    user = open_app("classifier", "xor")
    typed = user.tab.findChild(FormulaBox)
    user.type_into(typed.box, "x1 * * x2")
    assert "missing at character 6" in typed.complaint.text() and not typed.tiles
    user.type_into(typed.box, "x1*x2^3")
    assert user.state.design.feature_names[-1] == typed.tiles[0].text() == "x1*x2^3"
    assert not typed.complaint.isVisible()
    QTest.keyClick(typed.tiles[0], Qt.Key.Key_Space)
    user.settle()
    assert (user.state.settings.formulas, typed.box.text()) == ((), "x1*x2^3")


@pytest.mark.parametrize("gaps", ["skip", "fill"])
def test_exports_scripts_and_lessons_keep_the_table(people, tmp_path, capsys, gaps):
    run = Experiment("classifier", people, gaps=gaps, formulas="log(fare + 1)")
    run.advance(3)
    export_table(run, "Points", tmp_path / "points.csv")
    rows = list(csv.DictReader((tmp_path / "points.csv").read_text("utf-8-sig").splitlines()))
    given = passengers().iloc[run.data.row_numbers - 1]
    for name in ("sex", "port", "alone", "booked"):
        assert [row[name] for row in rows] == given[name].fillna("").astype(str).tolist()
    export_script(run, tmp_path / "run.py")
    assert runpy.run_path(str(tmp_path / "run.py"))["run"].report() == run.report()
    lesson = Lesson(format=2, title="Ship", steps=[Step(text="Look.", experiment=as_setup(run))])
    write_lesson(lesson, tmp_path / "ship.toml")
    again = prepared(read_lesson(tmp_path / "ship.toml").steps[0].experiment)
    for other in (gaps, "fill" if gaps == "skip" else "skip"):
        for each in (run, again):
            each.change(gaps=other)
        assert again.report() | {"notes": []} == run.report() | {"notes": []}
