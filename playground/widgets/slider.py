"""A slider with a box to type in."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QStyle, QWidget

from engine.settings import as_text
from engine.typed_lists import plain_signs
from playground.text import literal, tr
from playground.theme import look, pen, px
from playground.widgets.basics import button, column, label, row
from playground.widgets.refusal import explain_refusal

_HANDLE = 14
_MOVING_KEYS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down
_ROUND_MANTISSAS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8)


def stops(low: float, high: float, log: bool, whole: bool) -> list[float]:
    """The round values that a slider offers, so that a dragged value is fit for a calculator."""
    if log and not low:  # 0, and then three powers of ten
        return [0, *stops(high / 1000, high, log, whole)]
    if log:
        powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
        values = [float(f"{digits}e{power}") for power in powers for digits in _ROUND_MANTISSAS]
    else:
        spacing = 10.0 ** math.ceil(math.log10((high - low) / 400))
        spacing = max(spacing, 1) if whole else spacing
        counts = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
        values = [round(count * spacing, 12) for count in counts]
    inside = {low, high, *(value for value in values if low < value < high)}
    return sorted({round(value) for value in inside} if whole else inside)


class Track(QSlider):
    """Jumps to where it is pressed. `flag` is a place, from 0 to 1, to mark on the groove."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.flag: float | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along, length = round(event.position().x() - _HANDLE / 2), self.width() - _HANDLE
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), along, length))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that is held down drags, so that its repeats do not pile up behind a slow model."""
        if event.isAutoRepeat() and event.key() in _MOVING_KEYS:
            self.setSliderDown(True)
        super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat() and event.key() in _MOVING_KEYS:
            self.setSliderDown(False)
        super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setSliderDown(False)
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the sidebar must not change a setting

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.flag is not None:
            x = _HANDLE / 2 + self.flag * (self.width() - _HANDLE)
            with QPainter(self) as painter:
                painter.setPen(pen(look().bad, 2))
                painter.drawLine(QPointF(x, 1), QPointF(x, self.height() - 1))


class TextBox(QLineEdit):
    """Emits `typed` once an edit is finished, and is never overwritten in the middle of one."""

    typed = Signal(str)

    def __init__(self, name: str, width: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        if width:
            self.setProperty("role", "value")
            self.setAlignment(Qt.AlignmentFlag.AlignRight)
            self.setFixedWidth(px(width))
        self.editingFinished.connect(self._finished)

    def show_text(self, text: str) -> None:
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A number has no use for a blank, so there Space still plays."""
        if (
            event.key() == Qt.Key.Key_Space
            and self.property("role") == "value"
            and not self.isModified()
        ):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _finished(self) -> None:
        if self.isModified():
            self.setModified(False)
            text, is_number = self.text(), self.property("role") == "value"
            self.typed.emit(plain_signs(text) if is_number else text.replace("−", "-"))
            explain_refusal(self)


class ValueSlider(QWidget):
    """`chosen` carries one of `values` while dragged, or the typed text, still to be validated.

    A word that ends `values` stands for "beyond the end". An `automatic` word has no place among
    the numbers, so a button brings it back.
    """

    chosen = Signal(object)

    def __init__(
        self,
        name: str,
        values: Sequence[float | str],
        tip: str = "",
        inline: bool = False,
        automatic: str = "",
    ) -> None:
        super().__init__()
        self._values = values
        self._numbers = [value for value in values if not isinstance(value, str)]
        self.track, self.box = Track(name), TextBox(name, 50 if inline else 64)
        self.track.setMaximum(len(values) - 1)
        self.track.setPageStep(max(1, len(values) // 10))
        self.setToolTip(literal(tip) if tip else "")
        self._word = automatic or values[-1]
        tip = tr("Go back to the automatic value")
        self.automatic = button(tr(automatic), self._choose_automatic, tip=tip)
        self.automatic.setStyleSheet("padding: 0 4px")
        self.automatic.setFixedHeight(px(20))
        self.automatic.hide()
        self._is_automatable = self._offers_automatic = bool(automatic)
        if inline:
            self.setLayout(
                row(label(name, "muted"), (self.track, 1), self.automatic, self.box, gap=6)
            )
        else:
            self.setLayout(
                column(row(label(name), None, self.automatic, self.box, gap=2), self.track, gap=1)
            )
        self.track.valueChanged.connect(self._moved)
        self.box.typed.connect(self._typed)

    def show_value(self, value: float | str, text: str = "") -> None:
        self.box.show_text(text or (tr(value) if isinstance(value, str) else as_text(value)))
        self.automatic.setVisible(self._offers_automatic and not text and value != self._word)
        if not self.track.isSliderDown():
            with QSignalBlocker(self.track):
                self.track.setValue(round(self._place(value)))

    def withhold_automatic(self) -> None:
        self._offers_automatic = False
        self.automatic.hide()

    def show_automatic(self, value: float, text: str) -> None:
        """While the word is chosen: shows the number that it stands for, and `text` in the box."""
        if not self.track.isSliderDown():
            self.box.setFixedWidth(px(96))
            self.show_value(value, text)

    def show_flag(self, value: float | None) -> None:
        """Marks a value on the groove, such as the step size at which descent diverges."""
        shown = value is not None and self._numbers[0] <= value <= self._numbers[-1]
        flag = self._place(value) / self.track.maximum() if value is not None and shown else None
        if flag != self.track.flag:
            self.track.flag = flag
            self.track.update()

    def _place(self, value: float | str) -> float:
        if isinstance(value, str):
            return 0 if self._is_automatable else len(self._values) - 1
        return float(np.interp(value, self._numbers, range(len(self._numbers))))

    def _moved(self, index: int) -> None:
        self.chosen.emit(self._values[index])

    def _choose_automatic(self) -> None:
        self.track.setFocus()  # the button is about to go
        self.chosen.emit(self._word)

    def _typed(self, text: str) -> None:
        word = self._word
        text = text.replace("：", ":").rpartition(":")[2]  # "auto: 0.1" with its number changed
        self.chosen.emit(word if isinstance(word, str) and text.strip() == tr(word) else text)
