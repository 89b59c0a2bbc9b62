"""A run's numbers against its steps."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox

from engine.maths.basics import Floats
from engine.steppers.stepper import SettingsT, StateT
from engine.words import phrase
from engine.workspace.timeline import Edit, Timeline
from playground.pace import CHART
from playground.panels.changes import edit_text, run_names
from playground.panels.panel import Panel
from playground.plots.shapes import Label, Line, Marker, Shape, vertical
from playground.plots.symbols import Style
from playground.selection import Slot
from playground.session import Session
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.basics import column
from playground.widgets.readouts import Key, Legend

_LOG_SCALE = Slot(False)
_FADED = 0.25
_MOST_MARKS = 40
_FEW_SAMPLES = 40


class HistoryPanel(Panel[StateT, SettingsT]):
    """Subclass it with `curves`: the names that the stepper's `measure` gives, and their labels.

    It has a log switch, shows the values under the cursor, marks edits, seeks on a click or a
    drag, and draws a pinned run dashed.
    """

    title = phrase("Loss")
    interval = CHART
    value_title: ClassVar[str] = phrase("Loss")
    step_title: ClassVar[str] = phrase("Step")
    curves: ClassVar[dict[str, str]]
    is_signed: ClassVar[bool] = False  # then 0 means nothing, and there is no log scale

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__(session)
        self.plot = self.make_plot()
        self.legend = Legend(across=True)
        self.log = QCheckBox(tr("Log scale"))
        self.log.setToolTip(tr("Show each factor of ten as the same height."))
        self.log.setChecked(session.recall(_LOG_SCALE) and not self.is_signed)
        self.log.toggled.connect(partial(session.remember, _LOG_SCALE))
        self.tools.addWidget(self.log)
        if self.is_signed:
            self.log.hide()
        self.setLayout(column(self.legend, (self.plot, 1), gap=0))
        self._cursor: float | None = None
        self.plot.hovered.connect(self._hover)
        self.plot.unhovered.connect(self._unhover)
        self.plot.clicked.connect(self._seek)
        self.plot.grabbers.append(lambda x, y: self._seek)
        self.plot.setAccessibleDescription(tr("Click or drag to go to a step."))

    def step_name(self) -> str:
        return tr(self.step_title)

    def dashed(self) -> Timeline | None:
        """The pinned run, if its numbers belong on this axis."""
        pinned = self.session.experiment.pinned
        return pinned if pinned and self.curves.keys() & pinned.series.values.keys() else None

    def first_own_step(self) -> int:
        """Earlier steps belong to a model that an edit has replaced, and are drawn apart."""
        return 0

    def redraw(self, state: StateT) -> None:
        timeline, pinned, log = self.session.timeline, self.dashed(), self.log.isChecked()
        colours = dict(
            zip(
                self.curves,
                (look().accent, look().classes[2], look().classes[3], *look().classes),
                strict=False,
            )
        )
        shapes: list[Shape] = list(self._edit_marks(timeline))
        keys, heights, end = [], [], max(timeline.end, pinned.end if pinned else 0)
        first = self.first_own_step()
        for run in filter(None, (pinned, timeline)):
            for name, steps, values in self._curves_of(run):
                y = self._scaled(values)
                heights.append(y[np.isfinite(y)])
                width = self.plot.pixel_size[0] * 3
                if run is pinned:
                    x, y = _thinned(steps, y, width)
                    shapes.append(Line(x, y, tint(colours[name], 0.7), 1, dashed=True))
                    continue
                if (is_old := steps < first).any():
                    old = _thinned(steps[is_old], y[is_old], width)
                    shapes.append(Line(*old, tint(colours[name], _FADED)))
                x, y = _thinned(steps[~is_old], y[~is_old], width)
                shapes.append(Line(x, y, colours[name]))
                if len(x) <= _FEW_SAMPLES:
                    shapes += [
                        Marker(*at, Style(colours[name], size=6)) for at in zip(x, y, strict=True)
                    ]
                now = self._scaled(np.array(run.measures.get(name, np.nan)))
                shapes.append(Marker(run.step, float(now), Style(colours[name], size=9)))
                keys.append(Key(tr(self.curves[name]), Style(colours[name], "line")))
        if first:
            keys.append(
                Key(
                    tr("Before the change"),
                    Style(tint(look().accent, _FADED).name(QColor.NameFormat.HexArgb), "line"),
                )
            )
        if pinned:
            name, _ = run_names(self.session.experiment)
            keys.append(Key(name, Style(look().muted, "dashed")))
        if timeline.step < timeline.end:
            shapes.append(vertical(timeline.step, look().text))
        self.legend.show_keys(keys)
        self.plot.x_axis.configure(self.step_name(), whole=True)
        self.plot.y_axis.configure(tr(self.value_title), log=log)
        known = np.concatenate([*heights, []])
        low, high = (known.min(), known.max()) if len(known) else (0.0, 1.0)
        self.plot.cover((0, max(end, 4)), (low if log or self.is_signed else min(low, 0), high))
        self.plot.shapes.set([*shapes, *self._cursor_shapes(timeline)])

    def _scaled(self, values: Floats) -> Floats:
        return np.log10(np.where(values > 0, values, np.nan)) if self.log.isChecked() else values

    def _curves_of(self, run: Timeline) -> Iterator[tuple[str, Floats, Floats]]:
        steps = np.array(run.series.steps, dtype=float)
        for name in self.curves:
            if name not in run.series.values:
                continue
            values = run.series[name]
            if run.step > steps[-1]:  # the live end, between two samples
                known_steps, values = (
                    np.append(steps, run.step),
                    np.append(values, run.measures.get(name, np.nan)),
                )
            else:
                known_steps = steps
            if not np.isnan(values).all():
                yield name, known_steps, values

    def _marked(self, timeline: Timeline) -> list[Edit]:
        """The last edit within each few pixels: a drag makes many."""
        width = self.plot.pixel_size[0] * 6
        recent = timeline.edits[-2000:]
        return list({edit.step // width: edit for edit in recent if edit.step}.values())[
            -_MOST_MARKS:
        ]

    def _edit_marks(self, timeline: Timeline) -> Iterator[Shape]:
        marked = self._marked(timeline)
        for edit in marked:
            yield vertical(edit.step, tint(look().muted, 0.4))
        if marked and self._cursor is None:
            yield Label(marked[-1].step, np.inf, self._described(marked[-1]), look().muted, (1, -1))

    def _described(self, edit: Edit) -> str:
        return edit_text(edit, self.session.settings)

    def _cursor_shapes(self, timeline: Timeline) -> Iterator[Shape]:
        if self._cursor is None:
            return
        step, values = _nearest_sample(timeline, self._cursor)
        lines = [f"{self.step_name()} {step:,}"]
        pinned = self.dashed()
        pinned_step, pinned_values = _nearest_sample(pinned, step) if pinned else (None, {})
        for name in filter(values.__contains__, self.curves):
            lines.append(f"{tr(self.curves[name])}: {number(values[name])}")
            if pinned_step == step and name in pinned_values:
                lines[-1] += "  " + tr("(pinned: {value})", value=number(pinned_values[name]))
        reach = self.plot.pixel_size[0] * 6
        lines += [
            self._described(e) for e in self._marked(timeline) if abs(e.step - self._cursor) < reach
        ]
        yield vertical(step, look().muted)
        yield Label(step, np.inf, "\n".join(lines), side=(1, -1))

    def _hover(self, x: float, y: float) -> None:
        self._cursor = x
        self.session.player.wake()

    def _unhover(self) -> None:
        self._cursor = None
        self.session.player.wake()

    def _seek(self, x: float, y: float) -> None:
        self._cursor = x
        self.session.seek(round(x))


def _nearest_sample(run: Timeline, place: float) -> tuple[int, dict[str, float]]:
    """The recorded step nearest to a place, or the present one, and its measures."""
    series = run.series
    index = int(np.abs(np.array(series.steps) - place).argmin())
    if abs(run.step - place) < abs(series.steps[index] - place):
        return run.step, run.measures
    known = {name: each[index] for name, each in series.values.items()}
    return series.steps[index], {name: v for name, v in known.items() if not np.isnan(v)}


def _thinned(x: Floats, y: Floats, width: float) -> tuple[Floats, Floats]:
    """The mean of the samples within each `width` of x, and both ends."""
    if len(x) <= 3 * _FEW_SAMPLES:
        return x, y
    starts = np.flatnonzero(np.diff(x // width, prepend=-1))
    counts = np.diff(starts, append=len(x))
    x, y = (np.concatenate([v[:1], np.add.reduceat(v, starts) / counts, v[-1:]]) for v in (x, y))
    return x, y
