"""The step just taken, written out with its numbers."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from engine.maths.graphs import Graph
from engine.maths.optimizers import OPTIMIZERS
from engine.steppers.backprop.calculation import (
    Calculation,
    GraphCalculation,
    Move,
    NetworkCalculation,
)
from engine.steppers.backprop.rounds import BackpropState
from engine.steppers.backprop.settings import BackpropSettings
from playground.panels.working import SheetPanel
from playground.tabs.backprop.editing import BackpropSession
from playground.tabs.backprop.picture import chain_rule, class_names
from playground.text import factor, number, tr
from playground.widgets.sheet import Step

_DIGITS = 5
_TERMS_IN_A_LINE = 3
_FUNCTIONS = {
    "squared": r"L=(w\cdot x-y)^2",
    "hinge": r"L=\max(1-(w\cdot x)\,y,0)",
    "logistic": r"L=\ln(1+e^{-(w\cdot x)\,y})",
}
n, f = partial(number, digits=_DIGITS), partial(factor, digits=_DIGITS)


class WorkingPanel(SheetPanel[BackpropState, BackpropSettings]):
    def __init__(self, session: BackpropSession) -> None:
        super().__init__(session)
        self.caption.setText(tr("The step just taken, to five significant digits."))

    def steps(self, state: BackpropState) -> list[Step]:
        return _steps(state)


def _steps(state: BackpropState) -> list[Step]:
    if state.stage is None:
        return _overview()
    move, at = state.stage
    if state.before and move is Move.UPDATE:
        return _update(state, state.before)
    if state.settings.model != "network":
        work = _node_value if move is Move.FORWARD else _node_gradients
        return [_function(state), *work(state.on_graph, at)]
    if move is Move.FORWARD:
        return _neuron_value(state.on_network, at)
    if move is Move.BACKWARD:
        return _neuron_gradients(state.on_network, at)
    return {Move.SOFTMAX: _softmax, Move.LOSS: _loss, Move.LOSS_SLOPE: _loss_slope}[move](state)


def _overview() -> list[Step]:
    # No typeset formula here: the first picture should not wait for the typesetter.
    return [
        Step(tr("Forward"), lines=(tr("Work out each value, from left to right."),)),
        Step(tr("Backward"), lines=(tr("Carry the gradient back with the chain rule."),)),
        Step(tr("Update"), lines=(tr("Move each weight against its gradient."),)),
    ]


def _sum_lines(terms: Sequence[str]) -> tuple[str, ...]:
    return tuple(
        "+ " * bool(first) + " + ".join(terms[first : first + _TERMS_IN_A_LINE])
        for first in range(0, len(terms), _TERMS_IN_A_LINE)
    )


def _neuron_value(calculation: NetworkCalculation, at: int) -> list[Step]:
    neuron, activation = calculation.neurons[at], calculation.network.activation
    *weights, bias = calculation.weights[neuron.weights]
    inputs = [calculation.neurons[index].a for index in neuron.sources]
    lines = _sum_lines(
        [*(f"{f(w)} × {f(a)}" for w, a in zip(weights, inputs, strict=True)), f(bias)]
    )
    title, read = tr("Weighted sum of {name}", name=neuron.name), "xa"[neuron.layer > 1]
    if calculation.is_score(neuron):
        return [Step(title, rf"s=w\cdot {read}+b", lines, f"{neuron.name} = {n(neuron.a)}")]
    return [
        Step(title, rf"z=w\cdot {read}+b", lines, f"z{neuron.mark} = {n(neuron.z)}"),
        Step(
            tr("Activation: {name}", name=tr(activation.label)),
            f"a=f(z)={activation.latex}",
            result=f"{neuron.signal} = f({n(neuron.z)}) = {n(neuron.a)}",
        ),
    ]


def _softmax(state: BackpropState) -> list[Step]:
    scores, names = state.on_network.scores[:, 0], class_names(state)
    shift, powers = state.on_network.exponentials
    total, less = n(powers.sum()), f" − {f(shift)}" if shift else ""
    lines = [
        f"{name}\texp({n(score)}{less})\t= {n(power)}"
        for name, score, power in zip(names, scores, powers, strict=True)
    ]
    if shift:
        lines.append(tr("Taking off the largest score changes no probability."))
    shares = zip(names, powers, state.on_network.probabilities, strict=True)
    return [
        Step(tr("Exponentials"), "e^{s_k}", tuple(lines), tr("Sum = {total}", total=total)),
        Step(
            tr("Probabilities"),
            r"p_k=e^{s_k}\,/\,\Sigma_j\,e^{s_j}",
            tuple(f"{name}\t{n(power)} / {total}\t= {n(p)}" for name, power, p in shares),
        ),
    ]


def _margin_or_residual(state: BackpropState) -> Step:
    calculation = state.on_network
    score, y = n(calculation.scores[0, 0]), f(state.settings.y)
    if state.settings.classifies:
        return Step(tr("Margin"), r"m=s\,y", (f"{score} × {y}",), f"m = {n(calculation.margin)}")
    return Step(tr("Residual"), "r=s-y", (f"{score} − {y}",), f"r = {n(calculation.residual)}")


def _loss(state: BackpropState) -> list[Step]:
    calculation, true = state.on_network, state.settings.true_class - 1
    loss = calculation.loss_function
    step = Step(tr("Loss: {name}", name=tr(loss.label)), f"L={loss.latex}", _threshold(state))
    step = step._replace(result=f"L = {n(calculation.loss)}")
    if not state.settings.has_softmax:
        return [_margin_or_residual(state), step]
    note = tr("The true class is “{name}”, and log is natural.", name=class_names(state)[true])
    return [step._replace(lines=(note, f"−log {n(calculation.probabilities[true])}"))]


def _threshold(state: BackpropState) -> tuple[str, ...]:
    if state.settings.loss != "huber":
        return ()
    return (tr("In this formula, δ is Huber's threshold, 1."),)


def _loss_slope(state: BackpropState) -> list[Step]:
    calculation = state.on_network
    scores = [neuron for neuron in calculation.neurons if calculation.is_score(neuron)]
    latex = rf"\frac{{\partial L}}{{\partial s}}={calculation.loss_function.slope_latex}"
    title = tr("The gradient at the score, δ")
    if not state.settings.has_softmax:
        step = Step(title, latex, _threshold(state), f"δ = {n(scores[0].delta)}")
        return [_margin_or_residual(state), step]
    rows = zip(scores, calculation.probabilities, calculation.targets[:, 0], strict=True)
    lines = tuple(f"{s.name}\t{n(p)} − {n(y)}\t= {n(s.delta)}" for s, p, y in rows)
    return [Step(title, latex, (*lines, tr("y is 1 for the true class, and 0 for the others.")))]


def _neuron_gradients(calculation: NetworkCalculation, at: int) -> list[Step]:
    neuron, links, steps = calculation.neurons[at], calculation.links, []
    if not calculation.is_score(neuron):
        arriving = calculation.arriving(at)
        terms = [f"{f(weight)} × {f(reader.delta)}" for reader, weight in calculation.readers(at)]
        steps = [
            Step(
                tr("What comes back to {name}", name=neuron.name),
                r"\partial L/\partial a=\Sigma\,w\,\delta",
                (terms[0], *(f"+ {term}" for term in terms[1:])),
                f"= {n(arriving)}",
            ),
            Step(
                tr("Through the activation"),
                rf"f'(z)={calculation.network.activation.slope_latex}",
                (
                    f"f′({n(neuron.z)}) = {n(neuron.slope)}",
                    "δ = ∂L/∂a × f′(z)",
                    f"= {n(arriving)} × {f(neuron.slope)}",
                ),
                f"= {n(neuron.delta)}",
            ),
        ]
    lines = tuple(
        f"{links[i].name}\t{chain_rule(links[i], _DIGITS)}\t= {n(calculation.gradient[i])}"
        for i in neuron.weights
    )
    latex = rf"\partial L/\partial w=\delta\cdot {'xa'[neuron.layer > 1]}"
    steps.append(Step(tr("Chain rule on each edge"), latex, lines, current=True))
    return [*steps, _check(calculation, neuron.weights)]


def _check(calculation: Calculation, weights: Sequence[int]) -> Step:
    lines = tuple(
        f"{calculation.links[i].name}\t{n(slope)}\t" + ("✓" if agrees else tr("differs"))
        for i, (slope, agrees) in zip(weights, map(calculation.check, weights), strict=True)
    )
    return Step(tr("Finite-difference check"), r"[L(w+h)-L(w-h)]\,/\,2h", lines)


def _function(state: BackpropState) -> Step:
    """What the whole graph computes."""
    settings, weights = state.settings, [f(weight) for weight in state.weights]
    if settings.model == "square":
        return Step(tr("The function"), "L=(x_1+x_2)^2", (f"({' + '.join(weights)})²",))
    lines = tuple(
        f"{name} = ({', '.join(map(n, values))})"
        for name, values in (("w", state.weights), ("x", settings.inputs))
    )
    return Step(tr("The function"), _FUNCTIONS[settings.loss], (*lines, f"y = {n(settings.y)}"))


def _symbol(name: str) -> str:
    return f"{name[0]}_{unicodedata.digit(name[1])}" if len(name) > 1 else name


def _node_latex(graph: Graph, at: int) -> str:
    name, operation, arguments = graph[at]
    assert operation is not None
    symbols = [_symbol(graph[index].name) for index in arguments]
    return f"{_symbol(name)}={operation.write(symbols, latex=True)}"


def _node_value(calculation: GraphCalculation, at: int) -> list[Step]:
    node, values = calculation.graph[at], calculation.values
    assert node.operation is not None
    filled = node.operation.write([f(values[index]) for index in node.arguments])
    title, latex = tr("The value of {name}", name=node.name), _node_latex(calculation.graph, at)
    return [Step(title, latex, (filled,), f"{node.name} = {n(values[at])}", current=True)]


def _node_gradients(calculation: GraphCalculation, at: int) -> list[Step]:
    name, _, arguments = calculation.graph[at]
    edges = {index: calculation.edges[index] for index in arguments}
    slopes = tuple(f"∂{name}/∂{edge.name} = {n(edge.local)}" for edge in edges.values())
    products = tuple(
        f"∂L/∂{edge.name}\t= {chain_rule(edge, _DIGITS)}\t= {n(calculation.gradients[index])}"
        for index, edge in edges.items()
    )
    node, first = _symbol(name), _symbol(edges[arguments[0]].name)
    rule = "".join(
        rf"{sign}\frac{{\partial {top}}}{{\partial {bottom}}}"
        for sign, top, bottom in (("", "L", first), ("=", "L", node), (r"\cdot", node, first))
    )
    steps = [
        Step(tr("Local slopes"), _node_latex(calculation.graph, at), slopes),
        Step(tr("Chain rule on each edge"), rule, products, current=True),
    ]
    weights = [index for index in arguments if index < len(calculation.weights)]
    return [*steps, _check(calculation, weights)] if weights else steps


def _update(state: BackpropState, before: Calculation) -> list[Step]:
    rate = n(state.settings.learning_rate)
    lines = [
        f"{link.name}\t{n(old)} − {rate} × {f(gradient)}\t= {n(new)}"
        for link, old, gradient, new in zip(
            before.links, before.weights, before.gradient, state.weights, strict=True
        )
    ]
    loss = state.calculation.loss
    change = (tr("Before: {loss}", loss=n(before.loss)), tr("After: {loss}", loss=n(loss)))
    half = len(lines) if len(lines) <= 4 else -(-len(lines) // 2)
    steps = [
        Step(tr("Loss"), "", change, tr("Change: {change}", change=n(loss - before.loss)), True),
        Step(tr("Update"), OPTIMIZERS["sgd"].update_latex, tuple(lines[:half])),
    ]
    return (
        [*steps, Step(tr("Update, continued"), "", tuple(lines[half:]))] if lines[half:] else steps
    )
