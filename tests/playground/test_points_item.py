import numpy as np
import pytest

from playground.plots.plot import Plot
from playground.plots.points import MOST_SPRITES, Points
from playground.plots.symbols import Style

RED, BLUE = "#ff0000", "#0000ff"


@pytest.mark.parametrize("copies", [1, MOST_SPRITES])
def test_points_are_drawn_in_place_and_follow_new_styles_and_places(qtbot, copies):
    qtbot.addWidget(plot := Plot())
    plot.resize(400, 300)
    plot.show()
    plot.set_ranges((0, 4), (0, 4))
    points, palette = plot.add(Points()), [Style(RED), Style(BLUE)]
    xy = np.tile([[1, 1], [3, 2], [np.nan, 2], [1e30, -1e30]], (copies, 1))
    styles = np.arange(len(xy)) % 2

    def colours_near(x, y):
        picture, at = plot.grab().toImage(), plot.to_widget(x, y).toPoint()
        near = [(at.x() + across, at.y() + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
        return {picture.pixelColor(*pixel).name() for pixel in near} & {RED, BLUE}

    points.set(xy, palette, styles)
    assert (colours_near(1, 1), colours_near(3, 2), colours_near(2, 2)) == ({RED}, {BLUE}, set())
    points.set(xy, palette, 1 - styles)
    assert colours_near(1, 1) == {BLUE}
    points.set(xy + 1, palette, styles)
    assert (colours_near(1, 1), colours_near(2, 2)) == (set(), {RED})
