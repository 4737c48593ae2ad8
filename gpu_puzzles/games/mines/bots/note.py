"""What a bot of Mines says of its click."""

from typing import Annotated

from msgspec import Meta

from gpu_puzzles.games.mines.rules.grid import MOST_CELLS
from gpu_puzzles.sim.notes import Note

Cell = Annotated[int, Meta(ge=0, lt=MOST_CELLS)]
Chance = Annotated[float, Meta(ge=0.0, le=1.0)]


class RiskNote(Note, frozen=True):
    cell: Cell
    risk: Chance
    safe: Cell = 0  # how many cells are known to be safe
    # The heat map, which comes with a guess and with a hint:
    chances: tuple[tuple[Cell, Chance], ...] | None = None  # of a mine, next to numbers
    elsewhere: Chance = 0.0
    exact: bool = False
