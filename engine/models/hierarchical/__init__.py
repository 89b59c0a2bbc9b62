"""Hierarchical clustering, from single points upward."""

from collections.abc import Collection

from engine.models.hierarchical import model
from engine.models.hierarchical.settings import HierarchicalSettings
from engine.steppers.kmeans.clustering import Clustering
from engine.words import phrase


def _is_slow(
    settings: HierarchicalSettings, rows: int, width: int, changed: Collection[str]
) -> bool:
    return set(changed) != {"k"} and rows <= model.MOST_ROWS and rows**2 * (width + 20) > 4e7


FAMILY = Clustering[model.HierarchicalState, HierarchicalSettings](
    label=phrase("Hierarchical"),
    settings=HierarchicalSettings,
    defaults={"speed": 60},
    live=("k", "centroids"),  # a lower k also drops centres that were placed for k-means
    is_slow=_is_slow,
    start=model.start,
    advance=model.advance,
    adopt=model.adopt,
    length=model.length,
    measure=model.measure,
    report=model.report,
    partition=model.partition,
    is_planned=True,
    tables={phrase("Points"): model.points_table, phrase("Merges"): model.merges_table},
)
