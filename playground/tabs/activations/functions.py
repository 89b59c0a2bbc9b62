"""The Functions page: curves and derivatives with a probe, the working, and a comparison."""

from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from engine.maths.activations import ACTIVATIONS, Activation, ActivationName
from engine.steppers.activations import functions
from engine.steppers.activations.settings import ActivationsSettings
from engine.steppers.activations.state import ActivationsState, activation_of
from engine.studies.activation_costs import VALUES, activation_costs
from engine.words import phrase
from playground.panels.focus import shows
from playground.plots.shapes import Label, Line, Marker, Shape, box, horizontal, vertical
from playground.plots.symbols import Style
from playground.tabs.activations.page import (
    ActivationsSession,
    PagePanel,
    ProbePanel,
    Wording,
    WorkingPanel,
    put,
    round_range,
    rounded,
)
from playground.text import factor, number, tr
from playground.theme import look, px, tint
from playground.widgets.basics import Dropdown, button, column, holder, label, row
from playground.widgets.live_table import Entry, LiveTable
from playground.widgets.readouts import Key, Legend, Readout, Readouts
from playground.widgets.sheet import Step
from playground.widgets.status import Notice

_OTHERS_REACH = 2.5  # a steep neighbour is cut off here, so that it does not flatten the examined
_TANGENT_PIXELS = 80


def colour_of(key: str) -> str:
    return look().class_colour(list(ACTIVATIONS).index(key))


def _name(key: str) -> str:
    return tr(ACTIVATIONS[key].label)


def _examined_last(settings: ActivationsSettings) -> list[ActivationName]:
    return sorted(functions.shown(settings), key=functions.examined(settings).__eq__)


def _probed(state: ActivationsState) -> tuple[ActivationName, float, functions.NeuronValues[float]]:
    key, x = functions.examined(state.settings), functions.probe(state)
    return key, x, functions.read(state.settings, key, x)


class _CurvePanel(ProbePanel):
    """One field of the neuron's NeuronValues against x. A press anywhere takes the probe there."""

    page = "functions"
    field: ClassVar[str]
    y_title: ClassVar[str]

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session, tr("Input x"), tr(self.y_title))
        self._drawn: tuple[object, list[Shape]] = None, []

    def redraw(self, state: ActivationsState) -> None:
        settings = state.settings
        if self._drawn[0] is not settings:
            self._drawn = settings, [*self._background(settings), *self._curves(settings)]
        key, x, reading = _probed(state)
        shapes = [*self._drawn[1], vertical(x, tint(look().text, 0.45)), *self.extras(x, reading)]
        for other in _examined_last(settings):
            y = getattr(functions.read(settings, other, x), self.field)
            shapes.append(Marker(x, y, Style(colour_of(other), size=12 if other == key else 8)))
        shapes.append(Label(x, -np.inf, f"x = {number(x)}", look().muted, (0, 1)))
        self.plot.shapes.set(shapes)

    def extras(self, x: float, reading: functions.NeuronValues[float]) -> list[Shape]:
        return []

    def _background(self, settings: ActivationsSettings) -> Iterator[Shape]:
        reach = settings.reach
        flats = functions.flat_inputs(settings, functions.examined(settings))
        for low, high, dead in flats if shows(self.session, "gradient") else ():
            low, high = max(low, -reach), min(high, reach)
            if low < high:
                colour = look().bad if dead else look().muted
                yield box(low, high, -np.inf, np.inf, tint(colour, 0.11))
                text = tr("dead") if dead else tr("saturated")
                yield Label((low + high) / 2, np.inf, text, colour, (0, -1), boxed=False)
        yield horizontal(0, look().border)
        yield vertical(0, look().border)

    def _curves(self, settings: ActivationsSettings) -> Iterator[Shape]:
        chosen, heights = functions.examined(settings), [0.0]
        for key in _examined_last(settings):
            x, readings = functions.curve(settings, key)
            y = getattr(readings, self.field)
            most = np.inf if key == chosen or self.field != "value" else _OTHERS_REACH
            heights += [max(y.min(), -most), min(y.max(), most)]
            yield Line(x, y, colour_of(key), 3 if key == chosen else 1.5)
        self.plot.set_ranges(
            (-settings.reach, settings.reach), round_range(min(heights), max(heights))
        )

    def move_to(self, x: float, y: float) -> None:
        put(self.session, probe=rounded(x, self.session.settings.reach))


class FunctionPanel(_CurvePanel):
    title, field, y_title = phrase("Function"), "value", phrase("Output a = f(w·x + b)")

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.examine = Dropdown(tr("Examine"))
        self.examine.setToolTip(
            tr("The function that gets the tangent, the shading and the working.")
        )
        self.examine.setMinimumWidth(px(112))
        self.examine.chosen.connect(self._examine)
        self._chooser = holder(row(label(tr("Examine"), "muted"), self.examine, gap=6))
        self.tools.addWidget(self._chooser)
        self.setLayout(column(self.plot))

    def redraw(self, state: ActivationsState) -> None:
        super().redraw(state)
        self.invite(tr("Drag the probe."))
        options = {key: _name(key) for key in functions.shown(state.settings)}
        self._chooser.setVisible(len(options) > 1 or shows(self.session, "tools"))
        self.examine.show_options(options, functions.examined(state.settings))

    def extras(self, x: float, reading: functions.NeuronValues[float]) -> list[Shape]:
        across, up = self.plot.pixel_size
        run = px(_TANGENT_PIXELS) / np.hypot(1 / across, reading.input_slope / up)
        ends = np.array([-run, run])
        side = (-1 if reading.input_slope >= 0 else 1), 1
        tangent = Line(x + ends, reading.value + reading.input_slope * ends, look().text, 1.5)
        value = Label(x, reading.value, number(reading.value), side=side, bold=True)
        return [tangent, value] if shows(self.session, "gradient") else [value]

    def _examine(self, key: str) -> None:
        self.session.change(examined=key)


