import numpy as np
import pytest

from gpu_puzzles.gfx.models.fracture import shards
from gpu_puzzles.gfx.models.model import PART


@pytest.mark.parametrize("seed", range(4))
def test_shards_fill_the_slab_and_only_its_skin_is_outside(seed):
    model = shards(5, 2, 2.1, seed)
    a, b, c = model.positions[model.triangles.T]
    parts, crossed = model.detail[model.triangles[:, 0], PART].astype(int), np.cross(b - a, c - a)
    volumes = np.bincount(parts // 2, (a * crossed).sum(1) / 6)
    assert len(volumes) == 10 and volumes.min() > 0.01
    assert volumes.sum() == pytest.approx(1.0)
    assert np.linalg.norm(crossed[parts % 2 == 0], axis=1).sum() / 2 == pytest.approx(6.0)
