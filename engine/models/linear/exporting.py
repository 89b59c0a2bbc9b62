"""The scikit-learn estimator that has the same objective as a linear model.

Ours is the mean loss + l1·‖w‖₁ + l2·‖w‖₂². Each of theirs weighs these parts in its own way.
"""

from engine.steppers.descent.weighted import WeightedState
from engine.steppers.trainer.learner import call
from engine.words import Problem


def _by_descent(kind: str, l1: float, l2: float, **given: object) -> str:
    """Theirs is the mean loss + α(ρ‖w‖₁ + ½(1 − ρ)‖w‖₂²)."""
    alpha = l1 + 2 * l2
    penalty = {"penalty": "elasticnet", "alpha": alpha, "l1_ratio": l1 / alpha} if alpha else {}
    return call(f"linear_model.{kind}", **given, **penalty or {"penalty": None}, random_state=0)


def _regressor(state: WeightedState, **bias: object) -> str:
    (l1, l2), loss = state.strengths, state.settings.loss
    if loss == "huber":  # theirs is half of ours
        delta = state.settings.delta
        return _by_descent("SGDRegressor", l1 / 2, l2 / 2, loss="huber", epsilon=delta, **bias)
    if loss == "absolute" and l2:
        return _by_descent("SGDRegressor", l1, l2, loss="epsilon_insensitive", epsilon=0, **bias)
    if loss == "absolute":
        return call("linear_model.QuantileRegressor", alpha=l1 / 2, **bias)
    if l1:
        alpha = l1 / 2 + l2
        given = {"alpha": alpha, "l1_ratio": l1 / 2 / alpha, "tol": 1e-8, "max_iter": 100_000}
        return call("linear_model.ElasticNet", **given, **bias)
    if l2:
        return call("linear_model.Ridge", alpha=len(state.examples) * l2, **bias)
    return call("linear_model.LinearRegression", **bias)


def _classifier(state: WeightedState, **bias: object) -> str:
    (l1, l2), loss, classes = state.strengths, state.settings.loss, len(state.data.classes)
    if loss == "hinge":
        return _by_descent("SGDClassifier", l1, l2, loss="hinge", **bias)
    if loss == "cross_entropy" and classes == 2:  # our two rows of weights are ±½ their one
        l2 /= 2
    total = l1 + 2 * l2
    given: dict[str, object] = {"C": 1 / (len(state.examples) * total) if total else float("inf")}
    given |= {"l1_ratio": l1 / total, "solver": "saga", "random_state": 0} if l1 else {}
    made = call("linear_model.LogisticRegression", **given, **bias, tol=1e-8, max_iter=10_000)
    return f"multiclass.OneVsRestClassifier({made})" if loss == "logistic" and classes > 2 else made


_CONSTANTS = {
    "squared": call("dummy.DummyRegressor", strategy="mean"),
    "absolute": call("dummy.DummyRegressor", strategy="median"),
    **dict.fromkeys(("logistic", "cross_entropy"), call("dummy.DummyClassifier", strategy="prior")),
}


def sklearn(state: WeightedState) -> str | None:
    if state.examples.is_by_worst_group(state.settings):
        raise Problem("scikit-learn has no model that trains for the worst group.")
    if not state.design.features:
        return _CONSTANTS.get(state.settings.loss) if state.settings.bias else None
    bias = {} if state.settings.bias else {"fit_intercept": False}
    return (_regressor if state.settings.predicts_numbers else _classifier)(state, **bias)
