"""Color Pop in time: a pair falls and locks, then the field pops, falls and is searched again."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.rules import attack
from gpu_puzzles.games.colorpop.rules import events as ev
from gpu_puzzles.games.colorpop.rules import pair as pairs
from gpu_puzzles.games.colorpop.rules.attack import Battle
from gpu_puzzles.games.colorpop.rules.field import EMPTY, Field, Link, find_link, landed, without
from gpu_puzzles.games.colorpop.rules.pair import Colors, Pair
from gpu_puzzles.games.colorpop.rules.versions import CURRENT, Rules
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Events, Inputs
from gpu_puzzles.sim.key_repeat import AS_FAR_AS_IT_GOES, CHARGE, HELD, HeldKeys, repeat_ticks
from gpu_puzzles.sim.rng import Rng
from gpu_puzzles.sim.versus.garbage import Garbage, Released

TURNS = {"clockwise": 1, "anticlockwise": -1}

PREVIEWS = 2
POP_TICKS, FALL_TICKS = ticks(0.46), ticks(0.18)
SOFT_DROP_DELAY_TICKS = ticks(0.13)
SLOWEST_ROW_MS, FASTEST_ROW_MS, ROW_MS_PER_LEVEL = 720, 190, 25
POINTS_PER_LEVEL, PAIRS_PER_LEVEL = 300, 16
EMPTY_FIELD_BONUS = 2100

Log = list[object]


class Handling(NamedTuple):
    """The options that may change in mid-game, by their keys."""

    das_ms: int = 160
    arr_ms: int = 40
    soft_drop_ms: int = 40
    ghost: int = 1


USUAL_HANDLING = Handling()


class State(NamedTuple):
    rules: Rules
    handling: Handling
    tournament: bool
    colors: int
    rng: Rng
    field: Field
    queue: tuple[Colors, ...] = ()
    pair: Pair | None = None
    popping: Link | None = None  # still on the field, until the wait is over
    wait: int = 0  # ticks until the pair falls a row, the link pops or the field is searched
    links: int = 0  # of the chain that is running
    chain_points: int = 0
    best_chain: int = 0
    score: int = 0
    dealt: int = 0
    placed: int = 0  # a pair counts once its chain is over
    keys: HeldKeys = HeldKeys()
    drop_guard: int = 0  # ticks in which a drop is taken to be late for the last pair
    resigned: bool = False
    lost: bool = False
    garbage: Garbage = Garbage()
    battle: Battle | None = None  # in versus

    @property
    def level(self) -> int:
        return self.placed // PAIRS_PER_LEVEL if self.tournament else self.score // POINTS_PER_LEVEL

    @property
    def row_ticks(self) -> int:
        return ticks(max(FASTEST_ROW_MS, SLOWEST_ROW_MS - ROW_MS_PER_LEVEL * self.level) / 1000)


def new_game(
    tournament: bool,
    colors: int,
    seed: int,
    field: Field = EMPTY,
    handling: Handling = USUAL_HANDLING,
    rules: Rules = CURRENT,
) -> State:
    state = State(rules, handling, tournament, colors, Rng(seed), field)
    for _ in range(PREVIEWS):
        state = _queue_one(state)
    # A board that holds a group is searched on the first tick, so that its pop is an event.
    return state._replace(wait=1) if find_link(field, 1, tournament) else _deal(state, [])


def step(state: State, inputs: Inputs) -> tuple[State, Events]:
    if state.lost:
        return state, ()
    log: Log = []
    if battle := state.battle:
        state = state._replace(battle=Battle(battle.tick + 1, *battle[1:]))
    if state.drop_guard:
        state = state._replace(drop_guard=state.drop_guard - 1)
    for action, value in inputs:
        state = _obey(state, action, value, log)
    if state.keys.any_held:
        state = _repeat_keys(state, log)
    if state.pair and state.resigned:
        return state._replace(pair=None, lost=True), [*log, ev.Lost(resigned=True)]
    # The wait that a landing began starts to run in the next tick.
    if state.lost or any(isinstance(event, ev.Landed) for event in log):
        return state, log
    if state.wait > 1:
        return state._replace(wait=state.wait - 1), log
    if state.pair:
        return _lower(state, log), log
    return _pop(state, state.popping, log) if state.popping else _search(state, log), log


def _obey(state: State, action: str, value: int, log: Log) -> State:
    if action in HELD:
        interval = repeat_ticks(state.handling.soft_drop_ms)
        down_delay = interval and max(interval, SOFT_DROP_DELAY_TICKS)
        keys, dx, rows = state.keys.given(
            action, value, repeat_ticks(state.handling.das_ms), down_delay
        )
        return _steer(state._replace(keys=keys), dx, rows, log, pressed=True)
    if action in Handling._fields:
        return state._replace(handling=state.handling._replace(**{action: value}))
    if action == CHARGE:
        return state._replace(keys=state.keys.precharged(value))
    if action == "resign":
        return state._replace(resigned=True)
    if state.pair is None:
        return state
    if action == "drop":
        return state if state.drop_guard else _lock(state, state.pair, log)
    return _turn(state, state.pair, TURNS[action], log)


def _repeat_keys(state: State, log: Log) -> State:
    if state.pair is None:
        return state._replace(keys=HeldKeys(state.keys.sideways.charged(), state.keys.down))
    keys, dx, rows = state.keys.ticked(
        repeat_ticks(state.handling.arr_ms), repeat_ticks(state.handling.soft_drop_ms)
    )
    return _steer(state._replace(keys=keys), dx, rows, log, pressed=False)


def _steer(state: State, dx: int, rows: int, log: Log, pressed: bool) -> State:
    state = _shift(state, dx, log, pressed) if dx else state
    if rows == AS_FAR_AS_IT_GOES:
        return _sink(state, log)
    return _lower(state, log) if rows else state


def _shift(state: State, dx: int, log: Log, pressed: bool) -> State:
    if state.pair is None:
        return state
    if (moved := pairs.slid(state.field, state.pair, dx)) != state.pair:
        log.append(ev.Shifted(moved, moved.x - state.pair.x))
        return state._replace(pair=moved)
    if pressed:
        log.append(ev.Blocked(dx))
    return state


def _turn(state: State, pair: Pair, turn: int, log: Log) -> State:
    moved = pairs.turned(state.field, pair, turn, state.tournament, state.rules)
    if quarters := (moved.rotation - pair.rotation) * turn % 4:
        log.append(ev.Turned(moved, quarters * turn))
    elif pair.wedged and not moved.wedged:
        log.append(ev.Swapped(moved, turn))
    else:
        log.append(ev.Blocked(0))
    return state._replace(pair=moved)


def _lower(state: State, log: Log) -> State:
    if state.pair is None:
        return state
    if moved := pairs.shifted(state.field, state.pair, 0, -1):
        log.append(ev.Shifted(moved, 0))
        return state._replace(pair=moved, wait=state.row_ticks)
    return _lock(state._replace(drop_guard=state.rules.drop_guard_ticks), state.pair, log)


def _sink(state: State, log: Log) -> State:
    """An instant soft drop does not lock the pair, or it would be a second hard drop."""
    if state.pair is None or (low := pairs.dropped(state.field, state.pair)) == state.pair:
        return state
    log.append(ev.Shifted(low, 0))
    return state._replace(pair=low, wait=state.row_ticks)


def _lock(state: State, pair: Pair, log: Log) -> State:
    low = pairs.dropped(state.field, pair)
    log.append(ev.Landed(low, pair.y - low.y))
    whole = set(low.cells) == set(pairs.resting_cells(state.field, low.landing))
    state = state._replace(field=landed(state.field, low.landing, state.tournament), pair=None)
    return _search(state, log) if whole else state._replace(wait=FALL_TICKS)


def _search(state: State, log: Log) -> State:
    if link := find_link(state.field, state.links + 1, state.tournament):
        log.append(ev.Popping(link))
        return state._replace(popping=link, wait=POP_TICKS)
    if state.links:
        emptied = state.field == EMPTY
        bonus = EMPTY_FIELD_BONUS if emptied and state.tournament else 0
        log.append(ev.ChainEnded(state.links, state.chain_points, emptied, bonus))
        state = state._replace(links=0, chain_points=0, score=state.score + bonus)
        if state.battle:
            log.append(Released())
            greys = attack.EMPTY_FIELD_GREYS * emptied
            state = state._replace(battle=state.battle._replace(bonus=greys))
    state = state._replace(placed=state.dealt)
    return _bury_or_deal(state, state.battle, log) if state.battle else _deal(state, log)


def _bury_or_deal(state: State, battle: Battle, log: Log) -> State:
    """Greys fall once between two pairs."""
    if battle.buried or not state.garbage.ready:
        return _deal(state._replace(battle=battle._replace(buried=False)), log)
    garbage, greys = state.garbage.landing(attack.MOST_FALLING_GREYS, log)
    counts, rng = attack.columns_hit(greys, garbage.rng)
    log.append(ev.Buried(counts))
    return state._replace(
        field=attack.buried(state.field, counts),
        garbage=garbage._replace(rng=rng),
        battle=battle._replace(buried=True),
        wait=attack.GREY_FALL_TICKS,
    )


def _pop(state: State, link: Link, log: Log) -> State:
    log.append(ev.Popped(link))
    if state.battle:
        battle, greys = state.battle.scoring(link.points)
        garbage = state.garbage.attacking(greys, log, held=True)
        state = state._replace(battle=battle, garbage=garbage)
    return state._replace(
        field=without(state.field, link.cells),
        popping=None,
        wait=FALL_TICKS,
        links=link.number,
        chain_points=state.chain_points + link.points,
        best_chain=max(state.best_chain, link.number),
        score=state.score + link.points,
    )


def _deal(state: State, log: Log) -> State:
    if not pairs.has_room(state.field, state.tournament):
        log.append(ev.Lost(resigned=False))
        return state._replace(lost=True)
    pair = pairs.spawned(state.queue[0], state.tournament)
    log.append(ev.Spawned(pair))
    # A held Down waits again, so that it does not run off with the new pair.
    sideways, down = state.keys
    keys = HeldKeys(sideways, down._replace(wait=SOFT_DROP_DELAY_TICKS * bool(down.held)))
    state = state._replace(pair=pair, queue=state.queue[1:], dealt=state.dealt + 1, keys=keys)
    return _queue_one(state._replace(wait=state.row_ticks))


def _queue_one(state: State) -> State:
    pivot, rng = state.rng.below(state.colors)
    partner, rng = rng.below(state.colors)
    return state._replace(queue=(*state.queue, (pivot + 1, partner + 1)), rng=rng)
