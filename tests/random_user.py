"""A seeded user who does valid but arbitrary things. `python -m tests.random_user SEED ACTIONS`."""

import random
import sys
from collections import deque

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLineEdit,
    QProgressDialog,
    QPushButton,
    QToolButton,
    QWidget,
)

from assets import ASSETS
from engine.lessons.files import course, sample
from engine.practice import UNITS
from engine.registry import MODELS, TABS
from engine.settings import controls
from engine.steppers.stepper import Blocked
from playground.plots.plot import Plot
from playground.practice.dialog import Practice
from playground.practice.mistakes import MISTAKES
from playground.text import tr
from playground.theme import look
from playground.widgets.basics import Dropdown
from playground.widgets.canvas import Canvas
from playground.widgets.readouts import Readouts
from playground.widgets.slider import Track
from tests.passengers import passengers
from tests.replaying import assert_replays, figures

KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("Space", "Left", "Right", "Home", "End", "BracketRight", "Delete")
]
TYPED = [
    "0",
    "1",
    "2",
    "-1",
    "0.5",
    "3",
    "1e-12",
    "1e12",
    "",
    "abc",
    "8,8",
    "2,3;2,-1",
    "full",
    "max",
    "是",
]
LONGEST_WAIT = 300  # frames
MOST_POINTS = 5000  # ten times the default; beyond that an action takes too long for many


