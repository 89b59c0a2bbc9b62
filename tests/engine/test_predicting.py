"""New rows, folds and exported pipelines on a table with categories and gaps."""

import csv
import json
import runpy

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from engine.api import Experiment, Problem, load_dataset
from engine.data.splitting import Split
from engine.registry import stepper_for
from engine.steppers.trainer.predicting import scores_at
from playground.cli import main
from playground.export.pipeline import export_pipeline
from playground.export.tables import table_columns
from tests.loans import INPUTS, loans

SOLVED = 1e-5  # scikit-learn's iterative solvers stop about this near the optimum
APPLICANT = {"JOB": "Nurse", "age": 30, "Income": 1500, "owner": "yes"}
TABS = {"classifier": ("classes", "risk"), "regression": ("number", "limit")}
EVERY_FAMILY = [(tab, name) for tab in TABS for name in stepper_for(tab).settings.families]


def run_on(tab="classifier", gaps=False, steps=None, columns=INPUTS, **values):
    need, target = TABS[tab]
    data = load_dataset(loans(gaps=gaps), need, columns=columns, target=target)
    run = Experiment(tab, data, **{"model": "linear", "gaps": "fill"} | values)
    run.advance(steps)
    return run


def pipeline(estimator, drop=None):
    words = make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder(drop=drop))
    columns = make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), ["income", "age"]),
        (words, ["job"]),
        (OneHotEncoder(drop="first"), ["owner"]),
    )
    return make_pipeline(columns, estimator)


def test_folds_fill_encode_and_scale_as_a_pipeline_does():
    table, folds = loans(gaps=True), np.arange(160) % 4
    run = run_on(
        "regression", True, test_share=0, penalty="ridge", penalty_strength=0.1, solver="exact"
    )
    model, cv = pipeline(Ridge(0.1 * 120)), PredefinedSplit(folds)
    wanted = -cross_val_score(model, table, table.limit, cv=cv, scoring="neg_mean_squared_error")
    assert run.compare("linear", folds)["models"][0]["scores"] == pytest.approx(wanted, rel=1e-9)


def test_new_rows_get_the_probabilities_and_the_score_of_a_pipeline():
    run, table, new = run_on(gaps=True, test_share=0), loans(gaps=True), loans(40, 1, gaps=True)
    model = pipeline(LogisticRegression(C=np.inf, tol=1e-10), "first").fit(table, table.risk)
    before = run.state
    found = run.predict(new[new.columns[::-1]].rename(columns=str.upper))
    assert found["predictions"] == model.predict(new).tolist()
    assert np.allclose(found["probabilities"], model.predict_proba(new), atol=SOLVED)
    assert found["new_accuracy"] == model.score(new, new.risk) and run.state is before
    assert "Gaps filled" in found["notes"][0]


@pytest.mark.parametrize(("tab", "model"), EVERY_FAMILY)
def test_every_family_predicts_gaps_and_unseen_categories(tab, model):
    run = run_on(tab, model=model, steps=5)
    found = run.predict([APPLICANT | {"JOB": "pilot", "age": None}, APPLICANT])
    assert "“pilot”" in " ".join(found["notes"]) and len(found["predictions"]) == 2
    assert np.allclose(np.sum(found.get("probabilities", [[1]]), axis=1), 1)
    own = dict(table_columns(run, "Points"))
    again = run.predict(loans())
    assert again["predictions"] == pytest.approx(list(own["prediction"]))
    if "probabilities" in again:
        assert np.allclose(np.array(again["probabilities"])[:, 1], own["probability good"])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ({"age": 30, "job": "clerk"}, "lack these columns: income, owner"),
        (APPLICANT | {"age": "old"}, "age"),
        (APPLICANT | {"age": 1e300}, "too large|new row 1"),
        ([[1, 2]], "list of rows of: income"),
        ([], "list of rows"),
    ],
)
def test_bad_rows_name_their_cause(rows, cause):
    with pytest.raises(Problem, match=cause):
        run_on(model="knn").predict(rows)


