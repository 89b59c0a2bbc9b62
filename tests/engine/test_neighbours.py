from pathlib import Path

import numpy as np
import pytest

from engine.api import Dataset, Experiment, load_dataset
from engine.maths.neighbours import nearest
from engine.maths.neighbours_fast import Neighbours, precedence
from engine.steppers.stepper import Target
from engine.steppers.trainer.state import TrainerState

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


@pytest.mark.parametrize("k", [1, 5, 15])
def test_sorted_copies_vote_as_their_mix_does(k):
    data = load_dataset(CASES / "knn_sorted_duplicates.csv", Target.CLASSES)
    rows = np.arange(len(data))
    for order in (rows, rows[::-1], np.random.default_rng(0).permutation(rows)):
        run = Experiment("classifier", data.rows(order), model="knn", k=k, test_share=0)
        assert run.report()["train_accuracy"] == 320 / 400


@pytest.mark.parametrize("width", [1, 3, 12])
@pytest.mark.parametrize("k", [1, 4, 30])
@pytest.mark.parametrize("tab", ["classifier", "regression"])
def test_no_prediction_depends_on_the_order_of_the_rows(tab, k, width):
    random = np.random.default_rng(k)
    x, y = random.integers(0, 4, (300, width)) * 0.1 + 7, random.integers(0, 3, 300)
    known = {"labels": y, "classes": ("a", "b", "c")} if tab == "classifier" else {"values": y / 1}
    data = Dataset(x, tuple(map(str, range(width))), **known)
    queries = random.integers(0, 7, (200, width)) * 0.05 + 7
    answers = []
    for order in (np.argsort(y), random.permutation(300), random.permutation(300)):
        state = Experiment(tab, data.rows(order), model="knn", k=k, test_share=0).state
        answer = TrainerState.scores_of
        answers.append(answer(state, state.design.inputs(queries)).tolist())
    assert answers[0] == answers[1] == answers[2]  # counts and sums of whole numbers are exact


@pytest.mark.parametrize("width", [2, 10])
@pytest.mark.parametrize("k", [1, 12, 100])
def test_the_search_agrees_with_sorting_every_distance(width, k):
    random = np.random.default_rng(1)
    x, queries = random.integers(0, 2, (900, width)) / 1, random.integers(0, 3, (50, width)) / 2
    order = precedence(x, random.integers(0, 2, 900))
    squares = ((queries[:, None] - x) ** 2).sum(axis=2)
    found = Neighbours(x, order).nearest(queries, k)
    assert (found == order[nearest(x[order], queries, k)]).all()
    assert (np.take_along_axis(squares, found, 1) == np.sort(squares)[:, :k]).all()


@pytest.mark.parametrize("levels", [2, 1000])
def test_the_search_of_a_long_wide_table_agrees_too(levels):
    random = np.random.default_rng(2)
    x, queries = (random.integers(0, levels, (rows, 12)) / 1 for rows in (30_007, 8))
    order = precedence(x, random.integers(0, 2, len(x)))
    queries[0] = x[order[-1]]
    found = Neighbours(x, order).nearest(queries, 12)
    assert (found == order[nearest(x[order], queries, 12)]).all()
