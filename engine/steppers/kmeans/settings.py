"""The settings that every clustering has, and those that several share."""

from typing import Literal

from engine.data.dataset import Dataset
from engine.settings import DATA, VIEW, Effect, Settings, inherited, setting
from engine.steppers.family import ModelSettings
from engine.steppers.parts import AxesSettings, GapSettings
from engine.words import phrase

MOST_K = 50
LARGEST = 1e100  # squares and their sums stay finite


def _shows_columns(settings: "ClusterSettings", data: Dataset) -> bool:
    return data.width > 2 and settings.axes == "columns"


def can_show_labels(settings: "ClusterSettings", data: Dataset) -> bool:
    """More points than this are too small to have a shape."""
    return data.labels is not None and len(data) <= 10_000


class ClusterSettings(GapSettings, ModelSettings):
    model: str = inherited(
        ModelSettings, "model", "kmeans", help=phrase("The method that finds the clusters.")
    )
    standardize: bool = inherited(Settings, "standardize", False, section=DATA, more=False)
    axes: Literal["components", "columns"] = setting(
        "components",
        phrase("Draw on"),
        phrase("The two directions that the plot shows. Clustering always uses every column."),
        Effect.VIEW,
        section=VIEW,
        choices={"components": phrase("Components"), "columns": phrase("Two columns")},
        when=lambda settings, data: data.width > 2,
    )
    x_axis: int = inherited(AxesSettings, "x_axis", 1, when=_shows_columns, more=False)
    y_axis: int = inherited(AxesSettings, "y_axis", 2, when=_shows_columns, more=False)
    show_labels: bool = setting(
        False,
        phrase("Known labels as shapes"),
        phrase("Give each known class its own marker shape. Clustering never sees the classes."),
        Effect.VIEW,
        section=VIEW,
        when=can_show_labels,
    )


class CountSettings(ClusterSettings):
    k: int = setting(
        3,
        phrase("Clusters k"),
        phrase("How many clusters to find."),
        Effect.RESTART,
        limits=(1, MOST_K),
    )


class StartsSettings(CountSettings):
    """Of a method whose result depends on where it starts."""

    restart: int = setting(
        1,
        phrase("Restart number"),
        phrase("Each number draws another start on the same data."),
        Effect.RESTART,
        more=True,
        limits=(1, 100),
    )
    largest_k: int = setting(
        10,
        phrase("Up to k"),
        phrase("The largest k that is tried, unless the present k is larger."),
        Effect.VIEW,
        section=None,
        limits=(2, MOST_K),
    )
