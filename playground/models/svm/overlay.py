"""On the main plot: the margin, the support vectors sized by α, their slack, and the next pair."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QColor

from engine.maths.basics import Floats
from engine.models.svm.state import SvmState
from engine.steppers.stepper import SettingsT
from playground.models.svm.machines import machine_name, shown_machine
from playground.panels.scatter import ScatterPanel, shown_columns
from playground.plots.field import Grid
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Label, Line, Segments, Shape
from playground.plots.symbols import Style
from playground.tabs.trainer.view import Drawn, Overlay
from playground.text import tr
from playground.theme import look, tint
from playground.widgets.readouts import Key, Readout

_SIZES = 8
_MOST_SLACKS = 120  # more lines would hide the points
_READABLE_SPEED = 5  # steps a second


class SvmOverlay(Overlay[SvmState]):
    steepness = 1.4

    def __init__(self, panel: ScatterPanel[SvmState, SettingsT]) -> None:
        super().__init__(panel)
        self.halos = panel.plot.add(Points(), under=panel.points)
        self._marked: object = None

    def clear(self) -> None:
        self.halos.clear()
        self._marked = None

    def readouts(self, state: SvmState) -> Sequence[Readout]:
        return [Readout(tr("Support vectors"), f"{len(state.support):,}")]

    def is_empty(self, state: SvmState) -> bool:
        return not state.step and not state.alphas.any()

    def on_top(self, state: SvmState) -> Drawn:
        machine = shown_machine(state)
        if self._marked != (subject := (state, shown_columns(state))):
            self._marked = subject
            self._mark(state, state.alphas[machine])
        keys = [Key(tr("Support: size α"), _halo(13))]
        shapes: list[Shape] = []
        if len(state.alphas) > 1:
            shapes.append(Label(-np.inf, np.inf, machine_name(state, machine), side=(1, -1)))
        speed = state.settings.speed
        is_slow = speed != "max" and speed <= _READABLE_SPEED
        if (is_slow or not self.session.is_moving) and (pair := state.next_pair(machine)):
            ends = self.panel.xy[state.design.order[[pair.i, pair.j]]]
            shapes.append(Line(ends[:, 0], ends[:, 1], look().accent, 2))
            outward = 1 if ends[0, 0] >= ends[1, 0] else -1
            shapes += [
                Label(x, y, name, look().accent, (side, 1), bold=True)
                for (x, y), name, side in zip(ends, "ij", (outward, -outward), strict=True)
            ]
            keys.append(Key(tr("Next pair"), Style(look().accent, "line")))
        return Drawn(shapes, keys)

    def _mark(self, state: SvmState, alphas: Floats) -> None:
        """A halo's area grows with α, up to the largest."""
        places, least = np.flatnonzero(alphas), marker_size(len(state.data)) + 4
        most = least + float(np.interp(len(places), [5, 50, 500], [18, 8, 1]).round())
        sizes = np.linspace(least**2, most**2, _SIZES) ** 0.5
        palette = [_halo(round(size, 1)) for size in sizes]
        styles = np.rint(alphas[places] / (alphas.max() or 1) * (_SIZES - 1)).astype(np.intp)
        self.halos.set(self.panel.xy[state.design.order[places]], palette, styles)

    def beneath(self, state: SvmState, grid: Grid, scores: Floats) -> Drawn:
        machine = shown_machine(state)
        margins = {side: grid.contour(scores[machine], side) for side in (-1, 1)}
        shapes: list[Shape] = [
            Line(*line, tint(look().text, 0.6), 1, dashed=True) for line in margins.values()
        ]
        keys = [Key(tr("Margin: s = ±1"), Style(look().muted, "dashed"))]
        if state.data.width > 2 or not len(state.support):  # in a slice, points lie off the plane
            return Drawn(shapes, keys)
        slack, y = state.slack[machine], state.design.y[machine]
        short = np.flatnonzero(slack > 10 * state.tolerance)
        if 0 < len(short) <= _MOST_SLACKS:
            for side, line in margins.items():
                starts = self.panel.xy[state.design.order[short[y[short] == side]]]
                ends = nearest_on(np.column_stack(line), starts, self.panel.plot.pixel_size)
                shapes.append(Segments(starts, ends, tint(look().bad, 0.75), 1.3))
            keys.append(Key(tr("Slack ξ"), Style(look().bad, "line")))
        return Drawn(shapes, keys)


def _halo(size: float) -> Style:
    """Rings are taken: they mark the mistakes and the selected point."""
    return Style(tint(look().text, 0.28).name(QColor.NameFormat.HexArgb), size=size)


def nearest_on(line: Floats, points: Floats, pixel: Floats) -> Floats:
    """For each point, the nearest place on a line with NaN in its gaps, as the screen shows it."""
    starts, ways = line[:-1] / pixel, np.diff(line, axis=0) / pixel
    is_drawn = (ways**2).sum(axis=1) > 0
    if not is_drawn.any():
        return points
    starts, ways = (each[is_drawn] @ [1, 1j] for each in (starts, ways))
    offsets = (points / pixel @ [1, 1j])[:, None] - starts
    along = (offsets * (1 / ways)).real.clip(0, 1) * ways
    misses = offsets - along
    best = (misses.real**2 + misses.imag**2).argmin(axis=1)
    found = starts[best] + along[np.arange(len(points)), best]
    return np.column_stack([found.real, found.imag]) * pixel
