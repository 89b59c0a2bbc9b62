"""The choice of models and folds, the table, and adopting a model."""

import math
from collections.abc import Hashable, Iterable, Iterator

from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from engine.settings import Effect, controls
from engine.steppers.stepper import Blocked
from engine.steppers.trainer.settings import MOST_FOLDS, TrainerSettings
from engine.steppers.trainer.state import TrainerState
from engine.studies.comparing import Comparison, Entrant, Standing, length_of
from engine.words import phrase
from engine.workspace.entrants import comparison, of_family, of_kept
from engine.workspace.recipe import is_same_data
from playground.panels.focus import shows
from playground.panels.panel import Panel
from playground.session import Session
from playground.tabs.trainer.aside import aside
from playground.tabs.trainer.compare.rounds import Rounds
from playground.tabs.trainer.compare.tiles import Sketches
from playground.tabs.trainer.compare.wording import table_row, verdict
from playground.tabs.trainer.kept import bring_back
from playground.tabs.trainer.studies.sketch import Sketch, shown_columns
from playground.tabs.trainer.studies.view import dropdown_for
from playground.text import tr
from playground.theme import BODY, FIGURE, font, look, px
from playground.widgets.basics import LiveLabel, button, column, holder, label, row
from playground.widgets.csv_button import csv_button
from playground.widgets.live_table import LiveTable, row_height
from playground.widgets.study_bar import StudyBar

_MOST_REMEMBERED = 100
_ROOMY_WIDTH = 760
_FOOTER = 60  # for a verdict of two lines, and the note


def _width_for(texts: Iterable[str], size: int) -> int:
    """Of a table's column, before zooming."""
    widest = max(map(QFontMetrics(font(size)).horizontalAdvance, texts)) / look().zoom
    return math.ceil(widest) + 11 + 2 * (size - BODY)


class _Memory:
    """The finished rows on one set of folds, so that an edit trains only the models it changes."""

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        self.ground: object = None
        self.rows: dict[Hashable, Standing] = {}


