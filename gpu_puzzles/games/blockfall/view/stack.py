"""Cells as sprites: at rest, flashing, falling and flying."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.easing import ease_in, swell
from gpu_puzzles.games.blockfall.rules.pieces import WIDTH
from gpu_puzzles.games.blockfall.rules.well import GAP, RUBBLE, Well
from gpu_puzzles.games.blockfall.view.palette import GEM_DEPTH, Gems, world
from gpu_puzzles.gfx.sprites.bursts import WRAP_SECONDS
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import solid

GEM_WIDTH, GEM_RADIUS, GEM_BEVEL = 0.95, 0.11, 0.06
FLIGHT_SECONDS = 0.8
PULSE_SECONDS, PULSE_SECONDS_A_COLUMN = 0.2, 0.016


class Debris(NamedTuple):
    time: float
    cells: tuple[tuple[int, int, str], ...]
    seed: int


def gem(
    gems: Gems,
    at: Point,
    letter: str,
    *,
    glow: float = 0.0,
    white: float = 0.0,
    rock: float = 0.0,
    angle: float = 0.0,
    scale: float = 1.0,
    seed: int = 0,
    birth: float = 0.0,
) -> SpriteRecord:
    return solid(
        at, (GEM_WIDTH, GEM_WIDTH, GEM_DEPTH), gems[letter],
        radius=GEM_RADIUS, bevel=GEM_BEVEL, glow=glow, angle=angle, stretch=(scale, scale, scale),
        custom=(1.0 if letter == RUBBLE else rock, white, seed, birth),
    )  # fmt: skip


@lru_cache(maxsize=256)
def row(gems: Gems, letters: str, y: int, raised: float = 0.0) -> Sprites:
    """`raised` is how many rows it has yet to fall."""
    return {
        (x, y): gem(gems, world(x, y + raised), letter, seed=_grain(letters, x))
        for x, letter in enumerate(letters)
        if letter != GAP
    }


def _grain(letters: str, x: int) -> int:
    """Varies the rubble, in a way that neither a fall nor a new neighbour changes."""
    return x + WIDTH * sum(1 << i for i, letter in enumerate(letters) if letter == RUBBLE)


def flashing_row(gems: Gems, letters: str, y: int, age: float, seconds: float) -> Sprites:
    """White pulses run out from the middle, over a glow that only rises."""
    base, cells = ease_in(min(age / seconds, 1.0)), SpriteDict()
    for x, letter in enumerate(letters):
        if letter != GAP:
            since = age - PULSE_SECONDS_A_COLUMN * abs(x - (WIDTH - 1) / 2)
            pulse = swell(since % PULSE_SECONDS, 0.04, PULSE_SECONDS) if since > 0.0 else 0.0
            white = 0.4 * base + 0.8 * pulse
            cells[x, y] = gem(
                gems, world(x, y), letter, glow=base, white=white, seed=_grain(letters, x)
            )
    return cells


def debris(well: Well, rows: Iterable[int], time: float, seed: int) -> Debris:
    cells = ((x, y, c) for y in rows for x, c in enumerate(well.rows[y]) if c != GAP)
    return Debris(time, tuple(cells), seed % 10_000)


@lru_cache(maxsize=8)
def flying(gems: Gems, burst: Debris) -> Sprites:
    """Their records never change: the motion shader works out each flight from its age."""
    birth = burst.time % WRAP_SECONDS
    return {
        (birth, x, y): gem(
            gems, world(x, y), letter, seed=burst.seed * 300 + y * WIDTH + x, birth=birth
        )
        for x, y, letter in burst.cells
    }
