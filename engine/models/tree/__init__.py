"""The decision tree."""

from engine.models.tree import findings, model
from engine.models.tree.choices import checked_choices
from engine.models.tree.settings import RegressionTreeSettings, TreeSettings
from engine.steppers.trainer.learner import Learner, Refits, Remedy, Swept
from engine.words import Message, phrase

_LEAF_SIZES = 1, 2, 3, 5, 8, 12, 20, 30, 50, 100
_PRUNINGS = 0.0005, 0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5

FAMILY = Learner[model.TreeState, TreeSettings](
    label=phrase("Tree"),
    settings=TreeSettings,
    settings_in={"regression": RegressionTreeSettings},
    defaults={"speed": 5},
    is_slow=model.is_slow,
    start=model.start,
    advance=model.advance,
    adopt=model.adopt,
    length=model.length,
    predict=model.predict,
    cost_per_row=model.cost_per_row,
    probabilities=lambda state, shares: shares.round(12),
    exported=lambda shares: shares.round(12),
    editable={"chosen": checked_choices},
    report=findings.report,
    tables={phrase("Tree"): findings.node_table},
    sklearn=findings.sklearn,
    failure=findings.failure,
    overfitting=findings.overfitting,
    unblocking=[Remedy(Message("One against the rest"), {"category_split": "binary"})],
    refits=Refits(fit=model.fit),
    sweeps={
        "max_depth": Swept(
            label=phrase("Depth limit"),
            values=lambda train, settings: range(1, 15),
            present=lambda state: state.rules.max_depth or 0,
        ),
        "min_leaf": Swept(
            label=phrase("Leaf size"),
            values=lambda train, settings: [n for n in _LEAF_SIZES if 2 * n <= max(len(train), 2)],
            is_logarithmic=True,
            larger_is_simpler=True,
        ),
        "pruning": Swept(
            label=phrase("Pruning"),
            values=lambda train, settings: _PRUNINGS,
            is_logarithmic=True,
            larger_is_simpler=True,
        ),
    },
)
