"""How a family that predicts a target is shown."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from engine.maths.basics import Floats
from engine.steppers.family import always
from engine.steppers.stepper import SettingsT
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.workspace.timeline import Edit, Timeline
from playground.panels.scatter import ScatterPanel
from playground.plots.field import Grid
from playground.plots.shapes import Shape
from playground.tabs.model_tab import ModelView, ShownT, view_named
from playground.tabs.trainer.working.writer import Writer, feature_steps
from playground.text import tr
from playground.widgets.form import SettingsForm
from playground.widgets.readouts import Key, Readout
from playground.widgets.sheet import Step

StateT = TypeVar("StateT", bound=TrainerState)


class Drawn(NamedTuple):
    """Shapes, and their entries in the legend."""

    shapes: Sequence[Shape] = ()
    keys: Sequence[Key] = ()


class OtherFit(NamedTuple):
    """A regression to draw dashed beside the model's own."""

    name: str
    values: Floats
    colour: str


class Patches(NamedTuple):
    """A prediction that is constant in boxes: see `Boxes`. `scores` are (outputs, boxes)."""

    boxes: Floats
    scores: Floats
    borders: Shape


class Overlay(Generic[StateT]):
    """What a family draws on the main plot, beside the points and its predictions.

    `inputs` are always the `design.inputs` of the plot's grid. `mouse` is where the mouse is on
    the plot, for a family that `follows_mouse`.
    """

    steepness: ClassVar[float] = 1.0  # how fast a class's colour deepens as its score leads
    follows_mouse: ClassVar[bool] = False
    builds_up: ClassVar[bool] = False  # a step adds to the scores so far, and so is cheap to draw

    def __init__(self, panel: ScatterPanel[StateT, SettingsT]) -> None:
        self.panel, self.session = panel, panel.session
        self.mouse: tuple[float, float] | None = None

    def is_empty(self, state: StateT) -> bool:
        """Whether the model has no part yet, and so is neither right nor wrong."""
        return False

    def is_jagged(self, state: StateT) -> bool:
        """Whether its curve needs many places."""
        return False

    def on_top(self, state: StateT) -> Drawn:
        """In every frame. The points stand at `panel.xy`."""
        return Drawn()

    def beneath(self, state: StateT, grid: Grid, scores: Floats) -> Drawn:
        """Under a classifier's points, whenever its state changes."""
        return Drawn()

    def patches(self, state: StateT) -> Patches | None:
        """To draw exactly, in place of the smooth picture and its boundary."""
        return None

    def part(self, state: StateT) -> Hashable | None:
        """A part of the model that is pointed at, to be shaded in place of the whole."""
        return None

    def part_title(self, state: StateT) -> str:
        return ""

    def part_shades(self, state: StateT, inputs: Floats) -> Floats:
        """From −1 to 1."""
        raise NotImplementedError

    def other_fits(self, state: StateT, inputs: Floats) -> Sequence[OtherFit]:
        """The same object for as long as they stay as they are."""
        return ()

    def readouts(self, state: StateT) -> Sequence[Readout]:
        """They follow the training loss."""
        return ()

    def clear(self) -> None:
        """Empties any layers that it has added to the plot."""


@dataclass(frozen=True, kw_only=True)
class TrainerView(ModelView[ShownT]):
    """epoch_steps(state): how many are left in this pass over the rows; None hides the button.
    annotate(form, state): in every frame, to mark on a control what the run made of it.
    prediction_steps(out): the whole way from `out.x`, which need not be in the data, to its
        prediction. It usually begins with `feature_steps`.
    remakes(last, edit): whether the edit made the model anew, so that the steps before it do
        not lead to the run's `last` state.
    """

    overlay: type[Overlay[Any]] = Overlay
    epoch_steps: Callable[[ShownT], int | None] = always(None)
    annotate: Callable[[SettingsForm, ShownT], None] = always(None)
    prediction_steps: Callable[[Writer[Any]], Iterable[Step]] = feature_steps
    remakes: Callable[[ShownT, Edit], bool] = always(False)


def view_of(settings: TrainerSettings) -> TrainerView[Any]:
    return cast("TrainerView[Any]", view_named(settings.family_name))


def untrained_text(state: TrainerState) -> str:
    is_new = not state.step and state.status == "running"
    return tr("The model is not trained yet. Press Play.") if is_new else ""


def last_remake(timeline: Timeline) -> Edit | None:
    """The latest edit that parted the model from steps that had been taken."""
    last = timeline.last
    if not isinstance(last, TrainerState):
        return None
    remakes = view_of(last.settings).remakes
    return next((edit for edit in timeline.edits[::-1] if edit.step and remakes(last, edit)), None)
