"""Marking 300 hand-ins, against opening them."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from engine.api import Dataset, Experiment
from engine.homework.hand_in import HandIn, read_hand_in, write_hand_in
from engine.homework.handout import homework_key
from engine.homework.marking import mark_folder
from engine.homework.seeding import for_student
from engine.lessons.files import sample
from engine.lessons.lesson import Action, Condition, Goal, Lesson, Step
from engine.lessons.playing import solved_at
from engine.lessons.recording import as_setup
from engine.progress import listening
from tests.benchmarks.harness import Row

COUNT, FEW = 300, 30


def on_a_table():
    x = np.random.default_rng(0).normal(size=(2000, 8))
    labels = (x[:, 0] * x[:, 1] > 0).astype(np.intp)
    data = Dataset(x, tuple("abcdefgh"), "y", labels=labels, classes=("no", "yes"))
    step = Step(
        text="Train.",
        experiment=as_setup(Experiment("classifier", data, model="network")),
        goal=Goal(reach=[Condition(metric="test_accuracy", at_least=0.6)]),
        solution=[Action(advance=300)],
    )
    return Lesson(title="A table", steps=[step] * 3)


def hand_in(lesson, folder, count=COUNT):
    key, runs = homework_key(lesson), {}
    for student in map(str, range(count)):
        if lesson.own_numbers or not runs:
            runs = {i: solved_at(for_student(lesson, student), i) for i in lesson.questions}
        write_hand_in(HandIn(key, student, {0: 0.5, 2: 2}, runs), folder / f"{student}.mlhand")


def open_all(folder):
    for path in folder.rglob("*.mlhand"):
        read_hand_in(path)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def seconds(work):
    """Of the processor, so that other programs do not sway the ratio."""
    began = time.process_time()
    work()
    return time.process_time() - began


def rows_for(name, lesson, folder):
    hand_in(lesson, folder)
    opening, sizes = seconds(partial(open_all, folder)), []
    with listening(lambda share: sizes.append(resident_megabytes())):
        marking = seconds(partial(mark_folder, lesson, folder))
    note = f"{marking:.1f} s against {opening:.1f} s"
    yield Row(f"{name}: marking ÷ opening", marking / opening, "×", at_most=2, note=note)
    yield Row(f"{name}: memory gained after {FEW} files", max(sizes) - max(sizes[:FEW]), "MB")


def run():
    for name, lesson in {
        "the sample, own numbers": sample("homework"),
        "three networks on 2,000×8": on_a_table(),
    }.items():
        with tempfile.TemporaryDirectory() as place:
            yield from rows_for(name, lesson, Path(place))
