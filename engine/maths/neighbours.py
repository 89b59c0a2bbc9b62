"""k nearest neighbours, by Euclidean distance."""

import numpy as np

from engine.maths.basics import Floats, Ints


class Neighbours:
    """A kd-tree subtracts before it squares, so large offsets cost no precision."""

    def __init__(self, points: Floats) -> None:
        from scipy.spatial import KDTree  # slow to import, and most runs never need it

        self._tree = KDTree(points, balanced_tree=False)

    def nearest(self, queries: Floats, k: int) -> Ints:
        """(queries, k) row numbers, the nearest first."""
        return np.reshape(self._tree.query(queries, k)[1], (len(queries), k))


def vote(labels: Ints, classes: int) -> tuple[Floats, Ints]:
    """Vote shares (classes, queries) and winners, for labels (queries, k), the nearest first.

    A tied vote goes to the class of the nearest tied neighbour.
    """
    counts = np.stack([(labels == label).sum(axis=1) for label in range(classes)])
    queries = np.arange(len(labels))
    nearest_leader = counts[labels, queries[:, None]].argmax(axis=1)
    return counts / labels.shape[1], labels[queries, nearest_leader]
