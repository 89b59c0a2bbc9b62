"""The choice of study, its options, and its progress."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from engine.steppers.trainer.settings import STUDIES, TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.sweeps import swept_key
from engine.studies.tables import STUDY_TABLES
from engine.words import phrase
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.trainer.studies.curves import AmountView, SweepView
from playground.tabs.trainer.studies.decompositions import ApproximationView, BiasVarianceView
from playground.tabs.trainer.studies.paths import PathsView
from playground.tabs.trainer.studies.view import StudyView, dropdown_for
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import column, holder, label, row, scrolling
from playground.widgets.csv_button import csv_button
from playground.widgets.editors import Editor
from playground.widgets.study_bar import Slices, StudyBar

_VIEWS: dict[str, type[StudyView]] = {
    "sweep": SweepView,
    "data": AmountView,
    "bias_variance": BiasVarianceView,
    "approximation": ApproximationView,
    "paths": PathsView,
}
_OPTIONS = "penalty", "refits", "sweep_folds", "folds", "study_updates"


class StudiesPanel(Panel[TrainerState, TrainerSettings]):
    title = phrase("Studies")
    room = 0.6
    place = 5

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.choice, self.swept = dropdown_for(session, "study"), dropdown_for(session, "sweep")
        self.choice.chosen.connect(self._choose)
        self.swept.chosen.connect(self._sweep)
        self.editors = {key: Editor(session, key) for key in _OPTIONS}
        self.bar = StudyBar(session, self._study)
        self.export = csv_button(self, "study", self._columns)
        self.tools.addWidget(self.bar)
        self.tools.addWidget(self.export)
        self.obstacle = label(role="muted", wrap=True)
        self.obstacle.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._views: dict[str, StudyView] = {}
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._stack.addWidget(self.obstacle)
        options = holder(
            column(
                self.choice, self.swept, *self.editors.values(), None, gap=5, margin=(2, 4, 0, 0)
            )
        )
        side = scrolling(options)
        side.setFixedWidth(px(216))
        self._has_tools = shows(session, "tools")
        self.setLayout(row(side, (self._stack, 1), gap=12))
        side.setVisible(self._has_tools)

    @property
    def figure(self) -> QStackedWidget:
        return self._stack

    @property
    def view(self) -> StudyView:
        key = self.session.settings.study
        if key not in self._views:
            self._views[key] = view = _VIEWS[key](self.session)
            self._stack.addWidget(view)
            if view.tool:
                self.tools.insertWidget(1, view.tool)
        return self._views[key]

    def redraw(self, state: TrainerState) -> None:
        settings, view = state.settings, self.view
        self.choice.show_options({key: tr(text) for key, text in STUDIES.items()}, settings.study)
        sweeps = {key: tr(each.label) for key, each in settings.family.sweeps.items()}
        self.swept.show_options(sweeps, swept_key(settings))
        self.swept.setVisible(settings.study == "sweep" and bool(sweeps))
        for key, editor in self.editors.items():
            editor.setVisible(key in view.options(settings))
            editor.refresh()
        result = self.bar.follow(view.subject(state))
        result = None if self.bar.problem else result
        self.obstacle.setText(self.bar.problem)
        self._stack.setCurrentWidget(self.obstacle if self.bar.problem else view)
        for each in self._views.values():
            if each.tool:
                each.tool.setVisible(each is view and self._has_tools)
        view.follow(state, result)
        self.export.setEnabled(result is not None)
        self.caption.setText(view.caption() if result is not None and self._has_tools else "")

    def _study(self) -> Slices:
        state = self.session.state
        return self.view.study(state) if isinstance(state, TrainerState) else iter(())

    def _columns(self) -> list[tuple[str, object]]:
        state = self.session.runnable
        _, table = STUDY_TABLES[state.settings.study]
        return list(table(state, self._views[state.settings.study].result).items())

    def _choose(self, study: str) -> None:
        self.session.change(study=study)

    def _sweep(self, key: str) -> None:
        self.session.change(sweep=key)
