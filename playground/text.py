"""Words and numbers as the user reads them."""

import html
import math

from PySide6.QtCore import QCoreApplication

from engine.words import Message


def tr(text: str | Message, /, **values: object) -> str:
    """Translates a template, then fills it. Never pass an f-string, or a user's text."""
    if isinstance(text, Message):
        return tr(text.template, **text.values)
    translated = QCoreApplication.translate("", text)
    filled = {key: tr(item) if isinstance(item, Message) else item for key, item in values.items()}
    return translated.format(**filled) if filled else translated


def number(value: float | None, digits: int = 4) -> str:
    """To `digits` significant digits, with a real minus sign; a dash for no value."""
    if value is None or math.isnan(value):
        return "–"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    whole = 10**digits - 0.5 <= abs(value) < 1e7
    text = f"{value:.0f}" if whole else f"{value + 0.0:.{digits}g}"
    return text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace("-", "−")


def factor(value: float, digits: int = 4) -> str:
    """A number inside a product or after a sign: in brackets if negative."""
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def percent(share: float | None) -> str:
    return "–" if share is None or math.isnan(share) else f"{round(share, 3):.1%}"


def literal(text: str) -> str:
    """For tooltips and pyqtgraph labels, which would otherwise read a user's text as HTML."""
    return f"<span style='white-space:pre-wrap'>{html.escape(text)}</span>"
