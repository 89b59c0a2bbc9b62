"""How good is a clustering? By its own geometry, and against classes that are known."""

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.maths.kmeans import Labels


def silhouette(distances: Floats, labels: Labels) -> float | None:
    """The mean of (b − a) / max(a, b), from the (rows, rows) distances, which are not squared.

    a is a point's mean distance to the others of its cluster, and b its mean distance to the
    nearest other cluster. A point alone in its cluster scores 0. One cluster has no silhouette.
    """
    clusters, own, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if len(clusters) < 2:
        return None
    rows, totals = np.arange(len(own)), distances @ np.eye(len(clusters))[own]
    a = totals[rows, own] / np.maximum(sizes[own] - 1, 1)
    totals[rows, own] = np.inf
    b = (totals / sizes).min(axis=1)
    counted = (sizes[own] > 1) & (np.maximum(a, b) > 0)
    return float(((b - a)[counted] / np.maximum(a, b)[counted]).sum() / len(own))


def cross_table(labels: Labels, k: int, classes: Ints, class_count: int) -> Ints:
    """(k, classes): how many points of each class each cluster holds."""
    pairs = classes * k + labels
    return np.bincount(pairs, minlength=k * class_count).reshape(class_count, k).T


def adjusted_rand(table: Ints) -> float:
    """Agreement on which pairs of points belong together: 1 if perfect, near 0 by chance."""

    def pairs(counts: Ints) -> float:
        return float(np.sum(counts * (counts - 1.0)) / 2)

    in_clusters, in_classes = pairs(table.sum(axis=1)), pairs(table.sum(axis=0))
    by_chance = in_clusters * in_classes / max(pairs(table.sum()), 1)
    at_best = (in_clusters + in_classes) / 2
    return 1.0 if at_best == by_chance else (pairs(table) - by_chance) / (at_best - by_chance)
