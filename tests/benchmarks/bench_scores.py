"""The default ensembles' scores over five folds, beside those of scikit-learn's defaults."""

from engine.api import Experiment
from tests.benchmarks.harness import Row
from tests.ensemble_scores import TWINS, five_folds

BUNDLED = {"classifier": ("iris", "penguins", "wine", "digits"), "regression": ("iris", "penguins")}


def run():
    for tab, model in TWINS:
        for name in BUNDLED[tab]:
            ours, theirs = five_folds(tab, model, Experiment(tab, name).data)
            note = f"{ours:.3f} against {theirs:.3f}"
            yield Row(f"{tab}, {model}, {name}", ours - theirs, "better", -0.02, note=note)
