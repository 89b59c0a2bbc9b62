"""A mixture from eight starts, and with other k."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QImage

from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import MixtureState
from engine.steppers.kmeans.plane import Plane
from engine.studies.cluster_tables import by_k_table
from engine.studies.clusterings import Information, bic_by_k, reach_of, starts_per_k
from engine.words import phrase
from playground.models.mixture import marks
from playground.models.mixture.editing import MixtureSession
from playground.panels.panel import Panel
from playground.plots.shapes import Marker
from playground.plots.symbols import Style
from playground.tabs.kmeans.by_k import chart_by_k
from playground.tabs.kmeans.restarts import RestartsPanel, Verdict
from playground.tabs.kmeans.slices import unhurried
from playground.tabs.kmeans.styles import cluster_colours
from playground.tabs.kmeans.thumbnails import thumbnail
from playground.text import number, tr
from playground.theme import look, px
from playground.widgets.basics import row
from playground.widgets.editors import Editor
from playground.widgets.study_bar import StudyBar

_SAME = 1e-5  # of the log-likelihood for each point; runs stop that far short of one optimum


class MixtureRestartsPanel(RestartsPanel[MixtureState, MixtureSettings]):
    def start_values(self, settings: MixtureSettings) -> dict[str, object]:
        return {"means": ()}

    def subject(self, settings: MixtureSettings) -> object:
        return settings.covariance, settings.variance

    def picture(self, end: MixtureState, plane: Plane) -> QImage:
        colours = cluster_colours(len(end.means))
        return thumbnail(end, plane, marks.ellipses(marks.projected(end, plane), colours))

    def verdicts(self, ends: Sequence[MixtureState]) -> list[Verdict]:
        """A collapse wins a likelihood that means nothing, so it is the best only among others."""
        sound = [end for end in ends if not len(end.collapsed)] or ends
        best = max((end.log_likelihood for end in sound), default=0)

        def verdict(end: MixtureState) -> Verdict:
            if end not in sound:
                return Verdict(tr("collapsed"), is_worse=True)
            value = number(end.log_likelihood, 5)
            if end.log_likelihood < best - _SAME * len(end.data):
                return Verdict(value, is_worse=True)
            return Verdict(tr("{objective} · best", objective=value), is_worse=False)

        return [verdict(end) for end in ends]


class BicPanel(Panel[MixtureState, MixtureSettings]):
    title = phrase("Choose k")

    def __init__(self, session: MixtureSession) -> None:
        super().__init__(session)
        self.plot = self.make_plot()
        self.plot.x_axis.configure("", whole=True)
        self.plot.clicked.connect(self._clicked)
        self.largest = Editor(session, "largest_k", inline=True)
        self.largest.setFixedWidth(px(170))
        self.bar = StudyBar(session, self._study, ("bic", by_k_table))
        self.tools.addWidget(self.bar)
        self.tools.addWidget(self.largest)
        self.setLayout(row(self.plot))
        self._shown: object = None

    def redraw(self, state: MixtureState) -> None:
        settings, reach = state.settings, reach_of(state.settings)
        self.largest.refresh()
        subject = settings.seed, settings.standardize, settings.covariance, settings.variance
        found = self.bar.follow((state.data, reach, subject)) or ()
        if self._shown == (found, settings.k, reach, self.bar.problem):
            return
        self._shown = found, settings.k, reach, self.bar.problem
        if (starts := starts_per_k(state)) > 1:
            title = tr("k: look for the lowest (best of {count} starts each)", count=starts)
        else:
            title = tr("k: look for the lowest")
        self.plot.set_titles(title, tr("BIC"))
        values = {each.k: each.bic for each in found}
        chart_by_k(self.plot, values, settings.k, reach, look().accent, from_zero=False)
        cross = Style(look().bad, "cross", 12)
        collapses = [Marker(each.k, each.bic, cross) for each in found if each.has_collapsed]
        self.plot.shapes.set([*self.plot.shapes.shapes, *collapses])
        sound = [each for each in found if not each.has_collapsed] or found
        is_whole = self.bar.job is not None and self.bar.job.progress == 1
        best = min(sound, key=lambda each: each.bic, default=None) if is_whole else None
        text = tr("BIC is lowest at k = {k}. Click a k to use it.", k=best.k) if best else ""
        if best and collapses:
            text += " " + tr("A cross marks a collapse.")
        self.caption.setText(self.bar.problem or text)

    def _study(self) -> Iterator[tuple[float, tuple[Information, ...]]]:
        state = self.session.runnable
        return unhurried(bic_by_k(state, reach_of(state.settings)), state.data)

    def _clicked(self, x: float, y: float) -> None:
        self.session.change(k=min(max(round(x), 1), reach_of(self.session.settings)))