class RandomUser:
    def __init__(self, user, seed, folder):
        self.user, self.window, self.folder = user, user.window, folder
        self.random = random.Random(seed)
        self.log = deque(maxlen=12)
        self._dialog = None  # in use in place of the tab
        self._doorman = QTimer(self.window, interval=1)
        self._doorman.timeout.connect(self._answer_dialogs)
        self._doorman.start()

    def run(self, actions):
        weights = {
            self.click_button: 26, self.use_plot: 16, self.drag_slider: 9, self.choose: 9,
            self.type_text: 6, self.press_key: 8, self.set_extreme: 6, self.play: 6,
            self.undo_or_redo: 4, self.click_display: 5, self.switch_tab: 1.5,
            self.pick_example: 1.5, self.pick_model: 2.5,
            self.practise: 0.2, self.write_lesson: 0.3,
            self.restyle: 0.3, self.import_table: 0.6, self.save_and_open: 0.4, self.lesson: 0.3,
            self.check_fresh: 0.7, self.check_replay: 0.5,
        }  # fmt: skip
        for action in self.random.choices(list(weights), list(weights.values()), k=actions):
            self.log.append(f"{self.window.desk.current}: {action.__name__}")
            action()
            if getattr(self.user.state.settings, "points", 0) > MOST_POINTS:
                self.user.session.change(points=MOST_POINTS)
            self.user.frames(2)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            yield

    def some(self, kind, allowed=lambda widget: True):
        found = [
            w
            for w in (self._dialog or self.user.tab).findChildren(kind)
            if w.isVisible() and w.isEnabled() and allowed(w)
        ]
        widget = self.random.choice(found) if found else None
        self.log.append(f"  {type(widget).__name__} {widget and widget.accessibleName()}")
        return widget

    def spot(self, widget):
        return QPoint(
            self.random.randrange(max(widget.width(), 1)),
            self.random.randrange(max(widget.height(), 1)),
        )

    def drag(self, widget, start=None):
        QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start or self.spot(widget))
        for _ in range(self.random.randrange(4)):
            QTest.mouseMove(widget, self.spot(widget))
            self.user.frames(self.random.randrange(2))
        QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=self.spot(widget))

    def click_button(self):
        if button := self.some(QAbstractButton):
            menu = isinstance(button, QToolButton) and button.menu()
            if not menu:
                button.click()
            elif entries := [each for each in menu.actions() if each.text() and each.isEnabled()]:
                self.random.choice(entries).trigger()

    def use_plot(self):
        if not (plot := self.some(Plot)):
            return
        viewport, kind = plot.viewport(), self.random.random()
        at, points = self.spot(viewport), getattr(plot.parentWidget(), "xy", ())
        if len(points) and self.random.random() < 0.5:
            aim = plot.to_widget(*points[self.random.randrange(len(points))])
            at = aim.toPoint() if QPointF(aim).manhattanLength() < 5000 else at
        if kind < 0.4:
            self.drag(viewport, at)
        elif kind < 0.65:
            QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=at)
        elif kind < 0.92:
            QTest.mouseMove(viewport, at)
        else:
            turn = QPoint(0, self.random.choice([-600, -120, 120, 600]))
            still = (
                Qt.MouseButton.NoButton,
                Qt.KeyboardModifier.NoModifier,
                Qt.ScrollPhase.NoScrollPhase,
            )
            QApplication.sendEvent(
                viewport, QWheelEvent(QPointF(at), QPointF(at), QPoint(), turn, *still, False)
            )

    def click_display(self):
        if widget := self.some(QWidget, lambda each: isinstance(each, Canvas | QAbstractItemView)):
            widget = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
            QTest.mouseMove(widget, at := self.spot(widget))
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at)
            if isinstance(QApplication.focusWidget(), QLineEdit | QAbstractItemView):
                self._type(QApplication.focusWidget())

    def drag_slider(self):
        if track := self.some(Track, lambda each: not self._sets_points(each)):
            self.drag(track)

    def choose(self):
        if (dropdown := self.some(Dropdown)) and dropdown.count():
            dropdown.setCurrentIndex(index := self.random.randrange(dropdown.count()))
            self.log.append(f"  {dropdown.currentText()}")
            dropdown.activated.emit(index)

    def type_text(self):
        if box := self.some(QLineEdit):
            box.setFocus()
            box.selectAll()
            self._type(box)

    def press_key(self):
        QTest.keyClick(QApplication.focusWidget() or self.user.tab, self.random.choice(KEYS))

    def set_extreme(self):
        key, control = self.random.choice(list(controls(self.user.state.settings).items()))
        values = (
            [*(control.limits or ()), *control.choices, control.word]
            if key != "points"
            else [1, 2, 3, MOST_POINTS]
        )
        if (value := self.random.choice(values)) is not None:
            self.log.append(f"  {key} = {value}")
            self.user.session.change(**{key: value if isinstance(value, str) else f"{value:.12g}"})

    def play(self):
        self.user.session.player.play()
        self.user.frames(self.random.randrange(8))

    def undo_or_redo(self):
        group = self.window.desk.undo_group
        (group.undo if self.random.random() < 0.7 else group.redo)()

    def switch_tab(self):
        self.window.tab_bar.setCurrentIndex(self.random.randrange(len(TABS)))

    def pick_example(self):
        self.log.append(
            key := self.random.choice(list(self.user.session.experiment.stepper.presets))
        )
        self.user.session.choose_preset(key)

    def pick_model(self):
        if models := [name for name, tabs in MODELS.items() if self.window.desk.current in tabs]:
            self.log.append(model := self.random.choice(models))
            self.user.session.change(model=model)

    def practise(self):
        topics = [MISTAKES, *(key for unit in UNITS for key in (unit.name, *unit.kinds))]
        self._use(dialog := Practice(self.window, self.random.choice(topics)))
        dialog.deleteLater()

    def write_lesson(self):
        editor = self.window.tutor.lecturer.show_editor()
        editor.add.click()
        self._use(editor)

    def restyle(self):
        window = self.window
        self.random.choice(
            [
                window.toggle_theme,
                lambda: window.set_presenting(look().zoom == 1),
                lambda: window.set_language(self.random.choice(["en", "zh_CN"])),
            ]
        )()

    def import_table(self):
        passengers(80).to_csv(mixed := self.folder / "passengers.csv", index=False)
        tables = [*sorted((ASSETS / "datasets").glob("*.csv")), *[mixed] * 3]
        self.window.importer.open_path(self.random.choice(tables))

    def save_and_open(self):
        path = self.folder / "random.mlplay"
        assert self.window.document.save_as(path)
        before = self._figures()
        sessions = self.window.desk.sessions
        self.window.document.open_path(path)
        assert self.window.desk.sessions is not sessions, "what was saved did not open"
        assert self._figures() == before

    def lesson(self):
        if self.window.desk.borrowed:
            self.window.tutor.leave()
        else:
            lessons = [*course().values(), *[sample("lecture"), sample("homework")] * 8]
            self.window.tutor.start(self.random.choice(lessons))

    def check_replay(self):
        self.user.session.player.pause()
        assert_replays(self.user.session.experiment, self.folder)

    def check_fresh(self):
        """What the window says must be what a window built from nothing would say."""

        def said():
            for deck in self.user.tab.decks:  # a lesson enlarges its card again
                deck.enlarge.setChecked(False)
            self.user.session.player.pause()
            self.user.session.complain(None)
            if not self._comes_to_rest():
                return None
            self.user.frames(70)
            tab = self.user.tab
            numbers = [
                each.content for each in tab.stage_deck.findChildren(Readouts) if each.isVisible()
            ]
            return (
                numbers,
                tab.transport.position.text(),
                tab.gallery.summary.text() * tab.gallery.isVisible(),
            )

        if before := said():
            self.window.rebuild()
            assert (after := said()) in (before, None), f"{before} became {after}"

    def _comes_to_rest(self):
        """False if a long study is still at work. With none, a paused window must fall idle."""
        player = self.user.session.player
        for _ in range(LONGEST_WAIT):
            self.user.frames()
            if player.is_idle:
                return True
        assert player._jobs, "the window goes on drawing, with nothing to do"
        return False

    def _figures(self):
        self.user.session.player.pause()
        return isinstance(self.user.state, Blocked) or figures(self.user.session.experiment)

    def _use(self, dialog):
        dialog.show()
        dialog.activateWindow()
        self._dialog = dialog
        try:
            for _ in range(12):
                self.user.frames()
                self.random.choice(
                    [self.click_button, self.type_text, self.choose, self.click_display]
                )()
        finally:
            self._dialog = None
            dialog.reject()
            self.window.activateWindow()

    def _type(self, widget):
        self.log.append(f"  typed {(text := self.random.choice(TYPED))!r}")
        if text.isascii():
            QTest.keyClicks(widget, text)
        elif isinstance(widget, QLineEdit):
            widget.insert(text)
        QTest.keyClick(QApplication.focusWidget() or widget, Qt.Key.Key_Return)

    def _sets_points(self, track):
        editor = self.user.tab.form.editors.get("points")
        return editor is not None and editor.isAncestorOf(track)

    def _answer_dialogs(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
        dialog = QApplication.activeModalWidget()
        if dialog is None or isinstance(dialog, QProgressDialog):
            return
        defaults = [
            each
            for each in dialog.findChildren(QPushButton)
            if each.isDefault() and each.isEnabled()
        ]
        if defaults and type(dialog).__module__.startswith("playground.importing"):
            QTimer.singleShot(0, dialog, defaults[0].click)
        elif discards := [b for b in dialog.findChildren(QPushButton) if b.text() == tr("Discard")]:
            discards[0].click()
        else:
            dialog.reject()
        self.window.activateWindow()


def main(seed, actions):
    """A long run. It goes on after a fault, and prints each kind once with what led to it."""
    import os
    import resource
    import tempfile
    import time
    import traceback
    import warnings
    from pathlib import Path

    from PySide6.QtCore import qInstallMessageHandler

    from engine.api import Experiment
    from playground.app import application, open_window
    from tests.user import User

    folder = Path(tempfile.mkdtemp())
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = str(folder)
    application("en", "light")
    warnings.simplefilter("error", RuntimeWarning)
    window = open_window(Experiment(list(TABS)[seed % len(TABS)]))
    window.resize(1280, 720)
    window.activateWindow()
    monkey, faults, done, slowest = RandomUser(User(window), seed, folder), set(), 0, 0.0

    def tell(text):
        state = monkey.user.state
        changed = state.settings.differences(type(state.settings)())
        where = f"--- after {done} actions, on {state.data.x.shape}, with {changed}"
        print(where, *monkey.log, text, sep="\n", flush=True)

    def fault(kind, text):
        if kind not in faults:
            faults.add(kind)
            tell(text)

    def caught(_kind, error, _trace):
        lines = traceback.format_exception(error, limit=-6)
        fault(lines[-2] + type(error).__name__, "".join(lines))

    sys.excepthook = caught
    qInstallMessageHandler(
        lambda kind, _, text: "plugin does not" in text or fault(text[:30], f"Qt: {text}")
    )
    while done < actions:
        try:
            began = time.process_time()
            for _ in monkey.run(actions - done):
                done, took, began = done + 1, time.process_time() - began, time.process_time()
                if done % 250 == 0:
                    print(f"{done} actions so far", flush=True)
                if took > max(slowest, 1.5) and "check_" not in monkey.log[-1]:
                    tell(f"The slowest action so far: {(slowest := took):.1f} CPU s")
        except Exception as error:
            caught(None, error, None)
            done += 1
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    widgets = len(QApplication.allWidgets())
    print(f"{done} actions, {len(faults)} faults, {widgets} widgets, peak {peak} MB")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
