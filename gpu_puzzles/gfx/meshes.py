"""Meshes as data. The rounded box's vertices hold directions; each sprite's sizes place them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

LAYOUT, VERTEX_BYTES = ("3f 4f", ["in_corner", "in_round"]), 28
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))

_MOST_STEPS = 10  # to a quarter turn
_SHARPEST_CORNER_FACETS, _SHARPEST_EDGE_FACETS, _THINNEST_SIDE_FACETS = 0.3, 2.0, 1.5
_BALL_FROM_BEVEL_SHARE = 0.9  # of the corners' radius

Triangle = tuple[int, int, int]


class Strips(NamedTuple):
    """Triangle strips without vertex data: a shader places each vertex by its number alone."""

    order: tuple[int, ...]  # of one strip's vertices
    copies: int = 1

    @property
    def corners(self) -> int:
        return max(self.order) + 1

    def indices(self) -> bytes:
        """The same as separate triangles, in 32 bits."""
        order = self.order
        one = [
            order[start + offset]
            for start in range(len(order) - 2)
            for offset in ((1, 0, 2) if start % 2 else (0, 1, 2))
        ]
        return np.add.outer(np.arange(self.copies) * self.corners, one).astype("u4").tobytes()


QUAD = (0, 1, 2, 3)
CUBE = (6, 7, 2, 3, 1, 7, 5, 6, 4, 2, 0, 1, 4, 5)  # corner k has its x, y and z in bits 0, 1 and 2


class Facets(NamedTuple):
    corner_steps: int  # 0 for sharp corners
    bevel_steps: int  # 0 for sharp edges, which the shading alone rounds
    sides: bool
    closed: bool  # has a back


@lru_cache(maxsize=64)
def facets_for(depth: float, radius: float, bevel: float, closed: bool) -> Facets:
    """As many as a box can show, from its lengths in facets: triangles are what a CPU pays for."""
    if bevel > _BALL_FROM_BEVEL_SHARE * radius:  # its bevel is its outline
        return Facets(_steps(radius), _steps(bevel), True, closed)
    # What tumbles shows its edges in outline, where shading cannot round them.
    sharpest_edge = _SHARPEST_CORNER_FACETS if closed else _SHARPEST_EDGE_FACETS
    return Facets(
        _steps(radius) if radius > _SHARPEST_CORNER_FACETS else 0,
        _steps(bevel) if bevel > sharpest_edge else 0,
        closed or depth > _THINNEST_SIDE_FACETS,
        closed,
    )


def _steps(radius_in_facets: float) -> int:
    return min(max(math.ceil(math.sqrt(2.0 * radius_in_facets) - 0.15), 1), _MOST_STEPS)


def rounded_box(facets: Facets) -> tuple[bytes, bytes]:
    """Vertices and 32-bit indices: rings around the box, from its face down to its back."""
    corner_steps, bevel_steps, sides, closed = facets
    ring = [
        (x, y, math.cos(turn), math.sin(turn)) if corner_steps else (x, y, x, y)
        for quarter, (x, y) in enumerate(_CORNERS)
        for step in range(corner_steps + 1)
        for turn in [(quarter + step / max(corner_steps, 1)) * math.pi / 2]
    ]
    # From the face to the side: how far out and how far up, as shares of the bevel.
    slopes = [step / bevel_steps * math.pi / 2 for step in range(bevel_steps)]
    edge = [(math.sin(slope), math.cos(slope)) for slope in slopes] + [
        (1.0, 0.0 if slopes else 1.0)
    ]
    profile = [(1, out, up) for out, up in edge]
    if sides:
        profile += [(-1, out, -up) for out, up in (edge[::-1] if closed else [(1.0, 0.0)])]
    vertices = [
        (x, y, side, out_x, out_y, out, up)
        for side, out, up in profile
        for x, y, out_x, out_y in ring
    ]

    count, last = len(ring), len(vertices) - len(ring)
    face = list(_fill(count))
    triangles = list(face)
    for upper in range(0, last, count):
        for i in range(count):
            a, b = upper + i, upper + (i + 1) % count
            triangles += [(a, a + count, b + count), (a, b + count, b)]
    if closed:
        triangles += [(last + a, last + c, last + b) for a, b, c in face]
    return np.array(vertices, "f4").tobytes(), np.array(triangles, "u4").tobytes()


def _fill(count: int) -> Iterator[Triangle]:
    """Two large triangles, then ever smaller ones.

    Pixels along an edge are shaded for both of its triangles, so a fan would cost twice as much.
    """
    a, b, c, d = range(0, count, count // 4)
    yield from ((a, b, c), (a, c, d))
    for start, end in ((a, b), (b, c), (c, d), (d, count)):
        # Each stretch is a corner's arc and then one straight side.
        if end - start > 1:
            yield start, end - 1, end % count
            yield from _fill_arc(start, end - 1)


def _fill_arc(start: int, end: int) -> Iterator[Triangle]:
    if end - start > 1:
        middle = (start + end) // 2
        yield start, middle, end
        yield from _fill_arc(start, middle)
        yield from _fill_arc(middle, end)
