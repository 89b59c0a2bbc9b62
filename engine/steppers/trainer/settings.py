"""The settings that the Classifier and Regression tabs share, whatever the model."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Literal, cast

from engine.data.dataset import Dataset
from engine.maths.basics import Floats
from engine.settings import Effect, Settings, setting
from engine.steppers.family import Family, ModelSettings
from engine.steppers.parts import AxesSettings, GapSettings, SplitSettings
from engine.words import phrase

if TYPE_CHECKING:
    from engine.steppers.trainer.learner import Learner

Study = Literal["sweep", "data", "bias_variance", "approximation", "paths"]
STUDIES = {
    "sweep": phrase("Sweep a hyperparameter"),
    "data": phrase("Amount of data"),
    "bias_variance": phrase("Bias and variance"),
    "approximation": phrase("Approximation, estimation"),
    "paths": phrase("Coefficient paths"),
}
MOST_FOLDS = 20


class StudySettings(Settings):
    study: Study = setting(
        "sweep",
        phrase("Study"),
        phrase("What the Studies panel finds out by fitting the model many times."),
        Effect.VIEW,
        section=None,
        choices=STUDIES,
    )
    sweep: str = setting(
        "width",
        phrase("Sweep"),
        phrase("The hyperparameter to try many values of. If the model lacks it, its first one."),
        Effect.VIEW,
        section=None,
    )
    sweep_folds: bool = setting(
        False,
        phrase("Use the folds"),
        phrase("Judge each value by its mean error over the folds, and not on one validation set."),
        Effect.VIEW,
        section=None,
    )
    folds: int = setting(
        5,
        phrase("Folds"),
        phrase("Into how many parts the rows outside the test set are dealt, each held out once."),
        Effect.VIEW,
        section=None,
        limits=(2, MOST_FOLDS),
    )
    compared: Literal["families", "kept"] = setting(
        "families",
        phrase("Compare"),
        phrase("Which models the Compare panel trains."),
        Effect.VIEW,
        section=None,
        choices={"families": phrase("One of each model"), "kept": phrase("Kept runs")},
    )
    new_row: tuple[str, ...] = setting(
        (),
        phrase("New row"),
        phrase("The row that Predict asks the model about: a cell for each column."),
        Effect.VIEW,
        section=None,
    )
    refits: int = setting(
        100,
        phrase("Refits"),
        phrase("How many samples the model is fitted to, to measure its bias and variance."),
        Effect.VIEW,
        section=None,
        limits=(2, 1000),
        log=True,
    )
    study_updates: int = setting(
        1000,
        phrase("Updates"),
        phrase("How long each fit of a study trains, where there is no exact solution."),
        Effect.VIEW,
        section=None,
        limits=(1, 100_000),
        slider=(10, 20_000),
        log=True,
    )


class TrainerSettings(StudySettings, AxesSettings, GapSettings, SplitSettings, ModelSettings):
    predicts_numbers: ClassVar[bool]

    @classmethod
    def offering(cls, families: Mapping[str, Family[Any, Any]]) -> dict[str, Mapping[str, str]]:
        learners = cast("list[Learner[Any, Any]]", list(families.values()))
        swept = {key: each.label for one in learners for key, each in one.sweeps.items()}
        return super().offering(families) | {"sweep": swept}

    @property
    def family(self) -> "Learner[Any, Any]":
        return cast("Learner[Any, Any]", super().family)

    def targets(self, data: Dataset) -> Floats:
        """(1, rows) numbers, or (classes, rows) one-hot. Raises Problem if the data has none."""
        raise NotImplementedError
