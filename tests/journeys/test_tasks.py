"""Whole tasks, as a student or a lecturer would do them."""

import pytest
from openpyxl import Workbook
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.data.bundled import bundled

CONTROL = Qt.KeyboardModifier.ControlModifier


def use_the_data(user):
    user.click(user.window.importer.dialog.use)
    user.window.activateWindow()
    user.settle()


def test_a_pasted_homework_gives_the_numbers_of_the_hand_calculation(open_app):
    user = open_app("regression")
    QApplication.clipboard().setText("x\ty\n1\t1\n2\t3\n4\t3\n")
    user.press(Qt.Key.Key_V, CONTROL)
    use_the_data(user)
    user.set("learning_rate", 0.1)
    user.click(user.tab.transport.step)
    report = user.session.report()
    assert (report["bias"], *report["weights"]) == pytest.approx((7 / 15, 19 / 15))
    assert user.readouts["Train loss"] == "2.319"
    user.click(user.tab.stage_deck.current.plot, (2, 3))
    sheet = user.open_panel("Working").sheet
    user.settle()
    assert "r = 0\n" in sheet.text() and "e−1" not in sheet.text()


def test_a_figure_and_a_gif_on_overfitting(open_app, tmp_path):
    def choosing(part, form):
        def choose(dialog):
            dialog.part.setCurrentText(part)
            dialog.format.setCurrentText(form)
            dialog.save.click()

        return choose

    user = open_app("regression", "sine")
    user.set("points", 18)
    user.set("degree", 12)
    user.session.step(40)
    user.wait()
    user.menu(
        "File",
        "Export picture or GIF…",
        dialogs=[choosing("Fit", "GIF animation of the run"), tmp_path / "a.gif"],
    )
    user.set("solver", "Exact")
    assert float(user.readouts["Test loss"].replace("−", "-")) > 10 * float(
        user.readouts["Train loss"].replace("−", "-")
    )
    studies = user.open_panel("Studies")
    user.wait()
    user.menu(
        "File",
        "Export picture or GIF…",
        dialogs=[choosing("Studies", "PNG picture"), tmp_path / "a.png"],
    )
    with Image.open(tmp_path / "a.gif") as film, Image.open(tmp_path / "a.png") as figure:
        assert (
            film.n_frames == 41 and figure.width == 2 * studies.figure.width() < 2 * studies.width()
        )


def test_an_unfamiliar_spreadsheet_goes_through_pca_kmeans_and_the_classifier(open_app, tmp_path):
    wine, book = bundled("wine"), Workbook()
    for line in (["Cellar records"], [], ["id", *wine.columns, "grape"]):
        book.active.append(line)
    for row, (values, label) in enumerate(zip(wine.x.tolist(), wine.labels, strict=True), 1):
        book.active.append([row, *values, "ABC"[label]])
    book.save(path := tmp_path / "cellar.xlsx")

    user = open_app("pca")
    user.menu("File", "Open data…", dialogs=[path])
    use_the_data(user)
    assert user.tab.stage_deck.current.plot.x_axis.title == "PC1 (36.2%)"
    user.click(user.tab.sender_row.buttons["kmeans"])
    user.click(user.tab.transport.play)
    user.wait()
    assert user.session.report()["adjusted_rand"] > 0.8
    user.press(Qt.Key.Key_2, CONTROL)
    menu = user.tab.gallery.own_menu
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    use_the_data(user)
    user.click(user.tab.transport.play)
    user.frames(240)
    assert user.state.data.width == 13 and float(user.readouts["Test accuracy"][:-1]) > 90
