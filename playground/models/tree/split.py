"""One node's choice: the gain of each column, and along a column's thresholds."""

import math
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from functools import partial

import numpy as np
from PySide6.QtWidgets import QStackedWidget

from engine.data.dataset import Dataset
from engine.data.kinds import NUMBER
from engine.maths.trees import Asks, Question
from engine.models.tree.choices import BEST
from engine.models.tree.gains import Gains, gains_at
from engine.models.tree.model import TreeState
from engine.models.tree.settings import TreeSettings
from engine.steppers.trees.paths import path_to
from engine.words import Message, Problem, phrase
from playground.models.tree.focus import CLICKED, IMPURITIES, choose, in_focus, recalled, use_best
from playground.models.tree.thresholds import Thresholds
from playground.names import cell_text, on_screen, own_name
from playground.pace import PAGE
from playground.panels.panel import Panel
from playground.plots.plot import Move, padded
from playground.plots.shapes import Area, Label, Line, Marker, Shape, horizontal, vertical
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.trees.words import question_text, value_text
from playground.text import number, percent, tr
from playground.theme import look, px, tint
from playground.widgets.bars import Bar, Bars
from playground.widgets.basics import LiveLabel, button, column, label, row, scrolling
from playground.widgets.slider import TextBox

_MOST_STAIRS = 300


