"""Every method on the present data, side by side."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from engine.settings import Effect, controls
from engine.steppers.kmeans.plane import Plane
from engine.steppers.kmeans.settings import ClusterSettings
from engine.steppers.kmeans.state import ClusterState
from engine.steppers.stepper import Blocked
from engine.studies.cluster_tables import methods_table
from engine.studies.clusterings import SILHOUETTE_ROWS, Outcome, by_each_family
from engine.words import phrase
from playground.pace import PAGE
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.kmeans.planes import plane_for
from playground.tabs.kmeans.slices import unhurried
from playground.tabs.kmeans.thumbnails import thumbnail
from playground.text import number, tr
from playground.theme import SMALL, TITLE, font, look, pen, px
from playground.widgets.basics import column
from playground.widgets.canvas import RIGHT, write
from playground.widgets.study_bar import StudyBar
from playground.widgets.tiles import Picker

_GAP, _PADDING = 6, 6
_QUICK_CELLS = 2_000  # with more, a method may take longer than a frame to start


class Card(NamedTuple):
    name: str
    chosen: bool
    image: QImage | None = None
    figures: tuple[tuple[str, str, bool], ...] = ()  # a name, a value, and whether it is the best
    remark: str = "…"


class MethodCards(Picker[Card]):
    """Two abreast."""

    def __init__(self) -> None:
        super().__init__(clickable=True)
        self.setAccessibleName(tr("The methods. Press a number to use one."))

    def places(self) -> list[QRectF]:
        count = len(self.content)
        across, down = (self.width() + _GAP) / 2, (self.height() + _GAP) / max(-(-count // 2), 1)
        return [
            QRectF(index % 2 * across, index // 2 * down, across - _GAP, down - _GAP)
            for index in range(count)
        ]

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for card, place in zip(self.content, self.places(), strict=True):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(look().accent, 2) if card.chosen else pen(look().border))
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 7, 7)
            inside = place.adjusted(_PADDING, _PADDING, -_PADDING - 3, -_PADDING)
            if card.image is not None:
                side = max(min(inside.height(), inside.width() - px(116)), 1)
                top = inside.center().y() - side / 2
                painter.drawImage(QRectF(inside.x(), top, side, side), card.image)
                inside.setLeft(inside.x() + side)
            self._write(painter, card, inside.adjusted(_PADDING, 0, 0, 0))

    def _write(self, painter: QPainter, card: Card, room: QRectF) -> None:
        pitch = min(px(21), room.height() / 5)
        line = QRectF(room.x(), room.y(), min(room.width(), px(170)), pitch)
        colour = look().accent if card.chosen else None
        write(painter, line, card.name, colour=colour, size=TITLE, bold=True)
        for name, value, is_best in card.figures:
            line.translate(0, pitch)
            write(painter, line, name, colour=look().muted, size=SMALL)
            write(painter, line, value, RIGHT, look().good if is_best else None, bold=is_best)
        painter.setFont(font(SMALL))
        painter.setPen(QColor(look().muted))
        painter.drawText(room.adjusted(0, pitch, 0, 0), Qt.TextFlag.TextWordWrap, card.remark)


def _figures(outcome: Outcome, others: tuple[Outcome, ...]) -> Iterator[tuple[str, str, bool]]:
    def scored(name: str, value: float | None, rivals: list[float | None]) -> tuple[str, str, bool]:
        if value is None:
            return name, number(None), False
        best = max(round(each, 2) for each in rivals if each is not None)
        return name, f"{round(value, 2) + 0.0:.2f}".replace("-", "−"), round(value, 2) == best

    yield tr("Clusters"), f"{outcome.clusters:,}", False
    yield scored(tr("Silhouette"), outcome.silhouette, [each.silhouette for each in others])
    if outcome.adjusted_rand is not None:
        yield scored(tr("Adjusted Rand"), outcome.adjusted_rand, [o.adjusted_rand for o in others])
    if outcome.noise_points:
        yield tr("Noise points"), f"{outcome.noise_points:,}", False


def _silhouette_misleads(outcomes: tuple[Outcome, ...]) -> bool:
    """Whether the method that it prefers agrees clearly less with the known classes."""
    scores = [
        (each.silhouette, each.adjusted_rand)
        for each in outcomes
        if each.silhouette is not None and each.adjusted_rand is not None
    ]
    return bool(scores) and max(scores)[1] < max(rand for _, rand in scores) - 0.1


class MethodsPanel(Panel[ClusterState, ClusterSettings]):
    title = phrase("All four")
    place = 9
    interval = PAGE
    shows_blocked = True

    def __init__(self, session: Session[ClusterState, ClusterSettings]) -> None:
        super().__init__(session)
        self.cards = MethodCards()
        self.cards.clicked.connect(self._use)
        self.cards.setToolTip(
            tr(
                "The silhouette favours round, separate clusters, and leaves noise out. The "
                "adjusted Rand index is 1 where the clusters are the known classes."
            )
        )
        self.bar = StudyBar(session, self._study, ("methods", methods_table))
        self.tools.addWidget(self.bar)
        self.setLayout(column(self.cards, margin=(0, 4, 2, 0)))
        self._images: dict[tuple[ClusterState, Plane], QImage] = {}

    def redraw(self, state: ClusterState | Blocked[ClusterSettings]) -> None:
        settings, plane = state.settings, plane_for(self.session)
        known = controls(settings)
        subject = [
            v for key, v in settings if known[key].effect is not Effect.VIEW and key != "model"
        ]
        outcomes = self.bar.follow((state.data, subject)) or ()
        self._images = {
            (end, plane): self._images.get((end, plane)) or thumbnail(end, plane)
            for end in (each.end for each in outcomes)
            if end
        }
        cards = {
            name: Card(tr(family.label), name == settings.model)
            for name, family in settings.families.items()
        }
        for each in outcomes:
            cards[each.model] = cards[each.model]._replace(
                image=self._images[each.end, plane] if each.end else None,
                figures=tuple(_figures(each, outcomes)) if each.end else (),
                remark=tr(each.obstacle) if each.obstacle else "",
            )
        self.cards.show_content(tuple(cards.values()))
        if _silhouette_misleads(outcomes):
            hint = tr("The silhouette favours round clusters, right or not.")
        elif len(state.data) > SILHOUETTE_ROWS:
            hint = tr("Silhouettes are of {count:,} rows. Click to use.", count=SILHOUETTE_ROWS)
        else:
            hint = tr("Each with its present settings. Click to use.")
        self.caption.setText(self.bar.problem or hint)

    def _study(self) -> Iterator[tuple[float, tuple[Outcome, ...]]]:
        data = self.session.state.data
        return unhurried(by_each_family(data, self.session.settings), data, _QUICK_CELLS)

    def _use(self, index: int) -> None:
        """As an ordinary run, so that it can be rewound."""
        session = self.session
        session.change(model=list(session.settings.families)[index])
        if not isinstance(session.state, Blocked):
            session.step(session.experiment.stepper.length(session.state))
