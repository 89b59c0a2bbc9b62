"""What the records of the forest and the two kinds of boosting have in common."""

from typing import Any

from engine.steppers.ensembles import loop
from engine.steppers.ensembles.state import EnsembleState
from engine.steppers.family import always
from engine.steppers.trainer.learner import Refits, Swept
from engine.words import phrase

ENSEMBLE: dict[str, Any] = {
    "is_slow": always(True),  # an edit grows the trees again
    "advance": loop.advance,
    "length": loop.length,
    "cost_per_row": loop.cost_per_row,
    "tables": {phrase("Trees"): loop.trees_table},
    "refits": Refits(draws=5),
}
SWEPT_TREES = Swept[Any, Any](
    label=phrase("Trees"), values=always((1, 2, 3, 5, 10, 20, 50, 100, 200)), is_logarithmic=True
)
SWEPT_LEAF = Swept[Any, Any](
    label=phrase("Leaf size"),
    values=lambda train, settings: [n for n in (1, 2, 3, 5, 10, 20, 50, 100) if n <= len(train)],
    is_logarithmic=True,
    larger_is_simpler=True,
)


def swept_depth(*depths: int) -> Swept[Any, Any]:
    return Swept(
        label=phrase("Depth limit"),
        values=always(depths),
        present=lambda state: state.settings.depth_limit or 0,
    )


def sklearn_run(state: EnsembleState) -> dict[str, object]:
    settings = state.settings
    return {"n_estimators": state.rounds or settings.trees, "random_state": settings.seed}


def sklearn_growth(state: EnsembleState) -> dict[str, object]:
    return {"max_depth": state.settings.depth_limit, "min_samples_leaf": state.settings.min_leaf}
