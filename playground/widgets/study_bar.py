"""Start, progress and Cancel for a study."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, Generic

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QWidget
from typing_extensions import TypeVar

from engine.words import Problem
from engine.workspace.spreadsheet import Columns
from playground.player import Job
from playground.session import Session
from playground.text import tr
from playground.widgets.basics import button, row
from playground.widgets.csv_button import csv_button

ResultT = TypeVar("ResultT", default=Any)
Slices = Iterator[tuple[float, ResultT]]


class StudyBar(QWidget, Generic[ResultT]):
    """`study()` gives the generator to slice. Call `follow` in each redraw.

    With `csv`, a file's name and what makes columns of the result, it ends in an export button.
    """

    def __init__(
        self,
        session: Session,
        study: Callable[[], Slices[ResultT]],
        csv: tuple[str, Callable[[ResultT], Mapping[str, object]]] | None = None,
    ) -> None:
        super().__init__()
        self.session, self._study = session, study
        self.job: Job | None = None
        self.problem = ""  # why there is no result
        self._subject: object = None
        self.progress = QProgressBar(maximum=100, textVisible=False)
        self.progress.setFixedWidth(80)
        self.cancel = button(tr("Cancel"), self._cancel, role="choice")
        self.again = button(tr("Run again"), self.start, role="choice")
        self.export = csv and csv_button(self, csv[0], partial(self._columns, csv[1]))
        self.setLayout(
            row(self.progress, self.cancel, self.again, *filter(None, [self.export]), gap=4)
        )

    def follow(self, subject: object) -> ResultT | None:
        """The result so far, or None. The study starts anew whenever `subject` differs."""
        if self.job is None or subject != self._subject:
            self._subject = subject
            self.start()
        assert self.job is not None
        self.progress.setValue(round(100 * self.job.progress))
        self.progress.setVisible(self.job.running)
        self.cancel.setVisible(self.job.running)
        self.again.setVisible(not self.job.running and self.job.progress < 1 and not self.problem)
        if self.export:
            self.export.setVisible(self.job.progress == 1)
        return self.job.result

    def start(self) -> None:
        self._cancel()
        self.problem = ""
        self.job = self.session.player.start(self._guarded())

    def hideEvent(self, event: QHideEvent) -> None:
        """A study that nobody sees stops, and starts again when its panel is shown."""
        if self.job is not None and self.job.running:
            self.job.cancel()
            self.job = None

    def _columns(self, table: Callable[[ResultT], Mapping[str, object]]) -> Columns:
        assert self.job is not None
        return table(self.job.result).items()

    def _guarded(self) -> Slices[ResultT]:
        try:
            yield from self._study()
        except Problem as problem:
            self.problem = tr(problem.message)

    def _cancel(self) -> None:
        if self.job is not None:
            self.job.cancel()
            self.session.player.wake()
