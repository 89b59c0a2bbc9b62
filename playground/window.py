"""The main window: a tab bar, menus, and a session for each tab that has been opened."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QShortcut, QUndoGroup
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QMenuBar, QStackedWidget, QTabBar

from assets import ASSETS
from engine.data.dataset import Dataset
from engine.steppers import TABS
from engine.workspace.experiment import Experiment
from playground.importing import Importer
from playground.session import Session
from playground.tabs import build_tab
from playground.tabs.tab import Tab
from playground.text import tr
from playground.theme import apply_look, look, px
from playground.widgets.basics import button, column, holder, label, row

NAME = "ML Playground"
FIRST_TAB = "classifier"


class Window(QMainWindow):
    edited = Signal()

    def __init__(self, experiment: Experiment | None = None) -> None:
        super().__init__()
        self.setWindowTitle(NAME)
        self.setWindowIcon(QIcon(str(ASSETS / "style" / "icon.svg")))
        self.setMinimumSize(1024, 600)
        self.sessions: dict[str, Session] = {}
        self.tabs: dict[str, Tab] = {}
        self.undo_group = QUndoGroup(self)
        self.importer = Importer(self, lambda: self.session)
        experiment = experiment or Experiment(FIRST_TAB)
        self.current = experiment.tab
        self._add_session(experiment)
        for place, key in enumerate(TABS, 1):
            QShortcut(QKeySequence(f"Ctrl+{place}"), self, partial(self.show_tab, key))
        self.rebuild()

    @property
    def tab(self) -> Tab:
        return self.tabs[self.current]

    @property
    def session(self) -> Session:
        return self.sessions[self.current]

    def session_for(self, key: str) -> Session:
        return self.sessions.get(key) or self._add_session(Experiment(key))

    def show_tab(self, key: str) -> Tab:
        self.current = key
        if key not in self.tabs:
            self.tabs[key] = tab = build_tab(self.session_for(key))
            tab.send.connect(self.start_tab)
            self.importer.serve(tab.gallery)
            self._pages.addWidget(tab)
        self.tab_bar.setCurrentIndex(list(TABS).index(key))
        self._pages.setCurrentWidget(self.tab)
        self.undo_group.setActiveStack(self.session.undo_stack)
        if not self.tab_bar.hasFocus():
            self.tab.setFocus()
        return self.tab

    def start_tab(self, key: str, data: Dataset | str, settings: dict[str, Any]) -> None:
        self.session_for(key).load(data, **settings)
        self.show_tab(key)

    def set_theme(self, name: str) -> None:
        QSettings().setValue("theme", name)
        app: Any = QApplication.instance()
        apply_look(app, name, look().zoom)
        self.rebuild()

    def toggle_theme(self) -> None:
        self.set_theme("dark" if look().name == "light" else "light")

    def rebuild(self) -> None:
        """Builds every view anew, in the present theme and language. The sessions stay."""
        for tab in self.tabs.values():
            tab.session.player.frame.disconnect(tab.redraw)
            tab.hide()
        self.tabs = {}
        self._pages = QStackedWidget()
        self.tab_bar = QTabBar(drawBase=False, expanding=False)
        self.tab_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tab_bar.setAccessibleName(tr("Tabs"))
        for title in TABS.values():
            self.tab_bar.addTab(tr(title))
        self.tab_bar.setCurrentIndex(list(TABS).index(self.current))
        self.tab_bar.currentChanged.connect(self._tab_chosen)
        logo = QLabel()
        logo.setPixmap(self.windowIcon().pixmap(px(22)))
        brand = holder(row(logo, label(NAME, "title"), None, margin=(12, 0, 0, 0)))
        brand.setFixedWidth(px(268))
        self.menus = self._build_menus()
        self.theme_button = button(
            "", self.toggle_theme, "theme-light-dark", tr("Light or dark theme")
        )
        header = row(
            brand,
            self.tab_bar,
            None,
            column(None, self.menus, None),
            self.theme_button,
            gap=4,
            margin=(0, 0, 8, 0),
        )
        self.setCentralWidget(holder(column(holder(header, "header"), (self._pages, 1), gap=0)))
        self.show_tab(self.current)

    def _build_menus(self) -> QMenuBar:
        bar, keys = QMenuBar(), QKeySequence.StandardKey
        file = bar.addMenu(tr("&File"))
        self.importer.add_actions(file)
        file.addSeparator()
        file.addAction(tr("Quit"), QKeySequence("Ctrl+Q"), self.close)
        edit = bar.addMenu(tr("&Edit"))
        undo = self.undo_group.createUndoAction(edit, tr("Undo"))
        redo = self.undo_group.createRedoAction(edit, tr("Redo"))
        undo.setShortcuts(keys.Undo)
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        edit.addActions([undo, redo])
        view = bar.addMenu(tr("&View"))
        view.addAction(tr("Light or dark theme"), QKeySequence("Ctrl+D"), self.toggle_theme)
        return bar

    def _add_session(self, experiment: Experiment) -> Session:
        self.sessions[experiment.tab] = session = Session(experiment, self)
        self.undo_group.addStack(session.undo_stack)
        session.edited.connect(self.edited)
        return session

    def _tab_chosen(self, index: int) -> None:
        self.show_tab(list(TABS)[index])
