"""Softmax and cross-entropy. Classes run along the first axis; logarithms are natural."""

import numpy as np

from engine.maths.basics import Floats


def softmax(scores: Floats) -> Floats:
    """p_k = e^s_k / Σ e^s_j. Taking the largest score off first changes nothing but overflow."""
    exponentials = np.exp(scores - scores.max(axis=0))
    exponentials /= exponentials.sum(axis=0)
    return exponentials


def log_softmax(scores: Floats) -> Floats:
    """log p_k, exact even where p_k itself rounds to 0."""
    shifted = scores - scores.max(axis=0)
    return shifted - np.log(np.exp(shifted).sum(axis=0))


def cross_entropy(true_class_probability: Floats | float) -> Floats:
    """−log p_y. It is ∞ at p_y = 0, and is not clipped."""
    with np.errstate(divide="ignore"):
        return 0.0 - np.log(true_class_probability)
