"""How the Classifier's points look, in every panel."""

from functools import lru_cache

from PySide6.QtGui import QColor

from engine.data.splitting import Split
from engine.maths.basics import Ints
from engine.steppers.classifier.predictions import labels_in
from engine.steppers.trainer.design import Design
from playground.plots.points import marker_size
from playground.plots.symbols import Style, class_style
from playground.text import tr
from playground.theme import look, ramp
from playground.widgets.readouts import Key


def _by_split(style: Style) -> list[Style]:
    """Training points are solid, validation points pale, and test points hollow."""
    pale = QColor(int(ramp(style.colour, 2, 0.45)[1]) & 0xFFFFFF).name()
    return [style, style._replace(colour=pale), style._replace(fill="hollow")]


@lru_cache(maxsize=1)
def style_indices(design: Design) -> Ints:
    """The same array each time, so that the points are not drawn anew."""
    return labels_in(design.data) * len(Split) + design.split


def palette(classes: int, points: int) -> list[Style]:
    size = marker_size(points)
    return [each for label in range(classes) for each in _by_split(class_style(label, size=size))]


def class_keys(names: tuple[str, ...]) -> list[Key]:
    return [Key(name, class_style(label)) for label, name in enumerate(names)]


def split_keys(design: Design) -> list[Key]:
    _, validation, test = _by_split(Style(look().muted))
    keys = {Split.VALIDATION: Key(tr("Validation"), validation), Split.TEST: Key(tr("Test"), test)}
    return [key for split, key in keys.items() if split in design.rows]
