"""The main plot: a curve for one input, a surface for two, and for more a slice or a scatter."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from engine.data.dataset import MOST_CLASSES
from engine.data.painting import Stroke
from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints, hits
from engine.steppers.regression.predictions import Findings, predict, predict_at
from engine.steppers.regression.presets import true_curve
from engine.steppers.regression.settings import RegressionSettings
from engine.steppers.stepper import Blocked
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.words import phrase
from playground.names import on_screen
from playground.panels.changes import run_names
from playground.panels.focus import shows
from playground.panels.scatter import lifted
from playground.plots.field import Grid, signed_pixels
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Boxes, Label, Line, Segments, Shape
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.regression.findings import figure, findings
from playground.tabs.regression.styles import PointStyles, group_style, shade_scale
from playground.tabs.trainer.axes import plotted_columns
from playground.tabs.trainer.in_sight import InSight
from playground.tabs.trainer.plot import ModelPlot
from playground.tabs.trainer.view import Drawn, OtherFit
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.readouts import Key, Readout

_CURVE_PLACES, _ROUGH_CURVE_PLACES = 160, 500
_MOST_BARS = 300
_LEVELS = (-0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75)
_PAINTED_SHADES = {phrase("High value"): 0.8, phrase("Middle value"): 0, phrase("Low value"): -0.8}


class FitPanel(ModelPlot[TrainerSettings]):
    title = phrase("Fit")

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.predictions = self.plot.add(Points())
        self._styles, self._in_sight = PointStyles(), InSight(session)
        self._fits: Sequence[OtherFit] = ()
        self._others: tuple[object, list[Shape], list[Key]] = None, [], []
        self._plotted: Findings | None = None
        self._comparison = np.empty((0, 2))

    def placement(self, state: TrainerState | Blocked[TrainerSettings]) -> Hashable:
        return min(state.data.width, 3), _across(state)

    def positions(self, state: TrainerState | Blocked[TrainerSettings]) -> Floats:
        data, self._plotted = state.data, None
        values = np.zeros(len(data)) if data.values is None else data.values
        if data.width == 2:
            return data.x
        across = _across(state)
        return np.column_stack([values if across is None else data.x[:, across], values])

    def axis_titles(self, state: TrainerState | Blocked[TrainerSettings]) -> tuple[str, str]:
        data = state.data
        if data.width <= 2:
            return on_screen(data).columns[0], (*on_screen(data).columns, on_screen(data).target)[1]
        if (across := _across(state)) is not None:
            return on_screen(data).columns[across], on_screen(data).target
        return tr("Actual {name}", name=on_screen(data).target), tr(
            "Predicted {name}", name=on_screen(data).target
        )

    def aspect(self, state: TrainerState | Blocked[TrainerSettings]) -> float | None:
        if state.data.width == 2:
            return super().aspect(state)
        return 1.0 if _across(state) is None else None

    def paintable_kinds(self, state: TrainerState | Blocked[TrainerSettings]) -> Sequence[Key]:
        if state.data.width == 2:
            shades = _PAINTED_SHADES.items()
            return [Key(tr(name), Style(self._styles.colour(shade))) for name, shade in shades]
        names = on_screen(state.data).group_names or ("A",)
        keys = [Key(tr("Group {name}", name=name), group_style(i)) for i, name in enumerate(names)]
        return [*keys, Key(tr("New group"), group_style(len(keys)))][:MOST_CLASSES]

    def stroke(self, xy: Floats, rows: Ints | None, kind: int) -> Stroke:
        if self.session.state.data.width == 1:
            return Stroke(xy[:, :1], xy[:, 1], group=kind, moved=rows)
        if rows is not None:
            return Stroke(xy, moved=rows)
        middle, reach = shade_scale(self.session.state.data)
        value = float(f"{middle + reach * list(_PAINTED_SHADES.values())[kind]:.4g}")
        return Stroke(xy, np.full(len(xy), value))

    def redraw(self, state: TrainerState | Blocked[TrainerSettings]) -> None:
        self.brush.setVisible(state.data.width <= 2)
        if len(self.predictions.xy):
            self.predictions.clear()
        super().redraw(state)

    def draw_model(self, state: TrainerState) -> Iterable[Shape]:
        found = findings(self.session, state)
        has_part = self.overlay.part(state) is not None and state.data.width <= 2
        against = self._against_actual if _across(state) is None else self._against_column
        draw = {1: self._curve, 2: self._surface}.get(state.data.width, against)
        drawn = draw(state, found, has_part)
        own = self.overlay.on_top(state) if shows(self.session, "model") else Drawn()
        self.legend.show_keys(self._in_sight.keys([*drawn.keys, *own.keys], state.design))
        self.readouts.show_readouts(_readouts(state, found, self.overlay.readouts(state)))
        if has_part:
            self.caption.setText(self.overlay.part_title(state))
        elif found.is_estimate:
            self.caption.setText(tr("≈ from a sample of {count:,} rows", count=len(found.rows)))
        elif state.data.width > 2 and _across(state) is not None:
            self.caption.setText(tr("The line: the other columns at typical values"))
        else:
            self.caption.setText("")
        return [*drawn.shapes, *own.shapes]

    def places(self, state: TrainerState, grid: Grid) -> Floats:
        if (across := _across(state)) is not None:
            return lifted(state.data, [across], grid.x[:, None])
        return super().places(state, grid)

    def _curve(self, state: TrainerState, found: Findings, has_part: bool) -> Drawn:
        left, right, bottom, top = self.plot.ranges
        is_rough = self.overlay.is_jagged(state)
        grid = Grid(left, right, bottom, top, _ROUGH_CURVE_PLACES if is_rough else _CURVE_PLACES, 2)
        inputs = self.inputs_at(state, grid)
        shapes, keys = self._other_fits(state, grid)
        fit = self._line(grid, predict(state, inputs), look().accent, 2.5)
        xy, has_fit = (
            self._in_sight.places(self.xy, state.design),
            shows(self.session, "prediction"),
        )
        self.points.set(xy, *self._styles.by_group(state))

        stride = -(-len(found.rows) // _MOST_BARS)
        starts = xy[found.rows[::stride]]
        ends = np.column_stack([starts[:, 0], found.predicted[::stride]])
        seen = ~np.isnan(starts[:, 0])
        bars = Segments(starts[seen], ends[seen], tint(look().muted, 0.4))
        on_top: list[Shape] = [fit, *shapes] if has_fit else [*shapes]
        if has_fit and (row := self.session.selection.row) is not None:
            x, y = self.xy[row]
            (fitted,) = predict_at(state, state.data.x[[row]])
            fitted = y if hits(fitted, y) else fitted
            on_top.append(Line([x, x], [y, fitted], look().text, 1.5))
            on_top.append(Label(x, (y + fitted) / 2, f"r = {number(fitted - y)}", side=(1, 0)))
        if has_part:
            shades = self.overlay.part_shades(state, inputs)
            self.field.set(grid, signed_pixels(np.tile(shades, 2), 0.3))
            on_top.append(
                Line(grid.x, bottom + (top - bottom) * (0.5 + 0.45 * shades), look().text)
            )
        else:
            self.field.clear()
        self.beneath.set([bars] if shows(self.session, "mistakes") else [])
        own = [
            Key(run_names(self.session.experiment)[1] or tr("Fit"), Style(look().accent, "line"))
        ] * has_fit
        own += [Key(tr("Unit, rescaled"), Style(look().text, "line"))] if has_part else []
        return Drawn(on_top, [*self._styles.keys(state), *own, *keys])

    def _surface(self, state: TrainerState, found: Findings, has_part: bool) -> Drawn:
        is_costly = state.cost_per_row > 400
        grid = self.plot.grid(1600 if is_costly and self.is_hurried else 3600)
        inputs, (middle, reach) = self.inputs_at(state, grid), self._styles.scale(state.data)
        levels: list[Shape] = []
        if not shows(self.session, "prediction"):
            self.field.clear()
        elif patches := self.overlay.patches(state):
            pixels = signed_pixels((patches.scores[0] - middle) / reach, 0.5)
            levels = [Boxes(patches.boxes, pixels), patches.borders]
            self.field.clear()
        else:
            if has_part:
                shades = self.overlay.part_shades(state, inputs)
            else:
                shades = (state.sketch_of(inputs)[0] - middle) / reach
            self.field.set(grid, signed_pixels(shades, 0.5))
            levels = [Line(*grid.contour(shades, *_LEVELS), tint(look().text, 0.4), 1)]
        shapes, keys = self._other_fits(state, grid)
        self.beneath.set([*levels, *([] if has_part else shapes)])
        self.points.set(self._in_sight.places(self.xy, state.design), *self._styles.by_value(state))
        scale = [
            Key(
                f"{on_screen(state.data).target} = {number(middle + shade * reach, 3)}",
                Style(self._styles.colour(shade)),
            )
            for shade in (1, 0, -1)
        ]
        held_out = [Key(tr("Held out"), Style(look().muted, "diamond"))]
        own = [Key(tr("Levels of the fit"), Style(look().muted, "line"))] * bool(levels)
        return Drawn(keys=[*scale, *held_out[: len(state.design.rows) - 1], *own, *keys])

    def _against_column(self, state: TrainerState, found: Findings, has_part: bool) -> Drawn:
        style = Style(look().warning, "cross", max(0.6 * marker_size(len(found.rows)), 3))
        xy = self._in_sight.places(self.xy, state.design)
        self.points.set(xy, *self._styles.by_group(state))
        self.field.clear()
        self.beneath.set([])
        if not shows(self.session, "prediction"):
            return Drawn(keys=self._styles.keys(state))
        self.predictions.set(np.column_stack([xy[found.rows, 0], found.predicted]), [style])
        grid = Grid(*self.plot.ranges, _CURVE_PLACES, 2)
        line = self._line(grid, state.sketch_of(self.inputs_at(state, grid))[0], look().accent, 2)
        own = [
            Key(tr("Predicted"), style._replace(size=7)),
            Key(tr("Fit"), Style(look().accent, "line")),
        ]
        return Drawn([line], [*self._styles.keys(state), *own])

    def _against_actual(self, state: TrainerState, found: Findings, has_part: bool) -> Drawn:
        actual = state.design.targets[0]
        palette, styles = self._styles.by_group(state)
        if found is not self._plotted:
            self._plotted = found
            if found.is_estimate:
                self.xy[found.rows, 1] = found.predicted
                self.points.set(self.xy[found.rows], palette, styles[found.rows])
            else:
                self.xy = np.column_stack([actual, actual])
                self.xy[found.rows, 1] = found.predicted
                self.points.set(self._in_sight.places(self.xy, state.design), palette, styles)
        self.field.clear()
        shapes, keys = [], self._styles.keys(state)
        pinned = self.pinned(state)
        if pinned:
            if self._others[0] != (pinned, state.data):
                rows = found.rows[:: -(-len(found.rows) // _MOST_BARS)]
                self._comparison = np.column_stack(
                    [actual[rows], predict_at(pinned, state.data.x[rows])]
                )
                self._others = (pinned, state.data), [], []
            dash = np.array([4 * self.plot.pixel_size[0], 0])
            shapes = [Segments(self._comparison - dash, self._comparison + dash, look().muted)]
            keys.append(Key(run_names(self.session.experiment)[0], Style(look().muted, "line")))
        ends = self.plot.ranges[:2]
        self.beneath.set([Line(ends, ends, look().muted, 1.3, dashed=True), *shapes])
        return Drawn(keys=[*keys, Key(tr("Perfect fit"), Style(look().muted, "dashed"))])

    def bounds(self) -> Floats:
        data = self.session.state.data
        bounds = super().bounds().copy()
        if data.width > 2 and _across(self.session.state) is None:
            bounds[1] = bounds[0]
        # A linear fit starts at 0, which should be in sight unless that squashes the points.
        if data.width != 2 and np.abs(bounds[1]).min() <= 0.6 * (np.ptp(bounds[1]) or np.inf):
            bounds[1] = min(bounds[1, 0], 0), max(bounds[1, 1], 0)
        if data.width == 1 and not dict(self.session.settings).get("bias", True) and len(data) < 20:
            bounds = np.column_stack([np.minimum(bounds[:, 0], 0), np.maximum(bounds[:, 1], 0)])
        return bounds

    def _clicked(self, x: float, y: float) -> None:
        if len(self.points.xy) == len(self.xy):  # not while a sample stands in for the points
            super()._clicked(x, y)

    def _other_fits(self, state: TrainerState, grid: Grid) -> tuple[list[Shape], list[Key]]:
        """The family's, the pinned run's and the truth, which stay while the run goes on."""
        inputs, pinned = self.inputs_at(state, grid), self.pinned(state)
        own = self.overlay.other_fits(state, inputs) if shows(self.session, "model") else ()
        name = run_names(self.session.experiment)[0]
        truth = true_curve(state.data, state.settings.part(RegressionSettings))
        subject = grid, pinned, name, truth
        if self._others[0] == (state.design, subject) and own is self._fits:
            return self._others[1:]
        self._fits, fits = own, list(own)
        if pinned:
            values = predict_at(pinned, self.places(state, grid))
            fits.append(OtherFit(name, values, look().accent))
        if truth:
            values = truth.truth(self.places(state, grid))
            fits.append(OtherFit(tr("True curve"), values, look().good))
        shapes: list[Shape] = []
        for _, values, colour in fits:
            if state.data.width == 1:
                shapes.append(self._line(grid, values, colour, 1.4, dashed=True))
            else:
                middle, reach = self._styles.scale(state.data)
                lines = grid.contour((values - middle) / reach, *_LEVELS[1::2])
                shapes.append(Line(*lines, colour, 1, dashed=True))
        keys = [Key(name, Style(colour, "dashed")) for name, _, colour in fits]
        self._others = (state.design, subject), shapes, keys
        return shapes, keys

    @staticmethod
    def _line(grid: Grid, y: Floats, colour: str, width: float, dashed: bool = False) -> Line:
        """Without the places where it runs straight on, or far outside: those cost time."""
        span = grid.top - grid.bottom
        y = np.clip(y, grid.bottom - 2 * span, grid.top + 2 * span)
        bends = np.concatenate([[True], np.abs(np.diff(y, 2)) > 1e-7 * span, [True]])
        return Line(grid.x[bends], y[bends], colour, width, dashed)


def _across(state: TrainerState | Blocked[TrainerSettings]) -> int | None:
    """The column that the target is plotted against, if it is."""
    columns = plotted_columns(state)
    return columns[0] if len(columns) == 1 else None


def _readouts(state: TrainerState, found: Findings, own: Sequence[Readout]) -> list[Readout]:
    readouts = [Readout(tr("Train loss"), figure(found, "train_loss")), *own]
    if "worst_group_loss" in found.figures:
        readouts.append(Readout(tr("Worst group"), figure(found, "worst_group_loss")))
    if Split.VALIDATION in state.design.rows:
        readouts.append(Readout(tr("Validation loss"), figure(found, "validation_loss")))
    if Split.TEST in state.design.rows:
        readouts.append(Readout(tr("Test loss"), figure(found, "test_loss")))
    if len(readouts) < 3 and Split.TEST in state.design.rows:
        readouts.append(Readout(tr("Test R²"), figure(found, "test_r2")))
    elif len(readouts) < 3:
        readouts.append(Readout(tr("Train R²"), figure(found, "train_r2")))
    return readouts
