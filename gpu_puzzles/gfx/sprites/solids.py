"""Solids. One rounded box serves as tile, brick, ball, capsule and tray; the rest are models."""

import struct
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, NamedTuple

from gpu_puzzles.fx.color import BLACK, WHITE, Color
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.models.model import Model
from gpu_puzzles.gfx.sprites.record import (
    DEGREES_PER_RADIAN,
    SpriteRecord,
    extra_layout,
    record,
    rgba,
)

Uniform = float | tuple[float, ...]
Constants = tuple[tuple[str, float], ...]

_LAYOUT = extra_layout(20)  # as lib/piece.glsl reads it
SHAPE_BYTES, _SHAPE = slice(8, 20), struct.Struct("3f")

Shape = tuple[float, ...]  # depth, radius and bevel


class Material(NamedTuple):
    """Names files in shaders/, where lib/surface.glsl and lib/piece.glsl say what they get."""

    surface: str = "lib/materials/gloss.glsl"
    motion: str = "lib/materials/still.glsl"
    model: Callable[[], Model] | None = (
        None  # in place of the rounded box; a sprite's size scales it
    )
    closed: bool = False  # the box has a back even in the play view, for pieces that turn over
    two_sided: bool = False  # for cloth, paper and leaves
    translucent: bool = False  # blended over what is behind it, and leaves no depth
    refracts: bool = False  # its transmission bends what is behind it, where the tier allows
    casts: bool = True  # into the shadow map, unless translucent. Scenery's shadows never move
    reflected: bool = True  # in the place's mirror
    fixed: bool = False  # never changes, so the low tier keeps it in the place's picture
    # Translucent, behind the pieces, and at the low tier blind to time and mood. There it is drawn
    # into the backdrop, and again only when its sprites or uniforms change.
    in_backdrop: bool = False
    shadow_z: float | None = None  # the height of the floor that its contact shadows lie on
    shadow: "Material | None" = None  # translucent; it draws the same sprites as their shadows
    constants: Constants = ()  # defined in both files, so that a number is written once


def solid(
    position: Point,
    size: Point,
    color: Color,
    *,
    radius: float = 0.1,
    bevel: float = 0.05,
    glow: float = 0.0,
    alpha: float = 1.0,
    angle: float = 0.0,
    tilt: tuple[float, float] = (0.0, 0.0),
    stretch: Point = (1.0, 1.0, 1.0),
    label: str = "",
    label_size: float = 0.5,
    ink: Color = WHITE,
    tint: Color = BLACK,
    custom: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0),
) -> SpriteRecord:
    """One solid around its centre.

    `radius` rounds its corners and `bevel` its edges. `angle` turns it in the board's plane and
    `tilt` about x and y, in radians. `stretch` scales it, label and all: the sprite has the
    stretched size. `tint`, a second colour, and `custom` are for its material to read.
    """
    (x, y, z), (width, height, depth), (wide, tall, deep) = position, size, stretch
    extra = _LAYOUT.pack(
        width, height, depth, radius, bevel, deep, glow, label_size,
        *ink, tilt[0], *tint, tilt[1], *custom,
    )  # fmt: skip
    stretched, degrees = (width * wide, height * tall), angle * DEGREES_PER_RADIAN
    return record(((x, y), z, stretched, degrees, rgba(color, alpha), label, extra))


def sheet(position: Point, size: tuple[float, float], color: Color, **rest: Any) -> SpriteRecord:
    """A bare face of two triangles, for its material to paint on."""
    return solid(position, (*size, 0.0), color, radius=0.0, bevel=0.0, **rest)


def ball(position: Point, radius: float, color: Color, **rest: Any) -> SpriteRecord:
    size = (2 * radius, 2 * radius, 2 * radius)
    return solid(position, size, color, radius=radius, bevel=radius, **rest)


def prop(
    position: Point, scale: float | Point, color: Color, yaw: float = 0.0, **rest: Any
) -> SpriteRecord:
    """A material's model, with its origin here, turned about y by `yaw` radians."""
    size = scale if isinstance(scale, tuple) else (scale, scale, scale)
    return solid(position, size, color, **{"tilt": (0.0, yaw), **rest})


def thickness(sprite: SpriteRecord) -> float:
    """Of a solid, before stretching."""
    return largest_shape([sprite.extra])[0]


def largest_shape(extras: Iterable[bytes]) -> Shape:
    """The most of each, among these solids."""
    shapes = map(_SHAPE.unpack, set(map(itemgetter(SHAPE_BYTES), extras)))
    return tuple(map(max, zip(*shapes, strict=True)))
