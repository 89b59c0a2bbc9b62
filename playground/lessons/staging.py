"""A step's layout: read from a tab, and put on one."""

from engine.lessons.lesson import Bar, Step
from engine.lessons.rules import Rules
from playground.panels.brush import Brush
from playground.panels.focus import FOCUS, shows
from playground.tabs.tab import Tab
from playground.tabs.trainer.tab import PredictorTab
from playground.widgets.slider import ValueSlider

_OF_THE_TRANSPORT = ("play", "step", "back", "reset", "run", "scrubber", "speed", "dice")


def layout_of(tab: Tab) -> dict[str, object]:
    """As fields of a step."""
    shown = [(deck, deck.current.title) for deck in tab.decks if deck.current]
    row = tab.session.selection.row
    return {
        "panels": [title for _, title in shown],
        "enlarge": [title for deck, title in shown if deck.enlarge.isChecked()] or False,
        "shares": [round(share, 2) for share in tab.cards.shares],
        "select_row": None if row is None else row + 1,
    }


def arrange(tab: Tab, step: Step) -> None:
    session = tab.session
    for deck, kinds in zip(tab.decks, tab.panels(session.state), strict=True):
        titles = [kind.title for kind in kinds if kind.title in step.panels]
        for title in titles:
            session.chosen_panels.setdefault(deck.name, title)
        deck.enlarge.setChecked(any(title in step.enlarged for title in titles))
    if len(step.shares) == 2:
        tab.cards.share_out(*step.shares)
        tab.cards.keep_sizes()
    row = step.select_row
    if row and row <= len(session.state.data) and session.selection.row is None:
        session.select_row(row - 1)


def _reseeds(step: Step) -> bool:
    is_asked = "seed" in step.controls or step.point_at == "dice"
    return is_asked or any("seed" in each.set for each in step.solution)


def _needed_bars(step: Step) -> list[Bar]:
    """Those without which the step could not be done."""
    moves = step.solution if step.goal and step.goal.reach else []
    runs = any(each.advance or each.seek is not None or each.pin or each.reset for each in moves)
    needed: dict[Bar, bool] = {
        "transport": runs or _reseeds(step) or step.play or step.point_at in _OF_THE_TRANSPORT,
        "tools": step.point_at == "brush"
        or any(each.paint or each.points or each.pin for each in moves),
    }
    return [bar for bar, is_needed in needed.items() if is_needed]


def narrow(tab: Tab, step: Step) -> None:
    """Takes away all that the step does not talk about. The tab must not have been drawn yet."""
    if step.only is None:
        return
    bars = [*step.only.bars, *_needed_bars(step)]
    tab.session.remember(FOCUS, step.only.model_copy(update={"bars": bars}))
    tab.transport.setVisible(shows(tab.session, "transport"))
    if isinstance(tab, PredictorTab):
        tab.keep.setVisible(shows(tab.session, "tools"))
    for deck in tab.decks:
        deck.only = [*step.panels, step.point_at]


def show_locks(tab: Tab, rules: Rules) -> None:
    """The session refuses what is locked. This takes away the plainest ways to try."""
    reseeds = "seed" not in rules.fixed and (shows(tab.session, "tools") or _reseeds(rules.step))
    for each in (tab.transport.dice, tab.transport.seed):
        each.setVisible(reseeds)
    if "settings" in rules.step.lock:
        tab.status.mend.hide()
    if rules.step.goal and not shows(tab.session, "tools"):  # it would find the value for them
        for slider in tab.form.findChildren(ValueSlider):
            slider.withhold_automatic()
    for deck in tab.decks if "painting" in rules.step.lock else ():
        if isinstance(brush := getattr(deck.current, "brush", None), Brush):
            brush.setEnabled(False)
