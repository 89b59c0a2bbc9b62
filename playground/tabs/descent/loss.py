"""The loss against the updates, with the penalty beside it."""

from engine.steppers.descent.settings import DescentSettings
from engine.steppers.descent.state import DescentState
from engine.steppers.stepper import Setup
from playground.tabs.trainer.loss import LossPanel
from playground.text import number, tr


def takes_steps(state: Setup[DescentSettings]) -> bool:
    return state.takes_steps if isinstance(state, DescentState) else state.settings.descends


class DescentLossPanel(LossPanel[DescentState, DescentSettings]):
    applies = staticmethod(takes_steps)

    def step_name(self) -> str:
        return tr("Iteration") if self.session.runnable.solver == "newton" else tr("Update")

    def remarks(self, state: DescentState) -> list[str]:
        if state.settings.penalty == "none":
            return super().remarks(state)
        loss, penalty = self.session.timeline.measures["train_loss"], state.penalty
        total = tr(
            "Train loss {loss} + penalty {penalty} = {total}",
            loss=number(loss),
            penalty=number(penalty),
            total=number(loss + penalty),
        )
        return [total, *super().remarks(state)]
