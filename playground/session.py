"""One tab's experiment as the views see it: edits with undo, a player, and what is pointed at."""

from collections.abc import Callable, Mapping
from functools import partial
from random import randrange
from typing import Any, Generic, Self, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from engine.data.dataset import Dataset
from engine.data.painting import Stroke
from engine.maths.basics import Ints
from engine.settings import Effect, controls
from engine.steppers.stepper import Blocked, SettingsT_co, StateT_co, Status
from engine.words import Message, Problem, phrase
from engine.workspace.experiment import Experiment
from engine.workspace.timeline import Timeline
from playground.aside import Aside, Wish
from playground.player import MANY_CELLS, Player
from playground.selection import Selection, Slot
from playground.text import tr
from playground.undo import UndoStack

T = TypeVar("T")
# Past these, starting a run can take longer than the window may stand still.
_MANY_CELLS, _MANY_TEXTS = MANY_CELLS, 4000
_MANY_GROUPED_COLUMNS = 50
_PREPARING = phrase("Preparing the data…")
REPLAYING = phrase("Replaying the run…")


def _has_wide_groups(data: Dataset) -> bool:
    """A fit for the worst group solves many systems, each as wide as the data."""
    return data.groups is not None and data.width > _MANY_GROUPED_COLUMNS


def _is_long(data: Dataset, values: Mapping[str, object]) -> bool:
    points = str(values.get("points", ""))
    cells = int(points) * data.width if data.generated and points.isdecimal() else data.cells
    return cells > _MANY_CELLS or len(data.texts) > _MANY_TEXTS or _has_wide_groups(data)


def _at_once(work: Callable[[], object], title: str) -> bool:
    work()
    return True


