"""A drawn tree, to point at with the mouse or the arrow keys."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter

from playground.names import on_screen
from playground.tabs.trees.drawing import Shown, draw_tree, frame_of
from playground.tabs.trees.layout import Placed, rows_within
from playground.tabs.trees.words import class_counts, question_text
from playground.text import literal, number, tr
from playground.theme import look
from playground.widgets.canvas import Canvas

# A small tree is drawn larger, or smaller to stay whole.
_SCALES = 2.4, 2.1, 1.8, 1.5, 1.35, 1.2, 1.0, 0.9, 0.8
_USUAL_SCALE, _HEIGHT_PER_SCALE = 1.5, 220  # only a tall card goes past the usual
_MOST_SCALED = 60  # nodes


@lru_cache(maxsize=4)
def _scale(whole: Shown, width: int, height: int, zoom: float) -> float:
    """The largest at which nothing is folded or squeezed."""
    for scale in _SCALES if len(whole.tree) <= _MOST_SCALED else ():
        if scale > max(_USUAL_SCALE, height / zoom / _HEIGHT_PER_SCALE):
            continue
        if rows_within(height / scale / zoom) < len(whole.tree.levels):
            continue
        placed = whole.placed(width / scale, height / scale).values()
        is_roomy = all(each.width > whole.width_of(each.node, each.is_open) - 1 for each in placed)
        if len(placed) == len(whole.tree) and is_roomy:
            return scale
    return 1.0


class TreeDiagram(Canvas[Shown | None]):
    """Give it a `Shown` by `show_content`. The signals carry a node, or None for the background."""

    pointed = Signal(object)
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__(None)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Tree"))
        self.current: int | None = None
        self._laid: tuple[object, float, dict[int, Placed]] = None, 1.0, {}

    @property
    def placed(self) -> dict[int, Placed]:
        """The nodes that are in sight."""
        shown, width, height = self.content, self.width(), self.height()
        if shown and self._laid[0] != (shown, width, height):
            scale = _scale(Shown(shown.whole or shown.tree, shown.data), width, height, look().zoom)
            self._laid = (shown, width, height), scale, shown.placed(width / scale, height / scale)
        return self._laid[2]

    def place(self, node: int) -> QRectF:
        frame, scale = frame_of(self.placed[node]), self._laid[1]
        return QRectF(frame.topLeft() * scale, frame.size() * scale)

    def draw(self, painter: QPainter) -> None:
        if self.content and (placed := self.placed):
            painter.scale(self._laid[1], self._laid[1])
            draw_tree(painter, self.content, placed, self.current)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._node_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self._node_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._point(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_key = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        if self.content and event.reason() in by_key:
            self._point(self.content.focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.content is None:
            return
        tree, node = self.content.tree, self.content.focus
        level = tree.levels[tree.depth[node]].tolist()
        moves: dict[int, int] = {
            Qt.Key.Key_Up: max(int(tree.parent[node]), 0),
            Qt.Key.Key_Down: next(iter(tree.children(node)), node),
            Qt.Key.Key_Left: level[level.index(node) - 1],
            Qt.Key.Key_Right: level[(level.index(node) + 1) % len(level)],
        }
        if (target := moves.get(event.key())) is None:
            super().keyPressEvent(event)
        else:
            self.clicked.emit(target)
            self._point(target)

    def _node_at(self, position: QPointF) -> int | None:
        return next((node for node in self.placed if self.place(node).contains(position)), None)

    def _point(self, node: int | None) -> None:
        if node == self.current:
            return
        self.current, shapes = node, Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if node is None else shapes.PointingHandCursor)
        self.setToolTip("" if node is None or not self.content else _tip(self.content, node))
        self.update()
        self.pointed.emit(node)


def _tip(shown: Shown, node: int) -> str:
    tree, lines = shown.tree, []
    if tree.branches[node]:
        lines.append(question_text(shown.data, tree.question(node), 6))
    lines.append(tr("Training points: {count:,}", count=tree.count[node]))
    if shown.has_counts(node):
        counts = zip(on_screen(shown.data).classes, class_counts(tree, node), strict=True)
        lines += [f"{name}: {count:,}" for name, count in counts if count]
    lines.append(tr("Impurity") + f": {number(tree.impurity[node])}")
    return literal("\n".join(lines))
