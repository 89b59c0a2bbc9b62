"""Numbers that pandas cannot read, such as "$1,234.50", read a whole column at a time.

A cell is split into its digits, 123450, and its shape, "$9,999.99". A column has few shapes, and
each is judged once, which gives the sign and the power of ten for all of its cells.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from math import copysign, isfinite, isnan, log10, nan
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from engine.data.reading.cells import plainly
from engine.maths.basics import Flags, Floats, Ints

SHORT = np.dtype("S32")  # a cell that fills this may have been cut
CELLS_TO_JUDGE = 200
_MOST_DIGITS = 15  # these and their power of ten are exact, so the quotient is rightly rounded
_DIGIT, _EXPONENT = re.compile(r"\d"), re.compile(r"[eE][-+]?\d")
_PLAIN, _GAP, _LONG = "9", "", "9" * 99


def is_cut(cells: NDArray[np.bytes_]) -> bool:
    return bool(_bytes_of(cells)[:, -1].any())


def _bytes_of(cells: NDArray[np.bytes_]) -> NDArray[np.uint8]:
    return np.ascontiguousarray(cells).view("u1").reshape(len(cells), -1)


def _trimmed(cells: NDArray[np.bytes_]) -> NDArray[np.bytes_]:
    """In the least multiple of 8 bytes that holds them."""
    words = _bytes_of(cells).view("u8")
    used = next((at for at in range(1, words.shape[1]) if not words[:, at].any()), words.shape[1])
    return cells.astype(f"S{8 * used}")


def distinct(cells: NDArray[np.bytes_]) -> tuple[Ints, list[bytes]]:
    """As `pandas.factorize`, without making an object of each cell."""
    first, *others = _bytes_of(cells).view("u8").T
    codes, found = pd.factorize(first)
    for word in others:
        if not word.any():
            break
        more, kinds = pd.factorize(word)
        codes, found = pd.factorize(codes * len(kinds) + more)
    examples = np.empty(len(found), np.intp)
    examples[codes] = np.arange(len(codes))
    return codes, cells[examples].tolist()


def probes(codes: Ints, words: list[str]) -> list[str]:
    """The words of evenly spread rows."""
    return [words[code] for code in codes[:: max(1, len(codes) // CELLS_TO_JUDGE)].tolist()]


class Shaped(NamedTuple):
    """Some rows of a column."""

    cells: NDArray[Any]  # as they are written, in UTF-8
    codes: Ints
    shapes: list[str]


def shaped(cells: NDArray[Any], digits: Floats) -> Shaped:
    """Fills in `digits`. The cells are SHORT, or bytes objects of any length."""
    short = _trimmed(cells.astype(SHORT, copy=False))
    places = _bytes_of(short).T.copy()  # a row for each place in a cell
    figures = places - np.uint8(ord("0"))
    is_digit = figures < 10
    figures *= is_digit
    factors = is_digit * np.uint8(9) + np.uint8(1)
    digits[:] = 0
    for at in np.flatnonzero(is_digit.any(axis=1)):
        digits *= factors[at]
        digits += figures[at]
        is_digit[at] &= digits > 0  # leading zeros stay in the shape: "0,123" is no thousand
    places += is_digit * (np.uint8(9) - figures)
    codes, found = distinct(np.ascontiguousarray(places.T).view(short.dtype)[:, 0])
    shapes = [shape.decode().strip() if len(shape) < SHORT.itemsize else _LONG for shape in found]
    return Shaped(cells if cells.dtype == object else short, codes.astype(np.int32), shapes)


def shaped_words(words: list[str], digits: Floats) -> Shaped:
    return shaped(np.array([word.encode() for word in words], object), digits)


class Spellings:
    """A column with shaped pieces, each by its first row. In its other rows, `digits` are the
    numbers themselves, as pandas read them."""

    def __init__(self, digits: Floats, pieces: dict[int, Shaped]) -> None:
        self._digits, self._pieces = digits, pieces
        known = {_PLAIN: 0, _GAP: 1}
        self._codes = np.isnan(digits).astype(np.intp)
        for start, (_, codes, shapes) in pieces.items():
            places = np.array([known.setdefault(shape, len(known)) for shape in shapes])
            self._codes[start : start + len(codes)] = places.take(codes)
        self._shapes = list(known)

    def __len__(self) -> int:
        return len(self._codes)

    def probes(self) -> list[str]:
        return probes(self._codes, self._shapes)

    def where(self, fits: Callable[[str], bool]) -> Flags:
        """The rows whose shape fits."""
        return np.array(list(map(fits, self._shapes))).take(self._codes)

    def numbers(self, read: Callable[[str], float]) -> Floats:
        """What `read` would give for each cell."""
        divisors = np.full(len(self._shapes), nan)
        by_reader: defaultdict[Callable[[str], float], set[str]] = defaultdict(set)
        for at, shape in enumerate(self._shapes):
            if _needs_its_cells(shape):
                by_reader[_quickest(shape, read)].add(shape)
            else:
                divisors[at] = _divisor(shape, read)
        values = self._digits / divisors.take(self._codes)
        for reader, own in by_reader.items():
            rows = np.flatnonzero(self.where(own.__contains__))
            values[rows] = list(map(reader, self.cells(rows)))
        return values

    def cells(self, rows: Ints, decimal: str = ".") -> list[str]:
        """The text of these rows, which rise."""
        found = np.empty(len(rows), object)
        is_plain = np.ones(len(rows), bool)
        for start, piece in self._pieces.items():
            span = slice(*rows.searchsorted([start, start + len(piece.codes)]))
            found[span] = [cell.decode().strip() for cell in piece.cells[rows[span] - start]]
            is_plain[span] = False
        found[is_plain] = [
            "" if isnan(value) else repr(value).removesuffix(".0").replace(".", decimal)
            for value in self._digits[rows[is_plain]].tolist()
        ]
        return found.tolist()


def _needs_its_cells(shape: str) -> bool:
    """It has an exponent, digits of another script, or too many."""
    plain, counted = plainly(shape), shape.count("9") + shape.count("0")
    is_foreign = len(_DIGIT.findall(plain)) != counted
    return is_foreign or counted > _MOST_DIGITS or bool(_EXPONENT.search(plain))


def _quickest(shape: str, read: Callable[[str], float]) -> Callable[[str], float]:
    with suppress(ValueError):
        if (
            shape != _LONG
            and shape.isascii()
            and isfinite(float(shape))
            and float(shape) == read(shape)
        ):
            return float
    return read


def _divisor(shape: str, read: Callable[[str], float]) -> float:
    """The signed power of ten that turns the digits of this shape into its number."""
    if isnan(value := read(shape)):
        return nan
    digits = int("0" + "".join(filter(str.isdecimal, shape)))
    return copysign(10 ** round(log10(digits / abs(value))) if digits else 1, value)
