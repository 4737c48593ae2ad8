"""All that differs between the versions of the rules. A replay plays under its own."""

from collections.abc import Mapping
from typing import NamedTuple

from gpu_puzzles.games.blockfall.rules.pieces import QUARTER_TURNS, TURNS
from gpu_puzzles.sim.clock import ticks


class Rules(NamedTuple):
    version: int
    half_turns: bool = False
    drop_guard_ticks: int = 0  # a hard drop is ignored this long after a piece locks by itself
    down_guard_ticks: int = 0  # a Down that is still held leaves a new piece alone this long
    resting_stops_gravity: bool = False  # so a piece slid off a ledge always waits a whole row
    pays_for_empty_well: bool = False

    @property
    def turns(self) -> Mapping[str, int]:
        return TURNS if self.half_turns else QUARTER_TURNS


FIRST = Rules(1)
CURRENT = Rules(
    2,
    half_turns=True,
    drop_guard_ticks=ticks(0.1),
    down_guard_ticks=ticks(0.15),
    resting_stops_gravity=True,
    pays_for_empty_well=True,
)
