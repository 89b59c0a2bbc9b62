"""The base of the tabs whose models predict a target: keeping runs, and mending one that fails."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut

from engine.data.repeats import repeats_note, without_repeats
from engine.steppers.stepper import Blocked, SettingsT, State, Status
from engine.steppers.trainer.diagnosis import Measures, Past, diagnose, other_class, unblocking
from engine.steppers.trainer.learner import Failure, Remedy
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import Predictor, TrainerState
from engine.words import Message, phrase
from engine.workspace.kept import free_name
from playground.panels.changes import pinned_difference
from playground.session import Session
from playground.tabs.model_tab import ModelTab
from playground.tabs.tab import CardPanels
from playground.tabs.trainer.kept import KeptPanel
from playground.tabs.trainer.loss import best_step
from playground.tabs.trainer.throttled import Throttled
from playground.tabs.trainer.view import TrainerView, last_remake
from playground.text import number, tr
from playground.theme import px
from playground.widgets.basics import button
from playground.widgets.status import Notice

_WIDE = 1240
_MOST_COMPARED_CELLS = 3_000_000

StateT = TypeVar("StateT", bound=Predictor)


class PredictorTab(ModelTab[StateT, SettingsT]):
    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.epoch = button(
            tr("Epoch"),
            self.step_epoch,
            "skip-forward",
            tip=tr("Run to the end of this epoch (Shift+→)"),
        )
        tip = tr(
            "Keep this run in a list and as dashed lines, and start again to change one thing."
        )
        self.keep = button(tr("Keep this run"), self._keep, "pin-outline", tip)
        buttons = self.transport.buttons
        buttons.insertWidget(buttons.indexOf(self.transport.step) + 1, self.epoch)
        self.transport.extras.addWidget(self.keep)
        QShortcut(QKeySequence("Shift+Right"), self, self.epoch.click)
        self._diagnosis = Throttled(session, self._diagnose)
        self._unblocking = Throttled(session, self._unblock)
        self._repeated: tuple[object, Message | None] = None, None

    @property
    def view(self) -> TrainerView[Any]:
        return cast("TrainerView[Any]", self.views()[-1])

    def panels(self, state: StateT | Blocked[SettingsT]) -> CardPanels:
        usual = super().panels(state)
        if not self.session.experiment.kept:
            return usual
        return usual._replace(stage=[*usual.stage, KeptPanel])

    def diagnose(self, state: StateT, measures: Measures, past: Past) -> Failure | None:
        raise NotImplementedError

    def remedies(self) -> Sequence[Remedy]:
        """To try when the run cannot start."""
        return ()

    def step_epoch(self) -> None:
        self.session.step(self.view.epoch_steps(self.session.runnable) or 1)

    def notice(self, state: StateT) -> Notice:
        if (changed := self.before_a_change(state)) and (rewound := self._rewound()):
            return changed._replace(text=f"{changed.text} {rewound.text}")
        found = self._failure(state) or self._best_step()
        found = found or self._comparison() or self._data_notice(state) or self._rewound()
        return self._with_remake(found or super().notice(state))

    def blocked_notice(self, state: Blocked[SettingsT]) -> Notice:
        notice = super().blocked_notice(state)
        if notice.mend:
            return notice
        if stroke := other_class(state.data):
            mend = partial(self.session.paint, stroke)
            return notice._replace(mend_label=tr("Add a point of another class"), mend=mend)
        if found := self._unblocking():
            mend = partial(self.session.change, **found.changes)
            return notice._replace(mend_label=tr(found.label), mend=mend)
        return notice

    def redraw(self) -> None:
        super().redraw()
        state, timeline = self.session.state, self.session.timeline
        runs = not isinstance(state, Blocked)
        if not isinstance(state, Blocked):
            self.view.annotate(self.form, state)
        self.epoch.setVisible(runs and self.view.epoch_steps(state) is not None)
        self.epoch.setEnabled(timeline.can_advance)
        self.keep.setEnabled(runs and (timeline.end > 0 or not timeline.can_advance))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window, or with large text, the two buttons give up their words."""
        styles, is_narrow = Qt.ToolButtonStyle, self.width() < px(_WIDE)
        self.epoch.setToolButtonStyle(
            styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextOnly
        )
        self.keep.setToolButtonStyle(
            styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextBesideIcon
        )

    def _failure(self, state: StateT) -> Notice | None:
        """What has gone wrong, with a button that mends it."""
        if (found := self._diagnosis()) is None:
            return None
        tone = "bad" if state.status is Status.DIVERGED else "warning"
        return Notice(tr(found.explanation), tone, tr(found.remedy), partial(self._mend, found))

    def _with_remake(self, notice: Notice) -> Notice:
        edit = (
            None
            if notice.mend or self.session.player.playing
            else last_remake(self.session.timeline)
        )
        if edit is None or edit.values:  # starting again would lose what was set by hand
            return notice
        text = tr(
            "{news} Changing “{name}” made the model anew: earlier steps show the old one.",
            news=notice.text,
            name=self.changed_by(edit),
        )
        return self.offering_restart(notice._replace(text=text))

    def _best_step(self) -> Notice | None:
        timeline = self.session.timeline
        if self.session.player.playing or not timeline.end > timeline.step == best_step(timeline):
            return None
        text = tr(
            "Step {step:,} of {end:,} has the least validation loss: {loss}. An edit here drops "
            "the later steps.",
            step=timeline.step,
            end=timeline.end,
            loss=number(timeline.measures["validation_loss"]),
        )
        return Notice(text, "good")

    def _rewound(self) -> Notice | None:
        timeline = self.session.timeline
        if timeline.step == timeline.end or self.session.player.playing:
            return None
        return Notice(
            tr(
                "Rewound to step {step:,} of {end:,}. An edit here drops the later steps.",
                step=timeline.step,
                end=timeline.end,
            )
        )

    def _comparison(self) -> Notice | None:
        run = self.session.experiment
        dashed = next((each for each in run.kept if each.timeline is run.pinned), None)
        if dashed is None:
            return None
        if difference := pinned_difference(run):
            text = tr(
                "From “{name}” (dashed) to this one: {what}.", name=dashed.name, what=difference
            )
        elif run.timeline.end:  # the advice has been passed over
            return None
        else:
            text = tr(
                "Kept as “{name}”. Change one thing: the data, start and batch order stay the "
                "same.",
                name=dashed.name,
            )
        return Notice(text)

    def _data_notice(self, state: StateT) -> Notice | None:
        """Said while the test score is being read: before a run, and at its end."""
        if (state.step and self.session.timeline.can_advance) or self.session.is_moving:
            return None
        return self.skipped_notice(state) or self._repeats(state)

    def _repeats(self, state: StateT) -> Notice | None:
        rework = self.session.rework
        if self._repeated[0] is not state.design:
            is_quick = state.data.x.size + 20 * len(state.data.texts) <= _MOST_COMPARED_CELLS
            note = repeats_note(state.data, state.design.rows) if is_quick else None
            self._repeated = state.design, note
        if self._repeated[1] is None:
            return None
        mend = partial(rework, phrase("Remove the repeats"), without_repeats)
        return Notice(tr(self._repeated[1]), "warning", tr("Remove the repeats"), mend)

    def _unblock(self, state: State) -> Remedy | None:
        return unblocking(self.session.timeline.stepper.start, state, self.remedies())

    def _diagnose(self, state: StateT) -> Failure | None:
        timeline = self.session.timeline
        # Losses from before an edit belong to another problem.
        steps, edits = timeline.series.steps, timeline.edits
        edited = max((edit.step for edit in edits[-50:] if edit.step <= state.step), default=0)
        span = slice(
            max(bisect_right(steps, edited) - 1, 0), max(bisect_right(steps, state.step), 1)
        )
        past = {name: timeline.series[name][span] for name in timeline.measures if "loss" in name}
        return self.diagnose(state, timeline.measures, past)

    def _mend(self, failure: Failure) -> None:
        self.session.rework(phrase("Settings"), lambda data: data, **failure.changes())
        if self.session.timeline.can_advance:
            self.session.player.play()

    def _keep(self) -> None:
        run, settings = self.session.experiment, self.session.settings
        stem = tr(settings.family.label) if isinstance(settings, TrainerSettings) else tr("Run")
        name, before = free_name(stem, run.kept), run.kept
        self.session.begin_gesture()  # so that the two make one undo item
        self.session.edit(phrase("Keep this run"), partial(run.keep, name), live=False)
        if run.kept is not before:
            self.session.reset()
        self.session.end_gesture()


class TrainerTab(PredictorTab[TrainerState, TrainerSettings]):
    model_share = 0.46  # for five titles

    def diagnose(self, state: TrainerState, measures: Measures, past: Past) -> Failure | None:
        return diagnose(state, measures, past)

    def remedies(self) -> Sequence[Remedy]:
        return self.session.settings.family.unblocking

    def position(self, state: TrainerState) -> str:
        is_done_at_once = not state.step and state.status is Status.CONVERGED
        return tr("No training needed") if is_done_at_once else super().position(state)
