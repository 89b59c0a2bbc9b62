"""What a discriminant adds to the tab's figures and tables, and how it goes wrong."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine.data.wording import wording, wording_within
from engine.models.discriminant.model import SOME_SHRINKAGE, DiscriminantState
from engine.steppers.trainer.diagnosis import is_far_apart
from engine.steppers.trainer.learner import Failure, Gap, Remedy, call
from engine.words import Message

_REPORTED_FEATURES = 20  # with more, the covariances are only in the table
_NAMED = 8


def _figures(state: DiscriminantState) -> tuple[Any, Any]:
    """Means and covariances, in the data's own units."""
    design = state.design
    return design.scaling.undo(design.means), state.in_own_units(list(range(len(design.features))))


def report(state: DiscriminantState) -> dict[str, Any]:
    """Each list has an entry for each class."""
    means, covariances = _figures(state)
    figures = {
        "features": list(state.design.feature_names),
        "priors": state.design.priors.tolist(),
        "means": means.tolist(),
        "shrinkage": state.normals.shrinkage,
    }
    is_small = means.shape[1] <= _REPORTED_FEATURES
    return figures | ({"covariances": covariances.tolist()} if is_small else {})


def gaussians_table(state: DiscriminantState) -> dict[str, Any]:
    (means, covariances), names = _figures(state), state.design.feature_names
    rows = covariances.reshape(-1, len(names))
    return {
        "class": [name for name in state.data.classes for _ in names],
        "prior": np.repeat(state.design.priors, len(names)),
        "feature": list(names) * len(means),
        "mean": means.ravel(),
        **{f"covariance {name}": column for name, column in zip(names, rows.T, strict=True)},
    }


def sklearn(state: DiscriminantState) -> str:
    shrinkage = state.normals.shrinkage or None
    name = "discriminant_analysis.{}DiscriminantAnalysis".format
    if state.settings.covariance == "shared":
        return call(name("Linear"), solver="lsqr", shrinkage=shrinkage)
    return call(name("Quadratic"), solver="eigen", tol=0, shrinkage=shrinkage)


def notes(state: DiscriminantState) -> list[Message]:
    design, found = state.design, []
    if state.settings.shrink == "auto" and state.normals.shrinkage:
        found.append(
            Message(
                "A covariance is flat in some direction, so a shrinkage of {share:g} rounds it.",
                share=state.normals.shrinkage,
            )
        )
    unused = np.setdiff1d(range(len(design.features)), state.normals.used)
    numbers = [at for at in unused if design.features[at].columns[0] not in design.counts]
    if numbers:
        names = [design.feature_names[at] for at in numbers[:_NAMED]]
        names += ["…"] * (len(numbers) > _NAMED)
        found.append(
            Message(
                "Left out, since they are constant or follow from other columns: {names}.",
                names=wording_within(state.data, ", ".join(names)),
            )
        )
    return found


def failure(state: DiscriminantState, measures: Mapping[str, float]) -> Failure | None:
    is_shared, flat = state.settings.covariance == "shared", state.normals.flat_classes
    if flat and not state.normals.shrinkage:
        explanation = (
            Message("Within the classes, some direction has no spread: the covariance is flat.")
            if is_shared
            else Message(
                "Class {name} has no spread in some direction: its covariance is flat.",
                name=wording(state.data, state.data.classes[flat[0]]),
            )
        )
        return Failure(explanation, _SHRINK.label, lambda: _SHRINK.changes)
    wrong, guessing = 1 - measures["train_accuracy"], 1 - state.design.priors.max()
    if is_shared and wrong > max(0.7 * guessing, 0.27):
        explanation = Message(
            "A shared covariance gives a straight boundary, which gets {share:.0%} of the "
            "training points wrong.",
            share=wrong,
        )
        return Failure(
            explanation, Message("Give each its own"), lambda: {"covariance": "separate"}
        )
    return None


_SHRINK = Remedy(Message("Add shrinkage"), {"shrink": SOME_SHRINKAGE})


def overfitting(state: DiscriminantState, gap: Gap) -> Remedy | None:
    if not is_far_apart(gap) or gap.held - gap.train < 0.2 * gap.guessing:
        return None
    if state.settings.covariance == "separate":
        return Remedy(Message("Share the covariance"), {"covariance": "shared"})
    return _SHRINK if state.normals.shrinkage < SOME_SHRINKAGE else None
