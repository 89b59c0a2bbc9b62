"""The search of engine.maths.neighbours, without measuring every distance. Read that file first.

It also settles ties so that neither rounding nor the order of a table's rows decides them.
"""

from collections.abc import Callable

import numpy as np

from engine.maths.basics import Floats, Ints

_LOOKED_UP = (12, 40, 100)  # k is rounded up to one of these, so that a change of k needs no search
_MOST_COPIES = _LOOKED_UP[-1] + 1  # of one point, that a search can ever return
_TREE_COLUMNS, _BLOCK_DISTANCES = 8, 4_000_000
_KEPT_SEARCHES, _FEW_QUERIES, _MOST_KEPT_QUERIES = 10, 1200, 8000
_GROUP = 16
SAME_DISTANCE = 1e-9  # distances that differ by less than this share are equal
_EPSILON = float(np.finfo(float).eps)

# For some queries and a count: the closest points, their rising distances, and each query's error.
_Closest = Callable[[Ints, int], tuple[Ints, Floats, Floats]]


def _fingerprints(x: Floats | Ints) -> Ints:
    """A number for each row that looks random, and depends on nothing but the row's values."""
    odd = np.random.default_rng(0).integers(2**62, size=(x.shape[1],)) * 2 + 1
    blocks = np.array_split(x, 1 + x.size // 100_000)
    sums = np.concatenate([(block + 0.0).view(np.int64).byteswap() @ odd for block in blocks])
    return (sums ^ (sums >> 32)) * odd[0]


def _copy_numbers(keys: Ints) -> tuple[Ints, Ints]:
    """For each key, how many equal ones stand before it, and how many there are in all."""
    order = np.argsort(keys, kind="stable")
    _, firsts, counts = np.unique(keys[order], return_index=True, return_counts=True)
    before, total = np.empty((2, len(keys)), np.intp)
    before[order] = np.arange(len(keys)) - firsts.repeat(counts)
    total[order] = counts.repeat(counts)
    return before, total


def precedence(x: Floats, targets: Floats | Ints) -> Ints:
    """The rows, in the order in which equally distant ones are taken.

    Copies of a row spread evenly over it, so that the first few of 80 "no" and 20 "yes" have that
    mix too. Beyond that it is a draw on the rows' values, in which their order plays no part.
    """
    places = _fingerprints(x)
    draws = places ^ _fingerprints(targets[:, None])
    before, total = _copy_numbers(draws)
    order = np.lexsort((draws, (before + 0.5) / total))
    return order[_copy_numbers(places[order])[0] < _MOST_COPIES]


def _least(values: Floats, count: int) -> Ints:
    """The places of each row's least values, in any order.

    They lie in the `count` groups with the least minima, and minima are far quicker to find.
    """
    groups = values.shape[1] // _GROUP
    if groups < 8 * count:
        return np.argpartition(values, count - 1)[:, :count]
    minima = values[:, : groups * _GROUP].reshape(len(values), _GROUP, groups).min(axis=1)
    members = _least(minima, count)[:, :, None] + groups * np.arange(_GROUP)
    rest = np.tile(np.arange(groups * _GROUP, values.shape[1]), (len(values), 1))
    places = np.hstack([members.reshape(len(values), -1), rest])
    chosen = np.argpartition(np.take_along_axis(values, places, 1), count - 1)[:, :count]
    return np.take_along_axis(places, chosen, 1)


class Neighbours:
    """A kd-tree for few columns. With many it prunes little, and matrix products are faster.

    Among equally distant points, those that come earlier in `order` count as nearer.
    """

    def __init__(self, points: Floats, order: Ints) -> None:
        from scipy.spatial import KDTree  # slow to import, and most runs never need it

        self._order, points = order, points[order]
        self._tree = (
            KDTree(points, balanced_tree=False) if points.shape[1] <= _TREE_COLUMNS else None
        )
        if self._tree is None:
            # ‖p − q‖² = ‖p‖² − 2p·q + ‖q‖² would lose every digit far from 0, so centre first.
            self._centre = points.mean(axis=0)
            points -= self._centre
            self._widened = np.vstack([points.T, np.einsum("ij,ij->i", points, points)])
        # Small searches are kept apart, since the slices of a study would push out the costly ones.
        self._found: list[dict[tuple[bytes, int], Ints]] = [{}, {}]

    def nearest(self, queries: Floats, k: int) -> Ints:
        """(queries, k) row numbers, the nearest first."""
        count = min(next((count for count in _LOOKED_UP if count >= k), k), len(self._order))
        if not 1 < len(queries) <= _MOST_KEPT_QUERIES:
            return self._search(queries, count)[:, :k]
        key, shelf = (queries.tobytes(), count), len(queries) > _FEW_QUERIES
        found = self._found[shelf].pop(key, None)
        found = self._search(queries, count) if found is None else found
        self._found[shelf] = dict([*self._found[shelf].items(), (key, found)][-_KEPT_SEARCHES:])
        return found[:, :k]

    def _search(self, queries: Floats, count: int) -> Ints:
        if self._tree is None and len(queries) > 1:  # a picture over categories repeats its places
            _, firsts, copies = np.unique(_fingerprints(queries), True, True)
            return np.asfortranarray(self._search_each(queries[firsts], count)[copies])
        return self._search_each(queries, count)

    def _search_each(self, queries: Floats, count: int) -> Ints:
        found = np.empty((len(queries), count), np.intp, "F")  # so the first k columns lie together
        block = max(1, _BLOCK_DISTANCES // (len(self._order) if self._tree is None else 20 * count))
        for first in range(0, len(queries), block):
            part = slice(first, first + block)
            found[part] = self._order[self._settled(queries[part], count)]
        return found

    def _settled(self, queries: Floats, count: int) -> Ints:
        """Looks further until it has seen every point that is as near as the last one taken."""
        total = len(self._order)
        closest = self._by_products(queries) if self._tree is None else self._by_tree(queries)
        found = np.empty((len(queries), count), np.intp)
        pending, asked = np.arange(len(queries)), min(count + 1, total)
        while len(pending):
            near, distances, rounding = closest(pending, asked)
            found[pending] = near[:, :count]
            farther = np.diff(distances) > SAME_DISTANCE * distances[:, 1:] + rounding[:, None]
            tied = ~farther.all(axis=1)
            ranks = np.pad(farther[tied].cumsum(axis=1), ((0, 0), (1, 0)))
            found[pending[tied]] = np.sort(ranks * total + near[tied])[:, :count] % total
            pending = pending[tied][(ranks[:, count - 1] == ranks[:, -1]) & (asked < total)]
            asked = min(3 * asked, total)
        return found

    def _by_tree(self, queries: Floats) -> _Closest:
        rounding = 8 * _EPSILON * np.abs(queries).sum(axis=1)

        def closest(chosen: Ints, count: int) -> tuple[Ints, Floats, Floats]:
            assert self._tree is not None
            distances, near = self._tree.query(queries[chosen], count)
            return (
                np.reshape(near, (-1, count)),
                np.reshape(distances, (-1, count)),
                rounding[chosen],
            )

        return closest

    def _by_products(self, queries: Floats) -> _Closest:
        """Its distances are squared."""
        queries = queries - self._centre
        own = np.einsum("ij,ij->i", queries, queries)
        # ‖q‖² is the same for all the points, and changes no order.
        partial = np.column_stack([-2 * queries, np.ones(len(queries))]) @ self._widened

        def closest(chosen: Ints, count: int) -> tuple[Ints, Floats, Floats]:
            rows = partial if len(chosen) == len(partial) else partial[chosen]
            near = _least(rows, count)
            near = np.take_along_axis(near, np.take_along_axis(rows, near, 1).argsort(), 1)
            squares = np.take_along_axis(rows, near, 1) + own[chosen, None]
            return near, squares, 64 * _EPSILON * own[chosen]

        return closest
