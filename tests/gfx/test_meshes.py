from collections import Counter
from itertools import product

import numpy as np
import pytest

from gpu_puzzles.gfx.meshes import Facets, rounded_box


@pytest.mark.parametrize(("corner", "bevel"), list(product((0, 1, 2, 5, 10), (0, 1, 4))))
def test_a_closed_box_is_watertight_and_wound_one_way(corner, bevel):
    _, indices = rounded_box(Facets(corner, bevel, sides=True, closed=True))
    triangles = np.frombuffer(indices, "u4").reshape(-1, 3).tolist()
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    assert set(edges.values()) == {1}
    assert all((b, a) in edges for a, b in edges)
