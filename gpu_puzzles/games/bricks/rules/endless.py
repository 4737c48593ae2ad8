"""The levels of `rush`: mirrored patterns, made from a seed, that toughen as they go."""

from functools import lru_cache

from gpu_puzzles.games.bricks.rules.field import BLAST, MOST_HIT_POINTS, MULTIBALL, Grid, Level
from gpu_puzzles.sim.rng import mix

_COLUMNS, _HEADROOM_ROWS = 13, 2
_NAMES = ("Diamonds", "Chevrons", "Terraces", "Weave", "Arches")
# Rows and hit points grow by one every second level.
_FIRST_ROWS, _MOST_ROWS, _FIRST_HIT_POINTS = 7, 11, 2
_ARCH_SPREAD = 14  # in cells squared
_GAP_EVERY, _BLASTS_EVERY = 4, 8  # stripes
_LUCKS, _BLAST_LUCKS = 24, 14  # of a cell's equal chances; the last makes a multiball


def _band(pattern: int, across: int, down: int, rows: int) -> int:
    """Numbers the stripes of a pattern. `across` is the distance from the middle column."""
    return (
        across + abs(2 * down - rows + 1) // 2,
        (down + across) // 2,
        down // 2 + across // 3,
        across % 3 + down % 3,
        (across * across + down * down) // _ARCH_SPREAD,
    )[pattern]


@lru_cache(maxsize=16)
def level(seed: int, index: int) -> Level:
    pattern = mix(seed, index) % len(_NAMES)
    rows = min(_FIRST_ROWS + index // 2, _MOST_ROWS)
    toughest = min(_FIRST_HIT_POINTS + index // 2, MOST_HIT_POINTS)
    gap, fuse = mix(seed, index, 1) % _GAP_EVERY, 1 + mix(seed, index, 2) % (_GAP_EVERY - 1)
    cells = bytearray(_COLUMNS * _HEADROOM_ROWS)
    for down in range(rows):
        for column in range(_COLUMNS):
            across = abs(column - _COLUMNS // 2)
            band, luck = _band(pattern, across, down, rows), mix(seed, index, across, down) % _LUCKS
            if band % _GAP_EVERY == gap:
                cells.append(0)
            elif band % _BLASTS_EVERY == (gap + fuse) % _GAP_EVERY and luck < _BLAST_LUCKS:
                cells.append(BLAST)
            else:
                cells.append(MULTIBALL if luck == _LUCKS - 1 else 1 + band % toughest)
    return Level(f"{_NAMES[pattern]} {index + 1}", Grid(_COLUMNS, bytes(cells)))
