"""Feature templates: patterns with a blank, which a string fills in.

Each way to fill a blank is one feature. A string fires few of them, so its vector is kept sparse.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.maths.basics import phrase

# Chinese and Japanese put no spaces between words, so each of their characters counts as a word.
_UNSPACED = "\u3040-\u30fa\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_MARKS = "\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0966-\u0e7f"  # accents and vowel signs
_LETTERS = f"(?:[^\\W{_UNSPACED}]+|[{_MARKS}]+)+"
_WORD = re.compile(f"{_LETTERS}(?:['’]{_LETTERS})*|[{_UNSPACED}]")
UNSPACED = re.compile(f"[{_UNSPACED}]")


def _endings(text: str, longest: int) -> list[str]:
    return [text[-size:] for size in range(1, min(longest, len(text)) + 1)]


def _characters(text: str, _: None) -> str:
    return text


def _lengths_passed(text: str, thresholds: Sequence[int]) -> list[str]:
    return [str(threshold) for threshold in sorted(set(thresholds)) if len(text) > threshold]


def _words(text: str, _: None) -> list[str]:
    return _WORD.findall(text)


def _ngrams(text: str, n: int) -> list[str]:
    return [text[first : first + n] for first in range(len(text) - n + 1)]


@dataclass(frozen=True)
class Template:
    """`fill(text, option)` gives what goes in the blank, once for each time that it occurs."""

    pattern: str
    fill: Callable[[str, Any], Sequence[str]]


TEMPLATES = {
    "ends_with": Template(phrase("ends with “{blank}”"), _endings),
    "contains": Template(phrase("contains “{blank}”"), _characters),
    "longer_than": Template(phrase("length > {blank}"), _lengths_passed),
    "words": Template(phrase("word “{blank}”"), _words),
    "ngrams": Template(phrase("n-gram “{blank}”"), _ngrams),
}