class ComparePanel(Panel[TrainerState, TrainerSettings]):
    title = phrase("Compare")
    place = 8
    is_tall = True
    shows_blocked = True  # another model may take data that the chosen one refuses

    def __init__(self, session: Session[TrainerState, TrainerSettings]) -> None:
        super().__init__(session)
        self.source, self.folds = (dropdown_for(session, key) for key in ("compared", "folds"))
        self.source.setMinimumContentsLength(13)
        self.source.chosen.connect(self._choose_source)
        self.folds.chosen.connect(self._choose_folds)
        self.bar = StudyBar[Comparison | None](session, self._study)
        self.export = csv_button(self, "comparison", self._columns)
        for widget in (self.source, self.folds, self.export):
            self.tools.addWidget(widget)
        self.tiles, self.rounds = Sketches(), Rounds()
        self.tiles.clicked.connect(self._adopt)
        self.table = LiveTable("", {}, ())
        self.verdict, self.note = label(wrap=True), LiveLabel("note")
        self.use_best = button(
            tr("Use the best"),
            self._adopt_best,
            tip=tr("Make it the present run, and train it. A click on any row does the same."),
            role="primary",
        )
        words = column(self.verdict, self.note, gap=0)
        footer = row((words, 1), self.bar, self.use_best, gap=4)
        self._body = column(self.tiles, (self.table, 1), footer, gap=3, margin=(0, 3, 0, 0))
        self._scores = holder(self._body)
        self.setLayout(column(self._scores, self.rounds, gap=0))
        self.rounds.hide()
        self.result: Comparison | None = None
        self._memory = session.shared(_Memory)
        self._entered: dict[Hashable, Entrant] = {}
        self._names: dict[str, str] = {}
        self._sketch: Sketch | None = None
        self._widths: dict[str, int] = {}
        self._are_kept = False
        self._asked: object = None
        self._shown: object = None
        self._tabled: object = None

    def redraw(self, state: TrainerState | Blocked[TrainerSettings]) -> None:
        settings, kept = state.settings, self.session.experiment.kept
        has_tools = shows(self.session, "tools")
        self.folds.setVisible(has_tools)
        self.export.setVisible(has_tools)
        if shows(self.session, "held_out") and not shows(self.session, "prediction"):
            self.source.hide()
            self._scores.hide()
            self.rounds.show()
            self.rounds.show_content(settings.folds)
            return
        if self._asked != (asked := (settings, state.data, kept)):
            self._asked = asked
            self._enter(state)
        result = self.bar.follow((self._memory.ground, tuple(self._entered)))
        self.result = result = None if self.bar.problem else result
        is_running = self.bar.job is not None and self.bar.job.running
        self.use_best.setVisible(has_tools and not is_running)
        size = self._text_size()
        if self._shown == (shown := (result, self.bar.problem, self._asked, size)):
            return
        self._shown = shown
        self.use_best.setEnabled(result is not None and result.best is not None)
        self.export.setEnabled(result is not None)
        self.table.setVisible(result is not None)
        self.verdict.setText(self.bar.problem if result is None else verdict(result, self._name))
        self.note.setText("" if result is None else self._method(result))
        if result is None or self._sketch is None:
            self.tiles.show_content(())
            self._tabled = None
            return
        pairs = zip(self._entered, result.standings, strict=True)
        self._memory.rows |= {key: each for key, each in pairs if result.is_finished(each)}
        self.tiles.show_comparison(result, list(self._names.values()), self._sketch)
        figures = self._asked, size, [(each.scores, each.reason) for each in result.standings]
        if self._tabled != figures:  # progress within a fold changes no cell
            self._tabled = figures
            self._fill_table(result, size)
            self._fit_tiles()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.session.player.wake()  # the table's text may now fit in another size
        self._fit_tiles()

    def _enter(self, state: TrainerState | Blocked[TrainerSettings]) -> None:
        run, settings, data = self.session.experiment, state.settings, state.data
        self._are_kept = settings.compared == "kept" and bool(run.kept)
        if self._are_kept:
            entrants = [of_kept(each) for each in run.kept]
            self._names = {each.name: each.name for each in run.kept}
        else:
            entrants = [of_family(run, name) for name in settings.families]
            self._names = {name: tr(each.label) for name, each in settings.families.items()}
        known = controls(settings)

        def what_counts(entrant: Entrant) -> Hashable:
            own = entrant.settings
            keys = (key for key in known if known[key].effect is not Effect.VIEW)
            values = tuple((key, getattr(own, key)) for key in keys if own.applies(key, data))
            return entrant.name, entrant.steps, values

        self._entered = {what_counts(each): each for each in entrants}
        ground = data, settings.folds, settings.seed, settings.test_share, shown_columns(state)
        if ground != self._memory.ground or len(self._memory.rows) > _MOST_REMEMBERED:
            self._memory.ground, self._memory.rows = ground, {}
        self._sketch = Sketch(state, margin=0.08) if len(data) else None
        choices = {key: tr(text) for key, text in known["compared"].choices.items()}
        self.source.show_options(choices, settings.compared)
        self.source.setVisible(bool(run.kept))
        counts = sorted({2, 3, 5, 10, MOST_FOLDS, settings.folds})
        self.folds.show_options({n: tr("{count} folds", count=n) for n in counts}, settings.folds)

    def _study(self) -> Iterator[tuple[float, Comparison | None]]:
        session, rows = self.session, self._memory.rows
        run = session.experiment.fork()
        places = run.data.snapped(self._sketch.places) if self._sketch else None
        done = [rows[key] for key in self._entered if key in rows]
        slices = comparison(run, list(self._entered.values()), places=places, done=done)
        return aside(slices, lambda: session.is_moving)

    def _name(self, standing: Standing) -> str:
        is_baseline = self.result is not None and standing is self.result.baseline
        return tr("Baseline") if is_baseline else self._names[standing.name]

    def _method(self, result: Comparison) -> str:
        if any(map(result.is_still_improving, result.scored)):
            return tr("↗ Still improving when it was stopped: longer training may score better.")
        rows, run = sum(result.sizes), self.session.experiment
        others = (each.timeline.state.data for each in run.kept if self._are_kept)
        if any(data is not run.data and not is_same_data(data, run.data) for data in others):
            return tr(
                "All train on the present data: {rows:,} rows, without the test set.", rows=rows
            )
        if result.metric == "accuracy":
            return tr(
                "{rows:,} rows, without the test set. Baseline: the commonest class.", rows=rows
            )
        return tr("{rows:,} rows, without the test set. Baseline: their mean.", rows=rows)

    def _fill_table(self, result: Comparison, size: int) -> None:
        standings = result.baseline, *result.standings  # first, so that it never scrolls away
        rows = [table_row(result, each, self._name(each)) for each in standings]
        scored = [cells for cells, each in zip(rows, standings, strict=True) if not each.reason]
        folds = len(result.sizes)
        mean = tr("Accuracy ± spread") if result.metric == "accuracy" else tr("MSE ± spread")
        score = _width_for(
            ["00.00", *(cell.text for cells in scored for cell in cells[2:-1])], size
        )
        widths = {
            tr("Model"): 0,
            mean: _width_for([mean + "  ", *(cells[1].text for cells in scored)], size),
            **{str(fold + 1): score for fold in range(folds)},
            tr("Time"): 52 * size // BODY,
        }
        if self._widths != widths:
            self._widths = widths
            old, self.table = (
                self.table,
                LiveTable(tr("Each model's score on each fold"), widths, (), size),
            )
            self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.table.horizontalHeader().setMaximumSectionSize(px(190) * size // BODY)
            self.table.setColumnHidden(folds + 2, not shows(self.session, "tools"))
            self.table.clicked.connect(self._row_chosen)
            self.table.activated.connect(self._row_chosen)
            self._body.replaceWidget(old, self.table)
            old.hide()
            old.deleteLater()
        self.table.show_rows(len(rows), rows.__getitem__)
        self.table.clearSpans()
        for index, each in enumerate(standings):
            if each.reason:
                self.table.setSpan(index, 1, 1, folds + 2)

    def _text_size(self) -> int:
        """Without the pictures, the table may have all the room."""
        rows = row_height(FIGURE) * (len(self._names) + 2)
        is_roomy = self.width() >= px(_ROOMY_WIDTH) and self.height() >= rows + px(_FOOTER)
        return FIGURE if is_roomy and not shows(self.session, "prediction") else BODY

    def _fit_tiles(self) -> None:
        table = row_height() * (len(self._names) + 2) + px(8)
        room = self.height() - table - px(_FOOTER)
        self.tiles.fit(self.width(), room if shows(self.session, "prediction") else 0)

    def _columns(self) -> list[tuple[str, object]]:
        return list(self.result.table().items()) if self.result else []

    def _row_chosen(self) -> None:
        self._adopt(self.table.currentIndex().row() - 1)

    def _adopt_best(self) -> None:
        if self.result and self.result.best:
            self._adopt(self.result.standings.index(self.result.best))

    def _adopt(self, place: int) -> None:
        session, names = self.session, list(self._names)
        if place not in range(len(names)) or not shows(session, "tools"):
            return
        if self._are_kept:
            bring_back(session, names[place])
            return
        session.change(model=names[place])
        if session.settings.model == names[place] and session.timeline.can_advance:
            left = length_of(session.runnable) - session.timeline.step
            if left > 0:
                session.step(left)

    def _choose_source(self, source: str) -> None:
        self.session.change(compared=source)

    def _choose_folds(self, count: int) -> None:
        self.session.change(folds=count)
