"""The places that key presses can reach under gravity, and the plan that presses those keys."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gpu_puzzles.games.blockfall.bots.note import PlacementNote
from gpu_puzzles.games.blockfall.bots.observation import Observation
from gpu_puzzles.games.blockfall.rules import gravity, grid
from gpu_puzzles.games.blockfall.rules.falling import MOST_RESETS
from gpu_puzzles.games.blockfall.rules.grid import Grid, Spin
from gpu_puzzles.games.blockfall.rules.pieces import Piece
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Input
from gpu_puzzles.sim.key_repeat import SIDES

DOWN_TAP_TICKS = 2
SHORTEST_MOVE_TICKS = ticks(0.36)
MOST_KEYS = MOST_RESETS - 1  # so the lock delay never runs out on a route
SINK = "down"  # taps of Down until the piece lands


class Hand(NamedTuple):
    """Keys come at the slowest pace, and faster only as gravity demands."""

    pause_ticks: int  # over a new piece
    slowest_key_ticks: int
    fastest_key_ticks: int


QUICK = Hand(0, ticks(0.065), 2)  # a viewer can just follow it


class Route(NamedTuple):
    piece: Piece  # where it locks
    spin: Spin
    swap: bool
    presses: tuple[tuple[int, str], ...]  # ticks from now, and the action
    ready: int  # the tick of the hard drop, at the earliest


def routes(observation: Observation, hand: Hand = QUICK) -> list[Route]:
    """The shortest way to each resting place and spin, with and without a hold."""
    assert observation.piece
    falling, row_ticks = observation.piece, gravity.ticks_a_row(observation.speed)
    gap = int(min(max(row_ticks, hand.fastest_key_ticks), hand.slowest_key_ticks))
    free_rows = falling.y - grid.lowered(observation.grid, falling).y
    begins = 2 * gap + min(hand.pause_ticks, int(row_ticks * free_rows / 2))
    found = list(_search(observation, gap, falling, observation.timer, begins - 1, begins, ()))
    other = observation.held or observation.previews[:1]
    worth_a_swap = observation.can_hold and other and other != observation.piece.kind
    if worth_a_swap and (piece := grid.entered(observation.grid, other)):
        found += _search(
            observation, gap, piece, 0, 2 * gap, begins + gap, ((begins - gap, "swap"),)
        )
    return found


def _search(
    observation: Observation,
    gap: int,
    first: Piece,
    timer: int,
    pulls: int,
    tick: int,
    opening: tuple[tuple[int, str], ...],
) -> Iterator[Route]:
    """Breadth first from `tick`, before which gravity pulls on `pulls` ticks."""
    stack, speed, rules = observation.grid, observation.speed, observation.rules
    open_air = grid.height(stack) + 2  # above it, being later and lower gains nothing
    spins = first.kind == "T"
    rows, timer = gravity.pulled(timer, speed, pulls)
    layer = [(grid.lowered(stack, first, rows), timer, tick, opening)]
    seen: set[object] = set()
    places: set[tuple[int, Spin]] = set()
    for keys in range(MOST_KEYS + 1):
        following = []
        for piece, timer, tick, presses in layer:
            key = (piece.x, min(piece.y, open_air), piece.turn, spins and grid.spin(stack, piece))
            if key in seen:
                continue
            seen.add(key)
            landed = grid.lowered(stack, piece)
            spin = grid.spin(stack, landed)
            if (place := (grid.mask(landed), spin)) not in places:
                places.add(place)
                yield Route(landed, spin, bool(opening), presses, tick)
            if keys == MOST_KEYS:
                continue
            stopped = rules.resting_stops_gravity and landed.y == piece.y
            rows, later = gravity.pulled(0 if stopped else timer, speed, gap)
            for action, after in _moves(stack, piece, rules.turns):
                if after is not piece:
                    after = grid.lowered(stack, after, rows) if rows else after
                    following.append((after, later, tick + gap, (*presses, (tick, action))))
            if landed is not piece:
                taps = range(tick, tick + DOWN_TAP_TICKS * (piece.y - landed.y), DOWN_TAP_TICKS)
                _, later = gravity.pulled(0, speed, gap - 1)
                sunk = (*presses, *[(tap, SINK) for tap in taps])
                following.append((landed, later, taps[-1] + gap, sunk))
        layer = following


def _moves(stack: Grid, piece: Piece, turns: Mapping[str, int]) -> Iterator[tuple[str, Piece]]:
    if piece.kind != "O":
        for action, way in turns.items():
            yield action, grid.turned(stack, piece, way)
    for action, direction in SIDES.items():
        yield action, grid.shifted(stack, piece, direction)


def waiting(observation: Observation) -> Plan:
    return Plan((), max(1, observation.wait))


def follow(observation: Observation, route: Route) -> Plan:
    steps: list[tuple[int, Input]] = []
    keys: list[str] = []
    for tick, action in route.presses:
        held = action in SIDES or action == SINK
        steps += [(tick, (action, 1)), (tick, (action, 0))] if held else [(tick, (action, 0))]
        if action != SINK or keys[-1:] != [SINK]:
            keys.append(action)
    length = max(route.ready, SHORTEST_MOVE_TICKS)
    note = PlacementNote(observation.move, route.piece[:4], (*keys, "drop"))
    return Plan([*steps, (length, ("drop", 0))], length, note.as_json())
