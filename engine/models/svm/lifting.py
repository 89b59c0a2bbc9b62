"""Points of a plane raised into a third dimension, where a flat cut can be a curved boundary."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.data.splitting import Split
from engine.maths import svm
from engine.maths.basics import Floats
from engine.maths.kernels import Kernel
from engine.maths.scaling import standardization
from engine.maths.svm_fast import Gram, Solver
from engine.models.svm.state import SvmDesign
from engine.randomness import fixed_sample

_FITTED_POINTS, _MOST_PAIRS, _C = 300, 2000, 3.0


def height(kind: str, inputs: Floats) -> Floats:
    """Of inputs (points, 2)."""
    return (inputs**2).sum(axis=1) if kind == "squares" else inputs.prod(axis=1)


@dataclass(frozen=True, eq=False)
class Plane:
    """normal·(x₁, x₂, height) + bias = 0."""

    normal: Floats
    bias: float

    def scores(self, inputs: Floats, heights: Floats) -> Floats:
        return inputs @ self.normal[:2] + heights * self.normal[2] + self.bias


LEVEL = Plane(np.array([0.0, 0.0, 1.0]), 0.0)


@lru_cache(maxsize=2)
def separating_plane(design: SvmDesign, machine: int, kind: str) -> Plane:
    """That of a linear machine of its own, on some of the raised training points."""
    chosen = fixed_sample(len(design.rows[Split.TRAIN]), _FITTED_POINTS)
    inputs, y = design.train_inputs[chosen], design.y[machine, chosen]
    raised = np.column_stack([inputs, height(kind, inputs)])
    scaling = standardization(raised)
    points, alphas, residuals = scaling.apply(raised), np.zeros(len(y)), y.copy()
    Solver(Gram(Kernel("linear"), points), alphas, residuals, y, _C).run(_MOST_PAIRS, 0.01)
    normal = (alphas * y) @ points / scaling.scale
    bias = svm.bias(residuals, svm.room(alphas, y, _C)) if alphas.any() else y[0]
    return Plane(normal, float(bias - normal @ scaling.mean))
