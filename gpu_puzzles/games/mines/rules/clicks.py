"""The fewest clicks that clear a board. It is asked within a frame, so it visits no single cell."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import compress, count

from gpu_puzzles.games.mines.rules.grid import MINE

_IS_ZERO = bytes(value == 0 for value in range(256))
_IS_NUMBER = bytes(0 < value < MINE for value in range(256))


@lru_cache(maxsize=4)
def least_clicks(layout: bytes, width: int) -> tuple[int, ...]:
    """One cell of each zero region, and each number that touches no zero: 3BV is their count."""
    rows = (layout[start : start + width] for start in range(0, len(layout), width))
    walled, stride = bytes([MINE]).join(rows), width + 1  # so that no row runs into the next
    found = (*_region_starts(walled, stride), *_lone_numbers(walled, stride))
    return tuple([index - index // stride for index in found])


def _region_starts(walled: bytes, stride: int) -> list[int]:
    """Joins each run of zeros to those that it touches in the row above."""
    spans = [match.span() for match in re.finditer(b"\0+", walled)]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    parents = list(range(len(spans)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for run, (start, end) in enumerate(spans):
        own = run
        for above in range(bisect_left(ends, start - stride), bisect_right(starts, end - stride)):
            if (other := root(above)) < own:
                parents[own], own = other, other
            else:
                parents[other] = own
    return [start for run, start in enumerate(starts) if parents[run] == run]


def _lone_numbers(walled: bytes, stride: int) -> list[int]:
    """The board is one integer with a byte for each cell, so a shift reaches every neighbour."""
    near = int.from_bytes(walled.translate(_IS_ZERO))
    for bits in (8, 8 * stride):
        near |= near << bits | near >> bits
    lone = int.from_bytes(walled.translate(_IS_NUMBER)) & ~near
    return list(compress(count(), lone.to_bytes(len(walled))))
