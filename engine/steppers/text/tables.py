"""What the Text tab exports."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.data.splitting import Split
from engine.steppers.classifier.predictions import decide
from engine.steppers.text.model import TextState
from engine.steppers.text.predictions import class_name
from engine.words import phrase


def _by_output(state: TextState, name: str, rows: Any) -> dict[str, Sequence[Any]]:
    names = [name] if len(rows) == 1 else [f"{name} {each}" for each in state.data.classes]
    return dict(zip(names, rows.tolist(), strict=True))


def _points(state: TextState) -> dict[str, Sequence[Any]]:
    scores = state.scores_of(state.design.inputs)
    return {
        "split": [Split(part).key for part in state.design.split],
        "predicted": [class_name(state, each) for each in decide(state, scores)],
        **_by_output(state, "score", scores),
    }


def _weights(state: TextState) -> dict[str, Sequence[Any]]:
    names = [*state.design.vocabulary.names, "bias"]
    return {"feature": names, **_by_output(state, "weight", state.layer)}


TABLES: dict[str, Callable[[TextState], dict[str, Sequence[Any]]]] = {
    phrase("Points"): _points,
    phrase("Weights"): _weights,
}
