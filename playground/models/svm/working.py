"""A point's score as Σ α y K + b, its slack, and the step that comes next."""

from collections.abc import Iterable, Iterator

import numpy as np

from engine.maths.basics import Floats
from engine.maths.kernels import LATEX
from engine.maths.metrics import UNDECIDED
from engine.maths.svm import Pair
from engine.models.svm.reports import own_units
from engine.models.svm.settings import SvmSettings
from engine.models.svm.state import SvmState
from engine.steppers.classifier.predictions import decide
from engine.steppers.classifier.settings import ClassifierSettings
from playground.models.svm.machines import machine_name, shown_machine
from playground.names import on_screen
from playground.tabs.trainer.working.panel import WorkingPanel
from playground.tabs.trainer.working.writer import Writer, feature_steps
from playground.text import tr
from playground.widgets.sheet import Step

_TERMS = 5


class SvmWorkingPanel(WorkingPanel[SvmState, SvmSettings]):
    def steps(self, out: Writer[SvmState]) -> Iterable[Step]:
        machine = shown_machine(out.state)
        pair = out.state.next_pair(machine)
        following = _pair_steps(out, machine, pair) if pair else []
        return [*prediction_steps(out), _slack(out, machine), *following]


def prediction_steps(out: Writer[SvmState]) -> Iterator[Step]:
    state, machine = out.state, shown_machine(out.state)
    own = state.design.inputs(out.x[None])
    scores = state.scores_of(own)
    places = np.flatnonzero(state.alphas[machine])
    kernels = state.kernel(own, state.design.points[places])[0]
    terms = state.weights[machine, places] * kernels
    order = np.arange(len(places)) if len(places) <= _TERMS + 1 else np.argsort(-np.abs(terms))
    shown = order if len(places) <= _TERMS + 1 else order[:_TERMS]
    yield from feature_steps(out)
    if len(places):
        others = (n for n in shown if state.design.order[places[n]] != out.row)
        written = next(others, shown[0])  # a point's kernel with itself would teach nothing
        yield _kernel(out, own[0], int(places[written]), float(kernels[written]))
    lines = ["\tα\ty\tK\tα y K"] * bool(len(places))
    lines += [
        f"{_name(state, places[n])}\t{out.plain(state.alphas[machine, places[n]])}"
        f"\t{_sign(state.design.y[machine, places[n]])}\t{out.plain(kernels[n])}"
        f"\t{out.plain(terms[n])}"
        for n in shown
    ]
    if len(shown) < len(places):
        rest = tr("{count:,} more", count=len(places) - len(shown))
        lines.append(f"{rest}\t\t\t\t{out.plain(terms[order[_TERMS:]].sum())}")
    lines.append(f"b\t\t\t\t{out.plain(state.biases[machine])}")
    title = tr("Score") if len(scores) == 1 else machine_name(state, machine)
    latex = r"s=\Sigma\,\alpha_i\,y_i\,K(x_i,x)+b"
    yield Step(title, latex, tuple(lines), f"s = {out.plain(scores[machine, 0])}")
    if state.kernel.name == "linear" and len(places):
        yield _weights(out, machine)
    yield _verdict(out, scores)


def _name(state: SvmState, place: int) -> str:
    return tr("Point {number}", number=state.design.order[place] + 1)


def _sign(y: float) -> str:
    return "+1" if y > 0 else "−1"


def _kernel(out: Writer[SvmState], own: Floats, place: int, value: float) -> Step:
    """One term's K, written out."""
    (name, gamma, degree), other = out.state.kernel, out.state.design.points[place]
    is_short = len(own) <= min(out.inline_terms, 3)
    if name == "rbf":
        pairs = zip(own, other, strict=True) if is_short else ()
        parts = " + ".join(f"({out.plain(a)} − {out.bracketed(b)})²" for a, b in pairs)
        symbol, inner = "‖x − x′‖²", ((own - other) ** 2).sum()
        rest = [f"K = exp(−{out.plain(gamma)} × {out.plain(inner)})"]
    else:
        parts = out.products(own, other) if is_short else ""
        symbol, inner = "x·x′", own @ other
        rest = [f"K = ({out.plain(gamma)} × {out.bracketed(inner)} + 1)^{degree}"]
    lines = [" = ".join(filter(None, (symbol, parts, out.plain(inner))))]
    title = tr("Kernel with point {number}", number=out.state.design.order[place] + 1)
    lines += rest * (name != "linear")
    return Step(title, f"K={LATEX[name]}", tuple(lines), f"K = {out.plain(value)}")


