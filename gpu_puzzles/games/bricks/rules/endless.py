"""The levels of `rush`: mirrored patterns, made from a seed, that toughen as they go."""

from functools import lru_cache

from gpu_puzzles.games.bricks.rules.field import BLAST, MOST_HIT_POINTS, MULTIBALL, Grid, Level
from gpu_puzzles.sim.rng import mix

_COLUMNS, _HEADROOM_ROWS = 13, 2
_NAMES = ("Diamonds", "Chevrons", "Terraces", "Weave", "Arches")


def _band(pattern: int, across: int, down: int, rows: int) -> int:
    """Numbers the stripes of a pattern. `across` is the distance from the middle column."""
    return (
        across + abs(2 * down - rows + 1) // 2,
        (down + across) // 2,
        down // 2 + across // 3,
        across % 3 + down % 3,
        (across * across + down * down) // 14,
    )[pattern]


@lru_cache(maxsize=16)
def level(seed: int, index: int) -> Level:
    pattern = mix(seed, index) % len(_NAMES)
    rows, toughest = min(7 + index // 2, 11), min(2 + index // 2, MOST_HIT_POINTS)
    gap, fuse = mix(seed, index, 1) % 4, 1 + mix(seed, index, 2) % 3
    cells = bytearray(_COLUMNS * _HEADROOM_ROWS)
    for down in range(rows):
        for column in range(_COLUMNS):
            across = abs(column - _COLUMNS // 2)
            band, luck = _band(pattern, across, down, rows), mix(seed, index, across, down) % 24
            if band % 4 == gap:
                cells.append(0)
            elif band % 8 == (gap + fuse) % 4 and luck < 14:
                cells.append(BLAST)
            else:
                cells.append(MULTIBALL if luck == 23 else 1 + band % toughest)
    return Level(f"{_NAMES[pattern]} {index + 1}", Grid(_COLUMNS, bytes(cells)))
