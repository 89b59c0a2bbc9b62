"""What the diagram shows: boxes of numbers in columns, and the wires between them."""

from functools import lru_cache
from typing import Literal, NamedTuple

from engine.maths.graphs import Graph
from engine.steppers.backprop.calculation import (
    Link,
    Move,
    Stage,
)
from engine.steppers.backprop.rounds import BackpropState
from playground.names import on_screen, worded
from playground.text import factor, number, tr

UNKNOWN = "?"
DIGITS = 4
_CHARACTERS = 8


class Handle(NamedTuple):
    """A number that can be edited."""

    kind: Literal["weight", "input", "target", "class"]
    place: int = 0


class Cell(NamedTuple):
    name: str
    text: str
    is_gradient: bool = False
    handle: Handle | None = None


class Port(NamedTuple):
    """A weight, in front of the neuron that owns it. A bias has no source."""

    source: int | None
    weight: float
    gradient: str
    rule: str  # the chain rule, at the step that applies it
    handle: Handle


class Wire(NamedTuple):
    source: int
    factors: tuple[str, ...] = ()  # the chain rule, once it has been applied here


class Box(NamedTuple):
    """`level` is its height in the column, from 0 at the top to 1."""

    column: int
    level: float
    title: str
    cells: tuple[Cell, ...]
    ports: tuple[Port, ...] = ()
    wires: tuple[Wire, ...] = ()
    move: Move | None = None  # set while the step is at this box
    wide: bool = False


class Picture(NamedTuple):
    boxes: tuple[Box, ...]
    headings: tuple[str, ...] = ()
    has_gradients: bool = True

    def without_gradients(self) -> "Picture":
        boxes = (
            box._replace(cells=tuple(cell for cell in box.cells if not cell.is_gradient))
            for box in self.boxes
        )
        return Picture(tuple(boxes), self.headings, has_gradients=False)


def chain_rule(link: Link, digits: int) -> str:
    return f"{number(link.upstream, digits)} × {factor(link.local, digits)}"


def _factors(link: Link) -> tuple[str, str]:
    local = fitting(link.local)
    return fitting(link.upstream), f"× ({local})" if link.local < 0 else f"× {local}"


@lru_cache(maxsize=2048)  # most numbers stand for a whole round
def fitting(value: float) -> str:
    """With fewer digits where four would not fit: a number is never cut short."""
    texts = (number(value, digits) for digits in range(DIGITS, 1, -1))
    return next((text for text in texts if len(text) <= _CHARACTERS), number(value, 1))


def _shown(value: float, known: bool) -> str:
    return fitting(value) if known else UNKNOWN


def _move_at(state: BackpropState, at: int) -> Move | None:
    return state.stage.move if state.stage and state.stage.at == at else None


def _move_among(state: BackpropState, *moves: Move) -> Move | None:
    return state.stage.move if state.stage and state.stage.move in moves else None


def _loss_cells(state: BackpropState, known: bool) -> list[Cell]:
    """The update's own step shows the new loss at once, beside the old."""
    cells = [Cell("L", _shown(state.calculation.loss, known or state.stage == Stage(Move.UPDATE)))]
    return [*cells, Cell(tr("was"), fitting(state.before.loss))] if state.before else cells


def _target_cell(state: BackpropState) -> Cell:
    settings = state.settings
    if settings.has_softmax:
        return Cell("y", class_names(state)[settings.true_class - 1], handle=Handle("class"))
    handle = Handle("class" if settings.classifies else "target")
    return Cell("y", number(settings.y, DIGITS), handle=handle)


def _neuron_box(state: BackpropState, at: int, level: float) -> Box:
    calculation, done = state.on_network, state.done
    neuron, move = calculation.neurons[at], _move_at(state, at)
    if not neuron.layer:
        named = state.data.width == len(state.settings.inputs)
        cell = Cell(neuron.name, fitting(neuron.a), handle=Handle("input", at))
        return Box(0, level, on_screen(state.data).columns[at] if named else neuron.name, (cell,))
    forward, backward = Stage(Move.FORWARD, at) in done, Stage(Move.BACKWARD, at) in done
    ports = []
    for source, place in zip([*neuron.sources, None], neuron.weights, strict=True):
        gradient = _shown(calculation.gradient[place], backward)
        rule = " ".join(_factors(calculation.links[place])) if move is Move.BACKWARD else ""
        weight = float(state.weights[place])
        ports.append(Port(source, weight, gradient, rule, Handle("weight", place)))
    if calculation.is_score(neuron):
        cells = [Cell("s", _shown(neuron.a, forward))]
        backward = Stage(Move.LOSS_SLOPE) in done
        move = move or _move_among(state, Move.LOSS_SLOPE)
    else:
        cells = [Cell("z", _shown(neuron.z, forward)), Cell("a", _shown(neuron.a, forward))]
    cells.append(Cell("δ", _shown(neuron.delta, backward), is_gradient=True))
    return Box(neuron.layer, level, neuron.name, tuple(cells), tuple(ports), move=move)


