"""The support vector machine, naive Bayes and the discriminants."""

import numpy as np
from sklearn.datasets import make_classification
from sklearn.svm import SVC

from engine.api import Dataset, Experiment
from engine.studies.refitting import fitted
from tests.benchmarks.hand import slider_rate
from tests.benchmarks.harness import Row, cpu_time, frame_rate, window_on


def table(width, classes):
    x, labels = make_classification(
        5000, width, n_informative=width // 2, n_classes=classes, random_state=0
    )
    names = tuple(f"x{i}" for i in range(width))
    return Dataset(x, names, "y", labels=labels, classes=tuple("abc"[:classes]))


def against_libsvm(name, data, **values):
    """The fit, as Studies and Compare do it. The note has the run that also charts its steps."""
    values |= {"model": "svm", "test_share": 0}
    state = Experiment("classifier", data, **values).state
    theirs = SVC(kernel=state.kernel.name, gamma=state.kernel.gamma)
    turns = [
        (
            cpu_time(lambda: list(fitted(state.data, state.settings))),
            cpu_time(lambda: Experiment("classifier", data, **values).advance()),
            cpu_time(lambda: theirs.fit(state.design.train_inputs, state.data.labels)),
        )
        for _ in range(3)
    ]
    fit, run, reference = np.median(turns, axis=0)
    note = f"{fit:.2f} s; with the timeline {run / reference:.1f}×"
    return Row(f"SVM on {name}", fit / reference, "× scikit-learn's time", at_most=3, note=note)


def fits():
    yield against_libsvm("5,000×20", table(20, 2))
    yield against_libsvm("5,000×20, three classes", table(20, 3))
    yield against_libsvm("5,000 noisy moons", "moons", points=5000, noise=0.4)
    yield against_libsvm("5,000 points of the circle", "circle", points=5000)
    yield against_libsvm("5,000 noisy moons, linear", "moons", points=5000, kernel="linear")


def dragging(name, window, key, low, high):
    return slider_rate(name, window, key, np.geomspace(low, high, 40).tolist())


def frames(points):
    name = f"SVM, {points:,} points"
    for panels in (["Multipliers", "Objective"], ["Lift", "Working"]):
        with window_on("classifier", model="svm", points=points, speed=60, panels=panels) as window:
            yield frame_rate(f"{name}, with {' and '.join(panels)}", window, seconds=1)
    with window_on("classifier", model="svm", points=points, steps=None) as window:
        yield dragging(name, window, "c", 0.3, 30)
        yield dragging(name, window, "gamma", 0.03, 1)


def bayes_frames(points):
    with window_on("classifier", "blobs", model="naive_bayes", points=points) as window:
        yield dragging(f"Naive Bayes, {points:,} points", window, "variance_floor", 0.01, 3)
        window.session.change(model="discriminant", covariance="separate")
        yield dragging(f"Discriminant, {points:,} points", window, "shrink", 0.01, 1)
        yield dragging(f"Discriminant, {points:,} points", window, "noise", 0.01, 1)


def run():
    yield from fits()
    for points in (400, 4000):
        yield from frames(points)
        yield from bayes_frames(points)
