"""The base of the Working panels, which follow one point."""

from typing import ClassVar

from engine.steppers.kmeans.clustering import ClusterSettingsT, ClusterT
from engine.words import Message
from playground.panels.working import SheetPanel
from playground.session import Session
from playground.tabs.kmeans.centres import CHOSEN
from playground.text import tr
from playground.widgets.basics import label
from playground.widgets.slider import TextBox


class PointWorkingPanel(SheetPanel[ClusterT, ClusterSettingsT]):
    hint: ClassVar[str]
    room = 0.55

    def __init__(self, session: Session[ClusterT, ClusterSettingsT]) -> None:
        super().__init__(session)
        self.row = TextBox(tr("Point"), 64)
        self.row.setToolTip(tr("The number of the point to work through."))
        self.row.typed.connect(self._row_typed)
        self.tools.addWidget(label(tr("Point"), "muted"))
        self.tools.addWidget(self.row)
        self.caption.setText(tr(self.hint))
        self._shown: object = None

    def shown_row(self, state: ClusterT) -> int:
        return self.session.selection.row or 0

    def redraw(self, state: ClusterT) -> None:
        row = self.shown_row(state)
        self.row.show_text(str(row + 1))
        subject = state, row, self.session.recall(CHOSEN)
        if self._shown != subject:
            self._shown = subject
            super().redraw(state)

    def _row_typed(self, text: str) -> None:
        count, digits = len(self.session.state.data), text.strip().replace(",", "")[:12]
        if digits.isdecimal() and 1 <= int(digits) <= count:
            self.session.select_row(int(digits) - 1)
            self.session.complain(None)
        else:
            self.session.complain(Message("The points are numbered 1 to {count:,}.", count=count))
