"""What a lesson says about mistakes and terms."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from engine.lessons.draft import Draft, GoalDraft, StepDraft
from engine.lessons.files import checked_lesson, course
from engine.lessons.lesson import Term
from engine.lessons.terms import TermFinder
from engine.typed_lists import typed_rows, typed_words
from engine.words import Problem

PAGE = Path(__file__).parents[2] / "docs" / "writing-lessons.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def written(tmp_path, text=EXAMPLE):
    (path := tmp_path / "lesson.toml").write_text(text, encoding="utf-8")
    return checked_lesson(path)


def test_the_manuals_example_is_a_sound_lesson(tmp_path):
    assert written(tmp_path).steps[1].only.marks == ["prediction"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('too.", ""]', 'too."]', "Step 1: Give one reason for each choice"),
        ("number = 0.25", "number = 0.751", "Step 3: The slip 0.751 is not a wrong"),
        ('["prediction"]', '["shade"]', "steps.2.only.marks.1 cannot be 'shade'"),
    ],
)
def test_a_mistake_in_the_feedback_is_named(old, new, message, tmp_path):
    with pytest.raises(Problem, match=message):
        written(tmp_path, EXAMPLE.replace(old, new))


def test_editing_a_goal_keeps_the_reasons_that_still_fit(tmp_path):
    draft = Draft.of(written(tmp_path), "en")
    first, _, last = draft.steps
    wrong = first.goal.choices.splitlines()[0]
    first.goal = replace(first.goal, choices=f"* All\nhttp://a.b\n{wrong}")
    last.goal = replace(last.goal, tolerance="0.1", slips=last.goal.slips + "\n1/2 // Half?")
    goals = draft.lesson().questions
    assert goals[0].reasons == ["", "", "The colours are given too."]
    assert [slip.number for slip in goals[2].slips] == [0.25, 0.5]
    assert goals[0].choices[1] == "http://a.b"


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_goal_that_is_written_anew_keeps_both_languages(language):
    for lesson in course().values():
        for step in lesson.steps:
            if not step.goal.reach:
                draft = StepDraft(step, GoalDraft.of(step.goal, language))
                assert draft.finished() == step


def test_terms_are_found_once_as_whole_words_and_the_longest_wins():
    def term(english, chinese, **more):
        names = {"en": english, "zh_CN": chinese}
        return Term(name=names, text="", experiment={"tab": "pca"}, **more)

    finder = TermFinder(
        [
            term("Gradient", "梯度"),
            term("Gradient descent", "梯度下降", also=["GD"]),
            term("Loss", "损失"),
            term("Point", "点", link=False),
        ]
    )
    for text, linked in {
        "A lossless gd point: gradient descent, gradients, GD.": ["gradient descent", "gradients"],
        "用GD降低各点的损失，梯度下降要用梯度": ["GD", "损失", "梯度"],
    }.items():
        pieces = list(finder.pieces(text))
        assert "".join(words for words, _ in pieces) == text
        assert [words for words, found in pieces if found] == linked


@pytest.mark.parametrize(
    "text", ["2,3;2,-1", "[[2, 3], [2, -1]]", "（2，3）、（2，−1）", "(2,3)；(2,－1)"]
)
def test_rows_may_be_typed_with_brackets_and_chinese_signs(text):
    assert typed_rows(text) == [["2", "3"], ["2", "-1"]]


def test_a_list_of_words_loses_only_the_brackets_around_it_all():
    assert typed_words("【猫，狗】") == ["猫", "狗"]
    assert typed_words("(x1+1)*x2, sin(x1)") == ["(x1+1)*x2", "sin(x1)"]
