"""Mixtures, DBSCAN and hierarchical clustering, by hand and against scikit-learn and SciPy."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.mixture import GaussianMixture

from engine.data.dataset import Dataset
from engine.data.painting import Stroke
from engine.maths import dbscan, linkage, mixture
from engine.models.hierarchical import merging
from engine.progress import listening
from engine.steppers.kmeans.clustering import partition_of
from engine.studies.clusterings import bic_by_k, by_each_family
from engine.words import Problem
from engine.workspace.experiment import Experiment

SIX_PLACES = 5.1e-7  # the worked examples are given to six decimals
NEW = "mixture", "dbscan", "hierarchical"
LINKAGES = "single", "complete", "average", "ward"
SHAPES = "spherical", "diagonal", "full"
seeds = st.integers(0, 10_000)


def on(x, model, **settings):
    x = np.array(x, dtype=float)
    x = x[:, None] if x.ndim == 1 else x
    data = Dataset(x, tuple(f"c{index}" for index in range(x.shape[1])))
    return Experiment("kmeans", data, **{"model": model, "standardize": False, **settings})


def finished(run):
    run.advance()
    return run.report()


def table(run, title):
    return run.stepper.tables(run.state)[title](run.state)


def heaps(seed, rows=90, width=2):
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, width)) @ random.normal(size=(width, width)) / 2
    x += random.normal(size=(rows, width)) / 2
    return x + 3 * random.normal(size=(3, width))[np.arange(rows) % 3]


def test_one_round_of_em():
    run = Experiment("kmeans", "em_round")
    run.advance(1)
    assert run.report()["means"] == [[0], [2]]
    run.advance(1)
    expected = {
        "weights": [0.25, 0.75],
        "means": [0.238406, 7.920531],
        "covariances": [0.419976, 19.772912],
    }
    for key, values in expected.items():
        np.testing.assert_allclose(np.ravel(run.report()[key]), values, atol=SIX_PLACES, rtol=0)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@given(seeds, st.sampled_from(SHAPES), st.integers(1, 4))
def test_em_agrees_with_scikit_learn_from_the_same_start(seed, shape, width):
    x = heaps(seed, width=width)
    run = on(x, "mixture", means=x[:3].tolist(), variance=2, covariance=shape)
    run.advance(8)
    precisions = {"full": [np.eye(width)] * 3, "diagonal": np.ones((3, width))}
    theirs = GaussianMixture(
        3,
        covariance_type=shape.replace("diagonal", "diag"),
        init_params="random",
        weights_init=np.ones(3) / 3,
        means_init=x[:3],
        precisions_init=np.array(precisions.get(shape, np.ones(3))) / 2,
        max_iter=run.state.iteration,
        reg_covar=0,
        tol=0,
    ).fit(x)
    report = run.report()
    np.testing.assert_allclose(report["means"], theirs.means_, atol=1e-9)
    assert report["log_likelihood"] == pytest.approx(theirs.score(x) * len(x))
    assert report["bic"] == pytest.approx(theirs.bic(x))
    assert report["sizes"] == np.bincount(theirs.predict(x), minlength=3).tolist()


def test_a_quick_round_is_the_textbooks():
    x = heaps(1, 9_000, 3)
    state = on(x, "mixture").state
    shares, log_densities = mixture.expectation(x, state.mixture)
    np.testing.assert_allclose(state.shares.responsibilities, shares, atol=1e-12)
    assert state.log_likelihood == pytest.approx(log_densities.sum())
    for ours, theirs in zip(state.ahead, mixture.maximization(x, shares), strict=True):
        np.testing.assert_allclose(ours, theirs)


@given(seeds, st.sampled_from(SHAPES), st.integers(1, 7), st.booleans(), st.booleans())
def test_the_log_likelihood_never_falls(seed, shape, k, is_coarse, standardize):
    x = heaps(seed, 25, 3)
    x = x.round() if is_coarse else x  # ties make components collapse
    run = on(x, "mixture", k=k, covariance=shape, standardize=standardize)
    run.advance(60)
    assert np.diff(run.timeline.series["log_likelihood"]).min() >= 0


@given(seeds, st.integers(1, 4))
def test_the_textbook_round_never_lowers_the_log_likelihood(seed, k):
    x = heaps(seed, 60, 2)
    shares = np.random.default_rng(seed).dirichlet(np.ones(k), len(x)).T
    totals = []
    for _ in range(4):
        shares, log_densities = mixture.expectation(x, mixture.maximization(x, shares))
        totals.append(log_densities.sum())
    assert np.diff(totals).min() > -1e-9  # one Gaussian is done at once, and then only rounds


@pytest.mark.parametrize("seed", range(12))
def test_the_log_likelihood_never_falls_in_nearly_flat_data(seed):
    x = heaps(seed, 40, 2)
    x = np.column_stack([x, x.sum(axis=1)])
    x[0] *= 10.0 ** (seed % 6 + 2)
    run = on(x, "mixture", k=2 + seed % 3)
    run.advance(200)
    assert np.diff(run.timeline.series["log_likelihood"]).min() >= 0


@pytest.mark.parametrize("shape", ["diagonal", "full"])  # a sphere is as wide in every column
def test_a_constant_column_changes_neither_the_clusters_nor_the_choice_of_k(shape):
    x = heaps(1, 30, 2)
    runs = [on(each, "mixture", covariance=shape) for each in (x, np.insert(x, 1, 2, axis=1))]
    plain, padded = ([each.bic for each in list(bic_by_k(run.state, 4))[-1][1]] for run in runs)
    assert np.diff(padded) == pytest.approx(np.diff(plain), abs=1e-4)  # as close as EM converges
    assert finished(runs[0])["sizes"] == finished(runs[1])["sizes"]


def test_a_collapse_is_explained():
    report = finished(on([0, 1, 2, 3, 50], "mixture", k=2))
    assert report["collapsed"] == 1
    assert "has collapsed on point 5" in report["notes"][0]


def test_tight_clusters_far_apart_have_not_collapsed():
    report = finished(on([*range(5), *range(10**6, 10**6 + 5)], "mixture", k=2))
    assert (report["collapsed"], np.ravel(report["covariances"]).tolist()) == (0, [2, 2])


@pytest.mark.parametrize("k", [1, 2, 4])
def test_a_wild_outlier_leaves_the_other_clusters_alone(k):
    blobs = Experiment("kmeans", points=90).data
    run = on([*blobs.x, [1e9, 2e9]], "mixture", k=k)
    assert finished(run)["status"] == "converged"
    assert k < 4 or adjusted_rand_score(run.state.shares.labels[:90], blobs.labels) > 0.95


def test_a_mean_far_from_every_point_is_explained_or_refused():
    run = Experiment("kmeans", model="mixture")
    run.set_state(means=[[0, 0], [1, 1], [1e6, 0]])
    assert "Gaussian 3 has next to no share" in finished(run)["notes"][0]
    run = on([0, 1e-90, 3e-90], "mixture", k=1)
    run.set_state(means=[[1e100]])
    with pytest.raises(Problem, match="too far"):
        run.report()


def test_the_least_likely_points_are_exported_as_anomalies():
    run = on([*heaps(0, 99), [30, 30]], "mixture", k=1, anomalies=1)
    run.advance()
    assert np.flatnonzero(table(run, "Points")["anomaly"]).tolist() == [99]
    assert table(run, "Gaussians")["covariance_c0_c1"][0] == pytest.approx(
        np.cov(run.data.x.T, bias=True)[0, 1]
    )


def test_bic_finds_the_number_of_blobs():
    *_, (_, found) = bic_by_k(Experiment("kmeans", model="mixture", points=150).state, 4)
    assert min(found, key=lambda each: each.bic).k == 3


def test_dbscan_on_eight_points():
    run = Experiment("kmeans", "eight_points")
    run.advance(1)
    assert table(run, "Points")["cluster"].tolist() == [1, 1, 1, 0, 0, 0, 0, 0]
    report, points = finished(run), table(run, "Points")
    assert (report["steps"], report["sizes"], report["noise_points"]) == (3, [4, 3], 1)
    assert run.data.x[points["kind"] == "core", 0].tolist() == [1, 2, 11]
    assert run.data.x[points["kind"] == "noise", 0].tolist() == [7]


@given(seeds, st.sampled_from([1, 2, 3, 14]), st.floats(0.1, 1.2), st.integers(1, 8))
def test_dbscan_agrees_with_scikit_learn_and_the_textbook(seed, width, radius, count):
    x, radius = heaps(seed, width=width), radius * width**0.9
    state = (run := on(x, "dbscan", radius=radius, min_points=count)).state
    theirs = DBSCAN(radius, min_samples=count).fit(x)
    assert sorted(state.plan.order) == theirs.core_sample_indices_.tolist()
    run.advance()
    np.testing.assert_array_equal(run.state.labels(), theirs.labels_)
    np.testing.assert_array_equal(dbscan.dbscan(x, radius, count)[0], theirs.labels_)


@given(seeds)
def test_an_expansion_reaches_just_the_points_in_its_circle(seed):
    run, reached = on(heaps(seed, 40), "dbscan", radius=0.8, min_points=4), np.zeros(40, bool)
    for row in run.state.plan.order:
        clusters = run.state.clusters
        run.advance(1)
        assert reached[row] or run.state.clusters == clusters + 1
        reached |= run.state.distances(row) <= 0.8
        np.testing.assert_array_equal(run.state.labels() >= 0, reached)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_a_distance_that_is_the_radius_on_paper_is_within_it(offset):
    run = on(np.array([0.6, 0.7, 0.8]) + offset, "dbscan", radius=0.1, min_points=3)
    assert finished(run)["sizes"] == [3]


@pytest.mark.parametrize("points", [400, 4_000])
@pytest.mark.parametrize("data", ["moons", "rings", "blobs"])
def test_the_automatic_radius_separates_the_shapes(data, points):
    report = finished(Experiment("kmeans", data, model="dbscan", points=points))
    assert report["adjusted_rand"] > 0.93


def test_a_finished_flood_follows_the_radius_and_rewinds():
    run = Experiment("kmeans", "eight_points")
    run.advance()
    run.change(radius=4)
    assert (run.report()["sizes"], run.report()["status"]) == ([8], "converged")
    run.seek(2)
    assert run.report()["sizes"] == [4]


def test_too_many_pairs_of_neighbours_are_refused():
    with pytest.raises(Problem, match="pairs of neighbours"):
        Experiment("kmeans", model="dbscan", points=20_000, radius=50).report()
    with pytest.raises(Problem, match="rows are identical"):
        on(np.zeros(8_000), "dbscan").report()


@pytest.mark.parametrize(
    ("name", "heights"),
    {
        "single": [1, 2, 4, 8],
        "complete": [1, 3, 7, 15],
        "average": [1, 2.5, 5.666667, 12.25],
        "ward": [1, 2.886751, 6.940221, 15.495161],
    }.items(),
)
def test_the_merge_heights_of_five_points(name, heights):
    run = Experiment("kmeans", "five_points", linkage=name)
    report = finished(run)
    np.testing.assert_allclose(report["merge_heights"], heights, atol=SIX_PLACES, rtol=0)
    assert report["sizes"] == [4, 1]
    assert table(run, "Merges")["left"].tolist() == [1, 6, 7, 8]


@given(seeds, st.sampled_from(LINKAGES), st.integers(1, 12))
def test_merges_agree_with_the_textbook_and_cuts_with_scipy(seed, name, k):
    x = heaps(seed, 12, 3)
    run = on(x, "hierarchical", linkage=name, k=k)
    np.testing.assert_allclose(finished(run)["merge_heights"], [*linkage.merge_heights(x, name)])
    theirs = hierarchy.fcluster(hierarchy.linkage(x, name), run.state.cut, "distance")
    assert adjusted_rand_score(run.state.labels(), theirs) == 1
    assert sorted(set(run.state.labels())) == list(range(k))


def test_a_new_cut_keeps_the_tree():
    run = Experiment("kmeans", "five_points")
    run.advance()
    run.change(k=3)
    assert (run.report()["steps"], run.report()["sizes"]) == (4, [3, 1, 1])


def test_a_cut_keeps_the_tree_beside_centres_placed_for_k_means():
    run = Experiment("kmeans", "four_points", model="hierarchical")
    run.advance()
    run.change(k=1)
    assert (run.report()["steps"], run.report()["sizes"]) == (3, [4])


def test_more_than_ten_thousand_points_are_refused():
    with pytest.raises(Problem, match="10,000 points at most, and there are 10,001"):
        Experiment("kmeans", model="hierarchical", points=10_001).report()


def test_a_worker_thread_merges_in_another_process_which_can_be_cancelled(monkeypatch):
    def refuse(share):
        raise InterruptedError

    def cancelled():
        with listening(refuse):
            on(x, "hierarchical")

    monkeypatch.setattr(merging, "_MANY_ROWS", 10)
    x = heaps(0)
    with ThreadPoolExecutor(1) as pool:
        assert isinstance(pool.submit(cancelled).exception(), InterruptedError)
        apart = pool.submit(on, x, "hierarchical").result()
    assert finished(apart) == finished(on(x, "hierarchical"))


@pytest.mark.parametrize("model", NEW)
@pytest.mark.parametrize("standardize", [False, True])
def test_an_offset_and_a_constant_column_change_no_label(model, standardize):
    x = Experiment("kmeans", points=90).data.x.round(3)
    found = []
    for rows in (x, x + 1e9, np.column_stack([x, np.full(90, 0.1)])):
        run = on(rows, model, standardize=standardize)
        assert finished(run)["notes"] == []
        found.append(partition_of(run.state).labels)
    assert [adjusted_rand_score(found[0], each) for each in found] == [1, 1, 1]


@pytest.mark.parametrize("model", NEW)
@pytest.mark.parametrize(
    ("x", "sizes"), [([[1, 2]], [1]), ([[1, 2]] * 6, [6]), ([[0, 0]] * 6 + [[5, 5]] * 6, [6, 6])]
)
def test_one_point_and_duplicates(model, x, sizes):
    report = finished(on(x, model, k=len(sizes), min_points=min(len(x), 5)))
    assert json.loads(json.dumps(report, allow_nan=False))["sizes"] == sizes


@pytest.mark.parametrize("model", NEW)
def test_painted_points_join_a_run_and_rewind(model):
    run = Experiment("kmeans", model=model, points=60)
    run.advance()
    run.paint(Stroke(run.data.x[:2] + 0.01))
    report = finished(run)
    assert sum(report["sizes"]) + report.get("noise_points", 0) == 62
    run.seek(1)
    assert len(run.data) == 60


def test_all_four_are_scored_as_scikit_learn_scores_them():
    run = Experiment("kmeans", "moons", points=150, radius=0.7)
    *_, (_, outcomes) = by_each_family(run.data, run.settings)
    assert [each.model for each in outcomes] == ["kmeans", *NEW]
    assert outcomes[2].noise_points
    for each in outcomes:
        labels = partition_of(each.end).labels
        kept = labels >= 0
        assert each.silhouette == pytest.approx(silhouette_score(run.data.x[kept], labels[kept]))
        assert each.adjusted_rand == pytest.approx(adjusted_rand_score(run.data.labels, labels))
