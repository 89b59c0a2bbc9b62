"""Cross-validation: against scikit-learn on given folds, and with nothing leaking into a fit."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from engine.api import Dataset, Experiment, Problem, Workspace, open_workspace, save_workspace
from engine.data.dataset import Projection
from engine.studies import comparing
from engine.studies.comparing import Entrant
from engine.studies.folds import dealt, outside_test
from engine.workspace.entrants import comparison

FOLDS = np.arange(120) % 4
SAME_FIT = 1e-9  # both solve the same small least squares


def table(numeric=False, rows=120):
    random = np.random.default_rng(3)
    x = random.normal(size=(rows, 4)) @ random.normal(size=(4, 4)) * [1, 10, 100, 0.1]
    y = x[:, 0] + x[:, 1] / 10 + random.normal(size=rows)
    target = {"values": y} if numeric else {"labels": (y > 0.5) * 1, "classes": ("no", "yes")}
    return Dataset(x, tuple("abcd"), "y", **target)


def by_name(report):
    return {row["model"]: row for row in report["models"]}


def theirs(data, *steps):
    y, metric = (data.labels, "accuracy")
    if data.values is not None:
        y, metric = data.values, "neg_mean_squared_error"
    cv = PredefinedSplit(FOLDS)
    return abs(cross_val_score(make_pipeline(*steps), data.x, y, cv=cv, scoring=metric))


@pytest.mark.parametrize(
    ("tab", "estimators"),
    [
        (
            "classifier",
            [LogisticRegression(C=np.inf, tol=1e-9), KNeighborsClassifier(3), DummyClassifier()],
        ),
        ("regression", [LinearRegression(), KNeighborsRegressor(3), DummyRegressor()]),
    ],
)
def test_given_folds_score_as_a_pipeline_does(tab, estimators):
    data = table(tab == "regression")
    report = Experiment(tab, data, test_share=0).compare(["linear", "knn"], FOLDS, k=3)
    assert [row["model"] for row in report["models"]] == ["linear", "knn", "baseline"]
    for row, estimator in zip(report["models"], estimators, strict=True):
        wanted = theirs(data, StandardScaler(), estimator)
        assert row["scores"] == pytest.approx(wanted, rel=SAME_FIT)
        assert (row["mean"], row["std"]) == pytest.approx((wanted.mean(), wanted.std()), rel=1e-7)


def projected(data):
    scores = PCA(2).fit_transform(StandardScaler().fit_transform(data.x))
    everyone = np.arange(len(data))
    projection = Projection(data.x, (0, 1), True, everyone)
    return replace(data, x=scores, columns=("p", "q"), projection=projection, source_rows=everyone)


def test_a_projection_is_fitted_again_in_each_fold():
    data = table(numeric=True)
    report = Experiment("regression", projected(data), test_share=0).compare(["linear"], FOLDS)
    wanted = theirs(data, StandardScaler(), PCA(2, svd_solver="full"), LinearRegression())
    assert report["models"][0]["scores"] == pytest.approx(wanted, rel=SAME_FIT)


@pytest.mark.parametrize("prepare", [lambda data: data, projected])
def test_no_fit_depends_on_its_held_out_rows(monkeypatch, prepare):
    """Fold 1's rows are wrecked, and each family's fit for that fold stays as it was."""
    fits, tested = [], comparing._tested

    def watched(entrant, fold):
        state, *scores = yield from tested(entrant._replace(steps=3), fold)
        fits.append((entrant.name, state.scores_of(state.design.inputs(fold.train.x))))
        return state, *scores

    monkeypatch.setattr(comparing, "_tested", watched)
    data, halves = table(), np.arange(120) % 2
    wrecked = replace(
        data,
        x=np.where(halves[:, None] == 0, data.x[:, ::-1] * 7 + 50, data.x),
        labels=np.where(halves == 0, 1 - data.labels, data.labels),
    )
    for each in (data, wrecked):
        own = prepare(each)
        own = own if own is each else replace(own, x=prepare(data).x)  # which only orients the axes
        Experiment("classifier", own, test_share=0).compare(folds=halves)
    clean, after = fits[: len(fits) // 2], fits[len(fits) // 2 :]
    assert len(clean) >= 6
    for place, ((name, first), (_, second)) in enumerate(zip(clean, after, strict=True)):
        if own.projection is None or name == "linear":  # a flipped axis changes a network's start
            assert np.allclose(first, second) == (place % 2 == 0), name


def test_the_test_set_plays_no_part():
    run = Experiment("classifier", table())
    tested = np.setdiff1d(np.arange(120), outside_test(run.data, run.settings))
    x = run.data.x.copy()
    x[tested] = 1e6
    reports = [
        each.compare(["linear", "knn"])
        for each in (run, Experiment("classifier", replace(run.data, x=x)))
    ]
    assert len(tested) == 30 and sum(reports[0]["fold_sizes"]) == 90
    assert [r["scores"] for r in reports[0]["models"]] == [
        r["scores"] for r in reports[1]["models"]
    ]


def test_folds_are_stratified_and_seeded():
    data = table(rows=103)
    folds = dealt(data, 5, seed=0)
    for label in (0, 1):
        assert np.ptp(np.bincount(folds[data.labels == label])) <= 1
    assert np.ptp(np.bincount(folds)) <= 1
    assert (folds == dealt(data, 5, 0)).all() and (folds != dealt(data, 5, 1)).any()


def test_a_model_that_cannot_be_scored_gets_a_row_with_its_reason():
    run = Experiment("regression", table(numeric=True))
    rows = by_name(run.compare(["linear", "knn"], learning_rate=1000))
    assert "diverged" in rows["linear"]["reason"] and rows["linear"]["mean"] is None
    assert rows["knn"]["reason"] is None and len(rows["knn"]["scores"]) == 5
    rows = by_name(
        Experiment("classifier", table()).compare("linear", loss="hinge", solver="newton")
    )
    assert "smooth" in rows["linear"]["reason"]


def test_a_difference_within_the_spread_is_said_to_be():
    rows = [("a", (0.7, 0.9)), ("b", (0.74, 0.76)), ("c", (0.6, 0.7))]
    standings = tuple(comparing.Standing(*row) for row in rows)
    guess = comparing.Standing("baseline", (0.5, 0.5))
    report = comparing.Comparison("accuracy", (9, 9), guess, standings).report()
    assert (report["best"], report["within_spread"]) == ("a", ["b"])
    assert comparing.Comparison("mse", (9, 9), guess, standings).report()["best"] == "c"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"models": ["oracle"]}, "no model “oracle”"),
        ({"folds": 1}, "from 2 to 20"),
        ({"folds": [0, 1]}, "each of the 12 rows"),
        ({"folds": 15}, "15 folds need"),
        ({"kay": 3}, "no setting"),
    ],
)
def test_bad_requests_name_their_cause(arguments, cause):
    with pytest.raises(Problem, match=cause):
        Experiment("classifier", table(rows=12)).compare(**arguments)


def test_kept_runs_are_compared_at_their_length_and_survive_a_file(tmp_path):
    run = Experiment("regression", table(numeric=True), learning_rate=0.01, test_share=0)
    run.advance(2)
    run.keep("short")
    run.advance(200)
    assert run.keep() == "Run 1"
    run.rename("Run 1", "long")
    save_workspace(Workspace({"regression": run}, "regression"), tmp_path / "a.mlplay")
    again = open_workspace(tmp_path / "a.mlplay").experiment
    rows = by_name(again.compare())
    assert list(rows) == ["short", "long", "baseline"]
    assert rows["long"]["mean"] < rows["short"]["mean"] / 2
    assert again.pinned is again.kept[1].timeline
    again.bring_back("short")
    again.advance(5)
    assert (again.state.step, again.kept[0].timeline.step) == (7, 2)
    again.forget("long")
    assert again.pinned is None and len(again.kept) == 1
    with pytest.raises(Problem, match="already a run"):
        again.keep("short")


def test_pinning_again_replaces_the_pin():
    run = Experiment("regression", "line")
    for steps in range(1, 20):
        run.advance(steps)
        run.pin()
    assert len(run.kept) == 1 and run.pinned.step == 19 and run.state.step == 0


def test_a_sweep_on_the_folds_agrees_with_compare():
    run = Experiment("classifier", table(), model="knn", k=3)
    found = run.study("sweep", sweep_folds=True)
    error = found["validation_error"][found["k"].index(3)]
    assert 1 - error == pytest.approx(run.compare("knn")["models"][0]["mean"])


@pytest.mark.parametrize("name", ["sweep", "data", "bias_variance", "approximation", "paths"])
def test_every_study_gives_a_table(name):
    found = Experiment("regression", "sine", refits=3).study(name)
    assert len({len(column) for column in found.values()}) == 1
    assert all(np.isfinite(column).all() for column in found.values())


def test_descent_gets_its_epochs_on_long_data_and_is_marked_if_cut_short(monkeypatch):
    monkeypatch.setattr(comparing, "USUAL_UPDATES", 10)
    x = np.random.default_rng(0).normal(size=(2000, 2))
    data = Dataset(x, ("a", "b"), "y", values=x[:, 0] * x[:, 1])
    run = Experiment("regression", data, model="network", batch_size=50, learning_rate=0.02)
    assert comparing.length_of(run.state) == 10 * 1500 // 50
    rows = run.compare(["network", "linear", "knn"], folds=2)["models"]
    assert [row["still_improving"] for row in rows] == [True, False, False, False]


def test_progress_moves_within_a_fold():
    run = Experiment("classifier", "moons")
    entered = [Entrant("network", run.settings, 400)]
    shares = [share for share, _ in comparison(run, entered, 2)]
    assert shares == sorted(shares) and len(set(shares)) > 8
