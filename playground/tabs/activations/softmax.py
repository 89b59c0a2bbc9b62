"""The Softmax page: the stages, the loss on its curve, the working and the descent."""

from functools import partial
from typing import ClassVar

import numpy as np

from engine.maths.softmax import cross_entropy
from engine.steppers.activations import batch
from engine.steppers.activations.scores import TOLERANCE, stages
from engine.steppers.activations.settings import ActivationsSettings
from engine.steppers.activations.state import ActivationsState
from engine.steppers.stepper import Status
from engine.words import phrase
from playground.panels.focus import shows
from playground.panels.history import HistoryPanel
from playground.plots.shapes import Label, Line, Marker, Shape
from playground.plots.symbols import Style
from playground.tabs.activations.batch import BatchPanel
from playground.tabs.activations.page import (
    ActivationsSession,
    PagePanel,
    Wording,
    WorkingPanel,
    in_full,
    shown_classes,
)
from playground.tabs.activations.stages import StagesView
from playground.text import factor, number, tr
from playground.theme import look, tint
from playground.widgets.bars import round_reach
from playground.widgets.basics import column, row
from playground.widgets.readouts import Key, Legend, Readout, Readouts
from playground.widgets.sheet import Step
from playground.widgets.status import Notice

_CURVE_P = np.r_[0, np.geomspace(1e-4, 0.1, 20), np.linspace(0.12, 1, 30)]


def _shows_batch(session: ActivationsSession) -> bool:
    return session.chosen_panels.get("lower card") == BatchPanel.title


class StagesPanel(PagePanel):
    title, page = phrase("Softmax"), "softmax"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.view = StagesView(session)
        self.invite(tr("Drag a score. Click a name to make it the true class."))
        self.setLayout(column(self.view))

    def redraw(self, state: ActivationsState) -> None:
        self.view.show_state(state)


class CrossEntropyPanel(PagePanel):
    title, page = phrase("Cross-entropy"), "softmax"

    def __init__(self, session: ActivationsSession) -> None:
        super().__init__(session)
        self.plot = self.make_plot(tr("Probability p of the true class"), tr("Loss −log p"))
        self.readouts, self.legend = Readouts(), Legend()
        self.setLayout(row((self.plot, 1), column(self.readouts, (self.legend, 1)), gap=2))

    def redraw(self, state: ActivationsState) -> None:
        found, truth = stages(state), state.settings.true_class - 1
        p, loss, colour = found.probabilities[truth], found.loss, look().class_colour(truth)
        top = round_reach(max(loss, 5))
        self.plot.set_ranges((-0.03, 1.03), (-0.04 * top, 1.04 * top))
        shapes: list[Shape] = [
            Line(_CURVE_P, cross_entropy(_CURVE_P), look().accent),
            Line([-np.inf, p, p], [loss, loss, -np.inf], tint(look().muted, 0.6), 1),
        ]
        keys = [Key(tr("These scores"), Style(colour))]
        if _shows_batch(self.session) and shows(self.session, "model"):
            rows, style = batch.judged(state.settings), Style(look().text, "diamond", 9, "hollow")
            places = zip(rows.true_probabilities, np.minimum(rows.losses, top), strict=True)
            shapes += [Marker(*at, style) for at in places]
            keys.append(Key(tr("Batch rows"), style))
        shapes += [Marker(p, loss, Style(colour, size=13)), Label(p, loss, number(loss), bold=True)]
        self.plot.shapes.set(shapes)
        self.legend.show_keys(keys)
        self.readouts.show_readouts(
            [
                Readout(tr("True class"), shown_classes(state.settings)[truth]),
                Readout(tr("Its probability"), number(p)),
                Readout(tr("Loss"), number(loss)),
            ]
        )


class SoftmaxWorking(WorkingPanel):
    page = "softmax"

    def steps(self, state: ActivationsState) -> list[Step]:
        settings, found, truth = state.settings, stages(state), state.settings.true_class - 1
        rate, total = number(settings.learning_rate), number(found.total, 6)
        parts = zip(found.exponents, found.exponentials, strict=True)
        errors = zip(found.probabilities, found.labels, found.gradient, strict=True)
        updates = zip(state.scores, found.gradient, strict=True)
        scaled = settings.temperature != 1
        over = f") ÷ {number(settings.temperature)}" if scaled else ""
        p = found.probabilities[truth]
        return [
            Step(
                tr("Exponentials"),
                r"e_k=e^{(s_k+c)/T-\mathrm{max}}" if found.taken_off else r"e_k=e^{(s_k+c)/T}",
                tuple(f"exp({number(power)})\t= {number(e, 6)}" for power, e in parts),
                tr("Sum = {total}", total=total),
            ),
            Step(
                tr("Probabilities"),
                r"p_k=e_k\,/\,\Sigma_j\,e_j",
                tuple(
                    f"{name[:12]}\t{in_full(share)}"
                    for name, share in zip(
                        shown_classes(settings), found.probabilities, strict=True
                    )
                ),
            ),
            Step(
                tr("Cross-entropy"),
                r"L=-\ln p_y",
                (f"−log {in_full(p)}" if p else tr("from the scores, as p rounds to 0"),),
                f"L = {in_full(found.loss)}",
            ),
            Step(
                tr("Gradient"),
                r"\partial L/\partial s=(p-y)/T",
                tuple(
                    f"{'(' * scaled}{number(share, 3)} − {y:.0f}{over}\t= {number(slope, 3)}"
                    for share, y, slope in errors
                ),
            ),
            Step(
                tr("Next step"),
                r"s\leftarrow s-\eta\,\partial L/\partial s",
                tuple(f"{number(s)} − {rate} × {factor(slope, 3)}" for s, slope in updates),
            ),
        ]


class DescentPanel(HistoryPanel[ActivationsState, ActivationsSettings]):
    title = phrase("Descent")
    curves: ClassVar = {"loss": phrase("Cross-entropy")}
    applies = staticmethod(StagesPanel.applies)


def _notice(session: ActivationsSession) -> Notice:
    state, settings = session.runnable, session.settings
    rows = batch.judged(settings)
    if _shows_batch(session) and not rows.valid.all():
        first = int(rows.valid.argmin())
        text = tr(
            "Row {row} of the batch adds up to {total}, not 1, so it has no loss yet.",
            row=first + 1,
            total=number(rows.sums[first]),
        )
        mend = partial(session.change, batch=batch.rescaled(settings.batch))
        return Notice(text, "warning", tr("Rescale the rows"), mend)
    if state.status is Status.CONVERGED:
        text = tr(
            "Every probability is within {near} of its label. The loss only reaches 0 as the "
            "scores grow without end.",
            near=TOLERANCE,
        )
        return Notice(text, "good")
    if taken_off := stages(state).taken_off:
        text = tr(
            "exp({power}) is out of a computer's range, so the largest exponent is taken off all. "
            "No probability changes.",
            power=number(taken_off),
        )
    elif settings.shift:
        text = tr("The shift multiplies every exponential alike, so no probability changes.")
    else:
        text = tr(
            "Play descends the gradient p − y: the true class's score rises, and the rest fall."
        )
    return Notice(text)


WORDING = Wording(
    lambda state: tr("Step {step:,}", step=state.step), lambda state: tr("Descend"), _notice
)
