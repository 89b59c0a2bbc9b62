"""A linear model on a user's table ends at the optimum, or says why not.

Tolerances are those of the other solver or the difference quotient, which stop near 1e-7, times
what the data's nearly equal columns make of that. Printed values are held to their digits.
"""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import golden, linprog, minimize
from sklearn.linear_model import LinearRegression, LogisticRegression

from engine.api import (
    Dataset,
    Experiment,
    Problem,
    Workspace,
    load_dataset,
    open_workspace,
    save_workspace,
)
from engine.data.repeats import without_repeats
from engine.models.linear.newton import hessian
from engine.randomness import Purpose, stream
from engine.steppers.descent import examples, loop
from engine.steppers.descent.loop import batch_gradient
from engine.workspace.recipe import recipe_of
from playground.cli import main

CASES = Path(__file__).parents[1] / "fixtures" / "cases"
approx = pytest.approx
seeds = st.integers(0, 10_000)


def columns(random, rows, width, apart):
    """Of unlike sizes and offsets, and the more alike the smaller `apart` is."""
    z = random.normal(size=(rows, 1)) + apart * random.normal(size=(rows, width))
    return z, (z + random.normal(0, 5, width)) * 10.0 ** random.integers(-2, 4, width)


def table(x, values=None, labels=None, groups=None):
    data = Dataset(x, tuple(f"c{i}" for i in range(x.shape[1])), "y", values=values)
    if labels is not None:
        data = replace(data, labels=labels, classes=tuple("abc"[: labels.max() + 1]))
    if groups is not None:
        data = replace(data, groups=groups, group_names=tuple("ABCD"[: groups.max() + 1]))
    return data


def ended(data, steps=None, **settings):
    tab = "regression" if data.labels is None else "classifier"
    run = Experiment(tab, data, **{"model": "linear", "test_share": 0, **settings})
    run.advance(steps)
    return run.report()


def classes(seed, count=2, apart=0.05):
    random = np.random.default_rng(seed)
    z, x = columns(random, 300, 3, apart)
    scores = z @ random.normal(0, 0.6, (3, count)) + random.gumbel(size=(300, count))
    return table(x, labels=scores.argmax(axis=1))


def test_the_cases():
    def case(name, **settings):
        return ended(load_dataset(CASES / f"{name}.csv", "number"), **settings)

    assert case("correlated_columns", test_share=0.25)["weights"] == approx([3, -20, -1], rel=1e-3)
    assert case("years", degree=3)["train_mse"] == approx(2.0717, abs=1e-4)
    for loss in ("absolute", "squared"):
        weights = case("celsius_and_kelvin", solver="exact", loss=loss)["weights"]
        assert weights[0] == approx(weights[1]) and abs(weights[0]) < 2
    assert weights == approx([1.0249, 1.0249], abs=1e-4)


@given(seeds, st.sampled_from([1e-4, 0.03, 0.5, 30]))
def test_default_regression_ends_at_least_squares(seed, apart):
    random = np.random.default_rng(seed)
    z, x = columns(random, 80, 4, apart)
    y = z @ random.normal(size=4) + random.normal(size=80)
    report = ended(table(x, y))
    theirs = LinearRegression().fit(z, y).coef_ * z.std(axis=0) / x.std(axis=0)
    assert (report["status"], report["notes"]) == ("converged", [])
    assert report["weights"] == approx(theirs, rel=1e-5)


def test_descent_is_used_where_it_arrives():
    random = np.random.default_rng(0)
    solvers = [
        ended(table(columns(random, 200, 3, apart)[1], random.normal(size=200)))["solver"]
        for apart in (5, 0.01)
    ]
    assert solvers == ["descent", "exact"]


def test_a_small_real_difference_between_columns_still_counts():
    random = np.random.default_rng(0)
    a, small = random.normal(size=(2, 50))
    report = ended(table(np.c_[a, a + 273.15 + 1e-8 * small], a + small))
    assert report["weights"][1] == approx(1e8, rel=1e-3)


@given(seeds, st.sampled_from([2, 3]), st.sampled_from([0, 0.01]))
def test_default_logistic_regression_matches_scikit_learn(seed, count, ridge):
    data = classes(seed, count)
    report = ended(data, penalty="ridge", penalty_strength=ridge)
    z = (data.x - data.x.mean(axis=0)) / data.x.std(axis=0)
    c = 1 / (2 * ridge * len(z)) if ridge else np.inf
    theirs = LogisticRegression(C=c, solver="newton-cg", tol=1e-12).fit(z, data.labels)
    assert (report["solver"], report["status"]) == ("newton", "converged") and report["steps"] < 15
    ours = np.atleast_2d(report["weights"]) * data.x.std(axis=0)
    assert ours == approx(theirs.coef_, rel=1e-4, abs=1e-5)


