"""Generated data for clustering: shapes on which k-means fails, each for its own reason."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from engine.data.dataset import Dataset
from engine.data.generators import labelled, polar, scattered


def many_blobs(points: int, noise: float, random: Generator) -> Dataset:
    """Nine clear clusters, of which a random start nearly always merges two."""
    labels = np.arange(points) % 9
    centres = 3.4 * (np.indices((3, 3)).reshape(2, 9).T - 1) + random.uniform(-0.4, 0.4, (9, 2))
    spread = 0.25 + 1.5 * noise
    return labelled(centres[labels] + spread * random.standard_normal((points, 2)), labels, 9)


def rings(points: int, noise: float, random: Generator) -> Dataset:
    """Three rings round one centre, so that all three have the same mean."""
    labels = np.array([0, 1, 2, 1, 2, 2])[np.arange(points) % 6]  # longer rings get more points
    x = polar(0.8 + 2.0 * labels, 2 * np.pi * random.random(points))
    return labelled(scattered(x, noise * 0.8, random), labels, 3)


def stretched(points: int, noise: float, random: Generator) -> Dataset:
    """Three slanted stripes, longer than they are far apart."""
    labels = np.arange(points) % 3
    along, across = random.standard_normal((points, 2)).T
    along, across = 2.3 * along, 1.7 * (labels - 1) + (0.1 + noise) * across
    x = np.column_stack([0.87 * along - 0.5 * across, 0.5 * along + 0.87 * across])
    return labelled(x, labels, 3)


def unequal_sizes(points: int, noise: float, random: Generator) -> Dataset:
    """One wide, crowded cluster and two small ones."""
    labels = np.array([0, 1, 2, *[0] * 17])[np.arange(points) % 20]
    centres = np.array([[-1.2, 0], [4.2, 1.0], [4.2, -1.0]])
    spreads = np.array([1.4, 0.22, 0.22]) * (0.8 + 2 * noise)
    x = centres[labels] + spreads[labels, None] * random.standard_normal((points, 2))
    return labelled(x, labels, 3)


def unequal_scales(points: int, noise: float, random: Generator) -> Dataset:
    """Two groups that differ in metres, beside a column in grams that swamps every distance."""
    labels = np.arange(points) % 2
    grams, metres = random.standard_normal((points, 2)).T
    x = np.column_stack([4000 + 600 * grams, 0.5 + 0.4 * labels + (0.02 + 0.2 * noise) * metres])
    return replace(labelled(x, labels), columns=("mass_g", "length_m"), classes=("A", "B"))
