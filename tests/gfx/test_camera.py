import numpy as np
import pytest

from gpu_puzzles.gfx.camera import Camera, Pose
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.transform import Transform

SCREEN = Rect(0, 0, 1280, 720)
FRAMING = Camera.framing(
    Rect(-3, 1, 8, 5), Rect(300, 40, 800, 500), SCREEN, Pose(3, 7, 1.1, 0.2, 0.1)
)
FREE = Camera.looking_at((9.0, 7.0, 6.0), (1.0, 2.0, 0.0), SCREEN)
BEHIND = Camera.looking_at((-2.0, 1.0, -9.0), (1.0, 2.0, 0.0), SCREEN)
TURNED = FREE.relative_to(Transform((1.0, -1.0, 0.5), yaw=20, pitch=-30, roll=70, scale=0.5))


@pytest.mark.parametrize("camera", [FRAMING, FREE, BEHIND, TURNED])
def test_the_matrix_the_projection_and_the_pick_agree(camera):
    x, y = camera.project(2.5, 4.0, 0.3)
    assert camera.pick(x, y, 0.3) == pytest.approx((2.5, 4.0))
    clip = np.array([2.5, 4.0, 0.3, 1.0]) @ np.reshape(camera.matrix(), (4, 4))
    assert clip[:2] / clip[3] == pytest.approx((x / 640 - 1, 1 - y / 360))
    assert -1 < clip[2] / clip[3] < 1


@pytest.mark.parametrize("camera", [FREE, BEHIND])
def test_a_free_camera_has_its_target_in_the_middle_and_y_up(camera):
    assert camera.project(1.0, 2.0, 0.0) == pytest.approx((640, 360))
    x, y = camera.project(1.0, 3.0, 0.0)
    assert x == pytest.approx(640) and y < 360


@pytest.mark.parametrize(
    ("turn", "in_scene"),
    [
        ({}, (12, 24, 36)),
        ({"roll": 90}, (6, 22, 36)),
        ({"pitch": 90}, (12, 14, 34)),
        ({"yaw": 90}, (16, 24, 28)),
        ({"roll": 90, "yaw": 90}, (16, 22, 34)),
    ],
)
def test_a_board_is_scaled_then_turned_then_moved(turn, in_scene):
    camera = Camera.looking_at((20.0, 30.0, 70.0), (10.0, 20.0, 30.0), SCREEN)
    on_board = camera.relative_to(Transform((10.0, 20.0, 30.0), scale=2.0, **turn))
    assert on_board.project(1, 2, 3) == pytest.approx(camera.project(*in_scene))