@pytest.mark.parametrize("count", [2, 3])
def test_newton_with_lasso_ends_where_descent_does(count):
    settings = {"penalty": "elastic_net", "penalty_strength": 0.05}
    data = classes(3, count, apart=2)
    ours = ended(data, **settings)
    theirs = ended(data, **settings, batch_size="full", learning_rate=1)
    assert (ours["status"], theirs["status"], theirs["solver"]) == ("converged",) * 2 + ("descent",)
    assert np.array(ours["weights"]) == approx(np.array(theirs["weights"]), rel=1e-6, abs=0)


@pytest.mark.parametrize("loss", ["logistic", "cross_entropy"])
def test_the_hessian_is_the_slope_of_the_gradient(loss):
    run = Experiment("classifier", classes(1, 3), model="linear", loss=loss)
    run.advance(1)
    state, h = run.state, 1e-5

    def gradient(change):
        return batch_gradient(replace(state, weights=state.weights + change))

    slopes = [(gradient(each) - gradient(-each)) / (2 * h) for each in h * np.eye(12)]
    assert hessian(state) == approx(np.array(slopes), abs=1e-8)


def test_one_iteration_by_hand():
    """At w = 0, g = −1/6 for x = 1 with labels +, +, −, and H = 1/4."""
    data = table(np.ones((3, 1)), labels=np.array([1, 1, 0]))
    assert ended(data, 1, bias=False, standardize=False)["weights"] == approx([2 / 3])
    assert ended(data, bias=False, standardize=False)["weights"] == approx([np.log(2)])


def test_newton_comes_back_from_weights_far_out():
    run = Experiment("classifier", classes(2), model="linear")
    run.advance()
    best = run.state.weights
    run.set_state(weights=np.array([4000.0, -900, 50, 7000]))
    run.advance()
    assert run.state.status == "converged" and run.state.weights == approx(best, rel=1e-6)


@pytest.mark.parametrize("overlap", [0, 2])
def test_separable_data_has_no_optimum(overlap):
    x = np.r_[-10:0, [0] * overlap, 1:11].astype(float)[:, None]
    data = table(x, labels=(np.arange(len(x)) >= len(x) / 2).astype(int))
    report = ended(data)
    assert report["status"] == "no_optimum" and "no optimum" in report["notes"][0]
    assert ended(data, penalty="ridge")["status"] == "converged"


def test_one_separable_class_of_three_is_enough():
    run = Experiment("classifier", "iris", model="linear", solver="newton")
    run.advance()
    assert run.report()["status"] == "no_optimum" and run.report()["train_accuracy"] > 0.97


def test_newton_says_what_it_cannot_do_and_automatic_descends_there():
    with pytest.raises(Problem, match="smooth objective"):
        ended(classes(0), solver="newton", loss="hinge")
    assert ended(classes(0), 1, loss="hinge")["solver"] == "descent"


def test_a_setting_of_descent_chooses_descent_and_a_script_repeats_the_choice():
    run = Experiment("classifier", classes(0), model="linear", batch_size=10)
    assert run.state.solver == "descent"
    run.change(learning_rate=0.2, solver="auto")
    run.reset()
    recipe = recipe_of(run)
    assert Experiment("classifier", recipe.data, **recipe.settings).state.solver == "newton"


def test_a_run_left_short_says_so_on_stderr(capsys):
    command = ["run", "regression", "--data", str(CASES / "correlated_columns.csv")]
    assert main([*command, "--set", "learning_rate=0.001", "--steps", "50"]) == 0
    out, err = capsys.readouterr()
    assert "short of the optimum" in err and "short of the optimum" in json.loads(out)["notes"][-1]
    assert main(command) == 0 and "optimum" not in capsys.readouterr().err


def grouped(seed, rows, width, count, apart=0.02):
    random = np.random.default_rng(seed)
    z, _ = columns(random, rows, width, apart)
    groups = np.arange(rows) % count
    y = (z * random.normal(size=(count, width))[groups]).sum(axis=1) + random.standard_t(3, rows)
    return table(z, y, groups=groups)


@given(seeds, st.sampled_from([1, 3]), st.sampled_from([0, 0.05]))
def test_the_exact_absolute_fit_matches_a_linear_program(seed, count, l1):
    data = grouped(seed, 31, 4, count)
    settings = {"objective": "worst_group", "penalty": "lasso", "penalty_strength": l1}
    report = ended(data, loss="absolute", standardize=False, **settings)
    x, means = np.c_[data.x, np.ones(31)], np.eye(count)[data.groups].T
    means /= means.sum(axis=1, keepdims=True)
    costs = np.r_[[l1] * 4, 0]
    least = linprog(  # of w⁺, w⁻, r⁺, r⁻ and the worst group's loss
        np.r_[costs, costs, np.zeros(62), 1],
        np.c_[np.zeros((count, 10)), means, means, -np.ones(count)],
        np.zeros(count),
        np.c_[x, -x, np.eye(31), -np.eye(31), np.zeros(31)],
        data.values,
    ).fun
    assert report["worst_group_loss"] + report["penalty"] == approx(least, rel=1e-7)


