"""Principal component analysis: the eigenvectors of the covariance matrix A = ZᵀZ / n.

Z is the centred, and perhaps scaled, data (rows, columns). Each component's largest loading is
positive; of those within 1e-9 of the largest, the first.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.maths.basics import Flags, Floats
from engine.maths.scaling import Scaling

_BLOCK_CELLS = 40_000  # stays in the cache


@dataclass(frozen=True, eq=False)
class Pca:
    """As many components as there are rows or columns, whichever is fewer, the largest first."""

    scaling: Scaling
    deviations: Floats  # σ of each column as given; exactly 0 for a constant one
    eigenvalues: Floats
    components: Floats  # (components, columns), orthonormal
    covariance: Floats | None  # not formed where there are more columns than rows

    @property
    def constant(self) -> Flags:
        return self.deviations == 0

    @cached_property
    def ratios(self) -> Floats:
        """Each component's share of the variance."""
        return self.eigenvalues / (self.eigenvalues.sum() or 1.0)

    def covariance_times(self, vector: Floats) -> Floats:
        if self.covariance is not None:
            return self.covariance @ vector
        return (self.eigenvalues * (self.components @ vector)) @ self.components

    def covariance_of(self, columns: slice | list[int], without: int = 0) -> Floats:
        """A part of A − Σ λuuᵀ, with the first `without` components taken out."""
        if self.covariance is not None and not without:
            return self.covariance[columns][:, columns]
        rest = self.components[without:, columns]
        part, sizes = (
            rest.T * self.eigenvalues[without:] @ rest,
            (self.deviations / self.scaling.scale)[columns],
        )
        return np.where(np.abs(part) > 1e-14 * np.outer(sizes, sizes), part, 0.0)

    def scores(self, x: Floats, chosen: slice | list[int]) -> Floats:
        return projected(x, self.scaling, self.components[chosen])

    def rebuilt(self, x: Floats, kept: int) -> Floats:
        """The rows as their first `kept` scores give them back, in the data's own units."""
        return self.scaling.undo(self.scores(x, slice(kept)) @ self.components[:kept])

    def variance_along(self, direction: Floats) -> float:
        """uᵀAu for a unit vector u. What is left of the total is the mean squared error."""
        return float(direction @ self.covariance_times(direction))


def _shifted_blocks(x: Floats, shift: Floats) -> Iterator[Floats]:
    """x − shift, some rows at a time, in one buffer. Far-off data loses no digits this way."""
    rows = min(len(x), max(_BLOCK_CELLS // x.shape[1], min(4 * x.shape[1], 4000))) or 1
    # NumPy is slow along a short last axis, so narrow data is laid out column by column.
    buffer = np.empty((rows, x.shape[1]), order="F" if x.shape[1] < 8 else "C")
    for first in range(0, len(x), rows):
        block = x[first : first + rows]
        out = buffer[: len(block)]
        np.subtract(block.T, shift[:, None], out.T)
        yield out


def projected(x: Floats, scaling: Scaling, axes: Floats) -> Floats:
    """Z·axesᵀ, without ever holding all of Z."""
    weights = (axes / scaling.scale).T
    parts = [block @ weights for block in _shifted_blocks(x, scaling.mean)]
    return np.concatenate([np.empty((0, len(axes))), *parts])


def _near_mean(x: Floats) -> Floats:
    """Exactly the value itself in a constant column, so that its variance comes out as 0."""
    return x[0] + (x[:: -(-len(x) // 256)] - x[0]).mean(axis=0)


def _mean_and_covariance(x: Floats) -> tuple[Floats, Floats]:
    shift, width = _near_mean(x), x.shape[1]
    sums, products = np.zeros(width), np.zeros((width, width))
    for block in _shifted_blocks(x, shift):
        sums += np.ones(len(block)) @ block
        products += block.T @ block
    offset = sums / len(x)
    return shift + offset, products / len(x) - np.outer(offset, offset)


def _spectrum(matrix: Floats) -> tuple[Floats, Floats]:
    """Largest first, eigenvectors as rows. What is only rounding becomes exactly 0."""
    values, vectors = np.linalg.eigh(matrix)
    noise = 8 * np.finfo(float).eps * np.sqrt(len(values)) * values[-1]
    return np.where(values > noise, values, 0.0)[::-1], vectors.T[::-1]


def _from_gram(z: Floats) -> tuple[Floats, Floats]:
    """ZZᵀ / n has the same eigenvalues as A, and is smaller. Its eigenvector v gives u ∝ Zᵀv."""
    values, vectors = _spectrum(z @ z.T / len(z))
    components, rank = np.ascontiguousarray(vectors) @ z, np.count_nonzero(values)
    found = components[:rank]
    found /= np.linalg.norm(found, axis=1)[:, None]
    if rank and values[rank - 1] < 1e-5 * values[0]:  # rounding has bent the right angles
        found[:] = np.linalg.qr(found.T)[0].T
    # The data has no variance left: any directions at right angles to the others will do.
    spare = np.random.default_rng(0).standard_normal(components[rank:].shape)
    components[rank:] = np.linalg.qr((spare - spare @ found.T @ found).T)[0].T
    return values, components


def _signed(components: Floats) -> Floats:
    sizes = np.abs(components)
    leading = (sizes >= sizes.max(axis=1, keepdims=True) - 1e-9).argmax(axis=1)
    return components * np.sign(components[np.arange(len(components)), leading])[:, None] + 0.0


def pca(x: Floats, standardize: bool = False) -> Pca:
    """Exact, from the smaller of the covariance matrix and the Gram matrix. Needs a row."""
    covariance = None
    if x.shape[1] <= len(x):
        mean, covariance = _mean_and_covariance(x)
        variances = np.maximum(covariance.diagonal(), 0)
    else:
        z = x - x[0]
        mean = x[0] + (offset := z.mean(axis=0))
        z -= offset
        variances = np.einsum("ij,ij->j", z, z) / len(z)
    deviations = np.sqrt(variances)
    scale = np.where(standardize & (deviations > 0), deviations, 1.0)
    if covariance is None:
        z /= scale
        values, components = _from_gram(z)
    else:
        covariance = covariance / scale / scale[:, None]
        values, components = _spectrum(covariance)
    return Pca(Scaling(mean, scale), deviations, values, _signed(components), covariance)
