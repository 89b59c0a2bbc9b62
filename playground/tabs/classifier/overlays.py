"""What is drawn of a classifier: its colours and boundary, its weights, and kNN's neighbours."""

from functools import cache
from typing import Any

import numpy as np

from engine.maths.basics import Floats
from engine.maths.features import Monomial
from engine.maths.neighbours import vote
from engine.steppers.classifier.predictions import class_scores, labels_in, lead, positive_class
from engine.steppers.trainer.design import own_units
from engine.steppers.trainer.model import TrainerState
from playground.panels.scatter import lifted, shown_columns
from playground.plots.field import Grid, Pixels
from playground.plots.plot import Plot
from playground.plots.shapes import Arrow, Label, Marker, Segments, Shape
from playground.plots.symbols import Style
from playground.text import number, tr
from playground.theme import Look, look, ramp, tint

_SHADES = 64
_ARROW_PIXELS = 14, 55, 130  # the least that is true to length, the length otherwise, and the most


def thresholded(state: Any, scores: Floats) -> Floats:
    return class_scores(state, scores, state.settings.threshold)


@cache
def _class_ramps(chosen: Look) -> Pixels:
    strength = 0.36 if chosen.name == "light" else 0.3
    return np.concatenate([ramp(colour, _SHADES, strength) for colour in chosen.classes])


def class_pixels(scores: Floats, steepness: float) -> Pixels:
    """The winner's colour, the deeper the further it leads."""
    top, second, winners = (
        scores[0],
        np.full(scores.shape[1], -np.inf),
        np.zeros(scores.shape[1], np.intp),
    )
    for label, row in enumerate(scores[1:], 1):  # far faster than sorting each column
        winners[row > top] = label
        top, second = np.maximum(top, row), np.maximum(second, np.minimum(top, row))
    depth = np.fmin(np.tanh((top - second) * (steepness / 2)), 1) * (_SHADES - 1)
    return _class_ramps(look()).take(winners * _SHADES + depth.astype(np.intp))


def boundary(grid: Grid, scores: Floats) -> tuple[Floats, Floats]:
    """Every border has a class but the first on one side, so the first needs no outline."""
    outlines = [grid.contour(lead(scores, label), 0) for label in range(1, len(scores))]
    x, y = (np.concatenate(parts) for parts in zip(*outlines, strict=True))
    return x, y


def weight_vector(state: TrainerState, plot: Plot) -> list[Shape]:
    """For a straight boundary between two classes. It points to the positive side."""
    columns, features = shown_columns(state), state.design.features
    is_straight = all(isinstance(each, Monomial) and len(each.columns) == 1 for each in features)
    if not (state.is_linear and is_straight and len(state.data.classes) == len(columns) == 2):
        return []
    slopes = own_units(state.design, state.weights)[0]
    positive = positive_class(state.data, state.settings)
    row = slopes[0] if len(slopes) == 1 else slopes[positive] - slopes[1 - positive]
    by_column = {each.columns[0]: slope for each, slope in zip(features, row, strict=True)}
    w, (left, right, bottom, top) = np.array([by_column.get(c, 0.0) for c in columns]), plot.ranges
    if not w.any():
        return []
    start = np.zeros(2) if left < 0 < right and bottom < 0 < top else state.data.centre[columns]
    name, (least, usual, most) = f"w = ({number(w[0], 3)}, {number(w[1], 3)})", _ARROW_PIXELS
    is_true_to_shape = abs(plot.pixel_size[0] / plot.pixel_size[1] - 1) < 0.01
    if not (is_true_to_shape and least <= np.hypot(*w / plot.pixel_size) <= most):
        across = w * plot.pixel_size  # at right angles to the boundary as the screen shows it
        w = across / np.hypot(*across) * usual * plot.pixel_size
        name = tr("{vector}, not to scale", vector=name)
    end = start + w
    side = (1 if w[0] >= 0 else -1, 1 if w[1] >= 0 else -1)
    return [Arrow(start, end, look().text), Label(end[0], end[1], name, side=side)]


def neighbours(state: TrainerState, xy: Floats, at: Floats) -> list[Shape]:
    """Lines to the k training points nearest to a place, and their vote."""
    data = state.data
    rows = state.nearest_rows(state.design.inputs(lifted(data, shown_columns(state), at[None])))
    shares, (winner,) = vote(labels_in(data)[rows], len(data.classes))
    counts = np.rint(shares[:, 0] * rows.shape[1]).astype(int)
    votes = [
        f"{data.classes[label]}: {counts[label]}" for label in np.argsort(-counts) if counts[label]
    ]
    is_tied = (counts == counts.max()).sum() > 1
    verdict = (
        tr("Tied; the nearest is {name}", name=data.classes[winner])
        if is_tied
        else tr("The vote goes to {name}", name=data.classes[winner])
    )
    ends = xy[rows[0]]
    return [
        Segments(np.tile(at, (len(ends), 1)), ends, tint(look().text, 0.6)),
        Marker(at[0], at[1], Style(look().class_colour(winner), "star", 12)),
        Label(-np.inf, np.inf, "\n".join([verdict, *votes]), side=(1, -1)),
    ]
