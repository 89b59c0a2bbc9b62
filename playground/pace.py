"""How often a view follows a run that is playing, or a drag."""

from engine.steppers.stepper import State
from playground.player import FRAME_MS, Player

# In frames, so that a slow machine, which has fewer, also draws less.
BESIDE = 2  # a picture beside the main one
CHART = 3  # what creeps along, such as a loss curve
FIGURES = 6  # a few numbers
PAGE = 12  # a table or a worked calculation
_LONGEST_WAIT = 0.4  # seconds


class Pace:
    """Numbers that change faster than anyone reads cost time and tell nothing.

    Only frames that bring nothing but further steps are passed over. So an edit, a pause, the
    pointer, and each step of a slow run all show at once. A drag shows at once on the main
    picture and under the hand. Other panels follow it at their own pace, and always catch up.
    """

    def __init__(self, player: Player, frames: int) -> None:
        self._player, self._frames = player, frames
        self._step: int | None = None
        self._drawn_in, self._drawn_at = 0, 0.0
        self._state: State | None = None

    def is_due_for(self, state: State, is_dragged_elsewhere: bool) -> bool:
        drawn, player = self._state, self._player
        is_early = 0 <= player.clock() - self._drawn_at < (self._frames - 0.5) * FRAME_MS / 1000
        is_news = drawn is not None and drawn is not state and len(drawn.data) == len(state.data)
        if self._frames > 1 and is_dragged_elsewhere and is_early and is_news:
            player.wake()
            return False
        if is_due := self.is_due():
            self._state = state
        return is_due

    def is_due(self) -> bool:
        """If so, the caller must now redraw."""
        player = self._player
        step, now = player.routine_step, player.clock()
        is_early = player.frames - self._drawn_in < self._frames * (1 + player.is_strained)
        is_early &= now - self._drawn_at < _LONGEST_WAIT
        if self._frames > 1 and step is not None and (is_early or step == self._step):
            return False
        self._step, self._drawn_in, self._drawn_at = step, player.frames, now
        return True