def test_the_commands(tmp_path, capsys):
    loans().to_csv(tmp_path / "old.csv", index=False)
    new = loans(5, 1).assign(name="=1+1").drop(columns="limit")
    new.to_csv(tmp_path / "new.csv", index=False, sep=";", decimal=",")
    data = ["--data", str(tmp_path / "old.csv"), "--target", "risk", "--columns", "1-4"]

    def printed(command, *more):
        out = tmp_path / "out.csv"
        assert main([command, "classifier", *data, *more, "--csv", str(out)]) == 0
        rows = list(csv.DictReader(out.open(encoding="utf-8-sig")))
        return json.loads(capsys.readouterr().out), rows

    report, rows = printed("run", "--set", "model=linear", "--predict", str(tmp_path / "new.csv"))
    wanted = run_on().predict(new)
    assert report["predictions"] == wanted["predictions"] == [row["prediction"] for row in rows]
    assert float(rows[0]["probability bad"]) == report["probabilities"][0][0]
    assert rows[0]["name"] == "\t=1+1" and report["new_rows_scored"] == 5

    report, rows = printed(
        "compare",
        "--models",
        "Tree, forest",
        "--folds",
        "3",
        "--set",
        "max_depth=1",
        "--set",
        "trees=3",
    )
    assert (report["metric"], report["folds"]) == ("accuracy", 3)
    assert [row["model"] for row in rows] == ["tree", "forest", "baseline"]
    for row in report["models"][:2]:
        own = run_on(model=row["model"], max_depth=1, trees=3).compare(row["model"], 3)
        assert row["scores"] == own["models"][0]["scores"]

    report, rows = printed("study", "--study", "sweep", "--set", "model=knn")
    assert report["k"][:3] == [1, 2, 3] and report["train_error"][0] == 0 == float(
        rows[0]["train_error"]
    )
    assert main(["compare", "pca"]) == 2 and "Classifier" in capsys.readouterr().err


def test_the_studies_of_clusters_give_tables():
    run = Experiment("kmeans", "iris", k=3)
    elbow, restarts = run.study(), run.study("restarts")
    assert elbow["objective"][2] == pytest.approx(min(restarts["objective"]), rel=0.01)


def exported(run, folder):
    export_pipeline(run, folder / "model.py")
    return runpy.run_path(str(folder / "model.py"))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(("tab", "model"), EVERY_FAMILY)
def test_every_family_exports_a_pipeline_that_scores_about_the_same(tab, model, tmp_path, capsys):
    run = run_on(tab, True, 300 if model == "network" else 20, model=model, trees=20)
    script = exported(run, tmp_path)
    assert len(script["train"]) == len(run.state.design.rows[Split.TRAIN])
    theirs, report = float(capsys.readouterr().out.split()[-1]), run.report()
    if tab == "classifier":  # another random start or another tie moves a few of the 40 test rows
        assert theirs == pytest.approx(report["test_accuracy"], abs=0.16)
    else:
        assert theirs == pytest.approx(report["test_mse"], rel=0.5)


@pytest.mark.parametrize(
    ("tab", "values"),
    [
        ("classifier", {}),
        ("classifier", {"penalty": "ridge", "loss": "cross_entropy"}),
        ("classifier", {"penalty": "elastic_net", "alpha": 0.3}),
        ("regression", {"degree": 3}),
        ("regression", {"penalty": "ridge", "bias": False}),
        ("regression", {"penalty": "elastic_net", "alpha": 0.3, "standardize": False}),
        ("regression", {"features": ("x1", "x1*x2"), "bins": 2, "penalty": "ridge"}),
        ("regression", {"model": "knn"}),
    ],
)
def test_a_pipeline_with_one_optimum_is_the_same_model(tab, values, tmp_path):
    run = run_on(tab, True, **values, solver="exact" if tab == "regression" else "newton")
    script, scores = exported(run, tmp_path), scores_at(run.state, run.data.x)
    rows = script["table"][script["inputs"]]
    if tab == "regression":
        assert np.allclose(script["model"].predict(rows), scores[0], atol=SOLVED)
    else:
        ours = run.settings.family.probabilities(run.state, scores)
        assert np.allclose(script["model"].predict_proba(rows), ours.T, atol=SOLVED)


