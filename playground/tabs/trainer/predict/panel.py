"""The typed row, or the file of new rows while one is open."""

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.words import phrase
from engine.workspace.rows_file import RowsFile
from playground.pace import FIGURES
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.trainer.new_row import PREDICT
from playground.tabs.trainer.predict.many_rows import ManyRows
from playground.tabs.trainer.predict.one_row import OneRow
from playground.text import tr
from playground.widgets.basics import button, column
from playground.widgets.dialogs import path_to_open, reporting
from playground.widgets.waiting import wait_for


class PredictPanel(Panel[TrainerState, TrainerSettings]):
    title = PREDICT
    place = 7
    interval = FIGURES

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.one, self.many = OneRow(session), ManyRows(session)
        tip = tr("Predict a table of new rows. Its columns are matched by name.")
        self.open = button(tr("Open rows…"), self._open, "folder-open-outline", tip)
        self.close_file = button("", self._close, "close", tr("Close the file, and type a row"))
        self.tools.addWidget(self.open)
        self.tools.addWidget(self.close_file)
        self._pages = QStackedWidget()
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for page in (self.one, self.many):
            self._pages.addWidget(page)
        self.setLayout(column(self._pages))

    def redraw(self, state: TrainerState) -> None:
        file = self.session.experiment.new_rows
        self.close_file.setVisible(file is not None)
        self._pages.setCurrentWidget(self.one if file is None else self.many)
        if file is None:
            self.one.redraw(state)
        else:
            self.many.redraw(state, file.table)

    def _open(self) -> None:
        with reporting(window := self.window()):
            path = path_to_open(window, tr("Open new rows"), tr("All files") + " (*)")
            self._hold(wait_for(window, tr("Reading the table…"), lambda _: RowsFile.read(path)))

    def _close(self) -> None:
        self._hold(None)

    def _hold(self, file: RowsFile | None) -> None:
        def hold() -> None:
            self.session.experiment.new_rows = file

        self.session.edit(phrase("New rows"), hold, live=False)
