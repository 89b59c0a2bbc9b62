"""What a lab on a real table meets: changing models, filled gaps, formulas and odd new rows."""

from itertools import permutations

import numpy as np
import pytest

from engine.api import Dataset, Experiment, Problem, load_dataset
from engine.data.splitting import Split
from engine.maths.formulas import Mistake, parse
from engine.steppers.trainer.diagnosis import diagnose
from engine.words import Message
from engine.workspace.entrants import of_family
from tests.loans import INPUTS, loans

TUNED = {"learning_rate": 0.07, "max_depth": 2, "trees": 7, "speed": 3}


@pytest.mark.parametrize("tab", ["classifier", "regression", "kmeans"])
@pytest.mark.parametrize("is_tuned", [False, True])
def test_going_through_another_family_and_back_changes_nothing(tab, is_tuned):
    start = Experiment(tab, points=30)
    for first, second in permutations(start.settings.families, 2):
        run = start.fork()
        run.change(model=first)
        if is_tuned:
            run.change(**{k: v for k, v in TUNED.items() if k in dict(run.settings)})
        before = run.settings
        run.change(model=second)
        if tab != "kmeans":
            assert of_family(run, first).settings == before, (first, second)
        run.change(model=first)
        assert run.settings == before, (first, second)


def test_a_rate_for_boosting_does_not_tune_descent():
    run = Experiment("regression", model="boosting", learning_rate=0.5)
    run.change(learning_rate=0.3)
    assert of_family(run, "linear").settings == Experiment("regression").settings
    run.change(model="linear", learning_rate=0.2)
    assert (run.settings.solver, run.settings.learning_rate) == ("descent", 0.2)


def diagnosis(run):
    measures = run.timeline.measures
    return diagnose(run.state, measures, {key: run.timeline.series[key] for key in measures})


def test_a_loss_that_comes_from_filled_gaps_is_not_called_overfitting():
    table = loans(80)
    table["limit"] = table.income + 50 * np.random.default_rng(1).normal(size=80)

    def fitted():
        data = load_dataset(table, "number", columns=INPUTS, target="limit")
        return Experiment("regression", data, solver="exact", gaps="fill")

    test = fitted().state.design.rows[Split.TEST]
    table.loc[emptied := test[np.argsort(table.income[test].to_numpy())[-3:]], "income"] = np.nan
    found = diagnosis(run := fitted())
    misses = np.array(run.predict(table.loc[emptied])["predictions"]) - table.limit[emptied]
    values = found.explanation.values
    assert values["name"] == "income" and values["count"] == 3
    assert values["with_gap"] == pytest.approx(np.mean(misses**2))
    run.change(**found.changes())
    assert diagnosis(run) is None


def test_true_overfitting_is_still_named_when_gaps_are_filled():
    data = load_dataset(loans(gaps=True), "number", columns=INPUTS, target="limit")
    run = Experiment("regression", data, model="tree", max_depth="none", gaps="fill")
    run.advance()
    assert str(diagnosis(run).explanation).startswith("Overfitting")


def test_messages_write_numbers_as_the_readouts_do():
    message = Message("{a:.3g} {b:g} {c:g} {d:.1%}", a=2722.4, b=1e6, c=-1e-5, d=0.25)
    assert str(message) == "2722 1000000 −1e−5 25.0%"


NAMES = ["Area (m²)", "Floor area [ft²]", "Price (€)", "Price ($)", "monthly rent"]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("log(area)", 0),
        ("floor area^2", 1),
        ("Floor_Area", 1),
        ("monthly_rent", 4),
        ("price ($)", 3),
    ],
)
def test_a_name_may_drop_its_unit_and_have_underscores(text, column):
    assert parse(text, NAMES).columns == (column,)


@pytest.mark.parametrize(
    ("text", "close"),
    [("rent", "monthly rent"), ("price", "Price ($)"), ("montly", "monthly rent")],
)
def test_a_part_of_a_name_or_a_doubtful_one_gets_a_suggestion(text, close):
    with pytest.raises(Mistake) as caught:
        parse(text, NAMES)
    assert caught.value.close == close


def test_an_unknown_name_is_told_the_columns():
    data = Dataset(np.eye(3)[:, :2], ("Area (m²)", "Floor"), values=np.arange(3.0))
    with pytest.raises(Problem, match=r"x1\s=\sArea \(m²\), x2\s=\sFloor"):
        Experiment("regression", data, formulas=["size"]).report()


def test_a_new_value_far_outside_the_training_rows_is_noted():
    data = Dataset(np.arange(10.0, 15)[:, None], ("a",), values=np.arange(5.0))
    run = Experiment("regression", data)
    assert run.predict([[15], [9], [None]])["notes"] == [
        "Gaps filled from the training rows: a (1)."
    ]
    assert (
        "900000 lies far outside the training rows (10 to 14)" in run.predict([[9e5]])["notes"][0]
    )
