"""Setting a lesson's experiments up, and judging its goals."""

from typing import Any

import numpy as np

from engine.data.dataset import Dataset
from engine.data.painting import Stroke
from engine.lessons.lesson import (
    Action,
    Condition,
    Goal,
    Lesson,
    Points,
    Projected,
    Setup,
    Step,
    Text,
)
from engine.steppers.stepper import Blocked
from engine.words import Problem
from engine.workspace.experiment import Experiment
from engine.workspace.records import dataset_from

_WHOLE = ("labels", "groups", "source_rows", "fitted_on", "row_numbers")
_ARRAYS = ("x", "values", "lots", *_WHOLE)
_FEW_ROWS = 100  # of which a goal or a quote may name single values


def _with_arrays(values: dict[str, Any]) -> dict[str, Any]:
    def converted(key: str, value: Any) -> Any:
        if key in _ARRAYS:
            return np.array(value, dtype=np.intp if key in _WHOLE else float)
        if key == "gaps":
            return np.array(value, dtype=bool)
        if isinstance(value, Points):
            return _record(value)
        if isinstance(value, Projected):
            return _with_arrays(dict(value))
        return tuple(value) if isinstance(value, list) else value

    return {key: converted(key, value) for key, value in values.items() if value is not None}


def _record(points: Points) -> dict[str, Any]:
    values = _with_arrays(dict(points))
    for key in () if points.x else values.keys() & {"x", "gaps"}:
        values[key] = values[key].reshape(0, len(points.columns))
    return values


def _dataset(points: Points) -> Dataset:
    return dataset_from(_record(points))


def perform(action: Action, experiment: Experiment) -> None:
    if action.data is not None:
        experiment.load(action.data)
    if action.pin:
        experiment.pin()
    if action.points:
        experiment.replace_data(_dataset(action.points), **action.set)
    experiment.change(**action.set)
    if action.reset:
        experiment.reset()
    if action.paint:
        experiment.paint(Stroke(**dict(action.paint)))
    if action.state:
        experiment.set_state(**action.state)
    experiment.advance(action.advance)
    if action.seek is not None:
        experiment.seek(max(action.seek, 0))


def prepared(setup: Setup) -> Experiment:
    data = _dataset(setup.points) if setup.points else setup.data
    experiment = Experiment(setup.tab, data, **setup.settings)
    for action in setup.actions:
        perform(action, experiment)
    return experiment


def experiment_at(lesson: Lesson, index: int) -> Experiment:
    """At the start of a step, as if the steps before it had been solved."""
    step = lesson.steps[index]
    if step.experiment:
        return prepared(step.experiment)
    if index == 0:
        raise Problem("The first step needs an experiment.")
    return solved_at(lesson, index - 1)


def solved_at(lesson: Lesson, index: int) -> Experiment:
    experiment = experiment_at(lesson, index)
    for action in lesson.steps[index].solution:
        perform(action, experiment)
    return experiment


def standalone_steps(lesson: Lesson) -> list[Step]:
    """Each with an experiment of its own, so that they can be taken in any order."""
    steps: list[Step] = []
    for step in lesson.steps:
        if step.experiment is None and steps and (before := steps[-1].experiment):
            step = step.model_copy(update={"experiment": before.followed_by(steps[-1].solution)})
        steps.append(step)
    return steps


def figures(experiment: Experiment) -> dict[str, Any]:
    """What a goal can ask about: the report, the values of small data, and a few extras."""
    data, blocked = experiment.data, isinstance(experiment.state, Blocked)
    report = {"status": "blocked", "rows_used": len(data)} if blocked else experiment.report()
    small = {key: array.tolist() for key, array in data.per_row().items() if len(data) <= _FEW_ROWS}
    now, edits = experiment.timeline.step, experiment.timeline.edits
    edited = max((edit.step for edit in edits if edit.step <= now), default=0)
    extra = {
        "settings": dict(experiment.settings),
        "pinned": experiment.pinned is not None,
        "steps_since_edit": now - edited,
    }
    return {"data": small, **report, **extra}


def figure(known: Any, path: str) -> Any:
    """By a path such as `weights.0`. None if there is no such figure just now."""
    try:
        for part in path.split("."):
            known = known[part if isinstance(known, dict) else int(part)]
    except (KeyError, IndexError, TypeError, ValueError):
        return None
    return known


def _holds(condition: Condition, value: Any) -> bool:
    if condition.equals is not None and value != condition.equals:
        return False
    bounds = condition.at_least, condition.at_most
    if bounds == (None, None):
        return True
    low, high = (
        end if given is None else given
        for given, end in zip(bounds, (-np.inf, np.inf), strict=True)
    )
    return isinstance(value, int | float) and low <= value <= high


def conditions_held(goal: Goal, known: dict[str, Any]) -> list[bool]:
    return [_holds(each, figure(known, each.metric)) for each in goal.reach]


def reason_against(goal: Goal, answer: float) -> Text:
    """What the lesson has to say about this wrong answer, if anything."""
    if goal.choices:
        return goal.reasons[int(answer) - 1] if goal.reasons else ""
    near = (slip for slip in goal.slips if _is_near(answer, slip.number, goal.tolerance))
    return next((slip.reason for slip in near), "")


def is_too_rounded(goal: Goal, answer: float) -> bool:
    """Whether this wrong answer is the right number with too few decimals, as 0.7 for 0.731."""
    right = goal.number
    return right is not None and bool(answer) and any(round(right, n) == answer for n in (1, 2, 3))


def is_met(goal: Goal, known: dict[str, Any], answer: float | None = None) -> bool:
    """`answer` is the typed number, or the place of the choice from 1."""
    if goal.reach:
        return all(conditions_held(goal, known))
    if answer is None:
        return False
    if goal.number is None:
        return answer == goal.answer
    return _is_near(answer, goal.number, goal.tolerance)


def _is_near(answer: float, number: float, tolerance: float) -> bool:
    # 0.4 − 0.3 exceeds 0.1 in binary, and an answer on the very edge must count.
    return abs(answer - number) <= tolerance + 1e-12 * abs(number)
