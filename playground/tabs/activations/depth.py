"""The Depth page. Layers that the signal or the gradient has yet to reach are drawn faintly."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

import numpy as np
from PySide6.QtGui import QColor

from engine.maths.basics import Floats
from engine.steppers.activations import depth
from engine.steppers.activations.depth import BINS, Layers
from engine.steppers.activations.settings import shows_copy
from engine.steppers.activations.state import ActivationsState
from engine.words import phrase
from playground.panels.focus import shows
from playground.plots.plot import padded
from playground.plots.shapes import Area, Label, Line, Marker, Segments, Shape, box, horizontal
from playground.plots.symbols import Style
from playground.selection import Slot
from playground.tabs.activations.page import (
    ActivationsSession,
    PagePanel,
    Wording,
    WorkingPanel,
    round_range,
)
from playground.text import number, percent, tr
from playground.theme import look, px, tint
from playground.widgets.basics import Dropdown, column, row
from playground.widgets.readouts import Key, Legend, Readout, Readouts
from playground.widgets.sheet import Step
from playground.widgets.status import Notice

_CLICKED_LAYER = Slot[tuple[int | None, int]]((None, 0))  # at which step, and which layer
_FAINT = 0.28
_HEALTHY = {"activation": "relu", "weight_scale": 1.41, "bias": 0}


def chosen_layer(session: ActivationsSession) -> int:
    """From 0: the one that was clicked at this step, or else the one that the run has got to."""
    state = session.runnable
    count, (forward, back) = depth.length(state) // 2, depth.reached(state)
    step, layer = session.recall(_CLICKED_LAYER)
    if step != state.step:
        layer = count - back if back else max(forward - 1, 0)
    return min(layer, count - 1)


class _LayerPanel(PagePanel):
    """Something against the layer's number. A click chooses a layer."""

    page = "depth"
    y_title: ClassVar[str]

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.plot = self.make_plot("", tr(self.y_title))
        self.plot.x_axis.configure(tr("Layer"), whole=True)
        self.plot.clicked.connect(self._choose)
        self._drawn: tuple[object, object] = None, None

    def redraw(self, state: ActivationsState) -> None:
        layers, chosen = depth.layers(state), chosen_layer(self.session)
        progress = depth.reached(state), chosen, self.plot.view.height()
        if self._drawn[0] is layers and self._drawn[1] == progress:
            return
        self._drawn = layers, progress
        band = box(chosen + 0.5, chosen + 1.5, -np.inf, np.inf, look().field)
        self.plot.set_ranges((0.4, layers.depth + 0.6), self.y_range(layers))
        bands = [band] * shows(self.session, "model")
        self.plot.shapes.set([*bands, *self.shapes(layers, *progress[0])])

    def y_range(self, layers: Layers) -> tuple[float, float]:
        raise NotImplementedError

    def shapes(self, layers: Layers, forward: int, back: int) -> Iterator[Shape]:
        raise NotImplementedError

    def _choose(self, x: float, y: float) -> None:
        self.session.remember(_CLICKED_LAYER, (self.session.state.step, max(round(x) - 1, 0)))


def _bars(lefts: Floats, rights: Floats, heights: Floats, colour: str | QColor) -> Area:
    """Many upright bars as one polygon."""
    x, ground = np.column_stack([lefts, lefts, rights, rights]), 0 * heights
    return Area(x.ravel(), np.column_stack([ground, heights, heights, ground]).ravel(), colour)


class HistogramsPanel(_LayerPanel):
    title, y_title = phrase("Histograms"), phrase("Activation a")

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.caption.setText(tr("A histogram for each layer, on its side."))
        self.setLayout(column(self.plot))

    def y_range(self, layers: Layers) -> tuple[float, float]:
        return round_range(min(layers.low.min(), 0), max(layers.high.max(), 0))

    def shapes(self, layers: Layers, forward: int, back: int) -> Iterator[Shape]:
        yield horizontal(0, look().border)
        for index, (low, high, shares) in enumerate(
            zip(layers.low, layers.high, layers.shares, strict=True)
        ):
            colour = tint(look().positive, 1 if index < forward else _FAINT)
            # By the root of the share: ReLU's spike at 0 would leave the rest too thin to see.
            halves = np.repeat(0.44 * np.sqrt(shares / shares.max()), 2)
            edges = np.repeat(np.linspace(low, high, BINS + 1), 2)[1:-1]
            if high - low > 3 * self.plot.pixel_size[1]:
                yield Area(
                    index + 1 + np.r_[halves, -halves[::-1]], np.r_[edges, edges[::-1]], colour
                )
            else:
                yield Segments([[index + 0.56, high]], [[index + 1.44, high]], colour, 3)


