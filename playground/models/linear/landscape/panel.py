"""The training loss over two weights, with the path of descent on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtGui import QColor, QHideEvent

from engine.data.typed import typed_number
from engine.maths.basics import Floats
from engine.maths.penalties import level_curve
from engine.models.linear import landscape
from engine.models.linear.race import Runner, path_from, restarted, scouted
from engine.models.linear.settings import LinearSettings
from engine.settings import Effect
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Status
from engine.words import Message, Problem, phrase
from engine.workspace.starts import starting_point
from playground.models.linear.landscape.relief import Relief
from playground.models.linear.landscape.selection import RACE
from playground.models.linear.landscape.trail import Trail
from playground.models.linear.references import solved_fits
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.plots.plot import Move, padded
from playground.plots.points import Points
from playground.plots.shapes import Area, Arrow, Line, Marker, Shape, horizontal, vertical
from playground.plots.symbols import Style
from playground.session import Session
from playground.text import number, tr
from playground.theme import look, px, tint
from playground.widgets.basics import Dropdown, LiveLabel, button, column, holder, row
from playground.widgets.readouts import Key, Legend
from playground.widgets.slider import TextBox

_PREVIEW_STEPS, _DOTTED_STEPS = 200, 40
_ARROW_PIXELS = 150  # for the steepest slope on the map
_MOST_LISTED = 1000
_AXIS_KEYS = "landscape_across", "landscape_up"


def runner_colour(index: int) -> str:
    return (look().text, *look().classes[:1], *look().classes[2:4], *look().classes[6:])[index]


def objective_title(state: WeightedState) -> str:
    by_group = state.examples.is_by_worst_group(state.settings)
    return tr("Worst group's loss") if by_group else tr("Training loss")


class LandscapePanel(Panel[WeightedState, LinearSettings]):
    """While the race is shown, the mark "race" holds its runners and its step."""

    title = phrase("Landscape")

    def __init__(self, session: Session[WeightedState, LinearSettings]) -> None:
        super().__init__(session)
        self.plot = self.make_plot(zoomable=True)
        self.plot.setToolTip(tr("Drag the dot, or click anywhere, to set the weights."))
        self.relief, self.trail = Relief(session, self.plot), Trail()
        self.dots = self.plot.add(Points())
        self.legend, self.note = Legend(across=True), LiveLabel("note")
        self.axes = [Dropdown(tr("Weight across")), Dropdown(tr("Weight up"))]
        self.boxes = [TextBox(tr("Value across"), 70), TextBox(tr("Value up"), 70)]
        controls = row(gap=4)
        for axis, (choice, box) in enumerate(zip(self.axes, self.boxes, strict=True)):
            choice.chosen.connect(partial(self._choose, axis))
            choice.setMinimumContentsLength(3)
            choice.setToolTip(choice.accessibleName())
            box.typed.connect(partial(self._type, axis))
            box.setToolTip(tr("Type a value for this weight."))
            controls.addWidget(choice, 1)
            controls.addWidget(box)
        controls.addWidget(
            button("", self._reframe, "fit-to-screen-outline", tr("Fit the view to the path."))
        )
        footer = holder(column(self.note, controls, gap=1))
        self.setLayout(column(self.legend, (self.plot, 1), footer, gap=1))
        footer.setVisible(shows(session, "tools"))
        self.plot.grabbers.append(self._grab)
        self.plot.clicked.connect(self._place)
        self._chosen: tuple[int, ...] = ()
        self._framed: object = None
        self._goal = np.empty(0)
        self._listed: tuple[object, dict[int, str]] = None, {}
        self._preview: tuple[object, Floats] = None, np.empty((0, 0))
        self._here = np.zeros((1, 2))

    def optimum(self, state: WeightedState) -> Floats | None:
        """The weights that descent is heading for, where they are known."""
        solved = solved_fits(self.session, state)
        return next((each.weights for each in solved if each.is_target), None)

    def redraw(self, state: WeightedState) -> None:
        self._chosen = chosen = landscape.chosen_weights(state)
        optimum, race = self.optimum(state), self.session.recall(RACE)
        if race and race[0][0].path.shape[1] != len(state.weights):
            race = None
        self._show_controls(state)
        self._frame(state, optimum)
        # The runners differ in every weight, so their map is the slice through the finish.
        finish = race and (race[0][0].path[-1] if optimum is None else optimum)
        mapped = state if finish is None else replace(state, weights=finish)
        self.relief.follow(mapped, chosen)
        if len(chosen) == 1:
            self.plot.set_ranges(self.plot.ranges[:2], padded(0, self.relief.values.max()))
        self._here = self._on_map(state.weights[None])
        drawn = list(self._penalty(mapped))
        if optimum is not None:
            star = Style(look().good, "star", 13)
            drawn.append((Key(tr("Best"), star), [self._marker(optimum, star)]))
        self.dots.clear()
        if race:
            drawn.append((None, list(self._race(*race))))
        else:
            drawn += self._descent(state) if state.takes_steps else []
            drawn.append((None, [self._marker(state.weights, Style(look().accent, size=14))]))
        self.plot.shapes.set(shape for _, shapes in drawn for shape in shapes)
        self.legend.show_keys([key for key, _ in drawn if key])
        self.note.setText(self._note(state))

    def hideEvent(self, event: QHideEvent) -> None:
        self.relief.stop()

    def _on_map(self, path: Floats) -> Floats:
        """(points, 2) for rows of weights. With one weight, the height is the loss."""
        places = path[:, self._chosen]
        if len(self._chosen) == 2:
            return places
        return np.column_stack([places, self.relief.height_at(places[:, 0])])

    def _marker(self, weights: Floats, style: Style) -> Marker:
        ((x, y),) = self._on_map(weights[None])
        return Marker(x, y, style)

    def _line(self, path: Floats, colour: str | QColor, width: float) -> Line:
        """Leaves out moves of less than a pixel, of which a converging run has many."""
        places, (left, right, bottom, top) = self._on_map(path), self.plot.ranges
        spans = np.array([right - left, top - bottom])
        is_far = np.abs(places - [left, bottom]) > 30 * spans
        places = np.where(is_far, np.nan, places)
        pixels = np.rint(places / self.plot.pixel_size / 1.5)
        kept = np.concatenate([[True], (pixels[1:] != pixels[:-1]).any(axis=1)])
        return Line(places[kept, 0], places[kept, 1], colour, width)

    def _descent(self, state: WeightedState) -> Iterator[tuple[Key | None, list[Shape]]]:
        session = self.session
        if state.descends and len(landscape.free_weights(state)) <= 2:
            _, start = starting_point(session.timeline)
            subject = state.design, start.tobytes(), state.settings.having(Effect.LIVE)
            if self._preview[0] != subject:
                self._preview = subject, path_from(restarted(state, start), _PREVIEW_STEPS)
            path, colour = self._preview[1], look().muted
            self.dots.set(self._on_map(path[:_DOTTED_STEPS]), [Style(colour, size=4)])
            yield Key(tr("Whole path"), Style(colour, "line")), [self._line(path, colour, 1)]
        trail = self.trail.follow(session.timeline)
        if not self.trail.is_whole:
            session.player.wake()
        yield Key(tr("So far"), Style(look().accent, "line")), [self._line(trail, look().accent, 2)]
        yield Key(tr("−Gradient"), Style(look().negative, "line")), list(self._downhill(state))

    def _downhill(self, state: WeightedState) -> Iterator[Arrow]:
        """To one scale all over the map, so that it shrinks to nothing at the minimum."""
        optimum, pixel = self.optimum(state), self.plot.pixel_size
        # A pointed minimum is steep on every side, yet no way leads down from it.
        is_there = optimum is not None and np.abs(optimum - state.weights).max() < pixel[0]
        if is_there or state.status is Status.CONVERGED or not self.relief.steepest:
            return
        examples = state.design.sampled_examples if self.session.is_moving else state.examples
        gradient = landscape.full_gradient(state, examples)[list(self._chosen)]
        downhill = -gradient if len(gradient) == 2 else np.array([-gradient[0], 0])
        length = px(_ARROW_PIXELS) * min(float(np.hypot(*downhill)) / self.relief.steepest, 1)
        if length >= 1:
            tip = self._here[0] + downhill * length / np.hypot(*(downhill / pixel))
            yield Arrow(self._here[0], tip, look().negative)

    def _race(self, runners: Sequence[Runner], step: int) -> Iterator[Shape]:
        for index, runner in enumerate(runners):
            is_noisy = runner.states[0].settings.batch_size != "full"
            colour = tint(runner_colour(index), 0.6 if is_noisy else 1)
            yield self._line(runner.path[: step + 1], colour, 1 if is_noisy else 1.5)
        for index, runner in enumerate(runners):
            yield self._marker(runner.path[: step + 1][-1], Style(runner_colour(index), size=10))

    def _penalty(self, state: WeightedState) -> Iterator[tuple[Key | None, list[Shape]]]:
        """Where the penalty is as large as it is now: a diamond, a circle, or between the two."""
        strengths, colour, grid = state.strengths, look().classes[3], self.relief.grid
        penalized = state.examples.is_weight[list(self._chosen)] > 0
        if not any(strengths) or not penalized.any():
            return
        if len(penalized) == 1:
            total = self.relief.values + [strengths(np.array([w])) for w in grid.x]
            yield Key(tr("With penalty"), Style(colour, "line")), [Line(grid.x, total, colour, 1.5)]
            return
        through = state.weights[list(self._chosen)]
        shapes: list[Shape] = [vertical(0, tint(colour, 0.3)), horizontal(0, tint(colour, 0.3))]
        if penalized.all():
            x, y = level_curve(strengths, through).T
        else:  # the bias is free, which stretches the shape into a band
            half = np.where(penalized, np.abs(through), np.inf)
            x, y = (
                (half * [[1, 1], [-1, 1], [-1, -1], [1, -1], [1, 1]]).T if half.all() else ((), ())
            )
        if len(x):
            shapes += [Area(x, y, tint(colour, 0.12)), Line(x, y, colour, 1.5)]
        yield Key(tr("Penalty"), Style(colour, "line")), shapes

    def _note(self, state: WeightedState) -> str:
        parts, racing = [], self.session.recall(RACE) is not None
        if self.relief.is_estimate:
            parts.append(tr("≈ From a sample of the rows."))
        if state.descends and (edge := landscape.diverging_rate(state)):
            parts.append(tr("Batch descent diverges above η = {rate}.", rate=number(edge)))
        if len(landscape.free_weights(state)) > 2:
            parts.insert(
                0, tr("Other weights at the finish.") if racing else tr("Other weights fixed.")
            )
        if parts:
            return " ".join(parts)
        return (
            tr("Click to choose the start.")
            if racing
            else tr("Drag the dot, and the model follows.")
        )

    def _show_controls(self, state: WeightedState) -> None:
        if self._listed[0] != (state.design.features, state.network, state.data.columns):
            places = landscape.free_weights(state)[:_MOST_LISTED].tolist()
            names = {place: tr(landscape.weight_name(state, place)) for place in places}
            self._listed = (state.design.features, state.network, state.data.columns), names
        titles = [tr(landscape.weight_name(state, place)) for place in self._chosen]
        if state.settings.standardize:
            titles = [tr("{weight}, standardized", weight=title) for title in titles]
        titles.append(objective_title(state))
        self.plot.set_titles(titles[0], titles[1])
        for axis, (choice, box) in enumerate(zip(self.axes, self.boxes, strict=True)):
            for widget in (choice, box):
                widget.setVisible(axis < len(self._chosen))
            if axis < len(self._chosen):
                choice.show_options(self._listed[1], self._chosen[axis])
                box.show_text(number(state.weights[self._chosen[axis]]))
                box.setEnabled(state.takes_steps)

    def _frame(self, state: WeightedState, optimum: Floats | None) -> None:
        """The view holds the start and the goal, and moves when the goal has left it.

        Without a known optimum, the goal is wherever the run has got to.
        """
        subject = (
            self.session.timeline.origin,
            self._chosen,
            len(state.weights),
            any(state.strengths),
        )
        if self.session.in_gesture and subject == self._framed:
            return
        goal = (state.weights if optimum is None else optimum)[list(self._chosen)]
        left, right, bottom, top = self.plot.ranges
        is_inside = left <= goal[0] <= right and (len(goal) == 1 or bottom <= goal[1] <= top)
        is_settled = subject == self._framed and (is_inside or np.array_equal(goal, self._goal))
        self._framed, self._goal = subject, goal
        if is_settled:
            return
        start = starting_point(self.session.timeline)[1]
        places = np.vstack([scouted(state, start)[:, self._chosen], goal])
        if any(state.strengths):  # its shape lies all round the origin
            places = np.vstack([places, -0.6 * places])
        low, high = places.min(axis=0), places.max(axis=0)
        margin = 0.35 * ((high - low).max() or np.abs(high).max() or 1.0)
        ranges = list(zip(low - margin, high + margin, strict=True))
        if len(ranges) == 2:
            self.plot.set_ranges(ranges[0], ranges[1], aspect=1)
        else:
            self.plot.set_ranges(ranges[0], (0, 1))

    def _reframe(self) -> None:
        self._framed = None
        self.session.player.wake()

    def _choose(self, axis: int, place: int) -> None:
        chosen = list(self._chosen)
        chosen = chosen[::-1] if place in chosen and chosen[axis] != place else chosen
        chosen[axis] = place
        self.session.change(**{key: at + 1 for key, at in zip(_AXIS_KEYS, chosen, strict=False)})

    def _grab(self, x: float, y: float) -> Move | None:
        return self._place if self.plot.nearest(self._here, x, y, px(16)) is not None else None

    def _place(self, x: float, y: float) -> None:
        digits = -int(np.floor(np.log10(self.plot.pixel_size[0])))
        self._set(dict(zip(self._chosen, (round(x, digits), round(y, digits)), strict=False)))

    def _type(self, axis: int, text: str) -> None:
        try:
            value = typed_number(text)
        except Problem:
            value = np.nan
        if abs(value) <= 1e30:
            self._set({self._chosen[axis]: value})
        else:
            complaint = Message("A weight must be a number within ±1e30, not “{text}”.", text=text)
            self.session.complain(complaint)

    def _set(self, values: dict[int, float]) -> None:
        """Descent sets out anew from there, so the optimizer forgets its past."""
        state = self.session.runnable
        if not state.takes_steps:
            self.session.complain(
                Message("The exact solver sets the weights. Choose Descent to move them.")
            )
            return
        weights = state.weights.copy()
        weights[list(values)] = list(values.values())
        memory = np.zeros_like(state.memory)
        self.session.set_state(phrase("Weights"), weights=weights, memory=memory, updates=0)
