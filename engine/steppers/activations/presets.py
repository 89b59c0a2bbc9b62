"""The tab's worked examples. Each belongs to one page, and sets only that page's settings."""

from typing import Any

import numpy as np

from engine.data.dataset import Dataset
from engine.steppers.activations.settings import ANIMALS, PAGE_SPEEDS, ActivationsSettings, Page
from engine.steppers.presets import Preset, example_preset
from engine.words import phrase

NO_DATA = Dataset(np.empty((0, 0)), ())

# What an example of each kind puts back to its default, unless it says otherwise.
_Kind = tuple[Page, tuple[str, ...]]
_NEURON: _Kind = "functions", ("functions", "examined", "probe", "w", "b", "reach")
_NETWORK: _Kind = "depth", ("network", "activation", "layers", "weight_scale", "bias", "units")
_SCORES: _Kind = "softmax", ("scores", "classes", "true_class", "temperature", "shift")
_BATCH: _Kind = "softmax", ("batch", "batch_classes", "batch_truths", "temperature", "shift")
_MARGIN: _Kind = "losses", ("margin",)
_RESIDUALS: _Kind = "losses", ("targets", "predictions")
_METRICS: _Kind = "losses", ("source", "threshold", "positive_share", "separation")
_COUNTS: _Kind = "losses", ("tp", "fp", "fn", "tn")


def _example(label: str, kind: _Kind, **values: Any) -> Preset:
    page, keys = kind
    defaults = {key: ActivationsSettings.model_fields[key].default for key in keys}
    return example_preset(label, NO_DATA, page=page, speed=PAGE_SPEEDS[page], **defaults | values)


def _animals(label: str, *rows: tuple[float, ...]) -> Preset:
    """The scores are those that give the last row, the cat that both models get wrong."""
    scores = tuple(np.log(rows[-1]).tolist())
    return _example(label, _BATCH, batch=rows, scores=scores, classes=ANIMALS, true_class=1)


PRESETS = {
    "functions": _example(phrase("Sigmoid, tanh and ReLU"), _NEURON),
    "relu_family": _example(
        phrase("ReLU and its relatives"),
        _NEURON,
        functions=("relu", "leaky_relu", "gelu", "softplus"),
        examined="relu",
        probe=-1,
        reach=3,
    ),
    "far_input": _example(
        phrase("An input of 1000"),
        _NEURON,
        functions=("sigmoid", "tanh"),
        examined="tanh",
        probe=1000,
        reach=1200,
    ),
    "vanishing": _example(phrase("Vanishing gradient"), _NETWORK),
    "dead_relus": _example(
        phrase("Dead ReLUs"), _NETWORK, activation="relu", weight_scale=1.41, bias=-0.3
    ),
    "exploding": _example(
        phrase("Exploding gradient"), _NETWORK, activation="relu", weight_scale=2.5, layers=20
    ),
    "healthy": _example(
        phrase("30 healthy layers"), _NETWORK, activation="tanh", weight_scale=1.1, layers=30
    ),
    "sentiment": _example(phrase("Sentiment: scores 2, −1, 1"), _SCORES),
    "large_scores": _example(phrase("Scores 1002, 999, 1001"), _SCORES, scores=(1002, 999, 1001)),
    "far_wrong": _example(
        phrase("Scores 0 and 800, the first true"), _SCORES, scores=(0, 800), classes=("A", "B")
    ),
    "model_a": _animals(
        phrase("Cat, dog, pig: model A"), (0.1, 0.2, 0.7), (0.1, 0.7, 0.2), (0.3, 0.4, 0.3)
    ),
    "model_b": _animals(
        phrase("Cat, dog, pig: model B"), (0.3, 0.3, 0.4), (0.3, 0.4, 0.3), (0.1, 0.2, 0.7)
    ),
    "certain": _example(
        phrase("Certain and right, certain and wrong"),
        _BATCH,
        batch=((1, 0), (0, 1)),
        batch_classes=("A", "B"),
        batch_truths=(1, 1),
    ),
    "threshold": _example(phrase("Two overlapping classes"), _METRICS),
    "rare_positives": _example(
        phrase("Rare positives"), _METRICS, positive_share=0.02, threshold=2.5
    ),
    "counts": _example(phrase("Counts: TP 2, FP 1, FN 2, TN 5"), _COUNTS, source="counts"),
    "never_positive": _example(
        phrase("Nothing predicted positive"), _COUNTS, source="counts", tp=0, fp=0, fn=2, tn=2
    ),
    "far_margin": _example(phrase("A margin of −1000"), _MARGIN, margin=-1000),
    "outlier": _example(
        phrase("One outlier"), _RESIDUALS, targets=(1, 2, 3, 14), predictions=(1.5, 1, 4, 4)
    ),
}
