"""Where a tab's cards stand: the transport, two side by side, and one below them."""

from math import inf

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from playground.theme import GAP, px
from playground.widgets.basics import column

_ROOMY_HEIGHT = 540
_KEPT_UPPER_HEIGHT = 245  # for the main plot and its readouts
_CARD_FRAME = 64  # its titles and margins
_MOST_STRIP = 0.42  # of the height
_LEAST_LOWER_HEIGHT = 164  # with less, a chart is all axes and legend


class Cards(QWidget):
    """On a small screen the gaps between them give their room to the cards."""

    def __init__(
        self,
        top: QWidget,
        left: QWidget,
        right: QWidget,
        lower: QWidget,
        left_share: float,
        lower_share: float,
    ) -> None:
        super().__init__()
        lower.setMinimumHeight(_LEAST_LOWER_HEIGHT)
        self.upper = _splitter(Qt.Orientation.Horizontal, left, right)
        self._stack = _splitter(Qt.Orientation.Vertical, self.upper, lower)
        self._left_needs = inf
        self._strip = 0  # the left card's height, while it lies above the right one
        self.are_set = False  # by the user's hand, or by a lesson
        self._stack.splitterMoved.connect(self.keep_sizes)
        self.share_out(left_share, lower_share)
        self._column = column(top, (self._stack, 1), margin=GAP)
        self.setLayout(self._column)

    @property
    def shares(self) -> tuple[float, float]:
        """The left card's share of the width, and the lower one's of the height."""
        (left, right), (upper, lower) = self.upper.sizes(), self._stack.sizes()
        return (
            left / (left + right) if left and right and not self._strip else self._given[0],
            lower / (upper + lower) if upper and lower else self._given[1],
        )

    def share_out(self, left: float, lower: float) -> None:
        self._given, self._lower, self._wanted = (left, lower), lower, (0.0, 0.0)
        _divide(self.upper, left)
        _divide(self._stack, 1 - lower)

    def make_room(self, lower: float, needed: float) -> None:
        """Gives the lower card this share for now, or less if its panel's `needed` height fits
        in less, unless the sizes `are_set`."""
        self._wanted, height = (lower, needed), max(self._stack.height(), 1)
        most = min(height - px(_KEPT_UPPER_HEIGHT), needed + px(_CARD_FRAME)) / height
        share = max(min(lower, most), self._given[1])
        if share != self._lower and not self.are_set:
            self._lower = share
            _divide(self._stack, 1 - share)

    def lay_flat(self, needed: float) -> None:
        """A left card whose panel needs little height lies above the right one, since beside it
        it would be mostly blank. Sizes that `are_set` stay."""
        self._left_needs, strip, height = needed, needed + px(_CARD_FRAME), self._stack.height()
        strip = round(strip) if strip <= _MOST_STRIP * height and not self.are_set else 0
        if strip != self._strip:
            self._strip = strip
            self.upper.setOrientation(
                Qt.Orientation.Vertical if strip else Qt.Orientation.Horizontal
            )
            _divide(self.upper, strip / height if strip else self._given[0])

    def keep_sizes(self) -> None:
        self.are_set = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = GAP if self.height() >= px(_ROOMY_HEIGHT) else GAP // 2
        self._column.setContentsMargins(gap, gap, gap, gap)
        self._column.setSpacing(gap)
        for splitter in (self.upper, self._stack):
            splitter.setHandleWidth(gap)
        self.make_room(*self._wanted)
        self.lay_flat(self._left_needs)


def _divide(splitter: QSplitter, first: float) -> None:
    splitter.setSizes([round(10_000 * first), round(10_000 * (1 - first))])


def _splitter(direction: Qt.Orientation, first: QWidget, second: QWidget) -> QSplitter:
    splitter = QSplitter(direction, childrenCollapsible=False, handleWidth=GAP)
    splitter.addWidget(first)
    splitter.addWidget(second)
    return splitter
