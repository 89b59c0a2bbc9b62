"""The whole calculation for one point, up to the next update."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial

from engine.steppers.classifier.settings import labels_in
from engine.steppers.descent.settings import WeightedSettings
from engine.steppers.descent.units import Unit, is_unit, unit_title
from engine.steppers.descent.update import Update, next_update
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.descent.working import first_of_batch
from engine.steppers.stepper import Status
from playground.session import Session
from playground.tabs.descent.selection import FOLLOWED_UNIT
from playground.tabs.descent.update_steps import update_steps
from playground.tabs.descent.working.backward import batch_steps, gradient_steps
from playground.tabs.descent.working.cost import loss_steps
from playground.tabs.descent.working.forward import conversion_step, score_steps
from playground.tabs.descent.working.writer import LayerWriter
from playground.tabs.trainer.working.panel import WorkingPanel
from playground.tabs.trainer.working.writer import Writer, feature_steps
from playground.text import tr
from playground.widgets.basics import Dropdown
from playground.widgets.sheet import Step


def descent_steps(out: LayerWriter) -> Iterator[Step]:
    update = next_update(out.state)
    yield from batch_steps(out, update.loss_gradient)
    yield from _rate_steps(out, update)
    yield from update_steps(update, out.weight_names, out.digits)


def all_steps(out: LayerWriter, training: Iterable[Step]) -> list[Step]:
    steps = [*feature_steps(out), *score_steps(out), *loss_steps(out), *gradient_steps(out)]
    is_converted = out.state.is_linear and out.state.settings.standardize
    return [*steps, *training, *([conversion_step(out)] if is_converted else [])]


def _rate_steps(out: LayerWriter, update: Update) -> list[Step]:
    state, lines = out.state, []
    if state.status is Status.CONVERGED:
        lines = [tr("The run has converged, so it makes no more updates.")]
    elif state.status is Status.STUCK:
        lines = [tr("The run is stuck, so it makes no more updates.")]
    elif state.status is Status.DIVERGED:
        lines = [tr("The next update diverges, so it is not made.")]
    elif state.schedule.decays:
        first, patience, half_life, floor = state.schedule
        t, halving = state.since_edit, ""
        if half_life:
            halving = f" × 2^(−{t} / {out.plain(half_life)})"
        decayed = f"{out.plain(first)}{halving} / (1 + {t} / {out.plain(patience)})"
        lines = [
            tr("It decays with each update since the last edit."),
            f"max({decayed}, {out.plain(floor)})" if floor else decayed,
        ]
    result = f"η = {out.plain(update.rate)}"
    return [Step(tr("Learning rate"), "", tuple(lines), result)] if lines else []


class DescentWorkingPanel(WorkingPanel[WeightedState, WeightedSettings]):
    def __init__(self, session: Session[WeightedState, WeightedSettings]) -> None:
        super().__init__(session)
        self.unit = Dropdown(tr("The unit whose weights are followed"))
        self.unit.setToolTip(tr("The gradient and the update are shown for this unit's weights."))
        self.unit.setMinimumContentsLength(12)
        self.unit.chosen.connect(partial(session.remember, FOLLOWED_UNIT))
        self.tools.insertWidget(self.tools.indexOf(self.digits), self.unit)
        self._units: object = None

    def training_steps(self, out: LayerWriter) -> Iterable[Step]:
        return descent_steps(out)

    def steps(self, out: Writer[WeightedState]) -> Iterable[Step]:
        assert out.row is not None
        unit = self._followed(out.state, out.row)
        self._show_units(out.state, unit)
        layered = LayerWriter(**vars(out), unit=unit)
        return all_steps(layered, self.training_steps(layered))

    def new_row_steps(self, out: Writer[WeightedState]) -> list[Step]:
        self.unit.hide()
        return super().new_row_steps(out)

    def first_of_batch(self, state: WeightedState) -> int | None:
        return first_of_batch(state) if state.descends else None

    def choices(self) -> Hashable:
        return self.session.recall(FOLLOWED_UNIT)

    def _show_units(self, state: WeightedState, followed: Unit) -> None:
        sizes = state.network.sizes
        self.unit.setVisible(sum(sizes[1:]) > 1)
        if self._units != (sizes, state.data.classes, followed):
            self._units = sizes, state.data.classes, followed
            units = [
                (layer, i) for layer in range(len(sizes) - 1, 0, -1) for i in range(sizes[layer])
            ]
            self.unit.show_options({unit: tr(unit_title(state, unit)) for unit in units}, followed)

    def _followed(self, state: WeightedState, row: int) -> Unit:
        """The unit clicked in the diagram or chosen here, or else the score that counts."""
        unit = self.session.recall(FOLLOWED_UNIT)
        if unit and is_unit(state, unit):
            return unit[0], unit[1]
        sizes = state.network.sizes
        return len(sizes) - 1, int(labels_in(state.data)[row]) if sizes[-1] > 1 else 0
