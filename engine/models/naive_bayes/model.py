"""Naive Bayes: a count table for each column of categories, and normal curves for each number."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.data.dataset import Dataset
from engine.maths import bayes
from engine.maths.basics import Floats, Ints
from engine.maths.scaling import constant_columns
from engine.models.bayes import BayesState, ClassDesign
from engine.models.naive_bayes.settings import NaiveBayesSettings
from engine.steppers.stepper import DERIVED
from engine.steppers.trainer.design import design_for
from engine.words import Problem

MOST_CELLS = 60_000_000  # as many as a file may have
_ROUNDING, _USUAL_FLOOR = 1e-12, 0.1  # shares of a column's variance
_TINY = 1e-280  # a variance below this underflows once it is floored


@dataclass(frozen=True, eq=False)
class NaiveDesign(ClassDesign):
    @cached_property
    def class_variances(self) -> Floats:
        """(classes, columns), over n."""
        return np.array([own.var(axis=0) for own in self.by_class(self.train_inputs)])

    @cached_property
    def column_variances(self) -> Floats:
        between = (self.column_means - self.priors @ self.column_means) ** 2
        return self.priors @ (self.class_variances + between)

    @cached_property
    def measured(self) -> Ints:
        """The columns of numbers that vary. A constant one says nothing about the class."""
        varies = ~constant_columns(self.train_inputs) & (self.column_variances > _TINY)
        varies[list(self.counts)] = False
        return np.flatnonzero(varies)


@dataclass(frozen=True, eq=False, kw_only=True)
class NaiveBayesState(BayesState):
    settings: NaiveBayesSettings
    design: NaiveDesign = field(metadata=DERIVED)

    @property
    def floor(self) -> tuple[float, float]:
        """A variance up to the first share of its whole column's is raised to the second."""
        share = self.settings.variance_floor
        return (_ROUNDING, _USUAL_FLOOR) if share == "auto" else (share, share)

    @cached_property
    def variances(self) -> Floats:
        own, whole = self.design.class_variances, self.design.column_variances
        least, raised = self.floor
        return np.where(own > least * whole, own, raised * whole)

    @cached_property
    def _shares(self) -> dict[int, Floats]:
        counts, smoothing = self.design.counts, self.settings.smoothing
        return {at: bayes.category_likelihoods(each, smoothing) for at, each in counts.items()}

    def shares_of(self, column: int) -> Floats:
        return self._shares[column]

    def covariances_of(self, columns: Sequence[int]) -> Floats:
        return self.variances[:, columns, None] * np.eye(len(columns))

    def log_factors(self, column: int, values: Floats) -> Floats:
        """(classes, values): ln p(xⱼ | c), or 0 where the column is no evidence."""
        if column in self._shares:
            shares = self._shares[column]
            is_known = (values >= 0) & (values < shares.shape[1])
            codes = np.where(is_known, values, 0).astype(np.intp)
            return np.where(is_known, bayes.log(shares)[:, codes], 0)
        if column not in self.design.measured:
            return np.zeros((len(self.variances), len(values)))
        means, variances = self.design.column_means[:, [column]], self.variances[:, [column]]
        return bayes.normal_log_density(values, means, variances)

    def log_likelihoods(self, inputs: Floats) -> Floats:
        """The sum of the `log_factors`, with all the numbers taken at once."""
        measured = self.design.measured
        x, variances = inputs[:, measured], self.variances[:, measured]
        normals = zip(self.design.column_means[:, measured], variances, strict=True)
        squares = np.array([(x - mean) ** 2 @ (1 / variance) for mean, variance in normals])
        total = -0.5 * (squares + np.log(2 * np.pi * variances).sum(axis=1, keepdims=True))
        for column in self._shares:
            total += self.log_factors(column, inputs[:, column])
        return total


def start(data: Dataset, settings: NaiveBayesSettings) -> NaiveBayesState:
    """Standardizing would change no probability, so the curves stay in the data's own units."""
    if data.x.size > MOST_CELLS:
        raise Problem(
            "Naive Bayes takes at most {most:,} numbers (rows × columns), and this data has "
            "{cells:,}. A linear model, which learns in batches, suits such data.",
            most=MOST_CELLS,
            cells=data.x.size,
        )
    design = NaiveDesign(**vars(design_for(data, settings, scaled=False, coded=True)))
    return NaiveBayesState(data=data, settings=settings, design=design)


def adopt(state: NaiveBayesState, data: Dataset, settings: NaiveBayesSettings) -> NaiveBayesState:
    new = replace(state, settings=settings) if data is state.data else start(data, settings)
    return replace(new, step=state.step)


def cost_per_row(state: NaiveBayesState) -> int:
    return len(state.data.classes) * (6 * state.data.width + 30)
