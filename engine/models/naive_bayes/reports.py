"""What naive Bayes adds to the tab's figures and tables, and how it goes wrong."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine.data.splitting import Split
from engine.data.wording import wording
from engine.models.naive_bayes.model import NaiveBayesState
from engine.steppers.classifier.settings import labels_in
from engine.steppers.trainer.learner import Failure
from engine.words import Message


def _seen(state: NaiveBayesState, column: int) -> list[tuple[int, str]]:
    totals = state.design.counts[column].sum(axis=0)
    return [(code, name) for code, name in enumerate(state.data.categories(column)) if totals[code]]


def report(state: NaiveBayesState) -> dict[str, Any]:
    """Each list has an entry for each class."""
    design, likelihoods = state.design, {}
    for column, name in enumerate(state.data.columns):
        if column in design.counts:
            shares = state.shares_of(column)
            likelihoods[name] = {word: shares[:, at].tolist() for at, word in _seen(state, column)}
        else:
            means, variances = design.column_means[:, column], state.variances[:, column]
            likelihoods[name] = {"mean": means.tolist(), "variance": variances.tolist()}
    return {"priors": design.priors.tolist(), "likelihoods": likelihoods}


def likelihood_table(state: NaiveBayesState) -> dict[str, Any]:
    figures = report(state)
    entries = [("", "prior", figures["priors"])] + [
        (column, *entry) for column, own in figures["likelihoods"].items() for entry in own.items()
    ]
    columns, names, values = zip(*entries, strict=True)
    titles = (f"class {name}" for name in state.data.classes)
    return {"column": columns, "entry": names} | dict(zip(titles, np.array(values).T, strict=True))


def failure(state: NaiveBayesState, measures: Mapping[str, float]) -> Failure | None:
    """A held-out point whose own class is ruled out, by a count of 0 or a spike for a curve."""
    design, data = state.design, state.data
    held = [rows for split, (rows, _) in design.samples.items() if split is not Split.TRAIN]
    if not held:
        return None
    rows = np.concatenate(held)
    rows = rows[design.sizes[labels_in(data)[rows]] > 0]
    x, labels = design.inputs_of(rows), labels_in(data)[rows]
    for column in design.counts if not state.settings.smoothing else ():
        factors = state.log_factors(column, x[:, column])[labels, np.arange(len(rows))]
        for place in np.flatnonzero(np.isinf(factors)):
            explanation = Message(
                "No training point of class {name} has {column} = {value}, so that count of 0 "
                "rules the class out.",
                name=wording(data, data.classes[labels[place]]),
                column=wording(data, data.columns[column]),
                value=wording(data, data.shown(column, x[place, column])),
            )
            return Failure(explanation, Message("Add 1 to every count"), lambda: {"smoothing": 1})
    measured = design.measured
    is_spike = state.variances[:, measured] < 1e-6 * design.column_variances[measured]
    is_spike &= design.class_variances[:, measured] < state.variances[:, measured]
    is_off = ~np.isclose(x[:, measured], design.column_means[:, measured][labels], atol=0)
    for place, at in np.argwhere(is_spike[labels] & is_off):
        explanation = Message(
            "{column} never varies among the training points of class {name}, so any other value "
            "rules the class out.",
            name=wording(data, data.classes[labels[place]]),
            column=wording(data, data.columns[measured[at]]),
        )
        changes = {"variance_floor": "auto"}
        return Failure(explanation, Message("Raise the variance floor"), changes.copy)
    return None
