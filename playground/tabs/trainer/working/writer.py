"""What all parts of a working share: the point, and how numbers are put."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np

from engine.data.kinds import NUMBER, UNSEEN
from engine.maths.basics import Flags, Floats, subscript
from engine.maths.features import Code, Formula, Indicator, Monomial, expand
from engine.steppers.trainer.state import TrainerState
from playground.names import cell_text, feature_names, is_indicator, on_screen
from playground.tabs.trainer.working.encoding import encoding_lines
from playground.text import factor, number, tr
from playground.widgets.sheet import Step

FEW_LINES, MOST_LINES = 10, 1000  # of one list: at first, and when all are asked for
DIGITS = 5

StateT = TypeVar("StateT", bound=TrainerState, covariant=True)


def indexed(letter: str, index: int) -> str:
    return letter + subscript(index + 1)


@dataclass
class Room:
    """How many lines a list may take, and the longest list that has asked."""

    lines: int = FEW_LINES
    longest: int = 0


def left_out(count: int, shown: Sequence[object]) -> tuple[str, ...]:
    return (tr("… and {count:,} more", count=count - len(shown)),) if count > len(shown) else ()


@dataclass(frozen=True)
class Writer(Generic[StateT]):
    """Of a row of the data; or, with a `row` of None, of a `point` that has no target."""

    state: StateT
    row: int | None
    digits: int = DIGITS
    inline_terms: int = 4  # the products that fit on one line
    point: Floats | None = field(default=None, kw_only=True)
    typed: Sequence[str] = field(default=(), kw_only=True)  # the point's cells
    room: Room = field(default_factory=Room, kw_only=True)

    @property
    def x(self) -> Floats:
        """The point, in the data's own units."""
        if self.point is not None:
            return self.state.design.filled(self.point)
        assert self.row is not None
        return self.state.data.x[self.row]

    @property
    def gaps(self) -> Flags:
        """Where `x` holds what the design fills in."""
        if self.point is not None:
            return np.isnan(self.point)
        return np.isnan(self.state.data.given(np.array([self.row]))[0])

    def target(self) -> str:
        data = self.state.data
        if self.row is None:
            return ""
        if self.state.settings.predicts_numbers or data.labels is None:
            return f"y = {self.plain(self.state.design.targets[0, self.row])}"
        return tr("True class: {name}", name=on_screen(data).classes[data.labels[self.row]])

    def listed(self, count: int, including: int = 0) -> list[int]:
        """The places that get a line of their own."""
        self.room.longest = max(self.room.longest, count)
        return sorted({*range(min(count, self.room.lines)), including} if count else ())

    def cell(self, column: int, value: float) -> str:
        """A category that the data lacks has no code, so it stands as it was typed."""
        data = self.state.data
        if self.typed and data.categories(column) and value == UNSEEN:
            return self.typed[column]
        return cell_text(data, column, value, self.digits)

    def plain(self, value: Any) -> str:
        return number(value, self.digits)

    def bracketed(self, value: Any) -> str:
        return factor(value, self.digits)

    def products(self, left: Floats, right: Floats, bias: float | None = None) -> str:
        """A short sum of products, written out."""
        terms = [
            f"{self.bracketed(a)} × {self.bracketed(b)}" for a, b in zip(left, right, strict=True)
        ]
        return " + ".join(terms if bias is None else [*terms, self.bracketed(bias)])

    def product_lines(self, left: Floats, right: Floats, bias: float | None = None) -> list[str]:
        """A long one, a term a line. In a very long one each has its place, and 0s go together."""
        terms, shown = np.multiply(left, right), self.listed(len(left))
        is_long = len(shown) > FEW_LINES
        written = [place for place in shown if right[place] or not is_long]
        lines = [
            f"{'+' if line else ''}\t{self.products(left[[place]], right[[place]])}"
            f"\t= {self.plain(terms[place])}" + f"\tj = {place + 1}" * is_long
            for line, place in enumerate(written)
        ]
        if zeros := len(shown) - len(written):
            rest = tr("terms times 0: {count:,}", count=zeros)
            lines.append(f"+\t{rest}\t= 0")
        if len(left) > len(shown):
            rest = tr("{count:,} more terms", count=len(left) - len(shown))
            lines.append(f"+\t{rest}\t= {self.plain(terms[len(shown) :].sum())}")
        return lines if bias is None else [*lines, f"+\tb\t= {self.plain(bias)}"]


def feature_steps(out: Writer[TrainerState]) -> Iterator[Step]:
    design, data = out.state.design, out.state.data
    x, gaps = out.x, out.gaps
    encoding = encoding_lines(design, x, gaps, out.digits, out.cell)
    if encoded := list(islice(encoding, 3 * out.room.lines)):
        yield Step(tr("The row as numbers"), "", (*encoded, *["…" for _ in islice(encoding, 1)]))
    phi = expand(design.features, x[None])[0]
    formulas = (j for j, each in enumerate(design.features) if isinstance(each, Formula))
    shown = sorted({*out.listed(len(phi)), *formulas})

    def value(j: int) -> str:
        """A code, or a date that is taken as it is, stands as it is written."""
        feature = design.features[j]
        is_whole = feature in (Code((feature.columns[0],)), Monomial(feature.columns[:1]))
        return cell(feature.columns[0]) if is_whole else out.plain(phi[j])

    def cell(at: int) -> str:
        return out.cell(at, x[at])

    names = [f"[{name}]" if is_indicator(name) else name for name in feature_names(design)]
    lines = [f"{indexed('φ', j)} = {names[j]}\t= {value(j)}" for j in shown]
    numbers = (c for c in out.listed(data.width) if data.kind(c) == NUMBER)
    given = [
        f"{on_screen(data).columns[c]}\t= {cell(c)}"
        for c in numbers
        if Monomial((c,)) not in design.features
    ]
    yield Step(tr("Features φ(x)"), "", (*given, *lines, *left_out(len(phi), shown)), out.target())
    measured = [
        j for j, each in enumerate(design.features) if not isinstance(each, Indicator | Code)
    ]
    if out.state.settings.standardize and measured:
        mean, scale, scaled = design.scaling.mean, design.scaling.scale, design.scaling.apply(phi)
        lines = [
            f"{indexed('u', j)} = ({out.plain(phi[j])} − {out.bracketed(mean[j])}) / "
            f"{out.plain(scale[j])}\t= {out.plain(scaled[j])}"
            for j in measured[: out.room.lines]
        ]
        lines += left_out(len(measured), lines)
        lines += [tr("Categories are not standardized.")] * (len(measured) < len(phi))
        yield Step(tr("Standardize"), r"u_j=(\varphi_j-\mu_j)/\sigma_j", tuple(lines))
