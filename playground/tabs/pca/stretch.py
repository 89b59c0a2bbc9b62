"""Az = λz, for a symmetric matrix that the user types."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QGridLayout

from engine.steppers.pca.settings import PcaSettings
from engine.steppers.pca.stages import PcaState
from engine.steppers.pca.stretching import Stretching, stretching
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.plots.shapes import Arrow, Label, Line, Shape
from playground.tabs.pca.styles import PcaSession, component_colour, vector_text
from playground.text import number, tr
from playground.theme import look, px
from playground.widgets.basics import button, column, holder, label, row
from playground.widgets.slider import TextBox

_AROUND = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = np.array([np.cos(_AROUND), np.sin(_AROUND)])
_ENTRIES = {(0, 0): 0, (0, 1): 1, (1, 0): 1, (1, 1): 2}  # places in the setting


class StretchPanel(Panel[PcaState, PcaSettings]):
    """Both axes have one scale, so lengths and angles are true."""

    title = phrase("Stretch")

    def __init__(self, session: PcaSession) -> None:
        super().__init__(session)
        self.plot, grid = self.make_plot("x₁", "x₂"), QGridLayout()
        self.plot.grabbers.append(lambda x, y: self._turn)
        self.plot.clicked.connect(self._turn)
        self.boxes = {}
        for (down, across), entry in _ENTRIES.items():
            name = tr("Row {row}, column {column} of A", row=down + 1, column=across + 1)
            self.boxes[down, across] = box = TextBox(name, 70)
            box.setToolTip(tr("A is symmetric, so the two numbers off its diagonal stay equal."))
            box.typed.connect(partial(self._typed, entry))
            grid.addWidget(box, down, across)
        self.angle = TextBox(tr("Angle of z"), 70)
        self.angle.setToolTip(tr("In degrees, from the horizontal axis."))
        self.angle.typed.connect(lambda text: session.change(z_angle=text))
        self.copy = button(tr("Use the data's covariance"), self._copy, role="flat")
        self.working = label("", wrap=True)
        side = holder(
            column(
                label(tr("Matrix A"), "muted"),
                grid,
                self.copy,
                row(label(tr("Angle of z"), "muted"), None, self.angle),
                self.working,
                None,
                gap=6,
            )
        )
        self.copy.setVisible(shows(session, "tools"))
        side.setFixedWidth(px(170))
        self.setLayout(row((self.plot, 1), side, gap=10))
        self.invite(tr("Drag z."), tr("A stretches the circle into the ellipse."))

    @staticmethod
    def applies(state: Setup[PcaSettings]) -> bool:
        return state.data.width == 2

    def redraw(self, state: PcaState) -> None:
        found = stretching(state.settings)
        for place, box in self.boxes.items():
            box.show_text(number(found.matrix[place], 6))
        self.angle.show_text(number(state.settings.z_angle, 6))
        verdict = (
            tr("Az = λz with λ = {value}: z is an eigenvector.", value=number(found.factor))
            if found.keeps_direction
            else tr("Az is {angle}° off the line of z.", angle=number(found.turn, 3))
        )
        lines = f"z = {vector_text(found.z)}", f"Az = {vector_text(found.product)}", verdict
        self.working.setText("\n".join(lines))
        reach = 1.2 * max(1.0, *np.abs(found.eigenvalues))
        self.plot.set_ranges((-reach, reach), (-reach, reach), aspect=1)
        self.plot.shapes.set(_shapes(found, reach))

    def _typed(self, entry: int, text: str) -> None:
        entries: list[float | str] = list(self.session.settings.matrix)
        entries[entry] = text
        self.session.change(matrix=entries)

    def _copy(self) -> None:
        (a, b), (_, d) = self.session.runnable.pca.covariance_of(slice(None)).tolist()
        self.session.change(matrix=(a, b, d))

    def _turn(self, x: float, y: float) -> None:
        """Near an eigenvector z snaps to it, since few lie at a whole degree."""
        angle = float(np.degrees(np.arctan2(y, x)))
        vectors = stretching(self.session.settings).eigenvectors
        offsets = (np.degrees(np.arctan2(vectors[:, 1], vectors[:, 0])) - angle + 90) % 180 - 90
        nearest = float(min(offsets, key=abs))
        turned = round(angle + nearest, 10) if abs(nearest) < 2 else round(angle)
        self.session.change(z_angle=turned % 360)


def _shapes(found: Stretching, reach: float) -> list[Shape]:
    colours, stretched = look(), component_colour(0)
    (x, y), ellipse = found.z, found.matrix @ _CIRCLE
    ends = np.array([-3 * reach, 3 * reach])
    own = colours.good if found.keeps_direction else colours.muted
    return [
        Line(_CIRCLE[0], _CIRCLE[1], colours.muted, 1),
        Line(ellipse[0], ellipse[1], stretched, 1.5),
        Line(ends * x, ends * y, own, 1, dashed=True),
        Arrow((0, 0), found.product, stretched, 4),
        Arrow((0, 0), found.z, colours.text),
        Label(found.product[0], found.product[1], "Az", stretched, (1, 1), bold=True),
        Label(x, y, "z", colours.text, (1, -1), bold=True),
    ]
