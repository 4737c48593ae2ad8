"""Counts the ways to lay mines on a patch: cells that are tied together by shared numbers.

Cells under the same numbers form a group. The groups are swept in order, and partial layouts
that leave the same unfinished numbers are merged, so the work grows with a patch's breadth and
not with its length. Counts are whole numbers, so a certainty is never a rounding error.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from gpu_puzzles.games.mines.rules.deduction import Clue

NODE_BUDGET = 40_000  # partial layouts for one patch

# A partial layout is one integer: its mines so far, then a tally for each unfinished number.
_MINES_BITS, _TALLY_BITS = 16, 4
_TALLY_MASK = (1 << _TALLY_BITS) - 1

Group = tuple[int, ...]
# From a partial layout, with so many mines in the group and in so many ways, to the next.
_Move = tuple[int, int, int, int]


def _clues_over(clues: Sequence[Clue]) -> dict[int, list[int]]:
    """The indices of the clues that speak of each cell."""
    over: defaultdict[int, list[int]] = defaultdict(list)
    for index, (cells, _) in enumerate(clues):
        for cell in cells:
            over[cell].append(index)
    return over


def split(clues: Sequence[Clue]) -> list[tuple[Clue, ...]]:
    """The clues of each patch."""
    over = _clues_over(clues)
    taken: set[int] = set()
    patches = []
    for first in range(len(clues)):
        if first in taken:
            continue
        members = [first]
        taken.add(first)
        for index in members:  # grows as it is walked
            for cell in clues[index][0]:
                for other in over.pop(cell, ()):
                    if other not in taken:
                        taken.add(other)
                        members.append(other)
        patches.append(tuple(clues[index] for index in sorted(members)))
    return patches


class Patch:
    def __init__(self, clues: Sequence[Clue]) -> None:
        self.clues = clues
        self.size = len({cell for cells, _ in clues for cell in cells})
        self.nodes = 0
        self._sweep: list[tuple[Group, dict[int, int], list[_Move]]] = []
        self.ways = self._count()  # by the number of mines; None past the budget

    def mine_weights(self, worth: Mapping[int, int]) -> Iterator[tuple[Group, int]]:
        """Each group's mines, summed over all layouts, where one with n mines counts worth[n]."""
        ahead: Mapping[int, int] = worth
        for group, reached, moves in reversed(self._sweep):
            behind, mines = dict.fromkeys(reached, 0), 0
            for source, placed, ways, target in moves:
                if weight := ways * ahead[target]:
                    behind[source] += weight
                    mines += placed * weight * reached[source]
            yield group, mines
            ahead = behind

    def layouts(self, mines: int) -> list[tuple[int, ...]]:
        """Every way to lay this many. Going backward through the sweep meets no dead end."""
        tails: dict[int, list[tuple[int, ...]]] = {mines: [()]}
        for group, _, moves in reversed(self._sweep):
            longer: defaultdict[int, list[tuple[int, ...]]] = defaultdict(list)
            for source, placed, _, target in moves:
                for tail in tails.get(target, ()):
                    longer[source] += (chosen + tail for chosen in combinations(group, placed))
            tails = longer
        return tails[0]

    def _count(self) -> dict[int, int] | None:
        room = [len(cells) for cells, _ in self.clues]
        shifts: dict[int, int] = {}
        reached = {0: 1}
        for group, indices in _in_sweep_order(self.clues):
            limits, stride, finished = [], 1, 0
            for index in indices:
                if index not in shifts:
                    shifts[index] = _MINES_BITS
                    while list(shifts.values()).count(shifts[index]) > 1:
                        shifts[index] += _TALLY_BITS
                room[index] -= len(group)
                limits.append((shifts[index], self.clues[index][1], room[index]))
                stride += 1 << shifts[index]
            for index in indices:
                if not room[index]:
                    finished += self.clues[index][1] << shifts.pop(index)
            after: defaultdict[int, int] = defaultdict(int)
            moves = []
            for source, count in reached.items():
                fewest, most = 0, len(group)
                for shift, need, spare in limits:
                    need -= source >> shift & _TALLY_MASK
                    most = need if need < most else most
                    fewest = need - spare if need - spare > fewest else fewest
                for placed in range(fewest, most + 1):
                    target, ways = source + placed * stride - finished, comb(len(group), placed)
                    after[target] += count * ways
                    moves.append((source, placed, ways, target))
            self._sweep.append((group, reached, moves))
            reached = after
            self.nodes += len(moves)
            if self.nodes > NODE_BUDGET:
                self._sweep.clear()
                return None
        return dict(reached)


# A move changes few patches, and a look ahead changes only one.
counted = lru_cache(maxsize=128)(Patch)


def _in_sweep_order(clues: Sequence[Clue]) -> Iterator[tuple[Group, tuple[int, ...]]]:
    """Groups with the indices of their clues. The number that is nearest to done goes next."""
    groups: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for cell, found in _clues_over(clues).items():
        groups[tuple(found)].append(cell)
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for indices in groups:
        for index in indices:
            waiting[index].append(indices)
    unfinished = {0: len(waiting[0])}
    while unfinished:
        indices = waiting[min(unfinished, key=unfinished.__getitem__)][0]
        yield tuple(groups[indices]), indices
        for index in indices:
            waiting[index].remove(indices)
            unfinished[index] = len(waiting[index])
            if not waiting[index]:
                del unfinished[index]
