"""Bots playing whole games at full speed, for their results."""

import multiprocessing
import time
from collections.abc import Iterator, Sequence
from functools import partial

from gpu_puzzles.sim.autopilot import Autopilot
from gpu_puzzles.sim.replay import Header


def trial(header: Header, max_moves: int | None) -> dict[str, object]:
    pilot = Autopilot(header)
    run, started = pilot.run, time.perf_counter()
    while pilot.playing and (max_moves is None or run.summary.moves < max_moves):
        pilot.step()
    seconds, summary = time.perf_counter() - started, run.summary
    return {
        "seed": header.setup.seed,
        "score": summary.score,
        "outcome": summary.outcome,
        "moves": summary.moves,
        "ms_per_move": round(1000 * seconds / max(1, summary.moves), 3),
        **header.game.figures(run.state),
    }


def trials(
    headers: Sequence[Header], max_moves: int | None, jobs: int
) -> Iterator[dict[str, object]]:
    """Results in the order of the headers."""
    play = partial(trial, max_moves=max_moves)
    if jobs == 1:
        yield from map(play, headers)
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(headers))) as pool:
        yield from pool.imap(play, headers)
