"""The opponents `easy`, `medium` and `hard`: the casual bot's eye, with a person's limits.

They need no compiling, so a first match starts at once on any machine.
"""

import math
from typing import NamedTuple

from gpu_puzzles.games.blockfall.bots import casual, steering
from gpu_puzzles.games.blockfall.bots.observation import Observation
from gpu_puzzles.games.blockfall.bots.steering import Hand, Route
from gpu_puzzles.games.blockfall.rules import grid, placements
from gpu_puzzles.games.blockfall.rules.grid import INSIDE, LEFT_COLUMN, ORIGIN, STRIDE, Grid
from gpu_puzzles.games.blockfall.rules.pieces import WIDTH, Piece
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Setup
from gpu_puzzles.sim.rng import Rng, mix
from gpu_puzzles.sim.versus.slips import slip_chance

_SHAFT = LEFT_COLUMN << WIDTH - 1
FOUR_WORTH, BLOCKED_SHAFT_COST, SPENT_I_COST = 1000.0, 1000.0, 40.0


class Skill(NamedTuple):
    hand: Hand
    holds: bool
    lines_followed: int  # of its best moves, into the next piece
    builds_to: int  # rows, with those that wait, up to which it keeps a shaft for fours
    slip_chance: float  # of landing a column off


SKILLS = {
    "easy": Skill(Hand(ticks(0.7), ticks(0.2), ticks(0.15)), False, 0, 0, 0.25),
    "medium": Skill(Hand(ticks(0.4), ticks(0.14), ticks(0.09)), True, 0, 9, 0.06),
    "hard": Skill(Hand(ticks(0.14), ticks(0.09), ticks(0.04)), True, 2, 13, 0.01),
}


def _has_open_shaft(stack: Grid) -> bool:
    """There is no hole in the rows that a four in the last column would clear."""
    above_floor = -1 << ORIGIN + STRIDE * grid.height(stack & _SHAFT)
    return not (stack & INSIDE) >> STRIDE & ~stack & INSIDE & above_floor


def _worth(stack: Grid, piece: Piece, builds: bool) -> float:
    if not builds:
        return casual.worth(stack, piece)
    if grid.mask(piece) & _SHAFT:
        is_four = len(grid.full_rows(stack | grid.mask(piece))) == 4
        return FOUR_WORTH if is_four else casual.worth(stack, piece) - BLOCKED_SHAFT_COST
    return casual.worth(stack | _SHAFT, piece) - SPENT_I_COST * (piece.kind == "I")


class LadderBot:
    def __init__(self, name: str, setup: Setup) -> None:
        self._skill = SKILLS[name]
        self._seed = setup.seed

    def plan(self, observation: Observation) -> Plan:
        if observation.piece is None:
            return steering.waiting(observation)
        skill, stack = self._skill, observation.grid
        usable = observation._replace(can_hold=observation.can_hold and skill.holds)
        routes = steering.routes(usable, skill.hand)
        is_low = grid.height(stack) + observation.waiting < skill.builds_to
        builds = is_low and _has_open_shaft(stack)
        routes.sort(key=lambda route: -_worth(stack, route.piece, builds))
        best = max(
            routes[: max(1, skill.lines_followed)],
            key=lambda route: self._foreseen(observation, route, builds),
        )
        return steering.follow(observation, self._slipped(observation, best, routes))

    def _foreseen(self, observation: Observation, route: Route, builds: bool) -> float:
        worth = _worth(observation.grid, route.piece, builds)
        upcoming = observation.previews[route.swap and not observation.held :][:1]
        if not (self._skill.lines_followed and upcoming):
            return worth
        stack = observation.grid | grid.mask(route.piece)
        stack = grid.without(stack, grid.full_rows(stack))
        places, _ = placements.resting_places(stack, upcoming)
        return worth + max((_worth(stack, piece, builds) for piece in places), default=-math.inf)

    def _slipped(self, observation: Observation, meant: Route, routes: list[Route]) -> Route:
        rng = Rng(mix(self._seed, observation.move, observation.grid))
        other, move = observation.opponent, observation.move
        mirrored = other is not None and (other.grid, other.move) == (observation.grid, move)
        slips, rng = rng.chance(slip_chance(self._skill.slip_chance, move, mirrored))
        beside = [
            route
            for route in routes
            if (route.swap, route.piece.turn) == (meant.swap, meant.piece.turn)
            and abs(route.piece.x - meant.piece.x) == 1
        ]
        return beside[rng.below(len(beside))[0]] if slips and beside else meant
