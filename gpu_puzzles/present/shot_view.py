"""The view through the director's camera, or a free one: any subject, from any angle."""

import math
from collections.abc import Callable
from typing import NamedTuple

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.fx.easing import clamp, lerp
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.frame import Size, View
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.place import Place, stand
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.angles import Angles
from gpu_puzzles.present.overlay.layout import Layout

# The low tier's board is part of a picture, which blurs when it is enlarged by more.
FLAT_ZOOM = 1.6
FLAT_FILL_SHARE = 0.55  # of the way to filling its window, since the picture is coarse far out
FLOOR_EASE_DEGREES = 1.5  # a camera that comes down to its lowest slows over this much
WIDE_SCREEN, TALL_SCREEN, WIDE_ROOM, TALL_ROOM = 1.5, 0.7, 1.1, 0.8  # widths over heights
SCORE_HEIGHT = 108.0


class Vantage(NamedTuple):
    """Where a camera stands and what it shows. The lens follows from the shape of the screen."""

    subject: Box  # in the scene
    yaw: float  # degrees round from the play view
    pitch: float  # and above it
    distance: float  # from the subject's middle
    fill: float = 1.0  # the share of its window that the subject spans
    aperture: float = 0.0
    spread: float = 0.0  # from 0 to 1: how far its window reaches out under the score

    def toward(self, other: "Vantage", share: float) -> "Vantage":
        numbers = zip((*self.subject, *self[1:]), (*other.subject, *other[1:]), strict=True)
        between = [lerp(a, b, share) for a, b in numbers]
        return Vantage(Box(*between[:6]), *between[6:])


class Filming(NamedTuple):
    """What a frame builder needs to show a shot in place of the play view."""

    vantage: Vantage
    film_time: Callable[[float], float] = float  # from the game's

    def retimed(self, callouts: list[Callout]) -> list[Callout]:
        """Type keeps its own pace through slow motion."""
        births = [self.film_time(one.birth) for one in callouts]
        return [
            one._replace(birth=birth, life=self.film_time(one.birth + one.life) - birth)
            for one, birth in zip(callouts, births, strict=True)
        ]


def box_of(bounds: Rect) -> Box:
    return Box(bounds.x, bounds.y, 0.0, bounds.right, bounds.bottom, 0.0)


def room_for_shots(bounds: Rect, size: Size, hud: HudPart) -> Rect:
    """The shape that the layout should leave free: roomier than the board, since subjects vary."""
    aspect, shape = bounds.width / bounds.height, size[0] / size[1]
    if not hud & HudPart.AROUND_BOARD:
        aspect = shape
    elif shape > WIDE_SCREEN:
        aspect = max(aspect, 1.0)
    elif shape < TALL_SCREEN:
        aspect = min(aspect, TALL_ROOM)
    return Rect(0.0, 0.0, aspect, 1.0)


def window_for(spread: float, layout: Layout, hud: HudPart) -> Rect:
    """Beside a clean HUD, a wide subject spreads out under the score. Its top comes down first."""
    usual = layout.board
    if hud & HudPart.AROUND_BOARD != HudPart.CLEAN or usual.width > WIDE_ROOM * usual.height:
        return usual
    left = lerp(usual.x, layout.info.x, spread**3)
    top = lerp(usual.y, layout.info.y + SCORE_HEIGHT, 1.0 - (1.0 - spread) ** 4)
    return Rect(left, top, usual.right - left, usual.bottom - top)


def shot_view(
    play: View,
    place: Place,
    bounds: Rect,
    vantage: Vantage,
    window: Rect,
    angles: Angles,
) -> View:
    """`play` is the play view, unshaken."""
    subject, flat = vantage.subject, not play.options.meshes
    fill = lerp(vantage.fill, 1.0, FLAT_FILL_SHARE * flat)
    window = Rect.around(
        window.center_x, window.center_y, fill * window.width, fill * window.height
    )
    if flat:
        return play._replace(camera=_panned(play.camera, bounds, subject, window))
    standing = stand(place, bounds)
    x, y, _ = standing.point_from_board(subject.center)
    x += standing.scale * vantage.distance * math.sin(math.radians(vantage.yaw))
    drop = (angles.floor(x) - y) / standing.scale
    floor = math.degrees(math.asin(clamp(drop / vantage.distance, -1.0, 1.0)))
    wanted = place.rig.lean - place.rig.tilt + vantage.pitch
    elevation = (wanted + floor + math.hypot(wanted - floor, FLOOR_EASE_DEGREES)) / 2
    camera = Camera.orbiting(
        subject.center, vantage.distance, vantage.yaw, elevation, play.camera.screen, place.rig
    )
    return play._replace(camera=camera.fitted(subject.corners, window), aperture=vantage.aperture)


def _panned(play: Camera, bounds: Rect, subject: Box, window: Rect) -> Camera:
    """The eye stays put, and the board as near the middle as its subject allows."""
    camera = play.fitted(subject.corners, window, FLAT_ZOOM * play.focal)
    seen = Box.around((*camera.project(*corner), 0.0) for corner in subject.corners)
    x, y = camera.project(bounds.center_x, bounds.center_y)
    across = clamp(window.center_x - x, window.x - seen.left, window.right - seen.right)
    down = clamp(window.center_y - y, window.y - seen.bottom, window.bottom - seen.top)
    return camera._replace(center=(camera.center[0] + across, camera.center[1] + down))
