"""Reading tables, against pandas.read_csv on the same file."""

import io
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from engine.data.reading import read_table
from engine.words import Problem
from tests.benchmarks.harness import Row, best_time, stall, window_on


def _write(path, frame, repeats, **form):
    """A few thousand different rows, over and over."""
    text = io.StringIO()
    frame.to_csv(text, index=False, **form)
    header, _, rows = text.getvalue().partition("\n")
    path.write_text(header + "\n" + rows * repeats, encoding="utf-8")
    return path


def _measurements(random, rows, columns):
    frame = pd.DataFrame(random.normal(50, 20, (rows, columns)).round(4)).add_prefix("x")
    return frame.assign(kind=random.choice(["red", "green", "blue"], rows))


def _pixels(random):
    grey = random.integers(0, 256, (1000, 784)) * (random.random((1000, 784)) < 0.2)
    frame = pd.DataFrame(grey).add_prefix("pixel")
    frame.insert(0, "label", random.integers(0, 10, 1000))
    return frame


def _ratio(name, path, repeats=2, **form):
    theirs = best_time(partial(pd.read_csv, path, **form), repeats)
    ours = best_time(partial(read_table, path), repeats)
    note = f"{ours:.3f} s for {path.stat().st_size / 2**20:.0f} MB"
    return Row(f"Read {name}", ours / theirs, "× read_csv", at_most=2, note=note)


def _in_window(name, tab, path):
    with window_on(tab) as window:
        importer = window.importer
        yield stall(f"Preview {name}", window, partial(importer.open_path, path))
        began = time.perf_counter()
        used = stall(f"Use {name} in {tab}", window, importer.dialog.use.click)
        yield used._replace(note=f"{time.perf_counter() - began - 0.5:.1f} s until the tab rests")


def _refusal(path):
    def refused():
        try:
            read_table(path)
        except Problem:
            return
        raise AssertionError("the file was read")

    return Row("Refuse 2,010,000 rows", best_time(refused, 1), "s", at_most=1)


def run():
    random = np.random.default_rng(0)
    narrow, wide = _measurements(random, 10_000, 2), _measurements(random, 10_000, 20)
    gaps = wide.mask(random.random(wide.shape) < 0.05)
    sentences = pd.DataFrame({"text": [f'Well, "{n}" is what I think' for n in range(200_000)]})
    with tempfile.TemporaryDirectory() as folder:
        write = partial(_write, Path(folder) / "table.csv")
        yield _ratio("10,000×21", write(wide, 1), 5)
        yield _ratio("100,000×21 with gaps", write(gaps, 10))
        form = {"sep": ";", "decimal": ","}
        yield _ratio("100,000×21, decimal commas", write(wide, 10, **form), **form)
        yield _ratio("100,000×21, spaces", write(wide, 10, sep=" "), sep=r"\s+")
        yield _ratio("100,000×21, all quoted", write(wide, 10, quoting=1))
        yield _ratio("100,000×21, doubled line ends", write(wide, 10, lineterminator="\r\r\n"))
        yield _ratio("200,000 sentences", write(sentences.assign(kind="a"), 1))
        yield _ratio("500×10,000", write(_measurements(random, 20, 9_999), 25))
        yield _refusal(write(narrow, 201))
        yield _ratio("2,000,000×3", path := write(narrow, 200))
        yield from _in_window("2,000,000×3", "classifier", path)
        yield _ratio("70,000×785", path := write(_pixels(random), 70), 1)
        yield from _in_window("70,000×785", "pca", path)
