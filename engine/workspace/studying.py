"""Any study of an experiment, run to its end."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.models.kmeans.state import KMeansState
from engine.models.linear.race import race, race_table
from engine.models.mixture.state import MixtureState
from engine.progress import last_result
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.kmeans.settings import ClusterSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.cluster_tables import by_k_table, methods_table, restarts_table
from engine.studies.clusterings import bic_by_k, by_each_family, reach_of, restarts, scores_by_k
from engine.studies.tables import STUDY_TABLES, Table
from engine.words import Problem
from engine.workspace.entrants import trainer_settings
from engine.workspace.starts import starting_point

if TYPE_CHECKING:
    from engine.workspace.experiment import Experiment

Study = Callable[["Experiment"], Table]


def _elbow(run: "Experiment") -> Table:
    if not isinstance(state := run.runnable(), KMeansState):
        raise Problem("The elbow is a study of k-means. Choose that model.")
    return by_k_table(last_result(scores_by_k(state, reach_of(state.settings))))


def _bic(run: "Experiment") -> Table:
    if not isinstance(state := run.runnable(), MixtureState):
        raise Problem("The BIC is a study of a mixture. Choose that model.")
    return by_k_table(last_result(bic_by_k(state, reach_of(state.settings))))


def _restarts(run: "Experiment") -> Table:
    if isinstance(state := run.runnable(), KMeansState):
        return restarts_table(last_result(restarts(state, start=state.settings.restarts_from)))
    if isinstance(state, MixtureState):
        return restarts_table(last_result(restarts(state, means=())))
    raise Problem("This model has no random start, so its restarts would all be alike.")


def _methods(run: "Experiment") -> Table:
    return methods_table(last_result(by_each_family(run.data, run.settings.part(ClusterSettings))))


def _race(run: "Experiment") -> Table:
    if not (isinstance(state := run.runnable(), WeightedState) and state.descends):
        raise Problem("The race is a study of descent. Choose a model that trains by it.")
    return race_table(last_result(race(state, starting_point(run.timeline)[1])))


def _of_trainer(key: str, run: "Experiment") -> Table:
    state, (study, table) = run.runnable(), STUDY_TABLES[key]
    assert isinstance(state, TrainerState)
    return table(state, last_result(study(state)))


_OF_CLUSTERS: dict[str, Study] = {
    "elbow": _elbow,
    "bic": _bic,
    "restarts": _restarts,
    "methods": _methods,
}
_OF_TRAINERS: dict[str, Study] = {
    **{key: partial(_of_trainer, key) for key in STUDY_TABLES},
    "race": _race,
}


def study_table(experiment: "Experiment", name: str | None, values: Mapping[str, Any]) -> Table:
    run, is_clustering = experiment.fork(), experiment.tab == "kmeans"
    run.change(**values)
    usual = "elbow" if is_clustering else trainer_settings(run).study
    known = _OF_CLUSTERS if is_clustering else _OF_TRAINERS
    if (key := str(name or usual).strip().lower()) not in known:
        raise Problem(
            "There is no study “{name}” here. The studies are: {names}.",
            name=name,
            names=", ".join(known),
        )
    return known[key](run)
