"""What the workings of the three families share."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

import numpy as np

from engine.maths.basics import Floats
from engine.maths.metrics import UNDECIDED
from engine.steppers.classifier.predictions import decide, positive_class
from engine.steppers.ensembles.settings import EnsembleSettings
from engine.steppers.ensembles.state import EnsembleState
from playground.names import on_screen
from playground.tabs.ensembles.chosen import shown_lane, shown_round
from playground.tabs.trainer.working.panel import WorkingPanel
from playground.tabs.trainer.working.writer import Writer, left_out
from playground.text import tr
from playground.widgets.sheet import Step

StateT = TypeVar("StateT", bound=EnsembleState)
_MOST_TERMS = 6


class RoundWorkingPanel(WorkingPanel[StateT, EnsembleSettings]):
    """The shown round, and then the prediction."""

    def choices(self) -> Hashable:
        state = self.session.runnable
        return shown_round(self.session, state), shown_lane(self.session, state)

    def round_steps(self, out: Writer[StateT], index: int) -> Iterable[Step]:
        raise NotImplementedError

    def steps(self, out: Writer[StateT]) -> Iterator[Step]:
        if (index := shown_round(self.session, out.state)) is not None:
            yield from self.round_steps(out, index)
        yield from super().steps(out)


def point_inputs(out: Writer[EnsembleState]) -> Floats:
    return out.state.design.inputs(out.x[None])


def sum_lines(out: Writer[EnsembleState], terms: Floats) -> list[str]:
    """A sum with a term, or a row of terms, for each round. Of many, the first and last two."""
    count = len(terms)

    def line(name: str, values: Floats) -> str:
        return "\t".join([name, *map(out.plain, np.atleast_1d(values))])

    shown = range(count) if count <= _MOST_TERMS else (0, 1, count - 2, count - 1)
    lines = [line(tr("Tree {number}", number=i + 1), terms[i]) for i in shown]
    if count > _MOST_TERMS:
        lines.insert(2, line(tr("Trees 3 to {last}", last=count - 2), terms[2:-2].sum(axis=0)))
    return lines


def parts_at(out: Writer[EnsembleState]) -> Floats:
    """(rounds, outputs): what each adds for the point."""
    parts = list(out.state.parts(point_inputs(out)))
    return np.reshape(parts, (len(parts), len(out.state.base)))


def probability_step(out: Writer[EnsembleState], scores: Floats, factor: str = "") -> Step:
    """From the point's scores. `factor` is that which the formula puts before them."""
    state, plain, classes = out.state, out.plain, on_screen(out.state.data).classes
    shares = state.settings.family.probabilities(state, scores[:, None])
    assert shares is not None
    (winner,) = decide(state, scores[:, None])
    result = tr("Winner: {name}", name="?" if winner == UNDECIDED else classes[winner])
    times = f"{factor} × " if factor else ""
    if len(scores) == 1:
        positive = positive_class(state)
        latex = rf"p=1/(1+e^{{-{factor}F}})"
        lines = [
            f"1 / (1 + exp(−{times}{out.bracketed(scores[0])}))",
            f"p({classes[positive]}) = {plain(shares[positive, 0])}",
        ]
    else:
        latex = rf"p_k=e^{{{factor}F_k}}/\,\Sigma_j\,e^{{{factor}F_j}}"
        shown = out.listed(len(classes), max(int(winner), 0))
        lines = [f"{classes[k]}\tF = {plain(scores[k])}\tp = {plain(shares[k, 0])}" for k in shown]
        lines += left_out(len(classes), shown)
    return Step(tr("Probability"), latex, tuple(lines), result, current=True)
