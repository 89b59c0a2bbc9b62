"""Features typed as formulas over the columns, such as log(fare + 1).

A formula is read by this grammar into a tree of arithmetic, so it can never run as code:

    sum = product {(+ | −) product}        signed = (+ | −) signed | power
    product = signed {(* | /) signed}      power = atom [^ signed]
    atom = number | column | constant | function (sum) | (sum) | “[” column = category “]”
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np

from engine.maths.basics import Floats

FUNCTIONS: dict[str, Callable[..., Floats]] = {
    "log": np.log, "ln": np.log, "log2": np.log2, "log10": np.log10, "exp": np.exp,
    "sqrt": np.sqrt, "abs": np.abs, "sin": np.sin, "cos": np.cos, "tan": np.tan, "tanh": np.tanh,
}  # fmt: skip
_OPERATIONS = FUNCTIONS | {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power,
    "negative": np.negative,
}  # fmt: skip
_CONSTANTS = {"pi": np.pi, "π": np.pi, "e": np.e}
_SIGNS = str.maketrans("−–×·÷（）₀₁₂₃₄₅₆₇₈₉", "--**/()0123456789")
_POWERS = {"²": 2.0, "³": 3.0}
_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_WORD = re.compile(r"[^\W²³]+")
_UNIT = re.compile(r"\s*[(\[].*[)\]]\s*$")
LONGEST = 200  # characters, which also bounds the depth of the tree
_DEEPEST, _MOST_LISTED = 30, 20
LARGEST = 1e100


class Mistake(Exception):
    """`what` is wrong at the character `place`, from 1, where `found` stands."""

    def __init__(self, what: str, place: int, found: str = "", close: str = "") -> None:
        super().__init__(what)
        self.what, self.place, self.found, self.close = what, place, found, close


@dataclass(frozen=True)
class Term:
    """An operation on `parts`, or else a "number" or a "column" with that `value`.

    "is" gives 1 where its one part, a column, holds the code `value`, and else 0.
    """

    text: str
    operation: str
    parts: tuple["Term", ...] = ()
    value: float = 0.0

    def __call__(self, x: Floats) -> Floats:
        """NaN wherever any part of it is undefined, or too large to compute with."""
        if self.operation == "number":
            values = np.full(len(x), self.value)
        elif self.operation == "column":
            values = x[:, int(self.value)]
        elif self.operation == "is":
            values = (self.parts[0](x) == self.value).astype(float)
        else:
            given = [part(x) for part in self.parts]
            with np.errstate(all="ignore"):
                values = _OPERATIONS[self.operation](*given) + 0 * sum(given)
        return np.where(np.abs(values) < LARGEST, values, np.nan)

    def innermost_first(self) -> Iterator["Term"]:
        for part in self.parts:
            yield from part.innermost_first()
        yield self

    @property
    def columns(self) -> tuple[int, ...]:
        leaves = (each for each in self.innermost_first() if each.operation == "column")
        return tuple(dict.fromkeys(int(each.value) for each in leaves))


def parse(text: str, names: Sequence[str], categories: Sequence[Sequence[str]] = ()) -> Term:
    """A column goes by its name, in any letter case, or as x1, x2, … Raises Mistake.

    Where that leaves no doubt, a name may drop its unit in brackets, and have _ for its blanks.
    `categories` has each column's, in the order of their codes.
    """
    if len(text) > LONGEST:
        raise Mistake("long", LONGEST)
    reader = _Reader(text, names, categories)
    term = reader.sum()
    if reader.ahead():
        raise reader.mistake("operator")
    return term


class _Reader:
    def __init__(
        self, text: str, names: Sequence[str], categories: Sequence[Sequence[str]]
    ) -> None:
        self.written, self.text, self.at, self.depth = text, text.translate(_SIGNS), 0, 0
        self.names = [name.translate(_SIGNS) for name in names]
        self.categories = dict(enumerate(categories))

    def ahead(self) -> str:
        """The next character that is no blank."""
        self.at = len(self.text) - len(self.text[self.at :].lstrip())
        return self.text[self.at : self.at + 1]

    def takes(self, *signs: str) -> str:
        self.ahead()
        sign = next((each for each in signs if self.text.startswith(each, self.at)), "")
        self.at += len(sign)
        return sign

    def mistake(self, what: str, close: str = "") -> Mistake:
        word = _WORD.match(self.written, self.at)
        return Mistake(what, self.at + 1, word[0] if word else self.written[self.at :][:1], close)

    def made(self, start: int, operation: str, *parts: Term, value: float = 0.0) -> Term:
        return Term(self.written[start : self.at].strip(), operation, parts, value)

    def sum(self) -> Term:
        start, term = self.at, self.product()
        while sign := self.takes("+", "-"):
            term = self.made(start, sign, term, self.product())
        return term

    def product(self) -> Term:
        start, term = self.at, self.signed()
        while sign := self.takes("*", "/"):
            term = self.made(start, sign, term, self.signed())
        return term

    def signed(self) -> Term:
        start, self.depth = self.at, self.depth + 1
        if self.depth > _DEEPEST:
            raise self.mistake("long")
        if sign := self.takes("+", "-"):
            term = self.signed()
            term = self.made(start, "negative", term) if sign == "-" else term
        else:
            term = self.atom()
            if power := self.takes(*_POWERS):
                term = self.made(start, "^", term, Term(power, "number", value=_POWERS[power]))
            elif self.takes("^", "**"):
                term = self.made(start, "^", term, self.signed())
        self.depth -= 1
        return term

    def atom(self) -> Term:
        if self.ahead() == "(":
            return self.bracketed()
        start, word = self.at, _WORD.match(self.text, self.at)
        key, number = word[0].lower() if word else "", _NUMBER.match(self.text, start)
        column, size = self.named_column(self.names)
        if number and number.end() >= start + size:
            self.at = number.end()
            return self.made(start, "number", value=float(number[0]))
        if not size and self.takes("["):
            return self.indicator(start)
        if not word and not size:
            raise self.mistake("value")
        is_call = key in FUNCTIONS and self.text[start + len(key) :].lstrip()[:1] == "("
        if size > len(key) or (size and not is_call):
            self.at += size
            return self.made(start, "column", value=column)
        if is_call:
            self.at += len(key)
            return self.made(start, key, self.bracketed())
        if key in _CONSTANTS:
            self.at += len(key)
            return self.made(start, "number", value=_CONSTANTS[key])
        if re.fullmatch(r"x[1-9]\d*", key, re.ASCII) and int(key[1:]) <= len(self.names):
            self.at += len(key)
            return self.made(start, "column", value=int(key[1:]) - 1)
        bare = [_UNIT.sub("", name).lower() for name in self.names]
        for names in (bare, [re.sub(r"\W+", "_", name) for name in bare]):
            column, size = self.named_column(names)
            if size and names.count(names[column]) == 1:
                self.at += size
                return self.made(start, "column", value=column)
        raise self.mistake("call" if key in FUNCTIONS else "name", self.nearest(key, bare))

    def nearest(self, key: str, bare: Sequence[str]) -> str:
        """The column or function that may be meant, by its whole name or by one word of it."""
        words = {
            word: name
            for name, short in zip(self.names, bare, strict=True)
            for word in (short, *re.findall(r"[^\W_]{3,}", short))
        }
        known = {name: name for name in FUNCTIONS} | words
        return next((known[word] for word in get_close_matches(key, known, 1, 0.7)), "")

    def indicator(self, start: int) -> Term:
        column = self.atom()
        words = self.categories.get(int(column.value), ()) if column.operation == "column" else ()
        if not words or not self.takes("==", "="):
            raise Mistake("indicator", start + 1)
        self.ahead()
        for case in (0, re.IGNORECASE):
            for code, word in enumerate(words):
                if found := re.match(rf"{re.escape(word)}\s*\]", self.written[self.at :], case):
                    self.at += found.end()
                    return self.made(start, "is", column, value=code)
        raise self.mistake("category", ", ".join(words[:_MOST_LISTED]))

    def bracketed(self) -> Term:
        self.takes("(")
        opened, term = self.at, self.sum()
        if not self.ahead():
            raise Mistake("open", opened, "(")
        if not self.takes(")"):
            raise self.mistake("operator")
        return term

    def named_column(self, names: Sequence[str]) -> tuple[int, int]:
        """The column whose name is the longest that stands here, and that length; else 0."""
        rest, best = self.text[self.at :], (0, False, 0)
        for column, name in enumerate(names):
            size = len(name)
            is_cut = _WORD.fullmatch(rest[size - 1 : size + 1]) and len(rest) > size
            if rest[:size].lower() == name.lower() and not is_cut:
                best = max(best, (size, rest.startswith(name), column))
        return best[2], best[0]
