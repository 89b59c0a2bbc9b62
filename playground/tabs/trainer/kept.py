"""The kept runs: each with its figures, and what differs from the present one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.steppers.stepper import Blocked, SettingsT, StateT
from engine.steppers.trainer.state import Predictor
from engine.words import phrase
from engine.workspace.experiment import Experiment
from engine.workspace.kept import Kept
from playground.panels.changes import pinned_difference
from playground.panels.panel import Panel
from playground.session import Session
from playground.text import number, percent, tr
from playground.widgets.basics import button, column, holder, label, row, scrolling
from playground.widgets.slider import TextBox

_FIGURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "train_accuracy": (phrase("Train accuracy"), percent),
    "validation_accuracy": (phrase("Validation accuracy"), percent),
    "test_accuracy": (phrase("Test accuracy"), percent),
    "train_loss": (phrase("Train loss"), number),
    "validation_loss": (phrase("Validation loss"), number),
    "test_loss": (phrase("Test loss"), number),
}


def bring_back(session: Session, name: str) -> None:
    session.player.pause()
    bringing = partial(session.experiment.bring_back, name)
    session.edit(phrase("Bring back"), bringing, live=False)


def _differ_in_loss(run: Experiment) -> bool:
    states = run.state, *(each.timeline.state for each in run.kept)
    names = [state.loss_name for state in states if isinstance(state, Predictor)]
    return any(name != names[0] for name in names)


def _figures(kept: Kept, names_loss: bool) -> str:
    state, measures = kept.timeline.state, kept.timeline.measures
    design = getattr(state, "design", None)
    about = "≈ " if design is not None and design.is_sampled else ""
    loss = f" ({tr(state.loss_name)})" if names_loss and isinstance(state, Predictor) else ""
    found = (
        f"{tr(name)} {about}{written(measures[key])}{loss * key.endswith('loss')}"
        for key, (name, written) in _FIGURES.items()
        if key in measures
    )
    parts = [tr("Step {step:,}", step=state.step), *found]
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


class _Entry(QWidget):
    def __init__(self, session: Session, kept: Kept) -> None:
        super().__init__()
        self.session, self.kept = session, kept
        self.name = TextBox(tr("The run's name"))
        self.name.typed.connect(self._rename)
        self.bring_back = button(
            tr("Bring back"), self._bring_back, tip=tr("Put this run in place of the present one.")
        )
        self.dashed = button(
            "", self._dash, "pin-outline", tr("Draw it dashed beside the present run"), "", True
        )
        self.forget = button("", self._forget, "close", tr("Forget this run"))
        self.figures, self.difference = label(wrap=True), label(role="note", wrap=True)
        top = row((self.name, 1), self.bring_back, self.dashed, self.forget, gap=4)
        self.setLayout(column(top, self.figures, self.difference, gap=2))

    def show_run(self, kept: Kept) -> None:
        self.kept, run = kept, self.session.experiment
        self.name.show_text(kept.name)
        self.dashed.setChecked(run.pinned is kept.timeline)
        self.figures.setText(_figures(kept, _differ_in_loss(run)))
        what = pinned_difference(Experiment.resumed(run.tab, run.timeline, kept.timeline))
        self.difference.setText(
            tr("From it to the present run: {what}", what=what)
            if what
            else tr("The same data and settings as the present run.")
        )

    def _bring_back(self) -> None:
        bring_back(self.session, self.kept.name)

    def _rename(self, name: str) -> None:
        self._edit(phrase("Rename"), partial(self.session.experiment.rename, self.kept.name, name))
        self.name.show_text(self.kept.name)  # a name that was taken shows with the next frame

    def _dash(self) -> None:
        run, own = self.session.experiment, self.kept.timeline
        dashed = None if run.pinned is own else own
        self._edit(phrase("Kept runs"), partial(setattr, run, "pinned", dashed))

    def _forget(self) -> None:
        self._edit(
            phrase("Forget this run"), partial(self.session.experiment.forget, self.kept.name)
        )

    def _edit(self, name: str, action: Callable[[], object]) -> None:
        self.session.edit(name, action, live=False)


class KeptPanel(Panel[StateT, SettingsT]):
    title = phrase("Runs")
    place = 9
    shows_blocked = True

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.entries: list[_Entry] = []
        self._list = column(None, gap=12, margin=(2, 6, 6, 0))
        self.setLayout(column(scrolling(holder(self._list))))
        self._shown: object = None

    def redraw(self, state: StateT | Blocked[SettingsT]) -> None:
        run = self.session.experiment
        shown = run.kept, run.pinned, state.settings, state.data, len(run.timeline.edits)
        if shown == self._shown:
            return
        self._shown = shown
        while len(self.entries) > len(run.kept):
            self.entries[-1].hide()
            self.entries.pop().deleteLater()
        for kept in run.kept[len(self.entries) :]:
            self.entries.append(_Entry(self.session, kept))
            self._list.insertWidget(len(self.entries) - 1, self.entries[-1])
        for entry, kept in zip(self.entries, run.kept, strict=True):
            entry.show_run(kept)
