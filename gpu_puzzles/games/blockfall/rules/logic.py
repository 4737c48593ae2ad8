"""The rules of Blockfall: inputs, then repeats and gravity, then locks, clears and stages."""

from gpu_puzzles.games.blockfall.rules import attack, falling, gravity, grid, well
from gpu_puzzles.games.blockfall.rules.pieces import KINDS, TURNS
from gpu_puzzles.games.blockfall.rules.scoring import HARD_DROP_POINTS
from gpu_puzzles.games.blockfall.rules.state import (
    LINES_A_LEVEL,
    MOST_PREVIEWS,
    Appeared,
    Ended,
    Handling,
    HardDropped,
    LevelledUp,
    Locked,
    Mode,
    Phase,
    Removed,
    StageCleared,
    StageStarted,
    State,
    Swapped,
    Timers,
)
from gpu_puzzles.games.blockfall.rules.versions import Rules
from gpu_puzzles.games.blockfall.rules.well import Well
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.game import Events, Inputs, Outcome
from gpu_puzzles.sim.key_repeat import CHARGE, HELD, HeldKeys, repeat_ticks
from gpu_puzzles.sim.rng import Rng

STAGE_CLEAR_TICKS = ticks(3.0)
SOFT_DROP_DELAY_TICKS = ticks(0.1)  # a tap of Down is one row
FIRST_RUBBLE_ROWS, MOST_RUBBLE_ROWS, STAGES_A_RUBBLE_ROW = 3, 6, 3
MOST_EARLY_PRESSES = 3
# Divided by the time, it outweighs the points for lines, so that high scores go to fast sprints.
SPRINT_POINT_SECONDS = 20_000_000


def new_game(
    rules: Rules,
    mode: Mode,
    level: int,
    top_speed: int,
    handling: Handling,
    seed: int,
    queue: str = "",
    given: Well | None = None,
) -> State:
    state = State(rules, mode, top_speed, handling, Rng(seed), given or Well(), queue, level)
    if mode.staged and given is None:
        state = _with_rubble(state)
    return _deal(state, [])


def step(state: State, inputs: Inputs) -> tuple[State, Events]:
    if state.outcome != "playing":
        return state, ()
    events: list[object] = []
    state = state._replace(tick=state.tick + 1)
    phase = state.phase
    for action, value in inputs:
        state = _obey(state, action, value, events)
        if state.outcome != "playing":
            return state, events
    if state.phase == Phase.STEER:
        return _steer(state, ("down", 1) in inputs, events), events

    state = state._replace(keys=HeldKeys(state.keys.sideways.charged(), state.keys.down.charged()))
    if state.phase == Phase.GLIDE:
        return _glide(state, events), events
    if state.phase != phase:  # a phase's first tick is the one after it began
        return state, events
    return _run_out(state._replace(wait=state.wait - 1), events), events


def _obey(state: State, action: str, value: int, events: list[object]) -> State:
    steerable = state.phase == Phase.STEER
    if action in HELD:
        # Those who ask for an instant soft drop get it on the next tick.
        interval = repeat_ticks(state.handling.soft_drop_ms)
        delays = (
            repeat_ticks(state.handling.das_ms),
            interval and max(interval, SOFT_DROP_DELAY_TICKS),
        )
        keys, columns, rows = state.keys.given(action, value, *delays)
        state = state._replace(keys=keys)
        if steerable and columns:
            return falling.shift(state, keys.sideways.direction, abs(columns), events)
        return falling.soft_drop(state, rows, events) if steerable and rows else state
    if action in Handling._fields:
        return state._replace(handling=state.handling._replace(**{action: value}))
    if action == CHARGE:
        return state._replace(keys=state.keys.precharged(value))
    if action == "drop":
        return _hard_drop(state, events) if steerable and state.tick >= state.drops_from else state
    if not steerable:
        keep = state.phase != Phase.STAGE_CLEAR and len(state.early) < MOST_EARLY_PRESSES
        return state._replace(early=(*state.early, action)) if keep else state
    return _swap(state, events) if action == "swap" else falling.turn(state, TURNS[action], events)


def _steer(state: State, pressed_down: bool, events: list[object]) -> State:
    # The timer is at zero after a press that counted, and not after the system's repeat of one.
    dropped = pressed_down and not state.timers.gravity
    if state.keys.any_held:
        interval = repeat_ticks(state.handling.soft_drop_ms)
        keys, columns, rows = state.keys.ticked(repeat_ticks(state.handling.arr_ms), interval)
        state = state._replace(keys=keys)
        if columns:
            state = falling.shift(state, keys.sideways.direction, abs(columns), events)
        # Holding Down must never be slower than gravity alone.
        if rows and interval < gravity.ticks_a_row(state.speed):
            state, dropped = falling.soft_drop(state, rows, events), True
    state = falling.rest(state if dropped else falling.pull(state, events))
    if not falling.is_due_to_lock(state):
        return state
    return _lock(
        state._replace(drops_from=state.tick + state.rules.drop_guard_ticks), False, events
    )


def _hard_drop(state: State, events: list[object]) -> State:
    assert state.piece
    landed = grid.lowered(state.well.grid, state.piece)
    rows = state.piece.y - landed.y
    events.append(HardDropped(landed, rows))
    state = state._replace(tally=state.tally.plus(HARD_DROP_POINTS * rows))
    if state.mode.staged and rows:
        return state._replace(phase=Phase.GLIDE)
    return _lock(state._replace(piece=landed), True, events)


