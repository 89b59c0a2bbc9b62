"""A program of its own: points come in on stdin, and SciPy's merges go out on stdout."""

import io
import sys
from typing import TYPE_CHECKING, cast

import numpy as np

if TYPE_CHECKING:
    from engine.maths.linkage import Linkage

ARGUMENTS = ["-P", __file__]  # for Python, with the linkage after them


def merge() -> None:
    from scipy.cluster import hierarchy

    x = np.load(io.BytesIO(sys.stdin.buffer.read()))
    sys.stdout.buffer.write(hierarchy.linkage(x, cast("Linkage", sys.argv[-1])).tobytes())


if __name__ == "__main__":
    merge()