def network_picture(state: BackpropState) -> Picture:
    calculation, settings = state.on_network, state.settings
    sizes = calculation.network.sizes
    levels = [(unit + 0.5) / size for size in sizes for unit in range(size)]
    boxes = [_neuron_box(state, at, level) for at, level in enumerate(levels)]
    wires = tuple(Wire(at) for at in range(len(boxes) - sizes[-1], len(boxes)))
    activation = tr(calculation.network.activation.label)
    headings = [tr("Input"), *[activation] * len(settings.hidden), tr("Score")]
    level = 0.5
    if settings.has_softmax:
        known = Stage(Move.SOFTMAX) in state.done
        cells = tuple(
            Cell(name, _shown(p, known))
            for name, p in zip(class_names(state), calculation.probabilities, strict=True)
        )
        move = _move_among(state, Move.SOFTMAX)
        boxes.append(Box(len(headings), 0.3, tr("Softmax p"), cells, (), wires, move, True))
        wires, level = (Wire(len(boxes) - 1),), 0.75
    cells = (_target_cell(state), *_loss_cells(state, Stage(Move.LOSS) in state.done))
    move, title = _move_among(state, Move.LOSS, Move.UPDATE), tr(calculation.loss_function.label)
    boxes.append(Box(len(headings), level, title, cells, (), wires, move, True))
    return Picture(tuple(boxes), (*headings, tr("Output")))


def _definition(graph: Graph, at: int) -> str:
    """Such as "m = s × y"."""
    name, operation, arguments = graph[at]
    if operation is None:
        return name
    return f"{name} = {operation.write([graph[index].name for index in arguments])}"


def _graph_places(graph: Graph) -> dict[int, tuple[int, float]]:
    """Each node stands one column before its reader, midway between the leaves under it."""
    places: dict[int, tuple[int, float]] = {}
    leaves: list[int] = []

    def visit(at: int, depth: int) -> float:
        heights = [visit(index, depth + 1) for index in graph[at].arguments]
        if not heights:
            heights = [len(leaves) + 0.5]
            leaves.append(at)
        places[at] = depth, (heights[0] + heights[-1]) / 2
        return places[at][1]

    visit(len(graph) - 1, 0)
    deepest = max(depth for depth, _ in places.values())
    return {at: (deepest - depth, height / len(leaves)) for at, (depth, height) in places.items()}


def graph_picture(state: BackpropState) -> Picture:
    calculation, done, weights = state.on_graph, state.done, len(state.weights)
    graph, edges, boxes = calculation.graph, calculation.edges, []
    places = _graph_places(graph)
    for at, node in enumerate(graph):
        known, move = not node.operation or Stage(Move.FORWARD, at) in done, _move_at(state, at)
        cells = [Cell(node.name, _shown(calculation.values[at], known))]
        if at < 2 * weights and not node.operation:
            handle = Handle("weight", at) if at < weights else Handle("input", at - weights)
            cells = [cells[0]._replace(handle=handle)]
        elif not node.operation:
            cells = [_target_cell(state)]
        elif at not in edges:
            cells, move = _loss_cells(state, known), move or _move_among(state, Move.UPDATE)
        found = edges[at].found if at in edges else Stage(Move.BACKWARD, at)
        gradient = _shown(calculation.gradients[at], found in done)
        cells.append(Cell(f"∂L/∂{node.name}", gradient, is_gradient=True))
        wires = tuple(
            Wire(index, _factors(edges[index]) if edges[index].found in done else ())
            for index in node.arguments
        )
        title = _definition(graph, at) if node.operation else ""
        boxes.append(Box(*places[at], title, tuple(cells), (), wires, move, wide=True))
    return Picture(tuple(boxes))


def class_names(state: BackpropState) -> list[str]:
    return [worded(state.data, name) for name in state.class_names]
