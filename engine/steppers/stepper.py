"""What every stepper is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, Generic, Protocol, final

import numpy as np
from typing_extensions import TypeVar

from engine.data.dataset import Dataset
from engine.data.given import moderate, numbers, shaped, whole_number
from engine.data.target import Target as Target
from engine.settings import Settings
from engine.steppers.presets import Preset
from engine.words import Message

# Marks a field of a state that `start` can rebuild from the data and settings. It is not saved.
DERIVED = {"derived": True}


class Status(StrEnum):
    RUNNING = "running"
    CONVERGED = "converged"
    DIVERGED = "diverged"
    STUCK = "stuck"  # nothing moves any more, and nothing has been learned
    NO_OPTIMUM = "no_optimum"  # the loss would fall for ever
    BLOCKED = "blocked"  # these data and settings cannot run: see Blocked.reason


@dataclass(frozen=True, eq=False, kw_only=True)
class State:
    """One moment of a run.

    A stepper's own fields are numbers, strings, None, arrays and tuples of those, or are DERIVED.
    """

    data: Dataset
    settings: Settings
    step: int = 0
    status: Status = Status.RUNNING

    def offers(self, key: str) -> bool:
        """Whether a setting has any effect on this run just now."""
        return self.settings.applies(key, self.data)

    def own_values(self) -> dict[str, Any]:
        """Every field but the data, the settings and what is derived from them."""
        kept = (each.name for each in fields(self) if not each.metadata.get("derived"))
        return {name: getattr(self, name) for name in kept if name not in ("data", "settings")}


# With no arguments, a class that is generic in these knows only what every tab has.
StateT = TypeVar("StateT", bound=State, default=State)
SettingsT = TypeVar("SettingsT", bound=Settings, default=Settings)
StateT_co = TypeVar("StateT_co", bound=State, default=State, covariant=True)
SettingsT_co = TypeVar("SettingsT_co", bound=Settings, default=Settings, covariant=True)

Editable = Mapping[str, Callable[[StateT, str, Any], Any]]
Tables = Mapping[str, Callable[[StateT], Mapping[str, Any]]]  # each gives its columns by name


@final
@dataclass(frozen=True, eq=False, kw_only=True)
class Blocked(State, Generic[SettingsT_co]):
    """Stands in for a stepper's state while it cannot start, so that the user can edit on."""

    settings: SettingsT_co
    reason: Message = field(metadata=DERIVED)
    status: Status = Status.BLOCKED


class Setup(Protocol[SettingsT_co]):
    """What a state has whether it is blocked or not."""

    @property
    def data(self) -> Dataset: ...

    @property
    def settings(self) -> SettingsT_co: ...


def like_present(state: State, name: str, given: Any) -> Any:
    """A count, or an array of the shape that the state has under this name."""
    present = getattr(state, name)
    if not isinstance(present, np.ndarray):
        return whole_number(name, given)
    return moderate(name, shaped(name, numbers(name, given), present.shape))


def _no_suggestions(data: Dataset) -> dict[str, Any]:
    return {}


def _no_notes(state: State) -> list[Message]:
    return []


@dataclass(frozen=True)
class Stepper(Generic[StateT]):
    """Pure functions over frozen states.

    start(data, settings): step 0. Raises Problem if it cannot run.
    advance(state, steps): stops early once converged or diverged. The result does not depend on
        how the steps were chunked.
    adopt(state, data, settings): the same step, repaired after a live edit, and running again.
        It also follows an edit of the state's own fields. Raises Problem like `start`.
    measure(state): the numbers to chart. It is called often, so its cost must be bounded.
    report(state): the exact figures, ready for JSON.
    presets: by name; the first opens with the tab.
    length(state): how many steps a run takes when nobody says.
    suggest(data): settings that suit a table of the user's.
    tables(state): what can be exported as CSV, by title.
    editable(state): for each name that `set_state` takes, what converts a given value or raises
        Problem. A name is a field of the state, or a setting that has to change along with one.
    notes(state): what a reader of the figures must know, such as that the run fell short.
    """

    settings: type[Settings]
    start: Callable[[Dataset, Any], StateT]
    advance: Callable[[StateT, int], StateT]
    adopt: Callable[[StateT, Dataset, Any], StateT]
    measure: Callable[[StateT], dict[str, float]]
    report: Callable[[StateT], dict[str, Any]]
    presets: Mapping[str, Preset]
    length: Callable[[StateT], int]
    target: Target
    suggest: Callable[[Dataset], dict[str, Any]] = field(default=_no_suggestions)
    editable: Callable[[StateT], Editable[StateT]] = field(default=lambda state: {})
    tables: Callable[[StateT], Tables[StateT]] = field(default=lambda state: {})
    notes: Callable[[StateT], list[Message]] = field(default=_no_notes)
