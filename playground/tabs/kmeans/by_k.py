"""A score against k, from which to choose it."""

import numpy as np

from playground.plots.plot import Plot
from playground.plots.shapes import Label, Line, Marker, Shape, vertical
from playground.plots.symbols import Style
from playground.text import number
from playground.theme import look


def chart_by_k(
    plot: Plot, values: dict[int, float], k: int, reach: int, colour: str, from_zero: bool = True
) -> None:
    heights = np.array(list(values.values()))
    ends = np.append(heights, [0] * (from_zero or not values))
    span = np.ptp(ends) or 1
    plot.set_ranges((0.5, reach + 0.5), (ends.min() - 0.08 * span, ends.min() + 1.15 * span))
    shapes: list[Shape] = [vertical(k, look().muted, dashed=True), Line([*values], heights, colour)]
    shapes += [Marker(x, y, Style(colour, size=11 if x == k else 7)) for x, y in values.items()]
    if k in values:
        shapes.append(Label(k, values[k], f"k = {k}: {number(values[k])}"))
    plot.shapes.set(shapes)
