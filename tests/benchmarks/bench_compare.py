"""Five folds against scikit-learn's pipeline, and Compare and Predict by each interface."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from PySide6.QtCore import QTimer
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from engine.api import Experiment, load_dataset
from engine.workspace.rows_file import RowsFile
from playground.widgets.waiting import wait_for
from tests.benchmarks.harness import Row, best_time, spin, stall, window_on
from tests.loans import INPUTS, loans

CREDIT = Path(__file__).parents[3] / "shared" / "data" / "credit-g.arff"
LONG = 100_000


def five_folds(name, data):
    """Both start from a table in memory, and encode, scale, fit and score each fold."""
    words = [column for at, column in enumerate(data.columns) if data.categories(at)]
    table = pd.DataFrame(data.x, columns=data.columns)
    for column in words:
        names = data.categories(data.columns.index(column))
        table[column] = np.array(names)[table[column].astype(int)]
    encoder = OneHotEncoder(handle_unknown="ignore")
    columns = make_column_transformer((encoder, words), remainder=StandardScaler())
    model, folds = make_pipeline(columns, LogisticRegression()), np.arange(len(data)) % 5
    run = Experiment("classifier", data, model="linear", test_share=0)
    ours = best_time(lambda: run.compare("linear", folds), 5)
    theirs = best_time(
        lambda: cross_val_score(model, table, data.labels, cv=PredefinedSplit(folds)), 5
    )
    yield Row(f"five folds of {name}", 1000 * ours, "ms")
    yield Row(
        f"five folds of {name}, share of scikit-learn's time", ours / theirs, "×", at_most=0.5
    )


def loan_data(rows):
    return load_dataset(loans(rows), "classes", columns=INPUTS, target="risk")


def until_idle(window, action):
    action()
    while not window.session.player.is_idle:
        spin(0.01)


def opening(window, title, path=None):
    """Shows the panel, and in Predict this file, which is read as the button would read it."""
    window.session.choose_panel("stage card", title)
    if path:
        window.session.experiment.new_rows = wait_for(window, "", lambda _: RowsFile.read(path))
        window.session.player.wake()


def each_interface(rows, folder):
    """Every family on three folds, and as many new rows. The command's time includes its start."""
    loans(rows).to_csv(table := folder / "loans.csv", index=False)
    loans(rows, 1).to_csv(new := folder / "new.csv", index=False)
    given = "classifier", "--data", table, "--columns", ",".join(INPUTS), "--target", "risk"

    def command(name, *words):
        line = [sys.executable, "-m", "playground", name, *given, *words]
        subprocess.run(line, check=True, capture_output=True)

    with window_on("classifier", loan_data(rows), model="linear", folds=3, steps=10) as window:
        script = window.session.experiment.fork()
        ways = {
            "comparing {:,} rows, API": script.compare,
            "comparing {:,} rows, command": lambda: command("compare", "--folds", "3"),
            "comparing {:,} rows, window": lambda: until_idle(
                window, partial(opening, window, "Compare")
            ),
            "predicting {:,} rows, API": lambda: script.predict(new),
            "predicting {:,} rows, command": lambda: command(
                "run", "--set", "model=linear", "--predict", new
            ),
            "predicting {:,} rows, window": lambda: until_idle(
                window, partial(opening, window, "Predict", new)
            ),
        }
        for name, work in ways.items():
            yield Row(name.format(rows), best_time(work, 1), "s")


def long_table(folder):
    """A whole comparison would take minutes, so it is cancelled after a few seconds."""
    loans(LONG, 1).to_csv(path := folder / "new.csv", index=False)
    with window_on("classifier", loan_data(LONG), model="linear", steps=10) as window:
        QTimer.singleShot(4000, lambda: window.tab.stage_deck.current.bar.cancel.click())
        yield stall(f"comparing {LONG:,} rows", window, partial(opening, window, "Compare"))
        seconds = best_time(lambda: window.session.experiment.predict(path), 1)
        yield Row(f"reading and predicting {LONG:,} rows", seconds, "s")
        yield stall("opening Predict", window, partial(opening, window, "Predict"))
        yield stall(f"predicting {LONG:,} rows", window, partial(opening, window, "Predict", path))


def run():
    if CREDIT.exists():
        yield from five_folds("credit-g", load_dataset(CREDIT, "classes"))
    yield from five_folds("1,000 made-up rows", loan_data(1000))
    usual = Experiment("classifier").settings.points
    with tempfile.TemporaryDirectory() as folder:
        for rows in (usual, 10 * usual):
            yield from each_interface(rows, Path(folder))
        yield from long_table(Path(folder))
