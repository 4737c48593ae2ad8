"""Simulates toward a far tick in slices, so that no frame waits for it."""

import time
from typing import Any

from gpu_puzzles.sim.run import Run

CATCH_UP_TICKS = 12  # between looks at the clock


def catch_up(run: Run[Any], tick: int, seconds: float) -> bool:
    """Simulates toward a tick for about this long. True once it is there."""
    deadline, tick = time.perf_counter() + seconds, min(tick, run.replay.length)
    while run.indexed_tick < tick:
        run.seek(min(run.indexed_tick + CATCH_UP_TICKS, tick))
        if time.perf_counter() > deadline:
            break
    return run.indexed_tick >= tick
