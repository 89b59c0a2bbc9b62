"""On the main plot: rings round the next batch, and the unit that is pointed at."""

from collections.abc import Sequence

from engine.data.splitting import Split
from engine.maths.basics import Floats
from engine.steppers.descent.units import Unit, is_unit, unit_shades, unit_title
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import SettingsT
from playground.panels.scatter import ScatterPanel
from playground.plots.points import Points, marker_size
from playground.plots.symbols import Style
from playground.tabs.descent.selection import UNIT
from playground.tabs.trainer.view import Drawn, Overlay
from playground.text import number, tr
from playground.theme import look
from playground.widgets.readouts import Key, Readout

_MOST_RINGS = 200


class DescentOverlay(Overlay[WeightedState]):
    def __init__(self, panel: ScatterPanel[WeightedState, SettingsT]) -> None:
        super().__init__(panel)
        self.batch = panel.plot.add(Points())

    def is_jagged(self, state: WeightedState) -> bool:
        return state.settings.bins > 0 or state.settings.harmonics > 3

    def on_top(self, state: WeightedState) -> Drawn:
        size, xy = state.batch_size, self.panel.xy
        if size == len(state.examples) or size > _MOST_RINGS:
            self.batch.clear()
            return Drawn()
        ring = Style(look().text, size=marker_size(len(xy)) + 7, fill="ring")
        self.batch.set(xy[state.design.rows[Split.TRAIN][state.next_batch]], [ring])
        return Drawn(keys=[Key(tr("Next batch"), ring._replace(size=12))])

    def part(self, state: WeightedState) -> Unit | None:
        unit = self.session.recall(UNIT)
        return unit if is_unit(state, unit) else None

    def part_title(self, state: WeightedState) -> str:
        return tr(unit_title(state, self.part(state) or (0, 0)))

    def part_shades(self, state: WeightedState, inputs: Floats) -> Floats:
        return unit_shades(state, self.part(state) or (0, 0), inputs)

    def readouts(self, state: WeightedState) -> Sequence[Readout]:
        is_shown = state.settings.predicts_numbers and any(state.strengths)
        return [Readout(tr("Penalty"), number(state.penalty))] if is_shown else []

    def clear(self) -> None:
        self.batch.clear()
