"""On the main plot: the weight vector, the lines where the score is ±1, and the solved fits."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.maths.basics import Floats
from engine.maths.features import Monomial
from engine.models.linear import references
from engine.steppers.classifier.predictions import positive_class
from engine.steppers.descent.design import own_units
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import SettingsT
from playground.models.linear.references import solved_fits
from playground.panels.scatter import ScatterPanel, shown_columns
from playground.plots.field import Grid
from playground.plots.plot import Plot
from playground.plots.shapes import Arrow, Label, Line, Shape
from playground.plots.symbols import Style
from playground.tabs.descent.overlay import DescentOverlay
from playground.tabs.trainer.view import Drawn, OtherFit
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.readouts import Key

_ARROW_PIXELS = 14, 55  # the least that is true to length, and the length otherwise


class LinearOverlay(DescentOverlay):
    def __init__(self, panel: ScatterPanel[WeightedState, SettingsT]) -> None:
        super().__init__(panel)
        self._fits: tuple[tuple[object, ...], list[OtherFit]] = (None,) * 3, []

    def on_top(self, state: WeightedState) -> Drawn:
        batch = super().on_top(state)
        if state.settings.predicts_numbers or self.part(state):
            return batch
        return batch._replace(shapes=_weight_vector(state, self.panel.plot))

    def beneath(self, state: WeightedState, grid: Grid, scores: Floats) -> Drawn:
        if len(scores) > 1:
            return Drawn()
        lines = Line(*grid.contour(scores[0], -1, 1), tint(look().text, 0.5), 1, dashed=True)
        return Drawn([lines], [Key(tr("Score ±1"), Style(look().muted, "dashed"))])

    def other_fits(self, state: WeightedState, inputs: Floats) -> Sequence[OtherFit]:
        solved = solved_fits(self.session, state)
        subject = solved, inputs, state.descends
        if any(a is not b for a, b in zip(subject, self._fits[0], strict=True)):
            fits = [
                OtherFit(
                    "≈ " * is_estimate + tr(label),
                    replace(state, weights=weights).scores_of(inputs)[0],
                    _colour_of(label),
                )
                for label, weights, is_target, is_estimate in solved
                if (state.descends if is_target else state.data.width == 1)
            ]
            self._fits = subject, fits
        return self._fits[1]


def _colour_of(label: str) -> str:
    if label in (references.EXACT, references.MEAN, references.SQUARED):
        return look().text
    return look().bad if label == references.WORST else look().good


def _weight_vector(state: WeightedState, plot: Plot) -> list[Shape]:
    """For a straight boundary between two classes. It points to the positive side."""
    columns, features = shown_columns(state), state.design.features
    is_straight = all(isinstance(each, Monomial) and len(each.columns) == 1 for each in features)
    if not (is_straight and len(state.data.classes) == len(columns) == 2):
        return []
    slopes = own_units(state.design, state.weights)[0]
    positive = positive_class(state)
    row = slopes[0] if len(slopes) == 1 else slopes[positive] - slopes[1 - positive]
    by_column = {each.columns[0]: slope for each, slope in zip(features, row, strict=True)}
    w, (left, right, bottom, top) = np.array([by_column.get(c, 0.0) for c in columns]), plot.ranges
    if not w.any():
        return []
    start = np.zeros(2) if left < 0 < right and bottom < 0 < top else state.data.centre[columns]
    name, (least, usual) = f"w = ({number(w[0], 3)}, {number(w[1], 3)})", _ARROW_PIXELS
    is_true_to_shape = abs(plot.pixel_size[0] / plot.pixel_size[1] - 1) < 0.01
    x, y = start + w
    fits = left < x < right and bottom < y < top and least <= np.hypot(*w / plot.pixel_size)
    if not (is_true_to_shape and fits):
        across = w * plot.pixel_size  # at right angles to the boundary as the screen shows it
        w = across / np.hypot(*across) * usual * plot.pixel_size
        name = tr("{vector}, not to scale", vector=name)
    end = start + w
    side = (1 if w[0] >= 0 else -1, 1 if w[1] >= 0 else -1)
    return [Arrow(start, end, look().text), Label(end[0], end[1], name, side=side)]
