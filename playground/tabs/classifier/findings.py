"""The findings that all of the tab's panels share, worked out once a frame."""

from engine.steppers.classifier.findings import Findings, finding_all, quick_findings
from engine.steppers.trainer.model import TrainerState
from playground.session import Session
from playground.tabs.trainer.finder import Finder

_MARK = "findings"


def findings(session: Session, state: TrainerState) -> Findings:
    return session.marks.setdefault(_MARK, Finder(session, quick_findings, finding_all))(state)


def figure(found: Findings, text: str) -> str:
    return "≈ " * found.is_estimate + text
