"""All that can be found, under its names in every language."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from engine.lessons.files import course, glossary
from engine.lessons.lesson import Text, in_language
from engine.practice import UNITS
from engine.registry import MODELS, TABS, stepper_for
from engine.settings import controls
from engine.words import phrase
from playground.language import LANGUAGES, in_every_language
from playground.panels.panel import PanelKind
from playground.practice.mistakes import MISTAKES
from playground.tabs import tab_class
from playground.tabs.model_tab import view_named

TERM, LESSON, EXERCISE = phrase("Term"), phrase("Lesson"), phrase("Exercise")
TAB, MODEL, DATASET = phrase("Tab"), phrase("Model"), phrase("Dataset")
PANEL, SETTING = phrase("Panel"), phrase("Setting")
_ORDER = TAB, TERM, LESSON, MODEL, DATASET, PANEL, SETTING, EXERCISE
_MOST_FOUND = 60
# Panels and settings that a tab inherits, but cannot come to offer by itself.
_ABSENT = {
    "activations": ("points", "noise", "standardize", "network"),
    "classifier": ("Basis", "harmonics", "frequency"),
    "regression": ("Margins", "Hidden", "x_axis", "y_axis", "criterion", "category_split"),
    "backprop": ("points", "noise"),
    "text": ("objective",),
}


class Entry(NamedTuple):
    """`key` names it among its kind. A match in `about` counts less than one in its names."""

    kind: str
    key: str
    title: Text
    tab: str = ""
    also: Sequence[str] = ()
    about: Sequence[Text] = ()


def _spellings(text: Text) -> list[str]:
    return [in_language(text, code) for code in LANGUAGES]


def _folded(text: str) -> str:
    return text.casefold().replace("-", " ").replace("_", " ").replace("²", "2").replace("₁", "1")


def _run_together(*texts: Text) -> str:
    return _folded(" ".join(words for text in texts for words in _spellings(text)))


def panel_kinds(tab: str, model: str = "") -> list[PanelKind]:
    """The tab's own, or else those that this family brings."""
    own = tab_class(tab)
    cards = own.model_panels, own.stage_panels, own.lower_panels
    return [kind for card in (view_named(model).panels if model else cards) for kind in card]


def _in_tab(tab: str) -> Iterator[Entry]:
    stepper, models = stepper_for(tab), [name for name in MODELS if tab in MODELS[name]]
    known = controls(stepper.settings)
    yield Entry(TAB, tab, in_every_language(TABS[tab]), tab)
    for name in models:
        yield Entry(MODEL, name, in_every_language(known["model"].choices[name]), tab, [name])
    for key, preset in stepper.presets.items():
        yield Entry(DATASET, key, in_every_language(preset.label), tab, [key])
    titles = (kind.title for model in ("", *models) for kind in panel_kinds(tab, model))
    for title in dict.fromkeys(titles):
        yield Entry(PANEL, title, in_every_language(title), tab)
    for key, control in known.items():
        if control.section:
            about = [*map(in_every_language, (control.help, *control.choices.values()))]
            yield Entry(SETTING, key, in_every_language(control.label), tab, [key], about)


def _other_names(title: Text) -> list[str]:
    """Of the terms in a title, such as SGD."""
    words = _run_together(title)
    named = (term for term in glossary() if any(_folded(n) in words for n in term.name.values()))
    return [name for term in named for name in term.also]


def _entries() -> Iterator[Entry]:
    for place, term in enumerate(glossary()):
        yield Entry(TERM, str(place), term.name, "", term.also, [term.text])
    for key, lesson in course().items():
        texts = [step.text for step in lesson.steps]
        yield Entry(LESSON, key, lesson.title, "", _other_names(lesson.title), texts)
    yield Entry(EXERCISE, MISTAKES, in_every_language(phrase("My mistakes")))
    for unit in UNITS:
        yield Entry(EXERCISE, unit.name, in_every_language(unit.name))
        for key, kind in unit.kinds.items():
            yield Entry(EXERCISE, key, in_every_language(kind.title))
    for tab in TABS:
        yield from (entry for entry in _in_tab(tab) if entry.key not in _ABSENT.get(tab, ()))


@cache
def index() -> list[tuple[Entry, list[str], str]]:
    """Each entry, with its names and its other words ready for comparing."""
    return [
        (
            entry,
            [_folded(name) for name in (*_spellings(entry.title), *entry.also)],
            _run_together(in_every_language(entry.kind), *entry.about),
        )
        for entry in _entries()
    ]


def search(text: str, tab: str) -> list[Entry]:
    """Whole names first, then parts of names, then the other words; in each, this tab's first."""
    words = _folded(text).split()
    wanted, ranked = " ".join(words), []
    for entry, names, about in index() if words else ():
        named = " ".join(names)
        if not all(word in named or word in about for word in words):
            continue
        ranks = (
            wanted not in names,
            f" {wanted}" not in f" {named}",
            not all(word in named for word in words),
            entry.tab not in ("", tab),
            _ORDER.index(entry.kind),
        )
        ranked.append((ranks, entry))
    return [entry for _, entry in sorted(ranked, key=lambda each: each[0])][:_MOST_FOUND]
