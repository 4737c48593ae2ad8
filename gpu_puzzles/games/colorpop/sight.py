"""What a player of Color Pop sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.field import Field
from gpu_puzzles.games.colorpop.pair import Colors, Pair
from gpu_puzzles.games.colorpop.rules import State


class Sight(NamedTuple):
    field: Field
    pair: Pair | None
    queue: tuple[Colors, ...]
    placed: int
    wait: int  # ticks until the pair falls a row
    row_ticks: int


def observe(state: State) -> Sight:
    return Sight(state.field, state.pair, state.queue, state.placed, state.wait, state.row_ticks)
