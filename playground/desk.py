"""The sessions of one window: the user's own, and for a while perhaps a lesson's."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QWidget

from engine.workspace.experiment import Experiment
from engine.workspace.saving import Workspace
from playground.session import Session
from playground.text import tr
from playground.widgets.waiting import Cancelled, wait_for


class Desk(QObject):
    """A session is made when its tab is first needed.

    A lesson `borrow`s a tab: its session is shown in place of the user's, which waits untouched.
    """

    changed = Signal()  # the user's work may have changed
    replaced = Signal()  # other sessions are to be shown

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.undo_group = QUndoGroup(self)
        self.sessions: dict[str, Session] = {}
        self.borrowed: Session | None = None
        self._seen: list[object] = []
        self.replace(workspace)

    @property
    def session(self) -> Session:
        return self.session_for(self.current)

    def session_for(self, tab: str) -> Session:
        return self.shown_session(tab) or self._own(Experiment(tab))

    def shown_session(self, tab: str) -> Session | None:
        is_borrowed = self.borrowed and self.borrowed.experiment.tab == tab
        return self.borrowed if is_borrowed else self.sessions.get(tab)

    def replace(self, workspace: Workspace) -> None:
        old = [*self.sessions.values(), self.borrowed]
        self.sessions, self.borrowed, self.current = {}, None, workspace.current
        for tab, experiment in workspace.experiments.items():
            self._own(experiment).marks.update(workspace.marks.get(tab, {}))
        self._retire(old)

    def borrow(self, experiment: Experiment | None) -> None:
        """With None, the user's own work comes back."""
        old, self.borrowed = self.borrowed, self._made(experiment) if experiment else None
        self.current = experiment.tab if experiment else self.current
        self._retire([old])

    def snapshot(self) -> Workspace:
        """The user's own work. Nothing changes it afterwards, so a thread may save it."""
        if self.current not in self.sessions:
            self._own(Experiment(self.current))
        return Workspace(
            {tab: session.experiment.fork() for tab, session in self.sessions.items()},
            self.current,
            {tab: session.lasting_marks() for tab, session in self.sessions.items()},
        )

    def has_news(self) -> bool:
        """Whether any state is another than at the last call."""
        seen, self._seen = self._seen, [session.state for session in self.sessions.values()]
        return seen != self._seen

    def pause(self) -> None:
        for session in filter(None, (*self.sessions.values(), self.borrowed)):
            session.player.pause()

    def _wait(self, work: Callable[[], object]) -> bool:
        try:
            wait_for(self._window, tr("Preparing the data…"), lambda _: work())
        except Cancelled:
            return False
        return True

    def _made(self, experiment: Experiment) -> Session:
        session = Session(experiment, self)
        session.peer, session.wait = self.session_for, self._wait
        self.undo_group.addStack(session.undo_stack)
        return session

    def _own(self, experiment: Experiment) -> Session:
        self.sessions[experiment.tab] = session = self._made(experiment)
        session.player.frame.connect(self.changed)
        return session

    def _retire(self, sessions: list[Session | None]) -> None:
        self.replaced.emit()
        for session in filter(None, sessions):
            session.player.rest(True)
            session.undo_stack.clear()
            session.deleteLater()
