"""The expert's compiled search: a beam over a queue of pairs, ranked by the chain in waiting."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.games.colorpop.expert_board import (
    Bits,
    color_at,
    heights,
    put,
    resolve,
    small_groups,
)
from gpu_puzzles.games.colorpop.field import GREY, HEIGHT, WIDTH
from gpu_puzzles.games.colorpop.pair import SPAWN_COLUMN
from gpu_puzzles.sim.compiled import compiled

Table = NDArray[np.int64]

# A beam is a table with a row for each field: its six planes, and then these.
ROOT, WASTE, WORTH, COLUMNS = 6, 7, 8, 9
MOST_LANDINGS = 22
MOST_TRIGGER_PIECES = 3
LONGEST_TIDYING_CHAIN = 2  # a longer one spends what was built, and ends its line
_SEEN_SLOTS = 1 << 13


class Weights(NamedTuple):
    link: int = 1000
    trigger_row: int = 200  # a high trigger has used the room under it
    trigger_piece: int = -200
    elbow_room: int = 150  # a column beside the trigger that is no higher
    two: int = 150
    three: int = 250
    slope: int = -60  # a row off the ideal, which is a shallow bowl
    well: int = -100
    bump: int = -100
    waste: int = -200  # a piece popped for nothing, or lost


@compiled
def bits_of(beam: Table, row: int) -> Bits:
    return (beam[row, 0], beam[row, 1], beam[row, 2]), (beam[row, 3], beam[row, 4], beam[row, 5])


@compiled
def _open_columns(tops: tuple[int, ...]) -> tuple[int, int]:
    """The first and the last that no full column walls off."""
    first = last = SPAWN_COLUMN
    while first > 0 and tops[first - 1] < HEIGHT:
        first -= 1
    while last < WIDTH - 1 and tops[last + 1] < HEIGHT:
        last += 1
    return first, last


@compiled
def _elbow_room(tops: tuple[int, ...], x: int) -> int:
    room = 0
    for side in (-1, 1):
        other = x + side
        while 0 <= other < WIDTH and tops[other] <= tops[x]:
            room, other = room + 1, other + side
    return room


@compiled
def potential(bits: Bits, weights: Weights) -> tuple[int, int]:
    """The worth and the links of the best chain that a few pieces of one colour would set off."""
    tops = heights(bits)
    first, last = _open_columns(tops)
    best = best_links = 0
    for x in range(first, last + 1):
        top = tops[x]
        most = min(MOST_TRIGGER_PIECES, HEIGHT - top)
        touched = 1 << color_at(bits, x, top - 1) if top else 0
        for y in range(top, top + most):
            touched |= 1 << color_at(bits, x - 1, y) if x else 0
            touched |= 1 << color_at(bits, x + 1, y) if x < WIDTH - 1 else 0
        for color in range(1, GREY):
            trial = bits
            for added in range(most if touched >> color & 1 else 0):
                trial = put(trial, x, top + added, color)
                rest, links = resolve(trial)
                if links > 1:
                    twos, threes = small_groups(rest)
                    value = weights.link * links + weights.trigger_piece * (added + 1)
                    value += weights.trigger_row * top + weights.elbow_room * _elbow_room(tops, x)
                    value += weights.two * twos + weights.three * threes
                    if value > best:
                        best, best_links = value, links
                if links:
                    break
    return best, best_links


@compiled
def worth(bits: Bits, weights: Weights) -> int:
    tops = heights(bits)
    twos, threes = small_groups(bits)
    value = potential(bits, weights)[0] + weights.two * twos + weights.three * threes
    total = tops[0] + tops[1] + tops[2] + tops[3] + tops[4] + tops[5]
    bowl = (2, 0, -2, -2, 0, 2)
    for x in range(WIDTH):
        left, right = tops[x - 1 if x else 1], tops[x + 1 if x < WIDTH - 1 else x - 1]
        value += weights.slope * abs(WIDTH * tops[x] - total - WIDTH * bowl[x] // 2) // WIDTH
        value += weights.well * max(0, min(left, right) - tops[x])
        if 0 < x < WIDTH - 1:
            value += weights.bump * max(0, tops[x] - max(left, right))
    return value


@compiled
def land(bits: Bits, x: int, first: int, other: int, second: int, rows: int) -> tuple[Bits, int]:
    """Two pieces fall into their columns, which hold `rows`. Returns as `resolve` does."""
    tops = heights(bits)
    if tops[x] < rows:
        bits = put(bits, x, tops[x], first)
    y = tops[other] + (other == x)
    if y < rows:
        bits = put(bits, other, y, second)
    return resolve(bits)


@compiled
def _is_new(bits: Bits, seen: Table) -> bool:
    key = 0
    for half in bits:
        for plane in half:
            key = (key ^ plane) * 0x2545F4914F6CDD1D
            key ^= key >> 29
    slot = key & _SEEN_SLOTS - 1
    if seen[slot] == key:
        return False
    seen[slot] = key
    return True


@compiled
def _all_landings(bits: Bits, pivot: int, partner: int, landings: Table) -> int:
    first, last = _open_columns(heights(bits))
    count = 0
    for x in range(first, last + 1):
        for other in range(x, min(x + 1, last) + 1):
            for a, b in ((pivot, partner), (partner, pivot)):
                landings[count, 0], landings[count, 1] = x, a
                landings[count, 2], landings[count, 3] = other, b
                count += 1
                if a == b:
                    break
    return count


@compiled
def _pieces(bits: Bits) -> int:
    tops = heights(bits)
    return tops[0] + tops[1] + tops[2] + tops[3] + tops[4] + tops[5]


@compiled
def grow(
    beam: Table, colors: Table, roots: Table, width: int, rows: int, weights: Weights, fired: Table
) -> Table:
    """The best `width` fields after one more pair, best first.

    The pair in play lands only on `roots`, which are (column, colour, column, colour); later
    pairs are given none. `fired` is raised to the longest chain that follows from each root.
    """
    grown = np.empty((len(beam) * MOST_LANDINGS, COLUMNS), np.int64)
    seen = np.ones(_SEEN_SLOTS, np.int64)
    landings = roots if len(roots) else np.empty((MOST_LANDINGS, 4), np.int64)
    size = 0
    for parent in range(len(beam)):
        before = bits_of(beam, parent)
        count = len(roots) or _all_landings(before, colors[0], colors[1], landings)
        for index in range(count):
            x, other = landings[index, 0], landings[index, 2]
            bits, links = land(before, x, landings[index, 1], other, landings[index, 3], rows)
            tops = heights(bits)
            if tops[SPAWN_COLUMN] >= HEIGHT or rows == HEIGHT <= tops[SPAWN_COLUMN + 1]:
                continue
            root = index if len(roots) else beam[parent, ROOT]
            fired[root] = max(fired[root], links)
            if links > LONGEST_TIDYING_CHAIN or not _is_new(bits, seen):
                continue
            waste = beam[parent, WASTE] + _pieces(before) + 2 - _pieces(bits)
            for plane in range(3):
                grown[size, plane], grown[size, 3 + plane] = bits[0][plane], bits[1][plane]
            grown[size, ROOT], grown[size, WASTE] = root, waste
            grown[size, WORTH] = worth(bits, weights) + weights.waste * waste
            size += 1
    return _best_rows(grown, size, width)


@compiled
def _best_rows(table: Table, size: int, width: int) -> Table:
    """By insertion, which is stable and compiles far faster than numpy's sorts."""
    order = np.empty(width + 1, np.int64)
    kept = 0
    for row in range(size):
        place = kept
        while place and table[order[place - 1], WORTH] < table[row, WORTH]:
            order[place] = order[place - 1]
            place -= 1
        order[place] = row
        kept = min(kept + 1, width)
    best = np.empty((kept, COLUMNS), np.int64)
    for place in range(kept):
        for column in range(COLUMNS):
            best[place, column] = table[order[place], column]
    return best
