import resource
import subprocess
import sys
import time
from functools import partial

import numpy as np

from engine.data.strings import labelled_strings
from engine.workspace.experiment import Experiment
from tests.benchmarks.harness import Row, best_time, frame_rate, spin, stall, window_on


def messages(count=10_000, words=40, lexicon=260_000):
    """Made-up words, a few common and most rare. Every fourth word hints at the class."""
    random = np.random.default_rng(0)
    drawn = (lexicon * random.random((count, words)) ** 3).astype(int)
    drawn[:, ::4] = drawn[:, ::4] // 2 * 2 + np.arange(count)[:, None] % 2
    texts = (" ".join(f"w{word:x}" for word in row) for row in drawn.tolist())
    return labelled_strings([(text, ("ham", "spam")[i % 2]) for i, text in enumerate(texts)])


def _peak_memory():
    """Of a process of its own, with the window, so that other benchmarks do not count."""
    code = "from tests.benchmarks.bench_text import _train_and_print_peak as f; f()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return float(done.stdout)


def _train_and_print_peak():
    with window_on("text", messages(), steps=3000, speed="max", optimizer="adam") as window:
        window.session.player.play()
        spin(2)
    try:  # on Linux, ru_maxrss starts from the parent's peak
        with open("/proc/self/status") as status:  # noqa: PTH123
            print(next(int(line.split()[1]) for line in status if "VmHWM" in line) / 1024)
    except FileNotFoundError:
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2)


def _hands(name, window):
    session, text = window.session, window.session.state.data.texts[0]
    for action, change in {
        "Typing": lambda count: {"typed": text[: 1 + count % len(text)]},
        "Sliding the learning rate": lambda count: {"learning_rate": (count % 50 + 1) / 100},
    }.items():
        yield frame_rate(
            f"{action}, {name}",
            window,
            lambda count, change=change: session.change(**change(count)),
            play=False,
            seconds=1,
            is_drag=action != "Typing",
        )


def run():
    long = messages()
    began = time.perf_counter()
    experiment = Experiment("text", long)
    yield Row("Reading 10,000 messages", 1000 * (time.perf_counter() - began), "ms")
    features = len(experiment.state.design.vocabulary)
    yield Row("Their features", features, "features", at_least=100_000)
    seconds = best_time(lambda: experiment.stepper.advance(experiment.state, 300))
    yield Row("Training on them", 300 / seconds, "updates/s")
    yield Row("Peak memory while training on them", _peak_memory(), "MB", at_most=500)
    for name, data in (("email", "email"), ("10,000 messages", long)):
        for panels in (("Largest weights", "Strings"), ("Score", "Loss"), ("Score", "Working")):
            with window_on("text", data, panels=panels, speed=60, steps=150) as window:
                yield frame_rate(f"{' and '.join(panels)}, {name}", window, seconds=1)
        with window_on("text", data, steps=150, speed="max") as window:
            yield frame_rate(f"At max speed, {name}", window, seconds=1)
            yield from _hands(name, window)
    with window_on("text", long, steps=5000) as window:
        session = window.session
        yield stall("Rewinding, 10,000 messages", window, lambda: session.seek(3333))
        grams = partial(session.change, ngrams=True)
        yield stall("Switching n-grams on, 10,000 messages", window, grams, at_most=None)
    with window_on("text", points=4000) as window:
        change = window.session.change
        yield stall("Switching n-grams on, 4,000 strings", window, lambda: change(ngrams=True))
        yield stall("Another seed, 4,000 strings", window, lambda: change(seed=1))
    with window_on("text", ngrams=True) as window:
        change = window.session.change
        for name, hand in {
            "n": lambda count: change(ngram_size=1 + count % 8),
            "the wrong labels": lambda count: change(noise=count % 50 / 100),
        }.items():
            yield frame_rate(f"Sliding {name}, email", window, hand, play=False, seconds=1)