def _glide(state: State, events: list[object]) -> State:
    state = falling.lower(state, 1, "glide", events)
    assert state.piece
    return _lock(state, True, events) if grid.is_resting(state.well.grid, state.piece) else state


def _swap(state: State, events: list[object]) -> State:
    assert state.piece
    if not state.can_hold:
        return state
    events.append(Swapped(state.piece.kind))
    exchanged = state._replace(held=state.piece.kind, queue=state.held + state.queue)
    return _deal(exchanged, events, from_hold=bool(state.held))._replace(swapped=True)


def _lock(state: State, hard: bool, events: list[object]) -> State:
    piece = state.piece
    assert piece
    stack = state.well.with_piece(piece)
    full = grid.full_rows(stack.grid)
    rows = well.with_extra_rows(full, len(stack.rows)) if state.mode.staged else full
    emptied = state.rules.pays_for_empty_well and grid.without(stack.grid, rows) == grid.EMPTY
    spin = grid.spin(state.well.grid, piece)
    tally, award = state.tally.after_lock(len(full), spin, state.level, emptied)
    events.append(Locked(piece, award, hard))
    state = state._replace(piece=None, well=stack, tally=tally, progress=state.progress + len(full))
    if grid.is_above_well(piece):
        return _end(state, "lost", events)
    if state.mode.versus:
        sent = attack.rows_sent(award, emptied)
        state = state._replace(garbage=state.garbage.attacking(sent, events))
        if not full:
            return _go_on_in_versus(attack.risen(state, events), events)
    if not full:
        return _deal(state, events)
    state = state._replace(phase=Phase.FLASH, wait=state.mode.flash_ticks, clearing=rows)
    return _run_out(state, events)


def _run_out(state: State, events: list[object]) -> State:
    """Goes on from a phase without a piece, if its time is up."""
    if state.wait:
        return state
    mode = state.mode
    if state.phase == Phase.FLASH:
        left, falls = state.well.without(state.clearing)
        events.append(Removed(state.well, state.clearing, falls))
        wait = mode.fall_ticks_for(len(state.clearing))
        return _run_out(state._replace(well=left, clearing=(), phase=Phase.FALL, wait=wait), events)
    if state.phase == Phase.STAGE_CLEAR:
        events.append(StageStarted())
        return _deal(_with_rubble(state._replace(level=state.level + 1, progress=0)), events)
    if mode.versus:
        return _go_on_in_versus(state, events)
    if mode.goal and state.progress >= mode.goal:
        bonus = SPRINT_POINT_SECONDS * TICK_RATE // state.tick
        return _end(state._replace(tally=state.tally.plus(bonus)), "won", events)
    if mode.goal or state.progress < LINES_A_LEVEL:
        return _deal(state, events)
    if mode.staged:
        events.append(StageCleared(state.well))
        return state._replace(
            well=Well(), phase=Phase.STAGE_CLEAR, wait=STAGE_CLEAR_TICKS, early=()
        )
    events.append(LevelledUp())
    state = state._replace(level=state.level + 1, progress=state.progress - LINES_A_LEVEL)
    return _deal(state, events)


def _go_on_in_versus(state: State, events: list[object]) -> State:
    """Gravity changes only between pieces."""
    if len(state.well.rows) > attack.TALLEST_STACK:
        return _end(state, "lost", events)
    now, before, garbage = state.tick, state.dealt_at, state.garbage
    gained = now // attack.LEVEL_TICKS - before // attack.LEVEL_TICKS
    if gained and state.level < state.top_speed:
        events.append(LevelledUp())
        state = state._replace(level=min(state.level + gained, state.top_speed))
    ready = garbage.ready + attack.overtime_rows(now) - attack.overtime_rows(before)
    return _deal(state._replace(garbage=garbage._replace(ready=ready), dealt_at=now), events)


def _with_rubble(state: State) -> State:
    depth = min(FIRST_RUBBLE_ROWS + (state.level - 1) // STAGES_A_RUBBLE_ROW, MOST_RUBBLE_ROWS)
    stack, rng = well.rubble(depth, state.rng)
    return state._replace(well=stack, rng=rng)


def _deal(state: State, events: list[object], from_hold: bool = False) -> State:
    queue, rng, early = state.queue, state.rng, state.early
    if len(queue) <= MOST_PREVIEWS:
        bag, rng = rng.shuffled(KINDS)
        queue += "".join(bag)
    piece = grid.entered(state.well.grid, queue[0])
    if piece is None:
        return _end(state, "lost", events)
    events.append(Appeared(piece, from_hold))
    keys = HeldKeys(state.keys.sideways, state.keys.down.delayed(state.rules.down_guard_ticks))
    state = state._replace(
        piece=piece, timers=Timers(piece.y), queue=queue[1:], rng=rng,
        phase=Phase.STEER, swapped=False, early=(), keys=keys,
    )  # fmt: skip
    for action in early:
        if state.outcome == "playing":
            state = _obey(state, action, 0, events)
    return state


def _end(state: State, outcome: Outcome, events: list[object]) -> State:
    events.append(Ended())
    return state._replace(piece=None, clearing=(), outcome=outcome)