class DerivativePanel(_CurvePanel):
    title, field, y_title = phrase("Derivative"), "input_slope", phrase("Slope da/dx = w·f′(z)")

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.readouts, self.legend = Readouts(), Legend()
        self.setLayout(row((self.plot, 1), column(self.readouts, (self.legend, 1)), gap=2))

    def redraw(self, state: ActivationsState) -> None:
        super().redraw(state)
        reading = _probed(state)[2]
        self.readouts.show_readouts(
            [
                Readout(tr("Sum z"), number(reading.z)),
                Readout(tr("Output a"), number(reading.value)),
                Readout(tr("Slope da/dx"), number(reading.input_slope)),
            ]
        )
        shown = functions.shown(state.settings)
        self.legend.show_keys([Key(_name(key), Style(colour_of(key), "line")) for key in shown])


class FunctionWorking(WorkingPanel):
    page = "functions"

    def steps(self, state: ActivationsState) -> list[Step]:
        settings, (key, x, (z, value, slope, input_slope)) = state.settings, _probed(state)
        activation, at = activation_of(settings, key), number(z, 7)
        symbol, formulas = activation.parameter_symbol, probe_formulas(activation)
        given = (f"z = {at}" + (f",  {symbol} = {number(activation.parameter)}" if symbol else ""),)
        kink = (tr("At z = 0 the slope is 1 here;"), tr("most libraries take 0."))
        return [
            Step(
                tr("Weighted sum"),
                formulas[0],
                (f"{number(settings.w)} × {factor(x, 7)} + {factor(settings.b)}",),
                f"z = {at}",
            ),
            Step(_name(key), formulas[1], given, f"a = {number(value, 7)}"),
            Step(
                tr("Its derivative"),
                formulas[2],
                given + (kink if key == "relu" else ()),
                f"f′(z) = {number(slope, 7)}",
            ),
            Step(
                tr("Slope of the tangent"),
                formulas[3],
                (f"{number(settings.w)} × {factor(slope, 7)}",),
                f"da/dx = {number(input_slope, 7)}",
            ),
        ]


def _flats_text(flats: tuple[functions.Flat, ...]) -> str:
    ends = [
        f"z < {number(flat.high, 3)}" if flat.low == -np.inf else f"z > {number(flat.low, 3)}"
        for flat in flats
    ]
    if not flats:
        return tr("nowhere")
    where = ", ".join(ends)
    return tr("dead: {where}", where=where) if flats[0].dead else where


class ComparePanel(PagePanel):
    title, page = phrase("Compare"), "functions"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        titles = tr("Function"), tr("Range"), tr("Zero-centred"), tr("Largest slope")
        widths = dict.fromkeys([*titles, tr("Saturated"), tr("Cost")], 0)
        self.table = LiveTable(tr("Comparison of the functions"), widths, ())
        self.table.verticalHeader().setDefaultSectionSize(px(19))
        self._rows: list[list[Entry]] = []
        self.again = button(tr("Measure again"), self._measure, "timer-outline", role="flat")
        self.tools.addWidget(self.again)
        self.setLayout(column(self.table))
        self.caption.setText(
            tr(
                "Means are for standard normal z. Cost is one value and its slope, timed here on "
                "{count:,} at once.",
                count=VALUES,
            )
        )
        self._measure()

    def _measure(self) -> None:
        self._job = self.session.player.start(activation_costs())

    def redraw(self, state: ActivationsState) -> None:
        costs, rows = {} if self._job.running else self._job.result, []
        self.again.setEnabled(not self._job.running)
        for key in ACTIVATIONS:
            low, high, mean, slope, flats = functions.traits(activation_of(state.settings, key))
            texts = [
                tr("{low} to {high}", low=number(low, 2), high=number(high, 2)),
                tr("no: mean {mean}", mean=number(mean, 2)) if mean else tr("yes"),
                number(slope, 3),
                _flats_text(flats),
                tr("{time} ns", time=number(costs[key], 2)) if costs else "…",
            ]
            rows.append([Entry(_name(key), colour_of(key)), *map(Entry, texts)])
        if rows != self._rows:
            self._rows = rows
            self.table.show_rows(len(rows), rows.__getitem__)


def _notice(session: ActivationsSession) -> Notice:
    key, _, reading = _probed(session.runnable)
    flat, name = functions.flat_at(session.settings, key, reading.z), _name(key)
    if key == "relu" and reading.z == 0:
        return Notice(
            tr("ReLU has a kink at 0. The course takes its slope as 1; most libraries take 0.")
        )
    if flat and flat.dead:
        text = tr(
            "{name} is dead here: its slope is exactly 0, so no gradient gets back.", name=name
        )
    elif flat:
        text = tr(
            "{name} is saturated here: its slope is under {share:.0%} of its largest, so little "
            "gradient gets back.",
            name=name,
            share=functions.SATURATED,
        )
    else:
        return Notice(
            tr("Drag the probe, or press Play to sweep it. The tangent's slope is the derivative.")
        )
    return Notice(text, "warning")


WORDING = Wording(
    lambda state: tr("Probe at x = {x}", x=number(functions.probe(state))),
    lambda state: tr("Move"),
    _notice,
)


def probe_formulas(activation: Activation) -> tuple[str, ...]:
    return (
        r"z=w\,x+b",
        f"a={activation.latex}",
        rf"f^{{\prime}}(z)={activation.slope_latex}",
        r"\frac{da}{dx}=w\,f^{\prime}(z)",
    )
