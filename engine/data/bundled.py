"""The real datasets in assets/datasets, where their credits are."""

from dataclasses import replace
from functools import cache
from itertools import compress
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
    names, *lines = bundled_path(key).read_text(encoding="utf-8").splitlines()
    header, complete = names.split(","), np.array([",," not in f",{line}," for line in lines])
    numbers, _, words = zip(
        *(line.rpartition(",") for line in compress(lines, complete)), strict=True
    )
    classes, labels = np.unique(words, return_inverse=True)
    data = Dataset(
        np.loadtxt(numbers, delimiter=","),
        tuple(header[:-1]),
        header[-1],
        labels=labels,
        classes=tuple(classes.tolist()),
        row_numbers=np.flatnonzero(complete) + 1,
        rows_skipped=int((~complete).sum()),
    )
    return replace(data, image_shape=(8, 8)) if key == "digits" else data
