"""Mixtures, DBSCAN and hierarchical clustering in the k-means tab."""

import csv
import random

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from engine.api import Experiment, Workspace, open_workspace, save_workspace
from engine.data.dataset import Dataset
from playground.export.tables import export_table
from playground.session import Session
from playground.theme import look
from tests.journeys.test_replay import edits_of
from tests.playground.test_kmeans_tab import ODD, run_out, stage, step
from tests.replaying import assert_replays
from tests.tolerances import TWO_PIXELS

NEW = "mixture", "dbscan", "hierarchical"


def drawn(user):
    points = stage(user).points
    return [points.palette[style] for style in points.styles]


def survives(user, folder):
    """The last gesture is saved, scripted, set as a lesson, rewound, played again and undone."""
    run, after = user.session.experiment, user.readouts
    assert_replays(run, folder)
    save_workspace(Workspace({"kmeans": run}, "kmeans"), folder / "run.mlplay")
    opened = open_workspace(folder / "run.mlplay").experiment
    for place in (1, run.timeline.end):
        opened.seek(place)
    assert opened.report() == run.report()
    user.press(Qt.Key.Key_Home)
    assert user.readouts != after
    user.press(Qt.Key.Key_End)
    assert user.readouts == after
    user.undo()


def test_e_and_m_are_separate_steps_with_their_working(open_app):
    user = open_app("kmeans", "em_round")
    sheet = user.open_panel("Working").sheet
    assert user.tab.transport.step.text() == "E-step: share"
    step(user)
    assert user.tab.transport.step.text() == "M-step: fit"
    for text in ("0.5 × 0.3989 / p(x)\t= 0.8808", "π₁ = 1 / 4 = 0.25", "μ₁ = 0.238406", "0.419976"):
        assert text in sheet.text()
    blended, pure = (QColor(drawn(user)[row].colour) for row in (0, 3))
    assert pure == QColor(look().classes[1])
    assert pure.red() < blended.red() < QColor(look().classes[0]).red()
    step(user)
    assert 2 < stage(user).badges.xy[1, 0] < 7.9
    user.wait()
    assert [entry.place for entry in user.open_panel("Gaussians").table.content] == [
        "0.2384",
        "7.921",
    ]


def test_a_mean_is_dragged_or_typed(open_app, tmp_path):
    user = open_app("kmeans", model="mixture", points=60)
    run_out(user)
    before = user.readouts
    user.drag(stage(user).plot, user.state.means[0], (0, 0), (1, -1))
    np.testing.assert_allclose(stage(user).badges.xy[0], [1, -1], atol=TWO_PIXELS)
    assert user.tab.transport.step.text() == "M-step: fit"
    survives(user, tmp_path)
    assert user.readouts == before
    panel = user.open_panel("Gaussians")
    user.type_into(panel.position, "1.5, -2")
    assert panel.table.content[0].place == "(1.5, −2)"


def test_anomalies_are_ringed_and_a_collapse_is_explained(open_app):
    user = open_app("kmeans", Dataset([0, 1, 2, 3, 50], ("x",)), model="mixture", k=1)
    run_out(user)
    user.set("anomalies", 20)
    assert stage(user).anomalies.xy[:, 0].tolist() == [50]
    user.set("k", 2)
    run_out(user)
    assert "has collapsed on point 5" in user.status
    user.click(user.tab.status.mend)
    assert user.state.settings.restart == 2


def test_bic_chooses_k_and_a_restart_loads(open_app):
    user = open_app("kmeans", model="mixture", points=120, k=2, largest_k=3)
    panel = user.open_panel("Choose k")
    user.wait()
    assert "lowest at k = 3" in panel.caption.text()
    user.click(panel.plot, (3, panel.plot.ranges[2] + 20))
    panel = user.open_panel("Restarts")
    user.wait()
    user.click(panel.tiles, panel.tiles.places()[2].center())
    user.wait()
    assert panel.tiles.content[2].chosen and len(stage(user).badges.xy) == 3
    assert user.status.startswith("Converged")


