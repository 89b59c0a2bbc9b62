"""The PCA tab's settings. All but `standardize` and `gaps` only change what is shown."""

from typing import Literal

from engine.data.dataset import Dataset
from engine.settings import VIEW, Effect, Settings, inherited, setting
from engine.steppers.parts import AxesSettings, CameraSettings, GapSettings
from engine.words import phrase

MOST_COMPONENTS = 10_000


def by_hand(settings: "PcaSettings", data: Dataset) -> bool:
    return settings.hand and data.width == 2


def _component_options(data: Dataset) -> dict[int, str]:
    return {place: f"PC{place}" for place in range(1, min(*data.x.shape, 200) + 1)}


class PcaSettings(GapSettings):
    points: int = inherited(Settings, "points", 200)
    speed: float | Literal["max"] = inherited(Settings, "speed", 1.5)
    standardize: bool = inherited(Settings, "standardize", False, more=False)
    keep: int = setting(
        1,
        phrase("Components kept"),
        phrase("How many components the projection keeps, and the reconstruction uses."),
        Effect.VIEW,
        limits=(1, MOST_COMPONENTS),
        slider=(1, 64),
        log=True,
    )
    hand: bool = setting(
        False,
        phrase("Turn a line by hand"),
        phrase("Look for the direction of most variance yourself, before the answer is shown."),
        Effect.VIEW,
        when=lambda settings, data: data.width == 2,
    )
    angle: float = setting(
        110.0,
        phrase("Angle of the line"),
        phrase("In degrees, from the horizontal axis."),
        Effect.VIEW,
        limits=(0, 180),
        when=by_hand,
    )
    reveal: bool = setting(
        False,
        phrase("Reveal the answer"),
        phrase("Show the principal axes, and the variance at every angle."),
        Effect.VIEW,
        when=by_hand,
    )
    matrix: tuple[float, ...] = setting(
        (2.0, 1.0, 2.0),
        phrase("Matrix A"),
        phrase("The symmetric matrix of Stretch: its top row, and then its last number."),
        Effect.VIEW,
        section=None,
        limits=(-1e9, 1e9),
        lengths=(3, 3),
    )
    z_angle: float = setting(
        0.0,
        phrase("Angle of z"),
        phrase("In degrees, from the horizontal axis."),
        Effect.VIEW,
        section=None,
        limits=(-360, 360),
    )
    x_component: int = setting(
        1,
        phrase("PC across"),
        phrase("The component drawn from left to right in the projection."),
        Effect.VIEW,
        section=VIEW,
        limits=(1, MOST_COMPONENTS),
        options=_component_options,
        when=lambda settings, data: data.width > 2,
    )
    y_component: int = setting(
        2,
        phrase("PC up"),
        phrase("The component drawn from bottom to top in the projection."),
        Effect.VIEW,
        section=VIEW,
        limits=(1, MOST_COMPONENTS),
        options=_component_options,
        when=lambda settings, data: data.width > 2,
    )
    biplot: bool = setting(
        False,
        phrase("Columns as arrows (biplot)"),
        phrase("Draw each column's loadings on the two components as an arrow in the projection."),
        Effect.VIEW,
        section=VIEW,
        when=lambda settings, data: data.width > 2,
    )
    colour: bool = setting(
        True,
        phrase("Colour by the target"),
        phrase("PCA itself never sees the target."),
        Effect.VIEW,
        section=VIEW,
        more=True,
        when=lambda settings, data: bool(data.target),
    )
    x_axis: int = inherited(
        AxesSettings, "x_axis", 1, more=True, when=lambda _, data: data.width > 2
    )
    y_axis: int = inherited(
        AxesSettings, "y_axis", 2, more=True, when=lambda _, data: data.width > 2
    )
    turn: float = inherited(CameraSettings, "turn", 15.0)
    tilt: float = inherited(CameraSettings, "tilt", 25.0)
