"""A take: what is to be recorded, as a stretch of a replay."""

from collections.abc import Callable
from typing import NamedTuple

from gpu_puzzles.sim.autopilot import Autopilot
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.errors import WrongCallError
from gpu_puzzles.sim.replay import Header, Replay

BOT_SECONDS = 20.0

# Is told how much is done, and of how much.
Progress = Callable[[float, float], None]


class Take(NamedTuple):
    replay: Replay
    start: float  # seconds from the game's first tick
    duration: float


def of_replay(replay: Replay, start: float | None, duration: float | None) -> Take:
    length, start = replay.length / TICK_RATE, start or 0.0
    if start > length:
        raise WrongCallError(f"--start {start:g} is past the end: the game lasts {length:.2f} s")
    return Take(
        replay, start, length - start if duration is None else min(duration, length - start)
    )


def of_bot(header: Header, start: float | None, duration: float | None, progress: Progress) -> Take:
    """Has the bot play for as long as the take needs."""
    pilot = Autopilot(header)
    run = pilot.run
    if start is None:
        start = 0.0 if header.setup.board is not None else pilot.lead_in() / TICK_RATE
    duration = BOT_SECONDS if duration is None else duration
    last_tick = ticks(start + duration)
    while pilot.playing and run.tick < last_tick:
        pilot.play_until(min(run.tick + TICK_RATE, last_tick))
        progress(run.tick, last_tick)
    if pilot.playing:
        run.end()
    else:
        pilot.finish()
    return of_replay(run.replay, start, duration)
