"""Whatever was done in the window, its script and its lesson arrive at the same figures."""

import random

import numpy as np
import pytest

from engine.api import Dataset, Experiment, Stroke
from engine.registry import TABS, stepper_for
from engine.settings import controls
from engine.words import phrase
from playground.models.kmeans import editing
from playground.models.mixture.editing import move_mean
from playground.session import Session
from playground.tabs.backprop.editing import set_value
from playground.tabs.backprop.picture import Handle
from tests.random_user import RandomUser
from tests.replaying import assert_replays


@pytest.mark.parametrize("model", ["forest", "adaboost", "boosting"])
def test_edits_that_grow_many_trees_again_replay(model, tmp_path):
    run = Experiment("classifier", "moons", model=model, points=60, noise=0.5, trees=8)
    run.advance(5)
    run.change(max_depth=2)
    run.paint(Stroke(np.array([[0.5, 0.5]]), label=1))
    run.advance()
    run.change(trees=3)
    run.change(trees=10)
    run.advance(1)
    assert run.report()["trees"] == 9
    assert_replays(run, tmp_path)


@pytest.mark.parametrize("steps", [0, 2, 6])
@pytest.mark.parametrize("edit", [editing.add_centroid, lambda s: editing.remove_centroid(s, 0)])
def test_adding_and_removing_a_centroid_replay(owner, edit, steps, tmp_path):
    session = Session(run := Experiment("kmeans", points=40), owner)
    run.advance(steps)
    edit(session)
    run.advance(3)
    assert_replays(run, tmp_path)


def test_centres_that_are_not_the_start_replay(tmp_path):
    run = Experiment("kmeans", points=40, centroids=[[0, 0], [1, 1]])
    run.change(start="kmeans++", k=3)
    run.advance(5)
    assert_replays(run, tmp_path)


@pytest.mark.parametrize("weights", [[0, 0], [2, 0]])
@pytest.mark.parametrize("rate", [0.1, 5])
def test_a_run_that_has_stopped_replays_also_if_it_took_no_step(weights, rate, tmp_path):
    run = Experiment("regression", Dataset([-1, 1], ("x",), values=[-2, 2]), learning_rate=rate)
    run.set_state(weights=weights)
    run.advance(5000)
    assert run.report()["status"] != "running"
    assert_replays(run, tmp_path)


def edits_of(session, draw):
    """Those that the window makes through the session, densely, where a random user rarely does."""
    run, state, data = session.experiment, session.state, session.state.data
    key, control = draw.choice(list(controls(run.settings).items()))
    typed = draw.choice([*control.choices, "0", "1", "2", "0.3", "1,2", "0,0;1,1"])
    spot = np.array([[draw.uniform(-2, 2) for _ in range(data.width)]])
    edits = [
        *[lambda: run.advance(draw.randint(1, 6))] * 3,
        *[lambda: session.change(**{key: typed})] * 3,
        lambda: session.seek(draw.randint(0, run.timeline.end)),
        draw.choice([session.reset, run.pin, lambda: session.change(seed=draw.randint(0, 9))]),
    ]
    if data.x.size:
        rows = np.array([draw.randrange(len(data))])
        strokes = (
            Stroke(spot, label=draw.randint(0, 2)),
            Stroke(spot, moved=rows),
            Stroke(erased=rows),
        )
        edits += [lambda: session.paint(draw.choice(strokes))] * 2
    if len(getattr(state, "centroids", ())):
        index = draw.randrange(len(state.centroids))
        edits += [
            lambda: editing.add_centroid(session),
            lambda: editing.remove_centroid(session, index),
            lambda: editing.move_centroid(session, index, spot[0]),
            lambda: editing.reseed(session),
        ]
    if hasattr(state, "memory"):
        values = {"weights": state.weights + 0.1, "memory": 0 * state.memory, "updates": 0}
        edits.append(lambda: session.set_state(phrase("Weights"), **values))
    elif run.tab == "kmeans" and hasattr(state, "weights"):
        edits.append(lambda: move_mean(session, 0, spot[0]))
    elif hasattr(state, "weights"):
        edits.append(lambda: set_value(session, Handle("weight", 0), draw.random()))
    if hasattr(state, "moved"):
        edits.append(lambda: session.set_state(phrase("Moving back"), moved=0))
    return edits


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("tab", TABS)
def test_any_series_of_edits_replays(owner, tab, seed, tmp_path):
    draw = random.Random(f"{tab} {seed}")
    presets = [key for key in stepper_for(tab).presets if key not in ("digits", "photo")]
    session = Session(Experiment(tab, draw.choice(presets), points=30), owner)
    for _ in range(3):
        for _ in range(10):
            draw.choice(edits_of(session, draw))()
        assert_replays(session.experiment, tmp_path)


@pytest.mark.parametrize(("seed", "tab"), list(enumerate(TABS, 100)))
def test_what_a_random_user_does_replays(open_app, seed, tab, tmp_path):
    monkey = RandomUser(user := open_app(tab), seed, tmp_path)
    for count, _ in enumerate(monkey.run(40), 1):
        if count % 10 == 0:
            assert_replays(user.session.experiment, tmp_path)
