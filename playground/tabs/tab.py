"""The skeleton that every tab has."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import inf
from typing import ClassVar, Generic, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from engine.settings import DATA
from engine.steppers.stepper import Blocked, SettingsT, State, StateT, Status
from playground.pace import FIGURES, Pace
from playground.panels.cards import Cards
from playground.panels.deck import Deck
from playground.panels.focus import is_focused, shows
from playground.panels.panel import PanelKind
from playground.session import Session
from playground.text import tr
from playground.theme import px
from playground.widgets.basics import column, holder, row, scrolling
from playground.widgets.form import SettingsForm
from playground.widgets.gallery import Gallery
from playground.widgets.refusal import Refusal
from playground.widgets.status import Notice, StatusBar
from playground.widgets.transport import Transport

_MANY_SKIPPED = 0.05  # of the rows


class CardPanels(NamedTuple):
    model: Sequence[PanelKind] = ()
    stage: Sequence[PanelKind] = ()
    lower: Sequence[PanelKind] = ()


class Tab(QWidget, Generic[StateT, SettingsT]):
    """A subclass lists the panels of its three cards and words its own steps.

    A card with no panel to offer is hidden. The lower card offers at most five at a time.
    """

    model_panels: ClassVar[Sequence[PanelKind]] = ()
    stage_panels: ClassVar[Sequence[PanelKind]] = ()
    lower_panels: ClassVar[Sequence[PanelKind]] = ()
    model_share: ClassVar[float] = 0.43  # of the width
    lower_share: ClassVar[float] = 0.36  # of the height
    opening_formulas: ClassVar[Sequence[str]] = ()  # typeset ahead of the first visit

    # Asks the window to start another tab: its key, a Dataset or a preset's name, and settings.
    send = Signal(str, object, dict)
    redrawn = Signal()

    def __init__(self, session: Session[StateT, SettingsT]) -> None:
        super().__init__()
        self.session = session
        self._pace = Pace(session.player, FIGURES)
        self._news: tuple[object, str] = None, ""
        self.setObjectName("page")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.transport, self.status, self.gallery = (
            Transport(session),
            StatusBar(),
            Gallery(session),
        )
        extras = dict(self.form_extras())
        self.form = SettingsForm(session, extras | {DATA: [self.gallery, *extras.get(DATA, ())]})
        self._side_content = column((self.form, 1), gap=0)
        self.sidebar = scrolling(holder(self._side_content))
        self._side_column = column((self.sidebar, 1), gap=0, margin=(0, 0, 1, 0))
        self._side = holder(self._side_column, "sidebar")
        self._side.setFixedWidth(min(px(268), 320))
        kinds = self.panels(session.state)
        self.model_deck = Deck(session, "model card", kinds.model)
        self.stage_deck = Deck(session, "stage card", kinds.stage)
        self.lower_deck = Deck(session, "lower card", kinds.lower)
        self.decks = self.model_deck, self.stage_deck, self.lower_deck
        self.cards = Cards(self.transport, *self.decks, self.model_share, self.lower_share)
        self._lines = column((row(self._side, (self.cards, 1), gap=0), 1), self.status, gap=0)
        self.setLayout(self._lines)
        self.refusal = Refusal(self, session)
        for deck in self.decks:
            deck.enlarge.toggled.connect(session.player.wake)
        # A text box or a slider that has the focus keeps these keys for itself.
        self._transport_keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: self.transport.step_back,
            Qt.Key.Key_Right: self.transport.step_forward,
            Qt.Key.Key_Home: self.transport.rewind,
            Qt.Key.Key_End: self._to_end,
            Qt.Key.Key_Space: session.toggle_play,
        }
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_BracketLeft: partial(self._select_next, -1),
            Qt.Key.Key_BracketRight: partial(self._select_next, 1),
            Qt.Key.Key_Escape: self.setFocus,
        }
        QShortcut(QKeySequence("Ctrl+R"), self, session.reset)
        session.player.frame.connect(self.draw_frame)

    def panels(self, state: StateT | Blocked[SettingsT]) -> CardPanels:
        """The kinds that each card holds just now. Asked in every frame, blocked or not."""
        return CardPanels(self.model_panels, self.stage_panels, self.lower_panels)

    def form_extras(self) -> Mapping[str, Sequence[QWidget]]:
        """Further widgets for the sidebar, by section: see SettingsForm."""
        return {}

    def position(self, state: StateT) -> str:
        return _step_count(state)

    def next_step(self, state: StateT) -> str:
        """The step button's label."""
        return tr("Step")

    def notice(self, state: StateT) -> Notice:
        """What is happening now."""
        if state.status is Status.CONVERGED:
            return Notice(tr("Converged after {steps:,} steps.", steps=state.step), "good")
        return Notice(tr("Press Play, or take one step at a time."))

    def blocked_notice(self, state: Blocked[SettingsT]) -> Notice:
        offer = None if len(state.data) else self.skipped_notice(state)
        return offer or Notice(tr(state.reason), "warning")

    def skipped_notice(self, state: State) -> Notice | None:
        """An offer to fill the gaps, if they cost many rows."""
        count = len(state.data.incomplete or ())
        if count < _MANY_SKIPPED * (total := count + len(state.data)) or not count:
            return None
        text = tr("Rows skipped for a gap: {count:,} of {total:,}.", count=count, total=total)
        fill = partial(self.session.change, gaps="fill")
        return Notice(text, "warning", tr("Fill the gaps"), fill)

    def show_guide(self, guide: QWidget, footer: QLayout, controls: Sequence[str]) -> None:
        """Puts a lesson in the side panel, with only these controls beneath it."""
        self._side_content.insertWidget(0, guide)
        self._side_column.addLayout(footer)
        self._side.setFixedWidth(min(px(312), 340))
        self.show_only(controls)

    def show_scene(self, strip: QWidget, controls: Sequence[str]) -> None:
        """Puts a lecture's words on top. The side panel stays only for these controls."""
        self._lines.insertWidget(0, strip)
        self.show_only(controls)
        self._side.setVisible(bool(controls))

    def show_only(self, controls: Sequence[str]) -> None:
        self.form.show_only(controls)

    def announce(self, text: str) -> None:
        """Says that something was done, until the run next changes."""
        self._news = self.session.state, text
        self.session.player.wake()

    def draw_frame(self) -> None:
        """Most frames of a playing run need only the panels. The scrubber glides in a replay."""
        timeline = self.session.timeline
        if self._pace.is_due() or timeline.step < timeline.end:
            self.redraw()
            return
        for deck in self.decks:
            if deck.isVisible():
                deck.follow(self.session.state)

    def redraw(self) -> None:
        session = self.session
        session.drop_stale_selection()
        state = session.state
        self._fill_decks()
        self.form.refresh()
        if isinstance(state, Blocked):
            self.transport.refresh(_step_count(state), tr("Step"))
        else:
            self.transport.refresh(self.position(state), self.next_step(state))
        offering = self._offering()
        enlarged = [deck for deck in offering if deck.enlarge.isChecked()]
        shown = enlarged or [deck for deck in offering if not self._gives_way(deck)]
        self.cards.upper.setVisible(shown != [self.lower_deck])
        for deck in self.decks:
            deck.setVisible(deck in shown)
        for deck in shown:
            deck.redraw(state)
        self._share_room(shown)
        if session.complaint:
            self.status.show_notice(Notice(tr(session.complaint), "bad"))
        elif session.aside.is_behind:
            late = tr("Not caught up yet: the pictures and figures are from earlier in this drag.")
            self.status.show_notice(Notice(late))
        elif self._news[0] is state:
            self.status.show_notice(Notice(self._news[1], "good"))
        elif isinstance(state, Blocked):
            self.status.show_notice(self.blocked_notice(state))
        else:
            self.status.show_notice(self.notice(state))
        if not shows(session, "status"):
            is_urgent = self.status.notice.tone == "bad" or isinstance(state, Blocked)
            self.status.setVisible(is_urgent or self._news[0] is state)
        self.refusal.refresh()
        self.redrawn.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = self._keys | (self._transport_keys if self.transport.isEnabled() else {})
        if action := keys.get(event.key()):
            action()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Controls are built when first needed, so their order is set by where they stand."""
        order = []
        for region in (self._side, self.transport, *self.decks, self.status):
            inside = region.findChildren(QWidget)
            stops = [
                each
                for each in inside
                if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
            ]
            order += sorted(stops, key=partial(_reading_place, region))
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        return super().focusNextPrevChild(forward)

    def showEvent(self, event: QShowEvent) -> None:
        self.session.player.rest(False)
        self.redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.player.rest(True)

    def _share_room(self, shown: list[Deck]) -> None:
        model, lower = self.model_deck.current, self.lower_deck.current
        if lower and lower.title == self.session.chosen_panels.get(self.lower_deck.name):
            self.cards.make_room(lower.room, lower.needed_height())
        else:
            self.cards.make_room(0, 0)
        is_pair = is_focused(self.session) and shown == [self.model_deck, self.stage_deck]
        self.cards.lay_flat(model.needed_height() if model and is_pair else inf)

    def _offering(self) -> list[Deck]:
        """Where a lesson allows no panel that applies, the main plot stands in."""
        state, stage = self.session.state, self.stage_deck
        if offering := [deck for deck in self.decks if deck.offered(state)]:
            return offering
        stage.only = [kind.title for kind in stage.kinds if kind.applies(state)][:1]
        return [stage] if stage.only else []

    def _gives_way(self, deck: Deck) -> bool:
        """The lower card does to a tall panel, until it is asked for again, or by a lesson."""
        if deck is not self.lower_deck or deck.only is not None:
            return False
        stage, chosen = self.stage_deck, self.session.chosen_panels
        asked = [title for card, title in chosen.items() if card in (stage.name, deck.name)]
        offered = stage.offered(self.session.state)
        return any(kind.is_tall and asked[-1:] == [kind.title] for kind in offered)

    def _fill_decks(self) -> None:
        for deck, kinds in zip(self.decks, self.panels(self.session.state), strict=True):
            deck.hold(kinds)

    def _select_next(self, direction: int) -> None:
        if rows := len(self.session.state.data):
            selected = self.session.selection.row
            if selected is None:
                selected = -1 if direction > 0 else 0
            self.session.select_row((selected + direction) % rows)

    def _to_end(self) -> None:
        self.session.seek(self.session.timeline.end)


def _step_count(state: State) -> str:
    return tr("Step {step:,}", step=state.step)


def _reading_place(region: QWidget, widget: QWidget) -> tuple[int, int]:
    centre = widget.mapTo(region, widget.rect().center())
    return (centre.y() + 2) // px(8), centre.x()
