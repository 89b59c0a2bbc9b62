"""A lesson while it is being written, when it may be incomplete."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Literal, Self

from engine.data.typed import typed_number
from engine.lessons.checking import check_lesson, in_step
from engine.lessons.lesson import Condition, Goal, Lesson, Slip, Step, Text, in_language
from engine.lessons.playing import figure, perform, prepared, standalone_steps
from engine.lessons.recording import as_setup, as_solution
from engine.settings import as_text
from engine.steppers.stepper import Blocked
from engine.typed_lists import plain_signs
from engine.words import Problem
from engine.workspace.experiment import Experiment

# "written" is a goal from a file that the editor has no fields for. It is kept as it is.
Kind = Literal["none", "at_least", "at_most", "number", "choices", "written"]
_BECAUSE = "//"  # between a wrong answer and its reason


def typed_answer(text: str) -> float:
    """Takes 0.25, 0,25, 1/4 and 25%. Raises Problem."""
    text = plain_signs(text).strip()
    return typed_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


@dataclass(frozen=True)
class GoalDraft:
    """As typed. A tolerance in percent is a share of the answer."""

    kind: Kind = "none"
    figure: str = ""
    value: str = ""
    tolerance: str = "1%"
    choices: str = ""
    slips: str = ""

    @classmethod
    def of(cls, goal: Goal | None, language: str) -> Self:
        if goal is None:
            return cls()
        if goal.choices:
            pairs = zip_longest(goal.choices, goal.reasons, fillvalue="")
            texts = (_with_reason(_line(each, language), why, language) for each, why in pairs)
            lines = ("* " * (place == goal.answer) + text for place, text in enumerate(texts, 1))
            return cls("choices", choices="\n".join(lines))
        if goal.asks_number:
            slips = (_with_reason(as_text(s.number), s.reason, language) for s in goal.slips)
            value, tolerance = as_text(goal.number), as_text(goal.tolerance)
            return cls("number", goal.figure, value, tolerance, slips="\n".join(slips))
        bounds = goal.reach[0].model_dump(
            exclude_none=True, include={"at_least", "at_most", "equals"}
        )
        if len(goal.reach) > 1 or len(bounds) > 1 or "equals" in bounds:
            return cls("written")
        kind: Kind = "at_least" if "at_least" in bounds else "at_most"
        return cls(kind, goal.reach[0].metric, as_text(bounds[kind]))

    @property
    def reaches(self) -> bool:
        return self.kind in ("at_least", "at_most")

    def goal(self, report: dict[str, Any]) -> Goal:
        if self.kind == "choices":
            answers = _answers(self.choices)
            lines, reasons = [line for line, _ in answers], [why for _, why in answers]
            right = [place for place, line in enumerate(lines, 1) if line.startswith("*")]
            if len(lines) < 2 or len(right) != 1:
                raise Problem("Give two or more choices, with * before the right one.")
            choices: list[Text] = [line.removeprefix("*").strip() for line in lines]
            return Goal(choices=choices, answer=right[0], reasons=[*reasons] * any(reasons))
        if (self.reaches or not self.figure) and not self.value.strip():
            raise Problem("The goal's Value is empty. Type a number there.")
        if self.reaches:
            bound = {"metric": self.figure, self.kind: typed_answer(self.value)}
            return Goal(reach=[Condition.model_validate(bound)])
        value = figure(report, self.figure) if self.figure else typed_answer(self.value)
        if not isinstance(value, int | float):
            raise Problem("This view has no such figure. Choose another.")
        scale = abs(value) if self.tolerance.strip().endswith("%") else 1
        tolerance = abs(typed_answer(self.tolerance)) * scale
        slips = [Slip(number=typed_answer(slip), reason=why) for slip, why in _answers(self.slips)]
        return Goal(number=value, tolerance=max(tolerance, 1e-9), figure=self.figure, slips=slips)


def _line(text: Text, language: str) -> str:
    return " ".join(in_language(text, language).split())


def _with_reason(answer: str, reason: Text, language: str) -> str:
    return f"{answer} {_BECAUSE} {_line(reason, language)}" if reason else answer


def _answers(text: str) -> list[tuple[str, str]]:
    """A line each, with its reason. The // of a web address parts nothing."""
    lines = (re.split(f"(?<!:){_BECAUSE}", line, maxsplit=1) for line in text.splitlines())
    return [(answer.strip(), "".join(why).strip()) for answer, *why in lines if answer.strip()]


def _relabelled(label: Text, old: float, new: float) -> Text:
    """A label that names its bound, as 0.95 or as 95%, names the new one."""
    if not isinstance(label, str):
        return {code: str(_relabelled(text, old, new)) for code, text in label.items()}
    for scale, unit in ((100, "%"), (1, "")):
        bound = re.escape(f"{old * scale:g}{unit}")
        pieces = re.split(rf"(?<![A-Za-z\d.]){bound}(?![\d%]|\.\d)", label)
        if len(pieces) == 2:
            return f"{new * scale:g}{unit}".join(pieces)
    return label


