"""Packs the uniform blocks that scene.glsl, eye.glsl and board.glsl in shaders/lib/ declare."""

import math
import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.frame import Size, View
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, World
from gpu_puzzles.gfx.shadow_box import ShadowBox
from gpu_puzzles.gfx.sprites.bursts import WRAP_SECONDS
from gpu_puzzles.gfx.transform import Transform

BINDINGS = {"Scene": 0, "Board": 1, "Eye": 2}
MAX_LIGHTS, MAX_DISTORTIONS, MAX_RIPPLES = 8, 3, 4
AMBIENT_TERMS = 9
# Shaders see ambient time only as a phase over this period, so motion stays smooth after weeks.
PHASE_SECONDS = 600.0
_SOFT_SHADOW_TAPS, _HARD_SHADOW_TAPS = (8, 16), (0, 7)  # to find a caster, and to filter

_SCENE, _VECTOR, _PAIR = struct.Struct("96f"), struct.Struct("4f"), struct.Struct("8f")
_BOARD, _EYE = struct.Struct("56f"), struct.Struct("36f")
_VECTORS = AMBIENT_TERMS + MAX_DISTORTIONS + 2 * (MAX_RIPPLES + MAX_LIGHTS)
BYTES = {"Scene": _SCENE.size + _VECTORS * _VECTOR.size, "Board": _BOARD.size, "Eye": _EYE.size}

Seen = Sequence[tuple[Board, Camera]]  # each with the camera in its own coordinates


class Shadows(NamedTuple):
    boards: ShadowBox
    scenery: ShadowBox
    sky: ShadowBox | None  # only among many samples


def pack_scene(world: World, view: View, boards: Seen, shadows: Shadows, ambient: bytes) -> bytes:
    mood, screen, place, stand = world.mood, view.camera.screen, world.place, world.stand
    short, options = min(screen[2:]), view.options
    lights = _lights(stand, boards) if options.event_lights else []
    ripples = _ripples(stand, boards)
    blur = view.aperture * view.camera.focal / short if options.depth_of_field else 0.0
    softness = math.tan(math.radians(place.key.radius_degrees))
    soft = options.soft_shadows and not shadows.sky  # among many samples the light itself moves
    # The camera stands further back from a wide board, and the fog must stay behind that too.
    fog_start = place.fog.start * max(1.0, world.bounds.width / world.bounds.height)
    near, far = view.camera.depth_range
    fixed = _SCENE.pack(
        screen.width / short, screen.height / short,
        world.time % PHASE_SECONDS / PHASE_SECONDS * math.tau, world.flash,
        *mood.accent, mood.tension, *mood.excitement_color, mood.excitement, *mood.signals,
        *shadows.boards.toward_light, softness, *place.key.light, mood.growth,
        1.0 - view.dimming, view.size[1] * short / screen.height, len(lights), len(ripples),
        place.fog.density, fog_start, 1.0 / place.fog.height, place.fog.shafts,
        place.fog.shaft_reach, blur, 1.0 / near, 1.0 / far,
        shadows.boards.width, shadows.scenery.width, shadows.sky is not None,
        place.mirror and options.mirror_scale > 0.0,
        world.bounds.width * stand.scale / 2, place.board_height / 2,
        *(_SOFT_SHADOW_TAPS if soft else _HARD_SHADOW_TAPS), options.refraction, 0.0, 0.0, 0.0,
        *shadows.boards.to_map, *shadows.scenery.to_map, *(shadows.sky or shadows.boards).to_map,
    )  # fmt: skip
    return b"".join((
        fixed, ambient,
        b"".join(_distortions(screen, boards)).ljust(MAX_DISTORTIONS * _VECTOR.size, b"\0"),
        b"".join(ripples).ljust(MAX_RIPPLES * _PAIR.size, b"\0"),
        *lights,
    ))  # fmt: skip


@lru_cache(maxsize=16)  # in play the camera mostly stands still
def pack_eye(camera: Camera, size: Size, direct: bool = True) -> bytes:
    """The camera is in the place's coordinates. One that is not `direct` is the mirror's."""
    a, b, c = camera.rays()
    return _EYE.pack(
        *camera.matrix(), *a, 0.0, *b, 0.0, *c, 0.0,
        *camera.eye, camera.distance, 1.0 / size[0], 1.0 / size[1], direct, 0.0,
    )  # fmt: skip


@lru_cache(maxsize=8)
def pack_light_eye(box: ShadowBox) -> bytes:
    return _EYE.pack(*box.to_clip, *[0.0] * 18, True, 0.0)


def pack_board(
    board: Board, camera: Camera, pixels_per_unit: float, stand: Transform, key: Point
) -> bytes:
    mood, transform = board.mood, board.transform
    return _BOARD.pack(
        *camera.matrix(), *_to_place(transform, stand), *camera.eye, pixels_per_unit,
        *mood.accent, mood.tension, *mood.excitement_color, mood.excitement,
        *transform.direction_to_board(stand.direction_to_board(key)), board.time % WRAP_SECONDS,
        *camera.right, transform.scale * stand.scale, *camera.up, 0.0,
    )  # fmt: skip


@lru_cache(maxsize=16)
def _to_place(transform: Transform, stand: Transform) -> tuple[float, ...]:
    origin, *tips = (
        stand.point_from_board(transform.point_from_board(point))
        for point in ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    axes = ((*(a - b for a, b in zip(tip, origin, strict=True)), 0.0) for tip in tips)
    return (*chain.from_iterable(axes), *origin, 1.0)


def _lights(stand: Transform, boards: Seen) -> list[bytes]:
    found = [(light, board.transform) for board, _ in boards for light in board.lights]
    found.sort(key=lambda one: -one[0].power * one[0].radius)
    return [
        _PAIR.pack(
            *stand.point_from_board(transform.point_from_board(at)),
            (radius * transform.scale * stand.scale) ** -2,
            power * r * r, power * g * g, power * b * b, 0.0,
        )
        for (at, (r, g, b), radius, power), transform in found[:MAX_LIGHTS]
    ]  # fmt: skip


def _ripples(stand: Transform, boards: Seen) -> list[bytes]:
    found = [(ripple, board.transform) for board, _ in boards for ripple in board.ripples]
    found.sort(key=lambda one: -one[0].strength)
    return [
        _PAIR.pack(*stand.point_from_board(transform.point_from_board(at)), age, *color, strength)
        for (at, age, color, strength), transform in found[:MAX_RIPPLES]
    ]


def _distortions(screen: Rect, boards: Seen) -> Iterable[bytes]:
    rings = [
        (ring, camera)
        for board, camera in boards
        for ring in board.distortions
        if camera.depth_of(ring.at) > 0.0
    ]
    rings.sort(key=lambda seen: -seen[0].strength)
    short = min(screen[2:])
    for (at, radius, strength), camera in rings[:MAX_DISTORTIONS]:
        x, y = camera.project(*at)
        place = ((x - screen.center_x) / short, (screen.center_y - y) / short)
        yield _VECTOR.pack(*place, radius * camera.scale / short, strength)
