"""Settings are declared once; the form, the saved file, lessons and `--set` derive from them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from engine.typed_lists import typed_items, typed_rows, typed_words
from engine.words import Message, Problem, phrase

if TYPE_CHECKING:
    from engine.data.dataset import Dataset

PartT = TypeVar("PartT", bound="Settings")
DATA, MODEL, TRAINING, VIEW = phrase("Data"), phrase("Model"), phrase("Training"), phrase("View")
AUTO = phrase("auto")
MOST_POINTS = 1_000_000
MOST_SEED = 999_999_999


class Effect(StrEnum):
    DATA = "data"  # makes generated data anew, and restarts
    RESTART = "restart"
    LIVE = "live"  # applies from the next step
    VIEW = "view"  # redraws only; a stepper's `advance` never reads it


@dataclass(frozen=True)
class Control:
    """How one setting is named, limited and shown.

    `limits` and `choices` apply to each item of a tuple. `word` is a word allowed beside
    numbers, such as "full"; it sits at the slider's top end, but AUTO has a button. `slider`
    narrows the slider's reach, while typing still allows all of `limits`.
    `when(settings, data)` says whether the setting has any effect just now. `options(data)` gives
    choices that depend on the data. A setting whose `section` is None has no row in the form,
    because a panel offers it.
    """

    label: str
    help: str
    effect: Effect
    section: str | None = MODEL
    more: bool = False
    limits: tuple[float, float] | None = None
    slider: tuple[float, float] | None = None
    log: bool = False
    word: str | None = None
    lengths: tuple[int, int] | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    options: Callable[["Dataset"], Mapping[Any, str]] | None = None
    when: Callable[[Any, "Dataset"], bool] | None = None


def setting(default: Any, label: str, help: str, effect: Effect, **details: Any) -> Any:
    """A field of a Settings model. `details` are the other fields of Control."""
    return _field(default, Control(label, help, effect, **details))


def inherited(parent: type["Settings"], key: str, default: Any, **details: Any) -> Any:
    """A parent's setting with another default, and other details if given."""
    return _field(default, Control(**vars(controls(parent)[key]) | details))


def labels_of(records: Mapping[str, Any]) -> dict[str, str]:
    return {key: record.label for key, record in records.items()}


def _field(default: Any, control: Control) -> Any:
    info = Field(default)
    info.metadata.append(control)
    return info


def controls(model: "Settings | type[Settings]") -> dict[str, Control]:
    return (
        _controls(model) if isinstance(model, type) else _controls(type(model), model.live_keys())
    )


@cache
def _controls(model: type["Settings"], live: tuple[str, ...] = ()) -> dict[str, Control]:
    declared = {
        key: next(item for item in info.metadata if isinstance(item, Control))
        for key, info in model.model_fields.items()
    }
    return declared | {key: replace(declared[key], effect=Effect.LIVE) for key in live}


def _is_generated(settings: "Settings", data: "Dataset") -> bool:
    return data.generated


