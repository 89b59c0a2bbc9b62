"""Measuring tools for `make bench`. Each bench_*.py has `run()`, which yields Rows."""

import threading
import time
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer

from engine.workspace.experiment import Experiment
from playground.app import application, open_window


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""

    @property
    def missed(self):
        low, high = self.at_least, self.at_most
        return (low is not None and self.value < low) or (high is not None and self.value > high)


def best_time(work, repeats=3):
    """The least of a few timings, in seconds."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def cpu_time(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def spin(seconds):
    """Lets the real event loop run."""
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


@contextmanager
def window_on(tab, data=None, /, *, steps=0, panels=(), **values):
    """A real 1440×900 window, `steps` into the run, with the panels of these titles showing."""
    app = application("en", "light")
    experiment = Experiment(tab, data, **values)
    experiment.advance(steps)
    window = open_window(experiment)
    for deck in window.tab.decks:
        for kind in deck.kinds:
            if kind.title in panels:
                deck.choose(kind)
    spin(0.4)
    while threading.active_count() > 1:  # the app is loading libraries ahead
        spin(0.05)
    try:
        yield window
    finally:
        window.document.recovery.clear()
        window.hide()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class _Paints(QObject):
    """Notes when the window repaints after a frame of the player."""

    def __init__(self, window):
        super().__init__()
        self.times, self._fresh = [], False
        window.installEventFilter(self)
        window.session.player.frame.connect(self._framed)

    def _framed(self):
        self._fresh = True

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.UpdateRequest and self._fresh:
            self._fresh = False
            self.times.append(time.perf_counter())
        return False


def frame_rate(name, window, each_frame=None, play=True, seconds=1.5, at_least=58, is_drag=True):
    """Painted frames a second. `each_frame(count)` stands for a hand that drags something.

    A run that ends is started again. The calls are one gesture, if `is_drag`.
    """
    session, count = window.session, 0

    def between_frames():
        nonlocal count
        count += 1
        if play and not session.player.playing:
            if not session.timeline.can_advance:
                session.reset()
            session.player.play()
        if each_frame:
            each_frame(count)

    hand = QTimer(interval=0, singleShot=True)
    hand.timeout.connect(between_frames)
    session.player.frame.connect(hand.start)
    if each_frame and is_drag:
        session.begin_gesture()
    hand.start()
    spin(0.3)
    paints, began, cpu = _Paints(window), time.perf_counter(), time.process_time()
    spin(seconds)
    elapsed, cpu = time.perf_counter() - began, time.process_time() - cpu
    session.player.frame.disconnect(hand.start)
    hand.stop()
    session.end_gesture()
    session.player.pause()
    times = paints.times
    longest = max((b - a for a, b in pairwise(times)), default=elapsed)
    note = f"{1000 * cpu / max(len(times), 1):.1f} CPU ms a frame, longest {1000 * longest:.0f} ms"
    return Row(name, len(times) / elapsed, "frames/s", at_least, note=note)


def waited(window, action, seconds=0.0, until_stopped=False):
    """The time from `action` until the window is idle, and the longest that it did not answer.

    A run that plays counts as idle, unless `until_stopped`.
    """
    beats = [time.perf_counter()]
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    QTimer.singleShot(0, action)
    spin(max(seconds, 0.01))
    while not (player := window.session.player).is_idle and (until_stopped or not player.playing):
        spin(0.02)
    beats.append(time.perf_counter())
    pulse.stop()
    return beats[-1] - beats[0], max(after - before for before, after in pairwise(beats))


def stall(name, window, action, seconds=0.5, at_most=100):
    return Row(name, 1000 * waited(window, action, seconds)[1], "ms stall", at_most=at_most)
