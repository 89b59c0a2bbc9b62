"""The rounds of cross-validation, large and in words, for a lesson on the folds themselves."""

from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.text import tr
from playground.theme import TITLE, look, px, tint
from playground.widgets.canvas import CENTRE, Canvas, write


class Rounds(Canvas[int]):
    """`content` is the number of folds."""

    def __init__(self) -> None:
        super().__init__(0)
        self.setAccessibleName(
            tr("Each line is one round: the dark fold is held out, and the rest train.")
        )

    def _cell(self, line: int, fold: int) -> QRectF:
        """Line 0 and fold 0 hold the headings."""
        across = self.width() / (self.content + 1)
        up = min(self.height() / (self.content + 1), px(80))
        return QRectF(fold * across, line * up, across - 4, up - 4)

    def draw(self, painter: QPainter) -> None:
        numbers, muted = range(1, self.content + 1), look().muted
        for n in numbers:
            write(painter, self._cell(0, n), tr("Fold {number}", number=n), CENTRE, muted, TITLE)
            write(painter, self._cell(n, 0), tr("Model {number}", number=n), CENTRE, muted, TITLE)
        for line, fold in product(numbers, numbers):
            cell, is_held = self._cell(line, fold), line == fold
            painter.fillRect(cell, tint(look().accent, 1.0 if is_held else 0.2))
            text, colour = (tr("Hold out"), look().card) if is_held else (tr("Train"), None)
            write(painter, cell, text, CENTRE, colour, TITLE)
