"""The largest weights, and each feature's part in the score of the typed string."""

from collections.abc import Callable

from engine.steppers.text.model import TextState
from engine.steppers.text.predictions import largest_weights, read
from engine.steppers.text.settings import TextSettings
from engine.words import phrase
from playground.names import on_screen
from playground.pace import FIGURES, Pace
from playground.panels.panel import Panel
from playground.session import Session
from playground.text import factor, number, percent, tr
from playground.theme import px
from playground.widgets.bars import Bar, Bars
from playground.widgets.basics import LiveLabel, column, row, scrolling
from playground.widgets.editors import Editor
from playground.widgets.readouts import Readout, Readouts

_MOST_WEIGHTS = 40
_MOST_PARTS = 100


class _BarsPanel(Panel[TextState, TextSettings]):
    def __init__(self, session: Session[TextState, TextSettings]) -> None:
        super().__init__(session)
        self.bars, self.readouts, self.note = Bars(), Readouts(), LiveLabel("note")
        self._figures = Pace(session.player, FIGURES)
        self.area = scrolling(self.bars)
        self.class_choice = Editor(session, "shown_class", inline=True)
        self.tools.addWidget(self.class_choice)
        body = row((self.area, 1), column(self.readouts, None), gap=12)
        self.setLayout(column(self.note, (body, 1), gap=4))

    def redraw(self, state: TextState) -> None:
        if not self._figures.is_due():
            return
        self.class_choice.setVisible(len(state.layer) > 1)
        self.class_choice.refresh()
        self.readouts.show_readouts(self._readouts(state))
        name = on_screen(state.data).classes[state.shown_class]
        self.note.setText(tr("Blue speaks for “{name}”, and orange against it.", name=name))

    def _readouts(self, state: TextState) -> list[Readout]:
        session = self.session
        estimated = state.design.is_sampled and session.is_moving
        measures = session.timeline.measures if estimated else state.exact_measures
        figures: list[tuple[str, str, Callable[[float], str]]] = [
            (tr("Train accuracy"), "train_accuracy", percent),
            (tr("Test accuracy"), "test_accuracy", percent),
            (tr("Train loss"), "train_loss", number),
            (tr("Test loss"), "test_loss", number),
        ]
        return [
            Readout(name, "≈ " * estimated + spell(measures[key]))
            for name, key, spell in figures
            if key in measures
        ]


class WeightsPanel(_BarsPanel):
    title = phrase("Largest weights")

    def redraw(self, state: TextState) -> None:
        super().redraw(state)
        weights, vocabulary = state.layer[state.shown_output], state.design.vocabulary
        room = min(_MOST_WEIGHTS, max(4, self.area.height() // px(18) - 1))
        chosen = largest_weights(state, room).tolist()
        if not chosen and not weights[-1]:
            self.note.setText(tr("Every weight is 0 so far, and a score of 0 counts as wrong."))
        if not chosen or len(vocabulary) <= room:  # few enough to keep each in its place
            chosen = list(range(min(room, len(vocabulary))))
        bars = [Bar(tr(vocabulary.feature(index).name), weights[index]) for index in chosen]
        if state.settings.bias:
            bars.append(Bar(tr("bias"), weights[-1]))
        self.bars.show_bars(bars)


class ScorePanel(_BarsPanel):
    title = phrase("Score")

    def redraw(self, state: TextState) -> None:
        super().redraw(state)
        reading = read(state, state.settings.typed)
        known = sorted(reading.parts, key=lambda part: -abs(part[0].value * part[1]))
        parts = [
            Bar(
                tr(fired.feature.name),
                weight * fired.value,
                text=f"{fired.value} × {factor(weight)}" if fired.value > 1 else "",
            )
            for fired, weight in known[:_MOST_PARTS]
        ]
        if rest := known[_MOST_PARTS:]:
            others = sum(fired.value * weight for fired, weight in rest)
            parts.append(Bar(tr("{count:,} more", count=len(rest)), others))
        if state.settings.bias:
            parts.insert(0, Bar(tr("bias"), reading.bias))
        self.bars.show_bars([Bar(tr("Score, the sum"), reading.score, bold=True), *parts])
