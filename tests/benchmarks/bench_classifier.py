import time

import numpy as np

from engine.api import Experiment, Stroke
from tests.benchmarks.harness import Row, frame_rate, stall, window_on

DEEP = "8,8,8,8,8,8"


def solved(name, seeds, **settings):
    runs = (Experiment("classifier", name, seed=seed, noise=0, **settings) for seed in seeds)
    return sum(run.advance() or run.report()["test_accuracy"] >= 0.95 for run in runs)


def at_max(hidden, target):
    settings = {"points": 500, "test_share": 0.5, "batch_size": 10, "learning_rate": 0.03}
    with window_on("classifier", "circle", hidden=hidden, speed="max", **settings) as window:
        began = time.perf_counter()
        yield frame_rate(f"Layers {hidden} at max", window, seconds=3)
        rate = window.session.state.epoch / (time.perf_counter() - began)
        yield Row(f"Layers {hidden} at max", rate, "epochs/s", target)


def dragging(name, window, key, values, play=False):
    return frame_rate(
        name,
        window,
        lambda count: window.session.change(**{key: values[count % len(values)]}),
        play,
    )


def sizes(points, at_most):
    with window_on("classifier", "moons", points=points) as window:
        session, name = window.session, f"{points:,} points"
        yield frame_rate(name, window, at_least=58 if points <= 100_000 else None)
        yield stall(f"{name}, Reset", window, session.reset, at_most=at_most)
        yield stall(
            f"{name}, a painted point",
            window,
            lambda: session.paint(Stroke(np.zeros((1, 2)))),
            at_most=at_most,
        )
        yield stall(
            f"{name}, switching to kNN",
            window,
            lambda: session.change(model="knn"),
            at_most=at_most,
        )


def run():
    yield from sizes(400, 100)
    yield from sizes(4000, 100)
    yield from sizes(100_000, None)
    yield from sizes(1_000_000, None)
    with window_on("classifier", steps=100_000) as window:
        yield frame_rate("After 100,000 steps", window)
    for panel in ("Loss", "Working", "Metrics", "Studies", "Hidden", "Margins", "Points"):
        with window_on("classifier", "spiral", hidden=DEEP, panels=[panel]) as window:
            yield frame_rate(f"Six layers of 8, with {panel}", window)
    with window_on("classifier", "digits", panels=["Metrics"]) as window:
        yield frame_rate("Digits, with Metrics", window)
    with window_on("classifier", "imbalanced", steps=300, panels=["Metrics"]) as window:
        yield dragging(
            "Dragging the threshold", window, "threshold", np.arange(-3, 3, 0.1).tolist()
        )
    with window_on("classifier") as window:
        yield dragging(
            "Dragging the noise while playing",
            window,
            "noise",
            np.arange(0, 0.5, 0.01).tolist(),
            True,
        )
    with window_on("classifier", "moons", model="knn", points=10_000, noise=0.4) as window:
        yield dragging("Dragging kNN's k on 10,000 points", window, "k", range(1, 101))
    yield from at_max("4,2", 900)
    yield from at_max(DEEP, 375)
    for name in ("circle", "xor", "moons", "spiral"):
        yield Row(f"{name}: seeds that reach 95%", solved(name, range(1000, 1050)), "of 50", 49)
    by_features = solved("circle", range(100), model="linear", degree=2)
    yield Row(
        "circle, linear on quadratic features: seeds that reach 95%", by_features, "of 100", 100
    )
