"""Names and colours that the PCA panels share."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtGui import QColor

from engine.data.dataset import Dataset
from engine.maths.basics import Floats, Ints
from engine.steppers.pca.settings import PcaSettings, by_hand
from engine.steppers.pca.stages import PcaState, Stage
from engine.steppers.stepper import Setup
from playground.names import coordinate, on_screen
from playground.plots.points import Points, marker_size
from playground.plots.symbols import Style, class_style
from playground.session import Session
from playground.text import number, percent, tr
from playground.theme import look
from playground.widgets.readouts import Key, Readout

PcaSession = Session[PcaState, PcaSettings]
_SHADES = 5
_MOST_TERMS = 4


def component_name(state: PcaState, component: int) -> str:
    return f"PC{component + 1} ({percent(state.pca.ratios[component])})"


def component_colour(component: int) -> str:
    return (look().accent, look().classes[3], look().classes[6])[component % 3]


def vector_text(values: Floats, beside: Floats | None = None, data: Dataset | None = None) -> str:
    """What is mere rounding, for its size or beside the values it came from, shows as 0.

    With `data` it is a place among those columns, so its dates are written as dates.
    """
    largest = np.abs(values if beside is None else beside).max()
    shown = values[:_MOST_TERMS] * (np.abs(values[:_MOST_TERMS]) > 1e-14 * largest)
    terms = [coordinate(data, at, value) for at, value in enumerate(shown)]
    return f"({', '.join(terms + ['…'] * (len(values) > _MOST_TERMS))})"


def shows_line(state: Setup[PcaSettings]) -> bool:
    """The line turned by hand makes way once the search begins."""
    is_early = not isinstance(state, PcaState) or state.stage < Stage.COVARIANCE
    return by_hand(state.settings, state.data) and is_early


def hides_answer(state: PcaState) -> bool:
    return shows_line(state) and not state.settings.reveal


@lru_cache(maxsize=1)
def _value_shades(data: Dataset) -> tuple[Ints, Floats]:
    assert data.values is not None
    edges = np.quantile(data.values[:: -(-len(data) // 5000)], np.linspace(0, 1, _SHADES + 1))
    return np.searchsorted(edges[1:-1], data.values), edges


def show_points(layer: Points, xy: Floats, state: Setup[PcaSettings]) -> Sequence[Key]:
    """Coloured by the target, if there is one. Gives the legend."""
    data, size = state.data, marker_size(len(xy))
    if state.settings.colour and data.labels is not None and data.classes:
        layer.set(xy, [class_style(i, size=size) for i in range(len(data.classes))], data.labels)
        return [Key(name, class_style(label)) for label, name in enumerate(on_screen(data).classes)]
    if state.settings.colour and data.values is not None and len(data):
        shades, edges = _value_shades(data)
        low, high = (np.array(QColor(end).getRgb()) for end in (look().negative, look().positive))
        mixed = np.linspace(low, high, _SHADES).astype(int).tolist()
        palette = [Style(QColor(*colour).name(), size=size) for colour in mixed]
        layer.set(xy, palette, shades)
        names = [f"{on_screen(data).target} ≥ {number(edge, 3)}" for edge in edges[:-1]]
        return [
            Key(name, style._replace(size=8)) for name, style in zip(names, palette, strict=True)
        ][::-1]
    layer.set(xy, [Style(look().classes[1], size=size)])
    return []


def variance_readouts(state: PcaState) -> list[Readout]:
    exact = state.pca
    return [
        Readout(tr("Components kept"), f"{state.kept} / {len(exact.ratios)}"),
        Readout(tr("Variance kept"), percent(exact.share_kept(state.kept))),
        Readout(tr("Mean squared error"), number(exact.error(state.kept))),
    ]
