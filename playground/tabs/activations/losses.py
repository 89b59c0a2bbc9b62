"""The Losses page: losses against the margin and against the residual, and their working."""

from functools import partial

import numpy as np

from engine.maths.basics import Floats
from engine.maths.losses import LOSSES
from engine.steppers.activations import losses
from engine.steppers.activations.settings import MOST_ROWS, ActivationsSettings
from engine.steppers.activations.state import ActivationsState
from engine.words import phrase
from playground.panels.focus import shows
from playground.plots.loss_colours import loss_colour
from playground.plots.plot import Move
from playground.plots.shapes import Label, Line, Marker, Segments, Shape, box, horizontal
from playground.plots.symbols import Style
from playground.tabs.activations.page import (
    ActivationsSession,
    PagePanel,
    ProbePanel,
    WorkingPanel,
    editable,
    rounded,
    without_selected,
)
from playground.text import factor, number, tr
from playground.theme import look, px, tint
from playground.widgets.bars import round_reach
from playground.widgets.basics import button, column, row
from playground.widgets.live_table import Entry, LiveTable
from playground.widgets.readouts import Key, Legend, Readout, Readouts
from playground.widgets.sheet import Step

_NAMES = {"zero_one": phrase("Zero-one")} | {key: loss.label for key, loss in LOSSES.items()}
_MARGIN_REACH = 3.0


class MarginPanel(ProbePanel):
    title, page = phrase("Margin"), "losses"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session, tr("Margin m = score × label"), tr("Loss"))
        self.readouts, self.legend = Readouts(), Legend()
        self.invite(tr("Drag the margin."))
        self.setLayout(row((self.plot, 1), column(self.readouts, (self.legend, 1)), gap=2))
        self._reach, self._drawn = _MARGIN_REACH, np.nan

    def redraw(self, state: ActivationsState) -> None:
        margin = state.settings.margin
        if not self.session.in_gesture or abs(margin) > self._reach:
            fits = abs(margin) <= _MARGIN_REACH
            self._reach = _MARGIN_REACH if fits else round_reach(1.05 * abs(margin))
        reach = self._reach
        if self._drawn == margin and self.plot.ranges[1] == reach:
            return
        self._drawn = margin
        self.plot.set_ranges((-reach, reach), (-0.05 * reach, 1.05 * reach + 1))
        margins = np.sort(np.r_[np.linspace(-3, 3, 37), 1e-9, -reach, reach])
        shapes: list[Shape] = [
            box(-np.inf, 0, -np.inf, np.inf, tint(look().bad, 0.07)),
            Line([margin, margin], [-np.inf, 0.95 * reach + 0.9], tint(look().text, 0.45), 1),
            Label(-reach / 2, np.inf, tr("wrong"), look().bad, (0, -1)),
            Label(reach / 2, np.inf, tr("right"), look().good, (0, -1)),
        ]
        now = {key: float(y[0]) for key, y in losses.margin_losses(np.array([margin])).items()}
        if not shows(self.session, "losses"):  # then each curve comes with its readout
            now = {key: now[key] for key in now if self.readouts.allows(tr(_NAMES[key]))}
        curves = losses.margin_losses(margins)
        shapes += [Line(margins, curves[key], loss_colour(key)) for key in now]
        shapes += [Marker(margin, y, Style(loss_colour(key), size=11)) for key, y in now.items()]
        shapes.append(Label(margin, 0.8 * reach + 1, f"m = {number(margin)}", side=(1, 1)))
        self.plot.shapes.set(shapes)
        self.readouts.show_readouts([Readout(tr(_NAMES[k]), number(y)) for k, y in now.items()])
        self.legend.show_keys(
            [Key(tr(_NAMES[key]), Style(loss_colour(key), "line")) for key in now]
        )

    def move_to(self, x: float, y: float) -> None:
        self.session.change(margin=rounded(x, self._reach))


