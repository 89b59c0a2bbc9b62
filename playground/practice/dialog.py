"""The Practice window: what there is to practise, and the exercise at hand."""

from collections.abc import Sequence
from random import randrange

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from engine.practice import UNITS, Unit, exercise
from engine.settings import MOST_SEED
from playground.practice.mistakes import MISTAKES, Task, mistakes
from playground.practice.page import ExercisePage
from playground.practice.scores import record_score
from playground.text import tr
from playground.theme import BODY, font, px
from playground.widgets.basics import column, holder, label, room_for, row, scrolling
from playground.widgets.sheet import Sheet, Step


def _fresh(kind: str) -> Task:
    return Task(kind, randrange(MOST_SEED))


def _unlike(task: Task) -> Task:
    """Of the same kind, with other numbers: the answer to these may just have been shown."""
    question = tr(exercise(*task).question)
    while tr(exercise(*(other := _fresh(task.kind))).question) == question:
        pass
    return other


def _formulas(unit: Unit) -> list[Step]:
    """Those that its quiz needs."""
    worked = (step for kind in unit.kinds for step in exercise(kind, 0).working)
    return list(
        {step.latex: Step(tr(step.title), step.latex) for step in worked if step.latex}.values()
    )


class Practice(QDialog):
    """`topic` is a kind of exercise, a unit's English name for its quiz, or MISTAKES."""

    def __init__(self, parent: QWidget, topic: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Practice"))
        self.resize(QSize(px(940), px(520)).boundedTo(room_for(parent)))
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setUniformRowHeights(True)
        self.tree.setIndentation(8)
        self.tree.setFixedWidth(px(240))
        self.tree.setAccessibleName(tr("Practice"))
        self.items = {MISTAKES: QTreeWidgetItem(self.tree)}
        self.items[MISTAKES].setSizeHint(0, QSize(0, px(23)))  # the first row sets all heights
        for unit in UNITS:
            heading = QTreeWidgetItem(self.tree, [tr(unit.name)])
            heading.setFont(0, font(BODY, bold=True))
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for key, kind in unit.kinds.items():
                self.items[key] = QTreeWidgetItem(heading, [tr(kind.title)])
            self.items[unit.name] = QTreeWidgetItem(heading, [tr("Summary and quiz")])
        self.tree.expandAll()
        self._area = scrolling(QWidget())
        self.page: ExercisePage | None = None
        self.words = ""  # of the page between exercises, while that is shown
        self._waiting: list[Task] = []
        self._results: list[bool] = []
        self.next, close = QPushButton(), QPushButton(tr("Close"))
        self.next.clicked.connect(self._go_on)
        close.clicked.connect(self.reject)
        close.setAutoDefault(False)
        right = column((self._area, 1), row(None, close, self.next))
        self.setLayout(row(self.tree, (right, 1), gap=18, margin=16))
        self.tree.currentItemChanged.connect(self._open)
        self.tree.setCurrentItem(self.items[topic or next(iter(UNITS[0].kinds))])
        (self.page.boxes[0] if self.page else self.next).setFocus()

    @property
    def _topic(self) -> str:
        """On a unit's heading, its summary."""
        item = self.tree.currentItem() or self.items[MISTAKES]
        item = item.child(item.childCount() - 1) or item
        return next(key for key, each in self.items.items() if each is item)

    @property
    def _unit(self) -> Unit | None:
        return next((unit for unit in UNITS if unit.name == self._topic), None)

    def _open(self) -> None:
        self._waiting, self._results, self.page = [], [], None
        if unit := self._unit:
            self._say(tr(unit.name), tr(unit.summary), tr("Start the quiz"), _formulas(unit))
        elif self._topic == MISTAKES:
            self._waiting = mistakes()
            self._show_next()
        else:
            self._show(_fresh(self._topic))

    def _go_on(self) -> None:
        if self.page:
            self._results.append(self.page.is_over and not self.page.is_missed)
        elif unit := self._unit:
            self._waiting, self._results = [_fresh(kind) for kind in unit.kinds], []
        else:
            self._waiting, self._results = mistakes(), []
        if self._unit or self._topic == MISTAKES:
            self._show_next()
        else:
            self._show(_fresh(self._topic))
        if self.page:
            self.page.boxes[0].setFocus()

    def _show_next(self) -> None:
        done, left = len(self._results), len(self._waiting)
        if left:
            self._show(self._waiting.pop(0), f"{done + 1} / {done + left}")
        elif done:
            if unit := self._unit:
                record_score(unit.name, sum(self._results))
            score = tr(
                "{right} of {count} right at the first try.", right=sum(self._results), count=done
            )
            more = tr("What you missed waits under My mistakes.") if mistakes() else ""
            self._say(score, more, tr("Again") if self._unit or mistakes() else "")
        else:
            text = tr("An exercise that you miss comes back here, until you solve it unaided.")
            self._say(tr("No mistakes are waiting."), text, "")

    def _show(self, task: Task, place: str = "") -> None:
        is_retry, self.words = self._topic == MISTAKES, ""
        self.page = (
            ExercisePage(_unlike(task), place, task) if is_retry else ExercisePage(task, place)
        )
        self.page.judged.connect(self._follow)
        self._area.setWidget(self.page)
        self.next.show()
        self._follow()

    def _say(self, title: str, text: str, action: str, formulas: Sequence[Step] = ()) -> None:
        self.page, self.words = None, f"{title} {text}".strip()
        lines = label(title, "title", wrap=True), label(text, "prose", wrap=True)
        (sheet := Sheet()).show_steps(formulas)
        self._area.setWidget(holder(column(*lines, sheet, None, gap=10)))
        self.next.setText(action)
        self.next.setVisible(bool(action))
        self._follow()

    def _follow(self) -> None:
        """Enter checks the answers, and after that goes on."""
        self.items[MISTAKES].setText(0, tr("My mistakes ({count})", count=len(mistakes())))
        if self.page:
            self.next.setText(tr("Next question") if self.page.is_over else tr("Skip"))
        (self.page.check if self.page and not self.page.is_over else self.next).setDefault(True)


def practise(parent: QWidget, topic: str = "") -> None:
    dialog = Practice(parent, topic)
    dialog.exec()
    dialog.deleteLater()
