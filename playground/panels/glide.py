"""Values that move smoothly from one step to the next."""

import numpy as np

from engine.maths.basics import Floats
from playground.session import Session

_GLIDE_SECONDS = 0.4


class Glide:
    """Where something is shown, on its way to where it is."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._from = self._to = self.xy = np.empty((0, 2))
        self._began = self._seconds = 0.0
        self._step = 0

    def towards(self, xy: Floats) -> Floats:
        """Only a step glides: an edit shows at once."""
        player, state = self._session.player, self._session.state
        if not np.array_equal(xy, self._to):
            speed = state.settings.speed if player.playing else 1
            stepped = abs(state.step - self._step) == 1 and xy.shape == self._to.shape
            self._seconds = min(_GLIDE_SECONDS, 0.9 / speed) if stepped and speed != "max" else 0
            self._from, self._to, self._began = self.xy, xy, player.clock()
            if self._seconds:
                player.animate(self._seconds)
        self._step, elapsed = state.step, player.clock() - self._began
        if 0 <= elapsed < self._seconds:
            share = elapsed / self._seconds
            self.xy = self._from + share**2 * (3 - 2 * share) * (xy - self._from)
        else:
            self.xy = xy
        return self.xy
