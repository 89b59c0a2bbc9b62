"""A loss bar for each group, with the worst one marked."""

from engine.data.splitting import Split
from engine.steppers.descent.groups import GroupLoss, group_losses
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.names import on_screen
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.text import number, tr
from playground.theme import look
from playground.widgets.bars import Bar, Bars, round_reach
from playground.widgets.basics import column, holder, label, scrolling
from playground.widgets.editors import Editor

_TITLES = {
    Split.TRAIN: phrase("Mean loss on the training points"),
    Split.VALIDATION: phrase("Mean loss on the validation points"),
    Split.TEST: phrase("Mean loss on the test points"),
}


class GroupsPanel(Panel[WeightedState, WeightedSettings]):
    title = phrase("Groups")
    place = 2

    @staticmethod
    def applies(state: Setup[WeightedSettings]) -> bool:
        return state.data.groups is not None

    def __init__(self, session: Session[WeightedState, WeightedSettings]) -> None:
        super().__init__(session)
        self.bars = {split: Bars() for split in Split}
        self._blocks = {
            split: holder(column(label(tr(title), "note"), self.bars[split], gap=2))
            for split, title in _TITLES.items()
        }
        self.objective = Editor(session, "objective", inline=True)
        self._content = column(self.objective, *self._blocks.values(), None, margin=(4, 4, 6, 0))
        self.setLayout(column(scrolling(holder(self._content))))
        self._shown: object = None

    def needed_height(self) -> float:
        return self._content.sizeHint().height()

    def redraw(self, state: WeightedState) -> None:
        is_estimate = self.session.is_moving and state.design.is_sampled
        if self._shown == (state, is_estimate):
            return
        self._shown = state, is_estimate
        found = group_losses(state, exact=not is_estimate)
        reach = round_reach(max(each.loss for losses in found.values() for each in losses))
        for split, block in self._blocks.items():
            block.setVisible(split in found)
            if split in found:
                self.bars[split].show_bars(
                    _bars(found[split], on_screen(state.data).group_names), reach
                )
        self.objective.setVisible(self.objective.applies() and shows(self.session, "tools"))
        self.objective.refresh()
        self.caption.setText(tr("Estimated on a sample.") if is_estimate else "")


def _bars(losses: list[GroupLoss], names: tuple[str, ...]) -> list[Bar]:
    worst = max(losses, key=lambda each: each.loss)
    bars = []
    for each in losses:
        name, text = f"{names[each.group]} ({each.rows:,})", number(each.loss)
        if each is worst:
            bars.append(Bar(name, each.loss, look().bad, tr("worst: {loss}", loss=text), True))
        else:
            bars.append(Bar(name, each.loss, look().muted, text))
    return bars
