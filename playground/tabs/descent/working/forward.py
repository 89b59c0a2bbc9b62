"""From a point to its scores."""

from collections.abc import Iterator

from engine.maths.activations import ACTIVATIONS
from engine.maths.basics import Floats
from engine.steppers.descent.design import own_units
from engine.steppers.descent.units import unit_title
from playground.names import on_screen
from playground.tabs.descent.working.writer import LayerWriter
from playground.tabs.trainer.working.writer import indexed, left_out
from playground.text import tr
from playground.widgets.sheet import Step


def score_steps(out: LayerWriter) -> Iterator[Step]:
    for layer in range(1, out.depth + 1):
        yield from _layer_steps(out, layer)
        if layer <= len(out.numbers.kept):
            yield _dropout_step(out, layer)


def _dropout_step(out: LayerWriter, layer: int) -> Step:
    numbers, p = out.numbers, out.plain(out.state.settings.drop_share)
    before, shown = (
        out.state.network.activation(numbers.sums[layer]),
        out.listed(len(numbers.sums[layer])),
    )
    lines = [
        f"{indexed('a', i)}\t"
        + (f"{out.plain(before[i])} / (1 − {p})" if numbers.kept[layer - 1][i] else tr("dropped"))
        + f"\t= {out.plain(numbers.signals[layer][i] + 0.0)}"
        for i in shown
    ]
    note = tr("Prediction drops nothing, so the plot shows another score.")
    title = tr("Dropout in layer {layer}", layer=layer)
    return Step(title, r"a\leftarrow a\,/\,(1-p)", (*lines, *left_out(len(before), shown), note))


def _layer_steps(out: LayerWriter, layer: int) -> Iterator[Step]:
    state, numbers, matrix = out.state, out.numbers, out.matrix(layer)
    signal, sums, is_last = numbers.signals[layer - 1], numbers.sums[layer], layer == out.depth
    letter = "s" if is_last else "z"
    latex = rf"{letter}=w\cdot {out.signal_latex(layer - 1)}" + "+b" * state.network.bias

    def terms(index: int) -> tuple[Floats, Floats, float | None]:
        return matrix[index, :-1], signal, matrix[index, -1] if state.network.bias else None

    def at_length(index: int, title: str) -> Step:
        lines = out.product_lines(*terms(index))
        return Step(title, latex, tuple(lines), f"{letter} = {out.plain(sums[index])}")

    if is_last and len(sums) == 1:
        yield at_length(0, tr(unit_title(state, (layer, 0))))
        return
    outputs = state.network.activation(sums)
    followed = out.unit[1] if out.unit[0] == layer else 0
    is_short, shown, lines = len(signal) <= out.inline_terms, out.listed(len(sums), followed), []
    if not is_short and out.unit[0] == layer:
        yield at_length(followed, tr(unit_title(state, out.unit)))
    for index in shown:
        cells = [on_screen(state.data).classes[index] if is_last else indexed("z", index)]
        cells += [out.products(*terms(index))] * is_short + [f"= {out.plain(sums[index])}"]
        if not is_last:
            cells.append(f"{indexed('a', index)} = {out.plain(outputs[index])}")
        lines.append("\t".join(cells))
    activation = state.network.activation
    if is_last:
        yield Step(tr("Scores"), latex, tuple(lines))
        return
    if symbol := activation.parameter_symbol:
        lines.append(f"{symbol} = {out.plain(activation.parameter)}")
    function = r"\tanh(z)" if activation is ACTIVATIONS["tanh"] else activation.latex
    yield Step(
        tr("Layer {layer}", layer=layer),
        rf"{latex},\quad {out.signal_latex(layer)}={function}",
        (*lines, *left_out(len(sums), shown)),
    )


def conversion_step(out: LayerWriter) -> Step:
    """From the standardized weights of a linear model to those that the Weights panel shows."""
    state, output = out.state, out.unit[1]
    scaling, weights = state.design.scaling, out.matrix(1)[output]
    slopes, bias = (each[output] for each in own_units(state.design, state.weights))
    lines = [
        f"{indexed('w′', j)} = {out.plain(weights[j])} / {out.plain(scaling.scale[j])}"
        f"\t= {out.plain(slopes[j])}"
        for j in out.listed(len(slopes))
    ]
    latex = r"w'_j=w_j/\sigma_j"
    if state.network.bias:
        latex += r",\quad b'=b-w'\cdot\mu"
        offset = out.bracketed(weights[-1] - bias)
        if 0 < len(slopes) <= 2:
            offset = f"({out.products(slopes, scaling.mean)})"
        lines.append(f"b′ = {out.plain(weights[-1])} − {offset}\t= {out.plain(bias)}")
    return Step(tr("The present weights in the data's own units"), latex, tuple(lines))
