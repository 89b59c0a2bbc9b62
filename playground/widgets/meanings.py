"""What each readout means. A name has one meaning in every tab, so it stands here once."""

import re

from engine.words import phrase
from playground.text import tr

MEANINGS = {
    "Train loss": phrase("The mean cost of the mistakes on the points that the model learns from."),
    "Validation loss": phrase("The mean loss on the points set aside for choosing settings."),
    "Test loss": phrase("The mean loss on points that the model has never seen."),
    "Train accuracy": phrase("The share of the training points that get the right class."),
    "Validation accuracy": phrase("The share of the validation points that get the right class."),
    "Test accuracy": phrase("The share of unseen points that get the right class."),
    "Train zero-one loss": phrase("The share of the training points that get a wrong class."),
    "Train R²": phrase("On training points: 1 is a perfect fit, and 0 no better than their mean."),
    "Test R²": phrase("On unseen points: 1 is a perfect fit, and 0 no better than their mean."),
    "Worst group": phrase("The mean loss of the group that the model serves worst."),
    "Penalty": phrase("What regularization charges for the size of the weights."),
    "Support vectors": phrase("How many points lie on the margin, or on its wrong side."),
    "Last error ε": phrase("The share of the weight on the points that the last tree got wrong."),
    "Last say α": phrase("How much the last tree's vote counts."),
    "Out-of-bag loss": phrase("The loss when each point is predicted by the trees that lack it."),
    "Out-of-bag error": phrase("The share of points that the trees that lack them get wrong."),
    "Objective": phrase("The sum of the squared distances from the points to their centroids."),
    "Switched": phrase("How many points changed cluster in the last assignment."),
    "Clusters": phrase("How many clusters there are just now."),
    "Merge height": phrase("How far apart the two clusters were that merged last."),
    "Radius ε": phrase("Points within this distance of each other are neighbours."),
    "Noise points": phrase("How many points belong to no cluster."),
    "Log-likelihood": phrase("How well the mixture explains the points. Higher is better."),
    "BIC": phrase("The misfit, plus a charge for each parameter. Lower is better."),
    "Variance along it": phrase("How widely the points spread along the line."),
    "Mean squared error": phrase("The mean squared distance from a point to its projection."),
    "Components kept": phrase("How many directions are kept, out of all."),
    "Variance kept": phrase("The share of the spread that the kept components hold."),
    "Sum z": phrase("The weighted input w·x + b, which goes into the activation."),
    "Output a": phrase("What the activation makes of z."),
    "Slope da/dx": phrase("How fast the output changes with the input."),
    "Accuracy": phrase("The right predictions, out of all."),
    "Precision": phrase("The share of the predicted positives that are truly positive."),
    "F₁": phrase("Precision and recall in one number, which is high only if both are."),
    "Recall": phrase("The share of all positives that are found."),
    "Mean loss": phrase("The cross-entropy, averaged over the batch."),
    "Signal, layer {n}": phrase("The typical size of this layer's outputs."),
    "Gradient, layer {n}": phrase("The typical size of the gradient that reaches this layer."),
    "Dead, layer {n}": phrase("The share of this layer's units that pass no gradient."),
    "Gradient first ÷ last": phrase("Far below 1 the gradient vanishes; far above, it explodes."),
    "True class": phrase("The class that the example really has."),
    "Its probability": phrase("The probability that softmax gives the true class."),
    "Loss": phrase("The cross-entropy: −ln of the true class's probability."),
    "Zero-one": phrase("1 for a wrong prediction, and 0 for a right one."),
    "Hinge": phrase("How far the margin falls short of 1."),
    "Logistic": phrase("ln(1 + e^−margin), which falls as the margin grows, but never to 0."),
    "L1 loss: sum of |r|": phrase("Each residual counts by its size."),
    "L2 loss: sum of r²": phrase("Each residual counts by its square, so large ones dominate."),
}
_COUNT = re.compile(r"(?<![A-Za-z])\d+")


def is_named(shown: str, english: str) -> bool:
    """Whether a readout has this English name, which may leave out a number at its end."""
    return _COUNT.sub("{n}", shown) in map(tr, (english, english + " {n}"))


def meaning(shown: str) -> str:
    return next((tr(text) for name, text in MEANINGS.items() if is_named(shown, name)), "")
