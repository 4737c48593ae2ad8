"""The casual bot: a narrow search over the visible pairs for the longest chain in waiting."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from gpu_puzzles.games.colorpop.bots import steering
from gpu_puzzles.games.colorpop.bots.observation import Observation
from gpu_puzzles.games.colorpop.rules.field import (
    GREY,
    HEIGHT,
    WIDTH,
    Field,
    Landing,
    color_at,
    is_tournament,
    landed,
    neighbours,
    pieces,
    resolve,
)
from gpu_puzzles.games.colorpop.rules.pair import SPAWN_COLUMN, Colors, has_room
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Setup

BEAM_WIDTHS = (3, 2)  # the lines followed into each of the previews
LONG_CHAIN = 6  # is fired at once
CROWDED_PIECES, PIECES_PER_LINK = 44, 4  # past this it settles for ever shorter chains
MOST_TRIGGER_PIECES = 2

LINK_WORTH = 1000
TRIGGER_PIECE_COST = 300
BOND_WORTH = 70  # two pieces of one colour side by side
STEP_COST = 22  # for the square of the difference in height between two columns
WASTE_COST = 120  # a piece popped for nothing
PERIL_FROM_HEIGHT, PERIL_COST = 8, 250  # in the columns where pairs appear
FIRED_WORTH, LOST_WORTH = 100_000, -1_000_000


class Line(NamedTuple):
    worth: int
    first: Landing
    field: Field
    waste: int
    over: bool  # it has fired its chain, or lost


def potential(field: Field, tournament: bool) -> tuple[int, int]:
    """The longest chain that a piece or two of one colour would set off, and how many it takes."""
    best = (0, 0)
    for x, column in enumerate(field):
        touched = {color_at(field, *near) for near in neighbours(x, len(column))} - {0, GREY}
        for color in sorted(touched):
            for count in range(1, min(MOST_TRIGGER_PIECES, HEIGHT - len(column)) + 1):
                trial = landed(field, ((x, color),) * count, tournament)
                if links := resolve(trial, tournament, field).links:
                    best = max(best, (links, -count))
                    break
    return best[0], -best[1]


def worth(field: Field, tournament: bool) -> int:
    links, missing = potential(field, tournament)
    bonds = steps = 0
    for column in field:
        bonds += sum(a == b != GREY for a, b in pairwise(column))
    for left, right in pairwise(field):
        bonds += sum(a == b != GREY for a, b in zip(left, right, strict=False))
        steps += (len(left) - len(right)) ** 2
    middle = field[SPAWN_COLUMN : SPAWN_COLUMN + 2]
    peril = sum(max(0, len(column) - PERIL_FROM_HEIGHT) ** 2 for column in middle)
    built = LINK_WORTH * links - TRIGGER_PIECE_COST * missing + BOND_WORTH * bonds
    return built - STEP_COST * steps - PERIL_COST * peril


def _landings(field: Field, colors: Colors) -> list[Landing]:
    """Those of a pair that is yet to appear, in the columns that no full one walls off."""
    full = [x for x in range(WIDTH) if len(field[x]) >= HEIGHT]
    start = max((x + 1 for x in full if x < SPAWN_COLUMN), default=0)
    stop = min((x for x in full if x > SPAWN_COLUMN), default=WIDTH)
    return [
        ((x, first), (other, second))
        for first, second in dict.fromkeys((colors, colors[::-1]))
        for x in range(start, stop)
        for other in range(x, min(x + 2, stop))
    ]


class CasualBot:
    def __init__(self, setup: Setup) -> None:
        self._tournament = is_tournament(setup.mode)

    def plan(self, observation: Observation) -> Plan:
        if observation.pair is None:
            return steering.WAIT
        field, tournament = observation.field, self._tournament
        routes = steering.routes(observation, tournament)
        landing = self.choose(observation, routes, LONG_CHAIN, BEAM_WIDTHS)
        chain = resolve(landed(field, landing, tournament), tournament, field)
        links = chain.links or potential(chain.field, tournament)[0]
        return steering.steer(observation, landing, routes[landing], links, chain.links > 0)

    def choose(
        self,
        observation: Observation,
        landings: Iterable[Landing],
        long_chain: int,
        beam_widths: tuple[int, ...],
    ) -> Landing:
        crowding = max(0, pieces(observation.field) - CROWDED_PIECES) // PIECES_PER_LINK
        wanted = max(1, long_chain - crowding)
        lines = self._grow(Line(0, (), observation.field, 0, False), landings, wanted, 0)
        for depth, (colors, width) in enumerate(
            zip(observation.queue, beam_widths, strict=False), 1
        ):
            lines = [
                grown
                for line in sorted(lines, reverse=True)[:width]
                for grown in self._grow(line, _landings(line.field, colors), wanted, depth)
            ]
        return max(lines).first

    def _grow(self, line: Line, landings: Iterable[Landing], wanted: int, depth: int) -> list[Line]:
        if line.over:
            return [line]
        tournament, grown = self._tournament, []
        for landing in landings:
            field, links, _ = resolve(
                landed(line.field, landing, tournament), tournament, line.field
            )
            waste = line.waste + pieces(line.field) + len(landing) - pieces(field)
            if not has_room(field, tournament):
                value, over = LOST_WORTH + depth, True
            elif links >= wanted:
                value, over = FIRED_WORTH + LINK_WORTH * links - depth, True
            else:
                value, over = worth(field, tournament) - WASTE_COST * waste, False
            grown.append(Line(value, line.first or landing, field, waste, over))
        return grown
