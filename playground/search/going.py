"""Takes the user to what the search has found."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from engine.lessons.files import glossary
from engine.settings import DATA, controls
from engine.steppers.family import ModelSettings
from engine.steppers.stepper import State
from engine.words import Message
from playground.lessons.pointer import Pointer
from playground.lessons.tutor import Tutor
from playground.lessons.wording import worded
from playground.search import index
from playground.search.dialog import Search
from playground.search.index import Entry
from playground.search.ways import Way, way_to
from playground.tabs.tab import Tab
from playground.text import tr

_POINTING_MS = 2500


def _has_panel(entry: Entry, state: State) -> bool:
    settings = state.settings
    models = (settings.model, settings.family_name) if isinstance(settings, ModelSettings) else ()
    kinds = (kind for model in ("", *models) for kind in index.panel_kinds(entry.tab, model))
    return any(kind.title == entry.key and kind.applies(state) for kind in kinds)


def _bring_on_offer(tab: Tab, entry: Entry, is_offered: Callable[[State], bool]) -> bool:
    """Says what had to change for it, or that it cannot be had."""
    session, name = tab.session, worded(entry.title)
    if is_offered(session.state):
        return True
    changes, preset = way_to(session.experiment, is_offered) or Way({})
    if preset:
        session.load(preset, **changes)
    elif changes:
        session.change(**changes)
    if not is_offered(session.state):
        session.complain(Message("“{name}” needs other data or settings.", name=name))
        return False
    labels = [DATA] * bool(preset) + [controls(session.settings)[key].label for key in changes]
    changed = ", ".join(map(tr, labels))
    tab.announce(tr("To show “{name}”, this has changed: {what}.", name=name, what=changed))
    tab.redraw()
    return True


def _point_at(tab: Tab, name: str) -> None:
    pointer = Pointer(tab)
    follow = QTimer(pointer, interval=100)  # the layout is still settling
    follow.timeout.connect(partial(pointer.point_at, name))
    follow.start()
    QTimer.singleShot(_POINTING_MS, pointer, pointer.deleteLater)


def _show_setting(tab: Tab, entry: Entry, tutor: Tutor) -> None:
    """One that no built-in dataset offers is shown on the glossary's example of it."""
    if _bring_on_offer(tab, entry, lambda state: state.offers(entry.key)):
        editor = tab.form.reveal(entry.key)
        getattr(editor.input, "track", editor.input).setFocus(Qt.FocusReason.TabFocusReason)
        QTimer.singleShot(50, editor, partial(tab.sidebar.ensureWidgetVisible, editor))
        _point_at(tab, entry.key)
    elif tab.session.state.data.preset:
        for term in [term for term in glossary() if entry.key in term.controls][:1]:
            tab.session.complain(None)
            tutor.show_term(term)


def _show_panel(tab: Tab, entry: Entry) -> None:
    if _bring_on_offer(tab, entry, partial(_has_panel, entry)):
        for deck in tab.decks:
            if any(kind.title == entry.key for kind in deck.offered(tab.session.state)):
                tab.session.choose_panel(deck.name, entry.key)
            else:
                deck.enlarge.setChecked(False)
        _point_at(tab, entry.key)


def _go(entry: Entry, tutor: Tutor, show_tab: Callable[[str], Tab]) -> None:
    if entry.kind == index.TERM:
        tutor.show_glossary(glossary()[int(entry.key)])
    elif entry.kind == index.LESSON:
        tutor.start_course(entry.key)
    elif entry.kind == index.EXERCISE:
        tutor.practise(entry.key)
    elif entry.kind == index.TAB:
        show_tab(entry.tab)
    elif tutor.vacate(entry.tab):
        tab = show_tab(entry.tab)
        if entry.kind == index.MODEL:
            tab.session.change(model=entry.key)
        elif entry.kind == index.DATASET:
            tab.session.choose_preset(entry.key)
        elif entry.kind == index.PANEL:
            _show_panel(tab, entry)
        else:
            _show_setting(tab, entry, tutor)


def find_anything(window: QWidget, tab: str, tutor: Tutor, show_tab: Callable[[str], Tab]) -> None:
    dialog = Search(window, tab)
    if dialog.exec():
        _go(dialog.entry, tutor, show_tab)
    dialog.deleteLater()
