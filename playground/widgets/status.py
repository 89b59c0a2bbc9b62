"""One sentence on what is happening, or what went wrong, with a button that mends it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from playground.theme import icon, look, px
from playground.widgets.basics import LiveLabel, button, row

_ICONS = {
    "muted": "information-outline",
    "good": "check-circle-outline",
    "warning": "alert-outline",
    "bad": "alert-circle-outline",
}


class Notice(NamedTuple):
    """`tone` is muted, good, warning or bad."""

    text: str
    tone: str = "muted"
    mend_label: str = ""
    mend: Callable[[], object] | None = None


class StatusBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("status")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setFixedHeight(px(34))
        self.notice = Notice("", "")
        self.sign, self.sentence = QLabel(), LiveLabel()
        self.mend = button(" ", self._mend, role="primary")
        self.setLayout(row(self.sign, (self.sentence, 1), self.mend, margin=(12, 2, 8, 2)))

    def show_notice(self, notice: Notice) -> None:
        if notice.tone != self.notice.tone:
            self.sign.setPixmap(
                icon(_ICONS[notice.tone], getattr(look(), notice.tone)).pixmap(px(17))
            )
        self.notice = notice
        self.sentence.setText(notice.text)
        self.mend.setText(notice.mend_label)
        self.mend.setAccessibleName(notice.mend_label)
        self.mend.setVisible(notice.mend is not None)

    def _mend(self) -> None:
        if self.notice.mend:
            self.notice.mend()
