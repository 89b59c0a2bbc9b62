"""The main plot: the points on the model's decision surface."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from engine.data.dataset import MOST_CLASSES
from engine.data.painting import Stroke
from engine.data.splitting import Split
from engine.maths.basics import Floats, Ints
from engine.steppers.classifier.findings import Findings
from engine.steppers.classifier.settings import ClassifierSettings
from engine.steppers.stepper import Blocked, Status
from engine.steppers.trainer.predicting import scores_at
from engine.steppers.trainer.state import TrainerState
from playground.names import on_screen
from playground.panels.changes import run_names
from playground.panels.focus import shows
from playground.panels.scatter import lifted, shown_columns
from playground.plots.field import Grid, signed_pixels
from playground.plots.points import Points, marker_size
from playground.plots.shapes import Boxes, Line, Shape
from playground.plots.symbols import Style, class_style
from playground.session import Session
from playground.tabs.classifier import regions, styles
from playground.tabs.classifier.findings import figure, findings
from playground.tabs.trainer.in_sight import InSight
from playground.tabs.trainer.plot import ModelPlot
from playground.tabs.trainer.splits import split_keys
from playground.tabs.trainer.view import Drawn
from playground.text import number, percent, tr
from playground.theme import look, px, tint
from playground.widgets.readouts import Key, Readout

_SLICE_CAPTION = 120
_MOST_MARKED = 12_000  # points; past this they are single pixels, and rings would hide them
_MOST_RINGS = 150
_PLACES, _FEWEST_PLACES, _FEWEST_COSTLY_PLACES = 7000, 900, 150
_PLACES_IN_PLAY = 4000  # a boundary that moves hides its corners
_COSTLY = 40_000  # products for one place
_FRAME_PRODUCTS, _MOST_CELLS = 4_000_000, 1_500_000


class SurfacePanel(ModelPlot[ClassifierSettings]):
    def __init__(self, session: Session[TrainerState, ClassifierSettings]) -> None:
        super().__init__(session)
        self.mistakes, self.minority = self.plot.add(Points()), self.plot.add(Points())
        self._drawn: tuple[object, list[Key]] = None, []
        self._pinned: tuple[object, list[Shape]] = None, []
        self._marked: object = None
        self._wrong = Style(look().bad)
        self._in_sight = InSight(session)

    def paintable_kinds(self, state: TrainerState | Blocked[ClassifierSettings]) -> Sequence[Key]:
        data = state.data
        keys = styles.class_keys(on_screen(data).classes)
        if data.groups is not None:
            return [
                Key(tr("{name}, group {group}", name=name, group=group), style)
                for group in data.group_names[:MOST_CLASSES]
                for name, style in keys
            ]
        return [*keys, Key(tr("New class"), class_style(len(keys)))][:MOST_CLASSES]

    def stroke(self, xy: Floats, rows: Ints | None, kind: int) -> Stroke:
        state = self.session.state
        x = lifted(state.data, shown_columns(state), xy, rows)
        group, label = (
            (0, kind) if state.data.groups is None else divmod(kind, len(state.data.classes))
        )
        return Stroke(x, label=label, group=group, moved=rows)

    def redraw(self, state: TrainerState | Blocked[ClassifierSettings]) -> None:
        self.plot.y_axis.show_values(state.data.width > 1)
        super().redraw(state)

    def draw_blocked(self, state: Blocked[ClassifierSettings]) -> None:
        data, self._drawn, self._marked = state.data, (None, []), None
        for layer in (self.mistakes, self.minority):
            layer.clear()
        if data.labels is None or not data.classes:
            super().draw_blocked(state)
            return
        size = marker_size(len(data))
        self.points.set(
            self.xy, [class_style(i, size=size) for i in range(len(data.classes))], data.labels
        )
        self.legend.show_keys(styles.class_keys(on_screen(data).classes[:MOST_CLASSES]))

    def draw_model(self, state: TrainerState) -> Iterable[Shape]:
        data, found = state.data, findings(self.session, state)
        part, own = (
            self.overlay.part(state),
            self.overlay.on_top(state) if shows(self.session, "model") else Drawn(),
        )
        self.points.set(
            self._in_sight.places(self.xy, state.design),
            styles.palette(len(data.classes), len(data)),
            styles.style_indices(state.design),
        )
        keys = [*styles.class_keys(on_screen(data).classes), *split_keys(state.design)]
        keys += [
            *self._mark_points(found),
            *own.keys,
            *(self._shade(state, part) if shows(self.session, "prediction") else ()),
        ]
        self.legend.show_keys(self._in_sight.keys(keys, state.design))
        *usual, zero_one = _readouts(found, self.overlay.is_empty(state))
        # A short card drops the last, which says least.
        self.readouts.show_readouts([*usual, *self.overlay.readouts(state), zero_one])
        # That the picture is only a slice must stay readable, if need be on a line of its own.
        self.caption.setMinimumWidth(px(_SLICE_CAPTION) if data.width > 2 else 0)
        self.caption.setText(_caption(found) if part is None else self.overlay.part_title(state))
        return own.shapes

    def _grid(self, state: TrainerState) -> Grid:
        """Coarser for a large model, and more so while it moves."""
        cost, width = state.cost_per_row, max(len(state.design.features), state.data.width)
        places = _FRAME_PRODUCTS * (1 if self.is_hurried else 8) // max(cost, 1)
        fewest = _FEWEST_PLACES if cost < _COSTLY and width < 2000 else _FEWEST_COSTLY_PLACES
        player = self.session.player
        most = _PLACES_IN_PLAY // (1 + player.is_strained) if self.is_hurried else _PLACES
        return self.plot.grid(max(min(places, most, _MOST_CELLS // width), fewest))

    def _shade(self, state: TrainerState, part: Hashable | None) -> list[Key]:
        """The field and the lines beneath the points."""
        grid, pinned = self._grid(state), self.pinned(state)
        if self._drawn[0] == (state, grid, part, pinned):
            return self._drawn[1]
        inputs = self.inputs_at(state, grid)
        keys: list[Key] = []
        if part is not None:
            self.field.set(grid, signed_pixels(self.overlay.part_shades(state, inputs), 0.55))
            self.beneath.set([])
        elif patches := self.overlay.patches(state):
            scores = regions.thresholded(state, patches.scores)
            boxes = Boxes(patches.boxes, regions.class_pixels(scores, self.overlay.steepness))
            self.field.clear()
            self.beneath.set([boxes, patches.borders, *self._pinned_boundary(pinned, state, grid)])
        else:
            raw = state.sketch_of(inputs)
            scores = regions.thresholded(state, raw)
            own = (
                self.overlay.beneath(state, grid, raw) if shows(self.session, "model") else Drawn()
            )
            self.field.set(grid, regions.class_pixels(scores, self.overlay.steepness))
            boundary = Line(*regions.boundary(grid, scores), tint(look().text, 0.85), 1.5)
            keys += own.keys
            self.beneath.set([boundary, *own.shapes, *self._pinned_boundary(pinned, state, grid)])
        if pinned and part is None:
            old, new = run_names(self.session.experiment)
            keys += [Key(new, Style(look().text, "line"))] if new else []
            keys.append(Key(old, Style(look().accent, "dashed")))
        self._drawn = (state, grid, part, pinned), keys
        return keys

    def _pinned_boundary(
        self, pinned: TrainerState | None, state: TrainerState, grid: Grid
    ) -> list[Shape]:
        columns = shown_columns(state)
        if self._pinned[0] != (pinned, grid, columns):
            lines: list[Shape] = []
            if pinned:
                scores = regions.thresholded(pinned, scores_at(pinned, self.places(state, grid)))
                lines = [Line(*regions.boundary(grid, scores), look().accent, 1.6, dashed=True)]
            self._pinned = (pinned, grid, columns), lines
        return self._pinned[1]

    def _mark_points(self, found: Findings) -> list[Key]:
        data, size = found.state.data, marker_size(len(self.xy))
        ring, dot = (
            Style(look().bad, size=size + 6, fill="ring"),
            Style(look().text, size=size / 2.2),
        )
        # Before the first update a model has only guessed, and half of the points would be ringed.
        guessing = found.state.status is Status.RUNNING and not found.state.step and len(data) > 30
        shown = found.settings.mark_mistakes and not guessing and len(data) <= _MOST_MARKED
        shown &= shows(self.session, "mistakes") and not self.overlay.is_empty(found.state)
        xy = self._in_sight.places(self.xy, found.state.design)
        wrong = found.rows[(found.predicted != found.labels) & shown]
        if self._marked != (subject := (data, wrong.tobytes(), shown_columns(found.state))):
            self._marked = subject
            # Many rings would hide the points, so then each is a small cross.
            self._wrong = (
                ring
                if len(wrong) <= _MOST_RINGS
                else Style(look().bad, "cross", max(size * 0.55, 2.5))
            )
            self.mistakes.set(xy[wrong], [self._wrong])
            few_groups = len(data.group_names) == 2 and len(data) <= _MOST_MARKED
            self.minority.set(xy[data.groups == 1] if few_groups else xy[:0], [dot])
        keys = [
            Key(tr("Wrong"), self._wrong._replace(size=12 if self._wrong == ring else 7))
        ] * shown
        if len(self.minority.xy):
            keys.append(
                Key(tr("Group {name}", name=on_screen(data).group_names[1]), dot._replace(size=4))
            )
        return keys


def _caption(found: Findings) -> str:
    parts, width = [], found.state.data.width
    if found.settings.threshold:
        parts.append(tr("Threshold {value}", value=number(found.settings.threshold)))
    if width > 2 and found.state.data.kinds:
        parts.append(tr("A slice: the other columns at typical values"))
    elif width > 2:
        parts.append(
            tr("A slice: {count:,} more columns at their means", count=width - 2)
            if width > 3
            else tr("A slice: the third column at its mean")
        )
    if found.is_estimate:
        parts.append(tr("≈ from a sample of {count:,} rows", count=len(found.rows)))
    return " · ".join(parts)


def _readouts(found: Findings, is_empty: bool) -> Iterator[Readout]:
    """A model that trains on no loss has only the zero-one loss."""
    figures, has_loss = found.figures, found.state.trained_loss is not None
    losses = {
        "train_loss": tr("Train loss"),
        "validation_loss": tr("Validation loss"),
        "test_loss": tr("Test loss"),
    }
    names = (losses if has_loss else {}) | {
        "train_accuracy": tr("Train accuracy"),
        "validation_accuracy": tr("Validation accuracy"),
        "test_accuracy": tr("Test accuracy"),
        "train_zero_one_loss": tr("Train zero-one loss"),
    }
    if has_loss and Split.TEST in found.state.design.rows:
        del names["validation_accuracy"]  # one figure of that split is enough
    for key, name in names.items():
        if key in figures:
            text = percent(figures[key]) if "accuracy" in key else number(figures[key])
            yield Readout(name, "–" if is_empty and key not in losses else figure(found, text))
