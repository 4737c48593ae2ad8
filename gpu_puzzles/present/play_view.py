"""The view of a board in its place: the play camera, or one held at an angle to it."""

import math
from functools import lru_cache

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.camera import LEVEL, Camera, Pose, Rig
from gpu_puzzles.gfx.frame import Size, View
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.rect import Rect

APERTURE = 0.008  # when no one is playing through the lens
_LOWEST_EYE = 1.5  # in the place's units
# The low tier's picture has the nearest of these shapes, and the board fills this share of it.
_PICTURE_ASPECTS, _PICTURE_BOARD_SHARE = (9 / 16, 1.0, 4 / 3, 16 / 9, 21 / 9), 0.66


def play_view(
    place: Place,
    bounds: Rect,
    window: Rect,
    screen: Rect,
    size: Size,
    look: Look,
    pose: Pose = LEVEL,
) -> View:
    """Fits `bounds`, a part of the plane z = 0, into a window on the HUD."""
    held = _above_ground(place, bounds, look.camera)
    shake = (0.0, 0.0) if look.options.meshes else (pose.x, pose.y)
    pose = pose.plus(Pose(x=-shake[0], y=-shake[1]))
    camera = Camera.framing(bounds, window, screen, pose.plus(held), place.rig)
    right, up = (round(-way * camera.scale * size[1] / screen.height) for way in shake)
    aperture = APERTURE if look.cinematic or look.camera != LEVEL else 0.0
    rest = None if look.options.meshes else _rest(bounds, size, held, place.rig)
    level = look.camera == LEVEL
    return View(camera, size, look.options, window, 0.0, aperture, rest, level, shift=(right, up))


def _above_ground(place: Place, bounds: Rect, held: Pose) -> Pose:
    """A camera that is held too low stops just over the water or the floor."""
    if held.tilt <= 0.0:
        return held
    distance = place.rig.distance * max(bounds.width / bounds.height, 1.0) * place.board_height
    lowest = math.asin(clamp((place.board_center[1] - _LOWEST_EYE) / distance, -1.0, 1.0))
    return held._replace(
        tilt=min(held.tilt, math.degrees(lowest) + place.rig.lean - place.rig.tilt)
    )


@lru_cache(maxsize=32)
def _rest(bounds: Rect, size: Size, held: Pose, rig: Rig) -> Camera:
    """It does not follow the layout, so one picture serves while the board moves about."""
    aspect = min(_PICTURE_ASPECTS, key=lambda one: abs(one - size[0] / size[1]))
    share = _PICTURE_BOARD_SHARE
    window = Rect.around(aspect / 2, 0.5, share * aspect, share)
    return Camera.framing(bounds, window, Rect(0.0, 0.0, aspect, 1.0), held, rig)
