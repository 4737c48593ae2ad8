"""The models of the tank: its frame and stand, and its glass. They are in cells, on the board."""

from dataclasses import replace
from functools import cache

import numpy as np

from gpu_puzzles.fx.box import Box
from gpu_puzzles.games.colorpop.bots.note import LONGEST_CHAIN
from gpu_puzzles.games.colorpop.place.parts import Part
from gpu_puzzles.games.colorpop.rules.field import HEIGHT, WIDTH
from gpu_puzzles.games.colorpop.view.palette import SAND_Y, SIDE_X
from gpu_puzzles.gfx.models.model import Floats, Model, joined
from gpu_puzzles.gfx.models.shapes import Outline, box, lathe, moulding, sphere, surface, tube

HALF_WIDTH, HALF_DEPTH = WIDTH / 2 + 0.2, 0.64
FLOOR, TOP = -0.02, HEIGHT + 0.02
POST_TOP = (HALF_WIDTH, TOP + 0.46, HALF_DEPTH)
PEARL_PITCH, FIRST_PEARL_Y = 0.52, 0.4
GAUGE_TOP = 2 * FIRST_PEARL_Y + PEARL_PITCH * (LONGEST_CHAIN - 1)
# Each as its x, radius, bottom and top: the chain's gauge, and the jar of previews.
_VIALS = ((-SIDE_X, 0.3, 0.05, GAUGE_TOP), (SIDE_X, 0.6, 7.7, 11.8))
_TABLE_HALF_WIDTH, _TABLE_HALF_DEPTH, _TABLE_Y = 4.7, 1.0, -0.34
_FOOTING = 0.15  # under the sand; any more would hide a tank that a match stacks below
_FOOT_X, _FOOT_Z = _TABLE_HALF_WIDTH + 1.0, _TABLE_HALF_DEPTH + 1.0
FOOT = Box(-_FOOT_X, SAND_Y - _FOOTING, -_FOOT_Z, _FOOT_X, SAND_Y + 0.2, _FOOT_Z)


@cache
def glass() -> Model:
    size = (2 * HALF_WIDTH, TOP - FLOOR, 2 * HALF_DEPTH)
    walls = box(size, (0.0, (TOP + FLOOR) / 2, 0.0))
    upright = np.abs(walls.normals[walls.triangles[:, 0], 1]) < 0.5
    panes = replace(walls, triangles=walls.triangles[upright])
    vials = [
        lathe([(radius, bottom), (radius, top)], 20).moved((x, 0.0, 0.0))
        for x, radius, bottom, top in _VIALS
    ]
    return joined((panes.part(Part.PANE), joined(vials).part(Part.VIAL)))


def glass_from_within() -> Model:
    outside = glass()
    return replace(outside, normals=-outside.normals, triangles=outside.triangles[:, ::-1])


@cache
def frame() -> Model:
    corners = [(x, 0.0, z) for x in (-HALF_WIDTH, HALF_WIDTH) for z in (-HALF_DEPTH, HALF_DEPTH)]
    post, pearl = _post(), sphere(12).moved((0.0, POST_TOP[1], 0.0), 0.17)
    lip = [(-0.05, TOP), (0.07, TOP), (0.11, TOP + 0.08), (0.07, TOP + 0.16), (-0.05, TOP + 0.16),
           (-0.05, TOP)]  # fmt: skip
    sill = [(0.3, _TABLE_Y), (0.3, -0.25), (0.17, -0.2), (0.2, -0.1), (0.1, FLOOR), (-0.05, FLOOR)]
    brass = (
        *(post.moved(corner) for corner in corners),
        *(_band(profile, HALF_WIDTH, HALF_DEPTH, 0.1) for profile in (lip, sill)),
        *(_fittings(*vial) for vial in _VIALS),
    )
    nacre = (
        *(pearl.moved(corner) for corner in corners),
        _scallop().moved((0.0, TOP + 0.1, -HALF_DEPTH), 0.8),
    )
    bed = box((2 * HALF_WIDTH, 0.3, 2 * HALF_DEPTH), (0.0, FLOOR - 0.16, 0.0)).part(Part.MARBLE)
    return joined((joined(brass).part(Part.BRASS), joined(nacre).part(Part.NACRE), bed, _stand()))


