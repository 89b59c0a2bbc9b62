"""Choosing k: the objective and the silhouette against it."""

from collections.abc import Iterator

from engine.models.kmeans.settings import KMeansSettings
from engine.models.kmeans.state import KMeansState
from engine.studies.cluster_tables import by_k_table
from engine.studies.clusterings import SILHOUETTE_ROWS, Score, reach_of, scores_by_k, starts_per_k
from engine.words import phrase
from playground.models.kmeans.editing import KMeansSession
from playground.panels.panel import Panel
from playground.tabs.kmeans.by_k import chart_by_k
from playground.text import tr
from playground.theme import look, px
from playground.widgets.basics import row
from playground.widgets.editors import Editor
from playground.widgets.study_bar import StudyBar


class ElbowPanel(Panel[KMeansState, KMeansSettings]):
    title = phrase("Choose k")

    def __init__(self, session: KMeansSession) -> None:
        super().__init__(session)
        self.elbow, self.silhouette = self.make_plot(), self.make_plot()
        for plot in (self.elbow, self.silhouette):
            plot.x_axis.configure("", whole=True)
            plot.clicked.connect(self._clicked)
        self.largest = Editor(session, "largest_k", inline=True)
        self.largest.setFixedWidth(px(170))
        self.bar = StudyBar(session, self._study, ("elbow", by_k_table))
        self.tools.addWidget(self.bar)
        self.tools.addWidget(self.largest)
        self.setLayout(row((self.elbow, 1), (self.silhouette, 1)))
        self.scores: tuple[Score, ...] = ()
        self._shown: object = None

    def redraw(self, state: KMeansState) -> None:
        settings, reach = state.settings, reach_of(state.settings)
        self.largest.refresh()
        subject = state.data, reach, settings.seed, settings.standardize, settings.candidates
        self.scores = scores = self.bar.follow(subject) or ()
        if self._shown == (scores, settings.k, reach):
            return
        self._shown = scores, settings.k, reach
        if len(state.data) > SILHOUETTE_ROWS:
            title = tr("k: look for the peak (from {count:,} rows)", count=SILHOUETTE_ROWS)
        else:
            title = tr("k: look for the peak")
        self.silhouette.set_titles(title, tr("Silhouette"))
        if (starts := starts_per_k(state)) > 1:
            title = tr("k: look for the elbow (best of {count} starts each)", count=starts)
        else:
            title = tr("k: look for the elbow")
        self.elbow.set_titles(title, tr("Objective"))
        rated = {score.k: score.silhouette for score in scores if score.silhouette is not None}
        objectives = {score.k: score.objective for score in scores}
        chart_by_k(self.elbow, objectives, settings.k, reach, look().accent)
        chart_by_k(self.silhouette, rated, settings.k, reach, look().classes[2])
        best = max(rated, key=rated.__getitem__, default=None)
        self.caption.setText(
            tr("The silhouette peaks at k = {k}. Click a k to use it.", k=best) if best else ""
        )

    def _study(self) -> Iterator[tuple[float, tuple[Score, ...]]]:
        return scores_by_k(self.session.runnable, reach_of(self.session.settings))

    def _clicked(self, x: float, y: float) -> None:
        self.session.change(k=min(max(round(x), 1), reach_of(self.session.settings)))
