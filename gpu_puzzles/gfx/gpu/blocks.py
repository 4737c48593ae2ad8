"""Packs the uniform blocks that shaders/lib/scene.glsl and shaders/lib/board.glsl declare."""

import math
import struct
from collections.abc import Sequence
from itertools import starmap

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.scene import Board, World
from gpu_puzzles.gfx.sprites.bursts import WRAP_SECONDS

BINDINGS = {"Scene": 0, "Board": 1}
MAX_LIGHTS, MAX_DISTORTIONS = 6, 3
# Shaders see ambient time only as a phase over this period, so motion stays smooth after weeks.
PHASE_SECONDS = 600.0
# One studio for every scene: a warm key from the upper left and a cool rim from below.
KEY_DIRECTION, RIM_DIRECTION = (-0.40, 0.58, 0.71), (0.72, -0.62, 0.31)

_SCENE, _DISTORTION = struct.Struct("22f8x"), struct.Struct("4f")
_BOARD, _LIGHT = struct.Struct("36f"), struct.Struct("7f4x")
SCENE_BYTES = _SCENE.size + MAX_DISTORTIONS * _DISTORTION.size
BOARD_BYTES = _BOARD.size + MAX_LIGHTS * _LIGHT.size
_NOTHING_HIDDEN = (0.5, 0.5, 0.5, 0.5)

Seen = Sequence[tuple[Board, Camera]]  # each with the camera in its own coordinates


def pack_scene(world: World, view: View, boards: Seen) -> bytes:
    """It may stop short of SCENE_BYTES, and the rest is zeros."""
    mood, screen, focus = world.mood, view.camera.screen, view.focus
    short, middle_x, middle_y = min(screen[2:]), screen.center_x, screen.center_y
    data = _SCENE.pack(
        screen.width / short, screen.height / short,
        world.time % PHASE_SECONDS / PHASE_SECONDS * math.tau, world.flash,
        *mood.accent, mood.tension, *mood.excitement_color, mood.excitement,
        (focus.center_x - middle_x) / short, (middle_y - focus.center_y) / short,
        focus.width / short / 2, focus.height / short / 2,
        *(_hidden_part(*boards[-1]) if boards else _NOTHING_HIDDEN),
        1.0 - view.dimming, view.size[1] * short / screen.height,
    )  # fmt: skip
    rings = [
        (ring, camera)
        for board, camera in boards
        for ring in board.distortions
        if camera.depth_of(ring.at) > 0.0
    ]
    rings.sort(key=lambda seen: -seen[0].strength)
    for (at, radius, strength), camera in rings[:MAX_DISTORTIONS]:
        x, y = camera.project(*at)
        place = ((x - middle_x) / short, (middle_y - y) / short)
        data += _DISTORTION.pack(*place, radius * camera.scale / short, strength)
    return data


def pack_board(board: Board, camera: Camera, pixels_per_unit: float, lit: bool) -> bytes:
    """It may stop short of BOARD_BYTES, and the rest is zeros. `lit` is for event lights."""
    mood, turn = board.mood, board.transform.direction_to_board
    lights = sorted(board.lights, key=lambda one: -one.power * one.radius) if lit else []
    del lights[MAX_LIGHTS:]
    data = _BOARD.pack(
        *camera.matrix(), *camera.eye, pixels_per_unit,
        *mood.accent, mood.tension, *mood.excitement_color, mood.excitement,
        *turn(KEY_DIRECTION), board.time % WRAP_SECONDS, *turn(RIM_DIRECTION), len(lights),
    )  # fmt: skip
    for at, (r, g, b), radius, power in lights:
        data += _LIGHT.pack(*at, 1 / (radius * radius), power * r * r, power * g * g, power * b * b)
    return data


def _hidden_part(board: Board, camera: Camera) -> tuple[float, float, float, float]:
    """An upright rectangle inside the occluder's image: its left, bottom, right and top."""
    if board.occluder is None:
        return _NOTHING_HIDDEN
    x, y, width, height = board.occluder
    corners = ((x, y), (x + width, y), (x, y + height), (x + width, y + height))
    near, far = camera.depth_range
    # Twice the near plane's distance leaves room for what stands above z = 0.
    reach = abs(camera.back[0]) * width / 2 + abs(camera.back[1]) * height / 2
    depth = camera.depth_of((x + width / 2, y + height / 2, 0.0))
    if depth - reach < 2 * near * camera.distance or depth + reach > far * camera.distance:
        return _NOTHING_HIDDEN
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = starmap(camera.project, corners)
    left, right, bottom, top = max(ax, cx), min(bx, dx), min(ay, by), max(cy, dy)
    if left >= right or top >= bottom:  # it is seen from behind, or turned too far
        return _NOTHING_HIDDEN
    _, _, width, height = camera.screen
    return (
        clamp(left / width),
        clamp(1.0 - bottom / height),
        clamp(right / width),
        clamp(1.0 - top / height),
    )
