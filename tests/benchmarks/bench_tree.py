from functools import partial

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from engine.api import Dataset, Experiment
from playground.models.tree.focus import choose
from tests.benchmarks.hand import drag_rate, slider_rate
from tests.benchmarks.harness import Row, cpu_time, frame_rate, window_on


def against_scikit_learn(rows, criterion, depth):
    """The whole run, with its timeline, against `fit` with the same limits."""
    random = np.random.default_rng(0)
    x = random.normal(size=(rows, 20))
    y = x[:, 0] * x[:, 1] + np.sin(2 * x[:, 2]) + x[:, 3] + random.normal(0, 0.5, rows)
    names, limit = [f"c{at}" for at in range(20)], None if depth == "none" else depth
    settings = {"model": "tree", "test_share": 0, "max_depth": depth}
    if criterion == "variance":
        tab, data = "regression", Dataset(x, names, values=y)
        theirs = DecisionTreeRegressor(max_depth=limit)
    else:
        y, settings["criterion"] = (y > 0).astype(int), criterion
        tab, data = "classifier", Dataset(x, names, labels=y)
        theirs = DecisionTreeClassifier(criterion=criterion, max_depth=limit)
    works = lambda: Experiment(tab, data, **settings).advance(), lambda: theirs.fit(x, y)
    is_large = rows > 10_000
    ours, reference = np.min([list(map(cpu_time, works)) for _ in range(1 if is_large else 3)], 0)
    name = f"{rows:,}×20, {criterion}, depth {depth}"
    at_most = 2 if is_large else None
    return Row(name, ours / reference, "× scikit-learn", at_most=at_most, note=f"{ours:.3g} s")


def frames(tab, preset, points):
    with window_on(tab, preset, model="tree", points=points, noise=0.4) as window:
        session, name = window.session, f"{preset}, {points:,} points"
        yield frame_rate(f"{name}, playing", window, seconds=0.8)
        session.experiment.advance()
        yield slider_rate(name, window, "max_depth", range(1, 13))
        yield slider_rate(name, window, "min_leaf", range(1, 40))
        yield slider_rate(name, window, "pruning", np.arange(0, 0.05, 0.001).tolist())
        move, places = partial(choose, session, (), 0), np.arange(-1, 1, 0.02).tolist()
        yield drag_rate(f"{name}, dragging the root's threshold", window, move, places)


def growing():
    for rows in (1000, 100_000):
        for case in (("entropy", 8), ("gini", "none"), ("variance", 5), ("variance", "none")):
            yield against_scikit_learn(rows, *case)


def run():
    yield from growing()
    for points in (400, 4000):
        yield from frames("classifier", "moons", points)
        yield from frames("regression", "bumps", points)
