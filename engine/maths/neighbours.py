"""k nearest neighbours, by Euclidean distance."""

import numpy as np

from engine.maths.basics import Floats, Ints

_LOOKED_UP = (12, 40, 100)  # k is rounded up to one of these, so that a change of k needs no search
_TREE_COLUMNS, _BLOCK_DISTANCES = 8, 4_000_000
_KEPT_SEARCHES, _MOST_KEPT_QUERIES = 5, 8000


class Neighbours:
    """A kd-tree for few columns. With many it prunes little, and matrix products are faster."""

    def __init__(self, points: Floats) -> None:
        from scipy.spatial import KDTree  # slow to import, and most runs never need it

        self._count = len(points)
        self._tree = (
            KDTree(points, balanced_tree=False) if points.shape[1] <= _TREE_COLUMNS else None
        )
        if self._tree is None:
            # ‖p − q‖² = ‖p‖² − 2p·q + ‖q‖² would lose every digit far from 0, so centre first.
            self._centre = points.mean(axis=0)
            self._points = points - self._centre
            self._squares = np.einsum("ij,ij->i", self._points, self._points)
        self._found: dict[tuple[bytes, int], Ints] = {}

    def nearest(self, queries: Floats, k: int) -> Ints:
        """(queries, k) row numbers, the nearest first."""
        count = min(next((count for count in _LOOKED_UP if count >= k), k), self._count)
        if not 1 < len(queries) <= _MOST_KEPT_QUERIES:
            return self._search(queries, count)[:, :k]
        key = queries.tobytes(), count
        found = self._found.pop(key, None)
        self._found = dict(list(self._found.items())[1 - _KEPT_SEARCHES :])
        self._found[key] = found = self._search(queries, count) if found is None else found
        return found[:, :k]

    def _search(self, queries: Floats, count: int) -> Ints:
        found = np.empty((len(queries), count), np.intp, "F")  # so the first k columns lie together
        if self._tree is not None:
            found[:] = np.reshape(self._tree.query(queries, count)[1], found.shape)
            return found
        block = max(1, _BLOCK_DISTANCES // self._count)
        for first in range(0, len(queries), block):
            distances = -2 * (queries[first : first + block] - self._centre) @ self._points.T
            distances += self._squares  # ‖q‖² is the same for all the points, and changes no order
            near = np.argpartition(distances, count - 1)[:, :count]
            order = np.lexsort((near, np.take_along_axis(distances, near, 1)))
            found[first : first + block] = np.take_along_axis(near, order, 1)
        return found


def vote(labels: Ints, classes: int) -> tuple[Floats, Ints]:
    """Vote shares (classes, queries) and winners, for labels (queries, k), the nearest first.

    A tied vote goes to the class of the nearest tied neighbour.
    """
    ballots = labels.astype(np.int8)
    counts = np.stack([(ballots == label).sum(axis=1, dtype=np.int16) for label in range(classes)])
    winners = counts.argmax(axis=0)
    tied = np.flatnonzero((counts == counts.max(axis=0)).sum(axis=0) > 1)
    nearest_leader = counts[labels[tied], tied[:, None]].argmax(axis=1)
    winners[tied] = labels[tied, nearest_leader]
    return counts / labels.shape[1], winners
