"""A hand that drags something once a frame, whether or not the model has caught up."""

import time
from itertools import cycle

import numpy as np
from PySide6.QtCore import Qt, QTimer

from playground.player import FRAME_MS
from tests.benchmarks.harness import Row, spin


def there_and_back(values):
    values = list(values)
    return values + values[-2:0:-1]


def drag_rate(name, window, move, values, seconds=0.8):
    """How many moves a second the window takes, and how many new results it draws meanwhile."""
    session, values, beats, states = window.session, cycle(values), [], [None]

    def beat():
        beats.append(time.perf_counter())
        move(next(values))

    def drawn():
        if session.state is not states[-1]:
            states.append(session.state)

    hand = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    hand.timeout.connect(beat)
    session.player.frame.connect(drawn)
    session.begin_gesture()
    hand.start()
    spin(0.15)
    del beats[:], states[:-1]
    began, cpu = time.perf_counter(), time.thread_time()
    spin(seconds)
    ended, cpu = time.perf_counter(), time.thread_time() - cpu
    hand.stop()
    session.player.frame.disconnect(drawn)
    session.end_gesture()
    session.player.pause()
    note = (
        f"{(len(states) - 1) / (ended - began):.0f} new results/s; "
        f"{1000 * cpu / max(len(beats), 1):.1f} CPU ms a frame on the window's thread, "
        f"longest {1000 * np.diff([began, *beats, ended]).max():.0f} ms"
    )
    return Row(name, len(beats) / (ended - began), "frames/s", 58, note=note)


def slider_rate(name, window, key, values):
    """There and back over these values. The setting is then as it was."""
    session, before = window.session, getattr(window.session.settings, key)
    editor = window.tab.form.reveal(key)
    row = drag_rate(
        f"{name}, dragging {key}", window, editor.input.chosen.emit, there_and_back(values)
    )
    session.change(**{key: before})
    session.player.pause()
    return row
