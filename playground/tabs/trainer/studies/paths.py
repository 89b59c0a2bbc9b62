"""Each weight against the strength of the penalty."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine.data.splitting import Split
from engine.maths.penalties import PENALTY_LABELS
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.penalty_paths import Paths, has_paths, path_adoption, penalty_paths
from engine.studies.refitting import quickest
from playground.names import worded, worded_within
from playground.plots.plot import padded
from playground.plots.shapes import Line, Shape, horizontal, vertical
from playground.plots.symbols import Style
from playground.session import Session
from playground.tabs.trainer.studies.view import PointedView, method_text, sentences
from playground.text import number, tr
from playground.theme import look, tint
from playground.widgets.bars import Bar, Bars
from playground.widgets.basics import LiveLabel, scrolling
from playground.widgets.readouts import Key
from playground.widgets.study_bar import Slices

_MOST_PATHS, _COLOURED = 40, 9
_LEGEND_LETTERS = 45


class PathsView(PointedView):
    result: Paths

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.plot.x_axis.configure("", log=True)
        self.plot.clicked.connect(self._adopt)
        self.plot.grabbers.append(lambda x, y: self._adopt)
        self.plot.drag_began.connect(session.begin_gesture)
        self.plot.drag_ended.connect(session.end_gesture)
        self.headline, self.bars = LiveLabel("title"), Bars()
        self.side.addWidget(self.headline)
        self.side.addWidget(scrolling(self.bars), 1)
        self.side.addWidget(self.note)

    def study(self, state: TrainerState) -> Slices:
        return penalty_paths(state)

    def options(self, settings: TrainerSettings) -> set[str]:
        return super().options(settings) | {"penalty"} if has_paths(settings) else set()

    def overridden(self, settings: TrainerSettings) -> Mapping[str, Any]:
        unread = "optimizer", "learning_rate", "batch_size", "shuffle"
        return path_adoption(settings.part(WeightedSettings), 1) | dict.fromkeys(unread)

    def clear(self) -> None:
        super().clear()
        self.headline.setText("")
        self.bars.show_bars([])

    def draw(self, state: TrainerState) -> None:
        paths, settings = self.result, state.settings.part(WeightedSettings)
        if not len(paths.weights):
            self.clear()
            return
        x = np.log10(paths.strengths)
        kind = tr(PENALTY_LABELS[path_adoption(settings, 1)["penalty"]])
        self.plot.set_titles(tr("Strength λ of {penalty}", penalty=kind), tr("Weight"))
        ends = paths.weights.min(initial=0), paths.weights.max(initial=0)
        self.plot.set_ranges((x[-1], x[0]), padded(*ends))
        largest = np.argsort(-np.abs(paths.weights).max(axis=0), kind="stable")[:_MOST_PATHS]
        colours = dict(zip(np.sort(largest[:_COLOURED]).tolist(), look().classes, strict=False))
        shapes: list[Shape] = [horizontal(0, look().border)]
        for index in largest[::-1].tolist():
            stroke = (colours[index], 2) if index in colours else (tint(look().muted, 0.4), 1)
            shapes.append(Line(x[: len(paths.weights)], paths.weights[:, index], *stroke))

        keys = [
            Key(worded_within(state.data, paths.names[index]), Style(colour, "line"))
            for index, colour in colours.items()
        ]
        if sum(len(key.name) + 4 for key in keys) > _LEGEND_LETTERS:
            keys = []  # the bars name the colours too
        in_use = settings.penalty != "none" and settings.penalty_strength > 0
        strength = settings.penalty_strength if in_use else paths.strengths[-1]
        if in_use:
            shapes.append(vertical(np.log10(strength), look().muted, dashed=True))
            keys.insert(0, Key(tr("In use"), Style(look().muted, "dashed")))
        place = paths.at(strength if self.pointer is None else 10**self.pointer)
        if self.pointer is not None:
            shapes.append(vertical(x[place], look().muted))
        self.plot.shapes.set(shapes)
        self.legend.show_keys(keys)

        weights = paths.weights[place]
        self.headline.setText(
            tr(
                "λ = {strength}: {zeros:,} of {count:,} weights are 0",
                strength=number(paths.strengths[place]),
                zeros=int(np.count_nonzero(weights == 0)),
                count=len(weights),
            )
        )
        bars = (
            Bar(worded(state.data, paths.names[i]), weights[i], colours.get(i, look().muted))
            for i in sorted(largest)
        )
        self.bars.show_bars(list(bars), np.abs(paths.weights).max() or None)
        self.note.setText(
            sentences(
                tr("The weights are standardized.") * settings.standardize,
                tr("Fitted to a sample of {rows:,} points.", rows=paths.rows)
                * (paths.rows < len(state.design.rows[Split.TRAIN])),
                method_text(quickest(settings)),
                tr("The {count} largest are shown.", count=_MOST_PATHS)
                * (len(weights) > _MOST_PATHS),
            )
        )

    def caption(self) -> str:
        return tr("Click or drag to use a λ.")

    def _adopt(self, x: float, y: float) -> None:
        if self.result is not None and len(self.result.weights):
            strength = self.result.strengths[self.result.at(10 ** min(max(x, -300), 300))]
            settings = self.session.settings.part(WeightedSettings)
            self.session.change(**path_adoption(settings, float(strength)))
