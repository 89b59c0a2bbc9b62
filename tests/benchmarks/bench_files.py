"""Saving, opening and exporting."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from engine.api import open_workspace, save_workspace
from playground.export.animation import export_gif, frames
from playground.export.pictures import export_png, export_svg, picture
from playground.export.script import export_script
from playground.export.tables import export_table
from tests.benchmarks.harness import Row, best_time, stall, window_on


def rows_for(window, folder, size, is_limit):
    path, experiment, plot = (
        folder / "work.mlplay",
        window.session.experiment,
        window.tab.stage_deck,
    )
    command = [sys.executable, "-m", "playground", "run", path]
    for name, work in {
        "save": partial(save_workspace, window.desk.snapshot(), path),
        "open": partial(open_workspace, path),
        "`run FILE`": partial(subprocess.run, command, check=True, capture_output=True),
        "points as CSV": partial(export_table, experiment, "Points", folder / "a.csv"),
        "script": partial(export_script, experiment, folder / "a.py"),
        "tab as PNG at 4×": lambda: export_png(picture(window.tab, 4), folder / "a.png"),
        "plot as SVG": partial(export_svg, plot, folder / "a.svg"),
    }.items():
        yield Row(f"{size}, {name}", 1000 * best_time(work, 1), "ms")
    limit = None if is_limit else 100
    yield stall(
        f"{size}, Save in the window", window, partial(window.document.save_as, path), at_most=limit
    )

    def film():
        export_gif([image for _, image in frames(window.tab, plot, 1)], folder / "a.gif")

    if not is_limit:
        yield Row(f"{size}, plot as GIF", 1000 * best_time(film, 1), "ms")


def run():
    for points in (400, 4000, 1_000_000):
        with (
            window_on("classifier", "moons", steps=5000, points=points) as window,
            tempfile.TemporaryDirectory() as folder,
        ):
            yield from rows_for(window, Path(folder), f"{points:,} points", points > 4000)
