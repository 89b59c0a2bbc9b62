"""A linear model's part of the settings."""

from collections.abc import Mapping
from typing import Literal

from engine.settings import TRAINING, Effect, inherited, setting
from engine.steppers.descent.settings import (
    OF_DESCENT,
    WeightedClassifierSettings,
    WeightedRegressionSettings,
    WeightedSettings,
)
from engine.words import phrase

Solver = Literal["auto", "descent", "exact", "newton"]
_SOLVERS = {"auto": phrase("Automatic"), "descent": phrase("Descent")}


class LinearSettings(WeightedSettings):
    solver: Solver = setting(
        "descent",
        phrase("Solver"),
        phrase(
            "How a linear model's weights are found. Automatic descends where that will reach "
            "the optimum."
        ),
        Effect.LIVE,
        section=TRAINING,
    )
    landscape_across: int = setting(
        0,
        phrase("Across"),
        phrase("The weight along the landscape's horizontal axis, counted from 1; 0 chooses one."),
        Effect.VIEW,
        section=None,
        limits=(0, 1_000_000),
    )
    landscape_up: int = setting(
        0,
        phrase("Up"),
        phrase("The weight along the landscape's vertical axis, counted from 1; 0 chooses one."),
        Effect.VIEW,
        section=None,
        limits=(0, 1_000_000),
    )

    @property
    def descends(self) -> bool:
        return self.solver in _SOLVERS or self.family_name not in self.owners["solver"]

    def implied_by(self, values: Mapping[str, object]) -> dict[str, object]:
        """Whoever tunes descent means to watch it, whether or not it will arrive."""
        model = str(values.get("model", self.model)).strip().lower()
        has_descent = model in self.owners["optimizer"]  # boosting has a learning rate too
        is_tuned = self.solver == "auto" and has_descent and not OF_DESCENT.isdisjoint(values)
        return super().implied_by(values) | ({"solver": "descent"} if is_tuned else {})


class LinearClassifierSettings(WeightedClassifierSettings, LinearSettings):
    solver: Solver = inherited(
        LinearSettings, "solver", "descent", choices=_SOLVERS | {"newton": phrase("Newton")}
    )
    start_weights: tuple[float, ...] = setting(
        (),
        phrase("Starting weights"),
        phrase("One for each feature, and then perhaps the bias, such as 2,-1. Empty is all zero."),
        Effect.RESTART,
        more=True,
        limits=(-1e12, 1e12),
        when=lambda settings, data: len(data.classes) == 2,
    )


class LinearRegressionSettings(WeightedRegressionSettings, LinearSettings):
    solver: Solver = inherited(
        LinearSettings, "solver", "descent", choices=_SOLVERS | {"exact": phrase("Exact")}
    )
    compare_losses: bool = setting(
        False,
        phrase("Compare squared and absolute"),
        phrase("Draw the best fit under each loss. Drag an outlier, and watch them part."),
        Effect.VIEW,
        section=TRAINING,
        more=True,
        when=lambda settings, data: data.width == 1 and settings.penalty == "none",
    )
