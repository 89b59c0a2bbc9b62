"""A folder for each tab. A tab composes panels, and holds no maths."""

from importlib import import_module

from playground.session import Session
from playground.tabs.tab import Tab


def build_tab(session: Session) -> Tab:
    """Each tab's package names its class `TAB`, and is imported on first use."""
    return import_module(f"playground.tabs.{session.experiment.tab}").TAB(session)
