"""A lecturer and two students, by clicks and keys."""

import csv
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.lessons.files import course, read_lesson, sample
from playground.lessons.homework import kept_path
from playground.theme import look
from tests.user import LEFT

Key = Qt.Key
TEACHING = "Lessons", "For lecturers"


def press(user, button, *dialogs):
    assert button.isVisible() and button.isEnabled()
    return user.answering(partial(QTest.mouseClick, button, LEFT), *dialogs)


def write(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)


def pick_starting(user, dropdown, text):
    user.pick(dropdown, dropdown.itemText(dropdown.findText(text, Qt.MatchFlag.MatchStartsWith)))


def add_step(user, text, goal=None):
    user.menu(*TEACHING, "Add the present view")
    editor = user.window.tutor.lecturer.editor
    write(editor.step_page.text, text)
    if goal:
        for box in editor.step_page.locks.values():
            if not box.isChecked():
                user.click(box, (10, box.height() // 2))
        user.click(editor.switcher.buttons[1])
        user.pick(editor.goal_page.kind, goal)
    return editor


def signing_in(name):
    def sign_in(dialog):
        write(dialog.name, name)
        QTest.mouseClick(dialog.start, LEFT)

    return sign_in


def test_a_homework_is_written_exported_done_handed_in_and_marked(open_app, tmp_path):
    x = np.linspace(-2, 2, 40).round(3)
    table, own, copy = (tmp_path / name for name in ("drops.csv", "own.toml", "copy.toml"))
    table.write_text("time,height\n" + "".join(f"{a},{a * a + 1:.6f}\n" for a in x))
    (folder := tmp_path / "hand-ins").mkdir()

    user = open_app("regression")
    user.menu("File", "Open data…", dialogs=[table])
    importing = user.window.importer.dialog
    user.click(importing.use)
    user.set("solver", "Exact")
    editor = add_step(user, "Read the bias off.", "Type a number")
    pick_starting(user, editor.goal_page.figure, "Bias")
    write(editor.goal_page.tolerance, "0.01")
    bias = user.session.report()["bias"]
    add_step(user, "Bring the test loss under 0.001.", "Bring a figure down to a value")
    write(editor.title, "Drops <b>")
    write(editor.goal_page.value, "0.001")
    user.click(editor.save)
    assert "Step 2: Solve it in the main window" in editor.message.text()
    user.set("degree", 2)
    user.click(editor.goal_page.record)
    pick_starting(user, editor.goal_page.figure, "Test loss")
    write(editor.goal_page.worth, "2.5")
    write(editor.goal_page.explanation, "A parabola.")
    user.set("degree", 0)
    add_step(user, "What does degree 0 predict?", "Choose an answer")
    write(editor.goal_page.choices, "Zero")
    QTest.keyClick(editor.goal_page.choices, Key.Key_Return)
    QTest.keyClicks(editor.goal_page.choices, "* The mean")
    press(user, editor.export, own, copy)
    assert "Give students copy.toml" in editor.message.text()
    handed_out = copy.read_text(encoding="utf-8")
    assert not any(word in handed_out for word in ("parabola", str(bias)[:6], "answer", "solution"))
    assert len(handed_out.splitlines()) < 170
    editor.reject()

    def do(name, degree, choice, summary):
        student = open_app("pca")
        tutor = student.window.tutor
        student.menu("Lessons", "Open a lesson file…", dialogs=[copy, signing_in(name)])
        write(tutor.panel.box, f"{bias:.2f}")
        student.click(tutor.panel.next)
        student.click(tutor.panel.next)  # skipped for now
        if choice:
            student.click(tutor.panel.choices[choice - 1])
        student.click(tutor.panel.back)
        student.set("degree", degree)
        assert ("✓" in tutor.panel.verdict.text()) == (degree == 2)
        assert student.menu("File", "Quit") == [] and not student.window.isVisible()

        student = open_app("pca")  # another day
        tutor = student.window.tutor
        student.menu("Lessons", "Open a lesson file…", dialogs=[copy, signing_in(name.upper())])
        pick_starting(student, tutor.panel.jump, "1.")
        assert float(tutor.panel.box.text()) == round(bias, 2)
        student.click(tutor.panel.next)
        assert student.state.settings.degree == degree

        def hand_in(dialog):
            assert dialog.summary.text() == summary
            QTest.mouseClick(dialog.save, LEFT)

        press(student, tutor.panel.hand_in, hand_in, folder / f"{name}.mlhand")

    do("s1", 2, 2, "Every step is done.")
    do("s2", 0, None, "Steps that are not done: 2, 3.")

    user.menu(*TEACHING, "Mark a folder…", dialogs=[own, folder])
    marks = user.window.tutor.lecturer.marks
    assert [each.text() for each in marks.shares] == ["2 of 2 right", *["1 of 2 right"] * 2]
    press(user, marks.save, tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [
            ["s1.mlhand", "s1", "1", "2.5", "1", "4.5", ""],
            ["s2.mlhand", "s2", "1", "0", "0", "1", "Step 3: Not answered."],
        ]
    cell = marks.table.visualItemRect(marks.table.item(0, 3)).center()
    user.click(marks.table.viewport(), cell.toTuple())
    user.click(marks.open_run)
    assert user.state.settings.degree == 2 and "under 0.001" in user.window.tutor.panel.text.text()


def test_locks_refuse_an_edit_and_say_so(open_app):
    user = open_app("pca")
    user.menu(*TEACHING, "Sample homework", dialogs=[signing_in("locks")])
    user.click(user.window.tutor.panel.next)
    panel, state = user.tab.stage_deck.current, user.state
    assert not user.tab.transport.dice.isVisible() and not panel.brush.isEnabled()
    user.drag(panel.plot, panel.xy[0], (0, 0.5), (0, 1))
    assert user.state is state and user.status == "The data is locked in this step."
    user.session.change(penalty="ridge")
    user.settle()
    assert user.state is state and user.status == "Penalty is locked in this step."
    user.set("degree", 5)
    assert "✓" in user.window.tutor.panel.verdict.text()
    user.undo()
    assert "not reached" in user.window.tutor.panel.verdict.text()


def test_a_student_goes_on_from_a_hand_in_on_another_computer(open_app, tmp_path):
    user, path = open_app("pca"), tmp_path / "mine.mlhand"
    tutor = user.window.tutor
    user.menu(*TEACHING, "Sample homework", dialogs=[signing_in("traveller")])
    write(tutor.panel.box, "1/4")
    press(user, tutor.panel.hand_in, "Save the hand-in…", path)
    points, kept = user.state.data.x, kept_path(tutor.attempt.work.homework, "traveller")
    user.click(tutor.panel.leave)
    kept.unlink()
    assert "is a hand-in" in user.menu("File", "Open data…", dialogs=[path, "OK"])[0]
    user.menu(*TEACHING, "Sample homework", dialogs=["Go on from a hand-in…", path])
    assert tutor.panel.box.text() == "0.25" and np.array_equal(user.state.data.x, points)


def test_a_student_is_told_when_the_work_cannot_be_kept(open_app):
    user = open_app("pca")
    user.menu(*TEACHING, "Sample homework", dialogs=[signing_in("full disk")])
    tutor = user.window.tutor
    kept_path(tutor.attempt.work.homework, "full disk").mkdir(parents=True)
    assert "could not be kept" in press(user, tutor.panel.leave, "Cancel")[0] and tutor.attempt


def test_focus_and_reasons_are_written_in_the_editor(open_app, tmp_path):
    user, path = open_app("regression", "three_points"), tmp_path / "own.toml"
    editor = add_step(user, "How many points?", "Type a number")
    write(editor.title, "Counting")
    write(editor.goal_page.value, "3")
    write(editor.goal_page.slips, "2 // One is higher up.")
    user.click(editor.goal_page.answer_first, (10, 10))
    user.click(editor.switcher.buttons[2])
    page = editor.focus_page
    user.click(page.narrows, (10, 10))
    for ticks in (page.readouts, page.marks):
        ticks.setCurrentRow(0)
        QTest.keyClick(ticks, Key.Key_Space)
    press(user, editor.save, path)
    (step,) = read_lesson(path).steps
    assert (step.only.readouts, step.only.marks) == (["Train loss"], ["prediction"])
    user.click(editor.preview)
    panel = user.window.tutor.panel
    assert step.answer_first and list(user.readouts) == ["Train loss"]
    user.type_into(panel.box, "2")
    assert panel.verdict.text() == "✗ One is higher up."


def test_steps_are_updated_reordered_deleted_previewed_and_opened_again(open_app, tmp_path):
    user, path = open_app("regression", "sine", solver="exact"), tmp_path / "talk.toml"
    add_step(user, "One")
    user.click(user.tab.keep)
    user.set("degree", 9)
    user.open_panel("Residuals")
    user.click(user.tab.lower_deck.enlarge)
    add_step(user, "Two")
    editor = add_step(user, "Three")
    press(user, editor.delete, "Delete")
    user.click(editor.up)
    user.set("degree", 8)
    user.click(editor.retake)
    write(editor.title, "Talk")
    press(user, editor.save, path)
    assert [step.text for step in read_lesson(path).steps] == ["Two", "One"]

    user = open_app("pca")
    user.menu(*TEACHING, "Lesson editor…")
    editor = user.window.tutor.lecturer.editor
    user.answering(editor.open_button.menu().actions()[0].trigger, path)
    user.click(editor.recall)
    assert user.state.settings.degree == 8 and user.tab.gallery.isVisible()
    user.click(editor.preview)
    assert user.window.tutor.panel.text.text() == "Two"
    assert [deck.current.title for deck in user.tab.decks if deck.isVisible()] == ["Residuals"]
    assert user.session.experiment.pinned.state.settings.degree == 3
    assert not user.window.tutor.lecturer.manuscript.is_modified


def test_a_bundled_lesson_is_a_start(open_app, tmp_path):
    user, lesson = open_app("pca"), course()["25-overfitting"]
    user.menu(*TEACHING, "Lesson editor…")
    editor = user.window.tutor.lecturer.editor
    (lessons := editor.open_button.menu().actions()[-1].menu()).aboutToShow.emit()
    next(each for each in lessons.actions() if each.text() == lesson.title["en"]).trigger()
    write(editor.step_page.text, "Raise the degree.")
    press(user, editor.save, tmp_path / "mine.toml")
    first, *others = read_lesson(tmp_path / "mine.toml").steps
    assert (first.text, first.goal) == ("Raise the degree.", lesson.steps[0].goal)
    assert others == lesson.steps[1:]


def plot_area(user):
    view = user.tab.stage_deck.current.plot.view
    return view.width() * view.height()


def present(user):
    user.press(Key.Key_F5)
    assert user.window.isFullScreen()
    user.window.showNormal()  # the test's screen has another size than a projector
    user.window.resize(1280, 720)
    user.settle()


@pytest.mark.parametrize("tab", ["classifier", "regression", "kmeans"])
def test_presenting_makes_the_main_plot_larger(open_app, tab):
    user = open_app(tab)
    before = plot_area(user)
    present(user)
    assert plot_area(user) > 1.5 * before


def test_the_sample_lecture_by_a_clickers_keys(open_app):
    user, steps = open_app("pca"), sample("lecture").steps
    user.menu(*TEACHING, "Sample lecture")
    present(user)
    tutor = user.window.tutor
    for step in steps:
        assert tutor.panel.heading.text() == step.heading["en"]
        assert {deck.current.title for deck in user.tab.decks if deck.isVisible()} == {*step.panels}
        assert list(tutor.panel.editors) == step.controls and not user.tab.form.isVisible()
        assert user.session.player.playing == step.play and not user.window.header.isVisible()
        for editor in tutor.panel.editors.values():  # a slider would take these keys for itself
            editor.input.track.setFocus()
        user.press(Key.Key_PageDown)
    assert tutor.attempt.index == len(steps) - 1
    user.press(Key.Key_PageUp)
    assert tutor.panel.jump.text() == f"{len(steps) - 1} / {len(steps)}"
    tutor.panel.jump.menu().actions()[2].trigger()
    QApplication.processEvents()
    assert tutor.panel.heading.text() == "Underfitting"
    user.press(Key.Key_F5)
    assert look().zoom == 1 and user.window.header.isVisible() and tutor.attempt.index == 2
    user.press(Key.Key_F5)
    user.press(Key.Key_Escape)
    assert look().zoom == 1 and not user.window.isFullScreen()
