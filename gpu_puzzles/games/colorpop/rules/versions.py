"""All that differs between the versions of the rules. A replay plays under its own."""

from typing import NamedTuple

from gpu_puzzles.sim.clock import ticks


class Rules(NamedTuple):
    version: int
    drop_guard_ticks: int = 0  # a drop is ignored this long after a pair locks without one
    quick_turns: bool = False  # in a shaft the pivot changes cells, and not only its colour
    has_ceiling: bool = False  # the pivot never passes row 13


FIRST = Rules(1)
CURRENT = Rules(2, drop_guard_ticks=ticks(0.1), quick_turns=True, has_ceiling=True)
