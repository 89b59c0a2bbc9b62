"""From the scores to the loss, and its slope δ with respect to each score."""

from collections.abc import Iterator

from engine.maths.basics import Floats
from playground.names import on_screen
from playground.tabs.descent.working.writer import LayerWriter
from playground.text import tr
from playground.widgets.sheet import Step


def loss_steps(out: LayerWriter) -> Iterator[Step]:
    if out.state.data.labels is None:
        return _residual_steps(out)
    return _softmax_steps(out) if out.state.settings.loss == "cross_entropy" else _margin_steps(out)


def _loss_title(out: LayerWriter) -> str:
    return tr("{name} loss", name=tr(out.state.loss.label))


def _slope_step(out: LayerWriter, lines: list[str]) -> Step:
    """`lines` are the right-hand sides, one for each score."""
    latex = rf"\delta=\partial L/\partial s={out.state.loss.slope_latex}"
    if out.state.settings.loss == "huber":  # its own δ is the threshold
        latex = r"\delta=\partial L/\partial s=2\,\mathrm{clip}(r,-c,c)"
    return _per_score(out, tr("Slope of the loss"), latex, "δ", lines, out.numbers.deltas[-1])


def _per_score(
    out: LayerWriter, title: str, latex: str, symbol: str, lines: list[str], values: Floats
) -> Step:
    if len(lines) == 1:
        return Step(title, latex, (lines[0],), f"{symbol} = {out.plain(values[0])}")
    named = zip(on_screen(out.state.data).classes, lines, values, strict=True)
    return Step(title, latex, tuple(f"{name}\t{line}\t= {out.plain(v)}" for name, line, v in named))


def _margin_steps(out: LayerWriter) -> Iterator[Step]:
    numbers, plain, bracketed = out.numbers, out.plain, out.bracketed
    signs, margins = ["+1" if y > 0 else "−1" for y in numbers.targets], numbers.margins
    lines = [f"{plain(s)} × ({y})" for s, y in zip(numbers.scores, signs, strict=True)]
    if len(lines) == 1:
        verdict = tr("right side") if margins[0] > 0 else tr("wrong side")
        step = _per_score(out, tr("Margin"), r"m=s\,y", "m", lines, margins)
        yield step._replace(
            result=f"{step.result}: " + (verdict if margins[0] else tr("undecided"))
        )
    else:
        yield _per_score(out, tr("Margins, each against the rest"), r"m=s\,y", "m", lines, margins)
    pairs = list(zip(margins, signs, numbers.deltas[-1], strict=True))
    if out.state.settings.loss == "hinge":
        losses = [f"max(1 − {bracketed(m)}, 0)" for m in margins]
        slopes = [f"−({y}) × {int(delta != 0)}" for _, y, delta in pairs]
    else:
        losses = [f"ln(1 + exp({plain(-m)}))" for m in margins]
        slopes = [f"−({y}) / (1 + exp({plain(m)}))" for m, y, _ in pairs]
    latex = ("L=" if len(lines) == 1 else r"L=\Sigma\,") + out.state.loss.latex
    step = _per_score(out, _loss_title(out), latex, "L", losses, numbers.losses)
    yield step._replace(result=f"L = {plain(numbers.loss)}")
    yield _slope_step(out, slopes)


def softmax_step(out: LayerWriter) -> Step:
    numbers, plain = out.numbers, out.plain
    p, exponentials = numbers.probabilities, numbers.exponentials
    shift = f" − {out.bracketed(numbers.shift)}" if numbers.shift else ""
    lines = [
        f"exp({plain(s)}{shift})\t= {plain(e)},\tp = {plain(e)} / {plain(exponentials.sum())}"
        for s, e in zip(numbers.scores, exponentials, strict=True)
    ]
    return _per_score(out, tr("Softmax"), r"p_k=e^{s_k}/\,\Sigma_j\,e^{s_j}", "p", lines, p)


def _softmax_steps(out: LayerWriter) -> Iterator[Step]:
    numbers, plain = out.numbers, out.plain
    p, exponentials = numbers.probabilities, numbers.exponentials
    shift = f" − {out.bracketed(numbers.shift)}" if numbers.shift else ""
    yield softmax_step(out)
    true = int(numbers.targets.argmax())
    line = f"−ln({plain(p[true])})"
    if not p[true]:  # too small to write down
        line = f"ln({plain(exponentials.sum())}) − ({plain(numbers.scores[true])}{shift})"
    yield Step(
        _loss_title(out), f"L={{{out.state.loss.latex}}}", (line,), f"L = {plain(numbers.loss)}"
    )
    yield _slope_step(
        out, [f"{plain(a)} − {y:.0f}" for a, y in zip(p, numbers.targets, strict=True)]
    )


def _residual_steps(out: LayerWriter) -> Iterator[Step]:
    state, numbers, plain, bracketed = out.state, out.numbers, out.plain, out.bracketed
    score, target, r, c = numbers.scores[0], numbers.targets[0], numbers.residual, state.loss.delta
    scaling, symbol = state.design.target_scaling, "y"
    if (scaling.mean[0], scaling.scale[0]) != (0, 1):
        mean, scale, symbol = bracketed(scaling.mean[0]), plain(scaling.scale[0]), "y'"
        assert out.row is not None
        given = state.design.targets[0, out.row]
        yield Step(
            tr("The target is standardized too"),
            r"y'=(y-\mu)/\sigma,\quad f(x)=\sigma s+\mu",
            (
                f"y′ = ({plain(given)} − {mean}) / {scale}\t= {plain(target)}",
                f"f(x) = {scale} × {bracketed(score)} + {mean}\t= {plain(numbers.prediction)}",
            ),
        )
    line = f"{plain(score)} − {bracketed(target)}"
    yield Step(tr("Residual"), f"r=s-{symbol}", (line,), f"r = {plain(r)}")
    latex = state.loss.latex
    if state.settings.loss == "squared":
        loss, slope = f"{bracketed(r)}²", f"2 × {bracketed(r)}"
    elif state.settings.loss == "absolute":
        loss, slope = f"|{plain(r)}|", f"sign({plain(r)})"
    else:
        latex, inner = latex.replace(r"\delta", "c"), plain(min(abs(r), c))
        loss = f"{inner} × (2 × {plain(abs(r))} − {inner})"
        slope = f"2 × clip({plain(r)}, {plain(-c)}, {plain(c)})"
    note = (tr("c = {value}, the Huber threshold", value=plain(c)),) * (
        state.settings.loss == "huber"
    )
    yield Step(_loss_title(out), f"L={latex}", (*note, loss), f"L = {plain(numbers.loss)}")
    yield _slope_step(out, [slope])
