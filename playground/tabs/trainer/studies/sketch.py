"""Predictors as lines: a regression's curve, or a classifier's boundaries."""

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.classifier.predictions import lead
from engine.steppers.stepper import Setup
from engine.steppers.trainer.settings import TrainerSettings
from playground.names import on_screen
from playground.plots.field import Grid
from playground.plots.plot import Plot, padded
from playground.tabs.trainer.axes import plotted_columns
from playground.text import tr

_CURVE_PLACES, _GRID_SIDE = 90, 32


def shown_columns(state: Setup[TrainerSettings]) -> list[int]:
    columns = plotted_columns(state)
    return (columns[:1] or [0]) if state.settings.predicts_numbers else columns


class Sketch:
    """Over the `shown_columns`. The other columns stay at their means."""

    def __init__(self, state: Setup[TrainerSettings], margin: float = 0.0) -> None:
        self.data, self.columns = state.data, shown_columns(state)
        self.is_curve = state.settings.predicts_numbers
        self.spans = spans = [
            padded(*self.data.bounds[column], share=margin) for column in self.columns
        ]
        if self.is_curve:
            shown = np.linspace(*spans[0], _CURVE_PLACES)[:, None]
        else:
            across, up = (*spans, (-1.0, 1.0))[:2]
            self.grid = Grid(*across, *up, _GRID_SIDE, _GRID_SIDE)
            shown = self.grid.points[:, : len(spans)]
        self.places = np.tile(self.data.centre, (len(shown), 1))
        self.places[:, self.columns] = shown

    def frame(self, plot: Plot) -> None:
        data, names = self.data, [on_screen(self.data).columns[column] for column in self.columns]
        if data.width > len(self.columns):
            names[0] = tr("{name}, with the other columns at their means", name=names[0])
        if self.is_curve:
            values = np.asarray(data.values)
            plot.set_titles(names[0], on_screen(data).target)
            ends = self.places[0, self.columns[0]], self.places[-1, self.columns[0]]
            plot.set_ranges(ends, padded(values.min(), values.max(), share=0.2))
        else:
            grid = self.grid
            plot.set_titles(names[0], "".join(names[1:]))
            aspect = 1 if data.generated else None
            plot.set_ranges((grid.left, grid.right), (grid.bottom, grid.top), aspect)

    def line(self, answers: Floats) -> tuple[Floats, Floats]:
        """x and y, with NaN between the pieces, from the answers at `places`."""
        if self.is_curve:
            return self.places[:, self.columns[0]], answers[0]
        # The last class's boundary is made of pieces of the others'.
        pieces = [self.grid.contour(lead(answers, label), 0) for label in range(len(answers) - 1)]
        x, y = np.hstack(pieces)
        return x, y
