"""From strings to a sparse matrix. The features are those that the training strings fire."""

import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from engine.maths.basics import Ints
from engine.maths.templates import TEMPLATES
from engine.steppers.text.settings import TextSettings
from engine.words import Message, Problem

MOST_FEATURES = 1_000_000
_SPACES_SHOWN = str.maketrans({" ": "␣", "\n": "↵", "\r": "↵", "\t": "⇥"})


class Feature(NamedTuple):
    template: str
    blank: str

    @property
    def name(self) -> Message:
        return Message(TEMPLATES[self.template].pattern, blank=self.blank.translate(_SPACES_SHOWN))


class Fired(NamedTuple):
    """`index` is the feature's place in the vector, or None if no training string fires it."""

    feature: Feature
    value: int
    index: int | None  # type: ignore[assignment]


class _Block(NamedTuple):
    """One template's columns, for every string."""

    places: dict[str, int]
    blanks: list[str]
    counts: Any  # CSR (strings, blanks)


def _as_read(text: str, ignore_case: bool) -> str:
    # NFC, so that "é" is the same character however it was typed
    return unicodedata.normalize("NFC", text.lower() if ignore_case else text)


def _too_many() -> Problem:
    return Problem(
        "These templates make more than {most:,} features. Switch one off, or shorten the n-grams.",
        most=MOST_FEATURES,
    )


@lru_cache(maxsize=len(TEMPLATES))
def _block(texts: tuple[str, ...], template: str, option: Any, ignore_case: bool) -> _Block:
    """Kept, so that another split or one more template does not read every string again."""
    from scipy.sparse import csr_array  # SciPy is slow to import

    fill = TEMPLATES[template].fill
    places: defaultdict[str, int] = defaultdict(count().__next__)
    columns: list[int] = []
    ends = [0]
    for text in texts:
        columns += map(places.__getitem__, fill(_as_read(text, ignore_case), option))
        ends.append(len(columns))
        if len(places) > MOST_FEATURES:
            raise _too_many()
    stored = np.ones(len(columns), np.int32), np.array(columns, np.int32), np.array(ends, np.int32)
    counts = csr_array(stored, shape=(len(texts), len(places)))
    counts.sum_duplicates()
    places.default_factory = None
    return _Block(places, list(places), counts)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Features stand template by template, each in the order in which it first occurs."""

    settings: TextSettings
    blocks: dict[str, _Block]
    kept: Ints  # which of the blocks' columns, laid side by side, are features
    _last: dict[str, list[Fired]] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.kept)

    @cached_property
    def _starts(self) -> list[int]:
        return np.cumsum([0, *(len(block.blanks) for block in self.blocks.values())]).tolist()

    def feature(self, index: int) -> Feature:
        column = int(self.kept[index])
        which = bisect_right(self._starts, column) - 1
        template = list(self.blocks)[which]
        return Feature(template, self.blocks[template].blanks[column - self._starts[which]])

    @cached_property
    def names(self) -> list[str]:
        return [str(self.feature(index).name) for index in range(len(self))]

    def fired(self, text: str) -> list[Fired]:
        """The last answer is kept, since each frame asks about the same typed string."""
        if text not in self._last:
            self._last.clear()
            self._last[text] = self._fire(text)
        return self._last[text]

    def _fire(self, text: str) -> list[Fired]:
        settings, fired = self.settings, []
        text = _as_read(text, settings.ignore_case)
        for start, (template, option) in zip(
            self._starts, settings.templates.items(), strict=False
        ):
            places = self.blocks[template].places
            for blank, times in Counter(TEMPLATES[template].fill(text, option)).items():
                index = self._index(start + places[blank]) if blank in places else None
                fired.append(
                    Fired(Feature(template, blank), times if settings.counts else 1, index)
                )
        return fired

    def _index(self, column: int) -> int | None:
        index = int(self.kept.searchsorted(column))
        return index if index < len(self) and self.kept[index] == column else None


def vectorize(texts: Sequence[str], train: Ints, settings: TextSettings) -> tuple[Vocabulary, Any]:
    """The features, and a CSR array (strings, features + 1) that ends in the bias's constant."""
    from scipy.sparse import csr_array, hstack

    blocks = {
        template: _block(tuple(texts), template, option, settings.ignore_case)
        for template, option in settings.templates.items()
    }
    constant = csr_array(np.full((len(texts), 1), settings.bias, np.int32))
    counts = hstack([*(block.counts for block in blocks.values()), constant], format="csr")
    seen = np.zeros(counts.shape[1], bool)
    seen[counts[train].indices] = seen[-1] = True
    columns = np.flatnonzero(seen)
    if len(columns) - 1 > MOST_FEATURES:
        raise _too_many()
    inputs: Any = counts[:, columns]
    inputs.data = inputs.data.astype(float) if settings.counts else np.ones(inputs.nnz)
    return Vocabulary(settings, blocks, columns[:-1]), inputs
