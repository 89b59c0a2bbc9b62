"""The present stage's formulas, with its numbers."""

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.pca.hand_line import direction, hand_figures
from engine.steppers.pca.settings import PcaSettings
from engine.steppers.pca.stages import PcaState, Stage
from playground.panels.working import SheetPanel
from playground.tabs.pca.styles import shows_line, vector_text
from playground.text import factor, number, percent, tr
from playground.widgets.sheet import Step

_SIDE = 4  # rows and columns of a matrix that are written out
_FEW = 5
MEAN, CENTRED = r"\mu=\frac{1}{n}\sum x", r"x-\mu"
VARIANCE = r"\frac{1}{n}\sum (u\cdot(x-\mu))^2"


def _matrix(values: Floats, more: bool) -> tuple[str, ...]:
    return tuple("\t".join([*map(number, row), *["…"] * more]) for row in values)


def _covariance(state: PcaState, without: int = 0) -> tuple[str, ...]:
    return _matrix(state.pca.covariance_of(slice(_SIDE), without), state.data.width > _SIDE)


def _preparation(state: PcaState, row: int) -> list[Step]:
    exact, x, stage = state.pca, state.data.x[row], state.stage
    given = f"x = {vector_text(x, data=state.data)}"
    steps = [
        Step(
            tr("Mean"),
            MEAN,
            (f"n = {len(state.data):,}",),
            f"μ = {vector_text(exact.scaling.mean, data=state.data)}",
            stage is Stage.RAW,
        ),
        Step(
            tr("Centre point {row:,}", row=row + 1),
            CENTRED,
            (given,),
            vector_text(x - exact.scaling.mean),
            stage is Stage.CENTRED,
        ),
    ]
    if state.settings.standardize:
        is_measured, z = state.data.is_measured, vector_text(exact.scaling.apply(x))
        used = [f"σ = {vector_text(np.where(is_measured, exact.deviations, 1))}"]
        used += [] if is_measured.all() else [tr("Categories are not standardized.")]
        steps.append(
            Step(tr("Scale by σ"), r"(x-\mu)/\sigma", tuple(used), z, stage is Stage.SCALED)
        )
    if shows_line(state):
        variance, error = hand_figures(state)
        lines = (
            f"u = {vector_text(direction(state.settings.angle))}",
            tr(
                "Error: {total} − {variance} = {error}",
                total=number(variance + error),
                variance=number(variance),
                error=number(error),
            ),
        )
        return [
            *steps,
            Step(
                tr("Variance along your line"),
                VARIANCE if not state.settings.standardize else r"u^{T}Au",
                (lines[0], f"= {number(variance)}"),
                lines[1],
            ),
        ]
    matrix = _covariance(state)
    if stage is Stage.COVARIANCE and len(state.data) <= _FEW and state.data.width > 1:
        z_rows = exact.scaling.apply(state.data.x)
        terms = tuple(
            f"{'+' if i else ''}\t{factor(a)} × {factor(b)}"
            for i, (a, b) in enumerate(z_rows[:, :2])
        )
        entry = f"÷ {len(z_rows)} = {number(exact.covariance_of([0, 1])[0, 1])}"
        steps.append(Step(tr("One entry"), r"A_{12}=\frac{1}{n}\sum Z_{i1}Z_{i2}", terms, entry))
    return [
        *steps,
        Step(tr("Covariance matrix"), r"A=Z^{T}Z/n", matrix, current=stage is Stage.COVARIANCE),
    ]


def _search(state: PcaState) -> list[Step]:
    exact, (stage, component, _) = state.pca, state.moment
    name = tr("The matrix") if not component else tr("The deflated matrix")
    matrix = Step(name, "A", _covariance(state, component))
    if iterate := state.iterate:
        gap = f"‖Az − λz‖ = {number(iterate.residual)}"
        return [
            matrix,
            Step(
                tr("Multiply"),
                "Az",
                (f"z = {vector_text(iterate.z)}",),
                f"Az = {vector_text(iterate.product)}",
                True,
            ),
            Step(
                tr("Is z an eigenvector?"),
                r"Az=\lambda z",
                (f"λ = z·Az = {number(iterate.value)}", gap),
                tr("Nearly") if iterate.has_settled else tr("Not yet"),
            ),
            Step(
                tr("The next z"),
                r"Az/\|Az\|",
                (f"‖Az‖ = {number(iterate.length)}",),
                vector_text(iterate.following),
            ),
        ]
    u, value, place = exact.components[component], exact.eigenvalues[component], "₁₂₃"[component]
    lines = f"u{place} = {vector_text(u)}", f"Au{place} = {vector_text(value * u)}"
    found = Step(
        tr("Component {number}, exactly", number=component + 1),
        r"Au=\lambda u",
        lines,
        f"λ{place} = {number(value, 6)}",
        stage is Stage.FOUND,
    )
    rest = Step(
        tr("Deflate"),
        r"A\leftarrow A-\lambda\,u\,u^{T}",
        _covariance(state, component + 1),
        current=True,
    )
    return [matrix, found, *[rest] * (stage is Stage.DEFLATED)]


def _use(state: PcaState, row: int) -> list[Step]:
    exact, x, kept, stage = state.pca, state.data.x[[row]], state.kept, state.stage
    values = zip("₁₂₃₄", exact.eigenvalues, exact.ratios, strict=False)
    lines = tuple(f"λ{place} = {number(value)}\t{percent(ratio)}" for place, value, ratio in values)
    spectrum = Step(
        tr("The spectral theorem"), r"A=U\Lambda U^{T}", lines, current=stage is Stage.SPECTRUM
    )
    if stage is Stage.SPECTRUM:
        columns = _matrix(exact.components[:_SIDE, :_SIDE].T.round(14), len(exact.ratios) > _SIDE)
        total = f"Σλ = {number(exact.eigenvalues.sum())}"
        return [
            spectrum,
            Step(tr("The components are its columns"), "U", columns),
            Step(tr("Share of variance"), r"\lambda_j/\sum\lambda", (total,)),
        ]
    z, rebuilt = exact.scaling.apply(x[0]), exact.rebuilt(x, kept)[0]
    given = f"Zᵢ = {vector_text(z)}", f"u₁ = {vector_text(exact.components[0])}"
    scores = f"t = {vector_text(exact.scores(x, slice(kept))[0])}"
    back = r"\mu+\sigma\sum t_j u_j" if state.settings.standardize else r"\mu+\sum t_j u_j"
    lost = f"= {number(exact.error(kept))}"
    return [
        spectrum,
        Step(
            tr("Project point {row:,}", row=row + 1),
            r"t_j=u_j\cdot Z_i",
            given,
            scores,
            stage is Stage.PROJECTED,
        ),
        Step(
            tr("Rebuild it"),
            back,
            (f"x = {vector_text(x[0], data=state.data)}",),
            f"≈ {vector_text(rebuilt, state.data.bounds, state.data)}",
            stage is Stage.REBUILT,
        ),
        Step(tr("Mean squared error"), r"\lambda_{k+1}+\dots", (f"k = {kept}",), lost),
    ]


class WorkingPanel(SheetPanel[PcaState, PcaSettings]):
    def steps(self, state: PcaState) -> list[Step]:
        row = self.session.selection.row or 0
        if Stage.COVARIANCE < state.stage < Stage.SPECTRUM:
            self.caption.setText("")
            return _search(state)
        self.caption.setText(tr("Click a point to follow it."))
        return _preparation(state, row) if state.stage <= Stage.COVARIANCE else _use(state, row)
