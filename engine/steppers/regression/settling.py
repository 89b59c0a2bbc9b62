"""Convergence at a kink, where the gradient never shrinks but some subgradient is 0."""

import numpy as np

from engine.steppers.trainer.descent import group_means
from engine.steppers.trainer.state import DescentState

SPENT = 1e-10  # of the first step: below it, a decaying step moves nothing that is shown
TOLERANCE = 1e-3  # of the slopes that cancel
_TIED = 1e-7


def is_at_kink_optimum(state: DescentState) -> bool:
    """For a linear model: whether the slopes on either side of each kink can add up to 0.

    The kinks are a residual of 0 under the absolute loss, a tie for the worst group, and a weight
    of 0 under LASSO. Each adds one direction, of which any amount from −1 to 1 may be taken.
    """
    examples, weights = state.examples, state.weights
    inputs, targets = examples.inputs, examples.targets
    scores = (inputs @ weights)[None]
    slopes, shares = state.loss.slope(scores, targets)[0], np.full(len(inputs), 1 / len(inputs))
    directions = []
    if examples.is_by_worst_group(state.settings):
        assert examples.groups is not None
        means = group_means(state.loss(scores, targets), examples.groups)
        tied = np.flatnonzero(means >= means.max() * (1 - _TIED))
        each = [(members := examples.groups == group) / members.sum() for group in tied]
        shares = np.mean(each, axis=0)
        directions += [(other - each[0]) * slopes @ inputs for other in each[1:]]
    mixes = len(directions)
    size = np.abs(shares * slopes) @ np.abs(inputs)
    if state.settings.loss == "absolute":
        on_line = np.abs(scores - targets)[0] <= _TIED * np.abs(scores - targets).mean()
        if on_line.all():
            return not any(state.strengths)
        slopes[on_line] = 0
        directions += list((inputs[on_line] * shares[on_line, None])[:1000])
    l1, l2 = (strength * examples.is_weight for strength in state.strengths)
    gradient = shares * slopes @ inputs + l1 * np.sign(weights) + 2 * l2 * weights
    directions += list(np.diag(l1)[(weights == 0) & (l1 > 0)])
    if directions:
        amounts = np.linalg.lstsq(np.transpose(directions), -gradient, rcond=None)[0]
        # Every tied group must keep a share of at least 0.
        if mixes and min(*amounts[:mixes], -amounts[:mixes].sum()) < -1 / (mixes + 1):
            return False
        gradient = gradient + np.clip(amounts, -1, 1) @ directions
    return bool((np.abs(gradient) <= TOLERANCE * (size + l1)).all())
