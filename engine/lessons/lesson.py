"""The shape of a lesson file. docs/lesson-format.md describes each field."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

FORMAT = 2
MOST_STEPS = 10_000_000
Lock = Literal["settings", "painting", "model"]
Mark = Literal["prediction", "held_out", "mistakes", "model", "losses", "gradient"]
Bar = Literal["transport", "status", "tools"]
Text = str | dict[Literal["en", "zh_CN"], str]


def in_language(text: Text, language: str) -> str:
    """In whichever language there is, if not in this one."""
    if isinstance(text, str):
        return text.strip()
    return text.get(language, next(iter(text.values()), "")).strip()  # type: ignore[call-overload]


def added(default: Any, **limits: Any) -> Any:
    """A field that format 1 lacks. It is left out at its default, so that old keys stay."""
    return Field(default=default, exclude_if=lambda value: value == default, **limits)


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Painting(Part):
    x: list[list[float]] | None = None
    values: list[float] | None = None
    label: int = Field(default=0, ge=0)
    group: int = Field(default=0, ge=0)
    moved: list[int] | None = None
    erased: list[int] | None = None


class Projected(Part):
    """The columns that the points are PCA scores of, so that a new split can fit its own axes."""

    x: list[list[float]]
    components: list[int]
    standardize: bool
    fitted_on: list[int]
    unscaled: list[int] = added([])
    gaps: list[list[bool]] | None = added(None)


class Points(Part):
    """A dataset, written out."""

    columns: list[str]
    x: list[list[float]]
    target: str = ""
    labels: list[int] | None = None
    classes: list[str] = []
    values: list[float] | None = None
    groups: list[int] | None = None
    group_names: list[str] = []
    texts: list[str] = []
    lots: list[float] | None = None
    image_shape: list[int] = []
    name: str = ""
    preset: str = ""
    projection: Projected | None = added(None)
    source_rows: list[int] | None = added(None)
    kinds: list[dict[str, str | list[str]]] = added([])
    gaps: list[list[bool]] | None = added(None)
    incomplete: "Points | None" = added(None)
    row_numbers: list[int] | None = added(None)
    rows_skipped: int = added(0, ge=0)


class Action(Part):
    """What a user could do. One with several fields does them in this order."""

    data: str | None = None
    pin: bool = False
    points: Points | None = added(None)
    set: dict[str, Any] = {}
    reset: bool = False
    paint: Painting | None = None
    state: dict[str, Any] = {}
    advance: int = Field(default=0, ge=0, le=MOST_STEPS)
    seek: int | None = None


class Setup(Part):
    tab: str
    data: str | None = None
    points: Points | None = None
    settings: dict[str, Any] = {}
    actions: list[Action] = []

    def followed_by(self, actions: list[Action]) -> Self:
        return self.model_copy(update={"actions": [*self.actions, *actions]})


class Condition(Part):
    metric: str
    at_least: float | None = None
    at_most: float | None = None
    equals: bool | float | str | None = None
    label: Text = added("")
    shows_value: bool = added(False)

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if (self.at_least, self.at_most, self.equals) == (None, None, None):
            raise ValueError("at_least, at_most, equals")
        return self


class Slip(Part):
    """A wrong number that students often give."""

    number: float
    reason: Text


class Goal(Part):
    """Conditions to `reach`, or a `number` to type, or `choices` with the place of the `answer`.

    `figure` names what the number is, once the step's solution has been played.
    A `sealed` question, in the students' copy of a homework, has lost its answer.
    """

    reach: list[Condition] = []
    number: float | None = None
    tolerance: float = Field(default=0.005, ge=0)
    choices: list[Text] = []
    answer: int | None = None
    figure: str = added("")
    sealed: bool = added(False)
    reasons: list[Text] = added([])
    slips: list[Slip] = added([])

    @property
    def asks_number(self) -> bool:
        return not self.reach and not self.choices

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.sealed:
            return self
        if bool(self.reach) + (self.number is not None) + bool(self.choices) != 1:
            raise ValueError("reach, number, choices")
        if self.choices and self.answer not in range(1, len(self.choices) + 1):
            raise ValueError("answer = " + ", ".join(map(str, range(1, len(self.choices) + 1))))
        return self


class Focus(Part):
    """All that a step shows, beside its controls, its panels and the training points."""

    readouts: list[str] = []
    marks: list[Mark] = []
    bars: list[Bar] = []


class Step(Part):
    """Without an experiment, a step goes on with what the last one left."""

    text: Text
    experiment: Setup | None = None
    controls: list[str] = []
    panels: list[str] = []
    enlarge: bool | list[str] = False
    point_at: str = ""
    select_row: int | None = Field(default=None, ge=1)
    goal: Goal | None = None
    hint: Text = ""
    solution: list[Action] = []
    explanation: Text = ""
    quotes: dict[str, str] = {}
    heading: Text = added("")
    shares: list[Annotated[float, Field(gt=0, lt=1)]] = added([], max_length=2)
    play: bool = added(False)
    lock: list[Lock] = added([])
    worth: float = added(1.0, ge=0, le=1_000_000)
    only: Focus | None = added(None)
    answer_first: bool = added(False)

    @property
    def enlarged(self) -> list[str]:
        """The titles of the panels whose cards have the room to themselves."""
        return self.enlarge if isinstance(self.enlarge, list) else self.panels * self.enlarge


class Lesson(Part):
    """`handout` marks the students' copy of a homework, and names that homework."""

    format: Literal[1, 2] = 2
    title: Text
    unit: Text = ""
    steps: list[Step] = Field(min_length=1)
    _as_written: "Lesson | None" = None  # before it was upgraded
    own_numbers: bool = added(False)
    handout: str = added("", pattern="^[0-9a-f]{0,16}$")

    @property
    def is_lecture(self) -> bool:
        return not any(step.goal for step in self.steps)

    @property
    def questions(self) -> dict[int, Goal]:
        """The goals, by the place of their step from 0."""
        return {index: step.goal for index, step in enumerate(self.steps) if step.goal}


class Term(Part):
    """An entry of the glossary, with the place where it can be seen.

    `also` holds its other names, in either language. With `link`, lessons link them all to it.
    """

    name: dict[Literal["en", "zh_CN"], str]
    also: list[str] = []
    link: bool = True
    formula: str = ""
    text: Text
    experiment: Setup
    controls: list[str] = []
    panels: list[str] = []
    only: Focus | None = None

    @property
    def names(self) -> list[str]:
        return [*self.name.values(), *self.also]

    def as_lesson(self) -> Lesson:
        step = Step(**{key: value for key, value in self if key in Step.model_fields})
        return Lesson(title=self.name, steps=[step])