class SplitPanel(Panel[TreeState, TreeSettings]):
    """Pointing at a column shows its thresholds, and a click splits on it."""

    title = phrase("Split")
    place = -2
    interval = PAGE

    def __init__(self, session: Session[TreeState, TreeSettings]) -> None:
        super().__init__(session)
        self.columns, self.categories, self.plot = Bars(), Bars(), self.make_plot()
        self.columns.setAccessibleName(tr("Gain of each column: click one to split on it"))
        self.categories.setAccessibleName(tr("Categories"))
        for bars in (self.columns, self.categories):
            bars.make_clickable()
        self.columns.pointed.connect(session.player.wake)
        self.columns.clicked.connect(self._column_clicked)
        self.categories.clicked.connect(self._category_clicked)
        self.plot.grabbers.append(self._grab)
        self.threshold = TextBox(tr("Threshold"), 84)
        self.threshold.setToolTip(tr("Type a threshold of your own, or drag it on either plot."))
        self.threshold.typed.connect(self._typed)
        self.best = button(tr("Use the best"), self._use_best, tip=tr("Give up your own split."))
        self.release = button(
            "", partial(session.remember, CLICKED, None), "close", tr("Follow the next split again")
        )
        self.verdict, self.heading = label("", wrap=True), LiveLabel("note")
        self._threshold_name = label(tr("Threshold"), "muted")
        for tool in (self._threshold_name, self.threshold, self.best, self.release):
            self.tools.addWidget(tool)
        self._details = QStackedWidget()
        self._details.addWidget(self.plot)
        self._details.addWidget(scrolling(self.categories))
        self.verdict.setMinimumSize(1, px(32))
        self._invitation = label(self.columns.accessibleName(), "note")
        left = column(self.verdict, self._invitation, scrolling(self.columns), gap=2)
        right = column(self.heading, (self._details, 1), gap=2)
        self.setLayout(row((left, 4), (right, 5), gap=18, margin=(4, 3, 0, 0)))
        self._shown: object = None
        self._column = 0
        self.thresholds = Thresholds(session, self.plot)
        self._order: list[int] = []

    def redraw(self, state: TreeState) -> None:
        node, tree = in_focus(self.session, state), state.plan.tree
        self.release.setVisible(recalled(self.session, CLICKED, state) is not None)
        subject = state.plan, node, node == state.next_node, self.columns.current
        if subject == self._shown:
            return
        self._shown, gains = subject, gains_at(state, node)
        own = tree.question(node) if tree.branches[node] else None
        self._show_columns(state, gains, own)
        self._column = next(
            (each.column for each in (own, gains.best and gains.best.question) if each), 0
        )
        if self.columns.current is not None:
            self._column = self._order[self.columns.current]
        if state.data.categories(self._column):
            self._show_categories(state, gains, own)
        else:
            self._show_thresholds(state, gains, own, float(tree.gain[node]))
        self._details.setCurrentIndex(bool(state.data.categories(self._column)))
        for part in (self._invitation, self.heading, self._details):
            part.setVisible(bool(gains.offers))
        has_threshold = own is not None and own.asks is Asks.AT_MOST
        self._threshold_name.setVisible(has_threshold)
        self.threshold.setVisible(has_threshold)
        if own:
            self.threshold.show_text(value_text(state.data, own.column, own.threshold, 5))
        self.best.setEnabled(path_to(tree, node) in (each[0] for each in state.chosen))
        self.verdict.setText(_verdict(state, node, gains))
        self.caption.setText(_caption(state, node, gains))

    def _show_columns(self, state: TreeState, gains: Gains, own: Question | None) -> None:
        """The largest first, and on a tie in the order in which they would win."""
        offers, data = gains.offers, state.data
        self._order = sorted(offers, key=lambda column: -_rounded(offers[column].gain))
        bars = []
        for index in self._order:
            question, gain = offers[index]
            is_own = own is not None and own.column == index
            name = question_text(data, question)
            bars.append(Bar(name, gain, _colour(is_own), number(gain), is_own))
        self.columns.show_bars(bars)

    def _show_categories(self, state: TreeState, gains: Gains, own: Question | None) -> None:
        data, index = state.data, self._column
        asks, codes, found = gains.columns[index]
        if asks is Asks.WHICH:
            name = tr(IMPURITIES[state.rules.criterion])
            heading = tr(
                "{impurity} of each branch of {name}",
                impurity=name,
                name=on_screen(data).columns[index],
            )
            bars = [
                Bar(f"{cell_text(data, index, code)} ({count:,})", impurity, _colour(False))
                for code, count, impurity in gains.branches(index)
            ]
        else:
            heading = tr(
                "Gain of each category of {name} against the rest",
                name=on_screen(data).columns[index],
            )
            bars = [
                Bar(cell_text(data, index, code), gain, _colour(own == (index, asks, code)))
                for code, gain in zip(codes.tolist(), found.tolist(), strict=True)
            ]
            bars.sort(key=lambda bar: -_rounded(bar.value))
        self.heading.setText(heading)
        self.categories.show_bars(bars)

    def _show_thresholds(
        self, state: TreeState, gains: Gains, own: Question | None, gain: float
    ) -> None:
        data, index, best = state.data, self._column, gains.best
        self.heading.setText(
            tr("Gain along the thresholds of {name}", name=on_screen(data).columns[index])
        )
        self.plot.x_axis.show_kind(data.kind(index))
        self.plot.set_titles(on_screen(data).columns[index], tr("Gain"))
        top, values = (best.gain if best else 0) or 1, gains.x[:, index]
        self.plot.set_ranges(padded(values.min(), values.max(), share=0.02), (0, 1.3 * top))
        if best is None or index not in gains.offers:
            self.plot.shapes.set([])
            return
        x, y = gains.stairs(index, _MOST_STAIRS)
        (*_, at), peak = gains.offers[index]
        shapes: list[Shape] = [
            Area([x[0], *x, x[-1]], np.pad(y, 1), tint(look().accent, 0.1)),
            Line(x, y, tint(look().accent, 0.8), 1.3),
            horizontal(best.gain, tint(look().good, 0.7), dashed=True),
            Marker(at, peak, Style(look().good if peak == best.gain else look().muted, size=8)),
        ]
        if own and own.column == index:
            text = f"{question_text(data, own, 4)}: {number(gain)}"
            shapes += [
                vertical(own.threshold, look().accent, 2),
                Marker(own.threshold, gain, Style(look().accent, "diamond", 12)),
                Label(own.threshold, math.inf, text, look().accent, (1, -1), bold=True),
            ]
        self.plot.shapes.set(shapes)

    def _node(self) -> int | None:
        """The node in focus, if a split of the user's would be made there."""
        state = self.session.runnable
        node = in_focus(self.session, state)
        if state.tree.depth[node] == state.rules.max_depth:
            self.session.complain(
                Message("This leaf is at the depth limit. Raise it to split here.")
            )
            return None
        return node

    def _choose(self, index: int, value: float | str = BEST) -> None:
        if (node := self._node()) is not None:
            choose(self.session, path_to(self.session.runnable.tree, node), index, value)

    def _column_clicked(self, place: int) -> None:
        self._choose(self._order[place])

    def _category_clicked(self, place: int) -> None:
        if not self.session.runnable.rules.multiway:
            data, name = self.session.state.data, self.categories.bars[place].name
            self._choose(self._column, own_name(data, data.categories(self._column), name))

    def _grab(self, x: float, y: float) -> Move | None:
        if (node := self._node()) is None:
            return None
        self.session.player.pause()
        if move := self.thresholds.dragging(node, self._column, 0):
            move(x, y)
        return move

    def _typed(self, text: str) -> None:
        state, self._shown = self.session.runnable, None
        node = in_focus(self.session, state)
        index = int(state.plan.tree.column[node])
        try:
            value = state.data.kind(index).parsed(text)
        except Problem as problem:
            self.session.complain(problem.message)
            return
        values, fewest = state.design.data.x[state.rows_at(node), index], state.rules.min_leaf
        if fewest <= (values <= value).sum() <= len(values) - fewest:
            self._choose(index, value)
            return
        low, high = _limits_text(state.data, index, *np.sort(values)[[fewest - 1, -fewest]])
        refusal = Message(
            "The threshold must be at least {low} and below {high}, not “{given}”.",
            low=low,
            high=high,
            given=text,
        )
        self.session.complain(refusal)

    def _use_best(self) -> None:
        use_best(self.session, in_focus(self.session, self.session.runnable))


