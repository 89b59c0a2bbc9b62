"""A split's gain with its counts, and a point's way to its prediction."""

from collections.abc import Hashable, Iterable, Iterator

from engine.maths.trees import Tree
from engine.models.tree.model import TreeState
from engine.models.tree.settings import TreeSettings
from playground.models.tree.focus import CLICKED, IMPURITIES, in_focus
from playground.names import on_screen
from playground.tabs.trainer.working.panel import WorkingPanel
from playground.tabs.trainer.working.writer import Writer, left_out
from playground.tabs.trees.words import answer_text, class_counts, end_of, path_step, question_text
from playground.text import tr
from playground.widgets.sheet import Step

_LETTERS = {"entropy": "H", "gini": "G", "variance": "V"}
_FORMULAS = {
    "entropy": r"H=-\Sigma\,p\,\log_2 p",
    "gini": r"G=1-\Sigma\,p^2",
    "variance": r"V=\Sigma\,(y-\bar{y})^2\,/\,n",
}
_MOST_LISTED = 4  # targets that a variance is written out with


class TreeWorkingPanel(WorkingPanel[TreeState, TreeSettings]):
    """A point that the user has selected comes before the split."""

    def choices(self) -> Hashable:
        return self.session.recall(CLICKED)

    def steps(self, out: Writer[TreeState]) -> Iterable[Step]:
        parts = [split_steps(out, in_focus(self.session, out.state)), prediction_steps(out)]
        order = 1 if self.session.selection.row is None else -1
        return [step for part in parts[::order] for step in part]


def prediction_steps(out: Writer[TreeState]) -> Iterator[Step]:
    tree, data = out.state.tree, out.state.data
    if len(tree) > 1:
        yield path_step(out, tree)._replace(result=out.target())
    node = end_of(out.state, tree, out.x)
    count, value = int(tree.count[node]), tree.value[node]
    if out.state.settings.predicts_numbers:
        lines = [f"{out.plain(value[0] * count)} / {count}"]
        latex, result = r"f(x)=(\Sigma\,y_i)\,/\,n", f"f(x) = {out.plain(value[0])}"
    else:
        counts = class_counts(tree, node)
        lines = [
            f"{name}\t{own} / {count}\t= {out.plain(own / count)}"
            for name, own in zip(on_screen(data).classes, counts, strict=True)
            if own
        ]
        if counts.count(max(counts)) > 1:
            lines.append(tr("A tie goes to the first class."))
        latex, result = "", tr("Winner: {name}", name=on_screen(data).classes[value.argmax()])
    yield Step(tr("The training points of its leaf"), latex, tuple(lines), result, current=True)


def split_steps(out: Writer[TreeState], node: int) -> Iterator[Step]:
    state, tree = out.state, out.state.plan.tree
    criterion, count = state.rules.criterion, int(tree.count[node])
    letter, name = _LETTERS[criterion], tr(IMPURITIES[criterion])
    if node == state.next_node:
        title = tr("{impurity} of the node to split next", impurity=name)
    elif node:
        title = tr("{impurity} of the chosen node", impurity=name)
    else:
        title = tr("{impurity} of the root", impurity=name)
    lines = _contents(out, tree, node), _terms(out, tree, node, _MOST_LISTED)
    yield Step(title, _FORMULAS[criterion], lines, f"{letter} = {out.plain(tree.impurity[node])}")
    if not (children := tree.children(node)):
        return
    shown = [children[place] for place in out.listed(len(children))]
    written = [
        line
        for child in shown
        for line in (
            f"{answer_text(state.data, tree, child)}\t{_contents(out, tree, child)}",
            f"\t{_terms(out, tree, child, 2)} = {out.plain(tree.impurity[child])}",
        )
    ]
    asked = question_text(state.data, tree.question(node), out.digits)
    title = tr("The branches of {split}", split=asked)
    yield Step(title, "", (*written, *left_out(len(children), shown)))
    terms = [f"− {tree.count[each]}/{count} × {out.plain(tree.impurity[each])}" for each in shown]
    yield Step(
        tr("Gain"),
        rf"{letter}-\Sigma\,(n_k/n)\,{letter}_k",
        (out.plain(tree.impurity[node]), *terms, *left_out(len(children), shown)),
        f"= {out.plain(tree.gain[node])}",
        current=True,
    )


def _contents(out: Writer[TreeState], tree: Tree, node: int) -> str:
    if out.state.settings.predicts_numbers:
        return f"n = {tree.count[node]},  ȳ = {out.plain(tree.value[node, 0])}"
    counts = zip(on_screen(out.state.data).classes, class_counts(tree, node), strict=True)
    return ",  ".join(f"{name}: {own}" for name, own in counts if own)


def _terms(out: Writer[TreeState], tree: Tree, node: int, most_listed: int) -> str:
    state, count = out.state, int(tree.count[node])
    if state.settings.predicts_numbers:
        if count > most_listed:
            return f"{out.plain(tree.impurity[node] * count)} / {count}"
        mean, targets = out.bracketed(tree.value[node, 0]), state.design.targets[0]
        squares = (f"({out.plain(y)} − {mean})²" for y in targets[state.rows_at(node)])
        return f"[{' + '.join(squares)}] / {count}"
    shares = [f"{own}/{count}" for own in class_counts(tree, node) if own]
    if state.rules.criterion == "gini":
        return " − ".join(["1", *(f"({share})²" for share in shares)])
    return "− " + " − ".join(f"{share} log₂ {share}" for share in shares)
