"""How gradient boosting is shown."""

from engine.models.boosting.model import BoostingState
from playground.models.boosting.panels import BoostingGalleryPanel, BoostingTreePanel, LeftOverPanel
from playground.models.boosting.working import BoostingWorkingPanel, prediction_steps
from playground.tabs.ensembles.marks import EnsembleOverlay
from playground.tabs.ensembles.view import EnsembleLossPanel, growing, regrows, round_position
from playground.tabs.tab import CardPanels
from playground.tabs.trainer.view import TrainerView
from playground.text import number, tr
from playground.widgets.form import SettingsForm
from playground.widgets.slider import ValueSlider


def _annotate(form: SettingsForm, state: BoostingState) -> None:
    editor, rate = form.editors.get("learning_rate"), state.settings.shrinkage
    if editor and isinstance(slider := editor.input, ValueSlider):
        # Past 2, a leaf's step leaves more of a residual than there was.
        slider.show_flag(2.0 if state.settings.predicts_numbers else None)
        if state.settings.learning_rate == "auto":
            slider.show_automatic(rate, tr("auto: {rate}", rate=number(rate, 2)))


VIEW = TrainerView[BoostingState](
    panels=CardPanels(
        model=[LeftOverPanel, BoostingGalleryPanel, BoostingTreePanel],
        lower=[EnsembleLossPanel, BoostingWorkingPanel],
    ),
    overlay=EnsembleOverlay,
    position=round_position,
    next_step=lambda state: tr("Boost"),
    progress=lambda session, state: growing(
        state, tr("Each round fits a small tree to what is left over, and adds a share η of it.")
    ),
    annotate=_annotate,
    remakes=regrows,
    prediction_steps=prediction_steps,
)
