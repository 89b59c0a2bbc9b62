"""Noticing that a finished run has missed the shapes of a preset."""

from functools import partial

from playground.session import Session
from playground.tabs.kmeans.methods import MethodsPanel
from playground.text import tr
from playground.widgets.status import Notice

_SHAPED = ("rings", "moons", "spiral", "circle", "stretched", "unequal_sizes")
_LEAST_AGREEMENT = 0.8


def misses_shapes(session: Session, k: int) -> bool:
    data = session.state.data
    is_shaped = data.generated and data.preset in _SHAPED and k == len(data.classes)
    return bool(is_shaped and session.report()["adjusted_rand"] < _LEAST_AGREEMENT)


def offer_to_compare(session: Session, reason: str) -> Notice:
    compare = partial(session.choose_panel, "stage card", MethodsPanel.title)
    return Notice(reason, "warning", tr("Compare the methods"), compare)
