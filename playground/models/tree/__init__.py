"""How a decision tree is shown."""

from engine.maths.trees import LEAF
from engine.models.tree.model import TreeState
from engine.models.tree.settings import TreeSettings
from engine.words import phrase
from engine.workspace.timeline import Edit
from playground.models.tree.overlay import TreeOverlay
from playground.models.tree.panel import TreePanel
from playground.models.tree.split import SplitPanel
from playground.models.tree.working import TreeWorkingPanel, prediction_steps
from playground.session import Session
from playground.tabs.tab import CardPanels
from playground.tabs.trainer.loss import LossPanel
from playground.tabs.trainer.view import TrainerView
from playground.tabs.trees.words import question_text
from playground.text import number, tr
from playground.widgets.status import Notice


class TreeLossPanel(LossPanel[TreeState, TreeSettings]):
    place = -1
    step_title = phrase("Splits")


def _position(state: TreeState) -> str:
    total = len(state.plan.splits)
    return tr("Split {done:,} of {total:,}", done=total - state.splits_left, total=total)


def _progress(session: Session[TreeState], state: TreeState) -> Notice:
    tree, plan = state.plan.tree, state.plan
    if (node := state.next_node) is not None:
        asked = question_text(state.data, tree.question(node), 4)
        text = tr(
            "Next, {split} parts {count:,} points. Step, or choose a split of your own.",
            split=asked,
            count=tree.count[node],
        )
        return Notice(text)
    is_mixed = (tree.column == LEAF) & (tree.impurity > 0)
    if plan.is_pruned.any():
        alpha = number(state.settings.pruning * tree.impurity[0])
        text = tr("The tree is grown, and pruned at a cost of α = {alpha} a leaf.", alpha=alpha)
    elif not is_mixed.any():
        text = tr("The tree is grown: every leaf is pure.")
    elif (tree.depth[is_mixed] == state.rules.max_depth).any():
        text = tr("The tree is grown: it has reached the depth limit.")
    else:
        text = tr("The tree is grown: no leaf can be split further.")
    return Notice(text, "good")


def _regrows(last: TreeState, edit: Edit) -> bool:
    """Choosing splits while the tree grows is part of its growth."""
    return not edit.values or (last.is_grown and edit.step == last.step)


VIEW = TrainerView[TreeState](
    panels=CardPanels(model=[TreePanel, TreeLossPanel], lower=[SplitPanel, TreeWorkingPanel]),
    overlay=TreeOverlay,
    position=_position,
    next_step=lambda state: tr("Split"),
    progress=_progress,
    remakes=_regrows,
    prediction_steps=prediction_steps,
)
