"""How a row's categories, dates and gaps become numbers."""

from collections.abc import Callable, Iterator

import numpy as np

from engine.data.kinds import NUMBER, Date
from engine.maths.basics import Flags, Floats
from engine.maths.features import Formula, Indicator, Monomial
from engine.steppers.trainer.design import Design
from playground.names import on_screen
from playground.text import number, tr

_MOST_INDICATORS = 8  # that are written out


def encoding_lines(
    design: Design, x: Floats, gaps: Flags, digits: int, cell: Callable[[int, float], str]
) -> Iterator[str]:
    """`x` is one row, whose `gaps` have been filled. `cell` words a column's value."""
    data = design.data
    for at in range(data.width) if data.kinds else np.flatnonzero(gaps).tolist():
        name, kind = on_screen(data).columns[at], data.kind(at)
        value = cell(at, x[at])
        if gaps[at]:
            filled = {"name": name, "value": value, "typical": tr(kind.typical_name)}
            yield tr("{name}: gap → {value}, {typical}", **filled)
        if kind != NUMBER and (made := _encoded(design, at, x, digits)):
            yield f"{name} = {value} → {made}"
    for formula in design.features:
        if isinstance(formula, Formula) and formula.is_undefined(x[None]):
            filled = {"name": formula.term.text, "value": number(formula.fallback, digits)}
            yield tr("{name}: undefined here → {value}, the training median", **filled)


def _encoded(design: Design, at: int, x: Floats, digits: int) -> str:
    """Empty where the model takes the column as it is, or not at all."""
    kind, own = design.data.kind(at), [each for each in design.features if each.columns == (at,)]
    if isinstance(kind, Date):
        for origin in (dict(each.origins).get(at) for each in own if isinstance(each, Monomial)):
            if origin is not None:
                days = number(x[at] - origin, digits)
                return tr("{days} days since {first}", days=days, first=kind.shown(origin))
    bits = [int(each(x[None])[0]) for each in own if isinstance(each, Indicator)]
    if not bits:
        return ""
    if len(bits) <= _MOST_INDICATORS:
        text = f"({', '.join(map(str, bits))})" if bits[1:] else str(bits[0])
    elif any(bits):
        text = tr("1 at place {place} of {count}", place=bits.index(1) + 1, count=len(bits))
    else:
        text = tr("0 at all {count} places", count=len(bits))
    if any(bits) or kind.key == "yes_no":
        return text
    if round(x[at]) in design.seen(at):
        return tr("{bits}, the reference", bits=text)
    return tr("{bits}, unseen in training", bits=text)