@given(seeds, st.sampled_from(["squared", "huber"]))
def test_the_exact_worst_group_fit_with_nearly_as_many_features_as_points(seed, loss):
    data = grouped(seed, 16, 12, 4)
    report = ended(data, objective="worst_group", solver="exact", loss=loss)
    basis = np.linalg.qr(np.c_[data.x, np.ones(16)])[0]

    def losses(v):
        size = np.abs(basis @ v - data.values)
        inner = np.minimum(size, 1) if loss == "huber" else size
        return (inner * (2 * size - inner)).reshape(4, 4).mean(axis=0)

    start = np.r_[basis.T @ data.values, 100]
    below = {"type": "ineq", "fun": lambda u: u[-1] - losses(u[:-1])}
    found = minimize(lambda u: u[-1], start, method="SLSQP", constraints=below, tol=1e-12)
    assert report["worst_group_loss"] <= losses(found.x[:-1]).max() * (1 + 1e-9)


@given(seeds, st.sampled_from([1e3, 1e6, 1e12]))
def test_a_huge_lasso_leaves_the_worst_group_fit_only_its_best_bias(seed, strength):
    data = grouped(seed, 30, 8, 3)
    settings = {"objective": "worst_group", "penalty": "lasso", "penalty_strength": strength}
    report = ended(data, solver="exact", **settings)

    def worst(bias):
        return ((data.values - bias) ** 2).reshape(10, 3).mean(axis=0).max()

    assert report["weights"] == [0] * 8
    assert report["bias"] == approx(golden(worst, tol=1e-12), abs=1e-6)


@pytest.mark.parametrize("kink", [{"loss": "absolute"}, {"objective": "worst_group"}])
def test_descent_at_a_kink_ends_on_the_exact_weights(kink):
    data = grouped(5, 40, 3, 2)
    descended, exact = (ended(data, solver=solver, **kink) for solver in ("descent", "exact"))
    assert descended["status"] == "converged" and descended["steps"] > 1000
    assert descended["weights"] == approx(exact["weights"], rel=1e-4)


def test_a_step_that_dies_short_of_a_kink_is_not_called_converged():
    report = ended(grouped(5, 40, 2, 2, apart=3), loss="absolute", learning_rate=1e-6)
    assert report["status"] == "stuck" and "short of the optimum" in report["notes"][0]


@pytest.mark.parametrize("batch", [1, 2])
def test_small_batches_reach_the_worst_group_fit_and_not_the_mean_fit(batch):
    run = Experiment("regression", "group_dro", batch_size=batch)
    run.advance()
    assert run.report()["weights"] == approx([1.5801214737], abs=0.01)


@pytest.mark.parametrize(
    "settings",
    [
        {"start": "zero", "bias": False},
        {"start": "small", "hidden": (2,) * 8, "bias": False},
        {"start": "small", "hidden": (2,) * 8, "learning_rate": 1},
    ],
)
def test_a_network_that_learns_nothing_is_stuck(settings):
    run = Experiment("classifier", "circle", batch_size="full", **settings)
    run.advance(3000)
    assert run.report()["status"] == "stuck" and "vanishes" in run.report()["notes"][0]


def test_repeated_rows_are_counted_and_can_be_removed():
    data = classes(0)
    run = Experiment("classifier", data.rows(np.r_[:300, :100]))
    train, test = (set(map(tuple, run.data.x[rows])) for rows in run.state.design.rows.values())
    count = sum(tuple(row) in train for row in run.data.x[run.state.design.split == 2])
    assert run.report()["notes"][0].startswith(f"{count} of the 100 test rows repeat") and test
    run.replace_data(without_repeats(run.data))
    assert (len(run.data), run.report()["notes"]) == (300, ["Repeated rows removed: 100."])


def test_the_repeats_of_the_red_wines(real_files):
    data = load_dataset(real_files / "winequality-red.csv", "classes", target="quality")
    run = Experiment("classifier", data)
    assert any(note.startswith("88 of the 400 test rows") for note in run.report()["notes"])


def test_a_saved_run_keeps_its_automatic_rate_and_its_batch_order(tmp_path, monkeypatch):
    run = Experiment("regression", "sine", points=400, batch_size=5)
    run.advance(40)
    save_workspace(Workspace({"regression": run}, "regression"), tmp_path / "run.mlplay")
    monkeypatch.setattr(loop, "schedule_of", lambda *_: (0.5, 0.0, 0.0, 0.0))
    monkeypatch.setattr(examples, "stream", lambda *_: np.random.default_rng(99))
    opened = open_workspace(tmp_path / "run.mlplay").experiment
    monkeypatch.undo()
    with monkeypatch.context() as later:
        later.setattr(examples, "stream", lambda *_: np.random.default_rng(99))
        opened.advance(10)
    run.advance(10)
    assert opened.report() == run.report()


def test_the_batch_order_is_the_released_one():
    """If NumPy comes to shuffle otherwise, old runs stop replaying, and this says so first."""
    assert stream(0, Purpose.BATCH_ORDER, 1).permutation(8).tolist() == [7, 3, 4, 0, 6, 2, 5, 1]