class ResidualPanel(PagePanel):
    """Each example is a point on both curves. Dragging it changes its prediction."""

    title, page = phrase("Residual"), "losses"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.plot = self.make_plot(tr("Residual r = f(x) − y"), tr("Loss"))
        self.plot.grabbers.append(self._grab)
        self.legend, self.readouts = Legend(across=True), Readouts()
        self.legend.show_keys(
            [
                Key(tr("Absolute |r|"), Style(loss_colour("absolute"), "line")),
                Key(tr("Squared r²"), Style(loss_colour("squared"), "line")),
            ]
        )
        widths = dict.fromkeys(("y", "f(x)", "r"), 54)
        self.table = LiveTable(tr("True values and predictions"), widths, editable=(0, 1))
        self.table.edited.connect(self._typed)
        self.table.setFixedWidth(px(168))
        self.readouts.setFixedWidth(px(168))
        self.add = button("", self._add, "table-row-plus-after", tr("Add a row"))
        self.remove = button("", self._remove, "table-row-remove", tr("Remove the selected rows"))
        self.tools.addWidget(self.add)
        self.tools.addWidget(self.remove)
        self.invite(tr("Drag a point, or double-click a value."))
        chart = column(self.legend, (self.plot, 1), gap=0)
        self.setLayout(row((chart, 1), column((self.table, 1), self.readouts), gap=2))
        self._reach = 3.0
        self._drawn: object = None

    def redraw(self, state: ActivationsState) -> None:
        settings, found = state.settings, losses.residuals(state.settings)
        if not self.session.in_gesture:
            largest = float(np.abs(found.residuals).max())
            self._reach = 3.0 if largest <= 3 else round_reach(largest)
        reach, r = self._reach, found.residuals
        if self._drawn == (drawn := (settings.targets, settings.predictions, reach)):
            return
        self._drawn = drawn
        self._show_values(settings, found)
        self.plot.set_ranges((-1.04 * reach, 1.04 * reach), (-0.04 * reach**2, 1.04 * reach**2))
        places = np.linspace(-reach, reach, 41)
        ends = (np.column_stack([r, y]) for y in (0 * r, np.maximum(found.absolute, found.squared)))
        shapes: list[Shape] = [
            horizontal(0, look().border),
            Segments(next(ends), next(ends), tint(look().muted, 0.5)),
        ]
        for key, curve in losses.residual_losses(places).items():
            style = Style(loss_colour(key), size=10)
            shapes.append(Line(places, curve, style.colour))
            shapes += [Marker(*at, style) for at in zip(r, getattr(found, key), strict=True)]
        self.plot.shapes.set(shapes)

    def _show_values(self, settings: ActivationsSettings, found: losses.Residuals) -> None:
        rows = [
            [editable(y), editable(f), Entry(number(r))]
            for y, f, r in zip(settings.targets, settings.predictions, found.residuals, strict=True)
        ]
        self.table.show_rows(len(rows), rows.__getitem__)
        self.add.setEnabled(len(rows) < MOST_ROWS)
        self.remove.setEnabled(len(rows) > 1)
        self.readouts.show_readouts(
            [
                Readout(tr("L1 loss: sum of |r|"), number(found.absolute.sum(), 6)),
                Readout(tr("L2 loss: sum of r²"), number(found.squared.sum(), 6)),
            ]
        )

    def _grab(self, x: float, y: float) -> Move | None:
        found = losses.residuals(self.session.settings)
        places = np.column_stack([np.tile(found.residuals, 2), [*found.absolute, *found.squared]])
        held = self.plot.nearest(places, x, y)
        return None if held is None else partial(self._move, held % len(found.residuals))

    def _move(self, index: int, x: float, y: float) -> None:
        target = self.session.settings.targets[index]
        self._typed(index, 1, f"{target + rounded(x, self._reach):.15g}")

    def _typed(self, index: int, place: int, text: str) -> None:
        key = ("targets", "predictions")[place]
        values = list(getattr(self.session.settings, key))
        values[index] = text.replace("−", "-")
        self.session.change(**{key: values})

    def _add(self) -> None:
        settings = self.session.settings
        self.session.change(targets=[*settings.targets, 0], predictions=[*settings.predictions, 1])

    def _remove(self) -> None:
        settings = self.session.settings
        self.session.change(**without_selected(self.table, settings, "targets", "predictions"))


class LossesWorking(WorkingPanel):
    page = "losses"

    def steps(self, state: ActivationsState) -> list[Step]:
        margin, found = state.settings.margin, losses.residuals(state.settings)
        given = {
            "zero_one": f"1[{number(margin)} ≤ 0]",
            "hinge": f"max(1 − {factor(margin)}, 0)",
            "logistic": f"log(1 + exp({number(-margin)}))",
        }
        latex = {"zero_one": r"\mathbf{1}[m\le 0]"} | {key: LOSSES[key].latex for key in LOSSES}
        return [
            *(
                Step(tr(_NAMES[key]), latex[key], (given[key],), f"= {number(loss[0], 7)}")
                for key, loss in losses.margin_losses(np.array([margin])).items()
            ),
            _sum_step(tr("L1 loss"), r"\Sigma_i\,|r_i|", found.absolute),
            _sum_step(tr("L2 loss"), r"\Sigma_i\,r_i^2", found.squared),
        ]


def _sum_step(title: str, latex: str, terms: Floats) -> Step:
    texts = [number(term) for term in terms]
    lines = [" + ".join(texts[first : first + 5]) for first in range(0, len(texts), 5)]
    result = tr("= {total}, mean {mean}", total=number(terms.sum(), 7), mean=number(terms.mean()))
    return Step(title, latex, (lines[0], *(f"+ {line}" for line in lines[1:])), result)
