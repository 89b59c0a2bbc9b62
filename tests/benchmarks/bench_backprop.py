from engine.workspace.experiment import Experiment
from playground.tabs.backprop.editing import set_value
from playground.tabs.backprop.picture import Handle
from tests.benchmarks.harness import Row, best_time, frame_rate, stall, window_on

LIMIT = {"hidden": "6,6,6,6", "inputs": "1,2,3,4,5,6", "outputs": 6}


def _dragging(window, kind):
    return lambda count: set_value(window.session, Handle(kind), count % 200 / 100)


def run():
    for size, values in (("spam", {}), ("largest network", LIMIT)):
        for panel in ("Working", "Gradients", "Loss"):
            with window_on("backprop", panels=[panel], speed=60, steps=5, **values) as window:
                yield frame_rate(f"{panel}, {size}", window, seconds=1)
        with window_on("backprop", steps=14, **values) as window:
            drag = _dragging(window, "weight")
            yield frame_rate(f"Dragging a weight, {size}", window, drag, play=False, seconds=1)
    with window_on("backprop", speed="max", steps=100_000) as window:
        yield frame_rate("At max speed, after 100,000 steps", window)
    with window_on("backprop", "regression", steps=11) as window:
        session = window.session
        for key in ("target", "learning_rate"):
            yield frame_rate(
                f"Sliding {key}",
                window,
                lambda count, key=key: session.change(**{key: (count % 90 + 1) / 1000}),
                play=False,
                seconds=1,
            )
        yield stall("Changing to the largest network", window, lambda: session.change(**LIMIT))
    with window_on("backprop", "logistic", steps=14) as window:
        drag = _dragging(window, "input")
        yield frame_rate("Dragging an input of a graph", window, drag, play=False, seconds=1)
    largest = Experiment("backprop", **LIMIT)
    yield Row("Checking 210 gradients", 1000 * best_time(largest.report), "ms", at_most=100)
