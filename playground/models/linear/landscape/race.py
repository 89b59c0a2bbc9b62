"""The optimizers from one start: their losses and rules here, and their paths on the landscape."""

from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QShowEvent

from engine.maths.basics import Floats
from engine.maths.optimizers import OPTIMIZERS
from engine.models.linear.landscape import chosen_weights, weight_name
from engine.models.linear.race import ENTRANTS, RACE_LENGTH, Runner, race, race_table
from engine.models.linear.settings import LinearSettings
from engine.settings import Effect
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.stepper import Setup, Status
from engine.words import Message, phrase
from engine.workspace.starts import starting_point
from playground.models.linear.landscape.panel import LandscapePanel, objective_title, runner_colour
from playground.models.linear.landscape.selection import RACE
from playground.panels.panel import Panel
from playground.plots.shapes import Line, Marker, Shape
from playground.plots.symbols import Style, draw_symbol
from playground.session import Session
from playground.tabs.descent.loss import takes_steps
from playground.tabs.descent.update_steps import update_steps
from playground.text import number, tr
from playground.theme import SMALL, look, px
from playground.widgets.basics import LiveLabel, button, column, row
from playground.widgets.canvas import RIGHT, Canvas, write
from playground.widgets.slider import ValueSlider
from playground.widgets.study_bar import Slices, StudyBar

_SECONDS = 8.0
_DIGITS = 3


class Standing(NamedTuple):
    name: str
    loss: str
    rule: str
    working: str


