"""A model's answers for rows that it has never seen. The run is left as it is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.data.new_rows import NewRows, rows_from_table
from engine.data.splitting import Split
from engine.data.table import Reading, Table, distinct_names
from engine.maths.basics import Floats, Ints
from engine.maths.features import Formula
from engine.progress import last_result
from engine.steppers.classifier.predictions import decide
from engine.steppers.classifier.settings import ClassifierSettings
from engine.steppers.classifier.tables import probability_columns
from engine.steppers.stepper import State
from engine.steppers.trainer.design import LARGEST_FEATURE, Design
from engine.steppers.trainer.predicting import sliced_scores
from engine.steppers.trainer.state import TrainerState
from engine.words import Message, Problem

_CHECKED_CELLS = 200_000


@dataclass(frozen=True, eq=False)
class Predictions:
    state: TrainerState
    rows: NewRows
    scores: Floats
    table: Table | None = None

    @cached_property
    def labels(self) -> Ints:
        """With the run's threshold, as on its plot."""
        threshold = self.state.settings.part(ClassifierSettings).threshold
        return decide(self.state, self.scores, threshold)

    @cached_property
    def answers(self) -> list[str] | list[float]:
        """Class names, with "?" for a tie, or numbers."""
        if self.state.settings.predicts_numbers:
            return self.scores[0].tolist()
        return np.array([*self.state.data.classes, "?"], dtype=object)[self.labels].tolist()

    @cached_property
    def probabilities(self) -> Floats | None:
        """(classes, rows)."""
        settings = self.state.settings
        if settings.predicts_numbers:
            return None
        return settings.family.probabilities(self.state, self.scores)

    @cached_property
    def figures(self) -> dict[str, Any]:
        """Over the rows that have a target which the model could have predicted."""
        labels, values = self.rows.labels, self.rows.values
        if labels is not None and (known := labels >= 0).any():
            accuracy = float(np.mean(self.labels[known] == labels[known]))
            return {"new_rows_scored": int(known.sum()), "new_accuracy": accuracy}
        if values is None or not (known := np.abs(values) < LARGEST_FEATURE).any():
            return {}
        misses, variance = self.scores[0, known] - values[known], float(values[known].var())
        mse = float(np.mean(misses**2))
        return {
            "new_rows_scored": int(known.sum()),
            "new_mse": mse,
            "new_mae": float(np.abs(misses).mean()),
            "new_r2": 1 - mse / variance if np.ptp(values[known]) and variance else None,
        }

    @cached_property
    def notes(self) -> list[Message]:
        design = self.state.design
        formulas = [each for each in design.features if isinstance(each, Formula)]
        x = design.filled(self.rows.x) if formulas else self.rows.x
        undefined = [
            Message(
                "Rows in which “{text}” is undefined, and got its training median: {count:,}.",
                text=each.term.text,
                count=count,
            )
            for each in formulas
            if (count := int(each.is_undefined(x).sum()))
        ]
        return [*(self.table.notes if self.table else ()), *self.rows.notes, *undefined]

    def report(self) -> dict[str, Any]:
        found: dict[str, Any] = {"predictions": self.answers}
        if self.probabilities is not None:
            found["probabilities"] = self.probabilities.T.tolist()
        if not self.state.settings.predicts_numbers:
            found["classes"] = list(self.state.data.classes)
        return found | self.figures | {"notes": list(map(str, self.notes))}

    def columns(self) -> list[tuple[str, Any]]:
        """Every column of the table as it was written, and then the answers."""
        given = {each.name: each.written() for each in self.table.columns} if self.table else {}
        own = {"prediction": self.answers} | probability_columns(self.state, self.probabilities)
        names = distinct_names([*given, *own])
        return list(zip(names, [*given.values(), *own.values()], strict=True))


def _require_moderate(values: Floats, first: int) -> None:
    """`values` are (rows, any), from the row `first` on."""
    for row in np.flatnonzero(~(np.abs(values) < LARGEST_FEATURE).all(axis=1))[:1].tolist():
        raise Problem(
            "The model has no answer for new row {row:,}: a feature of it is undefined or too "
            "large.",
            row=first + row + 1,
        )


def predicting(
    state: TrainerState, rows: NewRows, table: Table | None = None
) -> Iterator[tuple[float, Predictions | None]]:
    """The last slice gives the result."""
    x, parts = rows.x, []
    block = max(1, _CHECKED_CELLS // (len(state.design.features) + 1))
    for first in range(0, len(x), block):
        with np.errstate(all="ignore"):
            _require_moderate(state.design.inputs(x[first : first + block]), first)
        yield 0.0, None
    for part, scores in sliced_scores(state, x, slices=4):
        _require_moderate(np.nan_to_num(scores, nan=np.inf, neginf=0).T, part.start)
        parts.append(scores)
        yield part.start / len(x), None
    yield 1.0, Predictions(state, rows, np.hstack(parts), table)


def predicted(state: TrainerState, rows: NewRows, table: Table | None = None) -> Predictions:
    found = last_result(predicting(state, rows, table))
    assert found is not None
    return found


@lru_cache(maxsize=1)  # a playing run asks again and again
def matched(table: Table, design: Design) -> NewRows:
    return rows_from_table(table, design.data, design.rows[Split.TRAIN])


def table_from(given: Any, names: tuple[str, ...], **reading: Any) -> Table:
    """A file, a DataFrame, one row by name, or a list of rows, by name or in the order `names`."""
    import pandas as pd  # slow to load

    from engine.data.frames import table_from_frame
    from engine.data.reading import read_table

    if isinstance(given, str | Path):
        return read_table(given, replace(Reading(**reading), header=True))
    if not isinstance(given, pd.DataFrame):
        rows = [given] if isinstance(given, Mapping) else given
        try:
            given = pd.DataFrame(rows, columns=None if isinstance(rows[0], Mapping) else names)
        except (ValueError, TypeError, LookupError):
            raise Problem(
                "Give new rows as a file, a DataFrame, or a list of rows of: {names}.",
                names=", ".join(names),
            ) from None
    return table_from_frame(given, Reading(**reading))


def predictions_of(state: State, given: Any, reading: Mapping[str, Any]) -> Predictions:
    if not isinstance(state, TrainerState):
        raise Problem("This needs a model of the Classifier or the Regression tab.")
    table, train = table_from(given, state.data.columns, **reading), state.design.rows[Split.TRAIN]
    return predicted(state, rows_from_table(table, state.data, train), table)