@pytest.mark.parametrize(
    ("columns", "values", "estimator"),
    [
        (INPUTS, {}, "MixedNB"),
        (INPUTS[:2], {}, "GaussianNB"),
        (INPUTS[:2], {"variance_floor": 0.9}, "MixedNB"),
        (INPUTS[2:], {"smoothing": 3}, "CategoricalNB"),
    ],
)
def test_naive_bayes_is_the_same_model_in_scikit_learn(columns, values, estimator, tmp_path):
    run = run_on("classifier", True, columns=columns, model="naive_bayes", **values)
    script = exported(run, tmp_path)
    rows = script["table"][script["inputs"]].copy()
    if estimator == "MixedNB" and "job" in rows:
        rows.loc[0, "job"] = "pilot"
    assert type(script["model"][-1]).__name__ == estimator
    assert np.allclose(script["model"].predict_proba(rows), run.predict(rows)["probabilities"])


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"activation": "leaky_relu"}, "do not offer “Leaky ReLU”"),
        ({"loss": "hinge"}, "do not offer “Hinge"),
        ({"penalty": "lasso"}, "do not offer “LASSO"),
        ({"bias": False}, "always have biases"),
    ],
)
def test_a_network_that_scikit_learn_lacks_is_refused_with_the_cause(values, cause, tmp_path):
    with pytest.raises(Problem, match=cause):
        exported(run_on("classifier", model="network", **values), tmp_path)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_a_pipeline_says_where_it_trains_in_another_way(tmp_path):
    exported(
        run_on("classifier", model="network", dropout=0.2, optimizer="rmsprop", steps=20), tmp_path
    )
    script = (tmp_path / "model.py").read_text()
    assert "has no dropout" in script and "has no rmsprop" in script


@pytest.mark.parametrize(("example", "constant"), [("mean", 334), ("median", 2)])
def test_a_constant_model_is_a_dummy_in_scikit_learn(example, constant, tmp_path):
    script = exported(Experiment("regression", example), tmp_path)
    assert script["model"].predict(script["table"][script["inputs"]]).tolist() == [constant] * 3


def test_names_stay_text_in_a_pipeline(tmp_path):
    odd = {"income": "a'\"\n{b}", "age": "split", "job": "=x", "limit": '"""'}
    table = loans().drop(columns="risk").rename(columns=odd)
    run = Experiment("regression", load_dataset(table, "number", target='"""'), solver="exact")
    script = exported(run, tmp_path)
    found = script["model"].predict(script["table"][script["inputs"]])
    assert np.allclose(found, run.predict(pd.DataFrame(table))["predictions"])
    with pytest.raises(FileExistsError):
        export_pipeline(run, tmp_path / "model.py")


def test_a_formula_that_is_undefined_in_a_new_row_is_noted():
    table = pd.DataFrame({"x": [1.0, 2, 4, 8], "y": [0.0, 1, 2, 3]})
    data = load_dataset(table, "number", target="y")
    run = Experiment("regression", data, formulas=["log(x)"], test_share=0)
    assert run.predict([[3.0]])["notes"] == []
    assert run.predict([[3.0], [-1.0], [0.0]])["notes"] == [
        "Rows in which “log(x)” is undefined, and got its training median: 2."
    ]


def test_a_misspelt_kind_of_target_gets_the_choices():
    with pytest.raises(Problem, match="one of: classes, number"):
        load_dataset(pd.DataFrame({"x": [1, 2], "y": [3, 4]}), "numbers")
