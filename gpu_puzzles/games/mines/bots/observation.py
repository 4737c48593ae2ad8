"""What a player of Mines sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.mines.rules.logic import State


class Observation(NamedTuple):
    width: int
    height: int
    mines: int
    cells: bytes
    failed_searches: int = 0  # for a no-guess board


def observe(state: State) -> Observation:
    return Observation(state.width, state.height, state.mines, state.cells, state.failed_searches)
