"""Undo keeps whole timelines, which share nearly all of their memory."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from engine.workspace.experiment import Experiment

_MOST_ITEMS = 100
_QUICK_ITEMS = 2  # older ones give up most of their checkpoints, and rewind more slowly
_OLD_CHECKPOINT_BYTES = 500_000
_MOST_CELLS = 12_000_000  # of data that only older items still hold


class _Swap(QUndoCommand):
    """Undo and redo both exchange the experiment's timelines with the ones kept here."""

    def __init__(self, label: str, stack: "UndoStack", kept: Experiment) -> None:
        super().__init__(label)
        self.kept: Experiment | None = kept
        self._stack, self._pushed = stack, False

    def undo(self) -> None:
        if self.kept:
            self.kept = self._stack.swap(self.kept)

    def redo(self) -> None:
        if self._pushed:
            self.undo()
        self._pushed = True


class UndoStack(QUndoStack):
    def __init__(self, parent: QObject, swap: Callable[[Experiment], Experiment]) -> None:
        super().__init__(parent, undoLimit=_MOST_ITEMS)
        self.swap = swap

    def record(self, label: str, before: Experiment) -> None:
        self.push(_Swap(label, self, before))
        held: set[int] = set()
        cells = 0
        for age, index in enumerate(reversed(range(self.count()))):
            item = self.command(index)
            if not isinstance(item, _Swap) or item.kept is None:
                break
            x = item.kept.data.x
            if age >= _QUICK_ITEMS:
                cells += x.size * (id(x) not in held)
                item.kept.timeline.checkpoints.shrink(_OLD_CHECKPOINT_BYTES)
            held.add(id(x))
            if cells > _MOST_CELLS:
                item.kept = None
                item.setObsolete(True)
