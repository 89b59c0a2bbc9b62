"""What each stage is called, and what it does."""

from itertools import compress

from engine.steppers.pca.stages import PcaState, Stage
from engine.words import phrase
from playground.names import on_screen
from playground.tabs.pca.styles import hides_answer
from playground.text import number, percent, tr
from playground.widgets.status import Notice

# For each stage: the step that leads to it, and its name.
NAMES = {
    Stage.RAW: ("", phrase("Raw data")),
    Stage.CENTRED: (phrase("Centre"), phrase("Centred")),
    Stage.SCALED: (phrase("Scale by σ"), phrase("Standardized")),
    Stage.COVARIANCE: (phrase("Covariance"), phrase("Covariance matrix")),
    Stage.ITERATING: (phrase("Multiply by A"), phrase("PC{number} · iteration {count}")),
    Stage.FOUND: (phrase("Take the limit"), phrase("PC{number} found")),
    Stage.DEFLATED: (phrase("Deflate"), phrase("PC{number} taken out")),
    Stage.SPECTRUM: (phrase("Decompose"), phrase("Spectral theorem")),
    Stage.PROJECTED: (phrase("Project"), phrase("Projected")),
    Stage.REBUILT: (phrase("Rebuild"), phrase("Rebuilt")),
}
_SENTENCES = {
    Stage.RAW: phrase(
        "PCA looks for the directions in which the points vary most. Press Play to see how."
    ),
    Stage.CENTRED: phrase(
        "The mean is taken off each column, so that the cloud sits on the origin."
    ),
    Stage.SCALED: phrase(
        "Each column is divided by its standard deviation σ, so that units no longer count."
    ),
    Stage.COVARIANCE: phrase(
        "A holds each column's variance on its diagonal, and beside it how two columns vary "
        "together."
    ),
    Stage.ITERATING: phrase(
        "Power iteration: each multiplication by A turns z toward the direction of most variance."
    ),
    Stage.FOUND: phrase(
        "A no longer turns z, and only stretches it by λ = {value}: the variance along PC{number}."
    ),
    Stage.DEFLATED: phrase(
        "Deflation takes PC{number} out of A, so that the same search finds the next component."
    ),
    Stage.SPECTRUM: phrase(
        "A is symmetric, so its eigenvectors are at right angles, and A = UΛUᵀ."
    ),
    Stage.PROJECTED: phrase(
        "Each point keeps only its scores on the first {kept} of the components."
    ),
    Stage.REBUILT: phrase(
        "Rebuilt from {kept} of the components, the points keep {share} of their variance."
    ),
}
_MOST_NAMED = 4


def notice(state: PcaState) -> Notice:
    exact, (stage, component, _) = state.pca, state.moment
    constant = list(compress(on_screen(state.data).columns, exact.constant))
    if (
        constant
        and stage in (Stage.RAW, Stage.SCALED, Stage.REBUILT)
        and not state.data.image_shape
    ):
        names = ", ".join(constant[:_MOST_NAMED] + ["…"] * (len(constant) > _MOST_NAMED))
        return Notice(
            tr("Constant, so it adds no variance and is not scaled: {names}.", names=names),
            "warning",
        )
    if stage is Stage.RAW and hides_answer(state):
        return Notice(
            tr(
                "Turn the line until the points spread most along it. Then reveal the answer, or "
                "press Play."
            )
        )
    if state.ties and (
        stage >= Stage.SPECTRUM
        or stage is Stage.RAW
        or (stage is Stage.FOUND and component in state.ties)
    ):
        text = tr(
            "PC{number} and PC{next} have equal eigenvalues: every direction in their plane is "
            "an eigenvector, so these two are just one choice.",
            number=state.ties[0] + 1,
            next=state.ties[0] + 2,
        )
        return Notice(text, "warning")
    if stage is Stage.FOUND and not state.analysis.searches[component][-1].has_settled:
        ratio = percent(exact.eigenvalues[component + 1] / exact.eigenvalues[component])
        return Notice(
            tr(
                "The next eigenvalue is {ratio} of this one, so z turns slowly. This is its "
                "exact limit.",
                ratio=ratio,
            )
        )
    values = {
        "value": number(exact.eigenvalues[component]),
        "share": percent(exact.share_kept(state.kept)),
    }
    text = tr(_SENTENCES[stage], number=component + 1, kept=state.kept, **values)
    return Notice(text, "good" if stage is Stage.REBUILT else "muted")
