"""A typed string, and its feature vector in both forms."""

from PySide6.QtWidgets import QLineEdit

from engine.steppers.text.model import TextState
from engine.steppers.text.predictions import class_name, read
from engine.steppers.text.settings import TextSettings
from engine.steppers.text.vocabulary import Fired
from engine.words import phrase
from playground.names import worded
from playground.pace import FIGURES
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.text.dense import DenseVector
from playground.text import percent, tr
from playground.theme import look, px
from playground.widgets.basics import LiveLabel, column, row
from playground.widgets.live_table import Entry, LiveTable

_LONGEST_TYPED = 2000


class FeaturesPanel(Panel[TextState, TextSettings]):
    title = phrase("Features")
    interval = FIGURES

    def __init__(self, session: Session[TextState, TextSettings]) -> None:
        super().__init__(session)
        self.box = QLineEdit(maxLength=_LONGEST_TYPED, placeholderText=tr("Type any string"))
        self.box.setAccessibleName(tr("Your string"))
        self.box.setToolTip(tr("Type any string to see its features and its score."))
        self.box.setMinimumHeight(px(28))
        self.box.textEdited.connect(self._typed)
        self.verdict = LiveLabel("title")
        widths = {tr("Feature"): 0, tr("Index"): 62, tr("Value"): 48}
        self.sparse = LiveTable(tr("Sparse vector"), widths, editable=())
        self.sparse.selectionModel().currentChanged.connect(session.player.wake)
        self.dense = DenseVector()
        self.sparse_title, self.dense_title = LiveLabel("note"), LiveLabel("note")
        forms = row(
            (column(self.sparse_title, (self.sparse, 1), gap=3), 1),
            (column(self.dense_title, (self.dense, 1), gap=3), 1),
        )
        self.setLayout(column(row((self.box, 1), (self.verdict, 1)), (forms, 1), gap=6))
        self._fired: list[Fired] = []

    def redraw(self, state: TextState) -> None:
        vocabulary, text = state.design.vocabulary, state.settings.typed
        if text[:_LONGEST_TYPED] != self.box.text():
            self.box.setText(text)
            self.box.setCursorPosition(0)
        reading = read(state, text)
        fired = reading.fired
        if fired != self._fired:
            self._fired = fired
            self.sparse.show_rows(len(fired), self._row)
        entries = {each.index: each.value for each in fired if each.index is not None}
        chosen = self.sparse.currentIndex().row()
        lit = fired[chosen].index if 0 <= chosen < len(fired) else None
        self.dense.show_vector(len(vocabulary), entries, lit)
        self.sparse_title.setText(tr("Sparse: {count:,} stored", count=len(entries)))
        zeros = reading.zero_share
        self.dense_title.setText(
            tr(
                "Dense: {count:,} stored, {share} zeros",
                count=len(vocabulary),
                share=f"{zeros:.3%}" if 0.999 < zeros < 1 else percent(zeros),
            )
        )
        unseen = len(entries) < len(fired)
        self.caption.setText(
            tr("Unseen: no training string has it, so it has no weight.") if unseen else ""
        )
        predicted = worded(state.data, class_name(state, reading.predicted))
        verdict = tr("Predicted: {name}", name=predicted)
        if reading.probability is not None:
            verdict += f" · {percent(reading.probability)}"
        self.verdict.setText(verdict)

    def _row(self, index: int) -> list[Entry]:
        feature, value, place = self._fired[index]
        colour = look().muted if place is None else None
        where = tr("unseen") if place is None else f"{place + 1:,}"
        return [
            Entry(tr(feature.name), colour),
            Entry(where, look().muted),
            Entry(str(value), colour),
        ]

    def _typed(self, text: str) -> None:
        self.session.change(typed=text)
