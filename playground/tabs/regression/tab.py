"""The Regression tab's cards and sentences."""

from functools import partial
from typing import ClassVar

from engine.maths.basics import Floats
from engine.steppers.regression.exact import is_obstacle, obstacle
from engine.steppers.stepper import Blocked, Status
from engine.steppers.trainer.landscape import diverging_rate
from engine.steppers.trainer.model import TrainerState
from engine.words import phrase
from playground.panels.points_table import PointsPanel
from playground.tabs.regression.basis import BasisPanel
from playground.tabs.regression.findings import shared
from playground.tabs.regression.fit import FitPanel
from playground.tabs.regression.residuals import ResidualsPanel
from playground.tabs.trainer import (
    GroupsPanel,
    LossPanel,
    NetworkPanel,
    TrainerTab,
    WeightsPanel,
    WorkingPanel,
)
from playground.tabs.trainer.landscape import LandscapePanel, RacePanel
from playground.tabs.trainer.studies import StudiesPanel
from playground.text import number, tr
from playground.widgets.status import Notice

_PATIENT_STEPS = 200
_NARROW = 1000  # the features' condition number


class SolvedLandscapePanel(LandscapePanel):
    def optimum(self, state: TrainerState) -> Floats | None:
        solved = shared(self.session).references(state)
        return next((each.weights for each in solved if each.is_target), None)


class GroupLossPanel(LossPanel):
    curves: ClassVar = LossPanel.curves | {"worst_group_loss": phrase("Worst group")}


class RegressionTab(TrainerTab):
    model_panels = (
        WeightsPanel,
        NetworkPanel,
        SolvedLandscapePanel,
        BasisPanel,
        GroupsPanel,
        PointsPanel,
    )
    model_share = 0.46  # for five titles
    stage_panels = (FitPanel,)
    lower_panels = (GroupLossPanel, WorkingPanel, ResidualsPanel, RacePanel, StudiesPanel)

    def redraw(self) -> None:
        super().redraw()
        state, editor = self.session.state, self.form.editors.get("learning_rate")
        if editor and isinstance(state, TrainerState) and state.settings.descends:
            editor.input.show_flag(diverging_rate(state))
            if isinstance(state.settings.learning_rate, str):
                rate = state.schedule.rate
                editor.input.show_automatic(rate, tr("auto: {rate}", rate=number(state.rate, 2)))

    def progress(self, state: TrainerState) -> Notice:
        if state.status is not Status.RUNNING or not state.step or not state.is_linear:
            return super().progress(state)
        if self.session.timeline.step < self.session.timeline.end:
            return super().progress(state)
        is_slow = state.step >= _PATIENT_STEPS and state.examples.sizes.condition > _NARROW
        solvable = not state.strengths.l2 and obstacle(state.examples, state.settings) is None
        if state.schedule.decays:
            text = tr(
                "A constant step would keep hopping over the minimum, so it decays: "
                "η = {rate} now.",
                rate=number(state.rate, 3),
            )
        elif is_slow and solvable:
            text = tr(
                "With these features the loss is a long, narrow valley, where descent crawls."
            )
        else:
            return super().progress(state)
        mend = partial(self.session.change, solver="exact") if is_slow and solvable else None
        return Notice(text, "muted", tr("Jump to the exact fit"), mend)

    def blocked_notice(self, state: Blocked) -> Notice:
        if not is_obstacle(state.reason):
            return super().blocked_notice(state)
        mend = partial(self.session.change, solver="descent")
        return Notice(tr(state.reason), "warning", tr("Use descent"), mend)