def _powers(sizes: Floats) -> Floats:
    return np.log10(np.where(sizes > 0, sizes, np.nan))


class GradientPanel(_LayerPanel):
    title, y_title = phrase("Gradient"), phrase("Size (log scale)")

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.plot.y_axis.configure(tr(self.y_title), log=True)
        self.readouts, self.legend = Readouts(), Legend()
        self._has_signal = shows(session, "prediction")
        signal = [Key(tr("Signal →"), Style(look().positive, "line"))] * self._has_signal
        self.legend.show_keys([*signal, Key(tr("Gradient ←"), Style(look().negative, "line"))])
        self.setLayout(row((self.plot, 1), column(self.readouts, (self.legend, 1)), gap=2))

    def redraw(self, state: ActivationsState) -> None:
        super().redraw(state)
        layers, chosen = depth.layers(state), chosen_layer(self.session)
        place = chosen + 1
        self.readouts.show_readouts(
            [
                Readout(tr("Signal, layer {n}", n=place), number(layers.signal[chosen], 3)),
                Readout(tr("Gradient, layer {n}", n=place), number(layers.gradient[chosen], 3)),
                Readout(tr("Dead, layer {n}", n=place), percent(layers.dead[chosen])),
                Readout(tr("Gradient first ÷ last"), number(layers.gradient_ratio, 3)),
            ]
        )

    def y_range(self, layers: Layers) -> tuple[float, float]:
        """At least four powers of ten, so that a healthy line looks level."""
        powers = _powers(np.r_[layers.signal, layers.gradient, 1e-3, 10])
        return padded(np.floor(np.nanmin(powers)), np.ceil(np.nanmax(powers)), share=0.05)

    def shapes(self, layers: Layers, forward: int, back: int) -> Iterator[Shape]:
        x, floor = np.arange(1.0, layers.depth + 1), self.plot.ranges[2]
        floor += px(7) * self.plot.pixel_size[1]
        for sizes, colour, reached in (
            *[(layers.signal, look().positive, x <= forward)] * self._has_signal,
            (layers.gradient, look().negative, x > layers.depth - back),
        ):
            y = _powers(sizes)
            yield Line(x, y, tint(colour, _FAINT * 1.5), 1.5)
            yield Line(x[reached], y[reached], colour, 2.5)
            for at, height, solid in zip(x, y, reached, strict=True):
                if np.isnan(height):
                    yield Marker(at, floor, Style(colour, "cross", 7))
                elif solid or layers.depth == 1:
                    yield Marker(at, height, Style(colour, size=7 if layers.depth <= 15 else 4))
        if not (layers.gradient.all() and layers.signal.all()):
            yield Label(0, floor, tr("Crosses: exactly 0"), look().muted)


class OneLayerPanel(PagePanel):
    title, page = phrase("One layer"), "depth"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.plot = self.make_plot(tr("Activation a"), tr("Share of values (%)"))
        self.layer = Dropdown(tr("Layer"))
        self.layer.setToolTip(tr("The layer to look at. A click on a chart chooses one too."))
        self.layer.setMinimumWidth(px(92))
        self.layer.chosen.connect(self._choose)
        self.tools.addWidget(self.layer)
        self.setLayout(column(self.plot))

    def redraw(self, state: ActivationsState) -> None:
        layers, chosen = depth.layers(state), chosen_layer(self.session)
        names = {index: tr("Layer {n}", n=index + 1) for index in range(layers.depth)}
        self.layer.show_options(names, chosen)
        low, high, shares = layers.low[chosen], layers.high[chosen], 100 * layers.shares[chosen]
        left, right = padded(low, high)
        width = (high - low if right - left < 2 * (high - low) else right - left) / BINS
        starts = low + width * np.arange(BINS)
        self.plot.cover((left, right), (0, shares.max()))
        self.plot.shapes.set([_bars(starts, starts + 0.92 * width, shares, look().positive)])

    def _choose(self, index: int) -> None:
        self.session.remember(_CLICKED_LAYER, (self.session.state.step, index))


