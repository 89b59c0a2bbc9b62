"""Where EM stands, and a row for each component."""

from engine.maths.basics import Floats
from engine.models.mixture.settings import MixtureSettings
from engine.models.mixture.state import EXPECT, MAXIMIZE, MixtureState
from engine.steppers.stepper import Status
from engine.words import phrase
from playground.models.mixture.editing import MixtureSession, move_mean
from playground.pace import FIGURES
from playground.tabs.kmeans.centre_table import (
    CentreTable,
    CentreTablePanel,
    Entry,
    Recipe,
    by_column,
    coordinates,
)
from playground.tabs.kmeans.styles import cluster_colours
from playground.text import number, tr


class GaussiansPanel(CentreTablePanel[MixtureState, MixtureSettings]):
    title = phrase("Gaussians")
    interval = FIGURES

    def __init__(self, session: MixtureSession) -> None:
        cards = {
            "start": (tr("Start"), tr("k round Gaussians of equal weight"), "→"),
            EXPECT: (tr("E-step"), tr("Share each point among them"), "⇄"),
            MAXIMIZE: (tr("M-step"), tr("Fit each Gaussian to its shares"), ""),
        }
        super().__init__(
            session,
            Recipe(tr("The steps of EM. The next one is highlighted."), cards),
            CentreTable(tr("Gaussians"), (tr("Mean"), tr("Weight"), tr("Spread σ"))),
        )

    def centres(self, state: MixtureState) -> Floats:
        return state.means

    def move_centre(self, index: int, place: Floats) -> None:
        move_mean(self.session, index, place)

    def fill(self, state: MixtureState, chosen: int | None) -> None:
        self.recipe.show_content(state.next_step if state.status is Status.RUNNING else None)
        entries, colours = [], cluster_colours(len(state.means))
        for index, (weight, mean, covariance) in enumerate(zip(*state.mixture, strict=True)):
            deviations = (covariance.diagonal() if covariance.ndim == 2 else covariance) ** 0.5
            spread = ", ".join(number(each, 3) for each in deviations[:2].tolist())
            spread += ", …" * (len(deviations) > 2)
            share = weight / state.weights.max()
            texts = coordinates(mean, data=state.data), number(weight), share, spread
            entries.append(
                Entry(colours[index], *texts, index == chosen, by_column(state.data, mean))
            )
        self.table.show_entries(entries)
