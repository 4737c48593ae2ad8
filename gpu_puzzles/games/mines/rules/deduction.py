"""The reasoning that a practised player does at a glance: one number at a time, then two."""

from typing import Protocol

from gpu_puzzles.games.mines.rules.grid import COVERED, Neighbours, neighbours

# Some undecided cells, in order, and how many mines are among them.
Clue = tuple[tuple[int, ...], int]


class Position(Protocol):
    """A board as a player sees it."""

    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def mines(self) -> int: ...
    @property
    def cells(self) -> bytes: ...


class ContradictionError(Exception):
    """No layout fits the numbers."""


class Knowledge:
    """What follows from the open cells. Flags are a player's opinion, so it ignores them."""

    def __init__(self, around: Neighbours, total: int) -> None:
        self.around = around
        self.total = total
        self.undecided = set(range(len(around)))
        self.mines: set[int] = set()
        self.safe: set[int] = set()  # and not open yet
        self._clues: dict[int, tuple[frozenset[int], int]] = {}  # by the number's cell
        self._unpaired: set[int] = set()  # clues that changed since they were last compared
        self._found: list[tuple[int, bool]] = []  # (cell, is a mine), not yet taken in

    @classmethod
    def of(cls, position: Position) -> "Knowledge":
        known = cls(neighbours(position.width, position.height), position.mines)
        known.see({cell: shown for cell, shown in enumerate(position.cells) if shown < COVERED})
        return known

    def copy(self) -> "Knowledge":
        twin = object.__new__(Knowledge)
        twin.around, twin.total, twin._found = self.around, self.total, []
        twin.undecided, twin.mines = self.undecided.copy(), self.mines.copy()
        twin.safe, twin._unpaired = self.safe.copy(), self._unpaired.copy()
        twin._clues = self._clues.copy()
        return twin

    @property
    def mines_left(self) -> int:
        return self.total - len(self.mines)

    def clues(self) -> list[Clue]:
        return sorted({(tuple(sorted(cells)), need) for cells, need in self._clues.values()})

    def see(self, numbers: dict[int, int]) -> None:
        """Takes in newly opened cells, and all that follows from single numbers."""
        if self._clues:
            for cell in numbers:
                self._decide(cell, False)
        self.undecided.difference_update(numbers)
        self.safe.difference_update(numbers)
        for cell, number in numbers.items():
            around = self.around[cell]
            cells = frozenset(self.undecided.intersection(around))
            self._keep(cell, cells, number - len(self.mines.intersection(around)))
        self._take_in()

    def settle(self, safe: list[int], mines: list[int]) -> None:
        """Takes in what was proved some other way."""
        self._found += [(cell, False) for cell in safe] + [(cell, True) for cell in mines]
        self._take_in()

    def ponder(self) -> None:
        """Compares overlapping numbers, and then the counter, until a cell is known to be safe."""
        while self._unpaired and not self.safe:
            changed, self._unpaired = self._unpaired, set()
            for center in changed & self._clues.keys():
                self._compare(*self._clues[center])
            self._take_in()
        if not self.safe and self.mines_left in (0, len(self.undecided)):
            self._found += [(cell, self.mines_left > 0) for cell in self.undecided]
            self._take_in()

    def _compare(self, cells: frozenset[int], need: int) -> None:
        near = {center for cell in cells for center in self.around[cell]}
        for center in near & self._clues.keys():
            others, other_need = self._clues[center]
            for more, fewer, surplus in (
                (cells, others, need - other_need),
                (others, cells, other_need - need),
            ):
                # The cells that only one number touches must hold all of its surplus.
                if len(only := more - fewer) == surplus:
                    self._found += [(cell, True) for cell in only]
                    self._found += [(cell, False) for cell in fewer - more]

    def _keep(self, center: int, cells: frozenset[int], need: int) -> None:
        if not 0 <= need <= len(cells):
            raise ContradictionError
        if not cells:
            self._clues.pop(center, None)
            return
        self._clues[center] = cells, need
        if 0 < need < len(cells):
            self._unpaired.add(center)
        else:
            self._found += [(cell, need > 0) for cell in cells]

    def _take_in(self) -> None:
        while self._found:
            self._decide(*self._found.pop())

    def _decide(self, cell: int, mine: bool) -> None:
        if cell not in self.undecided:
            return
        self.undecided.remove(cell)
        (self.mines if mine else self.safe).add(cell)
        for center in self.around[cell]:
            if center in self._clues:
                cells, need = self._clues[center]
                self._keep(center, cells - {cell}, need - mine)
