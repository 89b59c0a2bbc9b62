"""One row to type or drag, and the model's answer beside it."""

from PySide6.QtWidgets import QWidget

from engine.data.dataset import Dataset
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.words import Message
from playground.names import on_screen
from playground.session import Session
from playground.tabs.trainer.new_row import NewRow, answer_text, cells_of
from playground.tabs.trainer.predict.fields import Field, field_for
from playground.tabs.trainer.view import untrained_text
from playground.tabs.trainer.working.panel import WorkingPanel
from playground.text import percent, tr
from playground.theme import look, px
from playground.widgets.bars import Bar, Bars
from playground.widgets.basics import LiveLabel, button, column, holder, label, row, scrolling

MOST_FIELDS = 64


class OneRow(QWidget):
    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__()
        self.session, self._row = session, session.shared(NewRow)
        self.fields: list[Field] = []
        self._area = scrolling(QWidget())
        self.heading, self.answer = LiveLabel("muted"), LiveLabel("title")
        self.bars, self.notes = Bars(), label(role="note", wrap=True)
        self.copy = button(tr("Copy the selected point"), self._copy)
        self.working = button(tr("Show the working"), self.show_working)
        verdict = holder(column(self.heading, self.answer, self.bars, self.notes, None, gap=4))
        side = column((scrolling(verdict), 1), self.copy, self.working, gap=4)
        self.setLayout(row((self._area, 8), (side, 5), gap=12, margin=(2, 4, 2, 0)))
        self._data: Dataset | None = None
        self._cells: tuple[str, ...] = ()

    def redraw(self, state: TrainerState) -> None:
        data, cells, found = state.data, self._row.cells(state), self._row.answer(state)
        if data is not self._data:
            self._build(data)
        if cells != self._cells:
            self._cells = cells
            for field, cell in zip(self.fields, cells, strict=False):
                field.show_cell(cell)
        self.copy.setVisible(self.session.selection.row is not None)
        self.heading.setText(tr("Predicted {name}", name=on_screen(data).target or tr("class")))
        bars, remarks = [], [untrained_text(state)]
        if isinstance(found, Message):
            remarks = [tr(found)]
        else:
            remarks += map(tr, found.notes)
            if found.probabilities is not None:
                bars = [
                    Bar(name, p, look().class_colour(at), percent(p), at == found.labels[0])
                    for at, (name, p) in enumerate(
                        zip(
                            on_screen(data).classes, found.probabilities[:, 0].tolist(), strict=True
                        )
                    )
                ]
            elif not state.settings.predicts_numbers:
                remarks.append(tr("This model gives no probabilities."))
        self.answer.setText("–" if isinstance(found, Message) else answer_text(found))
        self.bars.show_bars(bars, 1.0)
        self.bars.setFixedHeight(px(20) * len(bars))
        self.notes.setText(" ".join(filter(None, remarks)))

    def show_working(self) -> None:
        self.session.select_row(None)
        self.session.choose_panel("lower card", WorkingPanel.title)

    def _build(self, data: Dataset) -> None:
        self._data, self._cells = data, ()
        self.fields = [field_for(data, at) for at in range(min(data.width, MOST_FIELDS))]
        for field in self.fields:
            field.chosen.connect(self._choose)
            field.dragged.connect(self._drag)
            field.dropped.connect(self._row.drop)
        layout = column(*self.fields, None, gap=3, margin=(0, 0, 4, 0))
        if (more := data.width - MOST_FIELDS) > 0:
            text = tr("{count:,} more columns keep their values. A file can set all.", count=more)
            layout.insertWidget(MOST_FIELDS, label(text, "note", wrap=True))
        self._area.setWidget(holder(layout))

    def _with(self, place: int, cell: str) -> tuple[str, ...]:
        if not self._row.typed:
            self.show_working()
        cells = self._row.cells(self.session.runnable)
        return *cells[:place], cell, *cells[place + 1 :]

    def _choose(self, place: int, cell: str) -> None:
        self._row.set(self._with(place, cell))

    def _drag(self, place: int, cell: str) -> None:
        self._row.drag(self._with(place, cell))

    def _copy(self) -> None:
        data, chosen = self.session.state.data, self.session.selection.row
        if chosen is not None:
            self._row.set(cells_of(data, data.given(slice(chosen, chosen + 1))[0]))
