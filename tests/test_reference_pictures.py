import numpy as np
import pytest
from PIL import Image

from tests.reference import CASES

# In steps of 1/255. Drivers round differently, and place a few edge pixels differently.
MEAN_TOLERANCE, VISIBLE_DIFFERENCE, VISIBLE_SHARE = 0.5, 16, 0.002


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_game_is_drawn_as_in_its_reference_picture(case, tmp_path):
    case.record(tmp_path / "still.png")
    drawn, reference = (np.array(Image.open(p), int) for p in (tmp_path / "still.png", case.path))
    difference = np.abs(drawn - reference)
    assert difference.mean() < MEAN_TOLERANCE
    assert (difference.max(axis=2) > VISIBLE_DIFFERENCE).mean() < VISIBLE_SHARE
