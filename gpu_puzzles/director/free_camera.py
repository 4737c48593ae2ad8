"""A camera that a person moves: round its subject, along the board, and in and out."""

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.shot_view import Vantage, box_of

ELEVATIONS = (-25.0, 85.0)  # degrees over the horizon
SIZES = (0.15, 1.7)  # of the subject, as shares of the board's longer side
APERTURE_OF_WHOLE, WIDEST_APERTURE = 0.008, 0.026  # the focus grows shallower as it closes in


def of_whole(bounds: Rect, rig: Rig) -> Vantage:
    """As the play view has it."""
    distance = rig.distance * max(bounds.width, bounds.height)
    return Vantage(box_of(bounds), 0.0, 0.0, distance, aperture=APERTURE_OF_WHOLE)


def turned(vantage: Vantage, yaw: float, pitch: float, rig: Rig) -> Vantage:
    lowest, highest = (elevation - rig.lean + rig.tilt for elevation in ELEVATIONS)
    pitch = clamp(vantage.pitch + pitch, lowest, highest)
    return vantage._replace(yaw=vantage.yaw + yaw, pitch=pitch)


def panned(vantage: Vantage, right: float, up: float, bounds: Rect) -> Vantage:
    """By shares of its subject's size. Its middle stays on the board."""
    subject = vantage.subject
    (x, y, _), size = subject.center, max(subject.width, subject.height)
    to_x = clamp(x + right * size, bounds.x, bounds.right)
    to_y = clamp(y + up * size, bounds.y, bounds.bottom)
    return vantage._replace(subject=subject.moved(to_x - x, to_y - y))


def zoomed(vantage: Vantage, factor: float, bounds: Rect) -> Vantage:
    subject = vantage.subject
    size = max(subject.width, subject.height) / max(bounds.width, bounds.height)
    scale = clamp(size / factor, *SIZES) / size
    sides = (c + (side - c) * scale for side, c in zip(subject, subject.center * 2, strict=True))
    aperture = min(APERTURE_OF_WHOLE / (size * scale), WIDEST_APERTURE)
    return vantage._replace(
        subject=Box(*sides), distance=vantage.distance * scale, aperture=aperture
    )
