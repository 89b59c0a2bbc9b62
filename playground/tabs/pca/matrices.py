"""The covariance matrix and the loadings, as heat maps with their numbers."""

import numpy as np

from engine.steppers.pca.settings import PcaSettings
from engine.steppers.pca.stages import PcaState, Stage
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.names import on_screen
from playground.panels.panel import Panel
from playground.tabs.pca.styles import PcaSession
from playground.text import number, tr
from playground.theme import px
from playground.widgets.bars import Bar, Bars
from playground.widgets.basics import LiveLabel, column
from playground.widgets.matrix import Matrix

_MOST_COLUMNS, _MOST_LOADED, _MOST_BARS = 200, 14, 5


class _MatrixPanel(Panel[PcaState, PcaSettings]):
    def __init__(self, session: PcaSession) -> None:
        super().__init__(session)
        self.matrix = Matrix()
        self.matrix.setAccessibleName(tr(self.title))
        self.body = column((self.matrix, 1), margin=(0, 4, 0, 0))
        self.setLayout(self.body)
        self._shown: object = None


class CovariancePanel(_MatrixPanel):
    """With the vector that is being turned beneath it, or else the last component found."""

    title = phrase("Covariance")

    def __init__(self, session: PcaSession) -> None:
        super().__init__(session)
        self.vector_name, self.vector = LiveLabel("note"), Bars()
        self.body.addWidget(self.vector_name)
        self.body.addWidget(self.vector)

    def _show_vector(self, state: PcaState) -> None:
        fits = state.data.width <= _MOST_BARS
        self.vector_name.setVisible(fits)
        self.vector.setVisible(fits)
        if not fits:
            return
        self.vector.setFixedHeight(px(20) * state.data.width)
        component = 0 if state.stage >= Stage.SPECTRUM else state.moment.component
        if state.iterate:
            name, vector = tr("The vector z"), state.iterate.z
        elif state.found:
            name, vector = f"PC{component + 1}", state.pca.components[component]
        else:
            name, vector = tr("The mean of each column"), state.pca.scaling.mean
        self.vector_name.setText(name)
        bars = [
            Bar(*each)
            for each in zip(on_screen(state.data).columns, vector.round(14).tolist(), strict=True)
        ]
        for at in () if state.iterate or state.found else range(state.data.width):
            if state.data.is_date(at):  # its day's number would dwarf the other bars
                bars[at] = Bar(bars[at].name, 0.0, text=state.data.shown(at, vector[at]))
        self.vector.show_bars(bars, 1.0 if state.iterate or state.found else None)

    def redraw(self, state: PcaState) -> None:
        exact, width = state.pca, state.data.width
        self._show_vector(state)
        taken = state.deflated if state.stage < Stage.SPECTRUM else 0
        chosen = slice(None, None, -(-width // _MOST_COLUMNS))
        if self._shown != (state.analysis, taken):
            self._shown, names = (state.analysis, taken), on_screen(state.data).columns[chosen]
            values = exact.covariance_of(chosen, taken)
            largest = exact.covariance_of(chosen).diagonal().max() or 1.0
            digits = 4 if width <= 5 else 2
            self.matrix.show_matrix(
                values, names, names, values / largest, lambda v: number(v, digits)
            )
        name = "A" + "".join(f" − λ{each}u{each}u{each}ᵀ" for each in "₁₂₃"[:taken])
        if chosen.step > 1:
            name = tr("{matrix}, one column in {count}", matrix=name, count=chosen.step)
        self.caption.setText(name if name != "A" else "A = ZᵀZ / n")


class LoadingsPanel(_MatrixPanel):
    """A row for each component and a column for each of the data's."""

    title = phrase("Loadings")

    @staticmethod
    def applies(state: Setup[PcaSettings]) -> bool:
        return not state.data.image_shape

    def redraw(self, state: PcaState) -> None:
        exact, fitting = state.pca, max(2, self.height() // px(24) - 1)
        rows = sorted({*state.shown_components, *range(min(len(exact.ratios), fitting - 1))})
        sizes = np.abs(exact.components[state.shown_components]).max(axis=0)
        columns = np.sort(np.argsort(-sizes)[:_MOST_LOADED])
        values = exact.components[rows][:, columns]
        names = (
            [f"PC{row + 1}" for row in rows],
            [on_screen(state.data).columns[each] for each in columns],
        )
        self.matrix.show_matrix(
            values, *names, values, lambda v: f"{round(v, 4) + 0.0:.4f}".replace("-", "−")
        )
        if len(columns) < state.data.width:
            self.caption.setText(
                tr("The {count} columns that count most in the projection", count=len(columns))
            )
        else:
            self.caption.setText(tr("Each component is this weighted sum of the columns."))
