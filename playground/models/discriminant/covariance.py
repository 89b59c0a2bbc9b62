"""The covariance matrix: the shared one, or that of a chosen class."""

from functools import partial

import numpy as np

from engine.models.discriminant.model import DiscriminantState
from engine.models.discriminant.settings import DiscriminantSettings
from engine.words import phrase
from playground.names import feature_names, on_screen
from playground.panels.panel import Panel
from playground.selection import Slot
from playground.session import Session
from playground.text import number, tr
from playground.widgets.basics import Dropdown, column, holder, label, row
from playground.widgets.matrix import Matrix

_CLASS = Slot(0)


def _figure(value: float) -> str:
    return number(value, 3)


class CovariancePanel(Panel[DiscriminantState, DiscriminantSettings]):
    title = phrase("Covariance")

    def __init__(self, session: Session[DiscriminantState, DiscriminantSettings]) -> None:
        super().__init__(session)
        self.matrix, self.choice = Matrix(), Dropdown(tr("Class"))
        self.matrix.setAccessibleName(tr("Covariance"))
        self.choice.chosen.connect(partial(session.remember, _CLASS))
        note = tr("In the data's own units, over n. The colour shows the correlation.")
        self._chooser = holder(row(label(tr("Class"), "muted"), self.choice, None))
        self.setLayout(column(self._chooser, (self.matrix, 1), label(note, "muted", wrap=True)))
        self._drawn: object = None

    def redraw(self, state: DiscriminantState) -> None:
        classes, names = on_screen(state.data).classes, feature_names(state.design)
        chosen = min(self.session.recall(_CLASS), len(classes) - 1)
        is_shared = state.settings.covariance == "shared"
        self._chooser.setVisible(not is_shared)
        self.choice.show_options(dict(enumerate(classes)), chosen)
        self.caption.setText(tr("One for all classes") if is_shared else "")
        if self._drawn != (subject := (state.normals, chosen)):
            self._drawn = subject
            matrix = state.in_own_units(list(range(len(names))))[chosen]
            deviations = np.sqrt(matrix.diagonal())
            scales = np.where(deviations > 0, deviations, 1)
            self.matrix.show_matrix(
                matrix, names, names, matrix / scales / scales[:, None], _figure
            )
