"""Solids as plain data. One rounded box serves as tile, brick, ball, capsule and tray."""

import struct
from typing import Any, NamedTuple

import numpy as np

from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.gfx import labels

# For views that build thousands of solids at once: fill an array of these and add its bytes.
SOLID = np.dtype(
    [
        ("position", "f4", 3),
        ("angle", "f4"),
        ("size", "f4", 2),
        ("label", "f4"),
        ("color", "f4", 4),
        ("depth", "f4"),
        ("radius", "f4"),
        ("bevel", "f4"),
        ("glow", "f4"),
        ("tilt", "f4", 2),
        ("stretch", "f4", 3),
        ("ink", "f4", 3),
        ("label_size", "f4"),
        ("custom", "f4", 4),
    ]
)
_ROW = struct.Struct(f"{SOLID.itemsize // 4}f")

Uniform = float | tuple[float, ...]


class Material(NamedTuple):
    """Names files in shaders/, where lib/surface.glsl and lib/piece.glsl say what they get."""

    surface: str = "materials/gloss.glsl"
    motion: str = "materials/still.glsl"
    closed: bool = False  # has a back, for pieces that turn over
    cuts_corners: bool = False  # without HDR its shader rounds them, so a quad may stand for it
    translucent: bool = False
    shadow_z: float | None = None  # the height of the floor that its shadows fall on


class Layer:
    """All solids of one material: one sprite list, one draw call."""

    def __init__(self) -> None:
        self.rows: list[bytes] = []
        self.uniforms: dict[str, Uniform] = {}
        self.add = self.rows.append


def solid(
    position: tuple[float, float, float],
    size: tuple[float, float, float],
    color: Color,
    *,
    radius: float = 0.1,
    bevel: float = 0.05,
    glow: float = 0.0,
    alpha: float = 1.0,
    angle: float = 0.0,
    tilt: tuple[float, float] = (0.0, 0.0),
    stretch: tuple[float, float, float] = (1.0, 1.0, 1.0),
    label: str = "",
    label_size: float = 0.5,
    ink: Color = WHITE,
    custom: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0),
) -> bytes:
    """One solid around its centre, packed. Pieces at rest can be cached and joined as bytes.

    `radius` rounds its corners and `bevel` its edges. `angle` turns it in the board's plane and
    `tilt` about x and y, in radians. `stretch` scales it, label and all. `custom` is for its
    material to read.
    """
    return _ROW.pack(
        *position, angle, size[0], size[1], labels.slot(label), *color, alpha,
        size[2], radius, bevel, glow, *tilt, *stretch, *ink, label_size, *custom,
    )  # fmt: skip


def sheet(
    position: tuple[float, float, float], size: tuple[float, float], color: Color, **rest: Any
) -> bytes:
    """A bare face of two triangles, for its material to paint on."""
    return solid(position, (*size, 0.0), color, radius=0.0, bevel=0.0, **rest)


def ball(
    position: tuple[float, float, float],
    radius: float,
    color: Color,
    glow: float = 0.0,
    angle: float = 0.0,
    stretch: tuple[float, float, float] = (1.0, 1.0, 1.0),
) -> bytes:
    size = (2 * radius, 2 * radius, 2 * radius)
    return solid(
        position, size, color, radius=radius, bevel=radius, glow=glow, angle=angle, stretch=stretch
    )
