"""The list of lessons, by unit, with how far the student has come."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from engine.lessons.files import course
from engine.lessons.lesson import in_language
from engine.practice import UNITS
from playground.lessons.progress import steps_done, steps_shown
from playground.lessons.wording import worded
from playground.practice.scores import best_score
from playground.text import tr
from playground.theme import BODY, font, icon, look, px
from playground.widgets.basics import column, label, row


def is_finished(key: str) -> bool:
    return steps_done(key) >= len(course()[key].steps)


def quiz_after(key: str) -> str:
    """The English name of the unit that this lesson ends, if that has a quiz."""
    units = {each: in_language(lesson.unit, "en") for each, lesson in course().items()}
    last = {unit: each for each, unit in units.items()}
    return next((unit.name for unit in UNITS if last.get(unit.name) == key), "")


def _lesson_item(key: str, place: int) -> QTreeWidgetItem:
    """Steps that were only shown are counted apart."""
    count, shown = len(course()[key].steps), len(steps_shown(key))
    tally = f"{min(steps_done(key), count) - shown} / {count}"
    if shown:
        tally = tr("{shown} shown · {tally}", shown=shown, tally=tally)
    item = QTreeWidgetItem([f"{place}. {worded(course()[key].title)}", tally])
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    if shown:
        item.setIcon(0, icon("eye-outline", look().warning))
    elif is_finished(key):
        item.setIcon(0, icon("check-circle", look().good))
    else:
        item.setIcon(0, icon("circle-outline"))
    return item


def _quiz_item(name: str) -> QTreeWidgetItem:
    item, score = QTreeWidgetItem([tr("Summary and quiz")]), best_score(name)
    if score is None:
        item.setIcon(0, icon("pencil-outline", look().accent))
        return item
    count = next(len(unit.kinds) for unit in UNITS if unit.name == name)
    item.setText(1, f"{score} / {count}")
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    item.setIcon(0, icon("check-circle", look().good))
    return item


class Contents(QDialog):
    """Opens on what follows the lesson `after`: its unit's quiz, or the next unfinished lesson."""

    def __init__(self, parent: QWidget, after: str = "", offers_quiz: bool = True) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Lessons"))
        self.resize(px(520), min(px(520), parent.height() - 40))
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setIndentation(8)
        self.tree.setAccessibleName(tr("Lessons"))
        self.tree.setHeaderHidden(True)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.items: dict[str, QTreeWidgetItem] = {}
        self.quizzes: dict[str, QTreeWidgetItem] = {}
        for unit, lessons in groupby(course().items(), lambda entry: worded(entry[1].unit)):
            heading = QTreeWidgetItem(self.tree, [unit])
            heading.setFont(0, font(BODY, bold=True))
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for key, _ in lessons:
                self.items[key] = _lesson_item(key, len(self.items) + 1)
                heading.addChild(self.items[key])
                if quiz := quiz_after(key):
                    self.quizzes[quiz] = _quiz_item(quiz)
                    heading.addChild(self.quizzes[quiz])
        self.tree.expandAll()
        open_keys = [key for key in self.items if not is_finished(key)]
        coming = [*(key for key in open_keys if key > after), *open_keys, *self.items]
        quiz = quiz_after(after) if offers_quiz else ""
        self.tree.setCurrentItem(self.quizzes.get(quiz, self.items[coming[0]]))
        self.start, close = QPushButton(tr("Start")), QPushButton(tr("Close"))
        self.start.setDefault(True)
        self.start.clicked.connect(self.accept)
        close.clicked.connect(self.reject)
        self.tree.itemDoubleClicked.connect(self.accept)
        note = label(tr("Your own work waits untouched while a lesson runs."), "note")
        self.setLayout(column(self.tree, row(note, None, close, self.start), gap=12, margin=16))

    @property
    def chosen(self) -> str:
        """A lesson's key, or a quiz's unit. On a unit's heading, its first lesson."""
        item, offered = self.tree.currentItem(), self.items | self.quizzes
        return next(key for key, each in offered.items() if item in (each, each.parent()))
