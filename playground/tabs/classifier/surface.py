"""The points on the model's decision surface."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from engine.steppers.trainer.model import TrainerState
from playground.panels.scatter import ScatterPanel, lifted, shown_columns
from playground.plots.field import signed_pixels
from playground.plots.points import marker_size
from playground.plots.shapes import Line, Shape
from playground.plots.symbols import class_style
from playground.text import number, percent, tr
from playground.theme import look
from playground.widgets.readouts import Key, Readout


class SurfacePanel(ScatterPanel):
    def paintable_kinds(self, state: Any) -> Sequence[Key]:
        return [Key(name, class_style(index)) for index, name in enumerate(state.data.classes)]

    def draw_model(self, state: TrainerState) -> Iterable[Shape]:
        data, grid = state.data, self.plot.grid(6000)
        scores = state.scores(lifted(data, shown_columns(state), grid.points))[0]
        self.field.set(grid, signed_pixels(np.tanh(scores / 2), 0.4))
        self.beneath.set([Line(*grid.contour(scores, 0), look().text, 1.5)])
        size = marker_size(len(data))
        self.points.set(
            self.xy, [class_style(i, size=size) for i in range(len(data.classes))], data.labels
        )
        self.legend.show_keys(self.paintable_kinds(state))
        measures = self.session.timeline.measures
        self.readouts.show_readouts(
            [
                Readout(tr("Train loss"), number(measures["train_loss"])),
                Readout(tr("Test accuracy"), percent(measures.get("test_accuracy"))),
            ]
        )
        return []
