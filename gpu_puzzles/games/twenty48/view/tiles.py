"""How a tile moves. One world unit is a cell, and the board's middle is the origin."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from gpu_puzzles.fx.easing import clamp, ease_out, overshoot, progress, smooth
from gpu_puzzles.fx.tracks import Leg, Path, Spring

PIXEL = 1 / 46  # the lengths below were tuned in pixels of a 46 px cell

SLIDE_SECONDS, SLIDE_SECONDS_PER_EXTRA_CELL = 0.16, 0.04
STRETCH_PER_CELL_PER_SECOND, LONGEST_STRETCH = 0.012, 1.3
SQUASH = Spring(600.0, 16.0)
SQUASH_KICK_PER_CELL_PER_SECOND = 0.236
FLATTEST_SQUASH = 0.55
POP, POP_KICK = Spring(420.0, 18.0), 5.62
SHADE_RATE_PER_SECOND = 14.0
GROW_SECONDS = 0.2
UNSPAWN_SECONDS = 0.22
# A new best tile hops from the first of these ranks, and from the second it rises and turns.
HOP_FROM_RANK, TURN_FROM_RANK = 6, 9
HOP_CELLS, HOP_SECONDS = 0.35, 0.5
RISE_CELLS, RISE_SECONDS = 1.15, 1.3
_RINGING_SECONDS = 0.85  # after this a spring moves a tile by under a tenth of a pixel at 4K
_LANDING_SECONDS = 1.0  # after this a squash is over


class Landing(NamedTuple):
    time: float
    speed: float  # cells/s
    horizontal: bool


class Tile(NamedTuple):
    rank: int
    path: Path
    serial: int
    born: float = -math.inf
    # Until a merged tile is born, the two that make it are shown in its place.
    parts: tuple["Tile", ...] = ()
    shade_from: int = 0  # the rank whose colour it eases from; 0 for a new tile, which grows
    landings: tuple[Landing, ...] = ()
    leaves: float = math.inf  # when an undo starts to shrink it away
    is_new_best: bool = False


def center(cell: int, size: int) -> tuple[float, float]:
    row, column = divmod(cell, size)
    return column - (size - 1) / 2, (size - 1) / 2 - row


def slide_seconds(cells: float) -> float:
    return SLIDE_SECONDS + SLIDE_SECONDS_PER_EXTRA_CELL * max(0.0, cells - 1)


def slid(tile: Tile, to: tuple[float, float], now: float) -> Tile:
    """Adds a slide to whatever the tile is already doing."""
    dx, dy = to[0] - tile.path.x, to[1] - tile.path.y
    cells = abs(dx) + abs(dy)
    if not cells:
        return tile
    leg = Leg(now, slide_seconds(cells), dx, dy)
    recent = (old for old in tile.landings if old.time > now - _LANDING_SECONDS)
    return tile._replace(
        path=tile.path.then(leg, now),
        landings=(*recent, Landing(leg.end, 2 * cells / leg.seconds, dx != 0)),
        parts=tuple(slid(part, to, now) for part in tile.parts if now < tile.born),
    )


def merged(front: Tile, back: Tile, to: tuple[float, float], now: float, serial: int) -> Tile:
    front, back = slid(front, to, now), slid(back, to, now)
    born = max(front.path.end, back.path.end, front.born, back.born)
    return Tile(
        front.rank + 1, Path(*to), serial, born, (front, back), front.rank, back.landings[-1:]
    )


def rewound(tile: Tile, to: tuple[float, float], now: float, seconds: float) -> Tile:
    """Slides back, fast and then slow, from wherever the tile is."""
    merging = bool(tile.parts) and now < tile.born
    return tile._replace(
        path=tile.path.diverted(*to, now, seconds, ease_out),
        landings=tuple(landing for landing in tile.landings if landing.time <= now),
        born=max(tile.born, now + seconds) if merging else tile.born,
        parts=tuple(rewound(part, to, now, seconds) for part in tile.parts if merging),
    )


def split(tile: Tile, now: float, serial: int) -> tuple[Tile, Tile]:
    """The two tiles that a merged one came from, where it is now."""
    if tile.parts and now < tile.born:
        return tile.parts[0], tile.parts[1]
    half = Tile(tile.rank - 1, tile.path, serial, now, shade_from=tile.rank)
    return half, half._replace(serial=serial + 1)


def is_at_rest(tile: Tile, time: float) -> bool:
    settled = time - _RINGING_SECONDS
    if tile.born >= settled or (tile.landings and tile.landings[-1].time >= settled):
        return False
    if tile.is_new_best and time < tile.born + RISE_SECONDS:
        return False
    return tile.leaves == math.inf and tile.path.end < settled


def showing(tile: Tile, time: float) -> Iterator[Tile]:
    if time >= tile.born:
        yield tile
    else:
        for part in tile.parts:
            yield from showing(part, time)


def covered(tile: Tile, time: float) -> dict[int, float]:
    """By serial: how far each tile that is about to merge lies under its partner, from 0 to 1."""
    if time >= tile.born or not tile.parts:
        return {}
    front, back = tile.parts
    overlap = clamp(1.0 - math.dist(front.path.at(time), back.path.at(time)))
    under = {part.serial: overlap for part in showing(front, time)}
    return under | covered(front, time) | covered(back, time)


def shade(tile: Tile, time: float) -> float:
    """The rank whose colour the tile shows."""
    if not tile.shade_from:
        return tile.rank
    left = math.exp(-SHADE_RATE_PER_SECOND * (time - tile.born))
    return tile.rank + round((tile.shade_from - tile.rank) * left, 2)


def size(tile: Tile, time: float) -> float:
    """Growth, the merge's pop and an undo's shrinking."""
    age = time - tile.born
    if not tile.shade_from:
        grown = overshoot(progress(age, 0.0, GROW_SECONDS))
    else:
        grown = 1.0 + (POP.ring(POP_KICK, age) if tile.shade_from < tile.rank else 0.0)
    if time <= tile.leaves:
        return grown
    return grown * (1.0 - smooth(progress(time, tile.leaves, UNSPAWN_SECONDS)))


def flourish(tile: Tile, time: float) -> tuple[float, float]:
    """How far a new best tile has risen off the tray, and turned about y in radians."""
    if not tile.is_new_best or tile.rank < HOP_FROM_RANK:
        return 0.0, 0.0
    if tile.rank < TURN_FROM_RANK:
        spent = progress(time, tile.born, HOP_SECONDS)
        return HOP_CELLS * 4.0 * spent * (1.0 - spent), 0.0
    spent = progress(time, tile.born, RISE_SECONDS)
    height = ease_out(progress(spent, 0.0, 0.25)) * (1.0 - progress(spent, 0.75, 0.25) ** 2)
    return RISE_CELLS * height, math.tau * smooth(progress(spent, 0.12, 0.6)) % math.tau


def stretch(tile: Tile, time: float) -> tuple[float, float]:
    """The scale in x and y, whose product is always 1."""
    if not tile.path.legs and not tile.landings:
        return 1.0, 1.0
    vx, vy = tile.path.velocity(time)
    along_x = min(1.0 + STRETCH_PER_CELL_PER_SECOND * abs(vx), LONGEST_STRETCH)
    along_y = min(1.0 + STRETCH_PER_CELL_PER_SECOND * abs(vy), LONGEST_STRETCH)
    squash = [1.0, 1.0]
    for landed, speed, horizontal in tile.landings:
        kick = SQUASH_KICK_PER_CELL_PER_SECOND * speed
        squash[not horizontal] -= SQUASH.ring(kick, time - landed)
    ratio = along_x * max(squash[0], FLATTEST_SQUASH) / (along_y * max(squash[1], FLATTEST_SQUASH))
    ratio = min(max(ratio, FLATTEST_SQUASH), 1.0 / FLATTEST_SQUASH)
    return ratio, 1.0 / ratio
