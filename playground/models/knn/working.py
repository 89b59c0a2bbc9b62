"""How k nearest neighbours reach their answer."""

from collections.abc import Iterable, Iterator

from engine.maths.basics import Floats, Ints
from engine.maths.neighbours import vote
from engine.maths.neighbours_fast import SAME_DISTANCE
from engine.models.knn.model import KnnState, neighbours
from engine.steppers.classifier.settings import labels_in
from playground.names import on_screen
from playground.tabs.trainer.working.writer import Writer, feature_steps, left_out
from playground.text import tr
from playground.widgets.sheet import Step


def prediction_steps(out: Writer[KnnState]) -> Iterable[Step]:
    return [*feature_steps(out), *neighbour_steps(out)]


def neighbour_steps(out: Writer[KnnState]) -> Iterator[Step]:
    data, own, plain = out.state.data, out.state.design.inputs(out.x[None])[0], out.plain
    rows, features, distances = neighbours(out.state, out.x)
    shown, lines = out.listed(len(rows)), []
    for place in shown:
        row, pairs = rows[place], zip(own, features[place], strict=True)
        squares = " + ".join(f"({plain(a)} − {out.bracketed(b)})²" for a, b in pairs)
        target = (
            plain(out.state.design.targets[0, row])
            if data.labels is None
            else on_screen(data).classes[data.labels[row]]
        )
        name = tr("Itself") if row == out.row else tr("Point {number}", number=row + 1)
        root = f"√({squares})" if len(own) < out.inline_terms else "d"
        lines.append(f"{name}\t{root}\t= {plain(distances[place])}\t{target}")
    letter = "u" if out.state.settings.standardize else r"\varphi"
    yield Step(
        tr("The nearest training points: k = {k}", k=len(rows)),
        rf"d=\|{letter}-{letter}'\|",
        (*lines, *left_out(len(rows), shown), *_equally_far(out, distances)),
    )
    yield (_mean if data.labels is None else _vote)(out, rows)._replace(current=True)


def _equally_far(out: Writer[KnnState], distances: Floats) -> list[str]:
    """Says so if the first point that was left out is as near as the last that was taken."""
    away = neighbours(out.state, out.x, more=1)[2][len(distances) :]
    if not (away <= distances[-1] * (1 + SAME_DISTANCE)).any():
        return []
    return [tr("More points are as near: repeats are taken in proportion, others by a fixed draw.")]


def _mean(out: Writer[KnnState], rows: Ints) -> Step:
    values = out.state.design.targets[0, rows]
    total = " + ".join(map(out.bracketed, values if len(rows) <= 6 else [values.sum()]))
    lines = (f"({total}) / {len(rows)}",)
    latex = r"f(x)=(\Sigma\,y_i)\,/\,k"
    return Step(tr("Their mean"), latex, lines, f"f(x) = {out.plain(values.mean())}")


def _vote(out: Writer[KnnState], rows: Ints) -> Step:
    data = out.state.data
    shares, winners = vote(labels_in(data)[rows][None], len(data.classes))
    lines = [
        f"{name}\t{round(share * len(rows))} / {len(rows)}"
        for name, share in zip(on_screen(data).classes, shares[:, 0], strict=True)
        if share
    ]
    if (shares == shares.max()).sum() > 1:
        lines.append(tr("A tie goes to the nearest of the tied."))
    return Step(
        tr("Their vote"),
        "",
        tuple(lines),
        tr("Winner: {name}", name=on_screen(data).classes[winners[0]]),
    )
