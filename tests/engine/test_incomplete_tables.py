"""Tables in which no row is complete, and gaps and dates in k-means and PCA."""

import json

import numpy as np
import pandas as pd
import pytest

from engine.api import Experiment, Problem, Workspace, load_dataset, open_workspace, save_workspace
from engine.data.converting import as_input
from engine.data.dates import days, spelled
from engine.data.loading import load_table
from engine.data.splitting import Split
from engine.progress import listening
from engine.steppers.pca.figures import projected_data
from playground.cli import main
from playground.export.tables import table_columns
from tests.passengers import passengers, without_complete_rows

INPUTS = ["age", "fare", "sex"]
NEEDS = {"classifier": "classes", "regression": "number", "kmeans": "optional", "pca": "optional"}


def holed(tab):
    return load_dataset(without_complete_rows(), NEEDS[tab], columns=INPUTS, target="survived")


@pytest.mark.parametrize("tab", NEEDS)
def test_a_table_without_a_complete_row_runs_once_its_gaps_are_filled(tab, tmp_path):
    run = Experiment(tab, holed(tab))
    with pytest.raises(Problem, match=r"gaps=fill.*“age” has the most"):
        run.report()
    save_workspace(Workspace({tab: run}, tab), tmp_path / "a.mlplay")
    run = open_workspace(tmp_path / "a.mlplay").experiment
    run.change(gaps="fill")
    direct = Experiment(tab, holed(tab), gaps="fill")
    for each in (run, direct):
        each.advance(2)
    assert run.report() == direct.report() and run.report()["rows_used"] == 300
    assert dict(run.settings).get("test_share", 0.25) == 0.25
    run.change(gaps="skip")
    assert (len(run.data), run.data.rows_skipped) == (0, 300)


@pytest.mark.parametrize("command", [["run", "--steps", "1"], ["compare", "--models", "knn"]])
def test_the_command_line_offers_to_fill(command, tmp_path, capsys):
    without_complete_rows().to_csv(path := tmp_path / "a.csv", index=False)
    words = [
        command[0],
        "classifier",
        *command[1:],
        "--data",
        str(path),
        "--columns",
        "age,fare,sex",
    ]
    assert main(words) == 2 and "gaps=fill" in capsys.readouterr().err
    assert main([*words, "--set", "gaps=fill"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report.get("rows_used") == 300 or sum(report["fold_sizes"]) == 225


def test_settings_given_to_compare_decide_its_rows():
    run = Experiment("classifier", holed("classifier"))
    assert sum(run.compare("knn", gaps="fill", test_share=0)["fold_sizes"]) == 300
    assert run.settings.gaps == "skip"


def test_a_column_without_any_value_is_named():
    table = pd.DataFrame({"a": [1, 2, 3], "b": [np.nan] * 3, "y": [1, 2, 4]})
    with pytest.raises(Problem, match="“b” has no value"):
        load_dataset(table, "number", columns=["a", "b"], target="y")


def test_clusters_fill_with_the_median_and_the_commonest_category():
    table = pd.DataFrame({"a": [1, 2, 9, None, 4, 5], "b": [*"xxyzw", None]})
    run = Experiment("kmeans", load_dataset(table, columns=["a", "b"], target="none"), k=2)
    assert len(run.data) == 4
    run.change(gaps="fill")
    assert run.data.x[3, 0] == 4 and run.data.x[5].tolist() == [5, 0, 1, 0, 0]


def test_a_projection_is_filled_again_from_the_training_rows():
    def training_scores(shift):
        table = passengers()[["age", "fare", "pclass", "survived"]].astype(float)
        table.loc[held, "age"] += shift
        pca = Experiment("pca", load_dataset(table, target="survived"), gaps="fill")
        run = Experiment("classifier", projected_data(pca.state))
        rows = run.state.design.rows
        return np.abs(run.data.x[rows[Split.TRAIN]]), rows[Split.TEST]

    held = []
    before, held = training_scores(0)
    assert np.allclose(training_scores(50)[0], before)


def test_means_of_dates_are_exported_as_dates():
    table = pd.DataFrame(
        {"day": ["1.3.2024", "3.3.2024", "20.3.2024", "22.3.2024"], "a": [1, 2, 8, 9]}
    )
    data = load_dataset(table, columns=["day", "a"], target="none")
    (run := Experiment("kmeans", data, k=2)).advance()
    assert sorted(dict(table_columns(run, "Centroids"))["centroid_day"]) == [
        "2.3.2024",
        "21.3.2024",
    ]
    assert dict(table_columns(Experiment("pca", data), "Components"))["mean"][0] == "12.3.2024"


@pytest.mark.parametrize(
    ("cell", "clock"),
    [
        ("2024年3月5日", "00:00"),
        ("2024 年 3 月 5 日", "00:00"),
        ("2024年03月05号", "00:00"),
        ("2024年3月5日 14:30", "14:30"),
        ("2024年3月5日14时30分", "14:30"),
        ("2024年3月5日 8点5分09秒", "08:05:09"),
    ],
)
def test_chinese_dates(cell, clock):
    wanted = pd.Timestamp(f"2024-03-05 {clock}").timestamp() / 86_400
    assert days(spelled(cell), "dmy") == pytest.approx(wanted, abs=1e-9)


def test_reading_many_timestamps_can_be_cancelled_and_leaves_nothing_half_done():
    def cancel(share):
        if share:
            raise KeyboardInterrupt

    stamps = pd.date_range("2024-01-01", periods=6000, freq="min").astype(str)
    (column,) = load_table(pd.DataFrame({"at": stamps})).columns
    with listening(cancel), pytest.raises(KeyboardInterrupt):
        as_input(column)
    assert as_input(column).cell(5999) == stamps[-1]


def test_a_formula_takes_yes_no_columns_and_names_a_category():
    table = passengers()
    data = load_dataset(table, "classes", columns=["fare", "sex", "alone"], target="survived")
    run = Experiment("classifier", data, formulas="[Sex = Female]*fare, alone*fare")
    female, alone = (each(run.data.x) for each in run.state.design.features[-2:])
    assert np.allclose(female, (table.sex == "female") * table.fare)
    assert np.allclose(alone, table.alone * table.fare)
    causes = {
        "sex*fare": r"Write \[sex = female\]",
        "[sex = woman]": "character 8. There are: female, male",
        "[fare = 3]": "must open",
    }
    for text, cause in causes.items():
        with pytest.raises(Problem, match=cause):
            Experiment("classifier", data, formulas=text).report()
