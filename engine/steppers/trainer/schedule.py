"""The learning rate of each update: chosen for the data where it is "auto", and decayed."""

import math
from typing import TYPE_CHECKING, NamedTuple

from engine.maths.optimizers import MOMENTUM

if TYPE_CHECKING:
    from engine.steppers.trainer.state import DescentState

PATIENCE = 100
_FASTEST = 0.1  # any faster, and a well-scaled fit is over before the eye can follow it
_NETWORK_RATES = {"sgd": 0.05, "momentum": 0.02, "adagrad": 0.1, "rmsprop": 0.01, "adam": 0.01}
_HALF_LIFE = 15  # times the patience
_LONGEST_HALF_LIFE = 3400  # so that the step is spent within a run of the default length


class Schedule(NamedTuple):
    """η · 2^(−t / half_life) / (1 + t / patience) at t updates since the last edit."""

    rate: float
    patience: float = math.inf
    half_life: float = math.inf
    floor: float = 0.0

    def at(self, t: int) -> float:
        return max(self.rate * 2 ** (-t / self.half_life) / (1 + t / self.patience), self.floor)

    @property
    def decays(self) -> bool:
        return self.patience < math.inf


def has_kinks(state: "DescentState") -> bool:
    """Whether the slope jumps at the optimum, so that a constant step hops over it for ever."""
    return state.examples.is_by_worst_group(state.settings) or state.settings.loss == "absolute"


def schedule_of(state: "DescentState") -> Schedule:
    settings, wanted = state.settings, state.settings.learning_rate
    is_linear = len(state.network.sizes) == 2
    restless, floor = has_kinks(state), 0.0
    if not isinstance(wanted, str):
        rate = wanted
    elif not is_linear:
        rate = _rounded_down(_network_rate(state))
    else:
        rate, safe = map(_rounded_down, _linear_rates(state))
        if settings.optimizer in ("rmsprop", "adam"):
            restless = True
        elif not restless and settings.optimizer != "adagrad" and rate > safe:
            restless, floor = True, safe
    if settings.schedule == "constant" or (settings.schedule == "auto" and not restless):
        return Schedule(floor or rate)
    is_curve_fit = is_linear and settings.loss in ("squared", "absolute", "huber")
    if settings.schedule == "decay" or not is_curve_fit or state.batch_size < len(state.examples):
        return Schedule(rate, PATIENCE, floor=floor)
    # The steps must add up to enough to cross the flattest direction before they die away.
    patience = min(max(_rounded_down(20 * state.examples.sizes.condition), 50), 1000)
    patience *= 4 if settings.optimizer in ("adagrad", "adam") else 1
    return Schedule(rate, patience, min(_HALF_LIFE * patience, _LONGEST_HALF_LIFE), floor)


def _curvature(state: "DescentState") -> float:
    """A bound on the squared loss's second derivative, which a small batch or group can raise."""
    sizes, by_group = state.examples.sizes, state.examples.is_by_worst_group(state.settings)
    steepest = sizes.steepest_group if by_group else sizes.steepest
    if state.batch_size < len(state.examples):
        share = 1 if by_group else 1 / state.batch_size
        steepest += max(sizes.longest_row - steepest, 0) * share
    return 2 * (steepest + state.strengths.l2) or 1.0


def _linear_rates(state: "DescentState") -> tuple[float, float]:
    """The rate to start with, and the one that is safe to keep on a quadratic bowl."""
    settings, sizes, curvature = state.settings, state.examples.sizes, _curvature(state)
    fastest = _FASTEST if state.batch_size == len(state.examples) else _FASTEST / 4
    safe = min(1 / curvature, fastest * max(1, 1 / (sizes.steepest or 1)))
    stride = _FASTEST * (sizes.target or 1.0)  # of the predictions, in one update
    if settings.optimizer in ("adagrad", "rmsprop", "adam"):
        # These move each weight by about η, whatever the gradient's size.
        rate = stride / math.sqrt(sizes.steepest or 1)
        return rate * (5 if settings.optimizer == "adagrad" else 1), 0.0
    if settings.loss == "squared":
        rate = safe
    else:  # the slope is bounded, so the step has to grow with the targets
        slope = 1.0 if settings.loss == "absolute" else 2 * state.loss.delta
        rate = 2 * stride / (slope * curvature)
        rate = min(rate, 0.5 / state.strengths.l2) if state.strengths.l2 else rate
        rate = rate if settings.loss == "absolute" else max(rate, safe)
    if settings.optimizer == "momentum":
        return max(rate * (1 - MOMENTUM), min(rate, safe) / 2), safe / 2
    return rate, safe


def _network_rate(state: "DescentState") -> float:
    optimizer, sizes = state.settings.optimizer, state.examples.sizes
    rate = _NETWORK_RATES[optimizer]
    if optimizer in ("sgd", "momentum"):
        # Every layer adds curvature, and large targets grow the weights that pass it on.
        hidden = state.network.sizes[1:-1]
        curvature = (_curvature(state) + sum(hidden) / 4) * max(1.0, sizes.target)
        rate *= min(1, 8 / curvature)
    return rate


def _rounded_down(value: float) -> float:
    """To 1, 2 or 5 times a power of ten, for the sake of hand calculation."""
    if not 0 < value < math.inf:
        return 0.0
    power = math.floor(math.log10(value) + 1e-9)
    rounded = (float(f"{digit}e{power}") for digit in (5, 2, 1))
    return next(each for each in rounded if each <= value * (1 + 1e-8))
