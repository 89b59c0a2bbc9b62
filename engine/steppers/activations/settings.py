"""The Activations tab's settings. `page` decides which of them apply."""

from collections.abc import Callable
from typing import Literal

from engine.data.dataset import MOST_CLASSES, Dataset
from engine.maths.activations import ACTIVATIONS, ActivationName
from engine.settings import Effect, Settings, inherited, setting
from engine.words import phrase

Page = Literal["functions", "depth", "softmax", "losses"]
Source = Literal["scores", "counts"]
PAGES: dict[Page, str] = {
    "functions": phrase("Functions"),
    "depth": phrase("Depth"),
    "softmax": phrase("Softmax"),
    "losses": phrase("Losses, metrics"),
}
# Steps a second at which the eye can follow each page.
PAGE_SPEEDS: dict[Page, float] = {"functions": 60.0, "depth": 4.0, "softmax": 12.0, "losses": 60.0}
SENTIMENTS = phrase("positive"), phrase("negative"), phrase("neutral")
ANIMALS = phrase("cat"), phrase("dog"), phrase("pig")
MOST_ROWS = 30
SCORE_REACH = 5.0  # of the two score distributions, and so of their threshold

FUNCTIONS, NEURON, LAYERS = phrase("Functions"), phrase("Neuron"), phrase("Layers")
SCORES, SOFTMAX = phrase("Scores"), phrase("Softmax")
MARGIN, METRICS = phrase("Margin"), phrase("Metrics")

_LABELS = {key: activation.label for key, activation in ACTIVATIONS.items()}
_ANY_SIZE = (-1e100, 1e100)  # squares and sums of these stay finite
_CLASS_COUNT = (2, MOST_CLASSES)

When = Callable[["ActivationsSettings", Dataset], bool]


def _on(page: Page) -> When:
    return lambda settings, data: settings.page == page


def shows_copy(settings: "ActivationsSettings", data: Dataset) -> bool:
    """The tab has no data but for the measured layers of a network from the Classifier tab."""
    return settings.network == "classifier" and len(data) > 0


def _has_copy(settings: "ActivationsSettings", data: Dataset) -> bool:
    return settings.page == "depth" and len(data) > 0


def _is_random_network(settings: "ActivationsSettings", data: Dataset) -> bool:
    return settings.page == "depth" and not shows_copy(settings, data)


def _uses(key: ActivationName) -> When:
    return lambda settings, data: (
        (settings.page == "functions" and key in settings.functions)
        or (_is_random_network(settings, data) and settings.activation == key)
    )


def _counts_from(source: Source) -> When:
    return lambda settings, data: settings.page == "losses" and settings.source == source


def _count(default: int, label: str, help: str) -> int:
    details = {"limits": (0, 1_000_000_000), "slider": (0, 100), "when": _counts_from("counts")}
    return setting(default, label, help, Effect.LIVE, section=METRICS, **details)


