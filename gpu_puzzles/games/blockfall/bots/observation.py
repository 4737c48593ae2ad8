"""What a player of Blockfall sees, which is all that a bot gets."""

from typing import NamedTuple

from gpu_puzzles.games.blockfall.rules.grid import Grid
from gpu_puzzles.games.blockfall.rules.pieces import Piece
from gpu_puzzles.games.blockfall.rules.state import Phase, State
from gpu_puzzles.games.blockfall.rules.versions import Rules


class Observation(NamedTuple):
    grid: Grid
    piece: Piece | None  # None while there is nothing to steer
    timer: int  # gravity's, whose beat a player feels
    speed: int
    held: str
    can_hold: bool
    previews: str
    move: int  # how many pieces have locked
    last_was_big: bool
    wait: int  # ticks left of a clear or a banner
    rules: Rules
    waiting: int  # rows of garbage
    opponent: "Observation | None" = None


def observe(state: State) -> Observation:
    return Observation(
        state.well.grid,
        state.piece if state.phase == Phase.STEER else None,
        state.timers.gravity,
        state.speed,
        state.held,
        state.can_hold,
        state.queue[: state.handling.previews],
        state.tally.pieces,
        state.tally.last_was_big,
        state.wait,
        state.rules,
        state.garbage.waiting,
    )
