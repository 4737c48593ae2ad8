"""Cells as solids: at rest, flashing, falling and flying."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import ease_in, swell
from gpu_puzzles.games.blockfall.rules.pieces import WIDTH
from gpu_puzzles.games.blockfall.rules.well import GAP, RUBBLE, Well
from gpu_puzzles.games.blockfall.view.palette import GEM_DEPTH, GEMS, world
from gpu_puzzles.gfx.solids import SOLID, solid

GEM_WIDTH, GEM_RADIUS, GEM_BEVEL = 0.95, 0.11, 0.06
FLIGHT_SECONDS = 0.8  # as in fling.glsl
PULSE_SECONDS, PULSE_SECONDS_A_COLUMN = 0.2, 0.016


class Debris(NamedTuple):
    time: float
    cells: tuple[tuple[int, int, str], ...]
    seed: int


def gem(
    at: Point,
    letter: str,
    *,
    glow: float = 0.0,
    white: float = 0.0,
    rock: float = 0.0,
    angle: float = 0.0,
    scale: float = 1.0,
    seed: int = 0,
) -> bytes:
    return solid(
        at, (GEM_WIDTH, GEM_WIDTH, GEM_DEPTH), GEMS[letter],
        radius=GEM_RADIUS, bevel=GEM_BEVEL, glow=glow, angle=angle, stretch=(scale, scale, scale),
        custom=(1.0 if letter == RUBBLE else rock, white, seed, 0.0),
    )  # fmt: skip


@lru_cache(maxsize=256)
def resting_row(letters: str, y: float) -> bytes:
    return b"".join(
        gem(world(x, y), letter, seed=_grain(letters, x))
        for x, letter in enumerate(letters)
        if letter != GAP
    )


def _grain(letters: str, x: int) -> int:
    """Varies the rubble, in a way that neither a fall nor a new neighbour changes."""
    return x + WIDTH * sum(1 << i for i, letter in enumerate(letters) if letter == RUBBLE)


def flashing_row(letters: str, y: int, age: float, seconds: float) -> bytes:
    """White pulses run out from the middle, over a glow that only rises."""
    base, cells = ease_in(min(age / seconds, 1.0)), []
    for x, letter in enumerate(letters):
        if letter != GAP:
            since = age - PULSE_SECONDS_A_COLUMN * abs(x - (WIDTH - 1) / 2)
            pulse = swell(since % PULSE_SECONDS, 0.04, PULSE_SECONDS) if since > 0.0 else 0.0
            white = 0.4 * base + 0.8 * pulse
            cells.append(gem(world(x, y), letter, glow=base, white=white, seed=_grain(letters, x)))
    return b"".join(cells)


def debris(well: Well, rows: Iterable[int], time: float, seed: int) -> Debris:
    cells = ((x, y, c) for y in rows for x, c in enumerate(well.rows[y]) if c != GAP)
    return Debris(time, tuple(cells), seed % 10_000)


def flying(burst: Debris, time: float) -> bytes:
    """The motion shader works out each flight from its age."""
    age = time - burst.time
    if age >= FLIGHT_SECONDS:
        return b""
    solids = np.frombuffer(_launched(burst), SOLID).copy()
    solids["custom"][:, 3] = age
    return solids.tobytes()


@lru_cache(maxsize=8)
def _launched(burst: Debris) -> bytes:
    return b"".join(
        gem(world(x, y), letter, seed=burst.seed * 300 + y * WIDTH + x)
        for x, y, letter in burst.cells
    )
