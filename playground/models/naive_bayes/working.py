"""A point's way through naive Bayes: a product for each class, and then Bayes' rule."""

from collections.abc import Iterator

import numpy as np

from engine.models.naive_bayes.model import NaiveBayesState
from playground.models.bayes.working import bayes_rule, from_log, joint, prior_line
from playground.names import on_screen
from playground.tabs.trainer.working.writer import Writer, left_out
from playground.text import tr
from playground.widgets.sheet import Step


def prediction_steps(out: Writer[NaiveBayesState]) -> Iterator[Step]:
    state, data = out.state, out.state.data
    x, shown, logs = state.design.inputs(out.x[None])[0], out.listed(data.width), joint(out)
    values = [out.cell(at, x[at]) for at in shown]
    lines = [
        f"{on_screen(data).columns[at]}\t= {value}" for at, value in zip(shown, values, strict=True)
    ]
    yield Step(tr("The point"), "", (*lines, *left_out(data.width, shown)), out.target())
    with np.errstate(over="ignore"):
        factors = np.hstack([state.log_factors(at, x[[at]]) for at in shown])
        rest = np.zeros(len(logs))
        for at in range(len(shown), data.width):
            rest += state.log_factors(at, x[[at]])[:, 0]
    is_small = data.width <= 4  # then a category's own name shows which column it is of
    for label, name in enumerate(on_screen(data).classes):
        lines = [prior_line(out, label)] + [
            f"× {value if is_small and at in state.design.counts else on_screen(data).columns[at]}"
            f"\t{_factor(out, label, at, x[at])}\t= {from_log(out, factors[label, at])}"
            for at, value in zip(shown, values, strict=True)
        ]
        if len(shown) < data.width:
            more = tr("{count:,} more", count=data.width - len(shown))
            lines.append(f"× {more}\t\t= {from_log(out, rest[label])}")
        title, result = tr("If the class is {name}", name=name), f"= {from_log(out, logs[label])}"
        yield Step(title, r"P(c)\,\Pi_j\,p(x_j|c)", tuple(lines), result)
    yield bayes_rule(out, logs)
    if state.design.counts:
        latex = r"p(x_j|c)=(n_{c,x_j}+a)\,/\,(n_c+a\,K_j)"
        explained = tr("n counts training points, and K the column's categories.")
        yield Step(tr("A category's factor"), latex, (explained,))
    if len(state.design.measured):
        latex = r"N(x|\mu,\sigma^2)=\exp(-(x-\mu)^2/2\sigma^2)\,/\,\sqrt{2\pi\sigma^2}"
        explained = tr("μ and σ² are the class's mean and its variance over n.")
        yield Step(tr("A number's factor"), latex, (explained,))


def _factor(out: Writer[NaiveBayesState], label: int, column: int, value: float) -> str:
    design, smoothing = out.state.design, out.state.settings.smoothing
    if column in design.measured:
        mean, variance = design.column_means[label, column], out.state.variances[label, column]
        floor = " " + tr("(the floor)") if variance > design.class_variances[label, column] else ""
        return f"N({out.plain(value)} | {out.plain(mean)}, {out.plain(variance)}){floor}"
    if column not in design.counts:
        return tr("constant: no evidence")
    counts, code = design.counts[column], int(value)
    if not 0 <= code < counts.shape[1] or not counts[:, code].any():
        return tr("not seen in training: no evidence")
    count, size, added = counts[label, code], design.sizes[label], out.plain(smoothing)
    if not smoothing:
        return f"{count} / {size}"
    return f"({count} + {added}) / ({size} + {added} × {counts.any(axis=0).sum()})"
