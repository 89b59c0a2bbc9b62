"""The conditions of a goal, each with its tick or cross."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel, QWidget

from engine.lessons.lesson import Condition
from engine.lessons.names import figure_name
from engine.lessons.playing import figure
from engine.settings import controls
from engine.steppers.stepper import Blocked, Status
from engine.words import phrase
from playground.lessons.watching import is_quick
from playground.lessons.wording import said, worded
from playground.session import Session
from playground.text import number, tr
from playground.theme import icon, look, px
from playground.widgets.basics import column, label, row

_EVENTS: dict[tuple[str, object], str] = {
    ("status", Status.CONVERGED): phrase("The run has converged"),
    ("status", Status.DIVERGED): phrase("The run has diverged"),
    ("pinned", True): phrase("A run is kept"),
}
_COUNTS = {"steps": phrase("Steps taken"), "steps_since_edit": phrase("Steps since the last edit")}


def _name(metric: str, session: Session) -> str:
    key, _, rest = metric.partition(".")
    if key == "settings" and (control := controls(session.settings).get(rest.split(".")[0])):
        return tr(control.label)
    if key in _COUNTS:
        return tr(_COUNTS[key])
    has_report = is_quick(session.experiment) and not isinstance(session.state, Blocked)
    return said(figure_name(metric, session.report() if rest and has_report else {}))


def _words(condition: Condition, session: Session) -> str:
    metric, equals = condition.metric, condition.equals
    if condition.label:
        return worded(condition.label)
    if event := _EVENTS.get((metric, equals)):
        return tr(event)
    if metric.startswith("data."):
        return tr("The points are as asked")
    name = _name(metric, session)
    control = controls(session.settings).get(metric.removeprefix("settings."))
    if control and isinstance(equals, str) and equals in control.choices:
        return tr("{name}: {choice}", name=name, choice=tr(control.choices[equals]))
    if isinstance(equals, bool | str):
        return tr("{name} is as asked", name=name)
    low, high, exact = (
        "" if bound is None else f"{bound * 100:g}%" if "accuracy" in metric else number(bound, 6)
        for bound in (condition.at_least, condition.at_most, equals)
    )
    if low and high:
        return f"{low} ≤ {name} ≤ {high}"
    return f"{name} ≥ {low}" if low else f"{name} ≤ {high}" if high else f"{name} = {exact}"


class Checklist(QWidget):
    def __init__(self, conditions: Sequence[Condition], session: Session) -> None:
        super().__init__()
        self.lines = [label(_words(each, session), wrap=True) for each in conditions]
        self._signs = [QLabel() for _ in conditions]
        self.held: list[bool] = []
        self.values = [label(role="muted") for _ in conditions]
        self._conditions, self._session = conditions, session
        parts = zip(self._signs, self.lines, self.values, strict=True)
        rows = (row(sign, (line, 1), value, gap=6) for sign, line, value in parts)
        self.setLayout(column(*rows, gap=3))

    def show_values(self) -> None:
        """Of the conditions that ask for it, since no readout has their figure."""
        session = self._session
        for condition, shown in zip(self._conditions, self.values, strict=True):
            if condition.shows_value and is_quick(session.experiment):
                is_blocked = isinstance(session.state, Blocked)
                value = None if is_blocked else figure(session.report(), condition.metric)
                now = number(value, 3) if isinstance(value, int | float) else "–"
                shown.setText(tr("now {value}", value=now))

    def show_held(self, held: list[bool]) -> None:
        if held == self.held:
            return
        self.held = held
        for sign, holds in zip(self._signs, held, strict=True):
            made = icon("check", look().good) if holds else icon("close", look().bad)
            sign.setPixmap(made.pixmap(px(16)))
            sign.setAccessibleName(tr("Met") if holds else tr("Not met yet"))
