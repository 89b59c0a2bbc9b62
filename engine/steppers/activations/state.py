"""One moment of the Activations tab."""

from dataclasses import dataclass, replace

from engine.maths.activations import ACTIVATIONS, Activation
from engine.maths.basics import Floats
from engine.steppers.activations.settings import ActivationsSettings
from engine.steppers.stepper import State


@dataclass(frozen=True, eq=False, kw_only=True)
class ActivationsState(State):
    """What the user sets lives in the settings. Play moves away from it, and Reset goes back."""

    settings: ActivationsSettings
    scores: Floats  # the `scores` setting, after the steps of descent
    moved: int = 0  # steps since the page's moving value was last set


def activation_of(settings: ActivationsSettings, key: str) -> Activation:
    """The trainer's function, with its parameter as the settings have it."""
    parameter = {"leaky_relu": settings.alpha, "softplus": settings.beta}.get(key)
    return ACTIVATIONS[key] if parameter is None else replace(ACTIVATIONS[key], parameter=parameter)


def swept(start: float, steps: int, reach: float, stops: int) -> float:
    """Goes from −reach to reach in `stops` steps, and then begins again on the left."""
    if not steps:
        return start
    stride = 2 * reach / stops
    place = round((min(max(start, -reach), reach) + reach) / stride) + steps
    return round(place % (stops + 1) * stride - reach, 10) + 0.0
