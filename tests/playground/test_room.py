"""What is being looked at gets the room, and what is stale goes."""

import pytest
from PySide6.QtCore import Qt, QTextBoundaryFinder

from engine.registry import MODELS
from playground.lessons.wording import worded


@pytest.mark.parametrize(
    ("tab", "model"), [(tab, model) for model, tabs in MODELS.items() for tab in tabs]
)
def test_what_happens_next_is_in_sight_in_working(open_app, tab, model):
    user = open_app(tab, model=model)
    user.session.step(2)
    user.wait()
    panel = user.open_panel("Working")
    user.frames(10)
    sheet = panel.sheet
    places = [
        at for (at, _), step in zip(sheet._places, sheet.content, strict=True) if step.current
    ]
    assert sheet.content
    if model == "network":  # its sheet is too long, so the update has had to come first
        assert places and sheet.height() > panel.height()
    assert max(at.bottom() for at in places or [sheet._places[-1][0]]) <= panel.area.height()


def test_the_race_writes_out_the_optimizer_that_is_chosen(open_app):
    user = open_app("regression", "three_points")
    panel = user.open_panel("Race")
    user.wait()
    assert panel.plot.width() > 2 * panel.standings.width()
    user.click(panel.standings, panel.standings.place(3).center())
    assert panel.rule.text().startswith("Adagrad")
    panel.standings.setFocus()
    user.press(Qt.Key.Key_Down)
    assert panel.working.text() == panel.standings.content[4].working


def test_the_advice_on_a_kept_run_goes_once_the_next_run_is_under_way(open_app):
    user = open_app("regression", "three_points")
    user.click(user.tab.transport.step)
    user.click(user.tab.keep)
    assert user.status.startswith("Kept as")
    user.click(user.tab.transport.step)
    assert not user.status.startswith("Kept as")


@pytest.mark.parametrize("piece", ["|r|", "(1, −1)", "∂L/∂u", "(1 + exp(−z))", "‖w‖"])
def test_no_line_breaks_inside_a_short_piece_of_maths(qapp, piece):
    text = worded(f"各残差的绝对值{piece}之和")
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text)
    breaks = list(iter(finder.toNextBoundary, -1))
    start, end = text.index(piece[0]), text.rindex(piece[-1])
    assert not [at for at in breaks if start < at <= end]
