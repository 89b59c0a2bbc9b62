"""Parts of settings that several tabs have."""

from typing import Literal

import numpy as np

from engine.data.dataset import Dataset
from engine.data.gaps import refilled
from engine.data.splitting import Split, splits
from engine.maths.activations import ACTIVATIONS
from engine.maths.network import STARTS
from engine.settings import DATA, VIEW, Effect, Settings, labels_of, setting
from engine.steppers.family import ModelSettings
from engine.words import phrase

MOST_LAYERS = 8
MOST_UNITS = 64


def column_options(data: Dataset) -> dict[int, str]:
    return dict(enumerate(data.columns, 1))


class SplitSettings(Settings):
    test_share: float = setting(
        0.25,
        phrase("Test share"),
        phrase(
            "The share of rows kept out of training, to measure how well the model generalizes."
        ),
        Effect.RESTART,
        section=DATA,
        more=True,
        limits=(0, 0.9),
    )
    validation_share: float = setting(
        0.0,
        phrase("Validation share"),
        phrase("The share of rows kept out of training, for choosing hyperparameters."),
        Effect.RESTART,
        section=DATA,
        more=True,
        limits=(0, 0.9),
    )


class GapSettings(Settings):
    gaps: Literal["skip", "fill"] = setting(
        "skip",
        phrase("Gaps"),
        phrase(
            "Skip the rows that lack an input, or fill each gap with the training rows' median "
            "or most common value."
        ),
        Effect.DATA,
        section=DATA,
        more=True,
        choices={"skip": phrase("Skip the rows"), "fill": phrase("Fill them")},
        when=lambda settings, data: data.incomplete is not None,
    )


def with_fills(data: Dataset, settings: Settings) -> Dataset:
    """With its gaps filled from the rows that now train."""
    if data.gaps is None or not isinstance(settings, SplitSettings):
        return data
    split = splits(data, settings.validation_share, settings.test_share)
    return refilled(data, np.flatnonzero(split == Split.TRAIN))


class AxesSettings(Settings):
    x_axis: int = setting(
        1,
        phrase("Across"),
        phrase("The column drawn from left to right."),
        Effect.VIEW,
        section=VIEW,
        limits=(1, 10_000),
        options=column_options,
        when=lambda settings, data: data.width > 2 and data.labels is not None,
    )
    y_axis: int = setting(
        2,
        phrase("Up"),
        phrase("The column drawn from bottom to top."),
        Effect.VIEW,
        section=VIEW,
        limits=(1, 10_000),
        options=column_options,
        when=lambda settings, data: data.width > 2 and data.labels is not None,
    )


class CameraSettings(Settings):
    turn: float = setting(
        15.0,
        phrase("Turn"),
        phrase("Turns the 3D cloud about its upright axis, in degrees."),
        Effect.VIEW,
        section=VIEW,
        more=True,
        limits=(-180, 180),
        when=lambda settings, data: data.width == 3,
    )
    tilt: float = setting(
        25.0,
        phrase("Tilt"),
        phrase("Tilts the 3D cloud toward you, in degrees."),
        Effect.VIEW,
        section=VIEW,
        more=True,
        limits=(-90, 90),
        when=lambda settings, data: data.width == 3,
    )


class LayerSettings(ModelSettings):
    hidden: tuple[int, ...] = setting(
        (4, 2),
        phrase("Hidden layers"),
        phrase("The units in each hidden layer, such as 8,8."),
        Effect.RESTART,
        limits=(1, MOST_UNITS),
        lengths=(0, MOST_LAYERS),
    )
    activation: str = setting(
        "tanh",
        phrase("Activation"),
        phrase("The function that each hidden unit applies to its weighted sum."),
        Effect.RESTART,
        choices=labels_of(ACTIVATIONS),
    )
    start: Literal["xavier", "he", "small", "zero"] = setting(
        "xavier",
        phrase("Starting weights"),
        phrase("How a network's weights are drawn before training. Linear models start from zero."),
        Effect.RESTART,
        more=True,
        choices=STARTS,
    )
