"""The tree itself, with the rule of a node or of the selected point."""

import numpy as np
from PySide6.QtCore import QRect, Qt

from engine.models.tree.model import TreeState
from engine.models.tree.settings import TreeSettings
from engine.steppers.trees.paths import path_to
from engine.words import phrase
from playground.models.tree.focus import CLICKED, POINTED, in_focus, recalled
from playground.pace import FIGURES
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.regression.styles import shade_scale
from playground.tabs.trees.diagram import TreeDiagram
from playground.tabs.trees.drawing import Shown
from playground.tabs.trees.words import end_of, node_text, rule_text
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import LiveLabel, column

_MOST_RINGS = 40


class TreePanel(Panel[TreeState, TreeSettings]):
    title = phrase("Tree")
    place = -2
    interval = FIGURES

    def __init__(self, session: Session[TreeState, TreeSettings]) -> None:
        super().__init__(session)
        self.diagram, self.rule = TreeDiagram(), LiveLabel()
        self.diagram.pointed.connect(self._point)
        self.diagram.clicked.connect(self._click)
        self.rule.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column((self.diagram, 1), self.rule, gap=0, margin=(0, 2, 0, 0)))
        self._lit: object = None

    def redraw(self, state: TreeState) -> None:
        session, tree, plan, data = self.session, state.tree, state.plan, state.data
        row, pointed = session.selection.row, recalled(session, POINTED, state)
        traced = recalled(session, CLICKED, state)
        if row is not None:
            traced = end_of(state, tree, state.design.data.x[row])
        shown = Shown(
            tree,
            data,
            shade_scale(data) if state.settings.predicts_numbers else None,
            plan.tree,
            in_focus(session, state) if traced is None else traced,
            traced is not None,
            state.next_node,
            frozenset(np.flatnonzero(plan.is_chosen).tolist()),
            frozenset(np.flatnonzero(plan.is_pruned).tolist()),
        )
        self.diagram.show_content(shown)
        self._light(state, pointed)
        tell = node_text if row is None else rule_text
        rule = tell(data, tree, traced or 0) if traced is not None or len(tree) == 1 else ""
        self._make_room(rule)  # but not for pointing, or nodes would move under the mouse
        if pointed is not None:
            self.rule.setText(node_text(data, tree, pointed))
        elif rule:
            self.rule.setText(rule)
        elif len(self.diagram.placed) < len(tree):
            self.rule.setText(tr("Some branches are folded to fit. Click a pile (…) to open it."))
        elif not shows(self.session, "prediction"):
            self.rule.setText(tr("Point at a node to read its rule."))
        else:
            self.rule.setText(tr("Point at a node, or click a point, to read its rule."))
        self.diagram.setAccessibleDescription(self.rule.text())
        self.caption.setText(
            tr("Leaves: {leaves:,} · depth {depth}", leaves=tree.leaves[0], depth=tree.depth[-1])
        )

    def _make_room(self, text: str) -> None:
        space, wrapping = QRect(0, 0, self.width(), 0), Qt.TextFlag.TextWordWrap.value
        needed = self.rule.fontMetrics().boundingRect(space, wrapping, text).height()
        self.rule.setFixedHeight(min(max(needed, px(32)), px(96)))

    def _light(self, state: TreeState, node: int | None) -> None:
        """Many rings would hide the points, and on two columns the lit region shows them all."""
        if node is not None and state.tree.count[node] > _MOST_RINGS and state.data.width <= 2:
            node = None
        if self._lit != (subject := None if node is None else (state.plan, node)):
            self._lit = subject
            rows = None if node is None else state.design.sample_of(state.rows_at(node))
            self.session.light_rows(rows)

    def _point(self, node: int | None) -> None:
        shown = self.diagram.content
        self.session.remember(
            POINTED, None if node is None else shown and path_to(shown.tree, node)
        )
        if node is None:  # the panel may be going out of sight, and would then not redraw
            self._lit = None
            self.session.light_rows(None)

    def _click(self, node: int | None) -> None:
        shown = self.diagram.content
        self.session.remember(
            CLICKED, None if node is None else shown and path_to(shown.tree, node)
        )
        self.session.select_row(None)