class Settings(BaseModel):
    """What every tab has. Make one with `Model().changed(key=value)` for clear errors."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    points: int = setting(
        400,
        phrase("Points"),
        phrase("How many points are generated."),
        Effect.DATA,
        section=DATA,
        limits=(1, MOST_POINTS),
        slider=(10, MOST_POINTS),
        log=True,
        when=_is_generated,
    )
    noise: float = setting(
        0.1,
        phrase("Noise"),
        phrase("How far generated points scatter around their pattern."),
        Effect.DATA,
        section=DATA,
        limits=(0, 1),
        when=_is_generated,
    )
    standardize: bool = setting(
        False,
        phrase("Standardize"),
        phrase("Shift and scale each column to mean 0 and standard deviation 1."),
        Effect.RESTART,
        section=DATA,
        more=True,
    )
    seed: int = setting(
        0,
        phrase("Seed"),
        phrase("The same seed gives the same data, split, start and batch order."),
        Effect.DATA,
        section=None,
        limits=(0, MOST_SEED),
    )
    speed: float | Literal["max"] = setting(
        2.0,
        phrase("Speed"),
        phrase("Steps per second while playing."),
        Effect.VIEW,
        section=None,
        limits=(0.1, 1_000_000),
        slider=(0.5, 10_000),
        log=True,
        word=phrase("max"),
    )

    def changed(self, **values: Any) -> Self:
        """A validated copy. Values may be text, as typed after `--set`."""
        known = controls(self)
        for key in values.keys() - known.keys():
            for close in get_close_matches(key, known, 1, 0.75):
                raise Problem(
                    "There is no setting “{key}”. Did you mean {close}?", key=key, close=close
                )
            raise Problem(
                "There is no setting “{key}”. The settings are: {known}.",
                key=key,
                known=", ".join(known),
            )
        given = self.implied_by(values) | values
        try:
            checked = vars(self.model_validate(given))  # the others were checked when they came
        except ValidationError as error:
            key = str(error.errors()[0]["loc"][0])
            raise Problem(
                "{key} must be {allowed}, not “{given}”.",
                key=key,
                allowed=allowed(type(self), key),
                given=as_text(values.get(key, getattr(self, key))),
            ) from None
        return self.model_copy(update={key: checked[key] for key in given})

    def implied_by(self, values: Mapping[str, object]) -> dict[str, object]:
        """What else changes when these are given, unless it is given too."""
        return {}

    def given_back_by(self, values: Mapping[str, object]) -> set[str]:
        """The keys that go back to what suits the data when these are given."""
        return set()

    def keepers(self) -> dict[str, str]:
        """For each key that a change of model can overwrite: the family whose own value it now
        holds, or "" for the value that the other families share."""
        return {}

    def live_keys(self) -> tuple[str, ...]:
        """Those that are live just now, whatever effect they were declared with."""
        return ()

    def is_slow(self, rows: int, width: int, changed: Collection[str]) -> bool:
        """Whether a change of these settings or fields of the state, or with none of the data, can
        take longer than a frame, even on data that most models find small."""
        return False

    def applies(self, key: str, data: "Dataset") -> bool:
        """Whether the setting has any effect just now."""
        when = controls(self)[key].when
        return when is None or when(self, data)

    def part(self, kind: type[PartT]) -> PartT:
        """These settings, known to the type checker as one of the parts that they are made of."""
        assert isinstance(self, kind)
        return self

    def differences(self, other: Self) -> dict[str, Any]:
        """The values with which `other.changed` gives this model."""
        found = {key: value for key, value in self if value != getattr(other, key)}
        also = (*other.implied_by(found), *sorted(other.given_back_by(found)))
        return found | {key: getattr(self, key) for key in also}

    def having(self, effect: Effect) -> dict[str, Any]:
        known = controls(self)
        return {key: value for key, value in vars(self).items() if known[key].effect is effect}

    @field_validator("*", mode="before")
    @classmethod
    def _read_text(cls, value: Any, info: ValidationInfo) -> Any:
        """Reads `8,8` as a tuple, `2,3;2,-1` as rows, and keywords in any letter case."""
        if not isinstance(value, str):
            return value
        key = str(info.field_name)
        control = controls(cls)[key]
        if control.choices or control.word:
            value = value.strip().lower()
        shape = str(cls.model_fields[key].annotation)
        if shape.startswith("tuple[tuple"):
            return typed_rows(value)
        if shape.startswith("tuple[str") and not control.choices:
            return typed_words(value)
        return typed_items(value) if shape.startswith("tuple") else value

    @field_validator("*")
    @classmethod
    def _check_limits(cls, value: Any, info: ValidationInfo) -> Any:
        control = controls(cls)[str(info.field_name)]
        if control.lengths and not control.lengths[0] <= len(value) <= control.lengths[1]:
            raise ValueError
        for item in _flattened(value):
            if control.choices and item not in control.choices:
                raise ValueError
            if control.limits and item != control.word and not _is_within(item, *control.limits):
                raise ValueError
        return value


def _is_within(item: Any, low: float, high: float) -> bool:
    return not isinstance(item, str) and low <= item <= high


def _flattened(value: Any) -> list[Any]:
    if isinstance(value, tuple):
        return [item for part in value for item in _flattened(part)]
    return [value]


def as_text(value: Any) -> str:
    """A value as one would type it after `--set`."""
    if isinstance(value, tuple | list):
        has_rows = any(isinstance(item, tuple | list) for item in value)
        return (";" if has_rows else ",").join(as_text(item) for item in value)
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def allowed(model: type[Settings], key: str) -> Message:
    """What a setting accepts, as the end of "… must be"."""
    control = controls(model)[key]
    shape = str(model.model_fields[key].annotation)
    if control.choices:
        item = Message("one of {choices}", choices=", ".join(control.choices))
    elif "bool" in shape:
        item = Message("true or false")
    elif control.limits:
        low, high = (as_text(limit) for limit in control.limits)
        if "int" in shape:
            item = Message("a whole number from {low} to {high}", low=low, high=high)
        else:
            item = Message("a number from {low} to {high}", low=low, high=high)
    else:
        item = Message("text") if "str" in shape else Message("a number")
    if control.word:
        return Message("{item} or {word}", item=item, word=control.word)
    if shape.startswith("tuple[tuple"):
        return Message("rows such as 2,3;2,-1, each item {item}", item=item)
    if control.lengths:
        low_count, high_count = control.lengths
        return Message(
            "a list of {low} to {high} items with commas between, each {item}",
            low=low_count,
            high=high_count,
            item=item,
        )
    if shape.startswith("tuple"):
        return Message("a list with commas between, each item {item}", item=item)
    return item
