"""A point's way through the layers, and the unit whose weights are followed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.maths.basics import Floats
from engine.steppers.descent.units import Unit
from engine.steppers.descent.weighted import WeightedState
from engine.steppers.descent.working import Working, working, working_at
from playground.names import on_screen
from playground.tabs.trainer.working.writer import Writer, indexed


@dataclass(frozen=True, kw_only=True)
class LayerWriter(Writer[WeightedState]):
    """The gradient and the update are shown for the weights into `unit`."""

    unit: Unit

    def target(self) -> str:
        data, targets = self.state.data, self.numbers.targets
        if data.labels is None or self.row is None or len(targets) > 1:
            return super().target()
        name, sign = (
            on_screen(data).classes[data.labels[self.row]],
            "+1" if targets[0] > 0 else "−1",
        )
        return f"y = {sign}" if name == sign else f"y = {sign} ({name})"

    @cached_property
    def numbers(self) -> Working:
        if self.row is None:  # only the way forward is read
            return working_at(self.state, self.x, np.zeros(self.state.network.sizes[-1]))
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
        names = {first + source: indexed("w", source) for source in self.listed(sources)}
        return names | ({first + sources: "b"} if network.bias else {})
