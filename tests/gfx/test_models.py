import numpy as np
import pytest

from gpu_puzzles.gfx.models import shapes
from gpu_puzzles.gfx.models.model import joined

CYLINDER = [(0, 0), (1, 0), (1, 0), (1, 2), (1, 2), (0, 2)]
RING = [(0, -1), (1, -1), (1, 1), (0, 1), (0, -1)]
SOLIDS = {
    "sphere": (shapes.sphere(64), 4 / 3 * np.pi),
    "lathe": (shapes.lathe(CYLINDER, 64), 2 * np.pi),
    "box": (shapes.box((1, 2, 3), (5, 5, 5)), 6.0),
    "chamfer": (shapes.box((2, 2, 2), chamfer=0.1), 8 - 16 * 0.005),
    "tube": (shapes.tube([(0, 0, z) for z in (0, 1e-3, 3, 3.001)], (0, 1, 1, 0), 64), 3 * np.pi),
    "moulding": (shapes.moulding(RING, 2, 2, 0.001), 2 * (16 + np.pi)),
    "moved": (shapes.sphere(64).moved((1, 2, 3), (1, 2, 3), 30, 40, 50), 8 * np.pi),
    "joined": (joined([shapes.box((1, 1, 1), (x, 0, 0)) for x in (0, 3)]).faceted(), 2.0),
}


@pytest.mark.parametrize("name", SOLIDS)
def test_a_shape_is_closed_and_faces_outward(name):
    model, volume = SOLIDS[name]
    a, b, c = model.positions[model.triangles.T]
    areas = np.cross(b - a, c - a)
    assert (a * areas).sum() / 6 == pytest.approx(volume, rel=0.01)
    assert np.linalg.norm(model.normals, axis=1) == pytest.approx(1.0)
    assert (areas * model.normals[model.triangles].sum(1)).sum(1).min() > -1e-9


def test_the_ground_faces_up():
    assert shapes.ground().normals[:, 1].min() == pytest.approx(1.0)
