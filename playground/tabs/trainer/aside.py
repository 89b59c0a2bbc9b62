"""A study of which some slices may be long, as when a model is started on 100,000 rows."""

from collections.abc import Callable, Iterator
from concurrent.futures import wait
from functools import partial
from time import perf_counter
from typing import TypeVar

from engine.progress import listening
from playground.background import in_background
from playground.widgets.waiting import Cancelled

T = TypeVar("T")
_TURN, _LONG_TURN, _PATIENCE = 0.002, 0.025, 0.006  # seconds


def aside(
    slices: Iterator[tuple[float, T]], is_moving: Callable[[], bool] = lambda: True
) -> Iterator[tuple[float, T | None]]:
    """Takes the slices on another thread, in turns for which the window waits.

    So short ones, which are mostly Python, never compete with the window. Only a long one, which
    is mostly native, goes on while the window paints. While nothing `is_moving`, turns are long.
    """
    latest: tuple[float, T | None] = 0.0, None
    is_wanted = True

    def stop_if_unwanted(share: float) -> None:
        if not is_wanted:
            raise Cancelled

    def turn(seconds: float) -> bool:
        """Whether there is more to do."""
        nonlocal latest
        end = perf_counter() + seconds
        with listening(stop_if_unwanted):
            for latest in slices:  # noqa: B007
                if perf_counter() > end:
                    return True
        return False

    try:
        while True:
            seconds = _TURN if is_moving() else _LONG_TURN
            taken = in_background(partial(turn, seconds))
            while not wait([taken], seconds + _PATIENCE).done:
                yield latest
            has_more = taken.result()
            yield latest
            if not has_more:
                return
    finally:
        is_wanted = False
