"""On the main plot: training points that grow with their weights."""

from collections.abc import Sequence

import numpy as np

from engine.maths.basics import Floats, Ints
from engine.models.adaboost.model import AdaBoostState
from playground.plots.points import marker_size
from playground.plots.symbols import Style, class_style
from playground.tabs.ensembles.marks import MarkingOverlay, Marks
from playground.tabs.trainer.view import Drawn
from playground.text import number, tr
from playground.theme import look
from playground.widgets.readouts import Key, Readout

SCALES = 2 ** np.linspace(-1, 2, 13)  # of a marker's width
USUAL = 4  # the scale 1


def scales_of(weights: Floats) -> Ints:
    """Places in SCALES, such that a marker's area follows its weight."""
    widths = np.sqrt(weights * len(weights)).clip(SCALES[0], SCALES[-1])
    return np.rint(4 * np.log2(widths)).astype(np.intp) + USUAL


def weighted_palette(classes: int, size: float) -> list[Style]:
    """A style for each class and scale."""
    return [class_style(k, size=float(size * scale)) for k in range(classes) for scale in SCALES]


class AdaBoostOverlay(MarkingOverlay[AdaBoostState]):
    covers_points = True

    def is_empty(self, state: AdaBoostState) -> bool:
        return not state.trees

    def on_top(self, state: AdaBoostState) -> Drawn:
        def heavy() -> Marks:
            scales = scales_of(state.weights)
            (places,) = (scales > USUAL).nonzero()
            palette = weighted_palette(len(state.data.classes), marker_size(len(state.data)))
            return places, palette, state.labels[places] * len(SCALES) + scales[places]

        is_marked = self.mark(state, state, heavy) and state.rounds > 0
        return Drawn(keys=[Key(tr("Size: weight"), Style(look().muted, size=13))] * is_marked)

    def readouts(self, state: AdaBoostState) -> Sequence[Readout]:
        error, alpha = (state.errors[-1], state.alpha(-1)) if state.trees else (None, None)
        return [
            Readout(tr("Last error ε"), number(error)),
            Readout(tr("Last say α"), number(alpha)),
        ]
