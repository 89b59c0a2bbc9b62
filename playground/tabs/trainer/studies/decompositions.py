"""The error taken apart: into bias and variance, or into approximation and estimation."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.trainer.settings import TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.approximation import Yardstick, best_in_class
from engine.studies.bias_variance import Decomposition, decompose
from engine.studies.refitting import answers_to, quickest
from playground.plots.points import Points
from playground.plots.shapes import Line, Shapes
from playground.plots.symbols import Style, class_style
from playground.session import Session
from playground.tabs.trainer.studies.sketch import Sketch, shown_columns
from playground.tabs.trainer.studies.view import StudyView, method_text, sentences
from playground.text import number, tr
from playground.theme import look, px, tint
from playground.widgets.bars import Bar, Bars
from playground.widgets.readouts import Key
from playground.widgets.study_bar import Slices

_MOST_POINTS, _FEW_POINTS = 400, 40
_FRAMES_PER_DRAWING = 4  # of the learned predictor, while the run plays


class SketchView(StudyView):
    """Predictors over the faint data, beside bars for the parts of their error."""

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.points = self.plot.add(Points())
        self.points.setOpacity(0.45)
        self.bars = Bars()
        self.side.addWidget(self.bars)
        self.side.addWidget(self.note)
        self.side.addStretch()
        self.sketch = Sketch(session.runnable)

    def subject(self, state: TrainerState) -> object:
        return super().subject(state), shown_columns(state)

    def begin(self, state: TrainerState) -> None:
        self.sketch = sketch = Sketch(state)
        sketch.frame(self.plot)
        data = state.data.rows(np.arange(min(len(state.data), _MOST_POINTS)))
        if data.width > len(sketch.columns) or data.width + sketch.is_curve != 2:
            self.points.clear()  # they do not lie in the slice that is drawn
        elif sketch.is_curve:
            xy = np.column_stack([data.x, np.asarray(data.values)])
            self.points.set(xy, [Style(look().muted, size=4 if len(xy) > _FEW_POINTS else 8)])
        else:
            palette = [class_style(label, size=3) for label in range(len(data.classes))]
            self.points.set(data.x, palette, data.labels)

    def clear(self) -> None:
        super().clear()
        self.bars.show_bars([])

    def show_lines(self, *lines: tuple[str, Floats | None, str, bool]) -> list[Key]:
        """Each is a name, the answers at the sketch's places, a colour and whether it is dashed."""
        shapes, keys = [], []
        for name, found, colour, dashed in lines:
            if found is not None:
                shapes.append(Line(*self.sketch.line(found), colour, 1.5 if dashed else 2, dashed))
                keys.append(Key(name, Style(colour, "dashed" if dashed else "line")))
        self.plot.shapes.set(shapes)
        return keys

    def show_parts(self, *parts: tuple[str, float, str, bool]) -> None:
        """Each is a name, an error, a colour and whether it is a total."""
        total = max(value for _, value, _, _ in parts)
        bars = []
        for name, value, colour, bold in parts:
            value = 0.0 if value < 1e-12 * total else value  # only rounding
            text = number(value) if self.sketch.is_curve else number(100 * value, 3) + "%"
            bars.append(Bar(name, value, colour, text, bold))
        self.bars.show_bars(bars)
        self.bars.setFixedHeight(px(20) * len(bars))


