"""Naive Bayes and the Gaussian discriminants: by hand, and against SciPy and scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
import sklearn.discriminant_analysis
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import multivariate_normal
from sklearn.naive_bayes import CategoricalNB, GaussianNB

from engine.api import Dataset, Experiment, Stroke
from engine.data.kinds import NUMBER, UNSEEN, Category
from engine.steppers.stepper import Blocked
from engine.steppers.trainer.diagnosis import diagnose, unblocking
from engine.steppers.trainer.predicting import scores_at
from engine.studies.sweeps import sweep
from tests.tolerances import CONVERGED, FACTORIZED, FEW_TERMS, decimals

seeds, class_counts = st.integers(0, 10**6), st.integers(2, 4)
LETTERS = Category(tuple("pqr"))
BOTH = pytest.mark.parametrize("model", ["naive_bayes", "discriminant"])


def table(x, labels, kinds=()):
    x, labels = np.asarray(x, float), np.asarray(labels)
    names, classes = tuple(f"x{i}" for i in range(x.shape[1])), tuple("abcd"[: labels.max() + 1])
    return Dataset(x, names, "y", labels=labels, classes=classes, kinds=kinds)


def drawn(seed, classes=2):
    random = np.random.default_rng(seed)
    labels = np.append(np.arange(40) % classes, random.integers(0, classes, 20))
    width = random.integers(1, 5)
    x = random.normal(size=(60, width)) @ (np.eye(width) + random.random((width, width)) / 3)
    return table(x * (1 + labels[:, None]) + random.normal(size=(classes, width))[labels], labels)


def fitted(data, model, **values):
    return Experiment("classifier", data, **{"model": model, "test_share": 0} | values)


def posteriors(run, x):
    state = run.runnable()
    return state.settings.family.probabilities(state, scores_at(state, np.asarray(x, float))).T


def failure_of(run):
    measures = run.timeline.measures
    return diagnose(run.state, measures, {name: run.timeline.series[name] for name in measures})


@pytest.mark.parametrize(("smoothing", "no"), [(0, 0.795417), (1, 0.720067)])
def test_a_sunny_cool_humid_windy_day(smoothing, no):
    run = Experiment("classifier", "weather_bayes", smoothing=smoothing)
    day = [run.data.kind(at).parsed(w) for at, w in enumerate(["sunny", "cool", "high", "TRUE"])]
    assert posteriors(run, [day])[0, 0] == pytest.approx(no, abs=decimals(6))
    assert run.report()["priors"] == pytest.approx([5 / 14, 9 / 14])


@given(seeds, class_counts, st.sampled_from([0.5, 1, 3]))
@settings(max_examples=20)
def test_naive_bayes_is_scikit_learns_two_kinds_multiplied(seed, classes, smoothing):
    numbers = drawn(seed, classes)
    codes = np.random.default_rng(seed).permuted(np.tile(np.arange(60)[:, None] % 3, 2), axis=0)
    x, labels = np.hstack([numbers.x, codes]), numbers.labels
    run = fitted(
        table(x, labels, (NUMBER,) * numbers.width + (LETTERS,) * 2),
        "naive_bayes",
        smoothing=smoothing,
    )
    normal = GaussianNB(var_smoothing=0).fit(numbers.x, labels)
    counted = CategoricalNB(alpha=smoothing).fit(codes, labels)
    joint = normal.predict_proba(numbers.x) * counted.predict_proba(codes) / normal.class_prior_
    expected = joint / joint.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(posteriors(run, x), expected, atol=FEW_TERMS)
    each = sum(run.state.log_factors(at, x[:, at]) for at in range(x.shape[1]))
    np.testing.assert_allclose(each, run.state.log_likelihoods(x))


@given(seeds, class_counts, st.sampled_from(["shared", "separate"]), st.sampled_from(["auto", 0.3]))
@settings(max_examples=25)
def test_discriminants_agree_with_scikit_learn(seed, classes, covariance, shrink):
    data = drawn(seed, classes)
    run = fitted(data, "discriminant", covariance=covariance, shrink=shrink)
    inputs = run.state.design.train_inputs
    theirs = eval(run.settings.family.sklearn(run.state), vars(sklearn).copy())
    expected = theirs.fit(inputs, data.labels).predict_proba(inputs)
    np.testing.assert_allclose(posteriors(run, data.x), expected, atol=FACTORIZED)


def test_reported_gaussians_are_in_the_datas_own_units():
    run = fitted("iris", "discriminant", covariance="separate", standardize=False)
    report, x = fitted("iris", "discriminant", covariance="separate").report(), run.data.x
    normals = zip(report["means"], report["covariances"], strict=True)
    expected = [multivariate_normal(*each).logpdf(x) for each in normals]
    np.testing.assert_allclose(run.state.log_likelihoods(x), expected, atol=FACTORIZED)
    np.testing.assert_allclose(report["covariances"][0], np.cov(x[:50].T, bias=True))


def test_a_shared_covariance_gives_a_line_and_separate_ones_a_curve():
    run, along = fitted("circle", "discriminant"), np.linspace([-2, -1], [2, 3], 5)

    def bend():
        return np.abs(np.diff(np.diff(scores_at(run.state, along), axis=0)[0], 2)).max()

    assert bend() > 0.1 and run.report()["train_accuracy"] > 0.97
    run.change(covariance="shared")
    assert bend() < FEW_TERMS and failure_of(run).changes() == {"covariance": "separate"}


def test_a_category_that_training_never_saw_is_no_evidence():
    run = fitted(table([[0], [0], [1], [1], [1]], [0, 0, 1, 1, 0], (LETTERS,)), "naive_bayes")
    np.testing.assert_allclose(posteriors(run, [[2], [UNSEEN]]), [[0.6, 0.4]] * 2)
    assert run.report()["likelihoods"]["x0"]["p"] == pytest.approx([3 / 5, 1 / 4])


def test_a_count_of_zero_rules_a_class_out_and_two_rule_out_both():
    run = fitted(table([[0, 0], [1, 1]], [0, 1], (LETTERS,) * 2), "naive_bayes", smoothing=0)
    assert posteriors(run, [[0, 0], [0, 1]]).tolist() == [[1, 0], [0.5, 0.5]]


def test_a_zero_count_that_hurts_is_named_and_mended():
    runs = (
        Experiment("classifier", "weather_bayes", test_share=0.5, seed=seed) for seed in range(9)
    )
    run = next(run for run in runs if failure_of(run))
    assert "count of 0" in str(failure_of(run).explanation)
    run.change(**failure_of(run).changes())
    assert failure_of(run) is None


def test_a_spike_that_hurts_is_named_and_mended():
    run = Experiment("classifier", "digits", model="naive_bayes", variance_floor=1e-9)
    failure, before = failure_of(run), run.report()["test_accuracy"]
    assert "never varies" in str(failure.explanation)
    run.change(**failure.changes())
    assert run.report()["test_accuracy"] > before + 0.05 and failure_of(run) is None


@BOTH
@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1, 1.7e9), (1e30, 0)])
def test_units_and_constant_columns_change_nothing(model, scale, shift):
    data = drawn(5)
    x = np.round(data.x * 64) / 64  # so that the shift is exact
    other = np.column_stack([x, np.full(len(x), 0.1)])
    other[:, 0] = other[:, 0] * scale + shift
    plain, changed = (
        fitted(table(each, data.labels), model, standardize=False) for each in (x, other)
    )
    # Near 1.7e9, a mean is itself rounded by 1e-7.
    np.testing.assert_allclose(posteriors(changed, other), posteriors(plain, x), atol=CONVERGED)


def test_a_column_that_follows_from_others_is_left_out_and_named():
    data = drawn(5)
    wider = table(np.column_stack([data.x, 2 * data.x[:, 0] + 273]), data.labels)
    run = fitted(wider, "discriminant", covariance="separate")
    plain = fitted(data, "discriminant", covariance="separate")
    np.testing.assert_allclose(posteriors(run, wider.x), posteriors(plain, data.x), atol=FACTORIZED)
    assert run.report()["notes"][0].endswith(f"other columns: x{data.width}.")


def test_a_painted_class_of_one_point_gets_a_region():
    run = fitted("moons", "discriminant", covariance="separate")
    run.paint(Stroke(np.array([[4.0, 4.0]]), label=2))
    assert run.report()["shrinkage"] == 0.1 and posteriors(run, [[4.1, 4.1]]).argmax() == 2
    run.change(shrink=0)
    assert "flat" in str(failure_of(run).explanation)


@BOTH
def test_degenerate_data_gives_finite_answers(model):
    assert fitted(table([[0, 0], [1, 1]], [0, 1]), model).report()["train_accuracy"] == 1
    same = fitted(table([[1, 1]] * 3, [0, 1, 1]), model)
    np.testing.assert_allclose(posteriors(same, [[5, 5]]), [[1 / 3, 2 / 3]])
    absent = fitted(replace(drawn(1), classes=("a", "b", "c")), model)
    assert not posteriors(absent, absent.data.x)[:, 2].any()


def test_too_many_features_are_refused_with_a_family_that_suits():
    data = table(np.random.default_rng(0).normal(size=(12, 301)), np.arange(12) % 2)
    run = fitted(data, "discriminant")
    assert isinstance(run.state, Blocked) and "Naive Bayes" in str(run.state.reason)
    found = unblocking(run.stepper.start, run.state, run.settings.family.unblocking)
    assert found.changes == {"model": "naive_bayes"}


@pytest.mark.parametrize(
    ("data", "values"),
    [
        ("wine", {"model": "naive_bayes"}),
        ("weather_bayes", {"sweep": "smoothing"}),
        ("wine", {"model": "discriminant", "standardize": False}),
    ],
)
def test_the_far_end_of_each_sweep_underfits(data, values):
    *_, (_, found) = sweep(Experiment("classifier", data, **values).state)
    assert len(found.errors) == len(found.values) and found.errors[-1].train > found.errors[0].train


def test_past_its_limit_naive_bayes_names_a_model_that_suits(monkeypatch):
    monkeypatch.setattr("engine.models.naive_bayes.model.MOST_CELLS", 799)
    reason = str(Experiment("classifier", "moons", model="naive_bayes").state.reason)
    assert "at most 799 numbers" in reason and "linear model" in reason
