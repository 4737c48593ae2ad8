"""What a player of 2048 sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.twenty48.rules.logic import Cells, State


class Observation(NamedTuple):
    size: int
    cells: Cells


def observe(state: State) -> Observation:
    return Observation(state.size, state.cells)
