"""The k-means tab: what serves every way to cluster."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.settings import DATA
from engine.steppers.kmeans.clustering import clustering_of
from engine.steppers.kmeans.settings import ClusterSettings
from engine.steppers.kmeans.state import ClusterState
from engine.steppers.stepper import Blocked
from playground.panels.points_table import PointsPanel
from playground.tabs.kmeans.classes import ClassesPanel
from playground.tabs.kmeans.methods import MethodsPanel
from playground.tabs.kmeans.pictures import OpenPicture
from playground.tabs.model_tab import ModelTab
from playground.text import number, tr
from playground.widgets.slider import ValueSlider
from playground.widgets.status import Notice


class ClusterPointsPanel(PointsPanel):
    place = 9


class KMeansTab(ModelTab[ClusterState, ClusterSettings]):
    model_panels = (ClassesPanel,)
    stage_panels = (MethodsPanel,)
    lower_panels = (ClusterPointsPanel,)
    model_share = 0.39
    lower_share = 0.35

    def form_extras(self) -> Mapping[str, Sequence[QWidget]]:
        return {DATA: [OpenPicture(self.session)]}

    def redraw(self) -> None:
        super().redraw()
        state = self.session.state
        if isinstance(state, Blocked):
            return
        for key, value in clustering_of(state.settings).automatic(state).items():
            if getattr(state.settings, key) == "auto" and key in self.form.editors:
                text = tr("auto: {rate}", rate=number(value))
                self.form.editors[key].as_a(ValueSlider).show_automatic(value, text)

    def notice(self, state: ClusterState) -> Notice:
        skipped = None if state.step else self.skipped_notice(state)
        return self.before_a_change(state) or skipped or super().notice(state)

    def blocked_notice(self, state: Blocked[ClusterSettings]) -> Notice:
        notice = super().blocked_notice(state)
        if "k" not in state.reason.values:
            return notice
        count = state.reason.values.get("count", 1)  # of the distinct points
        mend = partial(self.session.change, k=count)
        return notice._replace(mend_label=tr("Use k = {k}", k=count), mend=mend)


TAB = KMeansTab
