"""The sheet of worked steps that every Working panel uses."""

from playground.theme import look
from playground.widgets.sheet import Sheet, Step

STEPS = [Step(f"Step {n}", r"\frac{a}{b}", ("1 / 2",), "= 0.5") for n in range(4)]


def shown(qtbot, steps, width):
    qtbot.addWidget(sheet := Sheet())
    sheet.resize(width, 400)
    sheet.show()
    sheet.show_steps(steps)
    return sheet


def test_steps_flow_down_when_they_do_not_fit_across(qtbot):
    wide, narrow = shown(qtbot, STEPS, 900), shown(qtbot, STEPS, 120)
    assert narrow.minimumHeight() > 3 * wide.minimumHeight() > 0
    assert "= 0.5" in wide.accessibleDescription()


def test_a_formula_that_is_too_wide_shrinks_into_its_card(qtbot):
    image = shown(qtbot, [Step("Sum", "+".join("abcdefghijklmnop"))], 200).grab().toImage()
    margin = {image.pixelColor(x, y).name() for x in range(194, 198) for y in range(20, 40)}
    assert margin == {look().field}
