"""k nearest neighbours."""

from engine.models.knn import model
from engine.models.knn.settings import KnnSettings
from engine.steppers.trainer.learner import Learner, Swept
from engine.words import phrase

_SWEPT_K = 1, 2, 3, 4, 5, 7, 9, 12, 15, 20, 25, 35, 50, 70, 100

FAMILY = Learner[model.KnnState, KnnSettings](
    label=phrase("kNN"),
    settings=KnnSettings,
    is_slow=model.is_slow,
    start=model.start,
    adopt=model.adopt,
    predict=model.predict,
    cost_per_row=model.cost_per_row,
    exported=lambda shares: shares.round(5),
    probabilities=model.probabilities,
    sklearn=model.sklearn,
    overfitting=model.overfitting,
    sweeps={
        "k": Swept(
            label=phrase("Neighbours k"),
            values=lambda train, settings: [k for k in _SWEPT_K if k <= len(train)],
            is_logarithmic=True,
            larger_is_simpler=True,
        )
    },
)
