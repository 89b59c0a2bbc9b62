"""One moment of a model that predicts a target."""

from dataclasses import dataclass, field
from typing import Any

from engine.maths.basics import Floats
from engine.maths.losses import LOSSES, Loss
from engine.steppers.family import ModelState
from engine.steppers.stepper import DERIVED, State
from engine.steppers.trainer.design import Design, Partition
from engine.steppers.trainer.settings import TrainerSettings
from engine.words import Message

BY_HAND_ROWS = 20  # up to here, a report also gives the figures of each row


@dataclass(frozen=True, eq=False, kw_only=True)
class Predictor(State):
    """What measuring needs of a model, be it of columns or of strings."""

    design: Partition = field(metadata=DERIVED)

    def scores_of(self, inputs: Any) -> Floats:
        """(outputs, rows) for rows as the model sees them: see `Learner.predict`."""
        raise NotImplementedError

    @property
    def trained_loss(self) -> Loss | None:
        """Between scores and `design.targets`, if the model trains on a loss."""
        raise NotImplementedError

    @property
    def loss_name(self) -> Message:
        """Of the loss that its measures give. Only those of one name can be compared."""
        if (loss := self.trained_loss) is None:
            is_numeric = (
                isinstance(self.settings, TrainerSettings) and self.settings.predicts_numbers
            )
            return Message("Squared") if is_numeric else Message("Zero-one")
        if loss.label == LOSSES["huber"].label:
            return Message("Huber, δ = {delta:g}", delta=loss.delta)
        return Message(loss.label)


@dataclass(frozen=True, eq=False, kw_only=True)
class TrainerState(Predictor, ModelState):
    """A family's state adds what that family has learned, and no more."""

    settings: TrainerSettings
    design: Design = field(metadata=DERIVED)

    def offers(self, key: str) -> bool:
        return (key != "standardize" or self.design.is_scalable) and super().offers(key)

    def scores_of(self, inputs: Floats) -> Floats:
        return self.settings.family.predict(self, inputs)

    def sketch_of(self, inputs: Floats) -> Floats:
        """`scores_of` for a picture. Never show these as numbers."""
        family = self.settings.family
        return (family.sketch or family.predict)(self, inputs)

    @property
    def trained_loss(self) -> Loss | None:
        return self.settings.family.loss(self)

    @property
    def cost_per_row(self) -> int:
        return self.settings.family.cost_per_row(self)