def _as_described(condition: Condition, before: list[Condition]) -> Condition:
    """With the label and the shown value that its figure had."""
    for old in before:
        bounds = old.at_least, old.at_most, condition.at_least, condition.at_most
        given = [bound for bound in bounds if bound is not None]
        if old.metric == condition.metric:
            label = _relabelled(old.label, given[0], given[-1])
            return condition.model_copy(update={"label": label, "shows_value": old.shows_value})
    return condition


def _with_unseen_parts(goal: Goal, before: Goal | None) -> Goal:
    """Keeps what the editor does not show: a condition's label, and a text's other language."""
    if before is None:
        return goal
    texts = *before.choices, *before.reasons, *(slip.reason for slip in before.slips)
    known: dict[Text, Text] = {_line(t, code): t for t in texts for code in ("en", "zh_CN")}
    return goal.model_copy(
        update={
            "reach": [_as_described(each, before.reach) for each in goal.reach],
            "choices": [known.get(each, each) for each in goal.choices],
            "reasons": [known.get(each, each) for each in goal.reasons],
            "slips": [
                Slip(number=slip.number, reason=known.get(slip.reason, slip.reason))
                for slip in goal.slips
            ],
        }
    )


@dataclass(eq=False)
class StepDraft:
    """`step` always has an experiment. Its goal stands until `goal` is edited."""

    step: Step
    goal: GoalDraft = GoalDraft()
    goes_on: bool = False  # in its file, it took over what the step before had left
    _as_read: GoalDraft | None = None
    _start: Experiment | None = None
    _report: dict[str, Any] | None = None

    def change(self, **values: object) -> None:
        self.step = self.step.model_copy(update=values)

    def start(self) -> Experiment:
        """This and `report` may replay a long run, the first time."""
        assert self.step.experiment is not None
        self._start = self._start or prepared(self.step.experiment)
        return self._start.fork()

    def report(self) -> dict[str, Any]:
        """The figures once the solution has been played."""
        if self._report is None:
            run = self.start()
            for action in self.step.solution:
                perform(action, run)
            self._report = {} if isinstance(run.state, Blocked) else run.report()
        return self._report

    def take_start(self, experiment: Experiment) -> None:
        """The solution and the quotes were about the old start, so they go."""
        if (setup := as_setup(experiment)) != self.step.experiment:
            if self._start and setup == as_setup(self._start):
                return
            if self._start and self._start.tab != experiment.tab:
                self.change(controls=[], point_at="")
            self.change(experiment=setup, solution=[], quotes={})
            self._start, self._report = experiment, None
            self._follow_figures()

    def take_solution(self, experiment: Experiment) -> None:
        """The student gets each control that the solution changes."""
        start = self.start()
        solution = as_solution(start, experiment)
        if not solution:
            raise Problem("Nothing has changed yet. Solve the step in the main window first.")
        changed = [
            key for key, value in experiment.settings if value != getattr(start.settings, key)
        ]
        needed = [*changed, *["data"] * any(action.data for action in solution)]
        shown = [key for key in dict.fromkeys([*self.step.controls, *needed]) if key != "speed"]
        self.change(solution=solution, controls=shown, quotes={})
        self._report = None
        self._follow_figures()

    def finished(self) -> Step:
        step, goal = self.step, self.goal
        if goal.reaches and not step.solution:
            raise Problem("Solve it in the main window, and press “Record the solution”.")
        if goal.kind == "written" or goal == self._as_read:
            return step
        if goal.kind == "none":
            return step.model_copy(update={"goal": None, "solution": [], "quotes": {}})
        report = self.report() if goal.kind == "number" and goal.figure else {}
        return step.model_copy(update={"goal": _with_unseen_parts(goal.goal(report), step.goal)})

    def _follow_figures(self) -> None:
        if self.goal.figure:
            self._as_read = None


@dataclass(eq=False)
class Draft:
    title: Text = ""
    unit: Text = ""
    own_numbers: bool = False
    steps: list[StepDraft] = field(default_factory=list)

    @classmethod
    def of(cls, lesson: Lesson, language: str) -> Self:
        if lesson.handout:
            raise Problem("This is the students' copy, which has no answers. Choose your own file.")
        steps = []
        for written, step in zip(lesson.steps, standalone_steps(lesson), strict=True):
            goal = GoalDraft.of(step.goal, language)
            steps.append(StepDraft(step, goal, written.experiment is None, goal))
        return cls(lesson.title, lesson.unit, lesson.own_numbers, steps)

    def content(self) -> object:
        """Equal as long as nothing has been edited."""
        return self.title, self.own_numbers, [(each.step, each.goal) for each in self.steps]

    def lesson(self) -> Lesson:
        """Checked. Raises Problem with the first thing that is missing or wrong."""
        if not in_language(self.title, "en") or not self.steps:
            raise Problem("Give the lesson a title and at least one step.")
        steps: list[Step] = []
        left = None
        for index, draft in enumerate(self.steps):
            with in_step(index):
                step = draft.finished()
                if step.goal and not in_language(step.text, "en"):
                    raise Problem("Say in its text what the student is to do.")
            goes_on = draft.goes_on and step.experiment == left
            left = step.experiment and step.experiment.followed_by(step.solution)
            steps.append(step.model_copy(update={"experiment": None}) if goes_on else step)
        lesson = Lesson(title=self.title, unit=self.unit, own_numbers=self.own_numbers, steps=steps)
        check_lesson(lesson)
        return lesson
