"""The whole calculation for one point. Each family writes the steps."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from engine.data.splitting import Split
from engine.steppers.stepper import SettingsT
from engine.steppers.trainer.state import TrainerState
from engine.words import Message, phrase
from playground.panels.working import SheetHolder
from playground.selection import Slot
from playground.session import Session
from playground.tabs.trainer.new_row import NewRow, answer_text, chance_text
from playground.tabs.trainer.view import view_of
from playground.tabs.trainer.working.writer import (
    DIGITS,
    FEW_LINES,
    MOST_LINES,
    Room,
    Writer,
    feature_steps,
)
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import Dropdown, button, row
from playground.widgets.sheet import Step

_CAPTIONS = {
    Split.TRAIN: phrase("Point {number:,}, a training point"),
    Split.VALIDATION: phrase("Point {number:,}, a validation point"),
    Split.TEST: phrase("Point {number:,}, a test point"),
}
_SHOWN_DIGITS = Slot(DIGITS)
_SHOWS_ALL = Slot(False)
_REFRESH = (
    0.1  # seconds between redraws in play or a drag; digits that change faster cannot be read
)

StateT = TypeVar("StateT", bound=TrainerState)


class WorkingPanel(SheetHolder[StateT, SettingsT]):
    """Follows the selected row, or else the new row, the next batch, or the first that trains."""

    room = 0.55

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.previous = button(
            "", partial(self._move, -1), "chevron-left", tr("Previous point ([)")
        )
        self.next = button("", partial(self._move, 1), "chevron-right", tr("Next point (])"))
        self.release = button("", self._release, "close", tr("Follow the next batch again"))
        self.digits = Dropdown(tr("Significant digits"))
        self.digits.setToolTip(tr("Significant digits. The calculation itself is never rounded."))
        self.digits.chosen.connect(partial(session.remember, _SHOWN_DIGITS))
        tip = tr("Write out every line of the long lists, whenever the run is paused.")
        self.all = button(tr("Show all"), self._show_all, tip=tip, role="choice", checkable=True)
        self.all.setChecked(session.recall(_SHOWS_ALL))
        self.all.hide()
        self.tools.addWidget(self.all)
        self.tools.addLayout(row(self.release, self.previous, self.next, gap=0))
        self.tools.addWidget(self.digits)
        self.jump = button(
            "", self._jump, "swap-vertical", tr("Go to the end, or back to the start")
        )
        self.tools.addWidget(self.jump)
        self._shown: object = None
        self._subject: object = None
        self._due = 0.0
        self._new_row = session.shared(NewRow)

    def steps(self, out: Writer[StateT]) -> Iterable[Step]:
        return view_of(out.state.settings).prediction_steps(out)

    def first_of_batch(self, state: StateT) -> int | None:
        return None

    def choices(self) -> Hashable:
        """What else the steps depend on, beside the state and the point."""
        return None

    def redraw(self, state: StateT) -> None:
        selected, player = self.session.selection.row, self.session.player
        digits = self.session.recall(_SHOWN_DIGITS)
        is_new = selected is None and self._new_row.is_asked
        is_whole = self.session.recall(_SHOWS_ALL) and not player.playing
        subject = (
            is_whole,
            is_new and self._new_row.cells(state),
            state.settings,
            state.data,
            self.width(),
            selected,
            self.choices(),
            digits,
        )
        if subject == self._subject and (
            state is self._shown or (player.playing and player.clock() < self._due)
        ):
            return
        if self.session.in_gesture and player.clock() < self._due:
            player.wake()  # a drag is paced like play, and a hand that rests is caught up with
            return
        self._shown, self._subject, self._due = state, subject, player.clock() + _REFRESH
        inline_terms = (self.width() - px(280)) // px(70 + 15 * digits)
        row = self._row(state)
        room = Room(MOST_LINES if is_whole else FEW_LINES)
        out = Writer(state, row, digits, max(inline_terms, 2), room=room)
        steps = self.new_row_steps(out) if is_new else list(self.steps(out))
        follows_batch = self.first_of_batch(state) is not None
        if not self.sheet.content:  # typesetting every formula in one frame would stall it
            steps, self._subject = steps[: (len(steps) + 1) // 2], None
            player.wake()
        self.sheet.show_steps(steps)
        self.all.setVisible(room.longest > FEW_LINES)
        if is_new:
            self.caption.setText(tr("A new row, which plays no part in the run"))
        elif selected is not None:
            self.caption.setText(tr(_CAPTIONS[Split(state.design.split[row])], number=row + 1))
        elif follows_batch:
            text = tr("Point {number:,}, first of the next batch. Click any other.", number=row + 1)
            self.caption.setText(text)
        else:
            self.caption.setText(tr("Point {number:,}. Click any other.", number=row + 1))
        self.release.setVisible(
            bool(self._new_row.typed) or (selected is not None and follows_batch)
        )
        options = {n: tr("{count} digits", count=n) for n in (3, 5, 7, 10)}
        self.digits.show_options(options, digits)

    def new_row_steps(self, out: Writer[StateT]) -> list[Step]:
        found, title = self._new_row.answer(out.state), tr("Prediction")
        if isinstance(found, Message):
            return [Step(title, "", (tr(found),))]
        new = replace(out, row=None, point=found.rows.x[0], typed=self._new_row.typed)
        steps = list(view_of(out.state.settings).prediction_steps(new))
        if new.gaps.any() and (encoding := next(iter(feature_steps(new)))) not in steps:
            steps.insert(0, encoding)  # a family that takes the columns as they are leaves it out
        result = " · ".join(filter(None, (answer_text(found), chance_text(found))))
        return [*steps, Step(title, result=result, current=True)]

    def _show_all(self) -> None:
        self.session.remember(_SHOWS_ALL, self.all.isChecked())

    def _release(self) -> None:
        self._new_row.set(())

    def _row(self, state: StateT) -> int:
        row = self.session.selection.row
        row = self.first_of_batch(state) if row is None or row >= len(state.data) else row
        return int(state.design.rows[Split.TRAIN][0] if row is None else row)

    def _jump(self) -> None:
        bar = self.area.verticalScrollBar()
        bar.setValue(bar.maximum() if bar.value() < bar.maximum() else 0)

    def _move(self, direction: int) -> None:
        state = self.session.runnable
        self.session.select_row((self._row(state) + direction) % len(state.data))
