"""The points in blended colours, under ellipses that glide and whose means can be dragged."""

from collections.abc import Iterable

from engine.maths.basics import Floats, Ints
from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import MixtureState
from engine.steppers.stepper import Blocked
from playground.models.mixture import marks
from playground.models.mixture.editing import MixtureSession, move_mean
from playground.panels.focus import shows
from playground.panels.glide import Glide
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Shape
from playground.plots.symbols import Style
from playground.tabs.kmeans.centres import CentresPanel
from playground.tabs.kmeans.styles import cluster_colours
from playground.text import number, tr
from playground.theme import look
from playground.widgets.readouts import Key, Readout

_BURYING = 2_000  # points, which would hide the ellipses beneath them


class MixtureStage(CentresPanel[MixtureState, MixtureSettings]):
    def __init__(self, session: MixtureSession) -> None:
        super().__init__(session)
        self.anomalies = self.plot.add(Points())
        self._glide = Glide(session)
        self._blended: tuple[object, object] = None, None
        self._blend: tuple[list[Style], Ints | None] = [], None

    def centres(self, state: MixtureState) -> Floats:
        return state.means

    def move_centre(self, index: int, place: Floats) -> None:
        move_mean(self.session, index, place)

    def draw_blocked(self, state: Blocked[MixtureSettings]) -> None:
        super().draw_blocked(state)
        self.anomalies.clear()

    def draw_model(self, state: MixtureState) -> Iterable[Shape]:
        colours = cluster_colours(len(state.means))
        rows = self._glide.towards(marks.projected(state, self.plane))
        if self.is_new(state):
            self._show_points(state, colours)
        self.readouts.show_readouts(
            [
                Readout(tr("Log-likelihood"), number(state.log_likelihood, 6)),
                Readout(tr("BIC"), number(state.bic, 6)),
            ]
        )
        xy = rows[:, :2] + self.lift(state)
        self.badges.set(xy, colours)
        if not shows(self.session, "prediction"):
            self.beneath.set(self.on_number_line(state, xy))
        elif state.data.width == 1:
            self.beneath.set([*marks.bells(rows, colours), *self.on_number_line(state, xy)])
        elif len(self.xy) < _BURYING:
            self.beneath.set(marks.ellipses(rows, colours))
        else:
            self.beneath.set([])
            inks = [marks.mixed(colour, look().text, 0.55) for colour in colours]
            return [*marks.ellipses(rows, inks, filled=False), *self.pointers(xy)]
        return self.pointers(xy)

    def _show_points(self, state: MixtureState, colours: list[str]) -> None:
        size, keys = marker_size(len(self.xy)), []
        if not state.iteration:
            self._blended, self._blend = (
                (None, None),
                ([Style(look().classes[-1], size=size)], None),
            )
        elif self._blended[0] is not state.before or self._blended[1] is not state.data:
            self._blended = state.before, state.data
            self._blend = marks.blends(state.last_shares.responsibilities, colours, size)
        if state.iteration and len(colours) > 1:
            keys.append(Key(tr("Shared point"), Style(marks.mixed(colours[0], colours[1], 0.5))))
        outline = tr("Density") if state.data.width == 1 else tr("Ellipse at 2σ")
        if shows(self.session, "prediction"):
            keys.append(Key(outline, Style(look().muted, "line")))
        ring = Style(look().bad, size=size + 8, fill="ring")
        if state.settings.anomalies:
            self.anomalies.set(self.xy[state.anomalies()], [ring])
            keys.append(Key(tr("Anomaly"), ring._replace(size=12)))
        else:
            self.anomalies.clear()
        self.show_points(state, *self._blend, keys)
