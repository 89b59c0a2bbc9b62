"""A file's bytes as UTF-8, with a line feed at the end of each line."""

from codecs import BOM_UTF8, lookup
from collections.abc import Callable
from io import BytesIO, TextIOWrapper

import numpy as np

from engine.words import Problem

_PIECE = 2**18  # piece by piece, so that a window stays alive


def as_utf8(raw: bytes, encoding: str, progress: Callable[[float], None]) -> bytes:
    """What is UTF-8 already is not decoded here, so a UnicodeError may come later."""
    source, text, piece = BytesIO(raw), BytesIO(), b""
    try:
        stream = TextIOWrapper(source, encoding)
    except LookupError:
        raise Problem("There is no encoding named “{name}”.", name=encoding) from None
    if lookup(encoding).name not in ("ascii", "utf-8", "utf-8-sig"):
        pieces = iter(lambda: stream.read(_PIECE).encode(), b"")
    elif raw.endswith(b"\n") and not any(mark in raw for mark in (b"\r", b"\0", BOM_UTF8[:1])):
        return raw
    else:
        pieces = iter(lambda: source.read(_PIECE) + source.readline(), b"")
    for piece in map(_tidied, pieces):
        text.write(piece)
        progress(source.tell() / len(raw))
    text.write(b"" if piece.endswith(b"\n") else b"\n")
    return text.getvalue()


def _tidied(piece: bytes) -> bytes:
    """Python finds and deletes one byte many times faster than several."""
    if b"\r" in piece:
        codes = np.frombuffer(piece, "u1")
        if codes[-1] == ord("\r") or ((codes[:-1] == ord("\r")) > (codes[1:] == ord("\n"))).any():
            piece = piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        else:
            piece = piece.replace(b"\r", b"")
    piece = piece.replace(BOM_UTF8, b"") if BOM_UTF8[:1] in piece else piece
    return piece.replace(b"\0", b"")


def not_in(encoding: str, raw: bytes) -> Problem:
    return Problem(
        "Line {line} is not {encoding} text. Choose the file's encoding.",
        line=raw.decode(encoding, "replace").partition("\ufffd")[0].count("\n") + 1,
        encoding=encoding,
    )
