"""The next update, worked out for the first string of its batch."""

from engine.data.splitting import Split
from engine.steppers.descent.update import next_update
from engine.steppers.text.model import TextState
from engine.steppers.text.predictions import read
from engine.steppers.text.settings import TextSettings
from playground.panels.working import SheetPanel
from playground.session import Session
from playground.tabs.descent.update_steps import update_steps
from playground.tabs.trainer.throttled import Throttled
from playground.tabs.trainer.working.writer import DIGITS
from playground.text import number, tr
from playground.widgets.sheet import Step

_MOST_FEATURES = 4
_MOST_CHARACTERS = 60


class WorkingPanel(SheetPanel[TextState, TextSettings]):
    def __init__(self, session: Session[TextState, TextSettings]) -> None:
        super().__init__(session)
        self._worked = Throttled(session, _worked)

    def redraw(self, state: TextState) -> None:
        caption, steps = self._worked()
        self.caption.setText(caption)
        self.sheet.show_steps(steps)


def _worked(state: TextState) -> tuple[str, list[Step]]:
    batch, design, output = state.next_batch, state.design, state.shown_output
    row = int(design.rows[Split.TRAIN][batch[0]])
    text = state.data.texts[row]
    reading = read(state, text)
    known = reading.parts
    shown, rest = known[:_MOST_FEATURES], known[_MOST_FEATURES:]
    lines = [f"{tr(f.feature.name)}\t{number(weight, DIGITS)} × {f.value}" for f, weight in shown]
    if rest:
        others = number(sum(weight * fired.value for fired, weight in rest), DIGITS)
        lines.append(f"{tr('{count:,} more', count=len(rest))}\t{others}")
    if state.settings.bias:
        lines.append(f"{tr('bias')}\t{number(reading.bias, DIGITS)}")
    scores, targets = state.scores_of(design.inputs[[row]]), design.targets[:, [row]]
    facts = [f"y = {number(targets[output, 0])}"]
    if state.settings.loss != "cross_entropy":
        facts.append(f"m = s y = {number(reading.score * targets[output, 0], DIGITS)}")
    facts.append(tr("loss = {loss}", loss=number(state.loss(scores, targets)[0], DIGITS)))
    slope = number(state.loss.slope(scores, targets)[output, 0], DIGITS)
    first = output * state.layer.shape[1]
    names = {first + fired.index: tr(fired.feature.name) for fired, _ in shown}
    steps = [
        Step(tr("Score s"), "", tuple(lines), f"s = {number(reading.score, DIGITS)}"),
        Step(tr(state.loss.label), state.loss.latex, tuple(facts)),
        Step(
            tr("Slope"),
            rf"\partial L/\partial s={state.loss.slope_latex}",
            (f"= {slope}", tr("g = mean of slope × value")),
        ),
        *update_steps(next_update(state), names),
    ]
    caption = tr(
        "The next batch has {count:,} of the strings. Its first: “{text}”",
        count=len(batch),
        text=" ".join(text[:_MOST_CHARACTERS].split()),
    )
    return caption, steps
