"""The forest and boosting against scikit-learn on one thread, and in the window."""

import numpy as np

from engine.api import Dataset, Experiment
from tests.benchmarks.hand import slider_rate
from tests.benchmarks.harness import Row, cpu_time, frame_rate, window_on
from tests.ensemble_scores import TWINS

# Both grow so many trees on 100,000 rows. Our preparation then weighs more than in a full run.
FEW_TREES = {"forest": 2, "adaboost": 5, "boosting": 3}


def against_scikit_learn(tab, model, rows):
    """With both at their defaults. Ours includes its timeline, and a forest's out-of-bag error."""
    random, is_large = np.random.default_rng(0), rows > 10_000
    x = random.normal(size=(rows, 20))
    y = x[:, 0] * x[:, 1] + np.sin(2 * x[:, 2]) + x[:, 3] + random.normal(0, 0.5, rows)
    y = (y > 0).astype(int) if tab == "classifier" else y
    target = {"labels" if tab == "classifier" else "values": y}
    data, theirs = Dataset(x, [f"c{at}" for at in range(20)], **target), TWINS[tab, model]()
    theirs.n_estimators = trees = FEW_TREES[model] if is_large else theirs.n_estimators
    works = (
        lambda: Experiment(tab, data, model=model, trees=trees, test_share=0).advance(),
        lambda: theirs.fit(x, y),
    )
    ours, reference = np.min([list(map(cpu_time, works)) for _ in range(1 if is_large else 2)], 0)
    name, note = f"{tab}, {model}, {rows:,}×20, {trees} trees", f"{ours:.3g} s; the goal is 0.5"
    return Row(name, ours / reference, "× scikit-learn", at_most=1, note=note)


def frames(tab, model, points):
    preset = "moons" if tab == "classifier" else "sine"
    with window_on(tab, preset, model=model, points=points, noise=0.3, speed=60) as window:
        name = f"{tab}, {model}, {points:,} points"
        yield frame_rate(f"{name}, playing", window, seconds=0.5)
        window.session.experiment.advance()
        yield slider_rate(name, window, "trees", range(50, 10, -1))
        yield slider_rate(name, window, "max_depth", range(1, 9 if model == "forest" else 5))


def run():
    for rows in (1000, 100_000):
        for tab, model in TWINS:
            yield against_scikit_learn(tab, model, rows)
    for times in (1, 10):
        for tab, model in TWINS:
            yield from frames(tab, model, times * (400 if tab == "classifier" else 60))