def _post() -> Model:
    """Turned, with a collar at every third row."""
    collar = ((0.1, -0.16), (0.135, -0.1), (0.105, -0.05), (0.16, 0.0), (0.105, 0.05), (0.135, 0.1),
              (0.1, 0.16))  # fmt: skip
    shaft = [(radius, row + y) for row in range(3, HEIGHT, 3) for radius, y in collar]
    foot = [(0.22, -0.2), (0.22, 0.08), (0.13, 0.2), (0.16, 0.3), (0.1, 0.45)]
    head = [(0.1, -0.35), (0.2, -0.05), (0.21, 0.17), (0.08, 0.25), (0.15, 0.36)]
    return lathe([*foot, *shaft, *((radius, TOP + y) for radius, y in head)], 10)


def _fittings(x: float, radius: float, bottom: float, top: float) -> Model:
    """A vial's two caps, and the scrolls that tie it to the tank."""
    rim = [(0.0, -0.06), (radius, -0.06), (radius + 0.07, -0.03), (radius + 0.07, 0.05)]
    dome = [(0.85 * radius, 0.1), (0.45 * radius, 0.2), (0.07, 0.24), (0.09, 0.3), (0.0, 0.36)]
    cap = lathe(rim + dome, 16)
    parts = [cap.moved((x, top, 0.0)), cap.moved((x, bottom, 0.0), roll=180.0)]
    wall = np.copysign(HALF_WIDTH, x)
    for y in (top, bottom) if bottom > 1.0 else (top, top / 2):
        reach = abs(x - wall) - radius
        parts.append(box((reach, 0.09, 0.12), (wall + np.copysign(reach / 2, x), y, 0.0), 0.02))
        drop, out = (1.5, 1.05) if y == bottom else (0.9, reach)
        parts.append(_scroll(0.045).moved((wall, y - drop, 0.0), (out, drop, 1.0), 180.0 * (x < 0)))
    return joined(parts)


def _scroll(radius: float) -> Model:
    """A stem that leaves the origin upward and curls over, within the unit square."""
    along = np.linspace(0.0, 1.0, 26)
    path = np.cumsum(np.exp(1j * (1.45 - 1.2 * along - 9.0 * along**3)) * (1.1 - along) ** 0.7)
    path -= path[0]
    points = np.stack((path.real / path.real.max(), path.imag / path.imag.max(), 0 * along), 1)
    return tube(0.94 * points, radius * (1.2 - 0.6 * along), 5)


def _scallop() -> Model:
    """A ribbed shell of radius 1, hinged at the origin, with both its faces."""
    out, turn = np.array((0.0, 0.4, 0.8, 1.0))[:, None], np.linspace(-1.25, 1.25, 37)
    rib = np.abs(np.cos(turn * np.pi * 4 / 1.25))
    radius = out * (0.92 + 0.08 * rib)
    bulge: Floats = 0.2 * np.sin(np.pi * out) * np.cos(turn) + 0.07 * out * rib
    face = surface(np.stack((radius * np.sin(turn), radius * np.cos(turn), bulge), -1))
    return joined((face, face.moved(yaw=180.0)))


def _stand() -> Model:
    """A marble table on a stepped base."""
    y, wide, deep = _TABLE_Y, _TABLE_HALF_WIDTH, _TABLE_HALF_DEPTH
    profile = [
        (1.0, SAND_Y - _FOOTING), (1.0, SAND_Y + 0.2), (0.92, SAND_Y + 0.28), (0.5, SAND_Y + 0.28),
        (0.5, SAND_Y + 0.48), (0.15, SAND_Y + 0.62), (0.0, SAND_Y + 0.8), (0.0, y - 0.45),
        (0.3, y - 0.25), (0.36, y - 0.06), (0.3, y), (-0.5, y),
    ]  # fmt: skip
    marble = (
        _band(profile, wide, deep, 0.5).faceted(),
        box((2 * wide - 0.4, 0.2, 2 * deep - 0.4), (0.0, y - 0.105, 0.0)),
    )
    bead = [(0.0, -0.05), (0.07, 0.0), (0.0, 0.05)]
    beads = [
        _band([(out + step, at + rise) for step, rise in bead], wide, deep, 0.5)
        for out, at in ((0.33, y - 0.16), (0.5, SAND_Y + 0.46))
    ]
    row = joined(
        _scallop().moved((x, SAND_Y + 0.8, deep + 0.02), 0.55) for x in np.linspace(-3.2, 3.2, 3)
    )
    shells = joined((row, row.moved(yaw=180.0)))
    return joined((joined(marble).part(Part.MARBLE), joined((*beads, shells)).part(Part.BRASS)))


def _band(profile: Outline, half_width: float, half_depth: float, radius: float) -> Model:
    """A level moulding round the origin. Its profile's points are how far out and y."""
    return moulding(profile, half_width, half_depth, radius).moved(pitch=-90.0)
