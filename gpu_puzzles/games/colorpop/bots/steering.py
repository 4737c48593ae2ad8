"""How the bots play: the key presses that take a pair to its landing."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.bots.note import LandingNote
from gpu_puzzles.games.colorpop.bots.observation import Observation
from gpu_puzzles.games.colorpop.rules import pair as pairs
from gpu_puzzles.games.colorpop.rules.field import Landing, capacity
from gpu_puzzles.games.colorpop.rules.logic import TURNS
from gpu_puzzles.games.colorpop.rules.pair import Pair
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Input
from gpu_puzzles.sim.key_repeat import SIDES

Keys = tuple[str, ...]


class Hand(NamedTuple):
    think_ticks: int
    key_ticks: int
    pair_ticks: int  # the least that a pair takes
    hurried_ticks: int  # for thinking and for each key, when the stack is high


QUICK = Hand(ticks(0.2), ticks(0.1), ticks(0.52), ticks(0.035))  # a viewer can just follow it
AIM_TICKS = ticks(0.16)
HURRY_FROM_HEIGHT = 9
MOST_KEYS = 7
WAIT = Plan((), 1)


def _key_tick(observation: Observation, index: int, hand: Hand) -> int:
    if max(map(len, observation.field)) >= HURRY_FROM_HEIGHT:
        return hand.hurried_ticks * (index + 1)
    return hand.think_ticks + hand.key_ticks * index


def _rows_fallen(observation: Observation, before_tick: int) -> int:
    return max(0, (before_tick - 1 - observation.wait) // observation.row_ticks + 1)


def routes(observation: Observation, tournament: bool, hand: Hand = QUICK) -> dict[Landing, Keys]:
    """The fewest keys to each landing that can be reached at the bots' pace, as the pair falls."""
    assert observation.pair
    field, fallen = observation.field, 0
    found: dict[Landing, Keys] = {observation.pair.landing: ()}
    frontier: dict[Pair, Keys] = {observation.pair: ()}
    seen = {observation.pair}
    for index in range(MOST_KEYS):
        rows = _rows_fallen(observation, _key_tick(observation, index, hand)) - fallen
        fallen += rows
        earlier, frontier = frontier, {}
        for pair, keys in earlier.items():
            lowered = pairs.shifted(field, pair, 0, -rows)
            if lowered is None:
                continue
            seen.add(lowered)
            for key in (*TURNS, *SIDES):
                if key in TURNS:
                    moved: Pair | None = pairs.turned(
                        field, lowered, TURNS[key], tournament, observation.rules
                    )
                else:
                    moved = pairs.shifted(field, lowered, SIDES[key], 0)
                if moved and moved not in seen:
                    seen.add(moved)
                    frontier[moved] = (*keys, key)
                    found.setdefault(moved.landing, frontier[moved])
    # Throwing whole pairs over the top would keep a hopeless game going for ever.
    rows_held = capacity(tournament)
    kept = {
        landing: keys
        for landing, keys in found.items()
        if any(len(field[x]) < rows_held for x, _ in landing)
    }
    return kept or found  # a person may ask for a hint with nothing else left


def steer(
    observation: Observation,
    landing: Landing,
    keys: Keys,
    chain: int,
    fires: bool,
    hand: Hand = QUICK,
) -> Plan:
    """`chain` is the one that this landing fires, or else the one that the bot has ready."""
    assert observation.pair
    steps: list[tuple[int, Input]] = []
    for index, key in enumerate(keys):
        tick = _key_tick(observation, index, hand)
        steps += [(tick, (key, 1)), (tick, (key, 0))] if key in SIDES else [(tick, (key, 0))]
    # The pair must not lock by itself first, or the drop would fall on the next one.
    last = _key_tick(observation, len(keys) - 1, hand) if keys else 1
    clear_rows = observation.pair.y - 1 - max(len(observation.field[x]) for x, _ in landing)
    rows = max(_rows_fallen(observation, last), clear_rows)
    length = min(
        max(last + AIM_TICKS, hand.pair_ticks), observation.wait + rows * observation.row_ticks
    )
    note = LandingNote(observation.placed, (landing[0], landing[1]), chain, fires)
    return Plan([*steps, (length, ("drop", 0))], length, note.as_json())
