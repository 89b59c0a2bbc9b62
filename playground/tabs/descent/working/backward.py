"""From the slope of the loss to the gradient that the optimizer gets."""

from collections.abc import Iterator

from engine.maths.basics import Floats
from engine.maths.penalties import PENALTY_LATEX
from engine.steppers.descent.working import counted_rows, working
from playground.names import on_screen
from playground.tabs.descent.working.writer import LayerWriter
from playground.tabs.trainer.working.writer import indexed, left_out
from playground.text import tr
from playground.widgets.sheet import Step

_WRITTEN_BATCH = 6


def gradient_steps(out: LayerWriter) -> Iterator[Step]:
    """For this point alone."""
    numbers, (layer, index) = out.numbers, out.unit
    for hidden in range(out.depth - 1, layer - 1, -1):
        yield _back_step(out, hidden)
    delta, signal = numbers.deltas[layer][index], numbers.signals[layer - 1]
    lines = [
        f"{name}\t{out.plain(delta)} × {out.bracketed(1 if name == 'b' else signal[source])}"
        f"\t= {out.plain(numbers.gradient[place])}"
        for source, (place, name) in enumerate(out.weight_names.items())
    ]
    yield Step(
        tr("This point's gradient"),
        rf"\partial L/\partial w=\delta\,{out.signal_latex(layer - 1)}",
        (*lines, *left_out(len(signal), out.listed(len(signal)))),
    )


def _back_step(out: LayerWriter, layer: int) -> Step:
    numbers, outgoing = out.numbers, out.matrix(layer + 1)
    above, deltas = numbers.deltas[layer + 1], numbers.deltas[layer]
    shown, lines = [out.unit[1]] if layer == out.unit[0] else out.listed(len(deltas)), []
    for index in shown:
        weights, slope = outgoing[:, index], out.bracketed(numbers.slopes[layer][index])
        if numbers.kept:
            slope += f" × {out.plain(numbers.kept[layer - 1][index])}"
        if len(above) <= out.inline_terms:
            arrived = out.products(weights, above)
        else:
            lines += out.product_lines(weights, above) if layer == out.unit[0] else []
            arrived = out.plain(weights @ above)
        lines.append(f"{indexed('δ', index)}\t({arrived}) × {slope}\t= {out.plain(deltas[index])}")
    slope_latex = out.state.network.activation.slope_latex
    if numbers.kept:
        lines.append(tr("The last factor is dropout's: 0, or 1 / (1 − p)."))
    return Step(
        tr("Back to layer {layer}", layer=layer),
        rf"\delta_j=(\Sigma_k\,w_{{kj}}\,\delta_k)\,f'(z_j),\quad f'={slope_latex}",
        (*lines, *(() if layer == out.unit[0] else left_out(len(deltas), shown))),
    )


def batch_steps(out: LayerWriter, mean: Floats) -> Iterator[Step]:
    """From the loss's `mean` gradient to g."""
    yield _mean_step(out, mean)
    state, settings = out.state, out.state.settings
    if settings.penalty == "none":
        return
    l1, l2 = state.strengths
    latex, note = PENALTY_LATEX[settings.penalty], f"λ = {out.plain(settings.penalty_strength)}"
    note += f",  α = {out.plain(settings.alpha)}" * (settings.penalty == "elastic_net")
    weights = state.weights * state.examples.is_weight
    sizes = ((l1, abs(weights).sum()), (l2, weights @ weights))
    terms = " + ".join(f"{out.plain(a)} × {out.plain(b)}" for a, b in sizes if a) or "0"
    yield Step(tr("Penalty"), latex, (note, terms), f"= {out.plain(state.penalty)}")
    if l2:
        lines = (
            f"{name}\t{out.plain(mean[i])} + "
            + ("0" if name == "b" else f"2 × {out.plain(l2)} × {out.bracketed(state.weights[i])}")
            + f"\t= {out.plain(mean[i] + 2 * l2 * weights[i])}"
            for i, name in out.weight_names.items()
        )
        strength = r"\lambda\alpha" if settings.penalty == "elastic_net" else r"\lambda"
        yield Step(tr("With the ridge term"), rf"g\leftarrow g+2{strength}\,w", tuple(lines))


def _mean_step(out: LayerWriter, mean: Floats) -> Step:
    state, own = out.state, out.numbers.gradient
    rows, group = counted_rows(state)
    count, is_member = len(rows), bool((rows == out.row).any())
    if count <= _WRITTEN_BATCH:
        terms = [own if row == out.row else working(state, row).gradient for row in rows]
        note = tr("Points {rows}.", rows=", ".join(str(row + 1) for row in rows))
    elif is_member:
        terms = [own, mean * count - own]
        note = tr("This point's, plus the sum of the other {count:,}.", count=count - 1)
    else:
        terms = [mean * count]
        note = tr("The sum over {count:,} points.", count=count)
    lines = [
        f"{name}\t({' + '.join(out.bracketed(term[i]) for term in terms)}) / {count}"
        f"\t= {out.plain(mean[i])}"
        for i, name in out.weight_names.items()
    ]
    lines += [note] if is_member else [note, tr("This point is not among them.")]
    if group is not None:
        lines.append(
            tr(
                "Only the worst group counts: {name}.",
                name=on_screen(state.data).group_names[group],
            )
        )
    return Step(
        tr("Mean over the next batch"),
        r"g=(\Sigma\,\partial L/\partial w)\,/\,n",
        tuple(lines),
    )
