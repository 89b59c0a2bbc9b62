import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.data.strings import labelled_strings


def bars(panel):
    return {bar.name: bar.value for bar in panel.bars.bars}


def click_cell(user, table, row, column):
    place = table.visualRect(table.model().index(row, column))
    user.click(table.viewport(), QPointF(place.center()))


def edit_cell(user, table, row, column, text):
    click_cell(user, table, row, column)
    user.press(Qt.Key.Key_F2)
    QTest.keyClicks(QApplication.focusWidget(), text)
    user.press(Qt.Key.Key_Return)


def test_the_four_reviews_can_be_read_on_screen(open_app):
    user = open_app("text", "word_features")
    working = user.open_panel("Working")
    assert "“pretty bad”" in working.caption.text()
    assert "word “bad”\t0 − 0.5 × 1\t= −0.5" in working.sheet.text()
    for _ in range(4):
        user.click(user.tab.transport.step)
    expected = {"pretty": 0, "good": 0, "bad": -0.5, "plot": 0.5, "not": -0.5, "scenery": 0.5}
    assert bars(user.open_panel("Largest weights")) == {
        f"word “{word}”": weight for word, weight in expected.items()
    }
    features = user.open_panel("Features")
    user.type_into(features.box, "not bad really")
    assert bars(user.open_panel("Score")) == {
        "Score, the sum": -1,
        "word “not”": -0.5,
        "word “bad”": -0.5,
    }
    assert features.verdict.text() == "Predicted: −" and user.state.step == 4
    assert features.sparse.texts(2) == ["word “really”", "unseen", "1"]
    assert features.dense.content[:2] == (6, {4: 1, 1: 1})
    assert features.dense_title.text() == "Dense: 6 stored, 66.7% zeros"


def test_chinese_is_typed_and_templates_are_switched(open_app):
    user = open_app("text", "chinese")
    features = user.open_panel("Features")
    user.type_into(features.box, "很无聊")
    assert [features.sparse.texts(row)[0] for row in (0, 1)] == ["n-gram “很无”", "n-gram “无聊”"]
    user.set("ends_with", True)
    assert features.sparse.texts(0)[0] == "ends with “聊”"
    user.click(user.tab.transport.play)
    user.frames(40)
    assert features.verdict.text().startswith("Predicted: negative")
    assert user.readouts["Train accuracy"] == f"{user.session.report()['train_accuracy']:.1%}"


def test_strings_are_added_edited_and_removed(open_app):
    user = open_app("text", "word_features")
    strings = user.open_panel("Strings")
    table = strings.table
    user.pick(strings.new_class, "−")
    user.type_into(strings.box, "<b>dull</b> {plot}")
    assert table.texts(4)[:3] == ["<b>dull</b> {plot}", "−", "Train"]
    edit_cell(user, table, 0, 0, "awful")
    edit_cell(user, table, 1, 1, "so-so")
    assert (table.texts(0)[0], table.texts(1)[1]) == ("awful", "so-so")
    assert user.open_panel("Features").box.text() == "good plot"
    user.pick(user.open_panel("Largest weights").class_choice.input, "so-so")
    user.press(Qt.Key.Key_Escape)
    click_cell(user, table, 2, 0)
    user.click(strings.remove)
    assert "not good" not in user.state.data.texts
    user.undo()
    assert table.texts(2)[0] == "not good"


def test_an_emptied_list_can_be_filled_again(open_app):
    user = open_app("text", "word_features")
    strings = user.open_panel("Strings")
    click_cell(user, strings.table, 0, 0)
    user.press(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    user.press(Qt.Key.Key_Delete)
    assert "at least two classes" in user.status
    user.click(strings.add)
    assert "Type a string first" in user.status
    for name, text in (("+", "yes"), ("−", "no")):
        user.pick(strings.new_class, name)
        user.type_into(strings.box, text)
    user.click(user.tab.transport.step)
    assert strings.table.texts(0)[3:] == ["0.5", "✓ +"]


def test_each_class_shows_its_own_weights(open_app):
    data = labelled_strings([("a cat", "cat"), ("a dog", "dog"), ("a pig", "pig")])
    user = open_app("text", data, test_share=0)
    user.click(user.tab.transport.step)
    panel = user.open_panel("Largest weights")
    user.pick(panel.class_choice.input, "dog")
    assert max(bars(panel), key=bars(panel).get) == "word “dog”"
    assert "p-y" in user.open_panel("Working").sheet.content[2].latex


def test_the_parts_of_a_long_string_still_add_up(open_app):
    user = open_app("text", "sentiment", ngrams=True)
    user.click(user.tab.epoch)
    user.wait()
    user.type_into(user.open_panel("Features").box, " ".join(user.state.data.texts[:8]))
    total, *parts = user.open_panel("Score").bars.bars
    assert parts[-1].name.endswith(" more")
    assert sum(part.value for part in parts) == pytest.approx(total.value)
