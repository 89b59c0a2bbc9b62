"""What all parts of a working share: the point, and how numbers are put."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np

from engine.data.kinds import NUMBER
from engine.maths.basics import Flags, Floats, subscript
from engine.maths.features import Code, Indicator, Monomial, expand
from engine.steppers.trainer.state import TrainerState
from playground.names import cell_text, feature_names, is_indicator, on_screen
from playground.tabs.trainer.working.encoding import encoding_lines
from playground.text import factor, number, tr
from playground.widgets.sheet import Step

MOST_LINES = 10
DIGITS = 5

StateT = TypeVar("StateT", bound=TrainerState, covariant=True)


def indexed(letter: str, index: int) -> str:
    return letter + subscript(index + 1)


def listed(count: int, including: int = 0) -> list[int]:
    """The places that get a line of their own."""
    return sorted({*range(min(count, MOST_LINES)), including} if count else ())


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
        """A long one, a term a line."""
        terms, shown = np.multiply(left, right), listed(len(left))
        lines = [
            f"{'+' if place else ''}\t{self.products(left[[place]], right[[place]])}"
            f"\t= {self.plain(terms[place])}"
            for place in shown
        ]
        if len(left) > len(shown):
            rest = tr("{count:,} more terms", count=len(left) - len(shown))
            lines.append(f"+\t{rest}\t= {self.plain(terms[len(shown) :].sum())}")
        return lines if bias is None else [*lines, f"+\tb\t= {self.plain(bias)}"]


def feature_steps(out: Writer[TrainerState]) -> Iterator[Step]:
    design, data = out.state.design, out.state.data
    x, gaps = out.x, out.gaps
    if encoded := list(islice(encoding_lines(design, x, gaps, out.digits), 3 * MOST_LINES)):
        yield Step(tr("The row as numbers"), "", tuple(encoded))
    phi, shown = expand(design.features, x[None])[0], listed(len(design.features))

    def value(j: int) -> str:
        """A code, or a date that is taken as it is, stands as it is written."""
        feature = design.features[j]
        is_whole = feature in (Code((feature.columns[0],)), Monomial(feature.columns[:1]))
        return cell(feature.columns[0]) if is_whole else out.plain(phi[j])

    def cell(at: int) -> str:
        return cell_text(data, at, x[at], out.digits)

    names = [f"[{name}]" if is_indicator(name) else name for name in feature_names(design)]
    lines = [f"{indexed('φ', j)} = {names[j]}\t= {value(j)}" for j in shown]
    numbers = (c for c in listed(data.width) if data.kind(c) == NUMBER)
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
            for j in measured[:MOST_LINES]
        ]
        lines += [tr("Categories are not standardized.")] * (len(measured) < len(phi))
        yield Step(tr("Standardize"), r"u_j=(\varphi_j-\mu_j)/\sigma_j", tuple(lines))
