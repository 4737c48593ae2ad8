"""How both bots play the move that they have chosen: as a swipe that a viewer can follow."""

from collections.abc import Mapping

from gpu_puzzles.games.twenty48.bots.note import MoveNote
from gpu_puzzles.games.twenty48.bots.observation import Observation
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.rng import noise

THINK_TICKS = ticks(0.13)  # the hint bars show, then the swipe is drawn
SWIPE_TICKS = ticks(0.13)
WIDEST_SLANT_DEGREES = 12  # no hand swipes dead straight


def best_move(values: Mapping[str, float]) -> str | None:
    return max(values, key=values.__getitem__, default=None)


def swipe(observation: Observation, values: Mapping[str, float], seed: int) -> Plan:
    length, best = THINK_TICKS + SWIPE_TICKS, best_move(values)
    if best is None:
        return Plan((), length)
    wobble = 2 * noise(seed, sum(observation.cells), observation.cells.count(0)) - 1
    rounded = {name: round(value, 3) for name, value in values.items()}
    note = MoveNote(rounded, best, slant=round(WIDEST_SLANT_DEGREES * wobble))
    return Plan([(length, (best, 0))], length, note.as_json())
