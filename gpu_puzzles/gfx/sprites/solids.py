"""Solids. One rounded box serves as tile, brick, ball, capsule and tray."""

import struct
from collections.abc import Iterable
from operator import itemgetter
from typing import Any, NamedTuple

from gpu_puzzles.fx.color import BLACK, WHITE, Color
from gpu_puzzles.fx.cues import Point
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
    closed: bool = False  # has a back, for pieces that turn over
    translucent: bool = False
    shadow_z: float | None = None  # the height of the floor that its shadows fall on
    shadow: "Material | None" = None  # draws the same sprites as a shadow of its own kind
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


def thickness(sprite: SpriteRecord) -> float:
    """Of a solid, before stretching."""
    return largest_shape([sprite.extra])[0]


def largest_shape(extras: Iterable[bytes]) -> Shape:
    """The most of each, among these solids."""
    shapes = map(_SHAPE.unpack, set(map(itemgetter(SHAPE_BYTES), extras)))
    return tuple(map(max, zip(*shapes, strict=True)))
