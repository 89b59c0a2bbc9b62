"""Voronoi cells: the places that are nearer to one site than to any other."""

import numpy as np

from engine.maths.basics import Floats

_SIDES = np.array([[1.0, 0], [0, 1], [-1, 0], [0, -1]])


def cells(sites: Floats, low: Floats, high: Floats) -> list[Floats]:
    """Each site's cell within the rectangle from `low` to `high`, as its (corners, 2) in order.

    With the rectangle's middle as origin, p is nearer to a than to b where
    (b − a)·p ≤ (b − a)·(a + b)/2. A cell is what all such half-planes leave of the rectangle.
    Of two sites in one place, the first takes the cell.
    """
    k, middle, half = len(sites), (low + high) / 2, (high - low) / 2
    a, b = (sites - middle)[:, None], (sites - middle)[None]
    normals = np.concatenate([b - a, np.broadcast_to(_SIDES, (k, 4, 2))], axis=1)
    limits = np.hstack([((b - a) * (a + b)).sum(axis=2) / 2, np.tile(half, (k, 2))])
    lengths = np.hypot(normals[..., 0], normals[..., 1])
    is_line = lengths > 0
    lengths[~is_line] = 1
    normals, limits = normals / lengths[..., None], limits / lengths

    # Walk along each line, foot + t·along, and see between which t the other lines allow it.
    feet, along = normals * limits[..., None], normals[..., ::-1] * [-1, 1]
    slopes = along @ normals.transpose(0, 2, 1)
    room = limits[:, None] - feet @ normals.transpose(0, 2, 1) + 1e-12 * half.max()
    slopes[np.abs(slopes) < 1e-15] = 1e-15  # a parallel line allows all of the walk, or none
    room /= slopes
    first = np.where(slopes < 0, room, -np.inf).max(axis=2)
    last = np.where(slopes > 0, room, np.inf).min(axis=2)

    shadowed = np.tril(~is_line[:, :k], -1).any(axis=1)
    is_edge = is_line & (first < last) & ~shadowed[:, None]
    corners = feet + np.where(is_edge, first, 0)[..., None] * along + middle
    turns = np.where(is_edge, np.arctan2(normals[..., 1], normals[..., 0]), np.inf).argsort(axis=1)
    return [corners[site, turns[site, :count]] for site, count in enumerate(is_edge.sum(axis=1))]
