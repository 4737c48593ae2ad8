"""What a player of 2048 sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.twenty48.rules import Cells, State


class Sight(NamedTuple):
    size: int
    cells: Cells


def observe(state: State) -> Sight:
    return Sight(state.size, state.cells)
