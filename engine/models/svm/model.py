"""Starting, stepping, editing and predicting. A step optimizes one pair in each machine."""

from dataclasses import replace

import numpy as np

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.svm_fast import Solver
from engine.models.svm.settings import SvmSettings
from engine.models.svm.state import SvmDesign, SvmState, kernel_for, svm_design
from engine.progress import Work
from engine.steppers.stepper import Status
from engine.words import Problem

_LARGEST_KERNEL = 1e100
_FEW_MILLISECONDS, _PAIR_COST = 300_000, 3000  # in points passed over
_MOST_RECOMPUTED = 6_000_000  # values of K; past this, starting from α = 0 shows something sooner
_NEAR_C = 4  # a larger jump of C says little about the new α
_EXP_COST = 12


def start(data: Dataset, settings: SvmSettings) -> SvmState:
    return _from_zero(data, svm_design(data, settings), settings)


def _from_zero(data: Dataset, design: SvmDesign, settings: SvmSettings) -> SvmState:
    name, gamma, degree = kernel_for(design, settings)
    if name == "polynomial" and gamma * design.reach + 1 > _LARGEST_KERNEL ** (1 / degree):
        raise Problem("The kernel's values are too large to compute with. Lower γ or the degree.")
    return SvmState(
        data=data,
        settings=settings,
        design=design,
        alphas=np.zeros(design.y.shape),
        residuals=design.signs,
    )


def burst(state: SvmState) -> int:
    """The pairs for each machine that take a few milliseconds in all."""
    machines, points = state.residuals.shape
    each = _PAIR_COST + points * (1 + len(state.design.features) // 16)
    return max(1, _FEW_MILLISECONDS // (machines * each))


def advance(state: SvmState, steps: int) -> SvmState:
    if state.status is not Status.RUNNING or not steps:
        return state
    pairs = burst(state) if state.follows_edits else 1
    moved, done = _optimized(state, steps * pairs)
    return replace(moved, step=state.step + max(-(-done // pairs), 1))


def _optimized(state: SvmState, pairs: int) -> tuple[SvmState, int]:
    """Also how many pairs the busiest machine took."""
    alphas, residuals = state.alphas.copy(), state.residuals.copy()
    gram, tolerance, done, is_optimal = state.gram, state.tolerance, 0, True
    for parts in zip(alphas, residuals, state.design.y, strict=True):
        solver = Solver(gram, *parts, state.settings.c)
        done = max(done, solver.run(pairs, tolerance))
        is_optimal = is_optimal and solver.is_optimal(tolerance)
    status = Status.CONVERGED if is_optimal else Status.RUNNING
    return replace(state, alphas=alphas, residuals=residuals, status=status), done


def length(state: SvmState) -> int:
    return 20_000 + 20 * state.alphas.shape[1]


def fit(data: Dataset, settings: SvmSettings) -> Work[SvmState]:
    state = start(data, settings)
    while state.status is Status.RUNNING and state.step < length(state):
        yield
        state = advance(state, min(burst(state), length(state) - state.step))
    return state


def adopt(state: SvmState, data: Dataset, settings: SvmSettings) -> SvmState:
    """Goes on from the present α. Once it has converged, it follows a slider or a brush at once."""
    if data is state.data and settings == state.settings:
        return _summed_again(state)
    design = state.design if data is state.data else svm_design(data, settings)
    follows = state.follows_edits or state.status is Status.CONVERGED
    new = replace(_from_zero(data, design, settings), step=state.step, follows_edits=follows)
    scale, c = _scale_for(state, settings.c), settings.c
    alphas = np.minimum(state.alphas * scale, c)
    alphas[alphas > c * (1 - 1e-12)] = c
    if design is state.design and new.kernel == state.kernel:
        sums = (design.signs - state.residuals) * scale
        new = replace(new, alphas=alphas, residuals=design.signs - sums)
    elif len(state.support) * len(data) <= _MOST_RECOMPUTED:
        alphas = alphas if design is state.design else _carried(alphas, state.design, design)
        new = _with_alphas(new, alphas)
    return _optimized(new, burst(new) if follows else 0)[0]


def _summed_again(state: SvmState) -> SvmState:
    """Without an edit no α moves, so marking sees the machine that the student saw."""
    is_quick = len(state.support) * len(state.data) <= _MOST_RECOMPUTED
    return _with_alphas(state, state.alphas) if is_quick else state


def _with_alphas(state: SvmState, alphas: Floats) -> SvmState:
    design = state.design
    sums = state.gram.sums(alphas * design.y, design.points - design.origin(state.kernel))
    return replace(state, alphas=alphas, residuals=design.signs - sums)


def _scale_for(state: SvmState, c: float) -> float:
    """Scaling all α keeps Σ α y = 0. Those at the bound mostly belong at the new bound."""
    largest = float(state.alphas.max())
    is_bound = largest == state.settings.c and c <= _NEAR_C * largest
    return c / largest if is_bound or c < largest else 1.0


def _carried(alphas: Floats, old: SvmDesign, new: SvmDesign) -> Floats:
    """Each point that is still there keeps its α, but for what restores Σ α y = 0."""
    carried = np.zeros(new.y.shape)
    if len(old.y) != len(new.y):
        return carried
    places = {key: place for place, key in enumerate(_identities(old))}
    sources = np.array([places.get(key, -1) for key in _identities(new)])
    carried[:, sources >= 0] = alphas[:, sources[sources >= 0]]
    for row, y in zip(carried, new.y, strict=True):
        excess = row @ y
        heavier = np.flatnonzero(y * excess > 0)
        heavier = heavier[np.argsort(row[heavier], kind="stable")]
        row[heavier] = np.clip(row[heavier].cumsum() - abs(excess), 0, row[heavier])
    return carried


def _identities(design: SvmDesign) -> list[bytes]:
    rows = np.column_stack([design.data.x[design.order[: design.y.shape[1]]], design.y.T])
    return np.ascontiguousarray(rows).view(f"V{8 * rows.shape[1]}").ravel().tolist()


def predict(state: SvmState, inputs: Floats, roughly: bool = False) -> Floats:
    design = state.design
    for rows, sample in design.samples.values():
        if inputs is sample:  # the solver has kept these up to date
            return state.scores.take(design.places[rows], axis=1)
    centred = inputs - design.origin(state.kernel)
    with np.errstate(over="ignore", invalid="ignore"):
        return state.gram.sums(state.weights, centred, roughly) + state.offsets


def cost_per_row(state: SvmState) -> int:
    width, machines = len(state.design.features), len(state.alphas)
    if state.kernel.name == "linear":
        return width * machines
    return len(state.support) * (_EXP_COST + (width + machines) // 4) + width
