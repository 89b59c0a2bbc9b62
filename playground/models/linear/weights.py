"""A linear model's weights as bars, and its equation, in the data's own units."""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent

from engine.maths.basics import Floats
from engine.models.linear.settings import LinearSettings
from engine.steppers.descent.design import own_units
from engine.steppers.descent.editing import BIAS, with_own_weight
from engine.steppers.descent.loop import batch_gradient
from engine.steppers.descent.units import unit_title
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Setup
from engine.words import phrase
from playground.names import feature_names, is_indicator, on_screen
from playground.pace import BESIDE
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.selection import Slot
from playground.session import Session
from playground.tabs.descent.weight_box import WeightBox
from playground.tabs.trainer.throttled import Throttled
from playground.text import number, tr
from playground.theme import BODY, font, look, px
from playground.widgets.bars import Bar, Bars, round_reach
from playground.widgets.basics import Dropdown, LiveLabel, column, scrolling
from playground.widgets.canvas import Canvas

_OUTPUT = Slot(0)
MOST_BARS = 400
_MOST_TERMS = 7
_EQUATION_HEIGHT = 32  # on one line


def _as_factor(name: str) -> str:
    if is_indicator(name):
        return f"[{name}]"
    return f"({name})" if re.search(r"[-+]", re.sub(r"\(.*?\)", "", name)) else name


def equation(left: str, names: Sequence[str], slopes: Floats, bias: float) -> str:
    """Without the terms that are exactly 0. Lines break only between terms."""
    used = np.flatnonzero(slopes)
    terms = [(slopes[index], f"·{_as_factor(names[index])}") for index in used[:_MOST_TERMS]]
    parts = [
        f"{'−' if value < 0 else '+'}\N{NO-BREAK SPACE}{number(abs(value), 5)}{name}"
        for value, name in [*terms, *[(bias, "")] * bool(bias)]
    ]
    if len(used) > _MOST_TERMS:
        parts.insert(_MOST_TERMS, "+\N{NO-BREAK SPACE}…")
    first, *rest = parts or ["0"]
    return " ".join([left, "=", first.lstrip("+").replace("\N{NO-BREAK SPACE}", "", 1), *rest])


class _Equation(Canvas):
    _FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    _subject: object = None

    def show_text(self, text: str, subject: object) -> None:
        """For one subject it only ever grows, so that the bars beneath it keep still."""
        self.show_content(text)
        room = QRect(0, 0, max(self.width() - 16, 1), 0)
        height = QFontMetrics(font(BODY, True)).boundingRect(room, self._FLAGS, text).height() + 14
        if self._subject != (subject, self.width()) or height > self.height():
            self._subject = subject, self.width()
            self.setFixedHeight(min(height, px(110)))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look().field))
        painter.drawRoundedRect(self.rect(), 7, 7)
        painter.setPen(QColor(look().text))
        painter.setFont(font(BODY, True))
        painter.drawText(QRectF(self.rect()).adjusted(8, 0, -8, 0), self._FLAGS, self.content or "")


class WeightsPanel(Panel[WeightedState, LinearSettings]):
    title = phrase("Weights")
    interval = BESIDE

    @staticmethod
    def applies(state: Setup[LinearSettings]) -> bool:
        return state.settings.model == state.settings.family_name  # a network has its diagram

    def __init__(self, session: Session[WeightedState, LinearSettings]) -> None:
        super().__init__(session)
        self.equation, self.bars, self.hint = _Equation(), Bars(), LiveLabel("note")
        self.bars.setAccessibleName(tr("Weights"))
        self.box = WeightBox(session, self.bars)
        self.output = Dropdown(tr("The class whose score is shown"))
        self.output.chosen.connect(partial(session.remember, _OUTPUT))
        self.setLayout(
            column(
                self.output,
                self.equation,
                (scrolling(self.bars), 1),
                self.hint,
                gap=6,
                margin=(0, 4, 2, 0),
            )
        )
        self._gradient = Throttled(session, batch_gradient)
        self._shown: object = None
        self.bars.make_clickable()
        self.bars.clicked.connect(self._edit)
        self.bars.pointed.connect(session.player.wake)

    def redraw(self, state: WeightedState) -> None:
        shown = state, self._output(state), self.bars.current, self.equation.width()
        if shown == self._shown:
            return
        self._shown, output, names = shown, shown[1], feature_names(state.design)
        all_slopes, biases = own_units(state.design, state.weights)
        slopes, bias = all_slopes[output], biases[output]
        self.output.setVisible(len(biases) > 1)
        if len(biases) > 1:
            titles = {i: tr(unit_title(state, (1, i))) for i in range(len(biases))}
            self.output.show_options(titles, output)
        left = "s" if state.data.labels is not None else on_screen(state.data).target or "f(x)"
        self.equation.show_text(equation(left, names, slopes, bias), names)
        bars = [Bar(name, slope) for name, slope in zip(names[:MOST_BARS], slopes, strict=False)]
        bars += [Bar(tr("bias"), bias)] * state.network.bias
        # Far from the origin the bias dwarfs the weights, and must not set their scale.
        largest = float(np.abs(slopes).max(initial=0))
        reach = abs(bias) if not largest or largest < abs(bias) < 3 * largest else largest
        self.bars.show_bars(bars, round_reach(reach))
        self.hint.setText(self._hint(state, output, slopes))

    def needed_height(self) -> float:
        around = (each.sizeHint().height() for each in (self.output, self.hint) if each.isVisible())
        return self.bars.roomy_height() + sum(around) + px(_EQUATION_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.session.player.wake()

    def _hint(self, state: WeightedState, output: int, slopes: Floats) -> str:
        index = self.bars.current
        if index is not None and state.takes_steps and shows(self.session, "gradient"):
            weight, gradient = (
                number(state.network.layers(flat)[0][output, self._source(index)], 5)
                for flat in (state.weights, self._gradient())
            )
            if state.settings.standardize:
                return tr(
                    "Standardized: weight {w}, gradient {g}. Click to type.", w=weight, g=gradient
                )
            return tr("Gradient {g} on the next batch. Click to type.", g=gradient)
        if len(slopes) > MOST_BARS:
            return tr("The first {shown} of {count:,} weights.", shown=MOST_BARS, count=len(slopes))
        if (zeros := int((slopes == 0).sum())) > 0 and (slopes.any() or state.step):
            return tr(
                "Weights that are exactly 0: {zeros} of {count}.", zeros=zeros, count=len(slopes)
            )
        if state.takes_steps:
            return tr("In the data's own units. Click a weight to type a new one.")
        return tr("In the data's own units.")

    def _output(self, state: WeightedState) -> int:
        return min(self.session.recall(_OUTPUT), state.network.sizes[-1] - 1)

    def _source(self, index: int) -> int:
        return index if index < min(self.session.runnable.network.sizes[0], MOST_BARS) else BIAS

    def _edit(self, index: int) -> None:
        state, place = self.session.runnable, self.bars.place(index)
        if state.takes_steps:
            self.box.ask(
                QPointF(place.right(), place.center().y()),
                self.bars.bars[index].value,
                partial(with_own_weight, output=self._output(state), source=self._source(index)),
            )
