"""A confusion matrix, the metrics as fractions, and the ROC and precision-recall curves."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QToolTip, QWidget

from engine.maths import metrics
from engine.maths.basics import Flags, Floats, Ints
from engine.maths.metrics import Curves, Ratio
from playground.plots.plot import Plot
from playground.plots.shapes import Area, Label, Line, Marker, Shape
from playground.plots.symbols import Style
from playground.text import literal, number, tr
from playground.theme import SMALL, TITLE, font, look, px, tint
from playground.widgets.basics import holder, row, scrolling
from playground.widgets.canvas import LEFT, RIGHT, Canvas, write
from playground.widgets.matrix import Matrix

_CURVE_STEPS = 150  # to an axis; finer steps would not show
_NAME_SHARE = 0.16
_WIDE, _TALL = 880, 260


class _Cell(NamedTuple):
    """`counted` are the places of the confusion matrix that the figure is made of."""

    text: str
    tip: str = ""
    counted: tuple[tuple[int, int], ...] = ()
    is_heading: bool = False


def _fraction(ratio: Ratio, formula: str, reason: str, counted: list[tuple[int, int]]) -> _Cell:
    parts = f"{number(ratio.above)}/{number(ratio.below)}"
    if ratio.value is None:
        return _Cell(tr("undefined"), f"{formula} = {parts}\n{reason}")
    return _Cell(f"{parts} = {ratio.value:.3f}", f"{formula} = {parts}", tuple(counted))


def _in_order(classes: int, positive: int) -> list[int]:
    """Of two classes the positive one comes first, which puts TP in the top left corner."""
    return [positive, 1 - positive] if classes == 2 else list(range(classes))


def _table(
    matrix: Ints, names: tuple[str, ...], positive: int, beta: float, has_means: bool
) -> list[list[_Cell]]:
    labels, calls = range(len(names)), range(len(names) + 1)
    f_name = "F₁" if beta == 1 else f"F (β = {number(beta)})"
    f_formula = "2TP / (2TP + FN + FP)" if beta == 1 else "(1 + β²)TP / ((1 + β²)TP + β²FN + FP)"
    hits = [(label, label) for label in labels]
    accuracy = _fraction(
        metrics.accuracy(matrix), tr("right / all"), tr("There are no points."), hits
    )
    lines = [[_Cell(text, is_heading=True) for text in ("", tr("Precision"), tr("Recall"), f_name)]]
    for label in _in_order(len(names), positive):
        called, present = [(each, label) for each in labels], [(label, each) for each in calls]
        never_called, absent = (
            tr("No point is predicted to be of this class."),
            tr("No point is of this class."),
        )
        lines.append(
            [
                _Cell(names[label], is_heading=True),
                _fraction(metrics.precision(matrix, label), "TP / (TP + FP)", never_called, called),
                _fraction(metrics.recall(matrix, label), "TP / (TP + FN)", absent, present),
                _fraction(
                    metrics.f_score(matrix, label, beta), f_formula, absent, called + present
                ),
            ]
        )
    means = [
        value for key, value in metrics.summary(matrix, positive, beta).items() if "macro" in key
    ]
    tip = tr("The mean over the classes for which it is defined.")
    macro = [_Cell(tr("undefined") if mean is None else f"{mean:.3f}", tip) for mean in means]
    if has_means:  # with many classes the list scrolls, so the means come first
        place = len(lines) if len(names) <= 4 else 1
        lines.insert(place, [_Cell(tr("Macro"), tip, is_heading=True), *macro])
    # Above the headings, since it belongs to none of them.
    return [[_Cell(tr("Accuracy"), is_heading=True), accuracy], *lines]


class _Table(Canvas[list[list[_Cell]]]):
    hovered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Metrics"))
        self._under: tuple[int, int] | None = None

    def place(self, line: int, column: int) -> QRectF:
        names, pitch = self.width() * _NAME_SHARE, min(px(40), self.height() / len(self.content))
        width = (self.width() - names) / 3
        if not column:
            return QRectF(0, line * pitch, names, pitch)
        return QRectF(names + (column - 1) * width, line * pitch, width, pitch)

    def cells(self) -> dict[tuple[int, int], _Cell]:
        return {(i, j): cell for i, line in enumerate(self.content) for j, cell in enumerate(line)}

    def draw(self, painter: QPainter) -> None:
        size = TITLE if self.width() > px(520) else SMALL
        for at, cell in self.cells().items():
            place = self.place(*at)
            if at == self._under and cell.counted:
                painter.fillRect(place, QColor(look().accent_soft))
            colour, text = look().muted if cell.is_heading else None, cell.text
            if (
                QFontMetrics(font(size)).horizontalAdvance(text) > place.width() - 10
                and cell.counted
            ):
                text = text.partition("= ")[2]  # the counts are in the tooltip
            write(
                painter,
                place.adjusted(0, 0, -3, 0),
                text,
                RIGHT if at[1] else LEFT,
                colour,
                size,
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cells = self.cells()
        self._hover(next((at for at in cells if self.place(*at).contains(event.position())), None))
        tip = cells[self._under].tip if self._under else ""
        QToolTip.showText(event.globalPosition().toPoint(), tip and literal(tip), self)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, at: tuple[int, int] | None) -> None:
        if at != self._under:
            self._under = at
            self.hovered.emit(self.cells()[at].counted if at else ())
            self.update()


def _thinned(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Without the places that stay within one small square, or run straight on."""
    kept = np.diff(np.floor(x * _CURVE_STEPS) * 1000 + np.floor(y * _CURVE_STEPS), append=-1) != 0
    kept[0] = True
    x, y = x[kept], y[kept]
    straight = ((x[2:] == x[:-2]) & (x[1:-1] == x[2:])) | ((y[2:] == y[:-2]) & (y[1:-1] == y[2:]))
    kept = np.concatenate([[True], ~straight, [True]])[: len(x)]
    return x[kept], y[kept]


