"""One tree's sample and answer, and the vote or the mean of them all."""

from collections.abc import Iterator

import numpy as np

from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints
from engine.maths.trees import Tree, leaves_of
from engine.maths.trees_fast import unpacked
from engine.models.forest.model import ForestState, average
from playground.names import on_screen
from playground.tabs.ensembles.working import RoundWorkingPanel, parts_at, point_inputs, sum_lines
from playground.tabs.trainer.working.writer import Writer, left_out
from playground.tabs.trees.words import end_of, path_step
from playground.text import tr
from playground.widgets.sheet import Step

_MOST_BAG_DRAWS = 3_000_000  # to find the trees that left a point out, each sample is drawn again


class ForestWorkingPanel(RoundWorkingPanel[ForestState]):
    def round_steps(self, out: Writer[ForestState], index: int) -> Iterator[Step]:
        bag, place, number = out.state.bag(index), _place(out), index + 1
        lines = (
            tr("Draws, with replacement") + f"\t{len(bag):,}",
            tr("Different points drawn") + f"\t{np.count_nonzero(bag):,}",
            tr("Out of bag") + f"\t{np.count_nonzero(bag == 0):,}",
            *([] if place is None else [tr("Draws of this point") + f"\t{bag[place]}"]),
        )
        yield Step(tr("Sample {number}", number=number), "", lines)
        title = tr("The way down tree {number}", number=number)
        tree = unpacked(out.state.trees[index])
        yield path_step(out, tree, title)
        if not out.state.settings.predicts_numbers:
            yield _leaf_step(out, tree, bag)

    def steps(self, out: Writer[ForestState]) -> Iterator[Step]:
        yield from super().steps(out)
        state, place = out.state, _place(out)
        draws = state.rounds * len(state.design.train_inputs)
        if place is None or draws > _MOST_BAG_DRAWS:
            return
        unseen = parts_at(out)[state.left_out_by(place)]
        if len(unseen):
            title = tr("Out of bag: the {count:,} that never saw it", count=len(unseen))
            yield _average_step(out, title, unseen.sum(axis=0), len(unseen))


def _leaf_step(out: Writer[ForestState], tree: Tree, bag: Ints) -> Step:
    """The shares of the classes among the draws that reach the point's leaf."""
    state, leaf = out.state, end_of(out.state, tree, out.x)
    draws = int(bag[leaves_of(tree, state.design.train_inputs) == leaf].sum())
    classes, shares = on_screen(state.data).classes, tree.value[leaf]
    shown = out.listed(len(classes), int(shares.argmax()))
    lines = [
        f"{classes[k]}\t{round(shares[k] * draws)} / {draws}\t= {out.plain(shares[k])}"
        for k in shown
    ]
    return Step(tr("Its leaf's draws: its vote"), "", (*lines, *left_out(len(classes), shown)))


def _place(out: Writer[ForestState]) -> int | None:
    """Among the training rows."""
    if out.row is None or out.state.design.split[out.row] != Split.TRAIN:
        return None
    return int(np.flatnonzero(out.state.design.rows[Split.TRAIN] == out.row)[0])


def prediction_steps(out: Writer[ForestState]) -> Iterator[Step]:
    state, parts = out.state, parts_at(out)
    if not state.trees:
        count, title = len(state.design.train_inputs), tr("No tree yet: all the training points")
        yield _average_step(out, title, average(state, point_inputs(out))[:, 0] * count, count)
        return
    if state.settings.predicts_numbers:
        lines = sum_lines(out, parts[:, 0])
    else:
        classes = on_screen(state.data).classes
        shown = list(out.listed(len(classes), int(parts.sum(axis=0).argmax())))
        lines = ["".join(f"\t{classes[k]}" for k in shown), *sum_lines(out, parts[:, shown])]
    yield Step(tr("What the trees say"), "", tuple(lines))
    title = tr("Their mean") if state.settings.predicts_numbers else tr("Their vote")
    step = _average_step(out, title, parts.sum(axis=0), state.rounds)
    if not state.settings.predicts_numbers and (parts.max(axis=1) < 1).any():
        step = step._replace(lines=(*step.lines, tr("A mixed leaf shares out its vote.")))
    yield step._replace(current=True)


def _average_step(out: Writer[ForestState], title: str, sums: Floats, count: int) -> Step:
    if out.state.settings.predicts_numbers:
        line = f"{out.plain(sums[0])} / {count}"
        return Step(title, "", (line,), f"f(x) = {out.plain(sums[0] / count)}")
    classes, (leaders,) = on_screen(out.state.data).classes, (sums >= sums.max() - 1e-10).nonzero()
    shown = out.listed(len(classes), int(leaders[0]))
    lines = [
        f"{classes[k]}\t{out.plain(sums[k])} / {count}\t= {out.plain(sums[k] / count)}"
        for k in shown
    ]
    lines += left_out(len(classes), shown)
    if len(leaders) > 1:
        lines.append(tr("A tie goes to the first class."))
    return Step(title, "", tuple(lines), tr("Winner: {name}", name=classes[leaders[0]]))
