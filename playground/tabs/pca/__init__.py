"""The PCA tab."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.registry import TABS
from engine.settings import VIEW
from engine.steppers.pca.figures import projected_data, swamping_column
from engine.steppers.pca.settings import PcaSettings, by_hand
from engine.steppers.pca.stages import PcaState, Stage
from playground.names import worded
from playground.panels.points_table import PointsPanel
from playground.tabs.pca import wording
from playground.tabs.pca.images import ComponentsPanel, RebuildPanel
from playground.tabs.pca.line import LinePanel
from playground.tabs.pca.matrices import CovariancePanel, LoadingsPanel
from playground.tabs.pca.plane import ColumnsPanel, PlanePanel
from playground.tabs.pca.projection import ProjectionPanel
from playground.tabs.pca.scree import ScreePanel
from playground.tabs.pca.space import SpacePanel
from playground.tabs.pca.stretch import StretchPanel
from playground.tabs.pca.working import CENTRED, MEAN, VARIANCE, WorkingPanel
from playground.tabs.tab import Tab
from playground.text import percent, tr
from playground.widgets.basics import button, column, label, row
from playground.widgets.status import Notice


class Sender(QWidget):
    """Starts another tab on the projection."""

    def __init__(self, tab: Tab[PcaState, PcaSettings]) -> None:
        super().__init__()
        self._tab = tab
        self.setObjectName("send")
        tip = tr("Use the scores on the two shown components as that tab's data.")
        self.buttons = {
            key: button(tr(TABS[key]), partial(self._send, key), "arrow-right", tip)
            for key in ("classifier", "kmeans")
        }
        self.buttons["classifier"].setToolTip(
            tr("Classify by the two shown components, fitted again on the training rows alone.")
        )
        self.setLayout(
            column(
                label(tr("Send the projection to")),
                row(*self.buttons.values(), None, gap=6),
                gap=4,
                margin=(0, 4, 0, 0),
            )
        )

    def applies(self) -> bool:
        return isinstance(self._tab.session.state, PcaState)

    def refresh(self) -> None:
        self.buttons["classifier"].setEnabled(self._tab.session.state.data.labels is not None)

    def _send(self, key: str) -> None:
        # Standardizing the scores would undo the distances that k-means is meant to see.
        self._tab.send.emit(
            key, projected_data(self._tab.session.runnable), {"standardize": key != "kmeans"}
        )


class PcaTab(Tab[PcaState, PcaSettings]):
    model_panels = (LinePanel, ComponentsPanel, CovariancePanel)
    stage_panels = (PlanePanel, SpacePanel, ProjectionPanel, ColumnsPanel, StretchPanel)
    lower_panels = (RebuildPanel, WorkingPanel, ScreePanel, LoadingsPanel, PointsPanel)
    opening_formulas = MEAN, CENTRED, VARIANCE
    model_share = 0.38
    lower_share = 0.33

    def form_extras(self) -> Mapping[str, Sequence[QWidget]]:
        self.sender_row = Sender(self)
        return {VIEW: [self.sender_row]}

    def position(self, state: PcaState) -> str:
        stage, component, iteration = state.moment
        return tr(wording.NAMES[stage][1], number=component + 1, count=iteration)

    def next_step(self, state: PcaState) -> str:
        if state.stage is Stage.REBUILT:
            return tr("Done")
        stage, _, iteration = state.analysis.moments[state.index + 1]
        return (
            tr("Start a vector")
            if stage is Stage.ITERATING and not iteration
            else tr(wording.NAMES[stage][0])
        )

    def notice(self, state: PcaState) -> Notice:
        if not state.step and (skipped := self.skipped_notice(state)):
            return skipped
        if state.stage in (Stage.RAW, Stage.REBUILT) and (swamping := swamping_column(state)):
            text = tr(
                "PC1 is nearly just {name}, whose large numbers make {share} of the variance.",
                name=worded(state.data, swamping[0]),
                share=percent(swamping[1]),
            )
            return Notice(
                text, "warning", tr("Standardize"), partial(self.session.change, standardize=True)
            )
        told = wording.notice(state)
        if state.stage is Stage.REBUILT and by_hand(state.settings, state.data):
            return told._replace(mend_label=tr("Back to your line"), mend=self.transport.rewind)
        if Stage.CENTRED <= state.stage <= Stage.DEFLATED and isinstance(
            self.stage_deck.current, ProjectionPanel
        ):
            watch = partial(
                self.stage_deck.choose, ColumnsPanel if state.data.width > 2 else PlanePanel
            )
            return told._replace(mend_label=tr("Watch it on the data"), mend=watch)
        return told


TAB = PcaTab
