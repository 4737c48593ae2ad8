"""What a player of versus reads from both fields: the greys to come, and the time that is left."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.bots.observation import Observation
from gpu_puzzles.games.colorpop.rules.field import WIDTH, pieces, resolve
from gpu_puzzles.games.colorpop.rules.logic import FALL_TICKS, POP_TICKS

HARMLESS_GREYS, ROOMY_PIECES = WIDTH - 1, 54  # on a field with no more pieces than this
SHORTEST_ANSWER = 2  # links; a chain this long is fired before greys fall


class Threat(NamedTuple):
    greys: int
    pairs: int  # that can be placed before they fall, with the one in play


def threat(observation: Observation, pair_ticks: int) -> Threat | None:
    """`pair_ticks` is how long this player takes over a pair."""
    other = observation.opponent
    if other is None:
        return None
    rest = resolve(other.field, True, links=other.links)
    greys = observation.waiting + max(0, rest.score // other.points_a_grey - other.waiting)
    if greys <= HARMLESS_GREYS * (pieces(observation.field) <= ROOMY_PIECES):
        return None
    if observation.ready > HARMLESS_GREYS:
        return Threat(greys, 1)
    ticks_left = max(0, rest.links - other.links - 1) * (POP_TICKS + FALL_TICKS) + other.wait
    return Threat(greys, 1 + ticks_left // pair_ticks)
