"""The expert's compiled search: a beam over a queue of pairs, ranked by the chain in waiting."""

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.colorpop.bots.expert_board import Bits, heights, put, resolve
from gpu_puzzles.games.colorpop.bots.expert_judge import Weights, open_columns, worth
from gpu_puzzles.games.colorpop.rules.field import HEIGHT
from gpu_puzzles.games.colorpop.rules.pair import SPAWN_COLUMN

Table = NDArray[np.int64]

# A beam is a table with a row for each field: its six planes, and then these.
ROOT, WASTE, WORTH, COLUMNS = 6, 7, 8, 9
MOST_LANDINGS = 22
LONGEST_TIDYING_CHAIN = 2  # a longer one spends what was built, and ends its line
_SEEN_SLOTS = 1 << 13
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D


@compiled
def bits_of(beam: Table, row: int) -> Bits:
    return (beam[row, 0], beam[row, 1], beam[row, 2]), (beam[row, 3], beam[row, 4], beam[row, 5])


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
            key = (key ^ plane) * _HASH_MULTIPLIER
            key ^= key >> 29
    slot = key & _SEEN_SLOTS - 1
    if seen[slot] == key:
        return False
    seen[slot] = key
    return True


@compiled
def _all_landings(bits: Bits, pivot: int, partner: int, landings: Table) -> int:
    first, last = open_columns(heights(bits))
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
            # In `classic`, which has no hidden row, a pair appears flat and needs two columns.
            if tops[SPAWN_COLUMN] >= HEIGHT or rows == HEIGHT <= tops[SPAWN_COLUMN + 1]:
                continue
            root = index if len(roots) else beam[parent, ROOT]
            fired[root] = max(fired[root], links)
            if links > LONGEST_TIDYING_CHAIN or not _is_new(bits, seen):
                continue
            waste = beam[parent, WASTE] + sum(heights(before)) + 2 - sum(tops)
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
