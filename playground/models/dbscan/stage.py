"""The flood: core, border and noise points, and the circle of the point being expanded."""

from collections.abc import Iterable, Iterator

import numpy as np

from engine.maths.gaussians import ellipse
from engine.models.dbscan.model import DbscanState
from engine.models.dbscan.settings import DbscanSettings
from engine.steppers.stepper import Blocked, Status
from playground.panels.focus import shows
from playground.plots.points import MOST_SPRITES, Points, marker_size
from playground.plots.shapes import Area, Line, Shape
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.kmeans.stage import ClustersPanel, some
from playground.tabs.kmeans.styles import COLOURS, cluster_colours, unclustered
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.readouts import Key, Readout

_MOST_WAITING = 200  # rings


def circled_row(session: Session, state: DbscanState) -> int:
    """The clicked point; else the one expanded last, or the one that will be first."""
    if (row := session.selection.row) is not None:
        return row
    return int(state.plan.order[max(state.expanded - 1, 0)]) if len(state.plan.order) else 0


def _kinds(colour: str, size: float) -> list[Style]:
    """Of a core point and a border point."""
    return [Style(colour, size=size), Style(colour, size=max(size, 5) + 1, fill="hollow")]


class DbscanStage(ClustersPanel[DbscanState, DbscanSettings]):
    def __init__(self, session: Session[DbscanState, DbscanSettings]) -> None:
        super().__init__(session)
        self.waiting = self.plot.add(Points())

    def draw_blocked(self, state: Blocked[DbscanSettings]) -> None:
        super().draw_blocked(state)
        self.waiting.clear()

    def draw_model(self, state: DbscanState) -> Iterable[Shape]:
        if self.is_new(state):
            self._show_points(state)
        self.readouts.show_readouts(
            [
                Readout(tr("Radius ε"), number(state.plan.radius)),
                Readout(tr("Clusters"), f"{state.clusters:,}"),
                Readout(tr("Noise points"), f"{state.noise_points:,}"),
            ]
        )
        self.beneath.set(self.number_line(state))
        return [*self._circle(state, circled_row(self.session, state)), *self.point_names()]

    def _show_points(self, state: DbscanState) -> None:
        plan, size = state.plan, marker_size(len(self.xy))
        noise = Style(look().text, "cross", size + 1)
        colours = cluster_colours(min(int(plan.labels.max()) + 1, COLOURS))
        pale = unclustered()
        palette = [noise, *(style for each in (pale, *colours) for style in _kinds(each, size))]
        shades = np.where(plan.reached <= state.expanded, 1 + plan.labels % COLOURS, 0)
        styles = np.where(plan.labels < 0, 0, 1 + 2 * shades + (plan.turns == 0))
        core, border = _kinds(look().muted, 8)
        keys = [Key(tr("Core point"), core), Key(tr("Border point"), border)]
        keys.append(Key(tr("Noise"), noise._replace(size=8)))
        ring = Style(look().text, size=2 if len(self.xy) > MOST_SPRITES else size + 5, fill="ring")
        if state.status is Status.RUNNING and shows(self.session, "model"):
            keys.append(Key(tr("To expand"), ring._replace(size=12)))
            ahead = plan.order[state.expanded :]
            waiting = some(ahead[plan.reached[ahead] <= state.expanded], _MOST_WAITING)
            self.waiting.set(self.xy[waiting], [ring])
        else:
            self.waiting.clear()
        self.show_points(state, palette, styles, keys)

    def _circle(self, state: DbscanState, row: int) -> Iterator[Shape]:
        """On wide data it is the shadow of a ball, and not all that it covers is inside."""
        if not shows(self.session, "prediction"):
            return
        radii = state.plan.radius * self.axis_scales(state)
        if state.data.width == 1:
            across, up = self.plot.pixel_size
            radii[1] = radii[0] * up / across
        x, y = ellipse(self.xy[row], np.diag(radii**2)).T
        yield Area(x, y, tint(look().accent, 0.12))
        yield Line(x, y, look().accent)
