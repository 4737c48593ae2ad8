"""Perfect play among few layouts: the guess that goes on to win in the most of them.

A set of layouts is one integer with a bit for each, so splitting it by a number is a single AND.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from gpu_puzzles.games.mines.bots import patches
from gpu_puzzles.games.mines.bots.patches import Patch
from gpu_puzzles.games.mines.rules.deduction import Knowledge

MOST_LAYOUTS = 1000
NODE_BUDGET = 120_000  # looks at a cell


class _Cell(NamedTuple):
    place: int
    safe: int  # the layouts in which it is safe
    by_number: tuple[int, ...]  # the same, split by what it would show


class _OverBudgetError(Exception):
    pass


def layouts(known: Knowledge) -> Iterator[tuple[int, ...]]:
    """Every way to lay the mines that are left."""
    parts = [patches.counted(clues) for clues in patches.split(known.clues())]
    free = sorted(known.undecided.difference(*(cells for cells, _ in known.clues())))
    for counts in _shares(parts, known.mines_left, len(free)):
        own = (part.layouts(count) for part, count in zip(parts, counts, strict=True))
        for pieces in product(*own, combinations(free, known.mines_left - sum(counts))):
            yield tuple(cell for piece in pieces for cell in piece)


def _shares(parts: Sequence[Patch], left: int, free: int) -> list[tuple[int, ...]]:
    """How many mines each patch may hold, so that the free cells can take the rest."""
    ranges = [sorted(part.ways or ()) for part in parts]
    shares: list[tuple[int, ...]] = [()]
    for index, counts in enumerate(ranges):
        fewest = sum(later[0] for later in ranges[index + 1 :])
        most = sum(later[-1] for later in ranges[index + 1 :]) + free
        shares = [(*s, n) for s in shares for n in counts if fewest <= left - sum(s) - n <= most]
    return shares


def best_guess(known: Knowledge) -> tuple[int, int] | None:
    """The cell, and in how many layouts it wins; or None if that is too much work."""
    mined: defaultdict[int, int] = defaultdict(int)
    everything = 0
    for index, layout in enumerate(layouts(known)):
        everything |= 1 << index
        for cell in layout:
            mined[cell] |= 1 << index
    cells = []
    for place in sorted(known.undecided):
        safe = everything & ~mined[place]
        split = [safe]
        for other in known.undecided.intersection(known.around[place]):
            mine = mined[other]
            split = [a & ~mine | b & mine for a, b in zip([*split, 0], [0, *split], strict=True)]
        cells.append(_Cell(place, safe, tuple(filter(None, split))))
    try:
        wins, place = _Search().best(everything, cells)
    except _OverBudgetError:
        return None
    if place < 0:  # no cell can tell anything, so only luck is left
        place = max(cells, key=lambda cell: cell.safe.bit_count()).place
    return place, wins


class _Search:
    def __init__(self) -> None:
        self._nodes = 0
        self._wins: dict[int, int] = {}

    def best(self, possible: int, cells: Sequence[_Cell]) -> tuple[int, int]:
        self._nodes += len(cells)
        if self._nodes > NODE_BUDGET:
            raise _OverBudgetError
        telling = []
        for cell in cells:
            safe = cell.safe & possible
            for number in cell.by_number:
                if part := number & safe:
                    if part != safe:
                        telling.append((safe.bit_count(), cell))
                    break
        telling.sort(key=lambda pair: -pair[0])
        living = [cell for _, cell in telling]
        most, choice = 1, -1
        for survivors, cell in telling:
            if survivors <= most:
                break
            hope = survivors
            for number in cell.by_number:
                if part := number & possible:
                    hope -= part.bit_count() - self._won(part, living)
                    if hope <= most:
                        break
            if hope > most:
                most, choice = hope, cell.place
            if survivors == possible.bit_count():  # a safe cell can do no harm
                break
        return most, choice

    def _won(self, possible: int, cells: Sequence[_Cell]) -> int:
        if not possible & (possible - 1):
            return 1
        if possible not in self._wins:
            self._wins[possible] = self.best(possible, cells)[0]
        return self._wins[possible]
