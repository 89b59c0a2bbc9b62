"""What the main plots of the two tabs share: the family's overlay, and the pinned run."""

from typing import Any, TypeVar

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.stepper import Blocked
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from playground.panels.scatter import ScatterPanel, lifted
from playground.plots.field import Grid
from playground.session import Session
from playground.tabs.trainer.axes import plotted_columns
from playground.tabs.trainer.new_row_mark import NewRowMark
from playground.tabs.trainer.view import Overlay, view_of

SettingsT = TypeVar("SettingsT", bound=TrainerSettings)


class ModelPlot(ScatterPanel[TrainerState, SettingsT]):
    def __init__(self, session: Session[TrainerState, SettingsT]) -> None:
        super().__init__(session)
        self._overlays: dict[type, Overlay[Any]] = {}
        self.overlay: Overlay[Any] = Overlay(self)
        self._inputs: tuple[object, Floats] = None, np.empty(0)
        self.new_row = NewRowMark(self)
        self.plot.hovered.connect(self._hover)
        self.plot.unhovered.connect(self._hover)

    def redraw(self, state: TrainerState | Blocked[SettingsT]) -> None:
        kind = Overlay if isinstance(state, Blocked) else view_of(state.settings).overlay
        if type(self.overlay) is not kind:
            self.overlay.clear()
            if kind not in self._overlays:
                self._overlays[kind] = kind(self)
            self.overlay = self._overlays[kind]
        super().redraw(state)
        self.new_row.redraw()

    @property
    def is_hurried(self) -> bool:
        """Whether each frame has to predict the whole picture anew."""
        return self.session.in_gesture if self.overlay.builds_up else self.session.is_moving

    def places(self, state: TrainerState, grid: Grid) -> Floats:
        """Whole rows for the places of a grid."""
        return lifted(state.data, plotted_columns(state), grid.points)

    def inputs_at(self, state: TrainerState, grid: Grid) -> Floats:
        if self._inputs[0] != (subject := (state.design, grid, plotted_columns(state))):
            self._inputs = subject, state.design.inputs(self.places(state, grid))
        return self._inputs[1]

    def pinned(self, state: TrainerState) -> TrainerState | None:
        """The pinned run's model, if it can be drawn on this data."""
        run = self.session.experiment.pinned
        if run is None or not isinstance(other := run.state, TrainerState):
            return None
        is_alike = (other.data.columns, other.data.target) == (
            state.data.columns,
            state.data.target,
        )
        return other if is_alike and other.data.kinds == state.data.kinds else None

    def _hover(self, x: float | None = None, y: float = 0.0) -> None:
        mouse = None if x is None or not self.overlay.follows_mouse else (x, y)
        if mouse != self.overlay.mouse:
            self.overlay.mouse = mouse
            self.session.player.wake()
