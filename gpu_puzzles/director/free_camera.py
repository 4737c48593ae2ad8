"""A camera that a person moves: round its subject, along the board, and in and out."""

import math

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.easing import clamp, lerp, progress
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.place import Place, stand
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.angles import Angles
from gpu_puzzles.present.shot_view import Vantage, box_of

# Degrees over the horizon. Only in front of an upright board is the ground clear of scenery.
HIGHEST, LOWEST_IN_FRONT, LOWEST_ROUND, LOWEST_OVER_FLAT = 85.0, -25.0, 15.0, 25.0
FRONT_DEGREES, CLIMB_DEGREES = 10.0, 40.0  # of yaw: how far the front goes, and the way up from it
WIDEST_LENS = 0.8  # the least distance, in lengths of the subject
NEAREST_SHARE = 0.55  # of the clearing; any nearer is what holds the board up
SIZES = (0.15, 1.7)  # of the subject, as shares of the board's longer side
APERTURE_OF_WHOLE, WIDEST_APERTURE = 0.008, 0.026  # the focus grows shallower as it closes in


def of_whole(bounds: Rect, rig: Rig) -> Vantage:
    """As the play view has it."""
    distance = rig.distance * max(bounds.width, bounds.height)
    return Vantage(box_of(bounds), 0.0, 0.0, distance, aperture=APERTURE_OF_WHOLE)


def turned(vantage: Vantage, yaw: float, pitch: float, rig: Rig) -> Vantage:
    """It climbs over the scenery as it goes round."""
    yaw += vantage.yaw
    round_share = progress(abs(math.remainder(yaw, 360.0)), FRONT_DEGREES, CLIMB_DEGREES)
    lowest = lerp(lerp(LOWEST_IN_FRONT, LOWEST_ROUND, round_share), LOWEST_OVER_FLAT, rig.lean / 90)
    level = rig.tilt - rig.lean
    pitch = clamp(vantage.pitch + pitch, level + lowest, level + HIGHEST)
    return vantage._replace(yaw=yaw, pitch=pitch)


def panned(vantage: Vantage, right: float, up: float, bounds: Rect) -> Vantage:
    """By shares of its subject's size. Its middle stays on the board."""
    subject = vantage.subject
    (x, y, _), size = subject.center, max(subject.width, subject.height)
    to_x = clamp(x + right * size, bounds.x, bounds.right)
    to_y = clamp(y + up * size, bounds.y, bounds.bottom)
    return vantage._replace(subject=subject.moved(to_x - x, to_y - y))


def zoomed(vantage: Vantage, factor: float, bounds: Rect, clearing: float) -> Vantage:
    subject, whole = vantage.subject, max(bounds.width, bounds.height)
    size, largest = max(subject.width, subject.height) / whole, clearing / WIDEST_LENS / whole
    scale = clamp(min(size / factor, largest), *SIZES) / size
    sides = (c + (side - c) * scale for side, c in zip(subject, subject.center * 2, strict=True))
    aperture = min(APERTURE_OF_WHOLE / (size * scale), WIDEST_APERTURE)
    return vantage._replace(
        subject=Box(*sides), distance=vantage.distance * scale, aperture=aperture
    )


def clearing_of(place: Place, bounds: Rect, angles: Angles) -> float:
    """How far from the board the scenery begins, in the board's units."""
    clear = min(of_whole(bounds, place.rig).distance, angles.farthest / stand(place, bounds).scale)
    return max(clear, WIDEST_LENS * max(bounds.width, bounds.height))


def within(vantage: Vantage, clearing: float) -> Vantage:
    """Where the eye has to stop, the lens goes on zooming."""
    return vantage._replace(distance=clamp(vantage.distance, NEAREST_SHARE * clearing, clearing))