class BiasVarianceView(SketchView):
    result: Decomposition

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.refits = self.plot.add(Shapes())
        self._lines: list[Line] = []

    def study(self, state: TrainerState) -> Slices:
        self.begin(state)
        self._lines = []
        return decompose(state, self.sketch.places)

    def options(self, settings: TrainerSettings) -> set[str]:
        return super().options(settings) | {"refits"}

    def clear(self) -> None:
        super().clear()
        self.refits.set([])

    def draw(self, state: TrainerState) -> None:
        found, colours = self.result, look().classes
        faint = tint(look().accent, 0.2)
        new = found.sketches[len(self._lines) :]
        self._lines += [Line(*self.sketch.line(each), faint, 1) for each in new]
        self.refits.set(self._lines)
        middle = tr("Their mean") if self.sketch.is_curve else tr("Their majority")
        keys = self.show_lines(
            (middle, found.average, colours[2], False),
            (tr("Truth"), found.truth, look().text, True),
        )
        count = tr("{count} of the refits", count=len(self._lines))
        name = count if len(self._lines) < found.fits else tr("Refits")
        self.legend.show_keys([Key(name, Style(look().accent, "line")), *keys])
        variance = tr("+ Variance"), found.variance, look().accent, False
        if found.noise is None:
            parts = [(tr("Bias² and noise"), found.bias_squared, colours[2], False), variance]
            text = tr(
                "The truth is unknown, so {fits} refits resample the {rows:,} training points and "
                "are measured on validation points.",
                fits=found.fits,
                rows=found.rows,
            )
        else:
            parts = [(tr("Bias²"), found.bias_squared, colours[2], False), variance]
            parts.append((tr("+ Noise"), found.noise, colours[9], False))
            text = tr(
                "{fits} refits, each on {rows:,} fresh points.", fits=found.fits, rows=found.rows
            )
        self.show_parts(
            *parts,
            (tr("= Sum"), found.total, look().text, True),
            (tr("Measured error"), found.measured, look().text, True),
        )
        failed = tr("{count} more failed, and are left out.", count=found.failed)
        kind = (
            tr("Mean squared errors.")
            if self.sketch.is_curve
            else tr("Shares of wrong predictions.")
        )
        self.note.setText(
            sentences(
                kind, text, failed * bool(found.failed), method_text(quickest(state.settings))
            )
        )

    def caption(self) -> str:
        return tr(
            "Bias: how far the average fit is from the truth. Variance: how much fits differ."
        )


class ApproximationView(SketchView):
    """The learned predictor is the run's own, so the estimation error follows the training."""

    result: Yardstick

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self._frames = 0
        self._followed: object = None
        self._inputs = self._truth = np.empty(0)

    def study(self, state: TrainerState) -> Slices:
        self.begin(state)
        self._inputs = self._truth = np.empty(0)
        return best_in_class(state)

    def options(self, settings: TrainerSettings) -> set[str]:
        return set()

    def overridden(self, settings: TrainerSettings) -> Mapping[str, Any]:
        """How the run trains has no bearing on the class."""
        training = "solver", "optimizer", "learning_rate", "batch_size", "schedule", "shuffle"
        return dict.fromkeys((*training, "penalty", "penalty_strength", "alpha", "objective"))

    def watched(self, state: TrainerState) -> object:
        self._frames += 1
        if not self.session.player.playing or self._frames % _FRAMES_PER_DRAWING == 0:
            self._followed = state
        return self._followed

    def draw(self, state: TrainerState) -> None:
        assert isinstance(state, WeightedState)  # or there is no result
        yardstick, colours, truth = self.result, look().classes, self.result.population.truth
        if not len(self._inputs) and truth:
            self._inputs = state.design.inputs(self.sketch.places)
            self._truth = truth(self.sketch.places)
        gaps = yardstick.gaps(state)
        best = state if gaps.learned < yardstick.best_error else yardstick.best
        name = tr("Best in the class") if yardstick.is_exact else tr("Best found in the class")
        self.legend.show_keys(
            self.show_lines(
                (name, answers_to(best, self._inputs), colours[2], False),
                (tr("Learned"), answers_to(state, self._inputs), look().accent, False),
                (tr("True function"), self._truth, look().text, True),
            )
        )
        self.show_parts(
            (tr("True function"), gaps.target, colours[9], False),
            (tr("+ Approximation"), gaps.approximation, colours[2], False),
            (tr("= Best in class"), gaps.best, look().text, True),
            (tr("+ Estimation"), gaps.estimation, look().accent, False),
            (tr("= Learned"), gaps.learned, look().text, True),
        )
        points = len(yardstick.inputs)
        if state.settings.predicts_numbers:
            text = tr("Expected squared errors, at {count:,} fresh points.", count=points)
        else:
            text = tr("Expected mistakes, at {count:,} fresh points.", count=points)
        unfinished = tr("Estimation includes unfinished training.")
        self.note.setText(sentences(text, unfinished * self.session.timeline.can_advance))

    def caption(self) -> str:
        return tr("A richer model shrinks the approximation error, more data the estimation error.")
