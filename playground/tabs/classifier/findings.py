"""The findings that all of the tab's panels share, worked out once a frame."""

from engine.steppers.classifier.findings import Findings, finding_all, quick_findings
from engine.steppers.trainer.model import TrainerState
from playground.player import Job
from playground.session import Session

_MARK = "findings"


class _Finder:
    """Long data gets an estimate at once, and the exact figures in slices once it is at rest."""

    def __init__(self) -> None:
        self._found: Findings | None = None
        self._job: Job | None = None

    def findings(self, session: Session, state: TrainerState) -> Findings:
        known = self._found
        if known is None or known.state is not state:
            known = quick_findings(state)
            if self._job:
                self._job.cancel()
            self._job = None
        if known.is_estimate and not session.is_moving:
            self._job = self._job or session.player.start(finding_all(state))
            known = self._job.result or known
        self._found = known
        return known


def findings(session: Session, state: TrainerState) -> Findings:
    return session.marks.setdefault(_MARK, _Finder()).findings(session, state)


def figure(found: Findings, text: str) -> str:
    return "≈ " * found.is_estimate + text