class Session(QObject, Generic[StateT_co, SettingsT_co]):
    """Views call these methods and redraw on `player.frame`. They never change the experiment.

    Views share the `selection`. A tab or a model keeps choices of its own by `remember`, and
    caches by `shared`. All of these outlive the views.
    `peer(tab)` gives the session of another tab of the same window. `wait(work, title)` runs long
    work while the window stays alive, and says whether the user let it finish.
    """

    data_arrived = Signal()  # the run is now on data that no preset gives

    def __init__(self, experiment: Experiment, parent: QObject) -> None:
        super().__init__(parent)  # unowned, it could be collected just as its timer fires
        self.experiment = experiment
        self.player = Player(experiment, self)
        self.player.leapt.connect(self.complain)
        self.aside = Aside(experiment, self.player, self._land)
        self.undo_stack = UndoStack(self, self._swap)
        self.selection = Selection()
        self.chosen_panels: dict[str, str] = {}  # a title for each card's name
        self._remembered: dict[object, object] = {}
        self._shared: dict[object, object] = {}
        self.peer: Callable[[str], Session] = lambda tab: Session(Experiment(tab), self)
        self.wait: Callable[[Callable[[], object], str], bool] = _at_once
        self.forbids: Callable[[Experiment], Message | None] = lambda run: None  # a lesson's locks
        self.complaint: Message | None = None  # why the last action was refused
        self.in_gesture = self._gesture_recorded = False
        self._row_count = len(experiment.data)
        self._report: tuple[object, dict[str, Any]] = None, {}

    @property
    def state(self) -> StateT_co | Blocked[SettingsT_co]:
        return cast("StateT_co | Blocked[SettingsT_co]", self.experiment.state)

    @property
    def runnable(self) -> StateT_co:
        """The state, for a view that is not shown while it is blocked."""
        return cast("StateT_co", self.experiment.runnable())

    @property
    def settings(self) -> SettingsT_co:
        return cast("SettingsT_co", self.experiment.settings)

    @property
    def timeline(self) -> Timeline:
        return self.experiment.timeline

    @property
    def is_moving(self) -> bool:
        """While true, views of long data may show estimates, marked as such."""
        return self.player.playing or self.in_gesture

    def report(self) -> dict[str, Any]:
        """The exact figures of the current state, computed once."""
        if self._report[0] is not self.state:
            self._report = self.state, self.experiment.report()
        return self._report[1]

    def is_slow(self, values: Mapping[str, Any], data: Dataset | None = None) -> bool:
        """Whether changing these settings, or starting again on `data`, can take a while."""
        effects = self._effects(values)
        if data is None and effects <= {Effect.VIEW}:
            return False
        if data is None and effects <= {Effect.LIVE, Effect.VIEW}:
            return self._is_slow_for_model(values, self.state.data) or self._is_solving_slow()
        data = self.state.data if data is None else data
        return self._is_slow_for_model(values, data) or _is_long(data, values)

    def change(self, **values: Any) -> None:
        known, effects = controls(self.settings), self._effects(values)
        label = known[next(iter(values))].label if len(values) == 1 else phrase("Settings")
        wish = Wish(label, values, is_live=effects <= {Effect.LIVE, Effect.VIEW})
        self._ask(wish, self.is_slow(values), undoable=effects != {Effect.VIEW})

    def load(self, data: str | Dataset, **values: Any) -> None:
        self._load(lambda run: run.load(data, **values), data, values)

    def open_table(self, data: Dataset, **values: Any) -> None:
        """A family that the user chose stays. If it cannot take the table, the reason is shown."""
        usual = self.experiment.suggested(self.state.data.preset or self.state.data)
        chosen = {
            k: v for k, v in self.experiment.settings.differences(usual).items() if k == "model"
        }
        refusals: list[Message] = []

        def opening(run: Experiment) -> None:
            run.load(data, **chosen | values)
            if chosen and isinstance(refused := run.state, Blocked):
                (other := run.fork()).load(data, **values)
                if not isinstance(other.state, Blocked):
                    run.take_over(other)
                    refusals.append(refused.reason)

        self._load(opening, data, chosen | values)
        if refusals and not self.complaint:
            self.complain(Message("The model was changed. {reason}", reason=refusals[0]))

    def _load(
        self, action: Callable[[Experiment], None], data: str | Dataset, values: Mapping[str, Any]
    ) -> None:
        slow = self.is_slow(values, data if isinstance(data, Dataset) else None)
        before = self.state
        self.edit(phrase("Data"), partial(self._apply, action, slow), live=False)
        if isinstance(data, Dataset) and self.state is not before:
            self.data_arrived.emit()

    def rework(self, label: str, change: Callable[[Dataset], Dataset], **values: Any) -> None:
        """Starts the run again on `change(data)`, and changes the settings in `values`."""

        def restart(run: Experiment) -> None:
            run.replace_data(change(run.data), **values)

        slow = self.is_slow(values, self.state.data)
        self.edit(label, partial(self._apply, restart, slow), live=False)

    def choose_preset(self, key: str) -> None:
        """Between two generated datasets, what the user has set by hand carries over."""
        data, presets = self.state.data, self.experiment.stepper.presets
        kept = {}
        if data.generated and data.preset != key:
            suggested = self.experiment.suggested(key)
            if presets[key].make(suggested.changed(points=1)).generated:
                kept = self.experiment.settings.differences(self.experiment.suggested(data.preset))
        self.load(key, **kept)

    def paint(self, stroke: Stroke) -> None:
        slow = self._is_solving_slow() or self._is_slow_for_model({}, self.state.data)
        self._ask(Wish(phrase("Painting"), strokes=(stroke,)), slow)

    def set_state(self, label: str, **values: Any) -> None:
        slow = self.settings.is_slow(len(self.state.data), self.state.data.width, values)
        self._ask(Wish(label, fields=values), slow)

    def reset(self) -> None:
        self.player.pause()
        resetting = partial(self._apply, Experiment.reset, self.is_slow({}, self.state.data))
        self.edit(phrase("Reset"), resetting, live=False)

    def new_seed(self) -> None:
        self.change(seed=(self.settings.seed + randrange(1, 10_000)) % 10_000)

    def edit(
        self, label: str, action: Callable[[], object], live: bool = True, undoable: bool = True
    ) -> None:
        """Runs an action on the experiment as one undo item, or shows why it was refused."""
        self._catch_up()
        self._record(label, action, live, undoable)

    def after_edit(self, live: bool) -> None:
        self.complaint = None
        self.player.edited(live)

    def begin_gesture(self) -> None:
        """Until `end_gesture`, all edits make one undo item."""
        self.in_gesture, self._gesture_recorded = True, False

    def end_gesture(self) -> None:
        self._catch_up()
        self.in_gesture = self._gesture_recorded = False
        self.player.wake()

    def step(self, steps: int = 1) -> None:
        """One step at once; more through the player, so that the window stays alive."""
        self.complaint = None
        self.player.pause()
        if steps == 1:
            steps = self.reachable(self.timeline.step + 1) - self.timeline.step
            self._apply(
                lambda run: run.timeline.advance(steps),
                self.player.has_long_steps,
                phrase("Taking a step…"),
            )
        else:
            self.player.play(steps)

    def seek(self, step: int) -> None:
        self.complaint = None
        self.player.pause()
        self.timeline.seek(self.reachable(step))

    def reachable(self, step: int) -> int:
        """This step, or else the stored one beyond it, with a complaint that says why."""
        timeline = self.timeline
        if timeline.needs_proof(step) and not self.wait(
            partial(timeline.fork().gap, step), REPLAYING
        ):
            return timeline.step
        if (gap := timeline.gap(step)) is None:
            return step
        self.complain(gap.excuse)
        if self.in_gesture:  # a dragged scrubber would otherwise flutter between the two
            return min(gap.first.step, gap.last.step, key=lambda end: abs(end - step))
        return gap.last.step if step > timeline.step else gap.first.step

    def toggle_play(self) -> None:
        self.complaint = None
        if self.player.playing:
            self.player.pause()
        else:
            self.player.play()

    def select_row(self, row: int | None) -> None:
        self.selection.row = row
        self.player.wake()

    def light_rows(self, rows: Ints | None) -> None:
        if rows is not self.selection.lit:
            self.selection.lit = rows
            self.player.wake()

    def drop_stale_selection(self) -> None:
        if self._row_count != len(self.state.data):
            self._row_count, self.selection = len(self.state.data), Selection()

    def choose_panel(self, card: str, title: str) -> None:
        self.chosen_panels.pop(card, None)  # so that the latest choice comes last
        self.chosen_panels[card] = title
        self.player.wake()

    def recall(self, slot: Slot[T]) -> T:
        return cast("T", self._remembered.get(slot, slot.default))

    def remember(self, slot: Slot[T], value: T) -> None:
        if value is not self.recall(slot):
            self._remembered[slot] = value
            self.player.wake()

    def shared(self, make: Callable[[Self], T]) -> T:
        """`make(session)`, made once. Pass a class or a module's function, since it is the key."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast("T", self._shared[make])

    def saved_view(self) -> dict[str, str | int]:
        """What a file keeps beside the run: the panel that each card shows, and the chosen row."""
        self.drop_stale_selection()
        row = self.selection.row
        return {**self.chosen_panels, **({} if row is None else {"row": row})}

    def restore_view(self, saved: Mapping[str, str | int]) -> None:
        self.selection.row = int(saved["row"]) if "row" in saved else None
        self.chosen_panels = {key: str(saved[key]) for key in saved if key.endswith(" card")}

    def complain(self, message: Message | None) -> None:
        self.complaint = message
        self.player.wake()

    def _effects(self, values: Mapping[str, Any]) -> set[Effect]:
        known = controls(self.settings)
        return {known[key].effect for key in values if key in known}

    def _is_solving_slow(self) -> bool:
        """Whether the model does all its work at once after each edit, and that takes a while."""
        data, is_stepless = self.state.data, self.timeline.origin.status is Status.CONVERGED
        is_stepless |= self.state.status is Status.CONVERGED and not self.state.step
        return _has_wide_groups(data) or (is_stepless and _is_long(data, {}))

    def _is_slow_for_model(self, values: Mapping[str, object], data: Dataset) -> bool:
        try:
            settings = self.settings.changed(**values) if values else self.settings
        except Problem:
            return False
        rows = settings.points if data.generated and "points" in values else len(data)
        return settings.is_slow(rows, data.width, values)

    def _ask(self, wish: Wish, slow: bool, undoable: bool = True) -> None:
        """A drag never waits for a slow edit. On long data it makes only one, when it ends."""
        if not (slow and self.in_gesture):
            self.edit(wish.label, partial(self._apply, wish.apply, slow), wish.is_live, undoable)
            return
        if (earlier := self.aside.newest) and earlier.label != wish.label:
            self._catch_up()
        self.aside.ask(wish, until_release=_is_long(self.state.data, wish.settings))

    def _land(self, wish: Wish, result: Callable[[], Experiment]) -> None:
        self._record(wish.label, lambda: self.experiment.take_over(result()), wish.is_live)

    def _catch_up(self) -> None:
        if self.aside.newest and (wish := self.aside.finish(lambda w: self.wait(w, _PREPARING))):
            self._record(wish.label, partial(self._apply, wish.apply, True), wish.is_live)

    def _record(
        self, label: str, action: Callable[[], object], live: bool, undoable: bool = True
    ) -> None:
        before = self.experiment.fork()
        try:
            action()
        except Problem as problem:
            self.complain(problem.message)
            return
        run = self.experiment
        changed = (run.state, run.pinned, run.kept) != (before.state, before.pinned, before.kept)
        changed |= run.new_rows is not before.new_rows
        if changed and (breach := self.forbids(self.experiment)):
            self.experiment.take_over(before)
            self.complain(breach)
            return
        if changed and undoable and not self._gesture_recorded:
            self.undo_stack.record(tr(label), before)
            self._gesture_recorded = self.in_gesture
        if changed:
            self.after_edit(live)
        else:
            self.complain(None)

    def _apply(
        self, work: Callable[[Experiment], object], slow: bool, title: str = _PREPARING
    ) -> None:
        """Slow work is done on a copy, so that Cancel leaves everything as it was."""
        if not slow:
            work(self.experiment)
            return
        copy, self.player.is_held = self.experiment.fork(), True
        try:
            if self.wait(partial(work, copy), title):
                self.experiment.take_over(copy)
        finally:
            self.player.is_held = False

    def _swap(self, kept: Experiment) -> Experiment:
        current = self.experiment.fork()
        self.experiment.take_over(kept)
        self.player.pause()
        self.after_edit(live=False)
        return current
