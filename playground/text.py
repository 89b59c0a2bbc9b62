"""Words and numbers as the user reads them."""

import html
import math

from PySide6.QtCore import QCoreApplication

from engine.numerals import factor as factor
from engine.numerals import number as number
from engine.words import Message, filled


def tr(text: str | Message, /, **values: object) -> str:
    """Translates a template, then fills it. Never pass an f-string, or a user's text."""
    if isinstance(text, Message):
        return tr(text.template, **text.values)
    translated = QCoreApplication.translate("", text)
    worded = {key: tr(item) if isinstance(item, Message) else item for key, item in values.items()}
    return filled(translated, worded) if worded else translated


def percent(share: float | None) -> str:
    return "–" if share is None or math.isnan(share) else f"{round(share, 3):.1%}"


def literal(text: str) -> str:
    """For tooltips and pyqtgraph labels, which would otherwise read a user's text as HTML."""
    return f"<span style='white-space:pre-wrap'>{html.escape(text)}</span>"
