"""A model family: all that shared code may ask of one kind of model."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import create_model

from engine.data.dataset import Dataset
from engine.settings import Effect, Settings, inherited, setting
from engine.steppers.stepper import Editable, State, Stepper, Tables
from engine.words import Message, phrase


class ModelSettings(Settings):
    """Of a tab that offers families. `with_families` adds each family's part to the tab's own."""

    families: ClassVar[Mapping[str, "Family[Any, Any]"]] = {}
    owners: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # of each key that is not the tab's own

    model: str = setting(
        "", phrase("Model"), phrase("The family of predictors to choose from."), Effect.RESTART
    )

    @classmethod
    def offering(cls, families: Mapping[str, "Family[Any, Any]"]) -> dict[str, Mapping[str, str]]:
        """The choices of each setting whose choices come from the families."""
        return {"model": {name: family.label for name, family in families.items()}}

    @property
    def family_name(self) -> str:
        """Of the family that does the work: the chosen one, unless another stands in for it."""
        return self.families[self.model].stand_in(self) or self.model

    @property
    def family(self) -> "Family[Any, Any]":
        return self.families[self.family_name]

    def live_keys(self) -> tuple[str, ...]:
        return self.families[self.model].live if self.model in self.families else ()

    def is_slow(self, rows: int, width: int, changed: Collection[str]) -> bool:
        return self.family.is_slow(self, rows, width, changed)

    def applies(self, key: str, data: Dataset) -> bool:
        owners = self.owners.get(key)
        is_offered = owners is None or self.model in owners or self.family_name in owners
        return is_offered and super().applies(key, data)

    def implied_by(self, values: Mapping[str, object]) -> dict[str, object]:
        chosen = self.families.get(name := str(values.get("model", self.model)).strip().lower())
        own = chosen.defaults if chosen and name != self.model else {}
        return super().implied_by(values) | dict(own)

    def given_back_by(self, values: Mapping[str, object]) -> set[str]:
        chosen = self.families.get(name := str(values.get("model", self.model)).strip().lower())
        if chosen is None or name == self.model:
            return set()
        return self.families[self.model].defaults.keys() - chosen.defaults.keys()

    def keepers(self) -> dict[str, str]:
        shared = {key: "" for family in self.families.values() for key in family.defaults}
        return shared | dict.fromkeys(self.families[self.model].defaults, self.model)


@dataclass(frozen=True, eq=False, kw_only=True)
class ModelState(State):
    settings: ModelSettings


StateT = TypeVar("StateT", bound=ModelState)
SettingsT = TypeVar("SettingsT", bound=ModelSettings)


def always(value: Any) -> Callable[..., Any]:
    """For a member of a record that gives the same answer to any question."""
    return lambda *_: value


@dataclass(frozen=True, kw_only=True)
class Family(Generic[StateT, SettingsT]):
    """The functions are those of a Stepper. What they report joins what the tab reports.

    settings: the family's part of a tab's settings. `settings_in` has a tab's variant of it.
        Families that declare the same key share that setting, as the first of them declares it.
    defaults: the family's own values for such shared keys. Choosing it first sets them.
    live: shared keys that start other families again, but that this one adopts.
    is_slow(settings, rows, width, changed): see Settings.is_slow.
    advance: left out by a family with nothing to step through, which starts as converged.
    adopt: left out, a live edit starts the model anew at the same step.
    stand_in(settings): the name of a family that this one, so set, is no different from.
    """

    label: str
    settings: type[SettingsT]
    start: Callable[[Dataset, SettingsT], StateT]
    settings_in: Mapping[str, type[SettingsT]] = field(default_factory=dict)
    defaults: Mapping[str, object] = field(default_factory=dict)
    live: tuple[str, ...] = ()
    is_slow: Callable[[SettingsT, int, int, Collection[str]], bool] = always(False)
    advance: Callable[[StateT, int], StateT] = lambda state, steps: state
    adopt: Callable[[StateT, Dataset, SettingsT], StateT] | None = None
    length: Callable[[StateT], int] = always(0)
    measure: Callable[[StateT], dict[str, float]] = always({})
    report: Callable[[StateT], dict[str, Any]] = always({})
    notes: Callable[[StateT], list[Message]] = always([])
    tables: Tables[StateT] = field(default_factory=dict)
    editable: Editable[StateT] = field(default_factory=dict)
    stand_in: Callable[[SettingsT], str | None] = always(None)


def start(data: Dataset, settings: ModelSettings) -> Any:
    return settings.family.start(data, settings)


def advance(state: StateT, steps: int) -> StateT:
    return state.settings.family.advance(state, steps)


def adopt(state: StateT, data: Dataset, settings: ModelSettings) -> StateT:
    if repair := settings.family.adopt:
        return repair(state, data, settings)
    return replace(start(data, settings), step=state.step)


def length(state: ModelState) -> int:
    return state.settings.family.length(state)


def with_families(
    shared: Stepper[StateT], tab: str, families: Mapping[str, Family[Any, Any]]
) -> Stepper[StateT]:
    """The tab's stepper, whose settings and figures now include those of the chosen family."""
    own = shared.settings
    assert issubclass(own, ModelSettings)
    parts = {name: each.settings_in.get(tab, each.settings) for name, each in families.items()}
    choices: dict[str, Any] = {
        key: (str, inherited(own, key, own.model_fields[key].default, choices=offered))
        for key, offered in own.offering(families).items()
    }
    # pydantic takes a field from the first base that has it, so the tab's own stand first.
    first = create_model(f"{own.__name__}Choices", __base__=own, **choices)
    whole = create_model(own.__name__, __base__=(first, *dict.fromkeys(parts.values())))
    whole.families = families
    whole.owners = {
        key: tuple(name for name, part in parts.items() if key in part.model_fields)
        for key in whole.model_fields
        if key not in own.model_fields
    }
    return replace(
        shared,
        settings=whole,
        measure=lambda state: shared.measure(state) | state.settings.family.measure(state),
        report=lambda state: shared.report(state) | state.settings.family.report(state),
        notes=lambda state: [*state.settings.family.notes(state), *shared.notes(state)],
        tables=lambda state: {**shared.tables(state), **state.settings.family.tables},
        editable=lambda state: state.settings.family.editable,
    )
