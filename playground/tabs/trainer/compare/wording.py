"""A comparison's figures and its verdict, in words."""

from collections.abc import Callable

from engine.studies.comparing import Comparison, Standing
from playground.text import number, percent, tr
from playground.theme import look
from playground.widgets.live_table import Entry

Namer = Callable[[Standing], str]


def _figure(result: Comparison, value: float | None) -> str:
    return percent(value) if result.metric == "accuracy" else number(value, 3)


def summary(result: Comparison, standing: Standing) -> str:
    mark = " ↗" * result.is_still_improving(standing)
    return f"{_figure(result, standing.mean)} ± {_figure(result, standing.std)}{mark}"


def table_row(result: Comparison, standing: Standing, name: str) -> list[Entry]:
    """The name, the mean and spread, each fold's score, and the time."""
    folds, is_baseline = len(result.sizes), standing is result.baseline
    if standing.reason:
        return [Entry(name), Entry(tr(standing.reason), look().warning), *[Entry("")] * (folds + 1)]
    colour = look().accent if standing is result.best else look().muted if is_baseline else None
    scores = [_figure(result, score).rstrip("%") for score in standing.scores]
    is_whole = len(scores) == folds
    seconds = tr("{seconds} s", seconds=f"{standing.seconds:.{2 if standing.seconds < 10 else 0}f}")
    return [
        Entry(name, colour),
        Entry(summary(result, standing) if is_whole else "", colour),
        *(Entry(text, look().muted) for text in scores + [""] * (folds - len(scores))),
        Entry(seconds if is_whole and not is_baseline else "", look().muted),
    ]


def verdict(result: Comparison, name: Namer) -> str:
    if working := result.working_on:
        standing = result.standings[working[0]]
        return tr(
            "{model}: fold {fold} of {folds}, {share} done",
            model=name(standing),
            share=f"{standing.underway:.0%}",
            fold=working[1] + 1,
            folds=len(result.sizes),
        )
    if (best := result.best) is None:
        return tr("No model could be scored.")
    if result.merit(best) <= result.merit(result.baseline):
        return tr("No model beats the baseline.")
    if len(tied := [name(each) for each in result.scored if each.mean == best.mean]) > 1:
        return tr("A tie for the best: {names}.", names=", ".join(tied))
    if close := result.close:
        if len(close) > 3 and result.baseline not in close:
            return tr(
                "{best} is best, but its lead over {count} others is within the spread.",
                best=name(best),
                count=len(close),
            )
        others = ", ".join(map(name, close if len(close) <= 3 else [result.baseline]))
        return tr(
            "{best} is best, but its lead over {others} is within the spread.",
            best=name(best),
            others=others,
        )
    return tr("{best} is best, by more than the spread.", best=name(best))
