"""A tree's questions, answers and rules in words. A tree with one output predicts numbers."""

import math

import numpy as np

from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER
from engine.maths.basics import Floats
from engine.maths.trees import Asks, Question, Tree, leaves_of
from engine.steppers.trainer.state import TrainerState
from engine.steppers.trees.paths import Condition, conditions
from playground.names import cell_text, kind_on_screen, on_screen
from playground.tabs.trainer.working.writer import Writer
from playground.text import number, tr
from playground.widgets.sheet import Step


def value_text(data: Dataset, column: int, value: float, digits: int = 3) -> str:
    """A number gets more digits where it is far from 0 for its column, as the year 2001.5 is."""
    if (kind := kind_on_screen(data, column)) != NUMBER:
        (nearest,) = kind.snapped(np.array([value]))
        return kind.shown(nearest - (nearest > value))  # a threshold at noon lets that day pass
    low, high = data.bounds[column]
    offset = math.log10(abs(value) / (high - low)) if value and high > low else 0
    return number(value, min(max(digits + max(math.ceil(offset), 0), len(f"{value:.0f}") + 1), 15))


def question_text(data: Dataset, question: Question, digits: int = 3) -> str:
    column, asks, threshold = question
    if asks is Asks.WHICH:
        return on_screen(data).columns[column]
    sign = "≤" if asks is Asks.AT_MOST else "="
    return f"{on_screen(data).columns[column]} {sign} {value_text(data, column, threshold, digits)}"


def answer_text(data: Dataset, tree: Tree, node: int) -> str:
    """The answer that leads to this node."""
    column, asks, _ = tree.question(tree.parent[node])
    if asks is Asks.WHICH:
        return cell_text(data, column, tree.answer[node])
    return tr("no") if tree.answer[node] else tr("yes")


def class_counts(tree: Tree, node: int) -> list[int]:
    """Of a tree whose rows all weigh the same."""
    return np.rint(tree.value[node] * tree.count[node]).astype(int).tolist()


def prediction_text(data: Dataset, tree: Tree, node: int, digits: int = 3) -> str:
    value = tree.value[node]
    return on_screen(data).classes[value.argmax()] if len(value) > 1 else number(value[0], digits)


def _condition_text(data: Dataset, column: int, condition: Condition) -> str:
    name = on_screen(data).columns[column]
    if condition.code is not None:
        return tr("{column} is {value}", column=name, value=cell_text(data, column, condition.code))
    if condition.others:
        names = tr(" or ").join(cell_text(data, column, code) for code in condition.others)
        return tr("{column} is not {value}", column=name, value=names)
    low, high = (
        value_text(data, column, end) if math.isfinite(end) else ""
        for end in (condition.low, condition.high)
    )
    if low and high:
        return f"{low} < {name} ≤ {high}"
    return f"{name} > {low}" if low else f"{name} ≤ {high}"


def _conditions_text(data: Dataset, tree: Tree, node: int) -> str:
    return tr(" and ").join(_condition_text(data, *each) for each in conditions(tree, node).items())


def node_text(data: Dataset, tree: Tree, node: int) -> str:
    """The rule of a leaf, or when a question is asked."""
    if not tree.branches[node]:
        return rule_text(data, tree, node)
    asked = question_text(data, tree.question(node))
    if not node:
        return tr("Every point is first asked: {question}?", question=asked)
    known = _conditions_text(data, tree, node)
    return tr("If {conditions}, ask: {question}?", conditions=known, question=asked)


def rule_text(data: Dataset, tree: Tree, node: int) -> str:
    """Such as: If x₁ ≤ 2 and colour is red, predict A (12 of 14 training points)."""
    count, prediction = int(tree.count[node]), prediction_text(data, tree, node, 4)
    if tree.value.shape[1] > 1:
        most = max(class_counts(tree, node))
        reason = tr("{most:,} of {count:,} training points", most=most, count=count)
    elif count > 1:
        reason = tr("the mean of {count:,} training points", count=count)
    else:
        reason = tr("one training point")
    if not node:
        return tr("With no question asked, predict {what} ({why}).", what=prediction, why=reason)
    return tr(
        "If {conditions}, predict {what} ({why}).",
        conditions=_conditions_text(data, tree, node),
        what=prediction,
        why=reason,
    )


def end_of(state: TrainerState, tree: Tree, x: Floats) -> int:
    """The node at which a point, in the data's own units, ends."""
    return int(leaves_of(tree, state.design.inputs(x[None]))[0])


def path_step(out: Writer[TrainerState], tree: Tree, title: str = "") -> Step:
    """Each question that the point meets, with its own value and the answer."""
    data, x = out.state.data, out.state.design.inputs(out.x[None])[0]
    end, lines = end_of(out.state, tree, out.x), []
    for node in tree.path(end):
        if not tree.branches[node]:
            break
        question = tree.question(node)
        own = value_text(data, question.column, x[question.column], out.digits)
        asked = question_text(data, question, out.digits)
        if node == end:
            answer = tr("no branch: it stops here")
        elif question.asks is Asks.WHICH:
            answer = ""
        else:
            answer = tr("no") if question.answers(x[None])[0] else tr("yes")
        lines.append(f"{asked} ?\t{own}\t{answer and '→ ' + answer}")
    result = f"→ {prediction_text(data, tree, end, out.digits)}"
    return Step(title or tr("The way down the tree"), "", tuple(lines), result)
