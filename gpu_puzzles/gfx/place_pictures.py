"""The pictures of each place that ship for the low tier, so that it compiles and draws no scenery.

scripts/bake_places.py makes them, from the play view of a board of each of its `aspects`.
"""

from functools import cache
from pathlib import Path, PurePath

from gpu_puzzles.base.resources import resource
from gpu_puzzles.gfx.camera import LEVEL, Camera
from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.place import Place, stand
from gpu_puzzles.gfx.rect import Rect

# Each one's pixels, and the share of its height that the board fills. The near one is sharp; the
# wide one is for screens that are far taller or wider than the board.
FIELDS: dict[str, tuple[Size, float]] = {"near": ((1920, 1080), 0.62), "wide": ((1440, 1440), 0.17)}


def aspect_for(place: Place, bounds: Rect) -> float:
    """The narrowest that has room for these bounds, or else the widest."""
    roomy = (one for one in place.aspects if one * bounds.height >= bounds.width)
    return min(roomy, default=max(place.aspects))


def folder(place: Place, picture: PictureRequest | None, aspect: float = 1.0) -> Path:
    """It has a picture for each field, and the ambient light."""
    painting = f"-{PurePath(picture.shown.painter).stem}" if picture else ""
    shape = "" if aspect == 1.0 else f"-{aspect}"
    return resource("assets") / "places" / f"{place.name}{painting}{shape}"


@cache
def camera(place: Place, field: str, aspect: float = 1.0) -> Camera:
    """In the place's coordinates."""
    (width, height), share = FIELDS[field]
    screen, bounds = Rect(0.0, 0.0, width / height, 1.0), Rect.around(0.0, 0.0, aspect, 1.0)
    window = Rect.around(screen.center_x, screen.center_y, share * min(aspect, screen.width), share)
    framing = Camera.framing(bounds, window, screen, LEVEL, place.rig)
    return framing.placed_by(stand(place, bounds))
