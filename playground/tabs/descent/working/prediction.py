"""From a point that has no target to what a model with weights predicts for it."""

from collections.abc import Iterator

from engine.maths.activations import sigmoid
from engine.steppers.classifier.settings import ClassSettings
from engine.steppers.descent.weighted import WeightedState
from playground.names import on_screen
from playground.tabs.descent.working.cost import softmax_step
from playground.tabs.descent.working.forward import score_steps
from playground.tabs.descent.working.writer import LayerWriter
from playground.tabs.trainer.working.writer import Writer, feature_steps
from playground.text import tr
from playground.widgets.sheet import Step


def prediction_steps(given: Writer[WeightedState]) -> Iterator[Step]:
    state, last = given.state, (len(given.state.network.sizes) - 1, 0)
    out = LayerWriter(**vars(given), unit=last)
    yield from feature_steps(out)
    yield from score_steps(out)
    if state.settings.predicts_numbers:
        yield from _own_units_steps(out)
    elif state.settings.loss == "cross_entropy":
        yield softmax_step(out)
    elif state.settings.loss == "logistic":
        yield _sigmoid_step(out)


def _own_units_steps(out: LayerWriter) -> Iterator[Step]:
    (mean,), (scale,) = out.state.design.target_scaling.mean, out.state.design.target_scaling.scale
    if (mean, scale) != (0, 1):
        line = f"{out.products(scale[None], out.numbers.scores)} + {out.bracketed(mean)}"
        result = f"f(x) = {out.plain(out.numbers.prediction)}"
        yield Step(tr("The target is standardized too"), r"f(x)=\sigma s+\mu", (line,), result)


def _sigmoid_step(out: LayerWriter) -> Step:
    data, scores = out.state.data, out.numbers.scores
    own, sums = sigmoid(scores), [f"1 / (1 + exp({out.plain(-score)}))" for score in scores]
    if len(scores) == 1:
        name = on_screen(data).classes[out.state.settings.part(ClassSettings).positive(data)]
        result = f"p({name}) = {out.plain(own[0])}"
        return Step(tr("Probability"), r"p=1/(1+e^{-s})", tuple(sums), result)
    shares = out.state.settings.family.probabilities(out.state, scores[:, None])
    assert shares is not None
    lines = (
        f"{name}\t{line}\t= {out.plain(q)},\tp = {out.plain(p)}"
        for name, line, q, p in zip(on_screen(data).classes, sums, own, shares[:, 0], strict=True)
    )
    return Step(
        tr("Probability"), r"q_k=1/(1+e^{-s_k}),\quad p_k=q_k/\,\Sigma_j\,q_j", tuple(lines)
    )
