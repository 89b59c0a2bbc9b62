"""Activation functions, each with its derivative. All stay finite at any finite input.

A function writes into `out`, so that training allocates nothing. A derivative is given both the
input z and the output a, and uses whichever is cheaper. `p` is the function's own parameter.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.maths.basics import Floats, phrase


def _sigmoid(z: Floats, out: Floats, p: float) -> None:
    # σ(z) = 1 / (1 + e^−z). Below −700, e^−z would overflow, and σ is 0 to 300 places.
    np.exp(-np.maximum(z, -700.0), out)
    out += 1.0
    np.divide(z > -700.0, out, out)


def _sigmoid_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    # σ′ = σ (1 − σ)
    np.subtract(1.0, a, out)
    out *= a


def _tanh(z: Floats, out: Floats, p: float) -> None:
    np.tanh(z, out)


def _tanh_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    # tanh′ = 1 − tanh²
    np.multiply(a, a, out)
    np.subtract(1.0, out, out)


def _relu(z: Floats, out: Floats, p: float) -> None:
    np.maximum(z, 0.0, out=out)


def _relu_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    # The course takes ReLU′(0) = 1; most libraries take 0.
    np.greater_equal(z, 0.0, out)


def _leaky_relu(z: Floats, out: Floats, p: float) -> None:
    np.maximum(z, p * z, out=out)


def _leaky_relu_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    np.maximum(z >= 0.0, p, out=out)


def _normal_cdf(z: Floats) -> Floats:
    from scipy.special import ndtr  # SciPy takes longer to import than the window takes to paint

    return ndtr(z)


def _gelu(z: Floats, out: Floats, p: float) -> None:
    # z Φ(z), with Φ the standard normal distribution function
    np.multiply(z, _normal_cdf(z), out)


def _gelu_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    # Φ(z) + z φ(z), where Φ(z) = a / z is known already, and is ½ at 0.
    out.fill(0.5)
    np.divide(a, z, out, where=np.abs(z) > 1e-100)
    near = np.clip(z, -40.0, 40.0)  # the density φ is 0 beyond, and this keeps z² finite
    out += near * np.exp(-0.5 * near**2) / np.sqrt(2 * np.pi)


def _softplus(z: Floats, out: Floats, p: float) -> None:
    # log(1 + e^βz) / β, written so that the exponent is never positive
    np.add(np.maximum(z, 0.0), np.log1p(np.exp(-p * np.abs(z))) / p, out)


def _softplus_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    _sigmoid(p * z, out, p)


def _linear(z: Floats, out: Floats, p: float) -> None:
    np.copyto(out, z)


def _linear_slope(z: Floats, a: Floats, out: Floats, p: float) -> None:
    out.fill(1.0)


@dataclass(frozen=True)
class Activation:
    label: str
    latex: str
    slope_latex: str
    write: Callable[[Floats, Floats, float], None]
    write_slope: Callable[[Floats, Floats, Floats, float], None]
    parameter: float = 0.0
    parameter_symbol: str = ""

    def __call__(self, z: Floats | float) -> Floats:
        z = np.asarray(z, dtype=float)
        out = np.empty_like(z)
        self.write(z, out, self.parameter)
        return out

    def slope(self, z: Floats | float) -> Floats:
        z = np.asarray(z, dtype=float)
        out = np.empty_like(z)
        self.write_slope(z, self(z), out, self.parameter)
        return out


ActivationName = Literal["sigmoid", "tanh", "relu", "leaky_relu", "gelu", "softplus", "linear"]
ACTIVATIONS = {
    "sigmoid": Activation(
        phrase("Sigmoid"),
        r"\frac{1}{1+e^{-z}}",
        r"\sigma(z)\,(1-\sigma(z))",
        _sigmoid,
        _sigmoid_slope,
    ),
    "tanh": Activation(
        phrase("Tanh"), r"\frac{e^{z}-e^{-z}}{e^{z}+e^{-z}}", r"1-\tanh^2(z)", _tanh, _tanh_slope
    ),
    "relu": Activation(phrase("ReLU"), r"\max(z,0)", r"\mathbf{1}[z\ge 0]", _relu, _relu_slope),
    "leaky_relu": Activation(
        phrase("Leaky ReLU"),
        r"\max(z,\alpha z)",
        r"\max(\mathbf{1}[z\ge 0],\alpha)",
        _leaky_relu,
        _leaky_relu_slope,
        parameter=0.1,
        parameter_symbol="α",
    ),
    "gelu": Activation(phrase("GELU"), r"z\,\Phi(z)", r"\Phi(z)+z\,\varphi(z)", _gelu, _gelu_slope),
    "softplus": Activation(
        phrase("Softplus"),
        r"\frac{1}{\beta}\ln(1+e^{\beta z})",
        r"\sigma(\beta z)",
        _softplus,
        _softplus_slope,
        parameter=1.0,
        parameter_symbol="β",
    ),
    "linear": Activation(phrase("Linear"), "z", "1", _linear, _linear_slope),
}
sigmoid = ACTIVATIONS["sigmoid"]
softplus = ACTIVATIONS["softplus"]
