from functools import partial

import numpy as np
from sklearn.cluster import KMeans

from engine.data.dataset import Dataset
from engine.data.painting import Stroke
from engine.models.kmeans import steps
from engine.workspace.experiment import Experiment
from playground.models.kmeans.editing import move_centroid
from playground.plots.points import Points
from playground.plots.symbols import Style
from tests.benchmarks.harness import Row, best_time, frame_rate, stall, window_on

SIZES = ((400, 58), (100_000, 58), (1_000_000, 30))
rate = partial(frame_rate, seconds=0.6)


def against_scikit_learn(name, state, targets=True):
    def fit(iterations):
        model = KMeans(8, init=state.centroids, n_init=1, max_iter=iterations, tol=0)
        return model.fit(state.data.x)

    def whole_run():
        return steps.advance(steps.start(state.data, state.settings), 2_000)

    assigned = steps.advance(state, 1)
    ours, theirs = best_time(lambda: steps.advance(assigned, 2)), best_time(lambda: fit(1))
    note = f"{1000 * ours:.2f} ms against {1000 * theirs:.1f} ms"
    yield Row(f"Iteration, {name}", theirs / ours, "× as fast", 5 if targets else None, note=note)
    ours, theirs = best_time(whole_run, 1), best_time(lambda: fit(1_000), 1)
    note = f"{1000 * ours:.0f} ms against {1000 * theirs:.0f} ms, preparation included"
    most = 1.25 if targets else None
    yield Row(f"Whole run, {name}", ours / theirs, "× its time", at_most=most, note=note)


def wide(rows, columns):
    random = np.random.default_rng(0)
    x = random.normal(size=(rows, columns)) + random.normal(size=(8, columns))[np.arange(rows) % 8]
    return Dataset(x, tuple(map(str, range(columns))))


def circling(count):
    return 3 * np.array([np.cos(count / 9), np.sin(count / 9)])


def gestures(window, points, least):
    session = window.session
    hands = {
        "Dragging a centroid": lambda count: move_centroid(session, 0, circling(count)),
        "Painting": lambda count: session.paint(Stroke(circling(count)[None])),
    }
    if points < 1_000_000:  # with that many, the slider acts only when it is let go
        hands["The k slider"] = lambda count: session.change(k=2 + count % 9)
    for name, hand in hands.items():
        wanted = least if points < 1_000_000 or name.startswith("Drag") else None
        yield rate(f"{name}, {points:,} points", window, hand, play=False, at_least=wanted)


def moving_points(window, points, least):
    """The shared item alone, as when the PCA tab turns its cloud."""
    panel = window.tab.stage_deck.current
    item, clouds = panel.plot.add(Points()), (panel.xy * 0.9, panel.xy * 0.8)

    def hand(count):
        item.set(clouds[count % 2], [Style("#888888", size=4)])
        window.session.player.wake()

    return rate(f"{points:,} points, all moving", window, hand, play=False, at_least=least)


def run():
    for points, _ in SIZES[1:]:
        state = Experiment("kmeans", "blobs", points=points, k=8, start="random").state
        yield from against_scikit_learn(f"{points:,} × 2", state)
    state = Experiment("kmeans", wide(50_000, 64), k=8, start="random", standardize=False).state
    yield from against_scikit_learn("50,000 × 64", state, targets=False)

    for points, least in SIZES:
        with window_on("kmeans", points=points, k=8, steps=12, speed=4) as window:
            yield rate(f"Playing, {points:,} points", window, at_least=least)
            window.session.change(speed="max")
            yield rate(f"Playing at max, {points:,} points", window, at_least=least)
            yield from gestures(window, points, least)
            yield moving_points(window, points, least)

    playing = {
        "k = 50": ("blobs", {"k": 50, "points": 4_000, "panels": ["Working"]}),
        "digits": ("digits", {}),
        "classes": ("wine", {"panels": ["Classes"]}),
        "picture": ("picture", {"speed": 60}),  # nothing glides there, so only a step repaints
    }
    for name, (data, values) in playing.items():
        with window_on("kmeans", data, start="random", **{"speed": 10} | values) as window:
            yield rate(f"Playing, {name}", window)

    for points in (4_000, 1_000_000):
        with window_on("kmeans", "nine", points=points, largest_k=4 if points > 4_000 else 10) as w:
            for title in ("Restarts", "Choose k"):
                show = partial(w.session.choose_panel, "lower card", title)
                yield stall(f"{title}, {points:,} points", w, show, seconds=0.1)
    with window_on("kmeans") as window:
        load = partial(window.session.load, wide(10_000, 784))
        yield stall("Opening 10,000 × 784", window, load, at_most=None)