class ActivationsSettings(Settings):
    standardize: bool = inherited(Settings, "standardize", False, when=lambda *_: False)
    speed: float | Literal["max"] = inherited(Settings, "speed", PAGE_SPEEDS["functions"])
    page: Page = setting(
        "functions",
        phrase("Page"),
        phrase("What the tab shows, and what a step does."),
        Effect.RESTART,
        section=None,
        choices=PAGES,
    )

    functions: tuple[ActivationName, ...] = setting(
        ("sigmoid", "tanh", "relu"),
        phrase("Functions"),
        phrase("The activation functions that are drawn."),
        Effect.VIEW,
        section=None,
        choices=_LABELS,
        lengths=(1, len(_LABELS)),
    )
    examined: ActivationName = setting(
        "sigmoid",
        phrase("Examine"),
        phrase("The function that gets the tangent, the shading and the working."),
        Effect.VIEW,
        section=None,
        choices=_LABELS,
    )
    reach: float = setting(
        6.0,
        phrase("Range of x"),
        phrase("The curves are drawn, and the probe sweeps, this far on each side of 0."),
        Effect.LIVE,
        section=FUNCTIONS,
        more=True,
        limits=(0.1, 1e6),
        slider=(1, 1000),
        log=True,
        when=_on("functions"),
    )
    probe: float = setting(
        1.0,
        phrase("Probe x"),
        phrase("The input at which values and slopes are read."),
        Effect.LIVE,
        section=NEURON,
        limits=(-1e6, 1e6),
        slider=(-6, 6),
        when=_on("functions"),
    )
    w: float = setting(
        1.0,
        phrase("Weight w"),
        phrase("The neuron computes f(w·x + b), so w stretches or mirrors the curve."),
        Effect.LIVE,
        section=NEURON,
        limits=(-1000, 1000),
        slider=(-5, 5),
        when=_on("functions"),
    )
    b: float = setting(
        0.0,
        phrase("Bias b"),
        phrase("The neuron computes f(w·x + b), so b slides the curve sideways."),
        Effect.LIVE,
        section=NEURON,
        limits=(-1000, 1000),
        slider=(-5, 5),
        when=_on("functions"),
    )

    network: Literal["random", "classifier"] = setting(
        "random",
        phrase("Network"),
        phrase("Random weights, or the copy that was taken from the Classifier tab."),
        Effect.RESTART,
        section=LAYERS,
        choices={"random": phrase("Random weights"), "classifier": phrase("Classifier's copy")},
        when=_has_copy,
    )
    activation: ActivationName = setting(
        "sigmoid",
        phrase("Activation"),
        phrase("The function that every unit applies to its weighted sum."),
        Effect.LIVE,
        section=LAYERS,
        choices=_LABELS,
        when=_is_random_network,
    )
    layers: int = setting(
        12,
        phrase("Layers"),
        phrase("How many layers the signal passes through."),
        Effect.LIVE,
        section=LAYERS,
        limits=(1, 30),
        when=_is_random_network,
    )
    weight_scale: float = setting(
        1.0,
        phrase("Weight scale"),
        phrase("Weights have the deviation scale / √units: 1 is Xavier's rule, and 1.41 is He's."),
        Effect.LIVE,
        section=LAYERS,
        limits=(0, 100),
        slider=(0, 4),
        when=_is_random_network,
    )
    bias: float = setting(
        0.0,
        phrase("Bias"),
        phrase("The bias of every unit. A negative one pushes ReLUs into their dead range."),
        Effect.LIVE,
        section=LAYERS,
        limits=(-100, 100),
        slider=(-2, 2),
        when=_is_random_network,
    )
    units: int = setting(
        48,
        phrase("Units"),
        phrase("How many units each layer has."),
        Effect.LIVE,
        section=LAYERS,
        more=True,
        limits=(1, 64),
        when=_is_random_network,
    )

    alpha: float = setting(
        ACTIVATIONS["leaky_relu"].parameter,
        phrase("Leaky ReLU α"),
        phrase("The slope that leaky ReLU keeps below 0."),
        Effect.LIVE,
        section=phrase("Parameters"),
        limits=(0, 1),
        when=_uses("leaky_relu"),
    )
    beta: float = setting(
        ACTIVATIONS["softplus"].parameter,
        phrase("Softplus β"),
        phrase("The larger it is, the closer softplus comes to ReLU."),
        Effect.LIVE,
        section=phrase("Parameters"),
        limits=(0.1, 20),
        log=True,
        when=_uses("softplus"),
    )

    scores: tuple[float, ...] = setting(
        (2.0, -1.0, 1.0),
        phrase("Starting scores"),
        phrase("A score for each of 2 to 10 classes, with commas between."),
        Effect.LIVE,
        section=SCORES,
        more=True,
        when=_on("softmax"),
        limits=_ANY_SIZE,
        lengths=_CLASS_COUNT,
    )
    classes: tuple[str, ...] = setting(
        SENTIMENTS,
        phrase("Class names"),
        phrase("A name for each score. A class without one goes by its number."),
        Effect.LIVE,
        section=None,
        lengths=(0, MOST_CLASSES),
    )
    true_class: int = setting(
        1,
        phrase("True class"),
        phrase("The right answer, by its place in the list of classes, from 1."),
        Effect.LIVE,
        section=None,
        limits=(1, MOST_CLASSES),
    )
    temperature: float = setting(
        1.0,
        phrase("Temperature T"),
        phrase("Scores are divided by it: a low one sharpens the probabilities."),
        Effect.LIVE,
        section=SOFTMAX,
        limits=(0.001, 1000),
        slider=(0.1, 10),
        log=True,
        when=_on("softmax"),
    )
    shift: float = setting(
        0.0,
        phrase("Shift c"),
        phrase("It is added to every score, and changes the exponentials but no probability."),
        Effect.LIVE,
        section=SOFTMAX,
        limits=(-1e6, 1e6),
        slider=(-10, 10),
        when=_on("softmax"),
    )
    learning_rate: float = setting(
        0.5,
        phrase("Learning rate"),
        phrase("A step takes this multiple of the gradient off the scores."),
        Effect.LIVE,
        section=SOFTMAX,
        limits=(1e-6, 100),
        slider=(0.01, 10),
        log=True,
        when=_on("softmax"),
    )
    batch: tuple[tuple[float, ...], ...] = setting(
        ((0.1, 0.2, 0.7), (0.1, 0.7, 0.2), (0.3, 0.4, 0.3)),
        phrase("Batch"),
        phrase("A row of predicted probabilities for each example."),
        Effect.LIVE,
        section=None,
        limits=(0, 1),
        lengths=(1, MOST_ROWS),
    )
    batch_classes: tuple[str, ...] = setting(
        ANIMALS,
        phrase("Classes of the batch"),
        phrase("A name for each column of the batch, with commas between."),
        Effect.LIVE,
        section=None,
        lengths=_CLASS_COUNT,
    )
    batch_truths: tuple[int, ...] = setting(
        (3, 2, 1),
        phrase("True classes of the batch"),
        phrase("The right answer for each row of the batch, as a column number from 1."),
        Effect.LIVE,
        section=None,
        limits=(1, MOST_CLASSES),
        lengths=(1, MOST_ROWS),
    )

    margin: float = setting(
        0.5,
        phrase("Margin m"),
        phrase("The score times the true label ±1: positive when the prediction is right."),
        Effect.LIVE,
        section=MARGIN,
        limits=(-1e6, 1e6),
        slider=(-3, 3),
        when=_on("losses"),
    )
    targets: tuple[float, ...] = setting(
        (1.0, 3.0, 3.0, 2.0),
        phrase("True values"),
        phrase("The values y that should have been predicted."),
        Effect.LIVE,
        section=None,
        limits=_ANY_SIZE,
        lengths=(1, MOST_ROWS),
    )
    predictions: tuple[float, ...] = setting(
        (1.5, 2.0, 5.0, 1.75),
        phrase("Predictions"),
        phrase("A prediction f(x) for each true value."),
        Effect.LIVE,
        section=None,
        limits=_ANY_SIZE,
        lengths=(1, MOST_ROWS),
    )
    source: Source = setting(
        "scores",
        phrase("Counts from"),
        phrase("Whether the four counts come from scores and a threshold, or are typed."),
        Effect.RESTART,
        section=METRICS,
        choices={"scores": phrase("Scores"), "counts": phrase("Typed counts")},
        when=_on("losses"),
    )
    threshold: float = setting(
        0.0,
        phrase("Threshold"),
        phrase("An example whose score is above it is predicted positive."),
        Effect.LIVE,
        section=METRICS,
        limits=(-SCORE_REACH, SCORE_REACH),
        when=_counts_from("scores"),
    )
    positive_share: float = setting(
        0.5,
        phrase("Share of positives"),
        phrase("The class balance. With few positives, accuracy flatters a poor classifier."),
        Effect.LIVE,
        section=METRICS,
        limits=(0, 1),
        when=_counts_from("scores"),
    )
    separation: float = setting(
        2.0,
        phrase("Separation"),
        phrase("How many standard deviations lie between the mean scores of the two classes."),
        Effect.LIVE,
        section=METRICS,
        limits=(0, 4),
        when=_counts_from("scores"),
    )
    tp: int = _count(
        2, phrase("True positives (TP)"), phrase("Positives that were predicted positive.")
    )
    fp: int = _count(
        1, phrase("False positives (FP)"), phrase("Negatives that were predicted positive.")
    )
    fn: int = _count(
        2, phrase("False negatives (FN)"), phrase("Positives that were predicted negative.")
    )
    tn: int = _count(
        5, phrase("True negatives (TN)"), phrase("Negatives that were predicted negative.")
    )
    f_beta: float = setting(
        1.0,
        phrase("F-score β"),
        phrase("Above 1 the F-score weighs recall more, and below 1 precision."),
        Effect.VIEW,
        section=METRICS,
        more=True,
        limits=(0.1, 10),
        log=True,
        when=_on("losses"),
    )
