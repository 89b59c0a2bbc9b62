"""Built-in names are translated on screen, and the user's own never are."""

from dataclasses import replace

import pytest

from engine.data.wording import wording, wording_within
from engine.models.linear.landscape import weight_name
from engine.workspace.experiment import Experiment
from playground.names import cell_text, feature_names, on_screen
from playground.tabs.activations.sidebar import ScoreRows
from playground.tabs.trainer.new_row import NewRow, answer_text
from playground.text import tr


@pytest.fixture
def chinese(open_app):
    def opened(*given, **settings):
        user = open_app(*given, **settings)
        user.menu("View", "简体中文")
        return user

    return opened


def test_categories_are_translated_but_kept_and_can_be_typed_as_shown(chinese):
    user = chinese("classifier", "weather")
    rows = user.open_panel("Points").rows
    assert rows.index(0, 0).data() == "晴"
    rows.setData(rows.index(0, 0), "雨")
    assert user.state.data.shown(0, user.state.data.x[0, 0]) == "rainy"


def test_a_predicted_class_is_translated(chinese):
    user = chinese("classifier", "weather_bayes")
    found = user.session.shared(NewRow).answer(user.state)
    assert found.answers[0] == "no" and answer_text(found) == "否"


def test_features_pixels_and_messages_are_translated(chinese):
    chinese("pca")
    run = Experiment("classifier", "weather", model="linear")
    assert feature_names(run.state.design)[0] == "天气 = 阴"
    assert "天气 = 阴" in tr(weight_name(run.state, 0))
    assert str(weight_name(run.state, 0)) == "w of outlook = overcast"
    assert on_screen(Experiment("pca", "digits").data).columns[10] == "像素_1_2"


def test_the_same_words_in_the_users_own_data_stay(chinese):
    chinese("pca")
    built_in = Experiment("classifier", "weather").data
    own = replace(built_in, preset="", name="weather.csv")
    assert (cell_text(own, 0, 0), on_screen(own).columns[0]) == ("sunny", "outlook")
    assert wording_within(own, "outlook = sunny") == "outlook = sunny"
    assert wording(built_in, "no play") == "no play"


def test_a_string_is_added_to_the_class_that_is_shown(chinese):
    user = chinese("text", "email")
    panel = user.open_panel("Strings")
    user.pick(panel.new_class, "有效")
    user.type_into(panel.box, "a@b.org")
    data = user.state.data
    assert data.classes == ("not valid", "valid") and data.labels[-1] == 1


def test_an_examples_classes_are_translated_until_one_is_renamed(chinese):
    user = chinese("activations", "sentiment")
    names = user.tab.findChild(ScoreRows).names
    assert [box.text() for box in names] == ["正面", "负面", "中性"]
    user.type_into(names[0], "cat")
    assert [box.text() for box in names] == ["cat", "负面", "中性"]
