"""Makes boards that logic alone clears: solve, move mines where the solver sticks, and go on.

A moved mine can spoil an earlier deduction, so only a pass that moves none counts as a proof.
"""

from gpu_puzzles.games.mines.rules import grid, logic
from gpu_puzzles.games.mines.rules.deduction import Knowledge
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.rng import Rng, mix

MOST_CELLS = 2500
MOST_MINES_PERCENT = 25
MOST_MENDS = 2000  # after this many changes the search gives up
MENDS_PER_BOARD = 250  # and after this many it starts from a new board


def is_due(state: State) -> bool:
    return state.waiting_at is not None and state.outcome == "playing"


def search(state: State) -> Inputs:
    first = state.waiting_at
    assert first is not None
    rng = Rng(mix(state.rng.state, state.failed_searches))
    for _ in range(MOST_MENDS // MENDS_PER_BOARD):
        mines, rng = logic.scatter(state, first, rng)
        draft = _Draft(state, first, set(mines), rng)
        while draft.mends < MENDS_PER_BOARD:
            if draft.solves_untouched():
                return tuple(("lay", cell) for cell in sorted(draft.mines))
        rng = draft.rng
    return (("no_board", 0),)


class _Draft:
    def __init__(self, state: State, first: int, mines: set[int], rng: Rng) -> None:
        self.mines = mines
        self.rng = rng
        self.mends = 0
        self._around = state.around
        self._first = first

    def solves_untouched(self) -> bool:
        """One pass from the first click, mending the board wherever it sticks."""
        around, mends = self._around, self.mends
        seen, opened = bytearray([COVERED]) * len(around), [self._first]
        while self.mends < MENDS_PER_BOARD:
            layout, known = grid.layout_of(self.mines, around), Knowledge(around, len(self.mines))
            fresh, opened = opened, []
            while fresh:
                fresh = grid.flood(fresh, layout, seen, around)
                opened += fresh
                known.see({cell: layout[cell] for cell in fresh})
                known.ponder()
                fresh = sorted(known.safe)
            if len(opened) + len(self.mines) == len(around):
                return self.mends == mends
            self.mends += 1
            if not self._mend_unseen(known):
                self._move_anywhere(known)
                break
        return False

    def _mend_unseen(self, known: Knowledge) -> bool:
        """Empties or fills one number's cells, trading with cells that no number touches yet."""
        clues = known.clues()
        if not clues:
            return False
        cells, need = clues[self._below(len(clues))]
        unseen = known.undecided.difference(*(cells for cells, _ in clues))
        fill = 2 * need > len(cells) or (2 * need == len(cells) and self._below(2) == 0)
        here = [cell for cell in cells if (cell in self.mines) != fill]
        there = sorted(unseen & self.mines if fill else unseen - self.mines)
        if len(there) < len(here):
            return False
        for cell in here:
            self.mines ^= {cell, there.pop(self._below(len(there)))}
        return True

    def _move_anywhere(self, known: Knowledge) -> None:
        """Late in a pass nothing is unseen, so a mine in the way goes to the solved part."""
        stuck = {cell for cells, _ in known.clues() for cell in cells} & self.mines
        walls = {other for cell in known.undecided for other in self._around[cell]} & known.mines
        movable = sorted(stuck or walls)
        taken = {self._first, *self._around[self._first], *self.mines}
        free = [cell for cell in range(len(self._around)) if cell not in taken]
        self.mines ^= {movable[self._below(len(movable))], free[self._below(len(free))]}

    def _below(self, bound: int) -> int:
        pick, self.rng = self.rng.below(bound)
        return pick
