"""The arithmetic of both half-steps, for the clicked point and the clicked component."""

import math

import numpy as np

from engine.maths.basics import Floats, subscript
from engine.maths.mixture import LEAST_WEIGHT, Mixture, log_joint
from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import EXPECT, MixtureState, varied_width
from engine.words import phrase
from playground.names import on_screen
from playground.tabs.kmeans.centre_table import coordinates
from playground.tabs.kmeans.centres import chosen_centre
from playground.tabs.kmeans.working import PointWorkingPanel
from playground.text import factor, number, tr
from playground.widgets.sheet import Step

_LINES = 4
_LARGEST_POWER = 300


def _exp(power: float) -> str:
    """A density may be beyond what a number can hold, and its logarithm never is."""
    return number(math.exp(power)) if abs(power) < _LARGEST_POWER else f"e^{number(power)}"


def share_step(state: MixtureState, row: int) -> Step:
    point = state.data.x[row]
    joint = log_joint(point[None], state.mixture)[:, 0]
    total = np.logaddexp.reduce(joint)
    lines = []
    for j in sorted(np.argsort(-joint, kind="stable")[:_LINES].tolist()):
        weight = state.weights[j]
        density = _exp(joint[j] - math.log(max(weight, LEAST_WEIGHT)))
        lines.append(
            f"r{subscript(j + 1)} = {number(weight)} × {density} / p(x)"
            f"\t= {number(math.exp(joint[j] - total))}"
        )
    return Step(
        tr(
            "E-step: share point {row:,} at {place}",
            row=row + 1,
            place=coordinates(point, data=state.data),
        ),
        r"r_j = \pi_j \, N(x \mid \mu_j, \Sigma_j) \,/\, p(x)",
        tuple(lines),
        tr("p(x) = {total}, the sum of the products", total=_exp(total)),
        current=state.next_step == EXPECT,
    )


def _addends(terms: list[str], rows: int) -> str:
    return " + ".join(terms + ["…"] * (rows > len(terms)))


def fit_steps(state: MixtureState, index: int) -> list[Step]:
    """What the next M-step makes of one component."""
    shares, rows, j = state.shares.responsibilities[index], len(state.data), subscript(index + 1)
    weight, mean, covariance = (each[index] for each in Mixture(*state.ahead))
    size, is_next = weight * rows, state.next_step != EXPECT
    title = tr("Next M-step: weight and mean of Gaussian {number}", number=index + 1)
    if not size:
        return [Step(title, lines=(tr("It has no share in any point, so it stays as it is."),))]
    shown = shares[: _LINES if rows <= _LINES else 2].tolist()
    lines = [
        f"N{j} = {_addends([number(r) for r in shown], rows)} = {number(size, 6)}",
        f"π{j} = {number(size, 6)} / {rows:,} = {number(weight, 6)}",
    ]
    for at, name in enumerate(on_screen(state.data).columns[:2]):
        value, result = factor(state.data.x[0, at]), f"{number(mean[at] * size, 6)} / N{j}"
        if state.data.is_date(at):
            value, result = (state.data.shown(at, each) for each in (state.data.x[0, at], mean[at]))
        first = _addends([f"{number(shown[0])} × {value}"], rows)
        lines.append(f"{name[:10]}: ({first}) / N{j} = {result}")
    latex = r"\pi_j = N_j / n, \quad \mu_j = \textstyle\sum_i r_{ij} \, x_i \,/\, N_j"
    return [
        Step(title, latex, tuple(lines), f"μ{j} = {coordinates(mean, 6, state.data)}", is_next),
        _covariance_step(state, index, covariance, size)._replace(current=is_next),
    ]


def _covariance_step(state: MixtureState, index: int, covariance: Floats, size: float) -> Step:
    j, width = subscript(index + 1), state.data.width
    gaps = state.data.x[:, 0] - Mixture(*state.ahead).means[index, 0]
    total = float(state.shares.responsibilities[index] @ gaps**2)
    corner = covariance[:2, :2] if covariance.ndim == 2 else np.diag(covariance[:2])
    rows = ["\t".join([number(v, 6) for v in row] + ["…"] * (width > 2)) for row in corner.tolist()]
    remarks = {
        "full": "",
        "diagonal": tr("Only the diagonal is kept"),
        "spherical": tr("The variances are averaged"),
    }
    name = on_screen(state.data).columns[0][:10]
    return Step(
        tr("Its covariance"),
        r"\Sigma_j = \textstyle\sum_i r_{ij} (x_i - \mu_j)(x_i - \mu_j)^T / N_j",
        (
            f"{name}: {number(total, 6)} / {number(size, 6)} = {number(total / size, 6)}",
            *(f"{head}\t{row}" for head, row in zip((f"Σ{j} =", ""), rows, strict=False)),
        ),
        tr("Held up by the floor")
        if index in state.collapsed
        else remarks[state.settings.covariance],
    )


def likelihood_step(state: MixtureState) -> Step:
    rows = len(state.data)
    is_padded = (
        varied_width(state.data) < state.data.width and state.settings.covariance != "spherical"
    )
    terms = [factor(each) for each in state.shares.log_densities[:_LINES].tolist()]
    return Step(
        tr("Log-likelihood: a sum, not a mean"),
        r"\ln L = \textstyle\sum_i \ln p(x_i), \quad \mathrm{BIC} = m \ln n - 2 \ln L",
        (
            f"ln L = {_addends(terms, rows)} = {number(state.log_likelihood, 7)}",
            tr(
                "With m = {count:,} parameters, BIC = {bic}",
                count=state.parameters,
                bic=number(state.bic, 7),
            ),
            *[tr("A constant column raises ln L alike for every k, and adds no parameter.")]
            * is_padded,
        ),
    )


class WorkingPanel(PointWorkingPanel[MixtureState, MixtureSettings]):
    hint = phrase("Click a point or a mean.")

    def steps(self, state: MixtureState) -> list[Step]:
        row, chosen = self.shown_row(state), chosen_centre(self.session, len(state.means))
        index = int(state.shares.labels[row]) if chosen is None else chosen
        return [share_step(state, row), *fit_steps(state, index), likelihood_step(state)]
