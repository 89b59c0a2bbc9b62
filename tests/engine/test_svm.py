"""The support vector machine: by hand, against the textbook steps, and against scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
import sklearn.multiclass
import sklearn.svm
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.api import Dataset, Experiment, Problem, Stroke
from engine.maths import svm
from engine.maths.kernels import KERNELS, Kernel
from engine.maths.svm_fast import Gram, Solver
from engine.models.svm import lifting
from engine.models.svm.lifting import height, separating_plane
from engine.steppers.stepper import Blocked, State, Status
from engine.steppers.trainer.diagnosis import diagnose, unblocking
from engine.steppers.trainer.predicting import scores_at
from engine.studies.bias_variance import decompose
from engine.studies.sweeps import sweep
from tests.tolerances import CONVERGED, MANY_TERMS

seeds, kernels = st.integers(0, 10**6), st.sampled_from(list(KERNELS))
# scikit-learn keeps K in float32, which leaves its scores about this far from the optimum.
LIBSVM = 2e-3


def table(x, labels):
    x, labels = np.asarray(x, float), np.asarray(labels)
    names = tuple(f"x{i}" for i in range(x.shape[1]))
    return Dataset(x, names, "y", labels=labels, classes=tuple("abcd"[: labels.max() + 1]))


def drawn(seed, classes=2, rows=40):
    random = np.random.default_rng(seed)
    labels, width = np.arange(rows) % classes, random.integers(1, 5)
    centres = random.normal(size=(classes, width))
    return table(centres[labels] + random.normal(size=(rows, width)), labels)


def solved(data, **values):
    run = Experiment("classifier", data, **{"model": "svm"} | values)
    run.advance()
    return run


def remedy_of(run):
    measures = run.timeline.measures
    past = {name: run.timeline.series[name] for name in measures}
    return diagnose(run.state, measures, past)


def test_the_largest_margin_of_li_hang():
    report = solved("largest_margin").report()
    assert (report["status"], report["support_vectors"]) == ("converged", 2)
    assert report["weights"] == pytest.approx([0.5, 0.5]) and report["bias"] == pytest.approx(-2)
    assert report["alphas"] == pytest.approx([0.25, 0, 0.25])
    assert report["margin_width"] == pytest.approx(8**0.5)


def test_a_polynomial_kernel_solves_xor():
    run, places = solved("kernel_xor"), np.random.default_rng(0).normal(size=(20, 2))
    assert run.report()["alphas"] == pytest.approx([1 / 8] * 4)
    np.testing.assert_allclose(
        scores_at(run.state, places)[0], -places.prod(axis=1), atol=CONVERGED
    )


@given(seeds, kernels)
@settings(max_examples=12)
def test_the_quick_steps_are_the_textbook_steps(seed, name):
    data, kernel, c = drawn(seed), Kernel(name, 0.7, 3), 2.0
    y, gram = 2.0 * data.labels - 1, kernel(data.x, data.x)
    alphas, residuals = np.zeros(len(y)), y.copy()
    solver = Solver(Gram(kernel, data.x), alphas, residuals, y, c)
    for _ in range(15):
        np.testing.assert_allclose(residuals, y - gram @ (alphas * y), atol=MANY_TERMS)
        free = svm.room(alphas, y, c)
        least, most = svm.bias_bounds(residuals, free)
        if least - most < 1e-3:
            assert solver.pair(1e-3) is None
            break
        pair = svm.best_pair(residuals, free, gram)
        assert solver.pair(1e-3) == pytest.approx(pair)
        expected = svm.stepped(alphas, y, pair)
        solver.run(1, 1e-3)
        np.testing.assert_allclose(alphas, expected, atol=MANY_TERMS)


@given(seeds, kernels, st.integers(2, 4), st.sampled_from([0.1, 1, 5]))
@settings(max_examples=20)
def test_scores_agree_with_scikit_learn(seed, kernel, classes, c):
    data = drawn(seed, classes)
    run = solved(data, kernel=kernel, c=c, test_share=0, margin_tolerance=1e-6)
    state, places = run.state, np.random.default_rng(seed).normal(size=(30, data.width))
    theirs = eval(state.settings.family.sklearn(state), vars(sklearn).copy())
    theirs.fit(state.design.train_inputs, data.labels)
    expected = theirs.decision_function(state.design.inputs(places)).T
    np.testing.assert_allclose(scores_at(state, places), np.atleast_2d(expected), atol=LIBSVM)
    assert run.report()["primal"] == pytest.approx(run.report()["dual"], rel=1e-4)


def test_weights_are_in_the_datas_own_units():
    run = solved("penguins", kernel="linear")
    report, x = run.report(), run.data.x
    by_weights = np.array(report["weights"]) @ x.T + np.array(report["bias"])[:, None]
    np.testing.assert_allclose(by_weights, scores_at(run.state, x), atol=MANY_TERMS)


def test_kept_scores_and_sketches_are_the_computed_scores():
    state = solved("rings", points=150).state
    for _, inputs in state.design.samples.values():
        exact = state.scores_of(inputs.copy())
        np.testing.assert_allclose(state.scores_of(inputs), exact, atol=MANY_TERMS)
        np.testing.assert_allclose(state.sketch_of(inputs.copy()), exact, atol=1e-4)  # float32


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_a_large_offset_changes_nothing(kernel):
    data = drawn(3)
    data = replace(data, x=np.round(data.x * 64) / 64)  # so that the shift is exact
    values = {"kernel": kernel, "standardize": False, "test_share": 0, "margin_tolerance": 1e-8}
    near, far = (solved(replace(data, x=data.x + shift), **values) for shift in (0, 1.7e9))
    np.testing.assert_allclose(far.state.scores, near.state.scores, atol=CONVERGED)


def test_every_step_raises_the_dual_and_keeps_the_constraints():
    run = solved("moons", points=80, noise=0.4)
    assert (np.diff(run.timeline.series["dual"]) > 0).all()
    assert run.state.alphas.min() == 0 and run.state.alphas.max() == 1
    assert run.state.weights.sum() == pytest.approx(0, abs=MANY_TERMS)


EDITS = {
    "larger c": lambda run: run.change(c=3),
    "far larger c": lambda run: run.change(c=50),
    "smaller c": lambda run: run.change(c=0.2),
    "gamma": lambda run: run.change(gamma=0.6),
    "painted": lambda run: run.paint(Stroke(np.array([[0.0, 0.5]]), label=1)),
    "new class": lambda run: run.paint(Stroke(np.array([[4.0, 4.0]]), label=2)),
    "erased": lambda run: run.paint(Stroke(erased=run.state.design.order[run.state.support[:3]])),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("steps", [7, None])
def test_a_live_edit_ends_where_a_fresh_run_does(edit, steps):
    run = Experiment("classifier", "moons", model="svm", points=60, margin_tolerance=1e-9)
    run.advance(steps)
    EDITS[edit](run)
    edited, stepper = run.state, run.stepper
    np.testing.assert_equal(
        State.own_values(stepper.advance(stepper.advance(edited, 1), 2)),
        State.own_values(stepper.advance(edited, 3)),
    )
    run.advance()
    fresh = run.fork()
    fresh.reset()
    fresh.advance()
    np.testing.assert_allclose(run.state.scores, fresh.state.scores, atol=CONVERGED)


def test_a_converged_machine_follows_a_slider_with_no_further_step():
    run = solved("circle")
    step = run.state.step
    run.change(c=1.2)
    assert (run.state.status, run.state.step) == (Status.CONVERGED, step)
    assert run.state.alphas.max() == 1.2


def test_equal_points_of_different_classes_end_at_the_bound():
    report = solved(table([[1, 1], [1, 1], [0, 0], [2, 2]], [0, 1, 0, 1])).report()
    assert report["status"] == "converged" and report["alphas"][:2] == [1, 1]


def test_a_class_without_points_never_wins():
    data = replace(drawn(1), classes=("a", "b", "c"))
    assert (solved(data).state.scores[2] == -1).all()


@pytest.mark.parametrize(("preset", "kind"), [("circle", "squares"), ("xor", "product")])
def test_a_plane_separates_the_raised_points(preset, kind):
    design = Experiment("classifier", preset, model="svm", noise=0).state.design
    inputs = design.train_inputs
    scores = separating_plane(design, 0, kind).scores(inputs, height(kind, inputs))
    assert (np.sign(scores) == design.y[0]).all()


@pytest.mark.parametrize(
    ("data", "values", "said"),
    [
        ("circle", {"kernel": "linear", "points": 100}, "Underfitting"),
        ("spiral", {"gamma": 0.02, "points": 200}, "Underfitting"),
        ("moons", {"gamma": 100, "points": 100}, "Overfitting"),
        ("wine", {"standardize": False}, "scale"),
    ],
)
def test_a_failure_has_a_remedy_that_helps(data, values, said):
    run = solved(data, **values)
    failure, before = remedy_of(run), run.report()["test_accuracy"]
    assert said in str(failure.explanation)
    run.change(**failure.changes())
    run.advance()
    assert run.report()["test_accuracy"] > before + 0.1


def test_crawling_is_explained():
    run = Experiment("classifier", "wine", model="svm", kernel="linear", standardize=False)
    run.advance(2700)
    assert remedy_of(run).changes() == {"standardize": True}
    assert "short of the optimum" in run.report()["notes"][0]


@pytest.mark.parametrize("data", ["circle", "xor", "moons", "spiral", "blobs", "iris", "rings"])
def test_the_defaults_learn(data):
    run = solved(data)
    assert run.report()["test_accuracy"] > 0.92 and remedy_of(run) is None


def test_too_many_rows_are_refused_with_a_family_that_suits():
    run = Experiment("classifier", "moons", model="svm", points=20_001)
    assert isinstance(run.state, Blocked) and "linear model" in str(run.state.reason)
    found = unblocking(run.stepper.start, run.state, run.settings.family.unblocking)
    assert found.changes == {"model": "linear"}


def test_a_kernel_that_would_overflow_is_refused():
    with pytest.raises(Problem, match="too large"):
        solved("moons", kernel="polynomial", gamma=1e12, kernel_degree=8)


def test_a_large_gamma_overfits_in_the_sweep_and_varies_more():
    values = {"model": "svm", "points": 80, "noise": 0.4, "sweep": "gamma", "refits": 6}
    *_, (_, found) = sweep(Experiment("classifier", "moons", **values).state)
    assert found.errors[-1].train < found.best.validation < found.errors[-1].validation
    smooth, jagged = (
        list(decompose(Experiment("classifier", "moons", gamma=gamma, **values).state))[-1][1]
        for gamma in (0.1, 30)
    )
    assert jagged.variance > smooth.variance


def test_a_plane_that_cannot_separate_is_still_no_worse_than_chance():
    design = Experiment("classifier", "xor", model="svm").state.design
    plane, x = lifting.separating_plane(design, 0, "squares"), design.train_inputs
    assert np.mean(plane.scores(x, lifting.height("squares", x)) * design.y[0] > 0) >= 0.5
