"""The points on two components, with the columns as arrows."""

from collections.abc import Hashable, Iterable, Iterator

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics

from engine.maths.basics import Floats
from engine.steppers.pca.settings import PcaSettings
from engine.steppers.pca.stages import PcaState
from engine.steppers.stepper import Blocked, Setup
from engine.words import phrase
from playground.names import cell_text, on_screen
from playground.panels.scatter import ScatterPanel
from playground.plots.shapes import Arrow, Label, Marker, Shape, horizontal, vertical
from playground.plots.symbols import Style
from playground.tabs.pca import styles
from playground.tabs.pca.styles import PcaSession
from playground.text import number, tr
from playground.theme import SMALL, font, look, px, tint

_MOST_ARROWS, _MOST_VALUES = 13, 6


class ProjectionPanel(ScatterPanel[PcaState, PcaSettings]):
    title = phrase("Projection")
    shows_blocked = False

    def __init__(self, session: PcaSession) -> None:
        super().__init__(session)
        self.brush.hide()
        self.plot.hovered.connect(self._hover)
        self.plot.unhovered.connect(self._unhover)
        self._mouse: tuple[float, float] | None = None

    @staticmethod
    def applies(state: Setup[PcaSettings]) -> bool:
        return state.data.width > 1

    def placement(self, state: PcaState | Blocked[PcaSettings]) -> Hashable:
        assert isinstance(state, PcaState)
        return (*state.shown_components, state.settings.standardize)

    def positions(self, state: PcaState | Blocked[PcaSettings]) -> Floats:
        assert isinstance(state, PcaState)
        return state.shown_scores()

    def axis_titles(self, state: PcaState | Blocked[PcaSettings]) -> tuple[str, str]:
        assert isinstance(state, PcaState)
        across, up = (styles.component_name(state, each) for each in state.shown_components)
        return across, up

    def aspect(self, state: PcaState | Blocked[PcaSettings]) -> float | None:
        spans = np.ptp(self.bounds(), axis=1)
        return 1.0 if spans.max() <= 8 * spans.min() else None

    def draw_model(self, state: PcaState) -> Iterable[Shape]:
        self.legend.show_keys(styles.show_points(self.points, self.xy, state))
        self.readouts.show_readouts(styles.variance_readouts(state))
        self.beneath.set([vertical(0, look().border), horizontal(0, look().border)])
        has_arrows = state.settings.biplot and state.data.width > 2
        is_cut = has_arrows and state.data.width > _MOST_ARROWS
        self.caption.setText(
            tr("The {count} longest arrows", count=_MOST_ARROWS)
            if is_cut
            else tr("Hover a point for its row.")
        )
        return [*(self._arrows(state) if has_arrows else ()), *self._row_under_mouse(state)]

    def _arrows(self, state: PcaState) -> Iterator[Shape]:
        """All to one scale. A name that would cover another moves down or up, on a thin line."""
        loadings, (left, right, bottom, top) = (
            state.pca.components[state.shown_components].T,
            self.plot.ranges,
        )
        chosen = np.argsort(-np.hypot(*loadings.T))[:_MOST_ARROWS]
        # In pixels, since one axis may span a hundred times the other.
        pixel = self.plot.pixel_size
        room = np.array([min(abs(left), abs(right)), min(abs(bottom), abs(top))]) / pixel
        reach = 0.72 * (room / np.maximum(np.abs(loadings[chosen]).max(axis=0), 1e-9)).min()
        ends = loadings[chosen] * reach * pixel
        metrics, line, area = QFontMetrics(font(SMALL)), px(17), self.plot.view.geometry()
        taken: list[QRectF] = []
        labels = []
        for column, (x, y) in zip(chosen, ends, strict=True):
            yield Arrow((0, 0), (x, y), tint(look().text, 0.8), 1.2)
            name, tip = on_screen(state.data).columns[column][:24], self.plot.to_widget(x, y)
            width = metrics.horizontalAdvance(name) + 8
            start = min(
                max(tip.x() + (3 if x >= 0 else -3 - width), area.left() + 2),
                area.right() - width - 2,
            )
            for lines in (0, 1, -1, 2, -2, 3, -3):
                box = QRectF(start, tip.y() + (lines - 0.5) * line, width, line - 1)
                if not any(map(box.intersects, taken)):
                    break
            taken.append(box)
            at_x, at_y = self.plot.to_data(box.center())
            if lines:
                yield Arrow((at_x, at_y), (x, y), tint(look().muted, 0.6), 0.6)
            labels.append(Label(at_x, at_y, name, side=(0, 0)))
        yield from labels

    def _row_under_mouse(self, state: PcaState) -> Iterator[Shape]:
        row = (
            self.plot.nearest(self.xy, *self._mouse) if self._mouse else self.session.selection.row
        )
        if row is None:
            return
        data, (x, y) = state.data, self.xy[row]
        lines = [
            tr("Row {row:,}", row=row + 1 if data.row_numbers is None else data.row_numbers[row])
        ]
        if data.labels is not None:
            lines.append(f"{on_screen(data).target}: {on_screen(data).classes[data.labels[row]]}")
        elif data.values is not None:
            lines.append(f"{on_screen(data).target}: {number(data.values[row])}")
        if not data.image_shape:
            names = enumerate(on_screen(data).columns[:_MOST_VALUES])
            lines += [f"{name}: {cell_text(data, at, data.x[row, at], 6)}" for at, name in names]
            lines += ["…"] * (data.width > _MOST_VALUES)
        left, right, _, _ = self.plot.ranges
        yield Marker(x, y, Style(look().text, size=16, fill="ring"))
        yield Label(x, y, "\n".join(lines), side=(1 if x < (left + right) / 2 else -1, 1))

    def _hover(self, x: float, y: float) -> None:
        self._mouse = x, y
        self.session.player.wake()

    def _unhover(self) -> None:
        self._mouse = None
        self.session.player.wake()
