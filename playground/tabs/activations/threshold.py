"""The Losses page's classifier: two heaps of scores, a threshold, and the metrics."""

from collections.abc import Iterator

import numpy as np

from engine.steppers.activations import threshold
from engine.steppers.activations.settings import SCORE_REACH, ActivationsSettings
from engine.steppers.activations.state import ActivationsState
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.panels.focus import shows, shows_readout
from playground.plots.plot import padded
from playground.plots.shapes import Area, Label, Line, Marker, Shape, vertical
from playground.plots.symbols import Style
from playground.tabs.activations.page import (
    ActivationsSession,
    PagePanel,
    ProbePanel,
    Wording,
    put,
    rounded,
)
from playground.text import number, percent, tr
from playground.theme import look, tint
from playground.widgets.basics import column, row
from playground.widgets.metrics_view import MetricsView
from playground.widgets.readouts import Key, Legend, Readout, Readouts
from playground.widgets.status import Notice


class ThresholdPanel(ProbePanel):
    """The mistakes are the darker part of each heap."""

    title, page = phrase("Threshold"), "losses"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session, tr("Score"), tr("Examples per unit of score"))

        self.readouts, self.legend = Readouts(), Legend()
        self.invite(tr("Drag the line."), tr("The dark parts are mistakes."))
        self.legend.show_keys(
            [
                Key(tr("Negatives"), Style(look().negative, "line")),
                Key(tr("Positives"), Style(look().positive, "line")),
            ]
        )
        self.setLayout(row((self.plot, 1), column(self.readouts, (self.legend, 1)), gap=2))

    @classmethod
    def applies(cls, state: Setup[ActivationsSettings]) -> bool:
        return super().applies(state) and state.settings.source == "scores"

    def redraw(self, state: ActivationsState) -> None:
        cut, figures = threshold.threshold(state), threshold.report(state)
        top = 300 if abs(state.settings.positive_share - 0.5) <= 0.1 else 500  # above both peaks
        self.plot.set_ranges(padded(-SCORE_REACH, SCORE_REACH, share=0.02), (0, top))
        left = f"TN {figures['tn']}\nFN {figures['fn']}"
        right = f"TP {figures['tp']}\nFP {figures['fp']}"
        self.plot.shapes.set(
            [
                *self._heaps(state.settings, cut),
                vertical(cut, look().text, 1.5),
                Marker(cut, 0.7 * top, Style(look().text, size=12)),
                Label(-np.inf, np.inf, tr("Predicted −") + f"\n{left}", side=(1, -1)),
                Label(np.inf, np.inf, tr("Predicted +") + f"\n{right}", side=(-1, -1)),
            ]
        )
        self.readouts.show_readouts(
            [
                Readout(tr("Accuracy"), percent(figures["accuracy"])),
                Readout(tr("Precision"), percent(figures["precision"])),
                Readout(tr("Recall"), percent(figures["recall"])),
            ]
        )

    def _heaps(self, settings: ActivationsSettings, cut: float) -> Iterator[Shape]:
        colours, wrong_ends = (look().negative, look().positive), (SCORE_REACH, -SCORE_REACH)
        for heap, colour, end in zip(threshold.heaps(settings), colours, wrong_ends, strict=True):
            for start, opacity in ((-end, 0.12), (cut, 0.5)):
                x = np.linspace(start, end, 60)
                yield Area(
                    np.r_[start, x, end], np.r_[0, heap.density(x), 0], tint(colour, opacity)
                )
            x = np.linspace(-SCORE_REACH, SCORE_REACH, 60)
            yield Line(x, heap.density(x), colour)

    def move_to(self, x: float, y: float) -> None:
        put(self.session, threshold=rounded(x, SCORE_REACH))


class MetricsPanel(PagePanel):
    title, page = phrase("Metrics"), "losses"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.view = MetricsView()
        self.setLayout(column(self.view))

    def redraw(self, state: ActivationsState) -> None:
        settings, names = state.settings, (tr("Negative"), tr("Positive"))
        matrix, curves = threshold.confusion(state), threshold.curves(settings)
        is_whole = shows(self.session, "model")
        has_f_score = is_whole or shows_readout(self.session, "F₁")
        self.view.show_metrics(
            matrix, names, threshold.POSITIVE, curves, settings.f_beta, is_whole, has_f_score
        )
        has_table = is_whole or shows(self.session, "losses")
        self.view.table_area.setVisible(has_table)
        self.caption.setText(tr("Point at a fraction to see its formula.") * has_table)
        has_scores = settings.source == "scores"  # four counts make no curve
        self.view.show_curves(has_scores and is_whole)


def _position(state: ActivationsState) -> str:
    if state.settings.source == "counts":
        return tr("Typed counts")
    return tr("Threshold {value}", value=number(threshold.threshold(state)))


def _notice(session: ActivationsSession) -> Notice:
    figures = threshold.report(session.runnable)
    if figures["accuracy"] is None:
        return Notice(tr("All four counts are 0, so every metric is undefined."), "warning")
    if figures["precision"] is None:
        return Notice(tr("Nothing is predicted positive, so precision is undefined."), "warning")
    if figures["recall"] is None:
        return Notice(tr("There are no positives, so recall is undefined."), "warning")
    if figures["accuracy"] > 0.9 and figures["recall"] < 0.5:
        text = tr(
            "Accuracy is {accuracy}, yet only {recall} of the positives are found: they are rare.",
            accuracy=percent(figures["accuracy"]),
            recall=percent(figures["recall"]),
        )
        return Notice(text, "warning")
    if session.settings.source == "counts":
        return Notice(tr("Drag the margin or a residual. The four typed counts drive Metrics."))
    return Notice(
        tr("Drag the threshold, or press Play to sweep it: precision trades with recall.")
    )


WORDING = Wording(_position, lambda state: tr("Move"), _notice)
