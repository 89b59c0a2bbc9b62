"""What all parts of the working share: the point, the followed unit, and how numbers are put."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from engine.maths.basics import Floats, subscript
from engine.steppers.trainer.units import Unit
from engine.steppers.trainer.working import Working, working
from playground.text import factor, number, tr

MOST_LINES = 10


def indexed(letter: str, index: int) -> str:
    return letter + subscript(index + 1)


def listed(count: int, including: int = 0) -> list[int]:
    """The places that get a line of their own."""
    return sorted({*range(min(count, MOST_LINES)), including} if count else ())


def left_out(count: int, shown: Sequence[object]) -> tuple[str, ...]:
    return (tr("… and {count:,} more", count=count - len(shown)),) if count > len(shown) else ()


@dataclass(frozen=True)
class Writer:
    """The gradient and the update are shown for the weights into `unit`."""

    state: Any
    row: int
    unit: Unit
    digits: int
    inline_terms: int = 4  # the products that fit on one line

    @cached_property
    def numbers(self) -> Working:
        return working(self.state, self.row)

    @property
    def depth(self) -> int:
        """The layer of the scores."""
        return len(self.state.network.sizes) - 1

    def signal_latex(self, layer: int) -> str:
        """The symbol of what a layer passes on."""
        if layer:
            return f"a^{{({layer})}}"
        return "u" if self.state.settings.standardize else r"\varphi(x)"

    def matrix(self, layer: int) -> Floats:
        return self.state.network.layers(self.state.weights)[layer - 1]

    @cached_property
    def weight_names(self) -> dict[int, str]:
        """The followed weights, by their place in the flat vector."""
        network, (layer, index) = self.state.network, self.unit
        first = sum(each.size for each in network.layers(self.state.weights)[: layer - 1])
        sources = network.sizes[layer - 1]
        first += index * (sources + 1)
        names = {first + source: indexed("w", source) for source in listed(sources)}
        return names | ({first + sources: "b"} if network.bias else {})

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
