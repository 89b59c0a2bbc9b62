"""All the merges, from SciPy."""

import io
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.dendrogram import Dendrogram, laid_out
from engine.maths.linkage import Linkage
from engine.models.hierarchical.worker import ARGUMENTS
from engine.progress import tell
from engine.steppers.kmeans.state import scaled
from engine.words import Problem

_MANY_ROWS = 2_500


@lru_cache(maxsize=4)
def tree_for(data: Dataset, standardize: bool, linkage: Linkage) -> Dendrogram:
    x = scaled(data, standardize)
    if len(x) == 1:
        return laid_out(np.empty((0, 4)))
    if len(x) > _MANY_ROWS and threading.current_thread() is not threading.main_thread():
        return laid_out(_in_another_process(x, linkage))
    from scipy.cluster import hierarchy  # slow to load, and the other families never need it

    return laid_out(hierarchy.linkage(x, linkage))


def _in_another_process(x: Floats, linkage: Linkage) -> Floats:
    """SciPy holds Python's lock while it merges, which would stop every other thread."""
    np.save(given := io.BytesIO(), x)
    command, pipe = [sys.executable, *ARGUMENTS, linkage], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as worker:
        talk = ThreadPoolExecutor(1)
        answer = talk.submit(worker.communicate, given.getvalue())
        try:
            while not wait([answer], 0.05).done:
                tell(0.5)
        finally:
            worker.kill()
            talk.shutdown()
    if worker.returncode:
        raise Problem("Merging {count:,} points failed, probably for lack of memory.", count=len(x))
    return np.frombuffer(answer.result()[0]).reshape(-1, 4)
