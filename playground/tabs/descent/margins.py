"""Loss against margin, with the live points on the curve."""

import numpy as np

from engine.maths.losses import CLASSIFICATION_LOSSES
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.panels.cloud import CloudPanel
from playground.panels.focus import shows, shows_readout
from playground.plots.loss_colours import loss_colour
from playground.plots.shapes import Line, Shape, box
from playground.plots.symbols import Style
from playground.tabs.classifier import styles
from playground.tabs.classifier.findings import findings
from playground.text import tr
from playground.theme import look, tint
from playground.widgets.readouts import Key


class MarginsPanel(CloudPanel[WeightedState, WeightedSettings]):
    title = phrase("Margins")
    place = 1

    @staticmethod
    def applies(state: Setup[WeightedSettings]) -> bool:
        return not state.settings.predicts_numbers

    def redraw(self, state: WeightedState) -> None:
        found, chosen = (
            findings(self.session, state),
            "hinge" if state.settings.loss == "hinge" else "logistic",
        )
        shown = self.some_of(len(found.rows))
        rows, margins, one = found.rows[shown], found.margins[shown], np.ones((1, 1))
        losses = CLASSIFICATION_LOSSES[chosen](margins[None], one)
        palette = styles.palette(len(state.data.classes), len(rows))
        has_losses = shows(self.session, "losses")
        heights = losses if has_losses else np.linspace(1, -1, len(rows))  # so none hides another
        places = np.column_stack([margins, heights])
        self.show_cloud(rows, places, palette, styles.style_indices(state.design))
        self.plot.set_titles(_across(state, len(found.scores)), tr("Loss") if has_losses else "")
        if not has_losses:
            self.plot.cover((min(margins.min(), -2), max(margins.max(), 3)), (-2, 2))
            self.plot.y_axis.hide()
            wrong = box(-np.inf, 0, -np.inf, np.inf, tint(look().bad, 0.07))
            self.beneath.set([wrong])
            return
        self.plot.cover(
            (min(margins.min(), -2), max(margins.max(), 3)), (-0.15, max(losses.max(), 2.5))
        )
        left, right = self.plot.ranges[:2]
        m = np.unique([*np.linspace(max(left, -6), min(right, 6), 40), left, 1, right])
        curves: list[Shape] = [Line([left, 0, 0, right], [1, 1, 0, 0], look().muted, 1)]
        keys = [Key(tr("Zero-one"), Style(look().muted, "line"))]
        for key in sorted(("hinge", "logistic"), key=chosen.__eq__):
            loss = CLASSIFICATION_LOSSES[key]
            if key != chosen and not shows_readout(self.session, loss.label):
                continue
            colour = loss_colour(key)
            curves.append(
                Line(
                    m,
                    loss(m[None], one),
                    colour if key == chosen else tint(colour, 0.7),
                    1 + (key == chosen),
                )
            )
            keys.append(
                Key(
                    tr(
                        CLASSIFICATION_LOSSES[state.settings.loss].label
                        if key == chosen
                        else loss.label
                    ),
                    Style(colour, "line"),
                )
            )
        self.beneath.set(curves)
        self.legend.show_keys(keys)


def _across(state: WeightedState, scores: int) -> str:
    if scores == 1:
        return tr("Margin m = s·y")
    if state.settings.loss == "cross_entropy":
        return tr("Margin: the log-odds of the true class")
    return tr("Margin: the true class against the rest")
