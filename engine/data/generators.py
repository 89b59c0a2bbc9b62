"""Generated data with classes. Points lie within about ±5; `noise` runs from 0 to 1."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints

PLANE = ("x₁", "x₂")
Maker = Callable[[int, float, Generator], Dataset]


def labelled(x: Floats, labels: Ints, classes: int = 2) -> Dataset:
    names = ("−1", "+1") if classes == 2 else tuple("ABCDEFGHIJ"[:classes])
    return Dataset(x, PLANE, "y", labels=labels, classes=names)


def polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def scattered(x: Floats, noise: float, random: Generator) -> Floats:
    """Drawn last and then scaled, so that the noise slider moves points without redrawing them."""
    return x + 2 * noise * random.standard_normal(x.shape)


def circle(points: int, noise: float, random: Generator) -> Dataset:
    labels = np.arange(points) % 2
    depth, turn = random.random((points, 2)).T
    radius = np.where(labels == 1, 2.3 * np.sqrt(depth), 3.4 + 1.5 * depth)
    return labelled(scattered(polar(radius, 2 * np.pi * turn), noise, random), labels)


def xor(points: int, noise: float, random: Generator) -> Dataset:
    quadrant = np.arange(points) % 4
    signs = np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]])[quadrant]
    x = signs * random.uniform(0.4, 4.8, (points, 2))
    return labelled(scattered(x, noise, random), 1 - quadrant % 2)


def moons(points: int, noise: float, random: Generator) -> Dataset:
    labels = np.arange(points) % 2
    depth, turn = random.random((points, 2)).T
    arc = polar(2.8 + 0.6 * depth, np.pi * turn) - [1.55, 0.75]
    return labelled(scattered(arc * (2 * labels - 1)[:, None], noise, random), labels)


def spiral(points: int, noise: float, random: Generator, arms: int = 2) -> Dataset:
    labels = np.arange(points) % arms
    along = random.random(points) ** 0.7
    angle = 2 * np.pi * (along * 3 / arms + labels / arms)
    return labelled(scattered(polar(0.5 + 4.5 * along, angle), noise / 2, random), labels, arms)


def blobs(points: int, noise: float, random: Generator, classes: int = 3) -> Dataset:
    labels = np.arange(points) % classes
    centres = polar(np.full(classes, 3.0), 2 * np.pi * np.arange(classes) / classes + np.pi / 4)
    spread = (0.6 + 2 * noise) * min(1, 4 / classes)
    return labelled(centres[labels] + spread * random.standard_normal((points, 2)), labels, classes)


def checkerboard(points: int, noise: float, random: Generator) -> Dataset:
    """Three squares by three, with a narrow lane between them."""
    square = np.column_stack(np.divmod(np.arange(points) % 9, 3))
    x = 3.3 * (square - 1) + random.uniform(-1.4, 1.4, (points, 2))
    return labelled(scattered(x, noise / 2, random), square.sum(axis=1) % 2)


def _in_minority(points: int, share: float) -> Ints:
    """1 for evenly spread rows, so that the share is exact."""
    return np.diff(np.floor(np.arange(points + 1) * share + 0.5)).astype(np.intp)


def imbalanced(points: int, noise: float, random: Generator, share: float = 0.1) -> Dataset:
    """A rare positive class that overlaps the common one."""
    labels = _in_minority(points, share)
    centres = np.array([[-0.8, -0.6], [1.7, 1.3]])
    return labelled(
        centres[labels] + (0.9 + 2 * noise) * random.standard_normal((points, 2)), labels
    )


def two_groups(points: int, noise: float, random: Generator, share: float = 0.1) -> Dataset:
    """x₂ tells the class in both groups. x₁ tells it more clearly, but backwards in group B."""
    groups = _in_minority(points, share)
    labels = np.where(groups, np.cumsum(groups), np.cumsum(1 - groups)) % 2
    side = 2 * labels - 1
    x = np.column_stack([3.0 * side * (1 - 2 * groups), 1.1 * side])
    x += (1 + 4 * noise) * np.array([0.4, 0.55]) * random.standard_normal((points, 2))
    return replace(labelled(x, labels), groups=groups, group_names=("A", "B"))


def with_label_noise(data: Dataset, share: float, random: Generator) -> Dataset:
    """Gives this share of the rows another class. A larger share keeps those of a smaller."""
    if data.labels is None or not share:
        return data
    order, shifts = random.permutation(len(data)), random.integers(1, len(data.classes), len(data))
    changed = order < round(share * len(data))
    return replace(data, labels=(data.labels + changed * shifts) % len(data.classes))
