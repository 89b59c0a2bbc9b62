"""The node that the tree's views are about, and the user's own splits."""

from engine.models.tree.choices import BEST, Choice, with_choice
from engine.models.tree.model import TreeState
from engine.steppers.trees.paths import Path, node_at, path_to
from engine.words import phrase
from playground.selection import Slot
from playground.session import Session

CLICKED, POINTED = Slot[Path | None](None), Slot[Path | None](None)
IMPURITIES = {"entropy": phrase("Entropy"), "gini": phrase("Gini"), "variance": phrase("Variance")}


def recalled(session: Session[TreeState], slot: Slot[Path | None], state: TreeState) -> int | None:
    """None too if the tree does not have that node just now."""
    path = session.recall(slot)
    return None if path is None else node_at(state.tree, path)


def in_focus(session: Session[TreeState], state: TreeState) -> int:
    """The clicked node, or else the one that is split next, or else the root."""
    clicked = recalled(session, CLICKED, state)
    return (state.next_node or 0) if clicked is None else clicked


def choose(session: Session[TreeState], path: Path, column: int, value: float | str = BEST) -> None:
    state: TreeState = session.runnable
    choice = Choice(path, state.data.columns[column], value)
    session.set_state(phrase("Split"), chosen=with_choice(state.chosen, path, choice))


def use_best(session: Session[TreeState], node: int) -> None:
    state: TreeState = session.runnable
    path = path_to(state.tree, node)
    session.set_state(phrase("Split"), chosen=with_choice(state.chosen, path, None))