def _weights(out: Writer[SvmState], machine: int) -> Step:
    weights, biases = own_units(out.state)
    shown = out.listed(weights.shape[1])
    listing = ", ".join(
        [*map(out.plain, weights[machine, shown]), *["…"] * (weights.shape[1] > len(shown))]
    )
    lines = [f"w = ({listing})", f"b = {out.plain(biases[machine])}"]
    if out.state.settings.standardize:
        lines.append(tr("In the data's own units"))
    return Step(tr("The same as one line"), r"w=\Sigma\,\alpha_i\,y_i\,x_i", tuple(lines))


def _verdict(out: Writer[SvmState], scores: Floats) -> Step:
    classes, threshold = (
        on_screen(out.state.data).classes,
        out.state.settings.part(ClassifierSettings).threshold,
    )
    (winner,) = decide(out.state, scores, threshold)
    if len(scores) == 1:
        lines = [f"s = {out.plain(scores[0, 0])}"]
        if winner == UNDECIDED:
            lines.append(tr("On neither side"))
        else:
            lines[0] += f" {'<' if scores[0, 0] < threshold else '>'} {out.plain(threshold)}"
    else:
        lines = [
            f"{name}\ts = {out.plain(s)}" for name, s in zip(classes, scores[:, 0], strict=True)
        ]
    name = "?" if winner == UNDECIDED else classes[winner]
    return Step(tr("Prediction"), "", tuple(lines), tr("Winner: {name}", name=name))


def _slack(out: Writer[SvmState], machine: int) -> Step:
    state, place = out.state, out.state.design.places[out.row]
    y, score = state.design.signs[machine, place], state.scores[machine, place]
    slack = max(1 - y * score, 0)
    lines = [f"max(1 − ({_sign(y)}) × {out.bracketed(score)}, 0)"]
    if place < state.alphas.shape[1]:
        lines.append(tr("Its own α is {alpha}", alpha=out.plain(state.alphas[machine, place])))
    result = f"ξ = {out.plain(slack if slack > 1e-8 else 0)}"
    return Step(tr("Slack"), r"\xi=\max(1-y\,s,\,0)", tuple(lines), result)


def _pair_steps(out: Writer[SvmState], machine: int, pair: Pair) -> Iterator[Step]:
    state, plain, places = out.state, out.plain, [pair.i, pair.j]
    y, alphas = state.design.y[machine, places], state.alphas[machine, places]
    residuals = y - state.scores[machine, places] + state.biases[machine]
    lines = [
        f"{letter}: {_name(state, place)}\ty = {_sign(sign)}\tr = {plain(r)}"
        for letter, place, sign, r in zip("ij", places, y, residuals, strict=True)
    ]
    lines.append(tr("At the optimum r(i) would be no larger than r(j)."))
    yield Step(tr("The next pair"), r"r=y-\Sigma\,\alpha\,y\,K", tuple(lines), current=True)
    points = state.design.points[places]
    (ii, ij), (_, jj) = state.kernel(points, points)
    wanted = pair.slope / pair.curvature
    lines = [
        f"({plain(residuals[0])} − {out.bracketed(residuals[1])}) / "
        f"({plain(ii)} + {plain(jj)} − 2 × {out.bracketed(ij)})"
    ]
    if pair.step < wanted:
        lines[0] += f" = {plain(wanted)}" * bool(np.isfinite(wanted) and pair.curvature > 1e-9)
        lines.append(tr("Cut short, to keep both α between 0 and C"))
    latex = r"t=(r_i-r_j)\,/\,(K_{ii}+K_{jj}-2K_{ij})"
    yield Step(tr("How far they move"), latex, tuple(lines), f"t = {plain(pair.step)}", True)
    lines = [
        f"α({letter})\t= {plain(alpha)} {'+' if way > 0 else '−'} {plain(pair.step)}"
        f"\t= {plain(alpha + way * pair.step)}"
        for letter, alpha, way in zip("ij", alphas, y * [1, -1], strict=True)
    ]
    latex = r"\alpha_i+y_i\,t,\;\;\alpha_j-y_j\,t"
    yield Step(tr("The new multipliers"), latex, tuple(lines), current=True)
