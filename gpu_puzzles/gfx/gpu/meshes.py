"""The rounded box. Its vertices hold directions only; each instance's sizes place them."""

import math
from functools import cache

import numpy as np

LAYOUT = ("3f 4f", ["in_corner", "in_round"])
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


@cache
def rounded_box(corner_steps: int, bevel_steps: int, closed: bool) -> tuple[bytes, bytes]:
    """Vertices and 16-bit indices: rings around the box, from its face down to its back."""
    ring = [
        (x, y, math.cos(turn), math.sin(turn))
        for quarter, (x, y) in enumerate(_CORNERS)
        for step in range(corner_steps + 1)
        for turn in [(quarter + (step / corner_steps if corner_steps else 0.5)) * math.pi / 2]
    ]
    slopes = [step / bevel_steps * math.pi / 2 for step in range(bevel_steps + 1)]
    profile = [(1, slope) for slope in reversed(slopes)]
    profile += [(-1, -slope) for slope in (slopes if closed else slopes[:1])]
    vertices = [
        (x, y, side, out_x, out_y, math.cos(slope), math.sin(slope))
        for side, slope in profile
        for x, y, out_x, out_y in ring
    ]

    count = len(ring)
    triangles = [(0, i, i + 1) for i in range(1, count - 1)]
    last = len(vertices) - count
    for upper in range(0, last, count):
        for i in range(count):
            a, b = upper + i, upper + (i + 1) % count
            triangles += [(a, a + count, b + count), (a, b + count, b)]
    if closed:
        triangles += [(last, last + i + 1, last + i) for i in range(1, count - 1)]
    return np.array(vertices, "f4").tobytes(), np.array(triangles, "u2").tobytes()
