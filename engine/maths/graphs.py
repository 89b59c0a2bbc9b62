"""Computation graphs: values flow forward, and the chain rule carries gradients back.

A graph is a tuple of nodes, each after the nodes that it reads. The last node is the result L.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.maths.activations import softplus
from engine.maths.basics import subscript


@dataclass(frozen=True)
class Operation:
    """`slopes` are the local derivatives, one for each argument.

    `text` and `latex` have a {} for each argument; a sum has one, for all of its terms.
    """

    text: str
    latex: str
    value: Callable[..., float]
    slopes: Callable[..., tuple[float, ...]]

    def write(self, arguments: Sequence[str], latex: bool = False) -> str:
        parts = [" + ".join(arguments)] if self is ADD else arguments
        return (self.latex if latex else self.text).format(*parts)


ADD = Operation("{}", "{}", lambda *u: sum(u), lambda *u: (1.0,) * len(u))
SUBTRACT = Operation("{} − {}", "{}-{}", lambda u, v: u - v, lambda u, v: (1.0, -1.0))
MULTIPLY = Operation("{} × {}", r"{}\,{}", lambda u, v: u * v, lambda u, v: (v, u))
SQUARE = Operation("{}²", "{}^2", lambda u: u * u, lambda u: (2 * u,))
NEGATE = Operation("−{}", "-{}", lambda u: -u, lambda u: (-1.0,))
ONE_MINUS = Operation("1 − {}", "1-{}", lambda u: 1 - u, lambda u: (-1.0,))
# As in the hinge loss, the slope at the corner is 0, and within rounding of it too.
POSITIVE_PART = Operation(
    "max({}, 0)", r"\max({},0)", lambda u: max(u, 0.0), lambda u: (float(u > 1e-12),)
)
# One node, because e^u alone overflows long before log(1 + e^u) does. Its slope is σ(u).
SOFTPLUS = Operation(
    "log(1 + exp {})",
    r"\ln(1+e^{})",
    lambda u: float(softplus(u)),
    lambda u: (float(softplus.slope(u)),),
)


class Node(NamedTuple):
    """A leaf has no operation: its value is given."""

    name: str
    operation: Operation | None = None
    arguments: tuple[int, ...] = ()


Graph = tuple[Node, ...]


def forward(graph: Graph, leaves: Sequence[float]) -> list[float]:
    """The value of each node. The leaves come first in a graph."""
    values = list(leaves)
    for node in graph[len(leaves) :]:
        assert node.operation
        values.append(node.operation.value(*(values[index] for index in node.arguments)))
    return values


def local_slopes(node: Node, values: Sequence[float]) -> tuple[float, ...]:
    """∂node/∂argument, for each argument."""
    arguments = (values[index] for index in node.arguments)
    return node.operation.slopes(*arguments) if node.operation else ()


def backward(graph: Graph, values: Sequence[float]) -> list[float]:
    """∂L/∂node for each node."""
    gradients = [0.0] * (len(graph) - 1) + [1.0]
    for index, node in reversed(list(enumerate(graph))):
        for argument, slope in zip(node.arguments, local_slopes(node, values), strict=True):
            gradients[argument] += gradients[index] * slope  # ∂L/∂u = ∂L/∂v · ∂v/∂u
    return gradients


SQUARE_OF_SUM = (Node("x₁"), Node("x₂"), Node("u", ADD, (0, 1)), Node("L", SQUARE, (2,)))


def linear_loss(loss: str, features: int) -> Graph:
    """The squared, hinge or logistic loss of s = w·x. The leaves are w, then x, then y."""
    marks = [subscript(index + 1) for index in range(features)]
    y, score = 2 * features, 3 * features + 1
    graph = [Node(letter + mark) for letter in "wx" for mark in marks] + [Node("y")]
    graph += [Node("t" + mark, MULTIPLY, (i, features + i)) for i, mark in enumerate(marks)]
    graph.append(Node("s", ADD, tuple(range(y + 1, score))))
    if loss == "squared":
        return *graph, Node("r", SUBTRACT, (score, y)), Node("L", SQUARE, (score + 1,))
    inner, outer = (ONE_MINUS, POSITIVE_PART) if loss == "hinge" else (NEGATE, SOFTPLUS)
    graph.append(Node("m", MULTIPLY, (score, y)))
    return *graph, Node("u", inner, (score + 1,)), Node("L", outer, (score + 2,))
