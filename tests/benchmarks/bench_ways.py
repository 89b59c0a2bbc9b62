"""The same job by each way in: a script, the command line and the window, at two sizes."""

import tempfile
from functools import partial
from itertools import product
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog

from engine.api import Experiment, load_dataset
from engine.homework.marking import mark_folder
from engine.lessons.files import course, sample, write_lesson
from engine.registry import MODELS
from playground.lessons.teaching import lecturer
from tests.benchmarks.bench_marking import hand_in
from tests.benchmarks.bench_window import python
from tests.benchmarks.harness import Row, best_time, stall, waited, window_on
from tests.passengers import passengers

ROWS, HAND_INS = (400, 4_000), (30, 300)
TARGETS = {
    "classifier": ("classes", "survived"),
    "regression": ("number", "fare"),
    "kmeans": ("optional", "survived"),
}


def three_ways(name, script, words, window, action):
    """The command's time includes starting Python, and the window's includes drawing."""
    seconds, longest = waited(window, action, until_stopped=True)
    times = best_time(script, 2), best_time(partial(python, "-m", "playground", *words), 1), seconds
    note = "script {:.2f} s, command {:.2f} s, window {:.2f} s".format(*times)
    return Row(name, 1000 * longest, "ms stall", at_most=100, note=note)


def training(tab, model, path, window):
    """From a file with categories and gaps to the end of the default run."""
    need, target = TARGETS[tab]
    values = {"model": model, "speed": "max"} | ({} if tab == "kmeans" else {"gaps": "fill"})

    def script():
        run = Experiment(tab, load_dataset(path, need, target=target), **values)
        run.advance()
        return run.report()

    def by_hand():
        session = window.session
        session.load(load_dataset(path, need, target=target), **values)
        session.step(session.experiment.stepper.length(session.state))

    words = ["run", tab, "--data", path, "--target", target]
    words += [f"--set={key}={value}" for key, value in values.items()]
    return three_ways(f"{tab}, {model}, {path.stem} rows", script, words, window, by_hand)


def models(folder):
    for rows in ROWS:
        passengers(rows).to_csv(folder / f"{rows}.csv", index=False)
    for tab in TARGETS:
        with window_on(tab) as window:
            for model, rows in product([each for each in MODELS if tab in MODELS[each]], ROWS):
                yield training(tab, model, folder / f"{rows}.csv", window)


def marking(folder):
    lesson, path = sample("homework"), folder / "homework.toml"
    write_lesson(lesson, path)
    for count in HAND_INS:
        (files := folder / str(count)).mkdir()
        hand_in(lesson, files, count)
        chosen = {"path_to_open": lambda *_: path, "folder_to_open": lambda *_, at=files: at}
        with window_on("classifier") as window, mock.patch.multiple(lecturer, **chosen):
            script, action = partial(mark_folder, lesson, files), window.tutor.lecturer.mark
            yield three_ways(f"Marking {count}", script, ["mark", path, files], window, action)


def glance_at(open_dialog):
    """Closes it soon after it shows."""

    def close():
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            dialog.reject()

    closer = QTimer(interval=200)
    closer.timeout.connect(close)
    closer.start()
    open_dialog()
    closer.stop()


def learning():
    """These have the window alone. Each is its first use."""
    with window_on("classifier") as window:
        tutor = window.tutor
        dialogs = {
            "Search": window.find_anything,
            "The list of lessons": tutor.show_contents,
            "Practice": tutor.practise,
            "The glossary": tutor.show_glossary,
        }
        for name, open_dialog in dialogs.items():
            yield stall(name, window, partial(glance_at, open_dialog), at_most=None)
        starts = {key: waited(window, partial(tutor.start_course, key))[1] for key in course()}
        slowest = max(starts, key=starts.get)
        yield Row("Starting a lesson, at worst", 1000 * starts[slowest], "ms stall", note=slowest)
        yield stall("The editor", window, lambda: tutor.lecturer.show_editor(), at_most=None)


def run():
    yield from learning()
    with tempfile.TemporaryDirectory() as place:
        yield from models(Path(place))
        yield from marking(Path(place))
