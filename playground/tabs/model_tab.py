"""A tab that offers model families, and the record of how a family is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from engine.progress import Work
from engine.settings import DATA, MODEL, controls
from engine.steppers.family import ModelSettings, always
from engine.steppers.stepper import Blocked, SettingsT, State, StateT
from engine.workspace.timeline import Edit
from playground.session import Session
from playground.tabs.tab import CardPanels, Tab
from playground.text import tr
from playground.widgets.basics import Dropdown
from playground.widgets.model_picker import ModelPicker, Portrait
from playground.widgets.status import Notice

ShownT = TypeVar("ShownT", bound=State)


@dataclass(frozen=True, kw_only=True)
class ModelView(Generic[ShownT]):
    """Where a function gives None, the tab has its usual words.

    panels: they join the tab's own, in the order of their `place`.
    sidebar: widgets that stand below the Model settings: see SettingsForm.
    opening_formulas: typeset ahead, for a family that opens on its Working.
    position(state), next_step(state): the transport's count, and the step button's label.
    progress(session, state): the status line, while all is well.
    """

    panels: CardPanels = CardPanels()
    sidebar: Sequence[Callable[[Session[Any, Any]], QWidget]] = ()
    opening_formulas: Sequence[str] = ()
    position: Callable[[ShownT], str | None] = always(None)
    next_step: Callable[[ShownT], str | None] = always(None)
    progress: Callable[[Session[Any, Any], ShownT], Notice | None] = always(None)


@cache
def view_named(name: str) -> ModelView[Any]:
    """Imported on first use, so that the window opens without the models it does not show."""
    return import_module(f"playground.models.{name}").VIEW


def _portrait(tab: str, model: str) -> Work[Portrait]:
    return import_module(f"playground.tabs.{tab}.portrait").portrait(model)


class ModelTab(Tab[StateT, SettingsT]):
    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        self._joined: tuple[object, CardPanels] = None, CardPanels()
        self._in_sidebar: set[object] = set()
        super().__init__(session)
        self._fill_sidebar()
        if isinstance(session.settings, ModelSettings) and session.settings.families:
            names, dropdown = (
                list(session.settings.families),
                self.form.editor("model").as_a(Dropdown),
            )
            portray = partial(_portrait, session.experiment.tab)
            self.model_picker = ModelPicker(dropdown, names, session.player, portray)

    def views(self) -> list[ModelView[Any]]:
        """The chosen family's, and last that of the family that does the work."""
        settings = self.session.settings.part(ModelSettings)
        return [view_named(name) for name in dict.fromkeys((settings.model, settings.family_name))]

    def panels(self, state: StateT | Blocked[SettingsT]) -> CardPanels:
        """Of two with one title, the later stands."""
        offers = [super().panels(state), *(view.panels for view in self.views())]
        if self._joined[0] != offers:
            cards = (
                {kind.title: kind for kinds in card for kind in kinds}
                for card in zip(*offers, strict=True)
            )
            ordered = (sorted(card.values(), key=lambda kind: kind.place) for card in cards)
            self._joined = offers, CardPanels(*ordered)
        return self._joined[1]

    def position(self, state: StateT) -> str:
        return self.views()[-1].position(state) or super().position(state)

    def next_step(self, state: StateT) -> str:
        return self.views()[-1].next_step(state) or super().next_step(state)

    def notice(self, state: StateT) -> Notice:
        return self.views()[-1].progress(self.session, state) or super().notice(state)

    def before_a_change(self, state: StateT) -> Notice | None:
        """Much is chosen at the end of a run, so one step back takes the choice away."""
        later = (each for each in self.session.timeline.edits[::-1] if each.step > state.step)
        edit = next((each for each in later if each.settings or each.stroke), None)
        if edit is None or self.session.player.playing:
            return None
        text = tr("This step is from before you changed “{name}”.", name=self.changed_by(edit))
        return self.offering_restart(Notice(text))

    def changed_by(self, edit: Edit) -> str:
        known = controls(self.session.settings)
        return tr(next((known[key].label for key in edit.settings), DATA))

    def offering_restart(self, notice: Notice) -> Notice:
        return notice._replace(
            mend_label=tr("Start again with the change"), mend=self._restart_as_last
        )

    def _restart_as_last(self) -> None:
        self.session.seek(self.session.timeline.end)
        self.session.reset()

    def redraw(self) -> None:
        self._fill_sidebar()
        super().redraw()

    def _fill_sidebar(self) -> None:
        for make in (make for view in self.views() for make in view.sidebar):
            if make not in self._in_sidebar:
                self._in_sidebar.add(make)
                self.form.add_extra(MODEL, make(self.session))