def test_a_cluster_floods_and_the_three_kinds_differ(open_app):
    user, labels = open_app("kmeans", "eight_points"), []
    for _ in range(3):
        labels.append(user.tab.transport.step.text())
        step(user)
    assert labels == ["Begin a cluster", "Expand a point", "Begin a cluster"]
    assert user.readouts == {"Radius ε": "1", "Clusters": "2", "Noise points": "1"}
    border, core, _, _, noise = drawn(user)[:5]
    assert (border.fill, core.fill, noise.shape) == ("hollow", "solid", "cross")
    circle = stage(user).plot.shapes.shapes[1]
    assert (min(circle.x), max(circle.x)) == (10, 12)
    user.click(stage(user).plot, (3, 0))
    assert (
        "2 < 3\nCore point 3 is within ε.\nBorder point" in user.open_panel("Working").sheet.text()
    )


def test_the_radius_is_dragged_on_the_sorted_distances(open_app, tmp_path):
    user = open_app("kmeans", "eight_points")
    run_out(user)
    user.drag(user.open_panel("Choose ε").plot, (2, 1), (2, 3), (2, 4.5))
    assert (user.readouts["Clusters"], user.readouts["Noise points"]) == ("1", "0")
    survives(user, tmp_path)
    assert user.readouts["Radius ε"] == "1"
    user.set("min_points", 4)
    assert user.status.startswith("Every point is noise")
    user.click(user.tab.status.mend)
    assert user.tab.form.editor("radius").input.box.text() == "auto: " + user.readouts["Radius ε"]


def test_the_table_of_distances_marks_the_next_merge(open_app):
    user = open_app("kmeans", "five_points", linkage="average")
    step(user)
    panel = user.open_panel("Distances")
    assert panel.matrix.values[0].tolist() == [0, 2.5, 6.5, 14.5]
    assert "#1,2 and #3 merge next" in panel.caption.text()
    assert "(3 + 2) / 2\n= 2.5" in user.open_panel("Working").sheet.text()
    assert user.readouts == {"Clusters": "4", "Merge height": "1"}


def test_the_cut_is_dragged_or_typed_and_the_tree_stays(open_app, tmp_path):
    user = open_app("kmeans", "five_points")
    run_out(user)
    user.drag(user.open_panel("Dendrogram").plot, (1, 6), (1, 3), (1, 1.5))
    assert user.readouts == {"Clusters": "4", "Merge height": "8"}
    assert len({style.colour for style in drawn(user)}) == 4
    survives(user, tmp_path)
    assert user.readouts["Clusters"] == "2"
    user.set("k", 3)
    assert user.readouts == {"Clusters": "3", "Merge height": "8"}


@pytest.mark.parametrize(
    ("data", "offer"),
    [("rings", "Try DBSCAN"), ("moons", "Try DBSCAN"), ("stretched", "Try Mixture")],
)
def test_where_k_means_fails_the_status_line_offers_what_suits(open_app, data, offer):
    user = open_app("kmeans", data)
    run_out(user)
    assert user.tab.status.mend.text() == offer
    user.click(user.tab.status.mend)
    assert user.session.player.playing
    run_out(user)
    assert user.session.report()["adjusted_rand"] > 0.95


@pytest.mark.parametrize("model", ["mixture", "hierarchical"])
def test_another_method_that_misses_the_shapes_offers_all_four(open_app, model):
    user = open_app("kmeans", "moons", model=model, points=120)
    run_out(user)
    assert "the shapes that you see" in user.status
    user.click(user.tab.status.mend)
    assert user.tab.stage_deck.current.title == "All four"


def test_a_flood_that_ends_in_specks_says_so(open_app):
    user = open_app("kmeans", "rings", model="dbscan", radius=0.3)
    run_out(user)
    assert "each hold under 3% of the points" in user.status


