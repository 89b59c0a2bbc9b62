"""Generated data for PCA: clouds that are longer in some directions than in others."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from engine.data.dataset import Dataset
from engine.data.generators import PLANE, polar
from engine.maths.basics import Floats


def _normal(points: int, random: Generator, centre: list[float], axes: list[list[float]]) -> Floats:
    """Each of `axes` is a direction, as long as the standard deviation along it."""
    return random.standard_normal((points, len(axes))) @ np.array(axes) + centre


def cloud(points: int, noise: float, random: Generator) -> Dataset:
    across = 0.3 + 3 * noise
    return Dataset(
        _normal(points, random, [3, 2], [[1.6, 1.0], [-0.53 * across, 0.85 * across]]), PLANE
    )


def ring(points: int, noise: float, random: Generator) -> Dataset:
    """Each point has three more, a quarter turn apart, so that both eigenvalues are equal."""
    radii = np.repeat(3 + 3 * noise * random.standard_normal(points // 4 + 1), 4)[:points]
    turns = np.repeat(random.random(points // 4 + 1), 4)[:points] + np.arange(points) % 4 / 4
    return Dataset(polar(radii, 2 * np.pi * turns), PLANE)


def unequal_units(points: int, noise: float, random: Generator) -> Dataset:
    """Height in metres beside mass in grams, whose numbers swamp it."""
    x = _normal(points, random, [0.5, 4000], [[0.06, 600], [0.02 + 0.2 * noise, 0]])
    return Dataset(x, ("height_m", "mass_g"))


def pancake(points: int, noise: float, random: Generator) -> Dataset:
    """Nearly flat, and tilted."""
    thickness = (0.1 + 2 * noise) * np.array([-1, -2, 4]) / 21**0.5
    axes = [[2.0, 1.0, 1.0], [-0.6, 0.9, 0.3], thickness.tolist()]
    return Dataset(_normal(points, random, [2, 1, 1.5], axes), (*PLANE, "x₃"))


def three_clusters(points: int, noise: float, random: Generator) -> Dataset:
    """In three dimensions, but their centres span only a plane."""
    labels = np.arange(points) % 3
    centres = np.array([[3.0, 1, 2], [-2, 2, -1], [0, -3, -2]])
    x = centres[labels] + (0.4 + 2 * noise) * random.standard_normal((points, 3))
    return replace(Dataset(x, (*PLANE, "x₃")), target="y", labels=labels, classes=("A", "B", "C"))
