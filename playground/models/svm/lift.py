"""The points raised into three dimensions, with the plane that cuts the classes apart there."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.data.splitting import Split
from engine.maths.basics import Flags, Floats, Ints
from engine.models.svm.lifting import LEVEL, Plane, height, separating_plane
from engine.models.svm.settings import HEIGHTS, SvmSettings
from engine.models.svm.state import SvmState
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.models.svm.machines import MachineChoice, shown_machine
from playground.names import on_screen
from playground.panels.camera import camera, turn_by_dragging
from playground.panels.cloud import CloudPanel
from playground.plots.field import Grid
from playground.plots.points import Points
from playground.plots.shapes import Area, Label, Line, Shape, Shapes
from playground.session import Session
from playground.tabs.classifier import styles
from playground.text import percent, tr
from playground.theme import look, tint
from playground.widgets.basics import row
from playground.widgets.editors import Editor

_PLACES, _EVERY = 29, 4  # along a side of the floor, and of those the ones with a line
_TALL = 0.8  # the box's height, where its floor is 1 by 1
_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


@dataclass(frozen=True)
class _Box:
    """From (x₁, x₂, height) to the screen."""

    low: Floats
    high: Floats
    lens: Floats
    share: float

    def seen(self, places: Floats, heights: Floats | float) -> Floats:
        raised = np.column_stack([places, np.broadcast_to(heights, len(places))])
        unit = (raised - self.low) / (self.high - self.low) * [1, 1, self.share]
        return (unit - 0.5) * [1, 1, _TALL] @ self.lens

    @property
    def floor(self) -> Floats:
        return self.low[:2] + _SQUARE * (self.high - self.low)[:2]


class LiftPanel(CloudPanel[SvmState, SvmSettings]):
    """The points behind the plane are drawn first, so that it veils them."""

    title = phrase("Lift")

    def __init__(self, session: Session[SvmState, SvmSettings]) -> None:
        super().__init__(session)
        self.plot.x_axis.hide()
        self.plot.y_axis.hide()
        self.legend.hide()
        self.plot.setAccessibleName(tr("Lift"))
        self.plot.set_ranges((-0.72, 0.72), (-0.62, 0.62), 1.0)
        self.sheet, self.front = self.plot.add(Shapes()), self.plot.add(Points())
        self.machine = MachineChoice(session)
        self.editors = [Editor(session, key, inline=True) for key in ("lift", "lift_share")]
        self.body.insertLayout(0, row(self.editors[0], (self.editors[1], 1), gap=12))
        self.body.addWidget(self.machine)
        turn_by_dragging(self.plot, session)
        self._drawn: object = None

    @staticmethod
    def applies(state: Setup[SvmSettings]) -> bool:
        data = state.data
        return data.width == 2 and not (data.categories(0) or data.categories(1))

    def redraw(self, state: SvmState) -> None:
        for editor in self.editors:
            editor.refresh()
        self.machine.refresh(state)
        settings, machine, kind = state.settings, shown_machine(state), state.settings.lift
        view = kind, machine, settings.lift_share, settings.turn, settings.tilt
        subject = state if kind == "score" else state.design, view, self.session.selection.row
        if subject == self._drawn:
            return
        self._drawn = subject
        if kind == "score":
            self._draw(state, LEVEL, lambda inputs: state.sketch_of(inputs)[machine])
        else:
            self._draw(state, separating_plane(state.design, machine, kind), partial(height, kind))

    def _draw(self, state: SvmState, plane: Plane, height_of: Callable[[Floats], Floats]) -> None:
        design, settings = state.design, state.settings
        rows = self.some_of(len(state.data))
        places = design.inputs_of(rows)
        heights = height_of(places)
        raised = np.column_stack([places, heights])
        low, high = raised.min(axis=0), raised.max(axis=0)
        room = np.where(high > low, (high - low) * (0.05 if len(rows) > 20 else 0.25), 1)
        lens = camera(settings.turn, settings.tilt)
        box = _Box(low - room, high + room, lens, settings.lift_share)
        grid = Grid(box.low[0], box.high[0], box.low[1], box.high[1], _PLACES, _PLACES)
        surface = height_of(grid.points)
        cut = np.column_stack(grid.contour(plane.scores(grid.points, surface), 0))
        self.beneath.set([*_floor(box, state, cut), _mesh(box, grid, surface)])
        self.sheet.set(_sheet(box, plane, cut, height_of) if settings.lift_share else [])
        scores = plane.scores(places, heights)
        self._show_points(state, rows, box.seen(places, heights), scores * _facing(box, plane) > 0)
        trains = design.split[rows] == Split.TRAIN
        right = (scores * design.targets[shown_machine(state), rows] > 0)[trains]
        share = percent(right.mean()) if len(right) else "–"
        self.caption.setText(tr("The plane gets {share} right. Drag to turn.", share=share))

    def _show_points(self, state: SvmState, rows: Ints, xy: Floats, is_near: Flags) -> None:
        palette = styles.palette(len(state.data.classes), 3 * len(rows))
        indices = styles.style_indices(state.design)
        self.show_cloud(rows, xy, palette, indices)
        self.front.set(xy[is_near], palette, indices[rows[is_near]])


def _xy(places: Floats) -> tuple[Floats, Floats]:
    return places[:, 0], places[:, 1]


def _pane(corners: Floats, colour: str, opacity: float) -> list[Shape]:
    x, y = _xy(np.vstack([corners, corners[:1]]))
    return [Area(x, y, tint(colour, opacity)), Line(x, y, tint(colour, 0.65), 1)]


def _facing(box: _Box, plane: Plane) -> float:
    """Above 0 if the viewer is on the plane's positive side."""
    normal = plane.normal * (box.high - box.low) * [box.share, box.share, 1 / _TALL]
    return float(normal @ np.cross(*box.lens.T))


