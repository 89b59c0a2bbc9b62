"""One moment of a model that is a sum of trees."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Self

import numpy as np

from engine.data.dataset import Dataset
from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints
from engine.maths.trees import Criterion, Rules
from engine.maths.trees_fast import Ranked, values_of
from engine.steppers.ensembles.settings import EnsembleSettings
from engine.steppers.ensembles.totals import Totals, Trees
from engine.steppers.stepper import DERIVED
from engine.steppers.trainer.design import Design, design_for
from engine.steppers.trainer.state import TrainerState
from engine.steppers.trees.settings import category_columns
from engine.words import Message, Problem

MOST_CELLS = 10_000_000  # training rows × columns × trees in a round
_KEPT_BYTES = 24_000_000  # of what earlier settings gave


@dataclass(eq=False)
class Stand:
    """What one recipe has given. `longest` has the fields of the state with the most rounds."""

    totals: Totals = field(default_factory=Totals)
    longest: dict[str, Any] = field(default_factory=dict)

    @property
    def nbytes(self) -> int:
        return self.totals.nbytes + sum(tree.nbytes for tree in self.longest.get("trees", ()))


@dataclass(frozen=True, eq=False)
class EnsembleDesign(Design):
    """It keeps what the latest settings gave, so that a slider's way back costs no growing."""

    _stands: dict[object, Stand] = field(default_factory=dict)

    def stand(self, recipe: object) -> Stand:
        return self._stands.get(recipe) or self._stands.setdefault(recipe, Stand())

    def make_room(self, *wanted: object) -> None:
        """Forgets the oldest stands, but not those of these recipes."""
        kept = 0
        for recipe, stand in reversed(list(self._stands.items())):
            kept += stand.nbytes
            if kept > _KEPT_BYTES and recipe not in wanted:
                self._stands.pop(recipe, None)

    @cached_property
    def table(self) -> Ranked:
        return Ranked(self.train_inputs, category_columns(self.data))

    @cached_property
    def train_targets(self) -> Floats:
        return self.targets.take(self.rows[Split.TRAIN], axis=1)

    def inputs_of(self, rows: Ints) -> Floats:
        """Always the same array for the training rows, so that their total is found only once."""
        is_train = np.array_equal(rows, self.rows[Split.TRAIN])
        return self.train_inputs if is_train else super().inputs_of(rows)

    @cached_property
    def train_inputs(self) -> Floats:
        return super().inputs_of(self.rows[Split.TRAIN])


def ensemble_design(data: Dataset, settings: EnsembleSettings, lanes: int = 1) -> EnsembleDesign:
    design = design_for(data, settings, scaled=False, coded=True)
    if (rows := len(design.rows[Split.TRAIN])) * data.width * lanes > MOST_CELLS:
        raise Problem(
            "{model} takes up to {most:,} training rows of this table, not {rows:,}. A linear "
            "model or a network suits a table this large.",
            model=Message(settings.family.label),
            most=MOST_CELLS // (data.width * lanes),
            rows=rows,
        )
    return EnsembleDesign(**vars(design))


@dataclass(frozen=True, eq=False, kw_only=True)
class EnsembleState(TrainerState):
    """`trees` are packed: see `trees_fast`. Each state shares them with the state before.

    They are always those that these data and settings give: an edit grows them again.
    """

    settings: EnsembleSettings
    design: EnsembleDesign = field(metadata=DERIVED)
    trees: Trees = ()

    @property
    def lanes(self) -> int:
        """The trees in a round. Several give one output each."""
        return 1

    @property
    def rounds(self) -> int:
        return len(self.trees) // self.lanes

    @property
    def fits_numbers(self) -> bool:
        """Whether a tree's targets are numbers, and not classes."""
        return self.settings.predicts_numbers

    @property
    def rules(self) -> Rules:
        settings, categories = self.settings, category_columns(self.data)
        criterion: Criterion = "variance" if self.fits_numbers else "gini"
        return Rules(criterion, settings.depth_limit, settings.min_leaf, categories)

    @property
    def base(self) -> Floats:
        """(outputs,): what the trees are added to."""
        raise NotImplementedError

    @property
    def recipe(self) -> object:
        """All that the trees depend on, beside the design."""
        return self.settings.max_depth, self.settings.min_leaf

    @property
    def stand(self) -> Stand:
        return self.design.stand(self.recipe)

    def with_round(self) -> Self:
        """With one more, or else with the status that says why not. The step stays."""
        raise NotImplementedError

    def first(self, rounds: int) -> Self:
        return replace(self, trees=self.trees[: rounds * self.lanes])

    def round(self, index: int) -> Trees:
        return self.trees[index * self.lanes : (index + 1) * self.lanes]

    def parts(self, inputs: Floats, first: int = 0, end: int | None = None) -> Iterator[Floats]:
        """(outputs, rows): what each of these rounds adds."""
        lanes = self.lanes
        values = values_of(self.trees[first * lanes : None if end is None else end * lanes], inputs)
        return values if lanes == 1 else map(np.vstack, zip(*[values] * lanes, strict=True))

    def total(self, inputs: Floats, last_part: Floats | None = None) -> Floats:
        """(outputs, rows), not to be changed. Whoever has just grown a round knows its part."""

        def parts(first: int, end: int) -> Any:
            is_known = last_part is not None and first + 1 == end
            return [last_part] if is_known else self.parts(inputs, first, end)

        start = partial(np.repeat, self.base[:, None], len(inputs), axis=1)
        return self.stand.totals.of(inputs, self.trees[:: self.lanes], start, parts)
