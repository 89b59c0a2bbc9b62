"""The exercises that were missed, kept with the preferences until they are solved unaided."""

from typing import NamedTuple

from PySide6.QtCore import QSettings

from engine.practice import KINDS

MISTAKES = "mistakes"  # the topic under which Practice shows them
_KEY = "practice/mistakes"
_MOST = 50


class Task(NamedTuple):
    kind: str
    seed: int


def mistakes() -> list[Task]:
    """The oldest first."""
    pairs = (entry.partition(":") for entry in str(QSettings().value(_KEY, "")).split())
    return [Task(kind, int(seed)) for kind, _, seed in pairs if kind in KINDS and seed.isdecimal()]


def record(task: Task, is_missed: bool) -> None:
    kept = [*(each for each in mistakes() if each != task), *[task] * is_missed][-_MOST:]
    QSettings().setValue(_KEY, " ".join(f"{kind}:{seed}" for kind, seed in kept))
