"""One tab's work, and the front door of the engine."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from engine.data.dataset import Dataset
from engine.data.gaps import filled_from_all, with_gaps
from engine.data.given import checked_dataset, checked_stroke, whole_number
from engine.data.indicators import with_indicators
from engine.data.painting import Stroke
from engine.data.projecting import refitted
from engine.data.splitting import Split, splits, with_every_class_training, with_lots
from engine.progress import last_result
from engine.registry import TABS, stepper_for
from engine.settings import Effect, Settings, controls
from engine.steppers.parts import with_fills
from engine.steppers.stepper import Blocked, State, Target
from engine.words import Message, Problem
from engine.workspace.kept import Kept, checked_name, free_name, named, put_aside
from engine.workspace.rows_file import RowsFile
from engine.workspace.timeline import Timeline

if TYPE_CHECKING:
    from engine.workspace.predicting import Predictions

FEW_ROWS = 10  # with fewer, none can be spared for testing


class Experiment:
    """A timeline, and the runs that are kept beside it. `pinned` is the one that is drawn dashed.

    >>> run = Experiment("classifier", "moons", learning_rate=0.1)
    >>> run.advance(500)
    >>> run.report()["steps"]
    500
    """

    new_rows: RowsFile | None = None  # the file that Predict has open
    # By (key, keeper): what a change of model overwrote, for the way back.
    _set_aside: Mapping[tuple[str, str], object] = MappingProxyType({})

    def __init__(self, tab: str, data: str | Dataset | None = None, /, **settings: Any) -> None:
        if not isinstance(tab, str) or tab not in TABS:
            raise Problem(
                "There is no tab “{tab}”. The tabs are: {tabs}.", tab=tab, tabs=", ".join(TABS)
            )
        self.tab = tab
        self.stepper = stepper_for(tab)
        self.timeline: Timeline
        self.kept: tuple[Kept, ...] = ()
        self.pinned: Timeline | None = None
        self.load(next(iter(self.stepper.presets)) if data is None else data, **settings)

    @classmethod
    def resumed(
        cls, tab: str, timeline: Timeline, pinned: Timeline | None, kept: Sequence[Kept] = ()
    ) -> Self:
        experiment = cls.__new__(cls)
        vars(experiment).update(tab=tab, stepper=timeline.stepper, timeline=timeline, pinned=pinned)
        experiment.kept = tuple(kept)
        return experiment

    def fork(self) -> Self:
        """An independent copy. It shares the states, so it is cheap."""
        copy = self.resumed(self.tab, self.timeline.fork(), self.pinned, self.kept)
        copy.new_rows, copy._set_aside = self.new_rows, self._set_aside
        return copy

    def take_over(self, other: "Experiment") -> None:
        self.timeline, self.pinned, self.kept = other.timeline, other.pinned, other.kept
        self.new_rows, self._set_aside = other.new_rows, other._set_aside

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def data(self) -> Dataset:
        return self.state.data

    def load(self, data: str | Dataset, /, **values: Any) -> None:
        """Starts afresh on a preset or a dataset, with the settings that suit it and `values`."""
        if isinstance(data, Dataset):
            data = checked_dataset(data)
            data = with_indicators(data) if self.stepper.target is Target.OPTIONAL else data
        elif not isinstance(data, str):
            raise Problem(
                "The data must be a name or a Dataset, not {kind}.", kind=type(data).__name__
            )
        settings = self.suggested(data).changed(**values)
        if isinstance(data, str):
            data = self._made(data, settings)
        elif data.preset not in self.stepper.presets:  # it may come from another tab
            data = replace(data, preset="", generated=False, name=data.name or data.preset)
        else:
            data = replace(data, generated=False)
        self._restart(data, settings, data.lots is None, mend_split=data.lots is None)
        self._set_aside = {}

    def suggested(self, data: str | Dataset) -> Settings:
        presets = self.stepper.presets
        if isinstance(data, Dataset):
            if len(data) < min(FEW_ROWS, len(data.incomplete or ())):  # of use only once filled
                data = filled_from_all(data)
            values = {"standardize": True, **self.stepper.suggest(data)}
            if len(data) < FEW_ROWS:
                values |= self.for_hand_calculation() | {"standardize": values["standardize"]}
            return self.stepper.settings().changed(**values)
        if data not in presets:
            raise Problem(
                "There is no data named “{name}” in this tab. The names are: {names}.",
                name=data,
                names=", ".join(presets),
            )
        return self.stepper.settings().changed(**presets[data].settings)

    def for_hand_calculation(self) -> dict[str, Any]:
        """The settings under which every row trains, just as it was typed."""
        plain = {"standardize": False, "test_share": 0, "validation_share": 0}
        return {key: plain[key] for key in plain if key in self.stepper.settings.model_fields}

    def settings_after(self, **values: Any) -> Settings:
        """Those that `change` would give."""
        settings = self.settings.changed(**values)
        restored = {}
        for key, keeper in settings.keepers().items() - self.settings.keepers().items():
            if (key, keeper) in self._set_aside and key not in values:
                restored[key] = self._set_aside[key, keeper]
        if keys := self.settings.given_back_by(values) - values.keys() - restored.keys():
            usual = self.suggested(self.data.preset or self.data)
            restored |= {key: getattr(usual, key) for key in keys}
        # Not through `changed`: these are valid, and nobody chose them, so they imply nothing.
        return settings.model_copy(update=restored) if restored else settings

    def change(self, **values: Any) -> Effect | None:
        """Changes settings, and returns the strongest effect that this had."""
        settings = self.settings_after(**values)
        left = self.settings.keepers().items() - settings.keepers().items()
        self._set_aside = {**self._set_aside, **{at: getattr(self.settings, at[0]) for at in left}}
        changes = settings.differences(self.settings)
        effects = {key: controls(settings)[key].effect for key in changes}
        strongest = next((effect for effect in Effect if effect in effects.values()), None)
        if strongest is Effect.DATA:
            data = self._made(self.data.preset, settings) if self.data.generated else self.data
            self._restart(data, settings, True)
        elif strongest is Effect.RESTART:
            self._restart(self.data, settings)
        elif strongest is Effect.LIVE:
            self.timeline.edit({key: changes[key] for key in changes if effects[key] is strongest})
        self.timeline.view(settings)
        return strongest

    def paint(self, stroke: Stroke) -> None:
        self.timeline.edit(stroke=checked_stroke(stroke, self.data))

    def set_state(self, **values: Any) -> None:
        """Overwrites fields of the state, such as the weights or the centroids."""
        state = self.runnable()
        own, known = state.own_values(), dict(self.settings)
        editable = self.stepper.editable(state)
        names = [name for name in editable if name in own or name in known]
        for name in values.keys() - names:
            raise Problem(
                "“{name}” cannot be set in this tab's state. These can: {names}.",
                name=name,
                names=", ".join(names) or "–",
            )
        values = {name: editable[name](state, name, given) for name, given in values.items()}
        changed = self.settings.changed(**{name: values[name] for name in values.keys() - own})
        fields = {name: value for name, value in values.items() if name in own}
        self.timeline.edit(changed.differences(self.settings), values=fields)

    def replace_data(self, data: Dataset, **values: Any) -> None:
        """Starts again on other data, with the settings as they are but for `values`."""
        self._restart(data, self.settings.changed(**values), data.lots is None)

    def reset(self) -> None:
        """Starts again with the data and settings as they now are."""
        self._restart(self.data, self.settings)

    def keep(self, name: str | None = None) -> str:
        """Adds the run as it stands to `kept`, and returns its name."""
        name = free_name("Run", self.kept) if name is None else name
        self.kept += (new := put_aside(name, self.timeline, self.kept),)
        self.pinned = new.timeline
        return new.name

    def bring_back(self, name: str) -> None:
        """A copy of a kept run takes the place of the present one."""
        timeline = named(name, self.kept).timeline.fork()
        timeline.view(self.settings)
        self.timeline = timeline

    def rename(self, name: str, new_name: str) -> None:
        old = named(name, self.kept)
        new_name = checked_name(new_name, [each for each in self.kept if each is not old])
        self.kept = tuple(replace(old, name=new_name) if e is old else e for e in self.kept)

    def forget(self, name: str) -> None:
        old = named(name, self.kept)
        self.kept = tuple(each for each in self.kept if each is not old)
        self.pinned = None if self.pinned is old.timeline else self.pinned

    def pin(self) -> None:
        """Keeps this run in place of the dashed one, and starts it again."""
        self.kept = tuple(each for each in self.kept if each.timeline is not self.pinned)
        self.keep()
        self.reset()

    def compare(
        self,
        models: Sequence[str] | str | None = None,
        folds: int | Sequence[int] | None = None,
        **values: Any,
    ) -> dict[str, Any]:
        """Cross-validates families or kept runs, as `ml-playground compare` does."""
        from engine.workspace.entrants import comparison, entrants  # other tabs start without it

        names = models.split(",") if isinstance(models, str) else models
        run = self.fork()
        run.change(**values)  # some, such as `gaps` and `test_share`, decide the rows
        return last_result(comparison(run, entrants(run, names, values), folds)).report()

    def predict(self, rows: Any, /, **reading: Any) -> dict[str, Any]:
        """For a file, a DataFrame or a list of new rows: what `run --predict` adds to a report."""
        return self.predictions(rows, **reading).report()

    def predictions(self, rows: Any, /, **reading: Any) -> "Predictions":
        from engine.workspace.predicting import predictions_of

        return predictions_of(self.runnable(), rows, reading)

    def study(self, name: str | None = None, /, **values: Any) -> dict[str, list[Any]]:
        """The figures of one of the Studies, by column."""
        from engine.workspace.studying import study_table

        return study_table(self, name, values)

    def advance(self, steps: int | None = None) -> None:
        """Without a count, goes on until the run converges or reaches its default length."""
        if steps is None:
            steps = max(0, self.stepper.length(self.runnable()) - self.timeline.step)
        self.timeline.advance(whole_number("steps", steps))

    def seek(self, step: int) -> None:
        self.timeline.seek(whole_number("step", step))

    def report(self) -> dict[str, Any]:
        """The exact figures at the current step, as `ml-playground run` prints them."""
        state = self.runnable()
        return {
            "steps": state.step,
            "status": str(state.status),
            "rows_used": len(state.data),
            "rows_skipped": state.data.rows_skipped,
            "rows_left_out": state.data.rows_left_out,
            "notes": [str(note) for note in self.notes()],
            "columns": list(state.data.columns),
            **self.stepper.report(state),
        }

    def notes(self) -> list[Message]:
        """What a reader of the figures must know: about the file, and about the run."""
        return [*self.data.notes, *self.stepper.notes(self.runnable())]

    def runnable(self) -> State:
        """The state. Raises Problem with the reason if it is blocked."""
        if isinstance(self.state, Blocked):
            raise Problem(self.state.reason.template, **self.state.reason.values)
        return self.state

    def _made(self, preset: str, settings: Settings) -> Dataset:
        return replace(self.stepper.presets[preset].make(settings), preset=preset)

    def _restart(
        self, data: Dataset, settings: Settings, draw_lots: bool = False, mend_split: bool = True
    ) -> None:
        """Without `mend_split` the data's own lots stand, as a script or a lesson recorded them."""
        given, known = data, dict(settings)
        data = with_gaps(data, fill=known.get("gaps") == "fill")
        if len(data) != len(given):
            draw_lots = mend_split = True
        data = data.without_rounding_noise()
        if "test_share" in known:
            shares = known["validation_share"], known["test_share"]
            data = with_lots(data, settings.seed) if draw_lots else data
            data = with_every_class_training(data, sum(shares)) if mend_split else data
            data = refitted(data, splits(data, *shares) == Split.TRAIN)
            data = with_fills(data, settings)
        elif data.projection:  # with no rows held out, it never has to be fitted again
            data = replace(data, projection=None, source_rows=None)
        self.timeline = Timeline(self.stepper, data, settings)
