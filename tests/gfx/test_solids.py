"""The rounded box, and shock rings as lenses."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import Backdrop, Bend, Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.meshes import Facets, rounded_box
from gpu_puzzles.gfx.sprites.solids import Material, solid
from tests.support import offscreen


@pytest.mark.parametrize(("corner", "bevel"), list(product((0, 1, 2, 5, 10), (0, 1, 4))))
def test_a_closed_box_is_watertight_and_wound_one_way(corner, bevel):
    _, indices = rounded_box(Facets(corner, bevel, sides=True, closed=True))
    triangles = np.frombuffer(indices, "u2").reshape(-1, 3).tolist()
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    assert set(edges.values()) == {1}
    assert all((b, a) in edges for a, b in edges)


def test_a_ring_bends_the_picture_all_round_and_nowhere_else():
    size, radius = (240, 240), 200.0
    screen = screen_for(*size)
    backdrop = Backdrop("games/twenty48/backdrop.glsl", (0.4, 0.3, 1.0))
    frame = Frame(Look("medium"), Camera(screen, screen, screen), screen, backdrop, 0.0)
    for x, y in product(range(0, 720, 24), repeat=2):
        frame.layer(Material()).add(solid((x, y, 0), (14, 14, 1), (0.8, 0.8, 0.8)))
    straight = offscreen(size).render(frame).astype(int)
    frame.bends.append(Bend((360.0, 360.0, 0.0), radius, 2.0))
    rows, columns = np.nonzero(np.abs(offscreen(size).render(frame) - straight).max(axis=2) > 8)

    offsets = 3 * (columns + 1j * rows) - complex(*frame.camera.project(360.0, 360.0))
    assert np.abs(np.abs(offsets) - radius * frame.camera.scale).max() < 45
    assert len(set(np.floor(np.angle(offsets, deg=True) / 15).tolist()) - {12}) == 24
