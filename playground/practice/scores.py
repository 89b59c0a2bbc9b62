"""The best score in each unit's quiz, kept with the preferences."""

from PySide6.QtCore import QSettings


def best_score(unit: str) -> int | None:
    """How many were right at the first try. None until the quiz has been finished."""
    stored = str(QSettings().value(f"quizzes/{unit}", ""))
    return int(stored) if stored.isdecimal() else None


def record_score(unit: str, right: int) -> None:
    QSettings().setValue(f"quizzes/{unit}", max(right, best_score(unit) or 0))
