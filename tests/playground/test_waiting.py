import time

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from playground.widgets import waiting


def watched(qtbot, is_over, share=None):
    """Waits until `is_over(what was seen at each tick)`. A tick sees a bar's range, or None."""
    qtbot.addWidget(window := QWidget())
    window.show()
    seen = []

    def look():
        dialog = window.findChild(QProgressDialog)
        seen.append((dialog.value(), dialog.maximum()) if dialog and dialog.isVisible() else None)

    def work(progress):
        deadline = time.monotonic() + 10
        while not is_over(seen) and time.monotonic() < deadline:
            if share:
                progress(share)
            time.sleep(0.002)

    timer = QTimer(interval=5)
    timer.timeout.connect(look)
    timer.start()
    waiting.wait_for(window, "Working", work)
    timer.stop()
    return seen


def test_short_work_shows_no_dialog_while_the_window_lives(qtbot, monkeypatch):
    monkeypatch.setattr(waiting, "_QUIET_SECONDS", 20)
    seen = watched(qtbot, lambda seen: len(seen) > 15)
    assert len(seen) > 15 and not any(seen)


@pytest.mark.parametrize(("share", "bar"), [(None, (-1, 0)), (0.4, (40, 101))])
def test_long_work_shows_its_share_or_a_busy_bar(qtbot, share, bar):
    seen = watched(qtbot, lambda seen: sum(map(bool, seen)) > 3, share)
    assert seen[0] is None and seen[-1] == bar
