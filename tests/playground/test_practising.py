"""Practising by keys and clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from playground.lessons.contents import Contents
from playground.practice.dialog import Practice
from playground.practice.mistakes import MISTAKES


@pytest.fixture
def practice(open_app):
    def opened(topic):
        dialog = Practice(open_app("pca").window, topic)
        dialog.show()
        QTest.qWaitForWindowActive(dialog)
        return dialog

    return opened


def enter(dialog):
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)


def answer(dialog, off=0):
    for box, wanted in zip(dialog.page.boxes, dialog.page.exercise.answers, strict=True):
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, f"{wanted.value + off:.4f}")
    enter(dialog)


def choose(dialog, topic):
    dialog.tree.scrollToItem(item := dialog.items[topic])
    place = dialog.tree.visualItemRect(item).center()
    QTest.mouseClick(dialog.tree.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_a_right_answer_is_followed_by_the_working_and_fresh_numbers(practice):
    dialog = practice("precision")
    enter(dialog)
    assert dialog.page.remarks[0].text() == "Type a number." and not dialog.page.sheet.content
    answer(dialog)
    assert [remark.text() for remark in dialog.page.remarks] == ["✓ Correct"] * 3
    assert "Their harmonic mean" in dialog.page.sheet.text()
    first = dialog.page.task
    enter(dialog)
    assert dialog.page.task != first and dialog.items[MISTAKES].text(0) == "My mistakes (0)"


def test_a_miss_comes_back_until_it_is_solved_unaided(practice):
    dialog = practice("softmax")
    question = dialog.page.question.text()
    answer(dialog, off=7)
    assert dialog.page.remarks[0].text().startswith("✗")
    answer(dialog)
    dialog.close()
    dialog = practice(MISTAKES)
    assert dialog.page.task.kind == "softmax" and dialog.page.question.text() != question
    QTest.mouseClick(dialog.page.reveal, Qt.MouseButton.LeftButton)
    assert dialog.items[MISTAKES].text(0) == "My mistakes (1)" and dialog.page.sheet.content
    choose(dialog, "hinge")
    choose(dialog, MISTAKES)
    answer(dialog)
    enter(dialog)
    assert dialog.words == "1 of 1 right at the first try."
    assert dialog.items[MISTAKES].text(0) == "My mistakes (0)"


def test_a_unit_ends_with_a_summary_and_a_quiz(practice):
    dialog = practice("Gradient descent")
    assert "The gradient points uphill" in dialog.words
    enter(dialog)
    answer(dialog)
    enter(dialog)
    answer(dialog, off=7)
    QTest.mouseClick(dialog.next, Qt.MouseButton.LeftButton)
    assert dialog.words.startswith("1 of 2 right at the first try. What you missed")
    assert Contents(dialog).quizzes["Gradient descent"].text(1) == "1 / 2"


def test_the_working_leaves_a_wrong_answer_its_cross(practice):
    dialog = practice("precision")
    answer(dialog, off=7)
    dialog.page.boxes[1].setText(f"{dialog.page.exercise.answers[1].value:.4f}")
    dialog.page.boxes[2].clear()
    QTest.mouseClick(dialog.page.reveal, Qt.MouseButton.LeftButton)
    wrong, right, blank = (remark.text() for remark in dialog.page.remarks)
    assert wrong.startswith("✗ The answer is") and right == "✓ Correct"
    assert blank.startswith("The answer is") and dialog.next.text() == "Next question"
