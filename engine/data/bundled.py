"""The real datasets in assets/datasets, where their credits are."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from assets import ASSETS
from engine.data.dataset import Dataset
from engine.words import phrase

BUNDLED = {
    "iris": phrase("Iris"),
    "penguins": phrase("Penguins"),
    "wine": phrase("Wine"),
    "digits": phrase("Digits"),
}


def bundled_path(key: str) -> Path:
    return ASSETS / "datasets" / f"{key}.csv"


@cache
def bundled(key: str) -> Dataset:
    """Every measurement, with the label in the last column as the target."""
    cells = np.loadtxt(bundled_path(key), dtype=str, delimiter=",")
    header, rows = cells[0].tolist(), cells[1:]
    complete = (rows != "").all(axis=1)
    classes, labels = np.unique(rows[complete, -1], return_inverse=True)
    data = Dataset(
        rows[complete, :-1].astype(float),
        tuple(header[:-1]),
        header[-1],
        labels=labels,
        classes=tuple(classes.tolist()),
        row_numbers=np.flatnonzero(complete) + 1,
        rows_skipped=int((~complete).sum()),
    )
    return replace(data, image_shape=(8, 8)) if key == "digits" else data
