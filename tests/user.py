"""Drives a real window with real clicks, drags and keys, on a clock that the test moves."""

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QProgressDialog,
    QPushButton,
)

from playground.plots.plot import Plot
from playground.widgets.basics import Dropdown
from playground.widgets.slider import ValueSlider

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, window):
        self.window = window
        self.now = 0.0
        self.settle()

    @property
    def tab(self):
        return self.window.tab

    @property
    def session(self):
        return self.window.session

    @property
    def state(self):
        return self.session.state

    @property
    def status(self):
        return self.tab.status.sentence.text()

    @property
    def readouts(self):
        return dict(self.tab.stage_deck.current.readouts.content)

    def frames(self, count=1):
        for _ in range(count):
            self.now += 1 / 60
            self.session.player.clock = lambda: self.now
            self.session.player.tick()
            QApplication.processEvents()

    def settle(self):
        self.frames(3)

    def wait(self, most_frames=5000):
        """Until the run has stopped and every study is done."""
        for _ in range(most_frames):
            self.frames()
            if self.session.player.is_idle:
                return
        raise AssertionError("the player never came to rest")

    def click(self, widget, at=None):
        """`at` is in data coordinates on a Plot, and in pixels elsewhere."""
        assert widget.isVisible() and widget.isEnabled()
        target, point = self._aim(widget, at)
        QTest.mouseClick(target, LEFT, pos=point)
        self.settle()

    def hover(self, widget, at=None):
        target, point = self._aim(widget, at)
        QTest.mouseMove(target, point + QPoint(1, 0))
        QTest.mouseMove(target, point)
        self.settle()

    def drag(self, widget, *path):
        target, point = self._aim(widget, path[0])
        QTest.mousePress(target, LEFT, pos=point)
        for place in path[1:]:
            _, point = self._aim(widget, place)
            QTest.mouseMove(target, point)
            self.frames()
        QTest.mouseRelease(target, LEFT, pos=point)
        self.settle()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        if QApplication.activeWindow() is None:  # no window manager gives the focus back
            self.window.windowHandle().requestActivate()
            QTest.qWaitForWindowActive(self.window, 1000)
        QTest.keyClick(QApplication.focusWidget() or self.tab, key, modifier)
        self.settle()

    def undo(self):
        self.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)

    def type_into(self, box, text):
        box.setFocus()
        box.selectAll()
        if text.isascii():
            QTest.keyClicks(box, text)
        else:
            box.insert(text)
        QTest.keyClick(box, Qt.Key.Key_Return)
        self.tab.setFocus()
        self.settle()

    def pick(self, dropdown, text):
        dropdown.showPopup()
        view = dropdown.view()
        assert dropdown.findText(text) >= 0, text
        view.setCurrentIndex(view.model().index(dropdown.findText(text), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.window.activateWindow()
        self.settle()

    def set(self, key, value):
        """Through the sidebar. A dropdown takes the text that it shows."""
        control = self.tab.form.reveal(key).input
        self.settle()
        assert control.isVisible(), key
        if isinstance(control, QCheckBox):
            if control.isChecked() != value:
                self.click(control, (10, control.height() // 2))
        elif isinstance(control, Dropdown):
            self.pick(control, value)
        else:
            self.type_into(control.box if isinstance(control, ValueSlider) else control, str(value))

    def menu(self, *path, dialogs=()):
        """Picks a menu entry by its texts, and answers its `dialogs`: see `answering`."""
        menu = self.window.menus
        for text in path:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            action = next(each for each in menu.actions() if each.text().replace("&", "") == text)
            menu = action.menu()
        return self.answering(action.trigger, *dialogs)

    def answering(self, act, *answers):
        """Does `act`, and answers its dialogs in turn. Returns the texts of the message boxes.

        An answer is a Path for a file dialog, a button's text, or a function of the dialog.
        """
        waiting, answered, texts, errors = list(answers), [], [], []

        def answer():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog in answered or isinstance(dialog, QProgressDialog):
                return
            answered.append(dialog)
            QTimer.singleShot(0, dialog, lambda: reply(dialog))

        def reply(dialog):
            try:
                if hasattr(dialog, "informativeText"):
                    texts.append(dialog.text())
                given = waiting.pop(0)
                if isinstance(dialog, QFileDialog):
                    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(given))
                    dialog.accept()
                elif callable(given):
                    given(dialog)
                else:
                    buttons = dialog.findChildren(QPushButton)
                    QTest.mouseClick(
                        next(b for b in buttons if b.text().replace("&", "") == given), LEFT
                    )
            except Exception as error:
                errors.append((error, texts))
                dialog.reject()

        timer = QTimer(interval=2)
        timer.timeout.connect(answer)
        timer.start()
        act()
        timer.stop()
        assert not errors and not waiting, (errors, waiting, texts)
        self.window.activateWindow()
        self.settle()
        return texts

    def open_panel(self, title):
        stage, lower = self.tab.stage_deck, self.tab.lower_deck
        if stage.current and stage.current.is_tall and title in [e.title for e in lower.kinds]:
            self.click(stage.switcher.buttons[stage.offered(self.state)[0]])  # frees its room
        for deck in self.tab.decks:
            for kind, choice in deck.switcher.buttons.items():
                if kind.title == title and choice.isVisible():
                    self.click(choice)
                    return deck.current
        raise AssertionError(f"no panel {title} is offered")

    @staticmethod
    def _aim(widget, at):
        if isinstance(widget, Plot):
            centre = widget.view.geometry().center()
            return widget.viewport(), (centre if at is None else widget.to_widget(*at)).toPoint()
        if at is None:
            return widget, widget.rect().center()
        return widget, (at if isinstance(at, QPointF) else QPointF(*at)).toPoint()
