"""Which models an experiment enters in a comparison, and on which folds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.data.gaps import require_complete_rows
from engine.data.given import numbers
from engine.maths.basics import Floats, Ints
from engine.steppers.stepper import Status
from engine.steppers.trainer.settings import MOST_FOLDS, TrainerSettings
from engine.studies.comparing import Comparison, Entrant, Standing, compare
from engine.studies.folds import dealt, outside_test
from engine.words import Problem
from engine.workspace.kept import Kept

if TYPE_CHECKING:
    from engine.workspace.experiment import Experiment


def trainer_settings(experiment: "Experiment") -> TrainerSettings:
    if not isinstance(experiment.settings, TrainerSettings):
        raise Problem("This needs a model of the Classifier or the Regression tab.")
    return experiment.settings


def of_family(experiment: "Experiment", name: str, /, **values: Any) -> Entrant:
    """With the settings that choosing it in the sidebar would give."""
    return Entrant(
        name, experiment.settings_after(**values | {"model": name}).part(TrainerSettings)
    )


def of_kept(kept: Kept, /, **values: Any) -> Entrant:
    """A run that was stopped on its way trains for as many steps in each fold."""
    state = kept.timeline.state
    steps = state.step if state.step and state.status is Status.RUNNING else None
    return Entrant(kept.name, state.settings.changed(**values).part(TrainerSettings), steps)


def entrants(
    experiment: "Experiment", names: Sequence[str] | None, values: Mapping[str, Any]
) -> list[Entrant]:
    """Without names: the kept runs, or if there are none, one of each family."""
    families, kept = trainer_settings(experiment).families, {e.name: e for e in experiment.kept}
    values = {key: value for key, value in values.items() if key != "model"}
    found = {}
    for name in (str(name).strip() for name in names or kept or families):
        if name in kept:
            found[name] = of_kept(kept[name], **values)
        elif (key := name.lower().replace("-", "_")) in families:
            found[key] = of_family(experiment, key, **values)
        else:
            raise Problem(
                "There is no model “{name}”. The models are: {names}.",
                name=name,
                names=", ".join([*families, *kept]),
            )
    return list(found.values())


def _given_folds(given: Sequence[int], count: int, rows: Ints) -> Ints:
    marks = numbers("folds", given)
    if marks.shape == (count,):
        names, folds = np.unique(marks[rows], return_inverse=True)
        if 2 <= len(names) <= MOST_FOLDS:
            return folds
    raise Problem(
        "Give a fold for each of the {rows:,} rows, and from 2 to {most} different ones.",
        rows=count,
        most=MOST_FOLDS,
    )


def comparison(
    experiment: "Experiment",
    entered: Sequence[Entrant],
    folds: int | Sequence[int] | None = None,
    places: Floats | None = None,
    done: Sequence[Standing] = (),
) -> Iterator[tuple[float, Comparison]]:
    """On the present data. `folds` is their number, or the fold of each of its rows."""
    settings, whole = trainer_settings(experiment), experiment.data
    require_complete_rows(whole)
    data = whole.rows(rows := outside_test(whole, settings))
    if folds is None or np.ndim(folds) == 0:
        count = settings.folds if folds is None else settings.changed(folds=folds).folds
        marks = dealt(data, count, settings.seed)
    else:
        marks = _given_folds(folds, len(whole), rows)  # type: ignore[arg-type]
    yield from compare(data, marks, entered, places, done)
