"""Sums over a run's trees, kept so that one more tree costs only that tree."""

import operator
import weakref
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from engine.maths.basics import Floats, Ints

Trees = tuple[Floats, ...]
Parts = Callable[[int, int], Iterable[Floats]]  # what the trees first … end − 1 each add

_MARKS, _MOST_MARKED = 16, 50_000  # for the way back; of sums with up to so many numbers


class _Sum(NamedTuple):
    subject: Callable[[], object]
    trees: Trees
    marks: dict[int, Floats]  # the total of the first so many trees


class Totals:
    """Only a cache. Trees are always added in order, so a total never depends on what was kept.

    Another thread may ask at the same time, and so nothing that is kept is ever changed.
    """

    def __init__(self) -> None:
        self._sums: tuple[_Sum, ...] = ()

    @property
    def nbytes(self) -> int:
        return sum(total.nbytes for each in self._sums for total in each.marks.values())

    @property
    def inputs(self) -> list[Floats]:
        """The tables of inputs that have been asked about, and that someone still holds."""
        subjects = (each.subject() for each in self._sums)
        return [each for each in subjects if isinstance(each, np.ndarray) and each.ndim == 2]

    def of(
        self, subject: Floats | Ints, trees: Trees, start: Callable[[], Floats], parts: Parts
    ) -> Floats:
        """`start()` plus the parts of all the trees. The result must not be changed.

        It is kept for as long as `subject` lives: the very array of inputs or rows it is about.
        """
        known = next((each for each in self._sums if each.subject() is subject), None)
        longest, marks = (known.trees, known.marks) if known else ((), {0: start()})
        shared = [*map(operator.is_, trees, longest), False].index(False)
        if shared < len(trees):
            longest, marks = trees, {count: marks[count] for count in marks if count <= shared}
        first = max(count for count in marks if count <= len(trees))
        total = marks[first]
        if first == len(trees) and known:
            return total
        stride = 1 << (max(len(longest) // _MARKS, 4).bit_length())
        stride *= 1 if total.size <= _MOST_MARKED else len(longest) + 1
        # A round is shown before and after, so the newest totals stay too.
        marks = {n: marks[n] for n in marks if not n % stride or abs(n - len(trees)) <= 1}
        for count, part in enumerate(parts(first, len(trees)), first + 1):
            total = total + part
            if not count % stride or count >= len(trees) - 1:
                marks[count] = total
        others = (each for each in self._sums if each is not known and each.subject() is not None)
        self._sums = (_Sum(weakref.ref(subject), longest, marks), *others)
        return total
