import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.api import Dataset
from playground.plots.shapes import Arrow, Label, Line, Marker, Segments
from playground.tabs.descent.selection import UNIT
from playground.widgets.canvas import Canvas
from tests.tolerances import ONE_PIXEL, TWO_PIXELS


def trained(open_app, data, steps=400, **settings):
    user = open_app("classifier", data, **settings)
    user.session.step(steps)
    user.wait()
    return user, user.tab.stage_deck.current


def shapes(layer, kind):
    return [each for each in layer.shapes if isinstance(each, kind)]


def colour_at(stage, x, y):
    return stage.plot.grab().toImage().pixelColor(stage.plot.to_widget(x, y).toPoint())


def test_play_separates_the_circle_on_screen(open_app):
    user = open_app("classifier")
    user.click(user.tab.transport.play)
    user.frames(180)
    stage = user.tab.stage_deck.current
    assert float(user.readouts["Test accuracy"][:-1]) >= 95
    outside = colour_at(stage, 5.8, 0)
    assert outside.red() > outside.blue() + 30
    radii = np.hypot(*(lambda line: (line.x, line.y))(shapes(stage.beneath, Line)[0]))
    assert 1.8 < np.nanmin(radii) < np.nanmax(radii) < 4.2


def test_the_threshold_moves_boundary_matrix_and_markers_together(open_app):
    user, stage = trained(open_app, "imbalanced")
    panel = user.open_panel("Metrics")

    def seen():
        markers = [shapes(plot.shapes, Marker)[0] for plot in (panel.view.roc, panel.view.pr)]
        return np.nanmean(shapes(stage.beneath, Line)[0].x), panel.view.matrix.values, markers

    boundary, counts, _ = seen()
    track = panel.threshold.input.track
    user.drag(track, (track.width() / 2, 8), (track.width() / 5, 8))
    moved, eager, (on_roc, on_pr) = seen()
    (tp, fn), (fp, tn) = eager
    assert moved < boundary and fp > counts[1, 0]
    assert (on_roc.x, on_roc.y, on_pr.y) == (fp / (fp + tn), tp / (tp + fn), tp / (tp + fp))
    assert user.readouts["Test accuracy"] == f"{(tp + tn) / eager.sum():.1%}"
    assert panel.view.table.content[2][1].text.startswith(f"{tp:.0f}/{tp + fp:.0f} = ")
    assert user.state.step == 400


def test_hovering_a_cell_or_a_metric_lights_up_its_points(open_app):
    user, stage = trained(open_app, "imbalanced", noise=0.4)
    view = user.open_panel("Metrics").view
    user.hover(view.matrix, view.matrix.cell_place(0, 1).center())
    assert len(stage.lit.xy) == view.matrix.values[0, 1] > 0
    user.hover(view.table, view.table.place(2, 2).center())
    assert len(stage.lit.xy) == view.matrix.values[0].sum()
    user.open_panel("Loss")
    assert not len(stage.lit.xy)
    wrong = (
        300 * user.session.report()["train_zero_one_loss"]
        + 100 * user.session.report()["test_zero_one_loss"]
    )
    assert len(stage.mistakes.xy) == round(wrong) > 0


def test_an_undefined_metric_gives_its_reason(open_app):
    user, _ = trained(open_app, "imbalanced", threshold=1000)
    cell = user.open_panel("Metrics").view.table.content[2][1]
    assert cell.text == "undefined" and "No point is predicted" in cell.tip


def test_knn_shows_its_neighbours_and_follows_k(open_app):
    user = open_app("classifier", "moons", model="knn", noise=0.5)
    stage = user.tab.stage_deck.current
    user.set("k", 1)
    assert user.readouts["Train accuracy"] == "100.0%"
    user.set("k", 7)
    assert user.readouts["Train accuracy"] != "100.0%"
    user.hover(stage.plot, (-1.5, 2.4))
    assert len(shapes(stage.plot.shapes, Segments)[0].ends) == 7
    assert shapes(stage.plot.shapes, Label)[0].text.startswith("The vote goes to +1\n+1: ")


def test_a_linear_model_shows_its_weight_vector_and_margin_lines(open_app):
    _, stage = trained(open_app, "hinge", steps=5)
    (arrow,) = shapes(stage.plot.shapes, Arrow)
    assert arrow.end == pytest.approx([-0.5, 0.5])
    margins = shapes(stage.beneath, Line)[1]
    assert np.nanmax(np.abs(np.abs(margins.y - margins.x) - 2)) < 1e-9


