"""The points in their clusters, with centroids that glide and can be dragged."""

from collections.abc import Iterable, Iterator

import numpy as np

from engine.maths.basics import Floats
from engine.models.kmeans.settings import KMeansSettings
from engine.models.kmeans.state import CHOOSE, KMeansState
from engine.steppers.stepper import Blocked
from playground.models.kmeans import editing
from playground.models.kmeans.editing import KMeansSession
from playground.models.kmeans.styles import Cells, centroid_colours
from playground.panels.focus import shows
from playground.panels.glide import Glide
from playground.plots.points import MOST_SPRITES, Indices, Points, marker_size
from playground.plots.shapes import Segments, Shape
from playground.plots.symbols import Style
from playground.tabs.kmeans.centres import CentresPanel
from playground.tabs.kmeans.stage import some
from playground.text import number, tr
from playground.theme import look, ramp, tint
from playground.widgets.readouts import Key, Readout

_WEIGHT_LEVELS = 10
_MOST_RINGS, _MOST_SPOKES = 1_500, 300


class KMeansStage(CentresPanel[KMeansState, KMeansSettings]):
    def __init__(self, session: KMeansSession) -> None:
        super().__init__(session)
        self.cells = self.plot.add(Cells(), under=self.beneath)
        self.switched = self.plot.add(Points())
        self.footprints = self.plot.add(Points())
        self._glide = Glide(session)

    def centres(self, state: KMeansState) -> Floats:
        return state.centroids

    def move_centre(self, index: int, place: Floats) -> None:
        editing.move_centroid(self.session, index, place)

    def erase_centre(self, index: int) -> None:
        editing.remove_centroid(self.session, index)

    def clicked_beside(self, state: KMeansState, place: Floats) -> None:
        if editing.is_placing(state):
            self.session.select_row(None)
            editing.add_centroid(self.session, place)
        else:
            super().clicked_beside(state, place)

    def draw_blocked(self, state: Blocked[KMeansSettings]) -> None:
        super().draw_blocked(state)
        for item in (self.cells, self.switched, self.footprints):
            item.clear()

    def draw_model(self, state: KMeansState) -> Iterable[Shape]:
        colours, xy = (
            centroid_colours(state),
            self._glide.towards(self._raised(state, state.centroids)),
        )
        if self.is_new(state):
            self._show_points(state, colours)
        self._show_figures(state)
        self.badges.set(xy, colours)
        has_cells = state.settings.show_cells and shows(self.session, "prediction")
        if has_cells and state.data.width <= 2 and state.is_assigned:
            self.cells.scale_by = self.axis_scales(state)
            self.cells.set(xy, colours)
        else:
            self.cells.clear()
        self.beneath.set([*self.on_number_line(state, xy), *self._spokes(state, xy, colours)])
        return [*self._trails(state, xy), *self.pointers(xy)]

    def _raised(self, state: KMeansState, centroids: Floats) -> Floats:
        return self.plane.project(centroids) + self.lift(state)

    def _show_points(self, state: KMeansState, colours: list[str]) -> None:
        size = marker_size(len(self.xy))
        keys: list[Key] = []
        styles: Indices | None = None
        if state.is_assigned:
            palette, styles = [Style(colour, size=size) for colour in colours], state.labels
        elif state.next_step == CHOOSE and len(colours) and not editing.is_placing(state):
            palette, costs = _weight_styles(size), state.costs()
            costs *= (_WEIGHT_LEVELS - 1) / (costs.max() or 1)
            styles = np.rint(costs, out=costs).astype(np.uint8)
            keys = [
                Key(tr("Likely next"), palette[-1]._replace(size=11)),
                Key(tr("Unlikely"), palette[0]._replace(size=5)),
            ]
        else:
            palette = [Style(look().classes[-1], size=size)]
        ring = Style(look().text, size=size + 6, fill="ring")
        if len(self.xy) > MOST_SPRITES:  # points are single pixels, which rings would bury
            ring = Style(look().text, size=2)
        if state.is_assigned and shows(self.session, "model"):
            self.switched.set(self.xy[some(state.switched_rows(), _MOST_RINGS)], [ring])
            keys.insert(0, Key(tr("Just switched"), ring._replace(size=min(12, 2 * ring.size))))
            keys[1:1] = [Key(tr("Trail"), Style(look().text, "line"))] * state.settings.show_trails
        else:
            self.switched.clear()
        self.show_points(state, palette, styles, keys)

    def _show_figures(self, state: KMeansState) -> None:
        self.readouts.show_readouts(
            [
                Readout(tr("Objective"), number(state.objective)),
                Readout(tr("Switched"), "–" if state.switched is None else f"{state.switched:,}"),
            ]
        )

    def _trails(self, state: KMeansState, xy: Floats) -> Iterator[Shape]:
        has_trails = state.settings.show_trails and shows(self.session, "model")
        if not has_trails or len(state.trail) < 2:
            self.footprints.clear()
            return
        past = self._raised(state, state.trail[:-1].reshape(-1, state.data.width))
        self.footprints.set(past, [Style(look().text, size=4)])
        ahead = np.vstack([past[len(xy) :], xy])
        seen = (np.abs(ahead - past) > self.plot.pixel_size).any(axis=1)
        yield Segments(past[seen], ahead[seen], look().text, 1.6 if len(xy) <= 16 else 1)

    def _spokes(self, state: KMeansState, xy: Floats, colours: list[str]) -> Iterator[Shape]:
        """From the clicked centroid to the points whose mean it seeks."""
        index = editing.chosen_centroid(self.session)
        if index is not None and state.is_assigned:
            ends = self.xy[some(np.flatnonzero(state.labels == index), _MOST_SPOKES)]
            yield Segments(np.broadcast_to(xy[index], ends.shape), ends, tint(colours[index], 0.35))


def _weight_styles(size: float) -> list[Style]:
    """A point's area grows with its chance of being drawn, and so does its colour."""
    shades = ramp(look().accent, _WEIGHT_LEVELS + 4)[4:]
    shares = np.linspace(0, 1, _WEIGHT_LEVELS)
    return [
        Style(f"#{shade & 0xFFFFFF:06x}", size=round(size * (0.25 + 2 * share) ** 0.5, 1))
        for shade, share in zip(shades, shares.tolist(), strict=True)
    ]