class MetricsView(QWidget):
    """`pointed` is a flag for each cell of the confusion matrix under the mouse, or None."""

    hovered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.matrix, self.table = Matrix(tr("True"), tr("Predicted")), _Table()
        self.matrix.setAccessibleName(tr("Confusion matrix"))
        self.roc = Plot(tr("False positive rate"), tr("Recall"))
        self.pr = Plot(tr("Recall"), tr("Precision"))
        self.table_area = scrolling(self.table)
        self.table_area.setMinimumWidth(min(px(370), 400))
        for plot in (self.roc, self.pr):
            plot.set_ranges((-0.04, 1.04), (-0.04, 1.04))
            plot.setMinimumWidth(110)
        self.plots = holder(row((self.roc, 1), (self.pr, 1)))
        self._counts = row((self.matrix, 21), (self.table_area, 37))
        self._halves = row((self._counts, 58), (self.plots, 42))
        self.setLayout(self._halves)
        self.matrix.hovered.connect(self._matrix_hovered)
        self.table.hovered.connect(self._point_at)
        self._cells: tuple[tuple[int, int], ...] = ()
        self._shown: object = None
        self._classes = self._spare = 0
        self._order: list[int] = []  # the class of each column shown

    @property
    def pointed(self) -> Flags | None:
        if not self._cells or max(map(max, self._cells)) > self._classes:
            return None
        flags = np.zeros((self._classes + 1, self._classes + 1), dtype=bool)
        flags[tuple(zip(*self._cells, strict=True))] = True
        return flags

    def show_curves(self, shown: bool) -> None:
        if shown == self.plots.isHidden():
            self.plots.setVisible(shown)
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """In a narrow or a high card the curves go below. In a small one, ROC stands alone.

        Without curves, the table goes below the matrix in their place.
        """
        is_narrow, is_tall = self.width() < px(_WIDE), self.height() > px(_TALL)
        ways = QBoxLayout.Direction
        is_stacked = is_tall and (is_narrow or self.height() > 1.5 * px(_TALL))
        self._halves.setDirection(ways.TopToBottom if is_stacked else ways.LeftToRight)
        is_below = self.plots.isHidden() and self.height() > 1.5 * px(_TALL)
        self._counts.setDirection(ways.TopToBottom if is_below else ways.LeftToRight)
        self._counts.setStretch(0, 64 if is_below else 21)
        self.pr.setVisible(has_both := is_tall or not is_narrow)
        self._halves.setStretch(1, 80 if is_stacked else 42 if has_both else 21)
        self._spare = self.width() - px(380 + (0 if is_stacked else 290 if has_both else 150))
        self._fit_names()

    def _fit_names(self) -> None:
        """The matrix takes what its names need of the room that the table and curves can spare."""
        self.matrix.setMinimumWidth(max(min(self.matrix.width_for_names(), self._spare), 0))

    def show_metrics(
        self,
        matrix: Ints,
        names: tuple[str, ...],
        positive: int,
        curves: Curves | None,
        beta: float = 1.0,
        has_means: bool = True,
        has_f_score: bool = True,
    ) -> None:
        """`matrix` is as `metrics.confusion` gives it."""
        self._classes = len(names)
        if self._shown != (
            shown := (matrix.tolist(), names, positive, beta, has_means, has_f_score)
        ):
            self._shown = shown
            order = _in_order(len(names), positive)
            self._order = [*order, len(names)][: len(names) + bool(matrix[:, -1].any())]
            columns = tuple((*names, "?")[label] for label in self._order)
            counts = matrix[np.ix_(order, self._order)].astype(float)
            self.matrix.tags = (("TP", "FN"), ("FP", "TN")) if len(names) == 2 else ()
            # Blue for right and orange for wrong, each as a share of its true class.
            shades = (
                (2 * np.eye(*counts.shape) - 1)
                * counts
                / np.maximum(counts.sum(axis=1), 1)[:, None]
            )
            self.matrix.show_matrix(
                counts, columns[: len(names)], columns, shades, "{:,.0f}".format
            )
            self._fit_names()
            lines = _table(matrix, names, positive, beta, has_means)
            self.table.show_content(lines if has_f_score else [line[:3] for line in lines])
            self.table.setMinimumHeight(px(19) * len(lines))
        hits, called = metrics.precision(matrix, positive)
        recall, precision = (
            each(matrix, positive).value for each in (metrics.recall, metrics.precision)
        )
        if curves is None or recall is None:
            for plot in (self.roc, self.pr):
                plot.shapes.set(
                    [Label(0.5, 0.5, tr("Needs scores of\nboth classes"), look().muted, (0, 0))]
                )
            return
        negatives = matrix.sum() - matrix[positive].sum()
        chance = Line([0, 1], [0, 1], look().border, 1)
        roc = _thinned(curves.false_positive_rate, curves.recall)
        area = tr("ROC area {area:.3f}", area=curves.roc_area)
        self.roc.shapes.set([chance, *_curve(*roc, area, (called - hits) / negatives, recall)])
        steps = _thinned(np.repeat(curves.recall, 2)[:-1], np.repeat(curves.precision, 2)[1:])
        area = tr("Area {area:.3f}", area=curves.average_precision)
        self.pr.shapes.set(_curve(*steps, area, recall, np.nan if precision is None else precision))

    def _matrix_hovered(self, cell: tuple[int, int] | None) -> None:
        self._point_at(((self._order[cell[0]], self._order[cell[1]]),) if cell else ())

    def _point_at(self, cells: tuple[tuple[int, int], ...]) -> None:
        self._cells = cells
        self.hovered.emit()


def _curve(x: Floats, y: Floats, area: str, now_x: float, now_y: float) -> list[Shape]:
    return [
        Area(np.append(x, (1, 0)), np.append(y, (0, 0)), tint(look().accent, 0.08)),
        Line(x, y, look().accent, 1.5),
        Label(1, 0, area, side=(-1, 1)),
        Marker(now_x, now_y, Style(look().text, size=10)),
    ]
