"""The forest, AdaBoost and gradient boosting: by hand, against scikit-learn, and under edits."""

import zipfile
from dataclasses import replace

import numpy as np
import pytest
from sklearn import ensemble, tree

from engine.api import (
    Dataset,
    Experiment,
    Stroke,
    Workspace,
    load_dataset,
    open_workspace,
    save_workspace,
)
from engine.maths import adaboost, bagging, trees
from engine.maths.trees_fast import unpacked
from engine.models.forest import model as forest
from engine.steppers.ensembles import state as ensemble_state
from engine.steppers.trainer.diagnosis import diagnose, unblocking
from engine.steppers.trainer.predicting import scores_at
from engine.studies.bias_variance import decompose
from engine.studies.sweeps import sweep
from engine.words import Problem
from tests.ensemble_scores import five_folds

PAIRS = [
    ("classifier", "forest"),
    ("classifier", "adaboost"),
    ("classifier", "boosting"),
    ("regression", "forest"),
    ("regression", "boosting"),
]
every_ensemble = pytest.mark.parametrize(("tab", "model"), PAIRS)


def random_table(seed, classes, rows=150, width=4):
    """In float32, to which scikit-learn's trees round."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, width)).astype(np.float32).astype(float)
    y = x[:, 0] + x[:, 1] * x[:, 2] + random.normal(size=rows) / 2
    data = Dataset(x, tuple(f"c{j}" for j in range(width)), "y")
    if not classes:
        return replace(data, values=y), y
    labels = y.argsort().argsort() * classes // rows
    return replace(data, labels=labels, classes=tuple("ABCD"[:classes])), labels


def trained(tab, data=None, **values):
    run = Experiment(tab, data, **values)
    run.advance()
    return run


def fitted(data, **values):
    return trained(
        "regression" if data.labels is None else "classifier", data, test_share=0, **values
    )


def shares(run, x):
    return run.settings.family.probabilities(run.state, scores_at(run.state, x))


def twin(run):
    return eval(run.settings.family.sklearn(run.state), {"ensemble": ensemble, "tree": tree})


def trouble(run):
    series = run.timeline.series
    return diagnose(
        run.state, run.timeline.measures, {name: series[name] for name in series.values}
    )


def test_li_hang_s_three_stumps():
    run = trained("classifier", "three_stumps")
    report = run.report()
    np.testing.assert_allclose(report["errors"], [0.3, 3 / 14, 2 / 11])
    np.testing.assert_allclose(report["alphas"], [0.423649, 0.649641, 0.752039], atol=5e-7)
    assert [unpacked(each).threshold[0] for each in run.state.trees] == [2.5, 8.5, 5.5]
    assert (report["train_accuracy"], report["status"]) == (1, "converged")
    run.seek(1)
    np.testing.assert_allclose(run.report()["point_weights"], [1 / 14] * 6 + [1 / 6] * 3 + [1 / 14])


def test_li_hang_s_six_stumps():
    run = trained("regression", "six_stumps")
    assert [unpacked(each).threshold[0] for each in run.state.trees] == [
        6.5,
        3.5,
        6.5,
        4.5,
        6.5,
        2.5,
    ]
    np.testing.assert_allclose(
        10 * run.timeline.series["train_loss"][1:],
        [1.9300, 0.8007, 0.4780, 0.3056, 0.2289, 0.1722],
        atol=5e-5,
    )


@pytest.mark.parametrize("classes", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_adaboost_is_scikit_learn_s(seed, classes):
    data, y = random_table(seed, classes)
    run = fitted(
        data, model="adaboost", trees=12, max_depth=1 + seed % 2, min_leaf=1 + 9 * (seed % 2)
    )
    theirs, state = twin(run).fit(data.x, y), run.state
    np.testing.assert_allclose(state.errors, theirs.estimator_errors_)
    np.testing.assert_allclose(state.alphas, theirs.estimator_weights_ / 2)
    np.testing.assert_equal(shares(run, data.x).argmax(axis=0), theirs.predict(data.x))
    weights = np.full(len(y), 1 / len(y))
    for index, alpha in enumerate(state.alphas):
        weights = adaboost.reweighted(weights, state.mistakes(index), alpha)
    np.testing.assert_allclose(state.weights, weights)


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("seed", range(4))
def test_gradient_boosting_is_scikit_learn_s(seed, classes):
    """Large leaves make ties rare. scikit-learn breaks them by its seed, so a few are tried."""
    data, y = random_table(seed, classes, 300)
    values = {"max_depth": 1 + seed % 3, "learning_rate": 0.1 + seed / 5, "min_leaf": 25}
    run = fitted(data, model="boosting", trees=10, **values)
    ours = shares(run, data.x).T if classes else scores_at(run.state, data.x)[0]
    twins = (twin(run).set_params(random_state=tie).fit(data.x, y) for tie in range(8))
    theirs = (each.predict_proba(data.x) if classes else each.predict(data.x) for each in twins)
    assert any(np.allclose(ours, each, rtol=0, atol=1e-9) for each in theirs)


@pytest.mark.parametrize("seed", range(3))
def test_bagging_is_the_mean_of_scikit_learn_s_trees_on_the_same_samples(seed):
    data, y = random_table(seed, 0)
    run = fitted(data, model="forest", trees=12, seed=seed, max_depth=3, min_leaf=8)
    bags = np.array([run.state.bag(index) for index in range(12)])
    one = tree.DecisionTreeRegressor(max_depth=3, min_samples_leaf=8)
    each = np.array(
        [one.fit(data.x[b > 0], y[b > 0], b[b > 0]).predict(data.x)[None] for b in bags]
    )
    assert (bags.sum(axis=1) == len(y)).all() and len(np.unique(bags, axis=0)) == 12
    np.testing.assert_allclose(scores_at(run.state, data.x), bagging.average(each))
    unseen = np.nanmean((bagging.out_of_bag(each, bags) - y) ** 2)
    assert run.report()["out_of_bag_loss"] == pytest.approx(unseen)
    assert run.timeline.series["out_of_bag_loss"][-1] == pytest.approx(unseen)


@pytest.mark.parametrize("rows", [150, 2500])
def test_the_out_of_bag_error_counts_the_votes_of_trees_that_never_saw_a_row(rows):
    data, y = random_table(0, 3, rows)
    state = fitted(data, model="forest", trees=5).state
    each = np.array([trees.predict(unpacked(packed), data.x) for packed in state.trees])
    votes = bagging.out_of_bag(each, np.array([state.bag(index) for index in range(5)]))
    assert forest.report(state)["out_of_bag_loss"] == pytest.approx(
        (votes.argmax(axis=0) != y)[~np.isnan(votes[0])].mean()
    )
    charted, found = forest.out_of_bag(state)
    np.testing.assert_allclose(found, votes[:, charted])


@pytest.mark.parametrize(("tab", "model"), [("classifier", "forest"), ("regression", "boosting")])
def test_the_defaults_are_as_good_as_scikit_learn_s(tab, model):
    """`make bench` does so for each model on all the bundled data."""
    ours, theirs = five_folds(tab, model, Experiment(tab, "iris").data)
    assert ours > theirs - 0.02


@pytest.mark.parametrize("model", ["forest", "adaboost", "boosting"])
def test_so_they_are_on_the_credit_data(real_files, model):
    data = load_dataset(real_files / "credit-g.arff", "classes")
    ours, theirs = five_folds("classifier", model, data)
    assert data.width == 20 and ours > theirs - 0.02


@pytest.mark.parametrize("model", ["forest", "adaboost", "boosting"])
def test_the_defaults_raise_no_alarm_on_the_credit_data(real_files, model):
    data = load_dataset(real_files / "credit-g.arff", "classes")
    assert trouble(trained("classifier", data, model=model)) is None


def test_few_columns_tried_make_the_roots_differ_and_bagging_does_not():
    data, _ = random_table(0, 2, 600, 9)
    roots = {
        tried: {
            unpacked(each).column[0]
            for each in fitted(data, model="forest", trees=20, columns_tried=tried).state.trees
        }
        for tried in ("sqrt", "all")
    }
    assert roots["all"] == {0} and len(roots["sqrt"]) > 3


@every_ensemble
@pytest.mark.parametrize(
    "edit", [{"max_depth": 2}, {"max_depth": 12}, {"min_leaf": 6}, {"trees": 4}, {"trees": 14}]
)
def test_an_edit_gives_the_model_that_the_new_settings_would_have_given(tab, model, edit):
    values = {"model": model, "trees": 9, "points": 80}
    run, fresh = trained(tab, **values), trained(tab, **values | edit)
    run.change(**edit)
    run.advance()
    np.testing.assert_equal(run.state.trees, fresh.state.trees)
    assert run.timeline.measures == fresh.timeline.measures
    run.seek(5)
    assert run.timeline.measures == trained(tab, **values | {"trees": 5}).timeline.measures


@every_ensemble
def test_a_painted_point_reaches_every_tree(tab, model):
    run = trained(tab, model=model, trees=6, points=40, test_share=0)
    run.paint(Stroke(run.data.x[:1] + 0.01, None if tab == "classifier" else np.array([3.0])))
    edited = run.state.trees
    run.reset()
    run.advance()
    np.testing.assert_equal(edited, run.state.trees)


@every_ensemble
def test_a_step_walks_only_its_own_tree(tab, model, monkeypatch):
    run, walked, walk = Experiment(tab, model=model), [], ensemble_state.values_of
    run.advance(30)
    monkeypatch.setattr(
        ensemble_state, "values_of", lambda some, x: (walked.append(len(some)), walk(some, x))[1]
    )
    run.advance(5)
    assert set(walked) == {1}


@every_ensemble
def test_a_file_holds_each_tree_once_and_the_run_goes_on_from_it(tab, model, tmp_path):
    run, path = Experiment(tab, model=model, trees=40, points=80), tmp_path / "run.mlplay"
    run.advance(30)
    save_workspace(Workspace({tab: run}, tab), path)
    assert len(zipfile.ZipFile(path).namelist()) < 30 + 15
    opened = open_workspace(path).experiment
    for step in (7, 40):
        for each in (run, opened):
            each.seek(step)
            each.advance(step - each.state.step)
        assert opened.report() == run.report()


def test_checkpoints_are_charged_for_each_tree_once():
    run = trained("classifier", model="forest", points=2000, trees=60)
    assert len(list(run.timeline.checkpoints)) == 60


def test_a_stump_with_no_mistakes_ends_adaboost():
    data, _ = random_table(0, 2)
    run = fitted(replace(data, labels=(data.x[:, 1] > 0).astype(np.intp)), model="adaboost")
    report = run.report()
    assert (report["steps"], report["errors"], report["train_accuracy"]) == (1, [0], 1)
    assert report["status"] == "converged"


@pytest.mark.parametrize(
    ("tab", "data", "values", "words"),
    [
        ("classifier", "four_corners", {"model": "adaboost"}, "better than chance"),
        ("classifier", "xor", {"model": "adaboost"}, "still wrong"),
        ("regression", "sine", {"model": "boosting", "learning_rate": 5}, "overshoots"),
        ("classifier", "moons", {"model": "boosting", "learning_rate": 1e-4}, "hardly moved"),
        (
            "classifier",
            "moons",
            {"model": "boosting", "label_noise": 0.2, "learning_rate": 0.3, "points": 200},
            "Overfitting",
        ),
        ("regression", "line", {"model": "forest", "noise": 0.6, "points": 200}, "Overfitting"),
    ],
)
def test_a_failure_is_named_and_its_remedy_lowers_the_loss(tab, data, values, words):
    run = trained(tab, data, **values)
    failure, key = trouble(run), "test_loss" if run.settings.test_share else "train_loss"
    assert words in str(failure.explanation)
    mended = trained(tab, data, **values | dict(failure.changes()))
    assert mended.report()[key] < run.report()[key]


@every_ensemble
def test_the_first_data_of_a_tab_trains_with_no_warning(tab, model):
    run = trained(tab, model=model)
    assert run.state.status == "converged" and trouble(run) is None


def test_too_large_a_table_is_refused_at_once_with_a_model_that_suits(monkeypatch):
    monkeypatch.setattr(ensemble_state, "MOST_CELLS", 500)
    with pytest.raises(Problem, match=r"up to 250 training rows.*not 300\. A linear model"):
        Experiment("classifier", model="boosting").report()


def test_too_large_a_forest_is_refused_and_fewer_trees_are_offered(monkeypatch):
    monkeypatch.setattr(forest, "MOST_ROW_TREES", 9000)
    run = Experiment("classifier", model="forest", trees=30)
    run.change(trees=31)
    assert "up to 30 trees. Gradient boosting" in str(run.state.reason)
    remedy = unblocking(run.stepper.start, run.state, run.settings.family.unblocking)
    assert remedy.changes == {"trees": 20}


def test_the_table_of_trees_has_the_worked_stump():
    run = trained("regression", "six_stumps")
    table = run.stepper.tables(run.state)["Trees"](run.state)
    rows = list(zip(*table.values(), strict=True))
    assert rows[0] == (1, 1, "x", "at most", 6.5, 2, 10, 0)
    assert rows[1][:7] == (1, 2, "", "", "", "", 6) and len(rows) == 18
    assert rows[1][7] + run.report()["first_scores"][0] == pytest.approx(6.236667)


@every_ensemble
def test_a_sweep_of_the_depth_lowers_the_training_error(tab, model):
    run = Experiment(tab, model=model, trees=4, points=60, noise=0.4, sweep="max_depth")
    *_, (_, found) = sweep(run.state)
    assert len(found.errors) >= 6 and found.errors[-1].train < found.errors[0].train


def test_more_trees_lower_a_forest_s_variance():
    runs = (Experiment("regression", "sine", model="forest", trees=n, refits=12) for n in (1, 25))
    one, many = (list(decompose(run.state))[-1][1] for run in runs)
    assert many.variance < 0.8 * one.variance


@pytest.mark.parametrize("model", ["forest", "adaboost", "boosting"])
def test_settings_met_again_grow_nothing(model, monkeypatch):
    run = Experiment("classifier", "moons", model=model, trees=12, max_depth=2)
    run.advance()
    first = run.report()
    run.change(min_leaf=20)
    second = run.report()
    monkeypatch.setattr(type(run.state), "with_round", None)
    run.change(trees=4)
    assert run.state.rounds == 4
    run.change(trees=12)
    assert run.report() == second != first
    run.change(min_leaf=1)
    assert run.report() == first


def test_what_earlier_settings_gave_is_kept_within_bounds(monkeypatch):
    monkeypatch.setattr(ensemble_state, "_KEPT_BYTES", 0)
    run = Experiment("classifier", "moons", model="boosting", trees=3)
    run.advance()
    for size in range(2, 8):
        run.change(min_leaf=size)
    assert len(run.state.design._stands) == 2
