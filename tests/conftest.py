import os
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings
from PySide6.QtCore import QObject, QSettings
from threadpoolctl import threadpool_limits

from engine.workspace.experiment import Experiment
from playground.app import application
from playground.language import use_language
from playground.theme import apply_look, look
from playground.window import Window
from tests.user import User

threadpool_limits(1)
settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def qapp(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = str(home)
    return application("en", "light")


@pytest.fixture
def open_app(qapp, qtbot):
    """open_app("classifier", "moons", seed=1) gives a User at a real window."""
    windows = []

    def open_app(tab, data=None, /, **values):
        windows.append(window := Window(Experiment(tab, data, **values)))
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        qtbot.waitExposed(window)
        return User(window)

    yield open_app
    for window in windows:
        for work in (window.document.own, window.document.lesson):
            work.recovery.clear()
        window.hide()
        window.deleteLater()
    qapp.sendPostedEvents(None, 52)  # QEvent.DeferredDelete
    QSettings().clear()
    use_language("en")
    if (look().name, look().zoom) != ("light", 1):
        apply_look(qapp, "light")


@pytest.fixture
def owner(qapp):
    """Stands in for the window as the parent of a session, and takes its timers with it."""
    yield (owner := QObject())
    owner.deleteLater()
    qapp.sendPostedEvents(None, 52)  # QEvent.DeferredDelete


@pytest.fixture
def real_files():
    """Public data files that are not ours to ship. Tests that use them skip without them."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the folder of real data files is not beside the checkout")
    return folder
