"""The slow edits of a drag, made on another thread while the window follows the hand."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, wait
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer

from engine.data.painting import Stroke, joined
from engine.progress import listening, tell
from engine.workspace.experiment import Experiment
from playground.background import in_background
from playground.player import Player

_POLL_MILLISECONDS = 2
_NOTICED_LAG = 0.1  # seconds


class Wish(NamedTuple):
    """What the user has asked for: new settings, new fields of the state, or painting."""

    label: str
    settings: Mapping[str, object] = {}
    fields: Mapping[str, object] = {}
    strokes: tuple[Stroke, ...] = ()
    is_live: bool = True

    def then(self, later: "Wish") -> "Wish":
        """Both at once, if they come from one control. Only the newest value counts."""
        return later._replace(strokes=self.strokes + later.strokes)

    def apply(self, run: Experiment) -> None:
        if self.strokes:
            run.paint(joined(self.strokes, len(run.data)) if self.strokes[1:] else self.strokes[0])
        elif self.fields:
            run.set_state(**self.fields)
        else:
            run.change(**self.settings)


class _Errand:
    """A wish that is being applied to a copy of the run."""

    def __init__(self, wish: Wish, run: Experiment) -> None:
        self.wish, self.base, self.is_dropped = wish, run.state, False
        self._copy, self._share = run.fork(), 0.0
        self.future = in_background(self._work)

    def wait(self) -> None:
        while not wait([self.future], 0.02).done:
            tell(self._share)

    def _work(self) -> Experiment:
        with listening(self._hear):
            self.wish.apply(self._copy)
        return self._copy

    def _hear(self, share: float) -> None:
        self._share = share
        if self.is_dropped:
            raise CancelledError


class Aside(QObject):
    """One errand runs at a time, and whatever is asked meanwhile becomes the next.

    Each result is a whole edit, so the window always shows a state that a replay gives too.
    `land(wish, result)` puts one in the run's place. `is_behind` says that the user should be told.
    """

    def __init__(
        self,
        run: Experiment,
        player: Player,
        land: Callable[[Wish, Callable[[], Experiment]], None],
    ) -> None:
        super().__init__(player)
        self._run, self._player, self._land = run, player, land
        self.is_behind = False
        self._errand: _Errand | None = None
        self._waiting: Wish | None = None
        self._asked_at, self._landed_in = 0.0, -1
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._poll)

    @property
    def newest(self) -> Wish | None:
        """None once the run has caught up."""
        return self._waiting or (self._errand.wish if self._errand else None)

    def ask(self, wish: Wish, until_release: bool) -> None:
        if self._waiting is None:
            self._asked_at = time.monotonic()
        self._waiting = self._waiting.then(wish) if self._waiting else wish
        if until_release:
            self._say(is_behind=True)
        elif not self._timer.isActive():
            self._timer.start()
            self._poll()

    def finish(self, wait_for: Callable[[Callable[[], object]], bool]) -> Wish | None:
        """Ends all errands. Gives what the caller has still to do."""
        self._timer.stop()
        if errand := self._errand:
            if self._waiting and not errand.future.done():
                self._put_back(errand)
            elif wait_for(errand.wait):
                self._collect(errand)
            errand.is_dropped = True
        left, self._waiting, self._errand = self._waiting, None, None
        self._player.is_held = False
        self._say(is_behind=False)
        return left

    def _poll(self) -> None:
        if self._errand and self._errand.future.done():
            self._collect(self._errand)
        # The result is drawn first, or the two threads would fight over Python's lock.
        is_drawn = self._player.frames != self._landed_in or self._player.is_idle
        if self._waiting and not self._errand and is_drawn:
            self._errand, self._waiting = _Errand(self._waiting, self._run), None
            self._player.is_held = True
        if self.newest is None:
            self._timer.stop()
            self._say(is_behind=False)
        elif time.monotonic() - self._asked_at > _NOTICED_LAG:
            self._say(is_behind=True)

    def _collect(self, errand: _Errand) -> None:
        self._errand, self._player.is_held = None, False
        if errand.base is self._run.state:
            self._landed_in = self._player.frames
            self._land(errand.wish, errand.future.result)
        else:  # a key has moved the run meanwhile
            self._put_back(errand)

    def _put_back(self, errand: _Errand) -> None:
        self._waiting = errand.wish.then(self._waiting) if self._waiting else errand.wish

    def _say(self, is_behind: bool) -> None:
        if is_behind != self.is_behind:
            self.is_behind = is_behind
            self._player.wake()
