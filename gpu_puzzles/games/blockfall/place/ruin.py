"""Lays out the loose stones: each where it belongs, and how far from there it has drifted."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gpu_puzzles.fx.color import Color, rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.games.blockfall.place import plan
from gpu_puzzles.games.blockfall.place.fittings import pointed_arch
from gpu_puzzles.games.blockfall.place.plan import at
from gpu_puzzles.gfx.models.noise import dice
from gpu_puzzles.gfx.sprites.record import SpriteRecord
from gpu_puzzles.gfx.sprites.solids import prop

STONE_COLOR, FLOOR_COLOR = rgb(0xA8A2B4), rgb(0x555074)
SHAFT_WIDTH, DRUM_HEIGHT, DRUMS, BASE_HEIGHT, CAPITAL_HEIGHT = 3.7, 3.3, 5, 2.4, 3.6
SPRING_Y = BASE_HEIGHT + DRUMS * DRUM_HEIGHT + CAPITAL_HEIGHT
ARCH_STONES, ARCH_RISE = 6, 11.5  # stones to a side
CIRCLING = 1.0  # the looseness of a stone that belongs nowhere, and goes round the hall
_CAPITAL_WIDTH = 1.5  # in widths of its shaft
_GAP_DEGREES = 20.0  # the arcade is open this far each side of straight behind
# Each as its bearing, its distance and its height.
_FALLEN = ((-52.0, 29.0, 1.5), (-38.0, 44.0, 6.5), (56.0, 30.0, 1.5), (41.0, 47.0, 9.0),
           (-118.0, 44.0, 1.5), (105.0, 48.0, 5.0), (150.0, 46.0, 1.5))  # fmt: skip


class Stone(NamedTuple):
    position: Point
    size: Point
    yaw: float = 0.0  # radians
    pitch: float = 0.0
    drift: Point = (0.0, 0.0, 0.0)  # from its position, when the hall is most apart
    looseness: float = 0.0  # how much it also wanders and turns
    glow: float = 1.0  # of its joints
    color: Color = STONE_COLOR

    def sprite(self) -> SpriteRecord:
        return prop(
            self.position, self.size, self.color,
            tilt=(self.pitch, self.yaw), glow=self.glow, custom=(*self.drift, self.looseness),
        )  # fmt: skip


def _arcade() -> Iterator[tuple[float, float]]:
    """The bearing of each column, and how high its top has risen."""
    for n, own in enumerate(dice(11, plan.ARCADE_BAYS)):
        bearing = 360.0 * (n + 0.5) / plan.ARCADE_BAYS
        if abs(bearing - 180.0) > _GAP_DEGREES:
            yield bearing, 4.0 + 2.5 * own


def _piers() -> Iterator[float]:
    return (360.0 * (n + 0.5) / plan.WINDOWS for n in range(plan.WINDOWS))


def drums() -> Iterator[Stone]:
    for bearing, risen in _arcade():
        for n in range(DRUMS):
            share, y = (n / DRUMS) ** 1.8, BASE_HEIGHT + (n + 0.5) * DRUM_HEIGHT
            yield Stone(
                at(bearing, plan.ARCADE_RADIUS, y), (SHAFT_WIDTH, DRUM_HEIGHT, SHAFT_WIDTH),
                math.tau * 3 * n / 16, drift=(0.0, risen * share, 0.0), looseness=0.6 * share,
            )  # fmt: skip
    for bearing, own in zip(_piers(), dice(12, plan.WINDOWS), strict=True):
        foot = 0.0
        for n, height in enumerate((22.0 + 16.0 * own, 30.0 - 16.0 * own, 14.0)):
            position = at(bearing, plan.WINDOW_RADIUS, foot + height / 2)
            yield Stone(position, (6.0, height, 6.0), 0.0, 0.0, (0.0, 2.5 * n, 0.0), 0.07 * n, 0.0)
            foot += height
    for n, (far, tall) in enumerate(dice(13, 30, 2)):
        bearing, distance, height = 12.0 * n + 7.0, 200.0 + 130.0 * far, 120.0 + 160.0 * tall
        yield Stone(at(bearing, distance, 0.4 * height), (13.0, height, 13.0), glow=0.0)
    for n, (bearing, distance, y) in enumerate(_FALLEN):
        size, afloat = (3.0, 3.8, 3.0), y > 2.0
        pitch, looseness = (1.0, 0.5) if afloat else (math.pi / 2, 0.0)
        yield Stone(at(bearing, distance, y), size, 0.9 + n, pitch, looseness=looseness, glow=0.12)


def capitals() -> Iterator[Stone]:
    width = _CAPITAL_WIDTH * SHAFT_WIDTH
    for bearing, risen in _arcade():
        yaw, size = -math.radians(bearing), (width, CAPITAL_HEIGHT, width)
        top = at(bearing, plan.ARCADE_RADIUS, SPRING_Y - CAPITAL_HEIGHT / 2)
        yield Stone(top, size, yaw, drift=(0.0, risen, 0.0), looseness=0.3)
        foot = at(bearing, plan.ARCADE_RADIUS, BASE_HEIGHT / 2)
        yield Stone(foot, (width, BASE_HEIGHT, width), yaw, math.pi)
    for bearing in _piers():
        top, yaw = at(bearing, plan.WINDOW_RADIUS, 69.0), -math.radians(bearing)
        yield Stone(top, (9.0, 6.0, 9.0), yaw, drift=(0.0, 8.0, 0.0), looseness=0.3, glow=0.0)


def blocks() -> Iterator[Stone]:
    step = 360.0 / plan.ARCADE_BAYS
    for bearing, risen in _arcade():
        if not 180.0 - _GAP_DEGREES - step < bearing < 180.0:
            yield from _arch(bearing + step / 2, step, risen)
    yield from _stair()
    yield from _dome()
    yield from _rubble()
    for n, (far, high, size, turn) in enumerate(dice(14, 110, 4)):
        position = at(137.5 * n, 76.0 + 36.0 * far, 5.0 + 60.0 * high)
        side = 0.7 + 2.6 * size**3
        shape = (side, 0.8 * side, (1.0 + turn) * side)
        yield Stone(position, shape, 9.0 * turn, 40.0 * size, looseness=CIRCLING, glow=0.0)


def _arch(bearing: float, degrees: float, risen: float) -> Iterator[Stone]:
    half = math.radians(degrees / 2)
    curve = pointed_arch(plan.ARCADE_RADIUS * math.sin(half) - 1.2, ARCH_RISE, ARCH_STONES)
    middle = np.array(at(bearing, plan.ARCADE_RADIUS * math.cos(half), SPRING_Y))
    axes = np.array((at(bearing + 90.0, 1.0), (0.0, 1.0, 0.0)))
    for start, end in pairwise(curve):
        center, (across, up) = (start + end) / 2, start - end
        drift = (center * (0.03, 0.3) + (0.0, risen + 0.6)) @ axes
        yield Stone(
            tuple(middle + center @ axes), (3.2, 2.2, 1.06 * math.hypot(across, up)),
            math.radians(90.0 - bearing), -math.atan2(up, across), tuple(drift), 0.3,
        )  # fmt: skip


def _rubble() -> Iterator[Stone]:
    """Crystals have broken the floor, and its smaller pieces rise from them."""
    for seed, (bearing, distance, size) in enumerate(plan.CRYSTALS):
        x, _, z = at(bearing, distance)
        for n, (far, tall, turn) in enumerate(dice(seed, 16, 3)):
            risen = max(0, n - 9) / 6
            dx, y, dz = at(137.5 * n, size * (0.2 + 0.3 * far), 2.1 * size * risen)
            side = size * (0.13 + 0.13 * tall) * (1.0 - 0.5 * math.sqrt(risen) - 0.25 * risen)
            yield Stone(
                (x + dx, y + 0.1 * side, z + dz), (side, 0.7 * side, 1.4 * side),
                9.0 * turn, 0.9 * tall, looseness=0.6 * risen, glow=0.0, color=FLOOR_COLOR,
            )  # fmt: skip


def _stair() -> Iterator[Stone]:
    """It winds up out of sight, beyond the gap in the arcade."""
    x, _, z = at(180.0, 94.0)
    for n in range(64):
        dx, y, dz = at(13.0 * n, 11.0, 0.5 + 1.15 * n)
        yaw, drift = math.radians(90.0 - 13.0 * n), (0.0, 0.12 * n, 0.0)
        yield Stone((x + dx, y, z + dz), (9.0, 0.8, 2.7), yaw, drift=drift, looseness=0.006 * n)


def _dome() -> Iterator[Stone]:
    """Courses of stone, each narrower than the last, round an open eye."""
    for course, (radius, y) in enumerate(((64.0, 58.0), (56.0, 70.0), (44.0, 80.0), (28.0, 87.0))):
        count = round(radius)
        for n in range(count):
            bearing = 360.0 * n / count
            yield Stone(
                at(bearing, radius, y), (3.4, 3.0, 6.0), math.radians(90.0 - bearing),
                drift=(0.0, 5.0 + 2.0 * course, 0.0), looseness=0.6,
            )  # fmt: skip
