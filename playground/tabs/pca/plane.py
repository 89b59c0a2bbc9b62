"""The data on two of its columns, going through the stages."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from engine.data.dataset import MOST_CLASSES
from engine.data.painting import Stroke
from engine.maths.basics import Floats, Ints
from engine.maths.scaling import no_scaling
from engine.steppers.pca.hand_line import angle_of, direction, feet, hand_figures
from engine.steppers.pca.settings import PcaSettings
from engine.steppers.pca.stages import PcaState, Stage
from engine.steppers.stepper import Blocked, Setup
from engine.words import phrase
from playground.names import on_screen
from playground.panels.cloud import CloudPanel
from playground.panels.focus import shows
from playground.panels.scatter import ScatterPanel, shown_columns
from playground.plots.plot import Move
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Line, Marker, Shape, horizontal, vertical
from playground.plots.symbols import Style, class_style
from playground.tabs.pca import styles
from playground.tabs.pca.pose import REACH, Pose, Poser, ties
from playground.tabs.pca.styles import PcaSession
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.readouts import Key, Readout

_MOST_PAINTED_CELLS = 2_500_000  # each stroke decomposes the data anew


def _flat(places: Floats) -> Floats:
    """One column lies on a line."""
    return places if places.shape[-1] == 2 else np.concatenate([places, 0 * places], axis=-1)


def _stage(state: PcaState | Blocked[PcaSettings]) -> Stage:
    return Stage.RAW if isinstance(state, Blocked) else state.stage


class PlanePanel(ScatterPanel[PcaState, PcaSettings]):
    def __init__(self, session: PcaSession) -> None:
        super().__init__(session)
        self.shadows = self.plot.add(Points())
        self.plot.grabbers.insert(0, self._grab)
        self._poser = Poser(session)
        self._pose = Pose([], no_scaling(0), np.empty((0, 2)), 0)
        self._handles = np.empty((0, 2))
        self._moment: object = None

    @staticmethod
    def applies(state: Setup[PcaSettings]) -> bool:
        return state.data.width <= 2

    def redraw(self, state: PcaState | Blocked[PcaSettings]) -> None:
        columns, self._handles = shown_columns(state), np.empty((0, 2))
        self.brush.setVisible(state.data.x.size <= _MOST_PAINTED_CELLS and state.data.width <= 100)
        if isinstance(state, PcaState):
            pose = self._poser.pose(state, columns)
        else:
            pose = Pose(columns, no_scaling(len(columns)), state.data.bounds[columns], 0)
            self.shadows.clear()
        # Under the brush the picture holds still, although the mean moves.
        moment = self.session.timeline.origin, state.step, columns
        if moment != self._moment or not self.session.in_gesture:
            self._pose, self._moment = pose, moment
        super().redraw(state)

    def placement(self, state: PcaState | Blocked[PcaSettings]) -> Hashable:
        pose = self._pose
        is_moving = _stage(state) in (Stage.CENTRED, Stage.SCALED, Stage.COVARIANCE)
        return (
            *pose.columns,
            *pose.scaling.mean,
            *pose.scaling.scale,
            is_moving and pose.bounds.tobytes(),
        )

    def positions(self, state: PcaState | Blocked[PcaSettings]) -> Floats:
        return _flat(self._pose.place(state.data.x))

    def bounds(self) -> Floats:
        return np.vstack([self._pose.bounds, [-1, 1]])[:2]

    def aspect(self, state: PcaState | Blocked[PcaSettings]) -> float | None:
        spans = np.ptp(self.bounds(), axis=1)
        return 1.0 if state.data.width > 1 and spans.max() <= 8 * spans.min() else None

    def axis_titles(self, state: PcaState | Blocked[PcaSettings]) -> tuple[str, str]:
        stage, (across, up) = _stage(state), super().axis_titles(state)
        if stage in (Stage.RAW, Stage.REBUILT):
            return across, up
        is_scaled = state.settings.standardize and stage > Stage.CENTRED
        form = phrase("{name}, standardized") if is_scaled else phrase("{name}, centred")
        return tr(form, name=across), up and tr(form, name=up)

    def paintable_kinds(self, state: PcaState | Blocked[PcaSettings]) -> Sequence[Key]:
        return [
            Key(name, class_style(i))
            for i, name in enumerate(on_screen(state.data).classes[:MOST_CLASSES])
        ]

    def stroke(self, xy: Floats, rows: Ints | None, kind: int) -> Stroke:
        pose, data = self._pose, self.session.state.data
        stroke = super().stroke(pose.scaling.undo(xy[:, : len(pose.columns)]), rows, kind)
        if data.values is None or rows is not None:
            return stroke
        return replace(stroke, values=np.full(len(xy), data.values.mean() if len(data) else 0.0))

    def draw_model(self, state: PcaState) -> Iterable[Shape]:
        pose, keys = self._pose, list(styles.show_points(self.points, self.xy, state))
        centre = _flat(pose.along(state, np.zeros((1, state.data.width))))[0]
        beneath: list[Shape] = [vertical(0, look().border), horizontal(0, look().border)]
        shapes: list[Shape] = []
        is_wanted = shows(self.session, "model") and not styles.hides_answer(state)
        if is_wanted and len(pose.columns) == 2:
            beneath.append(Line(*self._ellipse(state, centre), tint(look().accent, 0.55), 1.3))
            keys.append(Key(tr("2σ ellipse"), Style(look().accent, "line")))
        shadows, name = None, tr("Rebuilt") if state.stage is Stage.REBUILT else tr("Projected")
        self.readouts.show_readouts(styles.variance_readouts(state))
        if styles.shows_line(state):
            shadows, name = self._hand_line(state, centre, shapes), tr("On your line")
        elif pose.projected:
            shadows = [_flat(each) for each in self._poser.shadows(state, pose)]
        if shadows:
            beneath.append(ties(*shadows))
            self.shadows.set(shadows[1], [Style(look().text, size=marker_size(len(self.xy)) * 0.6)])
            keys.append(Key(name, Style(look().text, size=6)))
        else:
            self.shadows.clear()
        for arrow in self._poser.arrows(state, pose):
            shapes += arrow.shapes(centre, _flat(arrow.end))
        self.beneath.set(beneath)
        self.legend.show_keys([*keys, Key(tr("Mean"), Style(look().text, "plus"))])
        self.caption.setText(tr("Drag a handle.") if styles.shows_line(state) else "")
        return [*shapes, Marker(centre[0], centre[1], Style(look().text, "plus", 11))]

    def _ellipse(self, state: PcaState, centre: Floats) -> tuple[Floats, Floats]:
        pose, exact = self._pose, state.pca
        stretch = exact.scaling.scale[pose.columns] / pose.scaling.scale
        x, y = (centre + stretch * exact.ellipse(pose.columns, REACH)).T
        return x, y

    def _hand_line(self, state: PcaState, centre: Floats, shapes: list[Shape]) -> list[Floats]:
        """Adds the line and its handles, and gives some points with their feet on it."""
        pose, u, exact = self._pose, direction(state.settings.angle), state.pca
        reach = np.sqrt(exact.eigenvalues[0]) * np.array([[1.0], [-1.0]]) * u
        self._handles = pose.along(state, 1.3 * reach)
        x, y = pose.along(state, 30 * reach).T
        shapes.append(Line(x, y, look().text, 1.5))
        shapes += [
            Marker(x, y, Style(look().text, size=17, fill="hollow")) for x, y in self._handles
        ]
        variance, error = hand_figures(state)
        self.readouts.show_readouts(
            [
                Readout(tr("Variance along it"), number(variance)),
                Readout(tr("Mean squared error"), number(error)),
            ]
        )
        points = state.data.x[CloudPanel.some_of(len(state.data))]
        return [pose.place(points), pose.along(state, feet(state, points))]

    def _grab(self, x: float, y: float) -> Move | None:
        on_handle = (
            self.brush.tool in ("point", "none")
            and self.plot.nearest(self._handles, x, y, 14) is not None
        )
        return self._turn if on_handle else None

    def _turn(self, x: float, y: float) -> None:
        state = self.session.runnable
        offset = state.pca.scaling.apply(self._pose.scaling.undo(np.array([x, y])))
        self.session.change(angle=round(2 * angle_of(offset)) / 2 % 180)


class ColumnsPanel(PlanePanel):
    title = phrase("Columns")

    @staticmethod
    def applies(state: Setup[PcaSettings]) -> bool:
        return state.data.width > 2
