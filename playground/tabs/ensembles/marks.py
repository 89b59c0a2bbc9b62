"""Marks on the main plot whose size tells a number for each training point."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from engine.data.splitting import Split
from engine.maths.basics import Ints
from engine.steppers.ensembles.state import EnsembleState
from engine.steppers.stepper import SettingsT
from playground.panels.scatter import ScatterPanel
from playground.plots.points import MOST_SPRITES, Points
from playground.plots.symbols import Style
from playground.tabs.trainer.view import Overlay

StateT = TypeVar("StateT", bound=EnsembleState)
Marks = tuple[Ints, Sequence[Style], Ints]  # places among the training rows, a palette, and styles


class EnsembleOverlay(Overlay[StateT]):
    builds_up = True

    def is_jagged(self, state: StateT) -> bool:
        return True


class MarkingOverlay(EnsembleOverlay[StateT]):
    covers_points = False

    def __init__(self, panel: ScatterPanel[StateT, SettingsT]) -> None:
        super().__init__(panel)
        self.marks = panel.plot.add(Points(), panel.lit if self.covers_points else panel.points)
        self._marked: tuple[object, object] = None, None

    def mark(self, state: StateT, subject: Hashable, make: Callable[[], Marks]) -> bool:
        """Says whether it has. Among very many points, each is a pixel and has no size."""
        xy = self.panel.xy
        if len(xy) > MOST_SPRITES or len(self.panel.points.xy) < len(xy):
            self.clear()
            return False
        if self._marked[0] is not xy or self._marked[1] != subject:
            self._marked, (places, palette, styles) = (xy, subject), make()
            self.marks.set(xy[state.design.rows[Split.TRAIN][places]], palette, styles)
        return True

    def clear(self) -> None:
        self._marked = None, None
        self.marks.clear()
