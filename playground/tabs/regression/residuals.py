"""Loss against residual with the points on it, and the errors of each split."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.data.splitting import Split
from engine.maths.losses import REGRESSION_LOSSES
from engine.steppers.regression.predictions import loss_of
from engine.steppers.trainer.model import TrainerState
from engine.words import phrase
from playground.panels.panel import Panel
from playground.plots.points import Points
from playground.plots.shapes import Line, Marker, Shapes
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.regression.findings import figure, shared
from playground.tabs.regression.marks import PointStyles
from playground.text import literal, tr
from playground.theme import SMALL, look, pen, px, tint
from playground.widgets.basics import column, row
from playground.widgets.canvas import LEFT, RIGHT, Canvas, write
from playground.widgets.readouts import Key, Legend

_MOST_POINTS = 1000
_SPLITS = {
    Split.TRAIN: phrase("Train"),
    Split.VALIDATION: phrase("Validation"),
    Split.TEST: phrase("Test"),
}
_ERRORS = {"mse": phrase("MSE"), "mae": phrase("MAE"), "r2": phrase("R²")}


class ErrorTable(Canvas):
    """Its content is rows of texts, the heading first."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(px(330))
        self.setAccessibleName(tr("Errors of each split"))
        tip = tr(
            "MSE is the mean of r², and MAE the mean of |r|. R² is 1 − MSE / the variance of the "
            "split's targets, and is undefined (–) where those are all equal."
        )
        self.setToolTip(literal(tip))

    def draw(self, painter: QPainter) -> None:
        pitch, width = min(px(28), self.height() / 4.4), (self.width() - px(12)) / 4
        for line, cells in enumerate(self.content):
            for place, text in enumerate(cells):
                slot = QRectF(place * width, line * pitch, width, pitch)
                align = RIGHT if place else LEFT
                if line and place:
                    write(painter, slot, text, align, bold=True)
                else:
                    write(painter, slot, text, align, look().muted, SMALL)
            painter.setPen(pen(look().grid if line else look().border))
            bottom = round((line + 1) * pitch) + 0.5
            painter.drawLine(QPointF(0, bottom), QPointF(4 * width, bottom))


class ResidualsPanel(Panel):
    title = phrase("Residuals")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plot = self.make_plot(tr("Residual r = f(x) − y"), tr("Loss"))
        self.curves, self.points = self.plot.add(Shapes()), self.plot.add(Points())
        self.legend, self.table = Legend(across=True), ErrorTable()
        self.setLayout(row((column(self.legend, (self.plot, 1), gap=0), 1), self.table, gap=16))
        self.plot.clicked.connect(self._clicked)
        self._styles = PointStyles()
        self._rows = np.empty(0, dtype=np.intp)

    def redraw(self, state: TrainerState) -> None:
        found, loss = shared(self.session).findings(state), loss_of(state.settings)
        stride = -(-len(found.rows) // _MOST_POINTS)
        self._rows = rows = found.rows[::stride]
        residuals = found.predicted[::stride] - state.design.targets[0][rows]
        losses = loss(residuals[None], np.zeros((1, 1)))
        reach = np.abs(residuals).max() or 1.0
        self.plot.cover((-reach, reach), (-0.04 * losses.max(), losses.max() or 1.0))

        r, keys = np.sort(np.append(np.linspace(*self.plot.ranges[:2], 81), 0)), []
        curves: list[Line] = []
        for colour, other in zip(look().classes[2:], REGRESSION_LOSSES.values(), strict=False):
            is_chosen = other.label == loss.label
            heights = replace(other, delta=loss.delta)(r[None], np.zeros((1, 1)))
            heights = np.minimum(heights, 3 * self.plot.ranges[3])
            curves.insert(
                len(curves) * is_chosen,  # on top
                Line(r, heights, look().accent)
                if is_chosen
                else Line(r, heights, tint(colour, 0.7), 1),
            )
            keys.append(Key(tr(other.label), Style(look().accent if is_chosen else colour, "line")))
        self.curves.set(curves)
        self.legend.show_keys(keys)
        palette, styles = self._styles.by_group(state)
        self.points.set(np.column_stack([residuals, losses]), palette, styles[rows])
        marked = self.points.xy[rows == self.session.marks.get("row", -1)]
        ring = Style(look().text, size=20, fill="ring")
        self.plot.shapes.set(Marker(x, y, ring) for x, y in marked)
        shown = tr("{shown:,} of {count:,} points drawn", shown=len(rows), count=len(state.data))
        self.caption.setText(shown if len(rows) < len(state.data) else "")

        lines = [
            (tr(_SPLITS[split]), *(figure(found, f"{split.key}_{name}") for name in _ERRORS))
            for split in state.design.rows
        ]
        self.table.show_content((("", *map(tr, _ERRORS.values())), *lines))

    def _clicked(self, x: float, y: float) -> None:
        found = self.plot.nearest(self.points.xy, x, y)
        self.session.mark("row", None if found is None else int(self._rows[found]))