class Standings(Canvas[tuple[Standing, ...]]):
    """A line for each runner. A click, or Up and Down, chooses the one that is written out."""

    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current = 0
        self.setFixedWidth(px(210))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Each optimizer's loss, rule and next update"))
        self.setToolTip(tr("Click an optimizer to see its rule and its next update."))

    def place(self, index: int) -> QRectF:
        pitch = min(self.height() / len(ENTRANTS), px(34))
        return QRectF(0, index * pitch, self.width(), pitch)

    def draw(self, painter: QPainter) -> None:
        for index, standing in enumerate(self.content):
            place = self.place(index)
            if index == self.current:
                painter.fillRect(place, look().accent_soft)
            dot = QPointF(px(10), place.center().y())
            draw_symbol(painter, dot, Style(runner_colour(index), size=9))
            slot = place.adjusted(px(22), 0, -px(6), 0)
            write(painter, slot, standing.name, size=SMALL, bold=True)
            write(painter, slot, standing.loss, RIGHT, look().muted, SMALL)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(int(event.position().y() // self.place(0).height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._choose(self.current + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)

    def _choose(self, index: int) -> None:
        if index in range(len(self.content)):
            self.current = index
            self.update()
            self.chosen.emit()


class RacePanel(Panel[WeightedState, LinearSettings]):
    """It has a step of its own, so that the race leaves the run alone."""

    title = phrase("Race")
    place = 4
    room = 0.52

    def __init__(self, session: Session[WeightedState, LinearSettings]) -> None:
        super().__init__(session)
        self.plot = self.make_plot(tr("Update"), tr("Training loss"))
        self.plot.x_axis.configure(tr("Update"), whole=True)
        self.standings = Standings()
        self._start: tuple[WeightedState, Floats]
        self.bar = StudyBar(session, self._race, ("race", race_table))
        self.go = button(tr("Start the race"), self._toggle, role="primary")
        self.slider = ValueSlider(
            tr("Update"),
            list(range(RACE_LENGTH + 1)),
            tr("Go to any moment of the race."),
            inline=True,
        )
        self.slider.setFixedWidth(px(210))
        self.slider.chosen.connect(self._seek)
        for widget in (self.bar, self.slider, self.go):
            self.tools.addWidget(widget)
        self.rule, self.working = LiveLabel("muted"), LiveLabel()
        self.standings.chosen.connect(self._write_out)
        self.setLayout(
            column((row((self.plot, 1), self.standings), 1), self.rule, self.working, gap=2)
        )
        self.step = RACE_LENGTH
        self._began: float | None = None  # on the player's clock, when the race was at step 0
        self._runners: tuple[Runner, ...] = ()
        self._drawn: object = None

    @staticmethod
    def applies(state: Setup[LinearSettings]) -> bool:
        return takes_steps(state)

    def showEvent(self, event: QShowEvent) -> None:
        self.session.choose_panel("model card", LandscapePanel.title)
        self._drawn = None

    def hideEvent(self, event: QHideEvent) -> None:
        self._began = None
        self.session.remember(RACE, None)

    def redraw(self, state: WeightedState) -> None:
        session, start = self.session, starting_point(self.session.timeline)[1]
        self._start = state, start
        runners = self.bar.follow(
            (state.design, start.tobytes(), state.settings.having(Effect.LIVE))
        )
        is_running = bool(self.bar.job and self.bar.job.running)
        # Under a moving hand the last whole race stays up, instead of flickering.
        if not (is_running and session.in_gesture):
            self._runners = runners or ()
        if self._began is not None:
            # Slow at first, where the paths differ most.
            share = (session.player.clock() - self._began) / _SECONDS
            self.step = min(int(RACE_LENGTH * share**2), RACE_LENGTH)
            self._began = None if self.step == RACE_LENGTH else self._began
            session.player.wake()
        self.go.setText(tr("Start the race") if self._began is None else tr("Pause the race"))
        self.slider.show_value(self.step)
        place = chosen_weights(state)[0]
        if self._drawn == (self._runners, self.step, place):
            return
        self._drawn = self._runners, self.step, place
        session.remember(RACE, (self._runners, self.step) if self._runners else None)
        caption = tr("Numbers for {weight}", weight=weight_name(state, place))
        is_sampled = state.design.sampled_examples is not state.examples
        self.caption.setText(caption + (" " + tr("(on a sample of the rows)")) * is_sampled)
        fitting = [each for each in self._runners if each.path.shape[1] == len(state.weights)]
        self.standings.show_content(tuple(self._standing(runner, place) for runner in fitting))
        self._write_out()
        self._draw_losses()

    def _write_out(self) -> None:
        standings = self.standings.content
        name, _, rule, working = standings[self.standings.current] if standings else [""] * 4
        self.rule.setText(name and f"{name}   {rule}")
        self.working.setText(working)

    def _race(self) -> Slices:
        return race(*self._start)

    def _draw_losses(self) -> None:
        shapes: list[Shape] = []
        if self._runners:
            first = self._runners[0].losses[0]
            lowest = min(runner.losses.min() for runner in self._runners)
            top = np.log10(first or 1) + 0.2
            bottom = max(np.log10(max(lowest, 1e-300)), top - 6) - 0.1
            self.plot.y_axis.configure(objective_title(self._runners[0].states[0]), log=True)
            end = next(end for end in (10, 25, 50, 100, RACE_LENGTH) if end >= self.step)
            self.plot.set_ranges((0, end), (min(bottom, top - 0.3), top))
            for index, runner in enumerate(self._runners):
                heights = np.log10(
                    np.clip(runner.losses[: self.step + 1], 10**bottom, 10 ** (top + 1))
                )
                colour = runner_colour(index)
                shapes.append(Line(np.arange(len(heights)), heights, colour, 1))
                shapes.append(Marker(len(heights) - 1, heights[-1], Style(colour, size=7)))
        self.plot.shapes.set(shapes)

    def _standing(self, runner: Runner, place: int) -> Standing:
        step = min(self.step, len(runner.path) - 1)
        settings = runner.states[0].settings
        optimizer = OPTIMIZERS[settings.optimizer]
        name, rule = tr(runner.label), optimizer.text
        loss = tr("loss {value}", value=number(runner.losses[step]))
        if settings.batch_size != "full":
            rule = tr("{rule}, with g from a batch of {size}", rule=rule, size=settings.batch_size)
        if step == len(runner.path) - 1 and runner.status is Status.DIVERGED:
            return Standing(name, loss, rule, tr("Diverged after {step} updates.", step=step))
        update = runner.update_after(step)
        lines = [
            each.lines[0].split("\t")[1:] for each in update_steps(update, {place: ""}, _DIGITS)
        ]
        memory = [f"g = {number(update.gradient[place], _DIGITS)}"]
        kept = optimizer.memory_latex
        memory += [f"{symbol} {line[-1]}" for symbol, line in zip(kept, lines, strict=False)]
        move = " ".join(lines[len(kept)])
        if update.threshold[place]:
            move = tr(
                "{move}, shrunk to {weight}",
                move=move,
                weight=number(update.result[place], _DIGITS),
            )
        return Standing(name, loss, rule, f"{', '.join(memory)};   w ← {move}")

    def _toggle(self) -> None:
        player = self.session.player
        done = (self.step % RACE_LENGTH / RACE_LENGTH) ** 0.5
        self._began = player.clock() - done * _SECONDS if self._began is None else None
        player.wake()

    def _seek(self, value: Any) -> None:
        if str(value).strip().isdecimal() and int(value) <= RACE_LENGTH:
            self.step, self._began = int(value), None
            self.session.complain(None)
        else:
            self.session.complain(
                Message(
                    "The race has the updates 0 to {last}, not “{text}”.",
                    last=RACE_LENGTH,
                    text=value,
                )
            )
