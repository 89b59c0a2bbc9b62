"""The Lessons menu, and the lesson that is under way."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from engine.words import Problem
from playground.desk import Desk
from playground.tabs.tab import Tab
from playground.text import tr
from playground.theme import look
from playground.widgets.basics import button, holder, row
from playground.widgets.dialogs import ask, path_to_open, reporting
from playground.widgets.waiting import Cancelled, wait_for

if TYPE_CHECKING:
    from engine.lessons.lesson import Lesson, Term
    from engine.workspace.experiment import Experiment
    from playground.lessons.attempt import Attempt
    from playground.lessons.guide import Guide
    from playground.lessons.scene import Scene
    from playground.lessons.teaching.lecturer import Lecturer


class Tutor(QObject):
    """The lesson modules are imported when they are needed, to keep the first paint early."""

    kept = Signal()  # the run on screen is safe with its homework

    def __init__(self, window: QWidget, desk: Desk, tab: Callable[[], Tab]) -> None:
        super().__init__(window)
        self._window, self._desk, self._tab = window, desk, tab
        self.attempt: Attempt | None = None
        self.panel: Guide | Scene | None = None
        self._lecturer: Lecturer | None = None
        self._interrupted: tuple[Attempt, Experiment] | None = None  # while a term is looked at
        desk.replaced.connect(self._follow_desk)

    def add_actions(self, menu: QMenu) -> None:
        menu.addAction(tr("All lessons…"), QKeySequence("Ctrl+L"), self.show_contents)
        menu.addAction(tr("Practice…"), QKeySequence("Ctrl+Shift+P"), self.practise)
        menu.addAction(tr("Glossary…"), QKeySequence("Ctrl+G"), self.show_glossary)
        menu.addSeparator()
        menu.addAction(tr("Open a lesson file…"), self._open)
        own = menu.addMenu(tr("For lecturers"))
        own.addAction(tr("Lesson editor…"), QKeySequence("Ctrl+Shift+L"), self._show_editor)
        own.addAction(tr("Add the present view"), QKeySequence("Ctrl+Shift+A"), self._add_view)
        own.addAction(tr("Mark a folder…"), self._mark)
        own.addSeparator()
        own.addAction(tr("Sample lecture"), partial(self._start_sample, "lecture"))
        own.addAction(tr("Sample homework"), partial(self._start_sample, "homework"))

    def make_offer(self) -> QWidget:
        """For the header, until it is taken or dismissed."""
        self.offer_button = button(
            tr("First lesson"),
            self._take_offer,
            "school-outline",
            tr("New here? The first lesson takes three minutes."),
        )
        self.dismiss = button("", self._withdraw_offer, "close", tr("Not now"))
        self._offer = holder(row(self.offer_button, self.dismiss, gap=0))
        if QSettings().contains("offered") or look().zoom > 1:
            self._offer.hide()
        return self._offer

    @property
    def lecturer(self) -> "Lecturer":
        from playground.lessons.teaching.lecturer import Lecturer

        self._lecturer = self._lecturer or Lecturer(
            self._window, self._desk, self._tab, self.begin, self.leave
        )
        return self._lecturer

    @property
    def shows_scene(self) -> bool:
        """Whether a lecture has the whole screen just now."""
        is_lecture = self.attempt is not None and self.attempt.lesson.is_lecture
        return is_lecture and self._desk.shows_lesson and look().zoom > 1

    def guide(self, tab: Tab) -> None:
        """Puts the lesson's panel on a newly built tab, if that shows the lesson's session."""
        if self.attempt is None or tab.session is not self._desk.borrowed:
            tab.stage_deck.enlarge.setChecked(look().zoom > 1)  # larger text must not shrink it
            return
        from playground.lessons.homework import Homework
        from playground.lessons.homework_panel import HomeworkPanel
        from playground.lessons.panel import LessonPanel
        from playground.lessons.scene import Scene

        if isinstance(self.attempt, Homework):
            self.panel = HomeworkPanel(self.attempt, tab, self.hand_in, self.leave)
        elif self.shows_scene:
            self.panel = Scene(self.attempt, tab)
        else:
            self.panel = LessonPanel(self.attempt, tab, self._finish, self.leave)
            if self._interrupted:
                self.panel.next.setText(tr("Back to the lesson"))
        if not isinstance(self.panel, Scene):
            self.panel.asked.connect(self.show_glossary, Qt.ConnectionType.QueuedConnection)

    def start(self, lesson: "Lesson", key: str = "") -> None:
        """A homework first asks who is doing it. A lecture always begins at its first step."""
        from playground.lessons.attempt import Attempt
        from playground.lessons.handing_in import SignIn
        from playground.lessons.homework import Homework

        if not lesson.handout:
            self.begin(Attempt(self._desk, lesson, "" if lesson.is_lecture else key))
        elif self.keep_homework():
            dialog = SignIn(self._window, lesson)
            if dialog.exec():
                self.begin(Homework(self._desk, lesson, dialog.work))
            dialog.deleteLater()

    def start_course(self, key: str = "") -> None:
        """At this lesson, or else the first."""
        from engine.lessons.files import course

        key = key or next(iter(course()))
        self.start(course()[key], key)

    def begin(self, attempt: "Attempt", is_detour: bool = False) -> None:
        """After a detour, the lesson that is under way comes back as it is now."""
        if not self.keep_homework():
            return
        self._withdraw_offer()
        earlier, self.attempt, waiting = self.attempt, attempt, self._interrupted
        if not is_detour:
            self._interrupted = None
        elif earlier and not waiting:
            self._interrupted = earlier, earlier.session.experiment
        if not attempt.go_to(attempt.index):
            self.attempt, self._interrupted = earlier, waiting
        elif earlier:
            earlier.stop_checking()

    @property
    def can_turn(self) -> bool:
        """By a clicker's keys. In a lesson they pass over a goal only while it is presented."""
        attempt = self.attempt
        return bool(attempt and self._desk.shows_lesson and (attempt.roams or look().zoom > 1))

    def turn(self, by: int) -> None:
        if self.attempt:
            self.attempt.turn(by)

    def leave(self) -> None:
        if not (self.attempt and self.keep_homework() and self._desk.may_end_loan()):
            return
        if self._interrupted:
            self.attempt.stop_checking()
            (self.attempt, run), self._interrupted = self._interrupted, None
            self.attempt.take_up(run)
        else:
            self._desk.borrow(None)

    def vacate(self, tab: str) -> bool:
        """Leaves a lesson that has this tab, and so hides most of it. The user may refuse."""
        while (attempt := self.attempt) and attempt.session.experiment.tab == tab:
            self.leave()
            if self.attempt is attempt:
                return False
        return True

    def may_close(self) -> bool:
        lecturer = self._lecturer
        return self.keep_homework() and (
            not lecturer or lecturer.manuscript.may_discard(self._window)
        )

    def keep_homework(self) -> bool:
        """False if it could not be kept, and the student would rather stay and hand it in."""
        if self.attempt is None or (writing := self.attempt.keep()) is None:
            return True
        try:
            wait_for(self._window, tr("Saving…"), lambda _: writing.result())
        except Cancelled:
            return False
        except Problem as problem:
            text = tr(
                "Your homework could not be kept on this computer. Use “Hand in” to save it "
                "elsewhere.\n\n{cause}",
                cause=problem.message,
            )
            return ask(self._window, text, tr("Discard"), tr("Cancel"), default=1) == 0
        self.kept.emit()
        return True

    def hand_in(self) -> None:
        from playground.lessons.handing_in import HandInDialog
        from playground.lessons.homework import Homework

        assert isinstance(self.attempt, Homework)
        self._desk.pause()
        with reporting(self._window):
            dialog = HandInDialog(self._window, self.attempt)
            if dialog.exec():
                self._tab().announce(tr("Saved {path}.", path=dialog.path))
            dialog.deleteLater()

    def open_path(self, path: Path) -> None:
        from engine.lessons.files import checked_lesson, lesson_key

        with reporting(self._window):
            lesson = wait_for(
                self._window, tr("Checking the lesson…"), lambda _: checked_lesson(path)
            )
            self.start(lesson, lesson_key(lesson))

    def explain_hand_in(self, path: Path) -> None:
        raise Problem(
            "{name} is a hand-in. To go on with it, open its homework first. To mark it, choose "
            "Lessons > For lecturers > Mark a folder.",
            name=path.name,
        )

    def show_contents(self, after: str = "", offers_quiz: bool = True) -> None:
        """After a quiz the list comes back, at the next lesson."""
        from playground.lessons.contents import Contents

        dialog = Contents(self._window, after or "", offers_quiz)
        chosen = dialog.chosen if dialog.exec() else ""
        dialog.deleteLater()
        if chosen in dialog.quizzes:
            self.practise(chosen)
            self.show_contents(after, offers_quiz=False)
        elif chosen:
            self.start_course(chosen)

    def practise(self, topic: str = "") -> None:
        from playground.practice.dialog import practise

        self._desk.pause()
        practise(self._window, topic or "")

    def show_glossary(self, term: "Term | None" = None) -> None:
        from playground.lessons.glossary import Glossary

        dialog = Glossary(self._window, term, self.attempt is not None)
        if dialog.exec():
            self.show_term(dialog.term)
        dialog.deleteLater()

    def show_term(self, term: "Term") -> None:
        from playground.lessons.attempt import Attempt

        self.begin(Attempt(self._desk, term.as_lesson()), is_detour=True)

    def _show_editor(self) -> None:
        self.lecturer.show_editor()

    def _add_view(self) -> None:
        self.lecturer.show_editor().add_view()

    def _mark(self) -> None:
        self.lecturer.mark()

    def _start_sample(self, name: Literal["lecture", "homework"]) -> None:
        from engine.homework.handout import students_copy
        from engine.lessons.files import sample

        lesson = sample(name)
        self.start(lesson if lesson.is_lecture else students_copy(lesson))

    def _follow_desk(self) -> None:
        """Opening another workspace ends the lesson too."""
        if self.attempt and self._desk.borrowed is None:
            self.attempt.stop_checking()
            self.attempt.keep()
            self.attempt = self.panel = self._interrupted = None

    def _open(self) -> None:
        with reporting(self._window):
            self.open_path(path_to_open(self._window, tr("Open a lesson"), "*.toml"))

    def _finish(self) -> None:
        from engine.lessons.files import course

        # The list opens over the lesson, so that the whole app never comes between two lessons.
        finished = self.attempt
        if finished and finished.key in course():
            self.show_contents(finished.key)
        if self.attempt is finished:
            self.leave()

    def _take_offer(self) -> None:
        self.start_course()

    def _withdraw_offer(self) -> None:
        QSettings().setValue("offered", True)
        self._offer.hide()