def _limits_text(data: Dataset, index: int, low: float, high: float) -> tuple[str, str]:
    """Numbers are rounded inwards, so that all that lies between them is accepted."""
    if data.kind(index) != NUMBER:
        return data.shown(index, low), data.shown(index, high)
    for digits in range(5, 16):
        up, down = (Context(digits, way) for way in (ROUND_CEILING, ROUND_FLOOR))
        least, most = float(up.create_decimal(str(low))), float(down.create_decimal(str(high)))
        if most - least >= 0.99 * (high - low):
            break
    return number(least, digits), number(most, digits)


def _rounded(gain: float) -> float:
    """So that gains which are equal on paper sort as equal."""
    return float(f"{gain:.11g}")


def _colour(is_own: bool) -> str:
    return look().accent if is_own else look().class_colour(9)


def _caption(state: TreeState, node: int, gains: Gains) -> str:
    tree = state.plan.tree
    place = tr("Node at depth {depth}", depth=tree.depth[node]) if node else tr("The root")
    parts = [
        tr("Next split") if node == state.next_node else place,
        tr("Training points: {count:,}", count=tree.count[node]),
        f"{tr(IMPURITIES[state.rules.criterion])} {number(tree.impurity[node])}",
    ]
    if gains.sample:
        parts.append(tr("≈ from a sample of {count:,} rows", count=gains.sample))
    return " · ".join(parts)


def _verdict(state: TreeState, node: int, gains: Gains) -> str:
    plan, data, best = state.plan, state.data, gains.best
    if not plan.tree.branches[node]:
        if not plan.tree.impurity[node]:
            return tr("This leaf is pure: there is nothing to gain.")
        if plan.is_pruned[node]:
            return tr("Pruning made this a leaf: its splits gain less than their leaves cost.")
        if plan.tree.depth[node] == state.rules.max_depth:
            return tr("This leaf is at the depth limit. Raise it to split here.")
        return tr("No split of these points leaves enough of them on each side.")
    own, gain = question_text(data, plan.tree.question(node), 4), float(plan.tree.gain[node])
    if not plan.is_chosen[node] or best is None:
        return tr("The best split is {split}, with a gain of {gain}.", split=own, gain=number(gain))
    return tr(
        "Your split {split} gains {gain}, or {share} of the best. That is {best}, with {most}.",
        split=own,
        gain=number(gain),
        share=percent(min(gain / best.gain, 1) if best.gain else 1),
        most=number(best.gain),
        best=question_text(data, best.question, 4),
    )
