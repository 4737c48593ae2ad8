"""The piece in play: shifts, turns, gravity and the lock delay."""

from typing import Literal

from gpu_puzzles.games.blockfall.rules import gravity, grid
from gpu_puzzles.games.blockfall.rules.pieces import Piece
from gpu_puzzles.games.blockfall.rules.scoring import SOFT_DROP_POINTS
from gpu_puzzles.games.blockfall.rules.state import Moved, State, Timers, Turned
from gpu_puzzles.sim.clock import ticks

LOCK_TICKS = ticks(0.5)
MOST_RESETS = 15


def shift(state: State, direction: int, steps: int, events: list[object]) -> State:
    assert state.piece
    piece = grid.shifted(state.well.grid, state.piece, direction, steps)
    if piece == state.piece:
        return state
    events.append(Moved(piece.x - state.piece.x, 0, "shift", landed=False))
    return _nudged(state, piece)


def turn(state: State, way: int, events: list[object]) -> State:
    assert state.piece
    piece = grid.turned(state.well.grid, state.piece, way)
    if piece == state.piece:
        return state
    events.append(Turned(state.piece, piece, way))
    return _nudged(state, piece)


def soft_drop(state: State, rows: int, events: list[object]) -> State:
    """It restarts the gravity timer."""
    assert state.piece
    after = lower(state, rows, "soft", events)
    assert after.piece
    return after._replace(
        timers=after.timers._replace(gravity=0),
        tally=state.tally.plus(SOFT_DROP_POINTS * (state.piece.y - after.piece.y)),
    )


def pull(state: State, events: list[object]) -> State:
    """One tick of gravity."""
    lowest, timer, resting, resets = state.timers
    rows, timer = gravity.pulled(timer, state.speed)
    state = state._replace(timers=Timers(lowest, timer, resting, resets))
    return lower(state, rows, "gravity", events) if rows else state


def lower(
    state: State, rows: int, cause: Literal["gravity", "soft", "glide"], events: list[object]
) -> State:
    assert state.piece
    piece = grid.lowered(state.well.grid, state.piece, rows)
    if piece == state.piece:
        return state
    events.append(Moved(0, piece.y - state.piece.y, cause, grid.is_resting(state.well.grid, piece)))
    return state._replace(piece=piece, timers=_renewed(state.timers, piece))


def rest(state: State) -> State:
    """One tick of the lock delay, which runs only while the piece lies on something."""
    assert state.piece
    if not grid.is_resting(state.well.grid, state.piece):
        return state
    lowest, timer, resting, resets = state.timers
    timer = 0 if state.rules.resting_stops_gravity else timer
    return state._replace(timers=Timers(lowest, timer, resting + 1, resets))


def is_due_to_lock(state: State) -> bool:
    # The tick on which it landed counted as the first.
    return state.timers.resting > LOCK_TICKS


def _nudged(state: State, piece: Piece) -> State:
    timers = state.timers
    if timers.resting and timers.resets < MOST_RESETS:
        timers = timers._replace(resting=0, resets=timers.resets + 1)
    return state._replace(piece=piece, timers=_renewed(timers, piece))


def _renewed(timers: Timers, piece: Piece) -> Timers:
    return Timers(piece.y, timers.gravity) if piece.y < timers.lowest else timers
