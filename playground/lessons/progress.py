"""How far the student has come in each lesson, kept with the preferences."""

from PySide6.QtCore import QSettings


def steps_done(key: str) -> int:
    stored = str(QSettings().value(f"lessons/{key}", 0))
    return int(stored) if stored.isdecimal() else 0


def steps_shown(key: str) -> set[int]:
    """Those of the done steps, from 0, that were passed by “Show answer” and never solved."""
    stored = str(QSettings().value(f"shown/{key}", "")).split()
    return {int(each) for each in stored if each.isdecimal()}


def record(key: str, index: int, was_shown: bool) -> None:
    """A step that has once been solved stays solved."""
    done, shown = steps_done(key), steps_shown(key)
    if not was_shown:
        shown.discard(index)
    elif index >= done:
        shown.add(index)
    QSettings().setValue(f"lessons/{key}", max(done, index + 1))
    QSettings().setValue(f"shown/{key}", " ".join(map(str, sorted(shown))))


def next_step(key: str, count: int) -> int:
    """Where to go on: after the done steps, or in a finished lesson at the first shown one."""
    done = steps_done(key)
    return done if done < count else min(steps_shown(key) & set(range(count)), default=0)
