"""Dragging a threshold, on the main plot or along its gains."""

import math
from functools import partial

from engine.models.tree.gains import gains_at
from engine.models.tree.model import TreeState
from engine.steppers.trees.paths import path_to
from playground.models.tree.focus import choose
from playground.plots.plot import Move, Plot
from playground.plots.shapes import Shapes, horizontal, vertical
from playground.session import Session
from playground.theme import look


class Thresholds:
    """Where the tree lags behind the mouse, or on long data waits for it, a line goes ahead."""

    def __init__(self, session: Session[TreeState], plot: Plot) -> None:
        self._session, self._plot = session, plot
        self.ahead = plot.add(Shapes())
        plot.drag_ended.connect(partial(self.ahead.set, []))

    def dragging(self, node: int, column: int, axis: int) -> Move | None:
        """It stops short of leaving a side too small, and is rounded to about a pixel."""
        session, state = self._session, self._session.runnable
        gains, path = gains_at(state, node), path_to(state.tree, node)
        if column not in gains.offers:
            return None
        allowed = gains.columns[column].thresholds
        digits = -math.floor(math.log10(self._plot.pixel_size[axis]))

        def move(x: float, y: float) -> None:
            value = float(min(max(round(float((x, y)[axis]), digits), allowed[0]), allowed[-1]))
            choose(session, path, column, value)
            line = (vertical, horizontal)[axis](value, look().accent, 2, dashed=True)
            self.ahead.set([line] if session.aside.is_behind else [])

        return move
