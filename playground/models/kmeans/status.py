"""The words for the steps of k-means, and for how a run has ended."""

from functools import partial

from engine.models.kmeans.state import ASSIGN, CHOOSE, KMeansState
from engine.steppers.stepper import Status
from engine.words import phrase
from playground.models.kmeans import editing
from playground.models.kmeans.editing import KMeansSession
from playground.tabs.kmeans.misfit import misses_shapes, offer_to_compare
from playground.text import number, tr
from playground.widgets.status import Notice

_STRAIGHT = phrase(
    "Converged, but not to the shapes that you see: k-means draws only straight borders."
)
# Why k-means fails on these presets, said once it has, and the family that suits them, if one does.
_FAILURES = {
    **dict.fromkeys(("rings", "moons", "spiral"), (_STRAIGHT, "dbscan")),
    "circle": (_STRAIGHT, None),
    "stretched": (
        phrase("Converged, but across the stripes: k-means expects round clusters."),
        "mixture",
    ),
    "unequal_sizes": (
        phrase(
            "Converged, but it splits the wide cluster: k-means favours clusters of equal spread."
        ),
        None,
    ),
}


def next_step(state: KMeansState) -> str:
    if state.status is Status.CONVERGED:
        return tr("Converged")
    if state.next_step == CHOOSE:
        return tr("Choose centre {number}", number=len(state.centroids) + 1)
    return tr("Assign points") if state.next_step == ASSIGN else tr("Move centroids")


def notice(session: KMeansSession, state: KMeansState) -> Notice:
    if len(state.empty):
        return _empty_notice(session, state)
    if state.status is Status.CONVERGED:
        return _converged_notice(session, state)
    return Notice(_progress(state))


def _empty_notice(session: KMeansSession, state: KMeansState) -> Notice:
    if len(state.empty) == 1:
        text = tr(
            "Cluster {number} is empty: no point is nearest to its centroid.",
            number=state.empty[0] + 1,
        )
    else:
        text = tr(
            "{count} clusters are empty: no point is nearest to their centroids.",
            count=len(state.empty),
        )
    if state.status is Status.CONVERGED:
        text = tr("Converged. {warning}", warning=text)
    return Notice(text, "warning", tr("Re-seed"), partial(editing.reseed, session))


def _converged_notice(session: KMeansSession, state: KMeansState) -> Notice:
    data, settings = state.data, state.settings
    if data.preset == "unequal_scales" and not settings.standardize:
        return Notice(
            tr("Converged, but the column with the large numbers decided every distance."),
            "warning",
            tr("Standardize"),
            partial(_play_with, session, standardize=True),
        )
    if data.preset in _FAILURES and misses_shapes(session, settings.k):
        return _failure_notice(session, *_FAILURES[data.preset])
    text = tr(
        "Converged in iteration {count:,}: no point switched. The objective is {objective}.",
        count=state.iteration,
        objective=number(state.objective),
    )
    return Notice(text, "good")


def _failure_notice(session: KMeansSession, reason: str, better: str | None) -> Notice:
    if better is None:
        return offer_to_compare(session, tr(reason))
    offer = tr("Try {method}", method=tr(session.settings.families[better].label))
    return Notice(tr(reason), "warning", offer, partial(_play_with, session, model=better))


def _play_with(session: KMeansSession, **values: object) -> None:
    session.change(**values)
    session.player.play()


def _progress(state: KMeansState) -> str:
    if editing.is_placing(state):
        return tr(
            "Click the plot to place centre {number} of {k}, or step to have it drawn for you.",
            number=len(state.centroids) + 1,
            k=state.settings.k,
        )
    if state.next_step == CHOOSE and state.settings.candidates > 1:
        return tr(
            "k-means++ draws {count} candidates for the next centre, far points (large dots) more "
            "often, and keeps the best. Press Play.",
            count=state.settings.candidates,
        )
    if state.next_step == CHOOSE:
        return tr("k-means++ draws the next centre, far points (large dots) more often.")
    if not state.is_assigned:
        return tr("The centroids are ready: drag them if you like, then assign the points.")
    if state.next_step == ASSIGN:
        return tr("Each centroid moved to the mean of its points. Some points may now switch.")
    if state.switched is None:
        return tr("Each point now belongs to its nearest centroid.")
    if state.switched == 1:
        return tr("1 point switched to a nearer centroid.")
    return tr("{count:,} points switched to a nearer centroid.", count=state.switched)
