"""The one editor for lessons, lectures and homework. The main window stays in use beside it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QMenu,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from engine.lessons.draft import StepDraft
from engine.lessons.files import course, sample
from engine.lessons.lesson import Lesson, Step, in_language
from engine.words import Problem
from playground.language import language
from playground.lessons.staging import layout_of
from playground.lessons.teaching.focus_page import FocusPage
from playground.lessons.teaching.goal_page import GoalPage
from playground.lessons.teaching.manuscript import Manuscript
from playground.lessons.teaching.step_page import StepPage
from playground.lessons.wording import step_name, worded
from playground.tabs.tab import Tab
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import button, column, holder, label, row, text_switcher
from playground.widgets.dialogs import ask
from playground.widgets.waiting import Cancelled, wait_for


class LessonEditor(QDialog):
    """Closing it loses nothing, since the manuscript stays."""

    previewed = Signal(object, int)  # a Lesson, and the step to begin at
    recalled = Signal(object, object)  # a Step and its Experiment, to be changed in the window

    def __init__(self, window: QWidget, manuscript: Manuscript, tab: Callable[[], Tab]) -> None:
        super().__init__(window)
        self.manuscript, self._tab = manuscript, tab
        self.title = QLineEdit()
        self.title.setAccessibleName(tr("Title"))
        self.title.textEdited.connect(self._top_edited)
        self.own_numbers = QCheckBox(tr("Own numbers for each student"))
        self.own_numbers.setToolTip(tr("The student's ID seeds the data, the split and the start."))
        self.own_numbers.clicked.connect(self._top_edited)
        self.switcher = text_switcher({0: tr("Text and controls"), 1: tr("Goal"), 2: tr("Focus")})
        self._pages = QStackedWidget()
        self.switcher.chosen.connect(self._pages.setCurrentIndex)
        self.recall = button(tr("Show in the window"), self._recall, role="choice")
        self.recall.setToolTip(tr("Put this step in the main window, to change or to solve it."))
        self.retake = button(tr("Update from the window"), self._update, role="choice")
        self.retake.setToolTip(tr("Replace this step's view by the present one."))
        tools = row(self.switcher, None, self.recall, self.retake, gap=2)
        self._step = holder(column(tools, (self._pages, 1)))
        advice = tr(
            "Set a view up in the main window, and add it as a step. Steps without goals make a "
            "lecture; with goals, a lesson or a homework.\n\nYou can close this editor between "
            "steps: what you have written stays."
        )
        self._empty = label(advice, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.setMargin(px(40))
        self.message = label(wrap=True)
        top = row(label(tr("Title")), (self.title, 1), self.own_numbers, gap=12)
        middle = row(self._list(), (self._step, 1), (self._empty, 1), gap=14)
        self.setLayout(column(top, (middle, 1), self.message, self._file_buttons(), margin=14))
        self.resize(min(px(800), window.width() - 40), min(px(470), window.height() - 30))
        self._show_all()

    def add_view(self) -> None:
        """After the chosen step, whose controls and locks it takes over in the same tab."""
        tab, steps = self._paused(), self.manuscript.draft.steps
        made, experiment = StepDraft(Step(text="")), tab.session.experiment.fork()
        with self._trying():
            wait_for(self, tr("Preparing the data…"), lambda _: made.take_start(experiment))
            made.change(**layout_of(tab))
            if steps and (last := self._chosen.step).experiment:
                if last.experiment.tab == experiment.tab:
                    made.change(controls=last.controls, lock=last.lock)
                self.manuscript.index += 1
            steps.insert(self.manuscript.index, made)
            self.switcher.select(0)
            self._show_all()
            self.step_page.heading.setFocus()

    @property
    def _chosen(self) -> StepDraft:
        return self.manuscript.draft.steps[self.manuscript.index]

    def _list(self) -> QWidget:
        self.steps = QListWidget()
        self.steps.setAccessibleName(tr("Steps"))
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.currentRowChanged.connect(self._step_chosen)
        self.add = button(tr("Add the present view"), self.add_view, role="primary")
        self.up = button("", partial(self._move, -1), "arrow-up", tr("Move the step up"))
        self.down = button("", partial(self._move, 1), "arrow-down", tr("Move the step down"))
        self.delete = button("", self._delete, "trash-can-outline", tr("Delete the step"))
        buttons = row(self.add, None, self.up, self.down, self.delete, gap=0)
        side = holder(column((self.steps, 1), buttons))
        side.setFixedWidth(px(236))
        return side

    def _file_buttons(self) -> QWidget:
        self.open_button = button(tr("Open…"))
        self.open_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.open_button.setMenu(menu := QMenu(self))
        menu.addAction(tr("Open a lesson file…"), self._open)
        menu.addAction(tr("An empty lesson"), partial(self._begin, lambda: None))
        menu.addSeparator()
        menu.addAction(tr("Sample lecture"), partial(self._begin, partial(sample, "lecture")))
        menu.addAction(tr("Sample homework"), partial(self._begin, partial(sample, "homework")))
        self._course = menu.addMenu(tr("A lesson of the course"))
        self._course.aboutToShow.connect(self._list_course)
        self.preview = button(tr("Preview"), self._preview)
        self.export = button(tr("Export for students…"), self._export)
        self.save_as = button(tr("Save as…"), partial(self._save, True))
        self.save = button(tr("Save"), partial(self._save, False), role="primary")
        QShortcut(QKeySequence.StandardKey.Save, self, self.save.click)
        close = button(tr("Close"), self.reject)
        return holder(
            row(self.open_button, self.preview, self.export, None, close, self.save_as, self.save)
        )

    def _list_course(self) -> None:
        self._course.clear()
        for key, lesson in course().items():
            name = worded(lesson.title).replace("&", "&&")
            self._course.addAction(name, partial(self._begin, partial(course().get, key)))

    @contextmanager
    def _trying(self) -> Iterator[None]:
        """A mistake is named in the editor itself, where it can be mended."""
        self._say("")
        try:
            with suppress(Cancelled):
                yield
        except Problem as problem:
            self._say(tr(problem.message), "error")
            if isinstance(step := problem.message.values.get("step"), int):
                self.steps.setCurrentRow(min(step, self.steps.count()) - 1)

    def _say(self, text: str, role: str = "good") -> None:
        self.message.setText(text)
        self.message.setProperty("role", role)
        self.message.style().polish(self.message)
        self.message.setVisible(bool(text))

    def _paused(self) -> Tab:
        tab = self._tab()
        tab.session.player.pause()
        return tab

    def _show_all(self) -> None:
        draft = self.manuscript.draft
        self.title.setText(in_language(draft.title, language()))
        self.own_numbers.setChecked(draft.own_numbers)
        with QSignalBlocker(self.steps):
            self.steps.clear()
            self.steps.addItems([""] * len(draft.steps))
            self.steps.setCurrentRow(self.manuscript.index)
        self._show_step()

    def _show_step(self) -> None:
        while (page := self._pages.widget(0)) is not None:
            self._pages.removeWidget(page)
            page.deleteLater()
        has_steps = bool(self.manuscript.draft.steps)
        self._step.setVisible(has_steps)
        self._empty.setVisible(not has_steps)
        self._refresh()
        if not has_steps:
            return
        draft = self._chosen
        with suppress(Cancelled):
            start = wait_for(self, tr("Replaying the run…"), lambda _: draft.start())
            self.step_page = StepPage(draft, start.state)
            self.goal_page = GoalPage(draft, self._record)
            self.focus_page = FocusPage(draft)
            for made in (self.step_page, self.goal_page, self.focus_page):
                made.edited.connect(self._refresh)
                self._pages.addWidget(made)
            self._pages.setCurrentIndex(self.switcher.current)

    def _refresh(self) -> None:
        manuscript, steps = self.manuscript, self.manuscript.draft.steps
        for index, draft in enumerate(steps):
            self.steps.item(index).setText(step_name(index, draft.step))
        has_goals = any(draft.goal.kind != "none" for draft in steps)
        for each, enabled in (
            (self.up, manuscript.index > 0),
            (self.down, manuscript.index < len(steps) - 1),
            *((each, bool(steps)) for each in (self.delete, self.preview, self.save, self.save_as)),
            *((each, has_goals) for each in (self.export, self.own_numbers)),
        ):
            each.setEnabled(enabled)
        name = manuscript.path.name if manuscript.path else tr("Untitled")
        title = tr("Lesson editor")
        self.setWindowTitle(f"{name}{'*' * manuscript.is_modified} – {title}")
        self.message.setVisible(self.message.property("role") == "error")

    def _top_edited(self) -> None:
        draft = self.manuscript.draft
        if self.title.text() != in_language(draft.title, language()):
            draft.title = self.title.text()
        draft.own_numbers = self.own_numbers.isChecked()
        self._refresh()

    def _step_chosen(self, index: int) -> None:
        if index >= 0:
            self.manuscript.index = index
            self._show_step()

    def _move(self, by: int) -> None:
        steps, index = self.manuscript.draft.steps, self.manuscript.index
        steps.insert(index + by, steps.pop(index))
        self.manuscript.index += by
        self._show_all()

    def _delete(self) -> None:
        manuscript = self.manuscript
        question = tr("Delete step {step}?", step=manuscript.index + 1)
        if ask(self, question, tr("Delete"), tr("Cancel"), default=1) == 0:
            del manuscript.draft.steps[manuscript.index]
            manuscript.index = max(0, min(manuscript.index, len(manuscript.draft.steps) - 1))
            self._show_all()

    def _update(self) -> None:
        tab, draft = self._paused(), self._chosen
        experiment = tab.session.experiment.fork()
        with self._trying():
            wait_for(self, tr("Preparing the data…"), lambda _: draft.take_start(experiment))
            draft.change(**layout_of(tab))
            self._show_step()
            self._say(tr("The step now has the present view."))

    def _record(self) -> None:
        experiment, draft = self._paused().session.experiment.fork(), self._chosen
        with self._trying():
            wait_for(self, tr("Preparing the data…"), lambda _: draft.take_solution(experiment))
            self._show_step()

    def _recall(self) -> None:
        draft = self._chosen
        with self._trying():
            start = wait_for(self, tr("Replaying the run…"), lambda _: draft.start())
            self.recalled.emit(draft.step, start)

    def _preview(self) -> None:
        with self._trying():
            self.previewed.emit(self.manuscript.lesson(self), self.manuscript.index)
            self.accept()

    def _begin(self, lesson: Callable[[], Lesson | None]) -> None:
        if self.manuscript.may_discard(self):
            with self._trying():
                self.manuscript.begin(lesson())
                self._show_all()

    def _open(self) -> None:
        if self.manuscript.may_discard(self):
            with self._trying():
                self.manuscript.open(self)
                self._show_all()

    def _save(self, anew: bool) -> None:
        with self._trying():
            self.manuscript.save(self, anew)
            self._refresh()
            self._say(tr("Saved {path}.", path=self.manuscript.path))

    def _export(self) -> None:
        with self._trying():
            path = self.manuscript.export(self)
            self._refresh()
            self._say(tr("Give students {name}. Keep your own file for marking.", name=path.name))
