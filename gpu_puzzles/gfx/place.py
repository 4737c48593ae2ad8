"""A place: the sky, light, air and scenery that a game stands in.

A place has its own coordinates, with y up and its water or polished floor, if any, at y = 0.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.camera import UPRIGHT, Rig
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.sprites.solids import Constants
from gpu_puzzles.gfx.transform import Transform

if TYPE_CHECKING:
    from gpu_puzzles.gfx.scene import Board


UNIT_BOUNDS = Rect.around(0.0, 0.0, 1.0, 1.0)  # stands for the board where there is none


class KeyLight(NamedTuple):
    """The one light that throws shadows."""

    direction: Point = (-0.40, 0.58, 0.71)  # toward it
    light: Color = (0.95, 0.9, 0.8)  # what a white face square to it gives back
    radius_degrees: float = 5.0  # a larger light has softer shadows and broader highlights


class Fog(NamedTuple):
    density: float = 0.0  # a share of the light, for each unit of distance at y = 0
    start: float = 0.0  # distance from the eye, which keeps it off the board
    height: float = 1e6  # over which it thins to 1/e
    shafts: float = 0.0  # the share of the key light that a unit of air scatters
    shaft_reach: float = 60.0  # from the eye


class Weather(NamedTuple):
    """Stateless glowing particles, which a shader places as lib/place/mote.glsl says."""

    shader: str
    particles: int  # at the high tier; a swarm's at ultra
    swarm: bool = False  # single points by the hundred thousand, from the high tier up


@dataclass(frozen=True, eq=False)
class Place:
    atmosphere: str  # a shader, as lib/place/atmosphere.glsl says
    scenery: Callable[["Board"], None] = lambda board: None  # called once; shaders move it
    rig: Rig = UPRIGHT
    board_height: float = 10.0  # the framed part of the board is scaled to this
    board_center: Point = (0.0, 6.0, 0.0)
    probe: Point = (0.0, 6.0, 4.0)  # where the environment map is seen from, in open air
    key: KeyLight = KeyLight()  # noqa: RUF009 (it is immutable)
    fog: Fog = Fog()  # noqa: RUF009
    mirror: bool = False  # has a material that defines MIRROR, at y = 0
    shadow_reach: float = 50.0  # from the board, within which the scenery throws shadows
    weather: tuple[Weather, ...] = ()
    accent: Color = WHITE  # for what is rendered once and kept
    picture: PictureRequest | None = None  # for its shaders, when no board brings one
    gallery: tuple[PictureRequest, ...] = ()  # all that a board may bring
    aspects: tuple[float, ...] = (1.0,)  # the bounds that have pictures, if the scenery makes room
    name: str = ""  # of its pictures in assets/places; without any, the low tier renders its own
    constants: Constants = ()  # defined in every shader that it lights


@lru_cache(maxsize=32)
def stand(place: Place, bounds: Rect) -> Transform:
    """Where a scene stands in the place, given the part of its plane z = 0 that is framed."""
    leaning = Transform(pitch=-place.rig.lean, scale=place.board_height / bounds.height)
    middle = leaning.point_from_board((bounds.center_x, bounds.center_y, 0.0))
    x, y, z = (a - b for a, b in zip(place.board_center, middle, strict=True))
    return leaning._replace(position=(x, y, z))
