"""The same data from eight starts, side by side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtGui import QColor, QImage

from engine.steppers.kmeans.clustering import ClusterT
from engine.steppers.kmeans.plane import Plane
from engine.steppers.kmeans.settings import StartsSettings
from engine.studies.cluster_tables import restarts_table
from engine.studies.clusterings import RESTARTS, restarts
from engine.words import phrase
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.kmeans.planes import plane_for
from playground.tabs.kmeans.slices import unhurried
from playground.text import tr
from playground.theme import look
from playground.widgets.basics import column
from playground.widgets.study_bar import StudyBar
from playground.widgets.tiles import Tile, Tiles

StartsT = TypeVar("StartsT", bound=StartsSettings)


class Verdict(NamedTuple):
    caption: str
    is_worse: bool


class RestartsPanel(Panel[ClusterT, StartsT]):
    title = phrase("Restarts")

    def __init__(self, session: Session[ClusterT, StartsT]) -> None:
        super().__init__(session)
        self.tiles = Tiles(smooth=True, clickable=True)
        self.tiles.setAccessibleName(tr("Restarts. Press a number to load one."))
        self.tiles.clicked.connect(self._load)
        self.bar = StudyBar(session, self._study, ("restarts", restarts_table))
        self.tools.addWidget(self.bar)
        self.setLayout(column(self.tiles, margin=(0, 4, 0, 0)))
        self._images: dict[tuple[ClusterT, Plane], QImage] = {}
        self._blank = QImage(1, 1, QImage.Format.Format_RGB32)
        self._blank.fill(QColor(look().field))

    def start_values(self, settings: StartsT) -> dict[str, object]:
        """The settings that each restart has beside its number."""
        raise NotImplementedError

    def subject(self, settings: StartsT) -> object:
        """The family's other settings on which the ends depend."""
        raise NotImplementedError

    def picture(self, end: ClusterT, plane: Plane) -> QImage:
        raise NotImplementedError

    def verdicts(self, ends: Sequence[ClusterT]) -> list[Verdict]:
        raise NotImplementedError

    def redraw(self, state: ClusterT) -> None:
        settings, plane = self.session.settings, plane_for(self.session)
        values = self.start_values(settings)
        subject = settings.k, settings.seed, settings.standardize, self.subject(settings)
        ends = self.bar.follow((state.data, values, subject)) or ()
        self._images = {
            (end, plane): self._images.get((end, plane)) or self.picture(end, plane) for end in ends
        }
        is_loaded = not self.session.timeline.edits and all(
            getattr(settings, key) == value for key, value in values.items()
        )
        verdicts = self.verdicts(ends)
        tiles = [
            Tile(image, verdicts[index].caption, is_loaded and settings.restart == index + 1)
            for index, image in enumerate(self._images.values())
        ]
        self.tiles.show_tiles(tiles + [Tile(self._blank, "…")] * (RESTARTS - len(tiles)))
        if len(ends) < RESTARTS:
            self.caption.setText(self.bar.problem)
        elif worse := sum(verdict.is_worse for verdict in verdicts):
            text = tr("{count} of 8 stop in a worse local optimum. Click to load.", count=worse)
            self.caption.setText(text)
        else:
            self.caption.setText(tr("All 8 reach the same objective. Click to load."))

    def _study(self) -> Iterator[tuple[float, tuple[ClusterT, ...]]]:
        state = self.session.runnable
        return unhurried(restarts(state, **self.start_values(self.session.settings)), state.data)

    def _load(self, index: int) -> None:
        """As an ordinary run, so that it can be rewound."""
        session = self.session
        session.begin_gesture()
        session.change(**self.start_values(session.settings), restart=index + 1)
        session.reset()
        session.end_gesture()
        session.step(session.experiment.stepper.length(session.state))
