"""Naive Bayes."""

from engine.data.dataset import Dataset
from engine.models import bayes
from engine.models.naive_bayes import exporting, model, reports
from engine.models.naive_bayes.settings import NaiveBayesSettings, category_columns
from engine.steppers.trainer.learner import Learner, Swept
from engine.words import Problem, phrase


def _floors(train: Dataset, settings: NaiveBayesSettings) -> tuple[float, ...]:
    if category_columns(train) == train.width:
        raise Problem("Only numbers have a variance, and this data has none. Sweep the smoothing.")
    return 1e-4, 0.001, 0.01, 0.03, 0.1, 0.3, 1, 3


def _present_floor(state: model.NaiveBayesState) -> float:
    floor = state.settings.variance_floor
    return 0 if floor == "auto" else floor


def _smoothings(train: Dataset, settings: NaiveBayesSettings) -> tuple[float, ...]:
    if not category_columns(train):
        raise Problem("Only categories are smoothed, and this data has none. Sweep the floor.")
    return 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100


FAMILY = Learner[model.NaiveBayesState, NaiveBayesSettings](
    label=phrase("Naive Bayes"),
    settings=NaiveBayesSettings,
    start=model.start,
    adopt=model.adopt,
    predict=bayes.predict,
    probabilities=bayes.probabilities,
    cost_per_row=model.cost_per_row,
    report=reports.report,
    tables={phrase("Likelihoods"): reports.likelihood_table},
    sklearn=exporting.sklearn,
    sklearn_takes_codes=True,
    failure=reports.failure,
    sweeps={
        "variance_floor": Swept(
            label=phrase("Variance floor"),
            values=_floors,
            present=_present_floor,
            is_logarithmic=True,
            larger_is_simpler=True,
        ),
        "smoothing": Swept(
            label=phrase("Smoothing a"),
            values=_smoothings,
            is_logarithmic=True,
            larger_is_simpler=True,
        ),
    },
)
