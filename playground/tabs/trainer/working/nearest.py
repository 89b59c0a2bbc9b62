"""How k nearest neighbours reach their answer."""

from collections.abc import Iterator

import numpy as np

from engine.maths.neighbours import vote
from engine.steppers.trainer.working import neighbours
from playground.tabs.trainer.working.writer import Writer, left_out, listed
from playground.text import tr
from playground.widgets.sheet import Step


def neighbour_steps(out: Writer) -> Iterator[Step]:
    data, own, plain = out.state.data, out.numbers.signals[0], out.plain
    rows, features, distances = neighbours(out.state, out.row)
    shown, lines = listed(len(rows)), []
    for place in shown:
        row, pairs = rows[place], zip(own, features[place], strict=True)
        squares = " + ".join(f"({plain(a)} − {out.bracketed(b)})²" for a, b in pairs)
        target = plain(data.values[row]) if data.labels is None else data.classes[data.labels[row]]
        name = tr("Itself") if row == out.row else tr("Point {number}", number=row + 1)
        root = f"√({squares})" if len(own) < out.inline_terms else "d"
        lines.append(f"{name}\t{root}\t= {plain(distances[place])}\t{target}")
    letter = "u" if out.state.settings.standardize else r"\varphi"
    yield Step(
        tr("The nearest training points: k = {k}", k=len(rows)),
        rf"d=\|{letter}-{letter}'\|",
        (*lines, *left_out(len(rows), shown)),
    )
    yield (_mean if data.labels is None else _vote)(out, rows)._replace(current=True)


def _mean(out: Writer, rows: np.ndarray) -> Step:
    values = out.state.data.values[rows]
    total = " + ".join(map(out.bracketed, values if len(rows) <= 6 else [values.sum()]))
    lines = (f"({total}) / {len(rows)}",)
    latex = r"f(x)=(\Sigma\,y_i)\,/\,k"
    return Step(tr("Their mean"), latex, lines, f"f(x) = {out.plain(values.mean())}")


def _vote(out: Writer, rows: np.ndarray) -> Step:
    data = out.state.data
    shares, winners = vote(data.labels[rows][None], len(data.classes))
    lines = [
        f"{name}\t{round(share * len(rows))} / {len(rows)}"
        for name, share in zip(data.classes, shares[:, 0], strict=True)
        if share
    ]
    if (shares == shares.max()).sum() > 1:
        lines.append(tr("A tie goes to the nearest of the tied."))
    return Step(
        tr("Their vote"), "", tuple(lines), tr("Winner: {name}", name=data.classes[winners[0]])
    )
