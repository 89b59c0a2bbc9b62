"""Each failure explains itself, and its button really mends it."""

import numpy as np
import pytest

from engine.data.dataset import Dataset


def train(user, steps):
    user.session.player.pause()
    user.session.experiment.advance(steps)
    user.session.player.wake()
    user.settle()
    return user.session.report()


def mend(user, sentence):
    assert sentence in user.status
    user.click(user.tab.status.mend)
    assert sentence not in user.status


def numbers(x, y):
    return Dataset(np.array(x, dtype=float)[:, None], ("x",), "y", values=np.array(y, dtype=float))


@pytest.mark.parametrize(
    ("data", "rate", "standardized"),
    [
        (numbers([2], [2]), 0.3, False),
        (numbers([1, 2, 3], [3, 5, 7]), 1e5, False),
        (numbers([2e3, 3e3, 4e3], [30, 22, 14]), 0.1, True),
    ],
)
def test_divergence(open_app, data, rate, standardized):
    user = open_app(
        "regression", data, learning_rate=rate, standardize=False, test_share=0, bias=len(data) > 1
    )
    assert train(user, 500)["status"] == "diverged"
    mend(user, "diverged")
    assert train(user, 3000)["train_loss"] < 1e-6
    assert user.state.settings.standardize == standardized


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("units are dead", {"activation": "relu", "optimizer": "adam", "learning_rate": 2}),
        ("units are saturated", {"activation": "tanh", "optimizer": "adam", "learning_rate": 5}),
        ("started at zero", {"start": "zero"}),
    ],
)
def test_stuck_networks(open_app, sentence, values):
    user = open_app("classifier", "circle", hidden="8,8", **values)
    assert train(user, 600)["train_accuracy"] < 0.85
    mend(user, sentence)
    assert train(user, 2000)["train_accuracy"] > 0.95
    assert not user.tab.status.mend.isVisible()


def test_no_features(open_app):
    user = open_app("classifier", "circle", features="")
    mend(user, "no features")
    assert user.state.design.feature_names == ("x₁", "x₂")


def test_one_class(open_app):
    data = Dataset(np.eye(2), ("a", "b"), "kind", np.zeros(2, dtype=np.intp), ("cat",))
    user = open_app("classifier", data, test_share=0)
    mend(user, "two classes")
    assert train(user, 500)["train_accuracy"] == 1


@pytest.mark.parametrize(
    ("tab", "data", "values"),
    [
        (
            "classifier",
            "moons",
            {
                "hidden": "32,32",
                "optimizer": "adam",
                "learning_rate": 0.01,
                "points": 80,
                "noise": 0.8,
            },
        ),
        ("classifier", "moons", {"model": "knn", "k": 1, "noise": 0.8, "points": 2000}),
        ("regression", "sine", {"degree": 14, "solver": "exact", "points": 32, "noise": 0.3}),
    ],
)
def test_overfitting(open_app, tab, data, values):
    user = open_app(tab, data, test_share=0.5, **values)
    before = train(user, 2000)["test_loss"]
    mend(user, "Overfitting")
    assert train(user, 2000)["test_loss"] < 0.9 * before
    assert "Overfitting" not in user.status
