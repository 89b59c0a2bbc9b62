"""How a Gaussian mixture is shown."""

from functools import partial
from typing import ClassVar

from engine.models.mixture.figures import notes
from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import EXPECT, MixtureState
from engine.steppers.stepper import Status
from engine.words import phrase
from playground.models.mixture.editing import MixtureSession
from playground.models.mixture.gaussians import GaussiansPanel
from playground.models.mixture.stage import MixtureStage
from playground.models.mixture.studies import BicPanel, MixtureRestartsPanel
from playground.models.mixture.working import WorkingPanel
from playground.panels.history import HistoryPanel
from playground.tabs.kmeans.misfit import misses_shapes, offer_to_compare
from playground.tabs.kmeans.wording import by_iteration
from playground.tabs.model_tab import ModelView
from playground.tabs.tab import CardPanels
from playground.text import number, tr
from playground.widgets.status import Notice


class LikelihoodPanel(HistoryPanel[MixtureState, MixtureSettings]):
    title = phrase("Likelihood")
    value_title = phrase("Log-likelihood")
    curves: ClassVar[dict[str, str]] = {"log_likelihood": phrase("Sum of ln p(x) over the points")}
    is_signed = True


def _next_step(state: MixtureState) -> str:
    if state.status is Status.CONVERGED:
        return tr("Converged")
    return tr("E-step: share") if state.next_step == EXPECT else tr("M-step: fit")


def _notice(session: MixtureSession, state: MixtureState) -> Notice:
    if trouble := notes(state):
        again = partial(_start_elsewhere, session)
        return Notice(tr(trouble[0]), "warning", tr("Try another start"), again)
    if state.status is Status.CONVERGED and misses_shapes(session, state.settings.k):
        reason = tr("Converged, but these Gaussians miss the shapes that you see.")
        return offer_to_compare(session, reason)
    if state.status is Status.CONVERGED:
        text = tr(
            "Converged in iteration {count:,}: the log-likelihood has stopped rising, at {value}.",
            count=state.iteration,
            value=number(state.log_likelihood, 6),
        )
        return Notice(text, "good")
    if not state.iteration:
        return Notice(tr("The Gaussians are ready: drag their means if you like, then press Play."))
    if state.next_step == EXPECT:
        return Notice(tr("Each Gaussian took the weight, mean and covariance of its shares."))
    return Notice(tr("Each point is shared among the Gaussians, and its colour blends theirs."))


def _start_elsewhere(session: MixtureSession) -> None:
    session.change(means=(), restart=session.settings.restart % 100 + 1)
    session.player.play()


VIEW = ModelView[MixtureState](
    panels=CardPanels(
        model=[GaussiansPanel],
        stage=[MixtureStage],
        lower=[LikelihoodPanel, WorkingPanel, MixtureRestartsPanel, BicPanel],
    ),
    position=lambda state: by_iteration(state.iteration, state.step),
    next_step=_next_step,
    progress=_notice,
)
