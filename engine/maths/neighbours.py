"""k nearest neighbours, by Euclidean distance."""

import numpy as np

from engine.maths.basics import Floats, Ints

_LOOKED_UP = (12, 40, 100)  # k is rounded up to one of these, so that a change of k needs no search
_KEPT_SEARCHES, _MOST_KEPT_QUERIES = 5, 8000


class Neighbours:
    """A kd-tree subtracts before it squares, so large offsets cost no precision."""

    def __init__(self, points: Floats) -> None:
        from scipy.spatial import KDTree  # slow to import, and most runs never need it

        self._tree = KDTree(points, balanced_tree=False)
        self._found: dict[tuple[bytes, int], Ints] = {}

    def nearest(self, queries: Floats, k: int) -> Ints:
        """(queries, k) row numbers, the nearest first."""
        count = min(next((count for count in _LOOKED_UP if count >= k), k), self._tree.n)
        if not 1 < len(queries) <= _MOST_KEPT_QUERIES:
            return self._search(queries, count)[:, :k]
        key = queries.tobytes(), count
        found = self._found.pop(key, None)
        self._found = dict(list(self._found.items())[1 - _KEPT_SEARCHES :])
        self._found[key] = found = self._search(queries, count) if found is None else found
        return found[:, :k]

    def _search(self, queries: Floats, count: int) -> Ints:
        found = np.reshape(self._tree.query(queries, count)[1], (len(queries), count))
        return np.asfortranarray(found)  # so that the first k columns lie together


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
