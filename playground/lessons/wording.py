"""A lesson's own texts, in the window's language."""

import re

from engine.lessons.lesson import Step, Text, in_language
from engine.words import Message
from playground.language import language
from playground.text import tr

_MOST_LETTERS = 60
_LONGEST_UNBROKEN = 24
_SIGN = r"[^()\n\u3000-\u9fff\uff00-\uffef]"  # no bracket, and nothing Chinese
_MATHS = re.compile(
    rf"\((?:{_SIGN}|\({_SIGN}*\))*\)|\|\w+\||‖{_SIGN}+?‖|∂\w+/∂\w+| ?___| = ",
)


def worded(text: Text) -> str:
    """A line never breaks at an equals sign, or within a short piece of maths."""
    return _MATHS.sub(_joined, in_language(text, language()))


def _joined(found: re.Match[str]) -> str:
    if len(found[0]) > _LONGEST_UNBROKEN or re.search("[a-z]{4}", found[0]):
        return found[0].replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
    joined = found[0].replace(" ", "\N{NO-BREAK SPACE}")
    return re.sub("(?<=[|‖/_+])(?=.)|(?<=.)(?=[|‖_−+])", "\N{WORD JOINER}", joined)


def said(name: Message | str) -> str:
    return tr(name) if isinstance(name, Message) else name


def step_name(index: int, step: Step) -> str:
    """For lists: its number, and its heading or else how its text begins."""
    words = " ".join((worded(step.heading) or worded(step.text)).split())
    short = words if len(words) <= _MOST_LETTERS else words[:_MOST_LETTERS] + "…"
    return f"{index + 1}. {short}"
