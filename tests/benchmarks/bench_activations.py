import math
import subprocess
import sys
import time

from engine.maths.activations import ACTIVATIONS
from engine.workspace.experiment import Experiment
from playground.tabs.activations.page import put
from tests.benchmarks.harness import Row, best_time, frame_rate, stall, window_on

TEN_SCORES = tuple(range(-5, 5))
FIRST_PAINT = """
from engine.workspace.experiment import Experiment
from playground.app import application, open_window
from PySide6.QtTest import QTest
app = application()
window = open_window(Experiment("activations"))
QTest.qWaitForWindowExposed(window)
window.repaint()
print(flush=True)
"""


def first_paint():
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", FIRST_PAINT], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        return time.perf_counter() - began


def playing(name, window):
    return frame_rate(name, window, seconds=0.7)


def dragging(name, window, key, low, high, form=lambda value: value):
    def hand(count):
        value = low + (high - low) * (1 + math.sin(count / 17)) / 2
        put(window.session, **{key: form(round(value, 3))})

    return frame_rate(name, window, hand, play=False, seconds=0.7)


def run():
    yield Row("First paint, formulas included", min(first_paint() for _ in "ab"), "s", at_most=1)
    with window_on("activations") as window:
        yield playing("Functions: sweep", window)
        yield dragging("Functions: drag the probe", window, "probe", -5, 5)
        for page in ("depth", "softmax", "losses"):
            yield stall(f"First visit to {page}", window, window.tab.pages.buttons[page].click, 0.3)
    with window_on("activations", functions=tuple(ACTIVATIONS), panels=["Compare"]) as window:
        yield dragging("All 7 functions: drag w", window, "w", -4, 4)
        yield dragging("All 7 functions: drag β, with Compare", window, "beta", 0.2, 10)
        yield stall("Measuring the costs", window, window.tab.lower_deck.current.again.click, 0.3)
    with window_on("activations", "vanishing", speed=60) as window:
        yield playing("Depth: a layer a frame", window)
        yield dragging("Depth: drag the weight scale", window, "weight_scale", 0.5, 4)
        yield stall("Copying the Classifier's network", window, window.tab.copy.button.click, 0.3)
    for activation in ("tanh", "gelu"):
        with window_on("activations", "healthy", steps=60, activation=activation) as window:
            yield dragging(f"30 layers of {activation}: drag the bias", window, "bias", -0.2, 0.5)
    with window_on("activations", "sentiment", speed=60) as window:
        yield playing("Softmax: descent", window)
        yield dragging("Softmax: drag a score", window, "scores", -4, 4, lambda s: (s, -1, 1))
    with window_on("activations", "sentiment", scores=TEN_SCORES) as window:
        yield dragging("10 classes: drag the temperature", window, "temperature", 0.2, 5)
    batch = {"batch": [(0.1, 0.2, 0.7)] * 30, "batch_truths": [1] * 30}
    with window_on("activations", "model_a", **batch) as window:
        yield dragging("Batch of 30 rows: drag the shift", window, "shift", -5, 5)
    with window_on("activations", "threshold") as window:
        yield playing("Metrics: sweep the threshold", window)
        yield dragging("Metrics: drag the balance", window, "positive_share", 0.05, 0.95)
        yield dragging("Drag the margin", window, "margin", -3, 3)
    with window_on("activations", "outlier", panels=["Working"]) as window:
        yield dragging("Drag a residual", window, "predictions", -2, 4, lambda f: (f, 1, 4, 4))
    seconds = best_time(
        lambda: Experiment("activations", "sentiment", learning_rate=1e-6).advance(10_000)
    )
    yield Row("Engine: softmax descent", 10_000 / seconds, "steps/s")
