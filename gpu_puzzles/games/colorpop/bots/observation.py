"""What a player of Color Pop sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.rules.attack import Battle
from gpu_puzzles.games.colorpop.rules.field import Field
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.rules.pair import Colors, Pair
from gpu_puzzles.games.colorpop.rules.versions import Rules


class Observation(NamedTuple):
    field: Field
    pair: Pair | None
    queue: tuple[Colors, ...]
    placed: int
    wait: int  # ticks until the pair falls a row
    row_ticks: int
    rules: Rules
    links: int  # that have popped, of the chain that is running
    waiting: int  # greys
    ready: int  # those of them whose chain has ended
    points_a_grey: int
    opponent: "Observation | None" = None


def observe(state: State) -> Observation:
    return Observation(
        state.field,
        state.pair,
        state.queue,
        state.placed,
        state.wait,
        state.row_ticks,
        state.rules,
        state.links,
        state.garbage.waiting,
        state.garbage.ready,
        (state.battle or Battle()).points_a_grey,
    )