def test_the_equation_brackets_a_feature_that_is_a_sum(open_app):
    weights = open_app("classifier", "circle_features").open_panel("Weights")
    assert any("1·(x₁²+x₂²)" in str(each.content) for each in weights.findChildren(Canvas))


def test_painting_a_new_class_while_it_trains_is_one_undo(open_app):
    user = open_app("classifier", "moons")
    stage = user.tab.stage_deck.current
    user.click(user.tab.transport.play)
    stage.brush.picker.menu().actions()[2].trigger()
    user.click(stage.brush.switcher.buttons["spray"])
    user.drag(stage.plot, (4, 2.5), (4.4, 2.5), (4.8, 2.5))
    assert [key.name for key in stage.legend.content[:3]] == ["−1", "+1", "C"]
    assert len(stage.points.xy) == 409 and user.session.player.playing
    user.undo()
    assert len(stage.points.xy) == 400 and len(user.state.data.classes) == 2


def test_points_are_dragged_and_erased(open_app):
    user = open_app("classifier", "hinge")
    stage = user.tab.stage_deck.current
    user.drag(stage.plot, (0, 2), (0, 1.5), (0.5, 1))
    assert stage.points.xy[0] == pytest.approx([0.5, 1], abs=ONE_PIXEL)
    user.click(stage.brush.switcher.buttons["erase"])
    user.click(stage.plot, (1, -1))
    assert len(stage.points.xy) == 2 and "two classes" in user.status
    user.click(user.tab.status.mend)
    assert "Train loss" in user.readouts


def test_wide_data_is_drawn_as_a_slice_through_chosen_columns(open_app):
    user, stage = trained(open_app, "penguins")
    assert "slice" in stage.caption.text()
    user.set("y_axis", "body_mass_g")
    assert stage.plot.y_axis.title == "body_mass_g" and stage.plot.ranges[3] > 6000
    assert user.state.step == 400


def test_one_column_can_be_classified(open_app):
    data = Dataset(
        np.arange(8.0)[:, None], ("a",), "y", labels=np.arange(8) // 4, classes=("p", "q")
    )
    user, stage = trained(open_app, data, test_share=0)
    # Any boundary in the gap between the classes is right.
    assert np.nanmean(shapes(stage.beneath, Line)[0].x) == pytest.approx(3.5, abs=0.4)
    assert len(user.open_panel("Hidden").points.xy) == 8


def test_the_last_hidden_layer_makes_xor_separable(open_app):
    user, _ = trained(open_app, "xor", steps=3000, hidden="8,2", noise=0)
    panel = user.open_panel("Hidden")
    *weights, bias = user.state.network.layers(user.state.weights)[-1][0]
    assert ((panel.points.xy @ weights + bias > 0) == user.state.data.labels).mean() > 0.97
    user.pick(panel.layer, "Layer 1")
    assert "8 units" in panel.plot.x_axis.title


def test_a_point_on_the_margin_curve_can_be_selected(open_app):
    user, _ = trained(open_app, "hinge", steps=2)
    panel = user.open_panel("Margins")
    assert panel.points.xy == pytest.approx(np.array([[0.4, 0.6]] * 3))
    user.click(panel.plot, (0.4, 0.6))
    assert user.session.selection.row is not None
    user.press(Qt.Key.Key_BracketRight)
    assert shapes(panel.plot.shapes, Marker)


def test_the_pinned_boundary_and_a_hovered_unit_are_drawn(open_app):
    user, stage = trained(open_app, "circle")
    boundary = shapes(stage.beneath, Line)[0]
    user.click(user.tab.keep)
    pinned = shapes(stage.beneath, Line)[-1]
    assert pinned.dashed and np.nanmax(pinned.x) == pytest.approx(
        np.nanmax(boundary.x), abs=TWO_PIXELS
    )
    before = colour_at(stage, 5.8, 0)
    user.session.remember(UNIT, (0, 0))
    user.settle()
    assert stage.caption.text() == "Feature x₁" and colour_at(stage, 5.8, 0) != before


def test_long_data_is_estimated_while_it_plays_and_exact_at_rest(open_app):
    user = open_app("classifier", "moons", points=30_000)
    user.click(user.tab.transport.play)
    assert user.readouts["Test loss"].startswith("≈")
    user.click(user.tab.transport.play)
    user.wait()
    assert user.readouts["Test loss"] == f"{user.session.report()['test_loss']:.4g}"
