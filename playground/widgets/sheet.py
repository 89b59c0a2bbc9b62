"""A worked calculation: numbered steps, each a formula with this moment's numbers beneath it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent

from playground.theme import BODY, GAP, SMALL, font, look, px
from playground.widgets.canvas import Canvas, write
from playground.widgets.formula import draw_formula, formula_size

_PADDING = 9
_WIDTH_JUMP = 24


class Step(NamedTuple):
    """A tab character in `lines` starts a new table column. `result` is the bold last line."""

    title: str
    latex: str = ""
    lines: tuple[str, ...] = ()
    result: str = ""
    current: bool = False


class Sheet(Canvas[tuple[Step, ...]]):
    """Steps flow left to right, and then down. Put it in `scrolling`."""

    def __init__(self) -> None:
        super().__init__()
        self._places: list[tuple[QRectF, list[int]]] = []
        self._widths: dict[tuple[str, str], float] = {}
        self._fold = inf

    def show_steps(self, steps: Sequence[Step]) -> None:
        if self.show_content(tuple(steps)):
            self.setAccessibleDescription(self.text())
            self._arrange()

    def lead_with_current(self, fold: float) -> None:
        """If a current step would end below this height, they come first, with their numbers."""
        if fold != self._fold:
            self._fold = fold
            self._arrange()

    def text(self) -> str:
        return "\n".join("\n".join((step.title, *step.lines, step.result)) for step in self.content)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._widths.clear()
            self._arrange()

    def _arrange(self) -> None:
        order = list(range(len(self.content)))
        sizes = [_measured(step) for step in self.content]
        self._lay_out(order, sizes)
        current = [at for at in order if self.content[at].current]
        if any(self._places[at][0].bottom() > self._fold for at in current):
            self._lay_out(current + [at for at in order if at not in current], sizes)
        self.setMinimumHeight(round(max((place.bottom() for place, _ in self._places), default=0)))
        self.update()

    def _lay_out(self, order: list[int], sizes: list[tuple[float, float, list[int]]]) -> None:
        rows: list[list[tuple[QRectF, list[int]]]] = [[]]
        left, widths = 0.0, {}
        for at in order:
            step, (width, height, columns) = self.content[at], sizes[at]
            # A step only ever widens, and in jumps, so that changing digits do not move the rest.
            width = max(-(-width // _WIDTH_JUMP) * _WIDTH_JUMP, self._widths.get(step[:2], 0))
            widths[step[:2]] = width = min(width, self.width())
            if rows[-1] and left + width > self.width():
                rows.append([])
                left = 0
            rows[-1].append((QRectF(left, 0, width, height), columns))
            left += width + GAP
        top, self._widths = 0.0, widths
        for line in filter(None, rows):
            height = max(place.height() for place, _ in line)
            spare = (self.width() - line[-1][0].right()) / len(line)
            for index, (place, _) in enumerate(line):
                place.setRect(place.x() + index * spare, top, place.width() + spare, height)
            top += height + GAP
        placed = dict(zip(order, (entry for line in rows for entry in line), strict=True))
        self._places = [placed[at] for at in sorted(order)]

    def draw(self, painter: QPainter) -> None:
        visible, colours, line = QRectF(self.visibleRegion().boundingRect()), look(), px(17)
        for index, (step, (place, columns)) in enumerate(
            zip(self.content, self._places, strict=True)
        ):
            if not visible.isEmpty() and not place.intersects(visible):
                continue
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent_soft if step.current else colours.field))
            painter.drawRoundedRect(place, 7, 7)
            slot = QRectF(place.x() + _PADDING, place.y() + 5, place.width() - 2 * _PADDING, line)
            title = f"{index + 1}  {step.title}" if len(self.content) > 1 else step.title
            write(painter, slot, title, colour=colours.accent, size=SMALL, bold=True)
            slot.translate(0, line)
            if step.latex:
                _draw_fitted(painter, slot, step.latex)
                slot.translate(0, formula_size(step.latex).height() + 6)
            for text in step.lines:
                if visible.isEmpty() or slot.intersects(visible):
                    for cell, offset in zip(text.split("\t"), columns, strict=False):
                        write(painter, slot.adjusted(offset, 0, 0, 0), cell)
                slot.translate(0, line)
            write(painter, slot, step.result, bold=True)


def _draw_fitted(painter: QPainter, slot: QRectF, latex: str) -> None:
    """A formula that is wider than the whole sheet shrinks, rather than lose its end."""
    share = min(1.0, max(slot.width(), 1) / formula_size(latex).width())
    painter.save()
    painter.translate(slot.topLeft().toPoint())
    painter.scale(share, share)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    draw_formula(painter, QPointF(0, 2), latex)
    painter.restore()


def _measured(step: Step) -> tuple[float, float, list[int]]:
    """Width, height, and where each table column starts."""
    plain, bold = QFontMetrics(font(BODY)), QFontMetrics(font(BODY, True))
    table = [text.split("\t") for text in step.lines]
    columns, width = (
        [0],
        max(bold.horizontalAdvance(text) for text in (step.result, f"0 {step.title}")),
    )
    for index in range(max(map(len, table), default=0)):
        sizes = [
            (plain.horizontalAdvance(cells[index]), len(cells))
            for cells in table
            if len(cells) > index
        ]
        width = max(width, columns[-1] + max(size for size, _ in sizes))
        inner = max((size for size, count in sizes if count > index + 1), default=0)
        columns.append(columns[-1] + (inner + 19) // 8 * 8)
    height: float = px(17) * (1 + len(step.lines) + bool(step.result)) + 11
    if step.latex:
        size = formula_size(step.latex)
        return max(width, size.width()) + 2 * _PADDING, height + size.height() + 6, columns
    return width + 2 * _PADDING, height, columns
