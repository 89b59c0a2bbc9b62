"""Counting characters line by line, with a bit for each byte and so 64 bytes at a time."""

import numpy as np
from numpy.typing import NDArray

from engine.maths.basics import Flags, Ints

Bits = NDArray[np.uint64]


def packed(flags: Flags) -> Bits:
    words = np.zeros(len(flags) // 64 + 1, "<u8")
    words.view("u1")[: -(-len(flags) // 8)] = np.packbits(flags, bitorder="little")
    return words


def count_by_line(marks: Bits, ends: Ints) -> Ints:
    """How many marks each line has before its end."""
    word = ends >> 6
    later = np.bitwise_count(marks.take(word) >> (ends & 63).astype("u1"))
    counts = np.cumsum(np.bitwise_count(marks), dtype=np.intp).take(word) - later
    return np.diff(counts, prepend=0)


def between(quotes: Bits) -> Bits:
    """Marks each byte that follows an odd number of quotation marks."""
    inside = quotes.copy()
    for shift in (1, 2, 4, 8, 16, 32):
        inside ^= inside << shift
    starts_inside = np.bitwise_xor.accumulate(inside >> 63)[:-1]
    inside[1:] ^= -starts_inside
    return inside


def after(marks: Bits) -> Bits:
    """Marks each byte that follows a marked one."""
    moved = marks << np.uint64(1)
    moved[1:] |= marks[:-1] >> 63
    return moved


def marked_at(marks: Bits, places: Ints) -> Flags:
    return (marks.take(places >> 6) >> (places & 63).astype("u1") & 1).astype(bool)
