"""A box to type a feature in, and a thumbnail for each that was typed."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QToolButton, QWidget

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.maths.formulas import LONGEST, Mistake, parse
from engine.steppers.descent.design import check_formula
from engine.steppers.descent.formulas import numbered
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.weighted import WeightedState
from engine.words import Problem
from playground.plots.field import Grid
from playground.session import Session
from playground.tabs.descent.feature_icons import ICON, SIDE, feature_icon
from playground.text import literal, tr
from playground.theme import SMALL, font, px
from playground.widgets.basics import button, column, label


def _icon(text: str, data: Dataset) -> QIcon:
    """The formula over the ranges of its first two columns, with the others at their means."""
    try:
        term = parse(text, data.columns, [kind.categories for kind in data.kinds])
    except Mistake:
        return QIcon()
    columns, grid = list(term.columns[:2]), Grid(0, 1, 0, 1, SIDE, SIDE)
    shares: Floats = grid.points if len(columns) == 2 else grid.x[:, None]
    x, (low, high) = np.tile(data.centre, (len(shares), 1)), data.bounds[columns].T
    x[:, columns] = low + shares * (high - low)
    values = term(data.snapped(x))
    known = values[~np.isnan(values)]
    return feature_icon(np.nan_to_num(values - known.mean())) if len(known) else QIcon()


def _invitation(data: Dataset) -> str:
    """Its example is one that this data allows."""
    numbers = [f"x{column + 1}" for column in np.flatnonzero(data.is_measured)[:2]]
    if not numbers:
        return tr("Type a feature")
    return tr("Type a feature: {example}", example="*".join(numbers) + "^2")


class FormulaBox(QWidget):
    """For the `formulas` setting. What cannot be used stays in the box, with the reason."""

    def __init__(self, session: Session[WeightedState, WeightedSettings]) -> None:
        super().__init__()
        self.session = session
        self.box, self.complaint = QLineEdit(maxLength=LONGEST), label(role="error", wrap=True)
        self.box.setAccessibleName(tr("Type a feature"))
        self.names = label(role="note", wrap=True)
        self.names.hide()
        self.box.returnPressed.connect(self._add)
        self.box.textChanged.connect(self._typing)
        self.complaint.hide()
        self.tiles: list[QToolButton] = []
        self._list = column(gap=1)
        self._shown: tuple[object, ...] = ()
        self.setLayout(column(self._list, self.box, self.complaint, self.names, gap=2))

    def refresh(self) -> None:
        data, formulas = self.session.state.data, self.session.settings.formulas
        columns = data.columns, data.kinds
        if self._shown == (formulas, columns):
            return
        if self._shown[1:] != (columns,):
            self.box.clear()
            self.box.setPlaceholderText(_invitation(data))
            self.names.setText(numbered(data.columns))
            tip = tr("A formula over the columns, by name or as x1, x2, …, such as log(x1 + 1).")
            self.box.setToolTip(literal(f"{tip}\n{self.names.text()}"))
        self._shown = formulas, columns
        self.complaint.hide()
        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        self.tiles = [self._tile(text, data) for text in formulas]

    def _typing(self, text: str) -> None:
        self.complaint.hide()
        self.names.setVisible(bool(text) and self.session.state.data.row_numbers is not None)

    def _tile(self, text: str, data: Dataset) -> QToolButton:
        tip = tr("Remove {name}. It goes back into the box, to be changed.", name=text)
        tip += f"\n{self.names.text()}"
        tile = button(text, partial(self._remove, text), tip=tip, role="tile", checkable=True)
        tile.setChecked(True)
        tile.setAccessibleName(tr("Feature {name}", name=text))
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        tile.setFont(font(SMALL))
        tile.setIcon(_icon(text, data))
        tile.setIconSize(QSize(px(ICON), px(ICON)))
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list.addWidget(tile)
        return tile

    def _add(self) -> None:
        text, state = self.box.text().strip(), self.session.state
        if not text:
            return
        try:
            formulas = list(dict.fromkeys((*state.settings.formulas, text)))
            check_formula(text, state.data, state.settings.changed(formulas=formulas))
        except Problem as problem:
            self.complaint.setText(tr(problem.message))
            self.complaint.show()
            if "{columns}" in problem.message.template:  # it names them itself
                self.names.hide()
            if isinstance(place := problem.message.values.get("place"), int):
                self.box.setCursorPosition(place - 1)
            return
        self.box.clear()
        self.session.change(formulas=formulas)

    def _remove(self, text: str) -> None:
        self.box.setText(text)
        self.box.setFocus()
        self.session.change(
            formulas=[each for each in self.session.settings.formulas if each != text]
        )