@pytest.mark.parametrize("model", ["dbscan", "hierarchical"])
def test_working_names_the_deviations_that_standardizing_divides_by(open_app, model):
    user = open_app("kmeans", "five_points", model=model, standardize=True)
    first = user.open_panel("Working").sheet.content[0]
    assert "Each column is divided by its σ: 5.455" in first.lines


def test_stepping_back_past_a_new_radius_says_so_and_offers_to_keep_it(open_app):
    user = open_app("kmeans", "eight_points")
    run_out(user)
    user.set("radius", "4")
    user.press(Qt.Key.Key_Left)
    assert user.state.settings.radius == 1 and "before you changed “Radius ε”" in user.status
    user.click(user.tab.status.mend)
    assert (user.state.settings.radius, user.state.step) == (4, 0)


def test_all_four_are_shown_and_a_key_uses_one(open_app):
    user = open_app("kmeans", "circle")
    run_out(user)
    user.click(user.tab.status.mend)
    user.session.load("moons")
    user.wait()
    cards = stage(user).cards
    assert [card.name for card in cards.content] == ["k-means", "Mixture", "DBSCAN", "Hierarchical"]
    assert ("Adjusted Rand", "1.00", True) in cards.content[2].figures
    cards.setFocus()
    user.press(Qt.Key.Key_3)
    user.wait()
    assert cards.content[2].chosen and user.status.startswith("Finished")


@pytest.mark.parametrize("model", NEW)
def test_a_painted_point_on_a_wide_table_is_clustered_and_exported(open_app, tmp_path, model):
    user = open_app("kmeans", "iris", model=model)
    run_out(user)
    user.click(stage(user).brush.switcher.buttons["add"])
    user.click(stage(user).plot, (-2.2, 0.4))
    run_out(user)
    export_table(user.session.experiment, "Points", tmp_path / "points.csv")
    rows = list(csv.DictReader((tmp_path / "points.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 151
    assert rows[-1]["cluster"] == rows[0]["cluster"] != rows[100]["cluster"]


@pytest.mark.parametrize("model", NEW)
def test_every_panel_copes_with_odd_data(open_app, model):
    user = open_app("kmeans", model=model, points=20)
    for rows in (*ODD.values(), np.empty((0, 2))):
        x = np.array(rows, dtype=float)
        user.session.load(Dataset(x, tuple("abc"[: x.shape[1]])), model=model, largest_k=2)
        run_out(user)
        for deck in user.tab.decks:
            for kind in deck.offered(user.state):
                user.open_panel(kind.title)
                user.wait()
        assert (user.state.status == "converged") == bool(len(x))


def test_a_long_tree_is_grown_while_the_window_waits_and_is_cut_at_once(open_app):
    user, waits = open_app("kmeans", points=1_500), []
    wait = user.session.wait
    user.session.wait = lambda work, title: waits.append(title) or wait(work, title)
    user.set("model", "Hierarchical")
    user.set("k", 5)
    assert len(waits) == 1
    user.click(stage(user).brush.switcher.buttons["add"])
    user.drag(stage(user).plot, (0, 0), (1, 0), (2, 0))
    assert (len(waits), user.readouts["Clusters"]) == (2, "1,503")


@pytest.mark.parametrize("data", ["blobs", "iris", "four_points"])
@pytest.mark.parametrize("model", NEW)
def test_any_series_of_edits_replays(owner, tmp_path, model, data):
    draw = random.Random(model + data)
    session = Session(Experiment("kmeans", data, points=30, model=model), owner)
    own = [
        lambda: session.change(k=draw.randint(1, 4)),
        lambda: session.change(radius=2 * draw.random()),
        lambda: session.experiment.advance(50),
    ]
    for _ in range(4):
        for _ in range(8):
            draw.choice(edits_of(session, draw) + 2 * own)()
        assert_replays(session.experiment, tmp_path)
