"""DBSCAN: clusters of any shape, as far as the points are dense."""

from engine.models.dbscan import model
from engine.models.dbscan.settings import DbscanSettings
from engine.steppers.kmeans.clustering import Clustering
from engine.words import phrase

FAMILY = Clustering[model.DbscanState, DbscanSettings](
    label=phrase("DBSCAN"),
    settings=DbscanSettings,
    defaults={"speed": 60},
    is_slow=lambda settings, rows, width, changed: rows * min(width, 12) > 20_000,
    start=model.start,
    advance=model.advance,
    adopt=model.adopt,
    length=model.length,
    measure=model.measure,
    report=model.report,
    notes=model.notes,
    partition=model.partition,
    is_planned=True,
    automatic=lambda state: {"radius": state.plan.radius},
    tables={phrase("Points"): model.points_table},
)
