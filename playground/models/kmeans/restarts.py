"""k-means from eight starts."""

from collections.abc import Sequence

from PySide6.QtGui import QImage

from engine.data.pictures import is_picture
from engine.models.kmeans.settings import KMeansSettings
from engine.models.kmeans.state import KMeansState
from engine.steppers.kmeans.plane import Plane
from playground.models.kmeans.editing import KMeansSession
from playground.models.kmeans.styles import quantized
from playground.panels.focus import shows
from playground.plots.shapes import Marker
from playground.plots.symbols import Style
from playground.tabs.kmeans.restarts import RestartsPanel, Verdict
from playground.tabs.kmeans.thumbnails import thumbnail
from playground.text import number, tr
from playground.theme import look
from playground.widgets.basics import Dropdown
from playground.widgets.editors import Editor

_SAME = 1e-9


class KMeansRestartsPanel(RestartsPanel[KMeansState, KMeansSettings]):
    def __init__(self, session: KMeansSession) -> None:
        super().__init__(session)
        self.start = Editor(session, "restarts_from", inline=True)
        self.start.as_a(Dropdown).setMinimumContentsLength(11)
        self.tools.addWidget(self.start)
        self.start.setVisible(shows(session, "tools"))

    def start_values(self, settings: KMeansSettings) -> dict[str, object]:
        return {"start": settings.restarts_from}

    def subject(self, settings: KMeansSettings) -> object:
        return settings.candidates

    def picture(self, end: KMeansState, plane: Plane) -> QImage:
        if is_picture(end.data):
            return quantized(end)
        centres = plane.project(end.centroids).tolist()
        return thumbnail(
            end, plane, [Marker(x, y, Style(look().text, size=16)) for x, y in centres]
        )

    def verdicts(self, ends: Sequence[KMeansState]) -> list[Verdict]:
        objectives = [end.objective or 0 for end in ends]
        return [_verdict(each, min(objectives)) for each in objectives]

    def redraw(self, state: KMeansState) -> None:
        self.start.refresh()
        super().redraw(state)


def _verdict(objective: float, best: float) -> Verdict:
    if objective <= best * (1 + _SAME):
        return Verdict(tr("{objective} · best", objective=number(objective)), is_worse=False)
    excess = number(100 * (objective / best - 1), 2) if best else "∞"
    return Verdict(f"{number(objective)} · +{excess}%", is_worse=True)