class DeadUnitsPanel(_LayerPanel):
    title, y_title = phrase("Dead units"), phrase("Share (%)")

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.caption.setText(tr("A slope under {least} counts as flat.", least=depth.FLAT_SLOPE))
        legend = Legend(across=True)
        dead = Key(tr("Dead units: flat for every example"), Style(look().bad, "square"))
        flat = Key(tr("Flat slopes, over all units and examples"), Style(look().muted, "line"))
        legend.show_keys([dead, flat] if shows(session, "gradient") else [dead])
        self.setLayout(column(legend, (self.plot, 1), gap=0))

    def y_range(self, layers: Layers) -> tuple[float, float]:
        return -3, 104

    def shapes(self, layers: Layers, forward: int, back: int) -> Iterator[Shape]:
        x, dead = np.arange(1.0, layers.depth + 1), 100 * layers.dead
        for part, opacity in ((x <= forward, 1), (x > forward, _FAINT)):
            if part.any():
                yield _bars(x[part] - 0.35, x[part] + 0.35, dead[part], tint(look().bad, opacity))
        ends = (np.column_stack([x + side, 100 * layers.flat]) for side in (-0.42, 0.42))
        if shows(self.session, "gradient"):
            yield Segments(next(ends), next(ends), look().muted, 2)
        if not dead.any():
            yield Label(x.mean(), 60, tr("No unit is dead."), look().muted, (0, 0), False)


class DepthWorking(WorkingPanel):
    page = "depth"

    def steps(self, state: ActivationsState) -> list[Step]:
        settings, layers, at = state.settings, depth.layers(state), chosen_layer(self.session)
        units, going_back = int(layers.units[at]), depth.reached(state)[1] > 0
        if shows_copy(settings, state.data):
            lines = tr("As in the Classifier tab,"), tr("when the copy was taken.")
            weights = Step(tr("Weights"), "", lines)
        else:
            weights = Step(
                tr("Weights"),
                r"W_{ij}\sim\mathcal{N}(0,\,s^2/n)",
                (f"s = {number(settings.weight_scale)},  n = {units}",),
                f"s / √n = {number(depth.weight_deviation(settings.weight_scale, units))}",
            )
        return [
            weights,
            Step(
                tr("Signal in layer {n}", n=at + 1),
                r"a_l=f(W_l\,a_{l-1}+b)",
                _against(layers.signal, at, at - 1),
                tr("Root mean square {size}", size=number(layers.signal[at])),
                current=not going_back,
            ),
            Step(
                tr("Gradient in layer {n}", n=at + 1),
                r"\delta_l=(W_{l+1}^{T}\,\delta_{l+1})\odot f^{\prime}(z_l)",
                _against(layers.gradient, at, at + 1),
                tr("Root mean square {size}", size=number(layers.gradient[at])),
                current=going_back,
            ),
            Step(
                tr("Dead units in layer {n}", n=at + 1),
                rf"|f^{{\prime}}(z)|<{depth.FLAT_SLOPE}",
                (tr("for every example"),),
                f"{round(layers.dead[at] * units)} / {units} = {percent(layers.dead[at])}",
            ),
        ]


def _against(sizes: Floats, layer: int, before: int) -> tuple[str, ...]:
    if not 0 <= before < len(sizes) or not sizes[before]:
        return ()
    ratio, size = number(sizes[layer] / sizes[before], 3), number(sizes[before])
    return (tr("{ratio} × {size} in layer {n}", ratio=ratio, size=size, n=before + 1),)


def _position(state: ActivationsState) -> str:
    count, (forward, back) = depth.length(state) // 2, depth.reached(state)
    if back:
        return tr("Back to layer {n} of {count}", n=count - back + 1, count=count)
    return tr("Layer {n} of {count}", n=forward, count=count) if forward else tr("At the input")


def _next_step(state: ActivationsState) -> str:
    return tr("Forward") if state.moved < depth.length(state) // 2 else tr("Backward")


def _notice(session: ActivationsSession) -> Notice:
    settings, layers = session.settings, depth.layers(session.runnable)
    verdict, ratio = depth.verdict(layers), number(layers.gradient_ratio or 0, 2)
    if verdict == "healthy":
        text = tr(
            "The gradient gets through: in layer 1 it is {ratio} times its size in the last layer.",
            ratio=ratio,
        )
        return Notice(text, "good")
    if verdict == "dead":
        text = tr(
            "Dead units: in layer {n}, {share} of the units pass no gradient for any example.",
            n=int(layers.dead.argmax()) + 1,
            share=percent(layers.dead.max()),
        )
    elif verdict == "vanishing":
        text = tr(
            "The gradient vanishes: in layer 1 it is {ratio} times its size in the last layer, so "
            "early layers barely learn.",
            ratio=ratio,
        )
    else:
        text = tr(
            "The gradient explodes: in layer 1 it is {ratio} times its size in the last layer.",
            ratio=ratio,
        )
    if shows_copy(settings, session.state.data) or settings.changed(**_HEALTHY) == settings:
        return Notice(text, "warning")
    return Notice(
        text, "warning", tr("Try ReLU at He's scale"), partial(session.change, **_HEALTHY)
    )


WORDING = Wording(_position, _next_step, _notice)
