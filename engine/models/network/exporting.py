"""The scikit-learn network that has the same layers."""

from engine.maths.activations import ACTIVATIONS
from engine.maths.losses import LOSSES
from engine.maths.penalties import PENALTY_LABELS
from engine.models.network.settings import NetworkSettings
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.trainer.learner import call
from engine.words import Message, Problem

_ACTIVATIONS = {"sigmoid": "logistic", "tanh": "tanh", "relu": "relu", "linear": "identity"}
_LOSSES = "logistic", "cross_entropy", "squared"
_USUAL_EPOCHS = 200


def _check(state: WeightedState, settings: NetworkSettings) -> None:
    if state.examples.is_by_worst_group(settings):
        raise Problem("scikit-learn has no model that trains for the worst group.")
    lacking = {
        ACTIVATIONS[settings.activation].label: settings.activation not in _ACTIVATIONS,
        LOSSES[settings.loss].label: settings.loss not in _LOSSES,
        PENALTY_LABELS[settings.penalty]: state.strengths.l1 > 0,
    }
    for label in filter(lacking.__getitem__, lacking):
        raise Problem("scikit-learn's networks do not offer “{choice}”.", choice=Message(label))
    if not state.design.features:
        raise Problem("scikit-learn's networks need at least one feature.")
    if not settings.bias:
        raise Problem("scikit-learn's networks always have biases.")


def _remarks(settings: NetworkSettings) -> str:
    """On what only changes the way to the same network."""
    lines = ["# scikit-learn has no dropout, so this trains without.\n"] * bool(settings.dropout)
    if settings.optimizer not in ("sgd", "momentum", "adam"):
        lines.append(f"# scikit-learn has no {settings.optimizer}, so this trains with adam.\n")
    return "".join(lines)


def sklearn(state: WeightedState) -> str:
    _check(state, settings := state.settings.part(NetworkSettings))
    half = 0.5 if settings.predicts_numbers else 1.0  # their squared loss is half of ours
    given: dict[str, object] = {
        "solver": "adam",
        "learning_rate_init": min(state.schedule.rate, 0.01),
    }
    if settings.optimizer in ("sgd", "momentum"):
        momentum = 0.9 * (settings.optimizer == "momentum")
        given = {
            "solver": "sgd",
            "momentum": momentum,
            "learning_rate_init": state.schedule.rate / half,
        }
    made = call(
        "neural_network.MLPRegressor"
        if settings.predicts_numbers
        else "neural_network.MLPClassifier",
        hidden_layer_sizes=settings.hidden,
        activation=_ACTIVATIONS[settings.activation],
        **given,
        alpha=2 * half * state.strengths.l2 * state.batch_size,
        batch_size=state.batch_size,
        max_iter=state.epoch or _USUAL_EPOCHS,
        tol=0,
        random_state=0,
    )
    if settings.predicts_numbers and settings.standardize:
        scaler = "preprocessing.StandardScaler()"
        made = f"compose.TransformedTargetRegressor({made}, transformer={scaler})"
    return _remarks(settings) + made
