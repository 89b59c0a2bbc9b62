"""Typed features, checked against a dataset and fitted to its training rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine.data.dataset import Dataset
from engine.data.kinds import Category
from engine.maths.basics import Floats
from engine.maths.features import Formula
from engine.maths.formulas import FUNCTIONS, LONGEST, Mistake, Term, parse
from engine.words import Problem, phrase

_MOST_NAMED = 20
_MISTAKES = {
    "value": phrase("In “{text}”, a number, a column or “(” is missing at character {place}."),
    "operator": phrase(
        "In “{text}”, “{found}” cannot stand at character {place}. Is one of + − * / ^ missing?"
    ),
    "open": phrase("In “{text}”, the bracket at character {place} is never closed."),
    "call": phrase("In “{text}”, “{found}” at character {place} needs brackets: {found}(…)."),
    "name": phrase(
        "In “{text}”, “{found}” at character {place} is no input column ({columns}), and none "
        "of {functions}."
    ),
    "close": phrase(
        "In “{text}”, “{found}” at character {place} is unknown. Did you mean {close}?"
    ),
    "indicator": phrase("In “{text}”, the “[” at character {place} must open [column = category]."),
    "category": phrase(
        "In “{text}”, a category and “]” are missing at character {place}. There are: {close}."
    ),
    "long": phrase("This formula is too long or too deeply nested. It can have {most} characters."),
}


def numbered(names: Sequence[str]) -> str:
    """Which column is x1, which is x2, and so on."""
    pairs = [
        f"x{at}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{name}"
        for at, name in enumerate(names[:_MOST_NAMED], 1)
    ]
    return ", ".join(pairs + ["…"] * (len(names) > _MOST_NAMED))


def _used_as_numbers(term: Term) -> Iterator[int]:
    if term.operation == "column":
        yield int(term.value)
    for part in () if term.operation == "is" else term.parts:
        yield from _used_as_numbers(part)


def typed_feature(text: str, data: Dataset, train: Floats, origins: dict[int, float]) -> Formula:
    """Raises Problem, with the place of a mistake or the row in which it is undefined."""
    try:
        term = parse(text, data.columns, [kind.categories for kind in data.kinds])
    except Mistake as mistake:
        raise Problem(
            _MISTAKES["close" if mistake.what == "name" and mistake.close else mistake.what],
            text=text,
            place=mistake.place,
            found=mistake.found,
            close=mistake.close,
            columns=numbered(data.columns),
            functions=", ".join(FUNCTIONS),
            most=LONGEST,
        ) from None
    if not term.columns:
        raise Problem("“{text}” uses no column, so it is the same for every row.", text=text)
    for column in _used_as_numbers(term):
        if type(data.kind(column)) is Category:
            raise Problem(
                "In “{text}”, “{name}” is a category. Write [{name} = {category}] for 1 or 0.",
                text=text,
                name=data.columns[column],
                category=data.categories(column)[0],
            )
    formula = Formula(term, tuple(origins.items()))
    if len(rows := np.flatnonzero(formula.is_undefined(data.x))):
        point = data.x[rows[:1]]
        part = next(
            each
            for each in term.innermost_first()
            if replace(formula, term=each).is_undefined(point)
        )
        values = (f"{data.columns[at]} = {data.shown(at, point[0, at])}" for at in term.columns)
        raise Problem(
            "In “{text}”, {part} is undefined or too large at point {row:,}, where {values}. "
            "Such points: {count:,}.",
            text=text,
            part=part.text,
            row=int(rows[0]) + 1,
            values=", ".join(values),
            count=len(rows),
        )
    return replace(formula, fallback=float(np.median(formula(train))))
