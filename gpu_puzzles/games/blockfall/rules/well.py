"""What lies in the well, with the letter of the piece that each cell came from."""

from collections.abc import Iterable
from itertools import count, islice
from typing import NamedTuple

from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.grid import EMPTY, Grid
from gpu_puzzles.games.blockfall.rules.pieces import WIDTH, Piece
from gpu_puzzles.sim.rng import Rng

GAP, RUBBLE = ".", "X"
EMPTY_ROW = GAP * WIDTH
FEWEST_RUBBLE_GAPS, MOST_RUBBLE_GAPS = 2, 4


class Well(NamedTuple):
    rows: tuple[str, ...] = ()  # from the floor up, as far as the stack goes
    grid: Grid = EMPTY

    @classmethod
    def of(cls, rows: Iterable[str]) -> "Well":
        kept, cells = tuple(rows), EMPTY
        for y, row in enumerate(kept):
            bits = sum(1 << x for x, letter in enumerate(row) if letter != GAP)
            cells |= bits << grid.ORIGIN + y * grid.STRIDE
        return cls(kept[: grid.height(cells)], cells)

    def with_piece(self, piece: Piece) -> "Well":
        rows = list(self.rows)
        for x, y in piece.cells:
            rows += [EMPTY_ROW] * (y + 1 - len(rows))
            rows[y] = rows[y][:x] + piece.kind + rows[y][x + 1 :]
        return Well(tuple(rows), self.grid | grid.mask(piece))

    def without(self, removed: tuple[int, ...]) -> tuple["Well", tuple[int, ...]]:
        """What is left, and how far each of its rows fell."""
        kept = [y for y in range(len(self.rows)) if y not in removed]
        cells = grid.without(self.grid, removed)
        kept = kept[: grid.height(cells)]
        falls = tuple(was - now for now, was in enumerate(kept))
        return Well(tuple(self.rows[y] for y in kept), cells), falls


def with_extra_rows(full: tuple[int, ...], height: int) -> tuple[int, ...]:
    """n full rows take the lowest n − 1 others with them, as far as there are any."""
    others = islice((y for y in count() if y not in full), max(0, len(full) - 1))
    return tuple(sorted((*full, *(y for y in others if y < height))))


def rubble(depth: int, rng: Rng) -> tuple[Well, Rng]:
    rows = []
    for _ in range(depth):
        extra, rng = rng.below(MOST_RUBBLE_GAPS - FEWEST_RUBBLE_GAPS + 1)
        letters, rng = rng.shuffled((GAP * (FEWEST_RUBBLE_GAPS + extra)).ljust(WIDTH, RUBBLE))
        rows.append("".join(letters))
    return Well.of(rows), rng