def _floor(box: _Box, state: SvmState, cut: Floats) -> list[Shape]:
    """With the shadow of the cut, which is the boundary among the points as they were."""
    ground, muted = box.low[2], look().muted
    corners = box.seen(box.floor, ground)
    side = int(corners[:, 0].argmin())
    top = box.seen(box.floor[[side]], box.high[2])[0]
    # Each column's name stands at the nearer of the two edges that run along it.
    middles = (corners + np.roll(corners, -1, axis=0)) / 2
    edges = [min(middles[first::2], key=lambda middle: middle[1]) for first in (0, 1)]
    return [
        *_pane(corners, muted, 0.08),
        Line(*_xy(np.vstack([corners[side], top])), tint(muted, 0.6), 1),
        Line(*_xy(box.seen(cut, ground)), look().text, 1.2, dashed=True),
        Label(top[0], top[1], tr(HEIGHTS[state.settings.lift]), muted, (0, 1), boxed=False),
        *(
            Label(edge[0], edge[1], name, muted, (0, -1), boxed=False)
            for edge, name in zip(edges, on_screen(state.data).columns, strict=True)
        ),
    ]


def _mesh(box: _Box, grid: Grid, surface: Floats) -> Line:
    """The surface on which the points lie, as far as it is in the box."""
    inside = np.where((surface >= box.low[2]) & (surface <= box.high[2]), surface, np.nan)
    net = box.seen(grid.points, inside).reshape(_PLACES, _PLACES, 2)
    lines = np.concatenate([net[::_EVERY], net.transpose(1, 0, 2)[::_EVERY]])
    x, y = np.pad(lines, ((0, 0), (0, 1), (0, 0)), constant_values=np.nan).reshape(-1, 2).T
    return Line(x, y, tint(look().muted, 0.3), 1)


def _sheet(
    box: _Box, plane: Plane, cut: Floats, height_of: Callable[[Floats], Floats]
) -> list[Shape]:
    """The part of the plane that is in the box, and the line where it cuts the surface."""
    corners = np.vstack([np.insert(box.floor, 2, z, axis=1) for z in (box.low[2], box.high[2])])
    first, second = np.array(
        [(a, b) for a in range(8) for b in range(a) if (corners[a] != corners[b]).sum() == 1]
    ).T
    sides = plane.scores(corners[:, :2], corners[:, 2])
    crosses = (sides[first] > 0) != (sides[second] > 0)
    if not crosses.any():
        return []
    first, second = first[crosses], second[crosses]
    shares = (sides[first] / (sides[first] - sides[second]))[:, None]
    rim = corners[first] + shares * (corners[second] - corners[first])
    xy = box.seen(rim[:, :2], rim[:, 2])
    xy = xy[np.argsort(np.arctan2(*(xy - xy.mean(axis=0)).T))]
    heights = 0 * cut[:, 0] if plane is LEVEL else height_of(cut)
    heights[(heights < box.low[2]) | (heights > box.high[2])] = np.nan
    return [
        *_pane(xy, look().accent, 0.2),
        Line(*_xy(box.seen(cut, heights)), look().text, 1.5),
    ]
